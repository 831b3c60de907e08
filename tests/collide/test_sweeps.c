#include "support/allocator.h"
#include "worlds.h"

static test_mesh mesh;

static nf_shape random_shape(nf_random *random, float reach, float size) {
    nf_shape shape = {.center = random_vector(random, reach)};
    uint32_t kind = nf_random_below(random, 4);
    if (kind == 1) shape.half_size = nf_box_size(random_box(random, size));
    if (kind >= 2) shape.radius = nf_random_between(random, size / 10, size);
    if (kind == 3) shape.half_axis = random_vector(random, 2 * size);
    return shape;
}

TEST(sweeps_match_closed_forms) {
    static const nf_shape cube = {.half_size = {1, 1, 1}}, ball = {.radius = 2},
                          pole = {.half_axis = {0, 5, 0}, .radius = 1};
    const struct {
        const char *name;
        nf_shape moving, obstacle;
        float stop_x;
        nf_vec3 normal;
    } rows[] = {
        {"point, box", {{-20, 0, 0}}, cube, -1, {-1, 0, 0}},
        {"point, capsule's cap", {{-20, 5.6f, 0}}, pole, -0.8f, {-0.8f, 0.6f, 0}},
        {"sphere, sphere", {{-20, 3, 0}, .radius = 3}, ball, -4, {-0.8f, 0.6f, 0}},
        {"sphere, box's edge", {{-20, 4, 0}, .radius = 5}, cube, -5, {-0.8f, 0.6f, 0}},
        {"sphere, box's corner", {{-20, 3, 3}, .radius = 3}, cube, -2, {-1 / 3.0f, 2 / 3.0f, 2 / 3.0f}},
        {"box, box", {{-20, 1, 0}, {2, 1, 1}}, cube, -3, {-1, 0, 0}},
        {"box, capsule", {{-20, 0, 1.6f}, {1, 1, 1}}, pole, -1.8f, {-0.8f, 0, 0.6f}},
        {"crossed capsules", {{-20, 1, 0}, .half_axis = {0, 0, 4}, .radius = 2}, pole, -3, {-1, 0, 0}},
        {"parallel capsules", {{-20, 1, 0}, .half_axis = {0, 4, 0}, .radius = 2}, pole, -3, {-1, 0, 0}},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        for (int speed = 5; speed <= 60; speed += 5) {
            nf_hit hit =
                nf_sweep_shape((nf_sweep){rows[i].moving, {ldexpf(1, speed), 0, 0}}, rows[i].obstacle);
            if (!hit.found || hit.inside || fabsf(hit.position.x - rows[i].stop_x) > 1e-4f ||
                nf_vec3_distance(hit.normal, rows[i].normal) > 1e-4f)
                fail_msg("%s at 2^%d: stops at %g", rows[i].name, speed, hit.position.x);
        }
        assert_false(nf_sweep_shape((nf_sweep){rows[i].moving, {10, 0, 0}}, rows[i].obstacle).found);
        assert_false(nf_sweep_shape((nf_sweep){rows[i].moving, {-99, 0, 0}}, rows[i].obstacle).found);
    }
}

// A slow measure that shares nothing with the engine: the distance is convex along each line, so search them.
static float distance_between(nf_shape a, nf_shape b) {
    bool first = nf_vec3_length(a.half_axis) > 0;
    nf_shape *line = first ? &a : &b;
    nf_vec3 center = line->center, axis = line->half_axis;
    if (nf_vec3_length(axis) == 0) {
        nf_vec3 apart = nf_vec3_max(nf_vec3_sub(a.center, b.center), nf_vec3_sub(b.center, a.center));
        nf_vec3 clear = nf_vec3_sub(apart, nf_vec3_add(a.half_size, b.half_size));
        return nf_vec3_length(nf_vec3_max(clear, (nf_vec3){0})) - a.radius - b.radius;
    }
    line->half_axis = (nf_vec3){0};
    float ends[2] = {-1, 1}, at[2] = {0};
    for (uint32_t round = 0; round < 22; round++) {
        float tried[] = {nf_lerp(ends[0], ends[1], 0.4f), nf_lerp(ends[0], ends[1], 0.6f)};
        for (size_t i = 0; i < 2; i++) {
            line->center = nf_vec3_add_scaled(center, axis, tried[i]);
            at[i] = distance_between(a, b);
        }
        ends[at[0] < at[1]] = tried[at[0] < at[1]];
    }
    return at[0];
}

