#include "support/allocator.h"
#include "support/testing.h"

#include "math/box.h"
#include "scene/graph/octree.h"

#include <ninefold/camera.h>
#include <ninefold/random.h>

enum { COUNT = 600 };

typedef struct {
    nfi_octree tree;
    nf_random random;
    float size;
    nf_vec3 middle;
    nf_box boxes[COUNT];
    uint32_t entries[COUNT], visits[COUNT];
} world;

static nf_vec3 random_offset(world *w, float reach) {
    float x = nf_random_between(&w->random, -reach, reach), y = nf_random_between(&w->random, -reach, reach);
    return (nf_vec3){x, y, nf_random_between(&w->random, -reach, reach)};
}

static nf_vec3 random_point(world *w) { return nf_vec3_add(w->middle, random_offset(w, w->size)); }

// Mostly small, some as large as the world, and some piled on one point.
static nf_box random_box(world *w) {
    uint32_t kind = nf_random_below(&w->random, 20);
    if (kind < 2) return (nf_box){w->middle, w->middle};
    nf_vec3 corner = random_point(w);
    return nf_box_add_point((nf_box){corner, corner},
                            nf_vec3_add(corner, random_offset(w, kind == 2 ? w->size : w->size / 30)));
}

static void change_some(world *w) {
    for (uint32_t i = 0; i < COUNT; i++) {
        uint32_t action = nf_random_below(&w->random, 8);
        if (!w->entries[i]) {
            w->entries[i] = action < 5 ? nfi_octree_insert(&w->tree, w->boxes[i] = random_box(w), i) : 0;
        } else if (action == 0) {
            nfi_octree_remove(&w->tree, w->entries[i]);
            w->entries[i] = 0;
        } else if (action < 5) {
            nf_vec3 step = random_offset(w, w->size / 20);
            nf_box nudged = {nf_vec3_add(w->boxes[i].min, step), nf_vec3_add(w->boxes[i].max, step)};
            nfi_octree_move(&w->tree, w->entries[i], w->boxes[i] = action == 1 ? random_box(w) : nudged);
        }
    }
}

static void count_visit(void *context, uint32_t value, nf_box box) {
    world *w = context;
    assert_memory_equal(&box, &w->boxes[value], sizeof box);
    w->visits[value]++;
}

static uint32_t expect_brute_force(world *w, nfi_octree_shape shape) {
    uint32_t found = 0;
    nfi_octree_query(&w->tree, &shape, count_visit, w);
    for (uint32_t i = 0; i < COUNT; i++) {
        bool touches = w->entries[i] && nfi_octree_shape_test(&shape, w->boxes[i]) != NF_OUTSIDE;
        assert_int_equal(w->visits[i], touches);
        found += touches;
        w->visits[i] = 0;
    }
    return found;
}

static void query_every_shape(world *w, uint32_t found[4]) {
    nf_camera camera = {
        .eye = random_point(w), .at = random_point(w), .near_z = w->size / 100, .far_z = w->size * 2};
    nf_frustum frustum =
        nf_frustum_from_matrix(nf_mat4_multiply(nf_camera_view(camera), nf_camera_projection(camera, 1.5f)));
    nf_ray ray = {camera.eye, nf_vec3_sub(camera.at, camera.eye)};
    nfi_octree_shape shapes[] = {
        {NFI_OCTREE_FRUSTUM, .frustum = &frustum},
        {NFI_OCTREE_BOX, .box = nfi_box_around(camera.at, w->size / 2)},
        {NFI_OCTREE_SPHERE, .center = camera.eye, .radius = w->size / 3},
        {NFI_OCTREE_RAY, .ray = ray, .reach = 1, .radius = w->size / 50},
    };
    for (size_t i = 0; i < NF_COUNT(shapes); i++) found[i] += expect_brute_force(w, shapes[i]);
}

TEST(queries_match_brute_force_as_things_come_move_and_go) {
    static const float sizes[] = {0.01f, 1, 300, 1e5f, 1e9f};
    for (uint32_t seed = 0; seed < 20; seed++) {
        world w = {.random = nf_random_seeded(seed), .size = sizes[seed % NF_COUNT(sizes)]};
        uint32_t found[4] = {0};
        for (uint32_t round = 0; round < 30; round++) {
            if (round % 10 == 9) w.middle = random_offset(&w, w.size * 50); // The root must grow.
            allocator_fail_at(seed % 4 == 3 ? 1 + round % 3 : 0);
            change_some(&w);
            allocator_fail_at(0);
            query_every_shape(&w, found);
        }
        assert_true(found[0] && found[1] && found[2] && found[3]);
        for (uint32_t i = 0; i < COUNT; i++)
            if (w.entries[i]) nfi_octree_remove(&w.tree, w.entries[i]);
        assert_int_equal(w.tree.root, 0);
        nfi_octree_free(&w.tree);
    }
}

TEST(shapes_touch_what_geometry_says) {
    nf_box unit = {{0, 0, 0}, {1, 1, 1}};
    // The corner (1, 1, 1) is 3 away from (3, 3, 2).
    assert_true(nfi_octree_shape_test(
        &(nfi_octree_shape){NFI_OCTREE_SPHERE, .center = {3, 3, 2}, .radius = 3}, unit));
    assert_false(nfi_octree_shape_test(
        &(nfi_octree_shape){NFI_OCTREE_SPHERE, .center = {3, 3, 2}, .radius = 2.9f}, unit));
    nfi_octree_shape ray = {.kind = NFI_OCTREE_RAY, .ray = {{-4, 0.5f, 0.5f}, {2, 0, 0}}, .reach = 2.1f};
    assert_true(nfi_octree_shape_test(&ray, unit));
    ray.reach = 1.9f;
    assert_false(nfi_octree_shape_test(&ray, unit));
}

TEST(cells_stay_small_and_endless_boxes_are_found) {
    world w = {.random = nf_random_seeded(7), .size = 100};
    for (uint32_t i = 0; i < COUNT; i++)
        w.entries[i] = nfi_octree_insert(&w.tree, w.boxes[i] = nfi_box_around(random_point(&w), 0.1f), i);
    for (size_t i = 0; i < w.tree.cells.count; i++) assert_in_range(w.tree.cells.items[i].own_count, 0, 12);
    nfi_octree_move(&w.tree, w.entries[0], w.boxes[0] = nfi_box_around(w.middle, INFINITY));
    nfi_octree_shape far_away = {.kind = NFI_OCTREE_SPHERE, .center = {1e6f, 0, 0}, .radius = 1};
    assert_int_equal(expect_brute_force(&w, far_away), 1);
    nfi_octree_move(&w.tree, w.entries[0], w.boxes[0] = nfi_box_around(w.middle, 1));
    assert_int_equal(expect_brute_force(&w, far_away), 0);
    nfi_octree_free(&w.tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_match_brute_force_as_things_come_move_and_go),
        cmocka_unit_test(shapes_touch_what_geometry_says),
        cmocka_unit_test(cells_stay_small_and_endless_boxes_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