TEST(random_pairs_stop_on_touching_and_part_when_pushed) {
    nf_random random = nf_random_seeded(1);
    uint32_t hits = 0, overlaps = 0;
    for (uint32_t i = 0; i < 2000; i++) {
        nf_shape moving = random_shape(&random, 4, 1.5f), obstacle = random_shape(&random, 1, 1.5f),
                 moved = moving;
        nf_vec3 motion = nf_vec3_add_scaled(random_vector(&random, 4), moving.center, -1.5f);
        nf_hit hit = nf_sweep_shape((nf_sweep){moving, motion}, obstacle);
        assert_int_equal(hit.inside, nf_shapes_overlap(obstacle, moving));
        if (hit.inside) {
            assert_true(distance_between(moving, obstacle) < 1e-3f);
            moved.center = nf_vec3_add_scaled(moving.center, hit.normal, hit.depth + 0.01f);
            assert_near(distance_between(moved, obstacle), 0.01, 1e-3);
            overlaps++;
            continue;
        }
        for (uint32_t sample = 0; sample < 8; sample++) {
            moved.center = nf_vec3_lerp(moving.center, hit.position, (float)sample / 8);
            float distance = distance_between(moved, obstacle);
            assert_true(moving.radius + obstacle.radius > 0 ? distance > -1e-4f : distance > 0);
        }
        moved.center = nf_vec3_add_scaled(hit.position, hit.normal, 0.01f);
        if (hit.found) assert_near(distance_between(moved, obstacle), 0.01, 1e-3);
        hits += hit.found;
    }
    assert_true(hits > 300 && overlaps > 100);
}

static void assert_same_stop(nf_hit got, nf_hit want) {
    assert_int_equal(got.found, want.found);
    assert_near(got.distance, want.distance, 2e-3);
}

TEST(a_grid_and_its_mesh_agree_with_trying_every_cell) {
    nf_random random = nf_random_seeded(2);
    float heights[MAP_SIDE * MAP_SIDE];
    nf_height_grid grid = random_map(&random, heights, 20);
    grid.origin = (nf_vec2){-110, -110};
    nf_mat4 place = nf_mat4_compose((nf_vec3){2, -0.5f, 1}, nf_quat_rotation_axis((nf_vec3){0, 1, 0}, 1),
                                    (nf_vec3){5, 0, 7}),
            back;
    assert_true(nf_mat4_inverse(place, &back));
    mesh_add_grid(&mesh, &grid, back);
    nf_triangle_tree *tree = mesh_finish(&mesh);
    allocator_fail_at(0);
    for (uint32_t i = 0; i < 1500; i++) {
        nf_sweep sweep = {random_shape(&random, 160, 6)};
        sweep.motion = random_vector(&random, i % 2 ? 20 : 300);
        sweep.shape.center.y = nf_random_between(&random, 0, 40);
        sweep.motion.y /= 4;
        nf_hit want = nf_world_sweep((nf_world){0}, sweep);
        for (int32_t cell = 0; cell < MAP_SIDE * MAP_SIDE; cell++) {
            nf_box box = cell_box(&grid, (nf_cell){cell % MAP_SIDE, cell / MAP_SIDE});
            nf_hit hit = nf_sweep_shape(sweep, nf_shape_box(box));
            if (hit.found) assert_true(nf_box_overlaps(box, nf_sweep_bounds(sweep)));
            want = nf_hit_first(want, hit);
        }
        nf_hit got = nf_world_sweep(nf_height_grid_world(&grid), sweep);
        assert_same_stop(got, want);
        assert_int_equal(got.inside, want.inside);
        if (!want.inside) assert_same_stop(nf_sweep_triangle_tree(sweep, tree, &place), want);
    }
    assert_int_equal(allocator_count(), 0);
    nf_triangle_tree_destroy(tree);
}

TEST(no_ray_slips_between_triangles) {
    nf_random random = nf_random_seeded(3);
    mesh_add_box(&mesh, (nf_box){{-3, -2, -5}, {4, 1, 2}}, nf_mat4_rotation_yaw_pitch_roll(1, 2, 3));
    nf_triangle_tree *tree = mesh_finish(&mesh);
    for (uint32_t i = 0; i < 20000; i++) {
        const nf_vec3 *corners = &mesh.corners[i % 12 * 3];
        nf_vec3 on_edge = nf_vec3_lerp(corners[i / 12 % 3], corners[(i / 12 + 1) % 3],
                                       (float)nf_random_below(&random, 9) / 8);
        nf_vec3 from = random_vector(&random, 0.5f);
        nf_hit hit = nf_world_sweep(nf_triangle_tree_world(tree),
                                    nf_sweep_from_ray((nf_ray){from, nf_vec3_sub(on_edge, from)}, INFINITY));
        assert_true(hit.found);
        assert_near(hit.distance, nf_vec3_distance(from, on_edge), 1e-4);
    }
    nf_triangle_tree_destroy(tree);
}

TEST(sight_on_a_grid_stops_at_walls_seams_and_doors) {
    float heights[] = {0, 20, 0, //
                       0, 20, 0, //
                       0, 0,  20};
    nf_height_grid grid = {heights, 3, 3};
    nf_world world = nf_height_grid_world(&grid);
    assert_at(nf_height_grid_top(&grid, (nf_cell){1, 0}), 20, 20, 40, 0);
    assert_int_equal(nf_height_grid_cell(&grid, (nf_vec3){31, 0, 29}).column, 2);
    assert_int_equal(nf_height_grid_cell(&grid, (nf_vec3){31, 0, 29}).row, 1);
    assert_false(nf_height_grid_contains(&grid, nf_height_grid_cell(&grid, (nf_vec3){NAN, 0, 1e30f})));
    assert_false(nf_world_line_of_sight(world, (nf_vec3){0, 5, 30}, (nf_vec3){40, 5, 30}));
    assert_false(nf_world_line_of_sight(world, (nf_vec3){20, 5, 0}, (nf_vec3){40, 5, 20}));
    assert_true(nf_world_line_of_sight(world, (nf_vec3){0, 21, 30}, (nf_vec3){40, 21, 30}));
    nf_sweep shot = nf_sweep_from_ray((nf_ray){{0, 5, 20}, {3, 0, 0}}, INFINITY);
    assert_at(nf_world_sweep(world, shot).position, 10, 5, 20, 1e-5);
    assert_int_equal(nf_world_sweep(world, shot).part, 4);
    heights[4] = 4;
    assert_false(nf_world_sweep(world, shot).found);
    grid.outside_height = INFINITY;
    assert_near(nf_world_sweep(world, shot).distance, 50, 1e-5);
    shot.shape.radius = 0.5f;
    assert_near(nf_world_sweep(world, shot).distance, 49.5, 1e-5);
    shot.motion.z = NAN;
    assert_false(nf_world_sweep(world, shot).found);
}

TEST(a_tree_reads_strided_vertices_and_refuses_bad_ones) {
    static const nf_vec3 vertices[][2] = {{{0, 0, 0}}, {{9, 0, 0}}, {{0, 9, 0}}, {{NAN, 0, 0}}};
    uint32_t indices[] = {0, 1, 3, 0, 0, 1, 0, 1, 2};
    nf_triangle_tree_desc desc = {.positions = vertices[0],
                                  .position_count = 4,
                                  .position_stride = sizeof vertices[0],
                                  .indices = indices,
                                  .index_count = 9};
    nf_error err;
    nf_triangle_tree *tree = NULL;
    for (size_t failing = 1; !tree; failing++) {
        allocator_fail_at(failing);
        tree = nf_triangle_tree_create(&desc, &err);
        if (!tree) assert_int_equal(err.code, NF_ERR_MEMORY);
    }
    allocator_fail_at(0);
    assert_at(nf_triangle_tree_bounds(tree).max, 9, 9, 0, 0);
    assert_int_equal(nf_sweep_triangle_tree((nf_sweep){{{1, 1, 1}}, {0, 0, -2}}, tree, NULL).part, 2);
    assert_near(nf_sweep_triangle_tree((nf_sweep){nf_shape_sphere((nf_vec3){1, 1, 1}, 3)}, tree, NULL).depth,
                2, 1e-6);
    nf_triangle_tree_destroy(tree);
    indices[4] = 4;
    assert_null(nf_triangle_tree_create(&desc, &err));
    assert_contains(err.cause, "triangle 1 uses position 4 of 4");
    tree = nf_triangle_tree_create(&(nf_triangle_tree_desc){0}, &err);
    assert_true(nf_box_is_empty(nf_triangle_tree_bounds(tree)));
    assert_true(nf_world_line_of_sight(nf_triangle_tree_world(tree), (nf_vec3){0}, (nf_vec3){1, 1, 1}));
    nf_triangle_tree_destroy(tree);
}

TEST(a_models_tree_holds_each_instance_in_its_place) {
    static const char text[] = "xof 0303txt 0032\n"
                               "Frame near { Mesh { 3; 0;0;0;, 0;9;0;, 9;0;0;; 1; 3;0,1,2;; } }\n"
                               "Frame far { FrameTransformMatrix { 2,0,0,0, 0,2,0,0, 0,0,2,0, 0,0,7,1;; }\n"
                               "  Mesh { 3; 0;0;0;, 0;9;0;, 9;0;0;; 1; 3;0,1,2;; } }\n";
    nf_error err;
    nf_model *model =
        nf_model_load(&(nf_model_desc){.path = "two.x", .data = text, .size = sizeof text - 1}, &err);
    assert_ok(model, &err);
    nf_triangle_tree *tree = NULL;
    for (size_t failing = 1; !tree; failing++) {
        allocator_fail_at(failing);
        tree = nf_triangle_tree_from_model(model, &err);
        if (!tree) assert_int_equal(err.code, NF_ERR_MEMORY);
    }
    allocator_fail_at(0);
    nf_model_destroy(model);
    nf_hit hit = nf_sweep_triangle_tree((nf_sweep){{{8, 8, -5}}, {0, 0, 99}}, tree, NULL);
    assert_at(hit.position, 8, 8, 7, 1e-5);
    assert_at(hit.normal, 0, 0, -1, 0);
    assert_int_equal(hit.part, 1);
    nf_triangle_tree_destroy(tree);
    assert_null(nf_triangle_tree_from_model(NULL, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweeps_match_closed_forms),
        cmocka_unit_test(random_pairs_stop_on_touching_and_part_when_pushed),
        cmocka_unit_test(a_grid_and_its_mesh_agree_with_trying_every_cell),
        cmocka_unit_test(no_ray_slips_between_triangles),
        cmocka_unit_test(sight_on_a_grid_stops_at_walls_seams_and_doors),
        cmocka_unit_test(a_tree_reads_strided_vertices_and_refuses_bad_ones),
        cmocka_unit_test(a_models_tree_holds_each_instance_in_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
