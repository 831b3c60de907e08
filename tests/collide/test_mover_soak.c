// Random input at up to 100 times walking speed. The argument is the number of steps.
#include "worlds.h"

#include <ninefold/mover.h>

#include <stdlib.h>

enum { STEPS_A_WORLD = 2500, ROCK_COUNT = 40 };

static unsigned long step_count = 60000;

// Solid boxes that the checks know without the engine's help, as a grid or as a mesh.
typedef struct {
    float heights[MAP_SIDE * MAP_SIDE];
    nf_height_grid grid;
    nf_box rocks[ROCK_COUNT];
    nf_mat4 rock_places[ROCK_COUNT];
    uint32_t rock_count;
    nf_triangle_tree *tree;
    nf_mover_desc desc;
} arena;

static void add_rocks(arena *a, nf_random *random, test_mesh *mesh) {
    float size = a->grid.cell_size;
    for (a->rock_count = 0; a->rock_count < ROCK_COUNT; a->rock_count++) {
        nf_vec3 at = random_vector(random, 4 * size), axis = random_vector(random, 1);
        at = (nf_vec3){a->grid.origin.x + 7 * size + at.x, size / 3 + at.y / 8,
                       a->grid.origin.y + 4 * size + at.z};
        nf_box *rock = &a->rocks[a->rock_count];
        *rock = random_box(random, size);
        if (a->rock_count % 4 == 0) rock->max.y = rock->min.y + size / 1000;
        a->rock_places[a->rock_count] = nf_mat4_compose(
            (nf_vec3){1, 1, 1}, nf_quat_rotation_axis(axis, nf_random_between(random, 0, 3)), at);
        mesh_add_box(mesh, *rock, a->rock_places[a->rock_count]);
    }
}

static void build_arena(arena *a, nf_random *random, unsigned long number) {
    static const float cell_sizes[] = {20, 1, 100, 0.03f, 7.3f};
    static test_mesh mesh;
    float size = cell_sizes[number % NF_COUNT(cell_sizes)];
    *a = (arena){.desc = {.height = size * nf_random_between(random, 0.4f, 1.2f)}};
    a->grid = random_map(random, a->heights, size);
    if (number % 7 == 0) a->grid.origin = (nf_vec2){4000 * size, -3000 * size};
    if (number % 3 == 0) return;
    mesh_add_grid(&mesh, &a->grid, nf_mat4_identity());
    nf_box lid = nf_box_union(cell_box(&a->grid, (nf_cell){0, 0}),
                              cell_box(&a->grid, (nf_cell){MAP_SIDE - 1, MAP_SIDE - 1}));
    lid.min.y = 3 * size;
    mesh_add_box(&mesh, lid, nf_mat4_identity());
    if (number % 3 == 2) add_rocks(a, random, &mesh);
    a->tree = mesh_finish(&mesh);
}

static bool apart_along(nf_vec3 axis, const nf_vec3 a[8], const nf_vec3 b[8]) {
    nf_box spans[2] = {nf_box_empty(), nf_box_empty()};
    for (size_t i = 0; i < 16; i++)
        spans[i / 8] = nf_box_add_point(
            spans[i / 8], (nf_vec3){nf_vec3_dot(nf_vec3_sub(i < 8 ? a[i] : b[i - 8], a[0]), axis)});
    return nf_vec3_length(axis) > 0 && (spans[0].max.x <= spans[1].min.x || spans[1].max.x <= spans[0].min.x);
}

static bool meets_rock(nf_box body, nf_box rock, nf_mat4 place) {
    if (!nf_box_overlaps(body, nf_box_transform(rock, place))) return false;
    static const nf_vec3 units[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    nf_vec3 a[8], b[8];
    for (uint32_t i = 0; i < 8; i++) {
        a[i] = box_corner(body, i);
        b[i] = nf_vec3_transform_point(box_corner(rock, i), place);
    }
    for (size_t i = 0; i < 9; i++) {
        nf_vec3 edge = nf_vec3_transform_direction(units[i / 3], place);
        if (apart_along(edge, a, b) || apart_along(nf_vec3_cross(edge, units[i % 3]), a, b)) return false;
    }
    return true;
}

static const char *fault_of(const arena *a, nf_mover mover) {
    nf_box body = nf_mover_box(mover, &a->desc);
    nf_cell low = nf_height_grid_cell(&a->grid, body.min), high = nf_height_grid_cell(&a->grid, body.max);
    if (mover.stuck) return "stuck";
    if (!nf_height_grid_contains(&a->grid, low) || !nf_height_grid_contains(&a->grid, high))
        return "outside the walls";
    if (a->tree && body.max.y > 3 * a->grid.cell_size) return "above the ceiling";
    nf_vec3 rounding = nf_vec3_scale((nf_vec3){fabsf(body.max.x), 0, fabsf(body.max.z)}, 2e-7f);
    low = nf_height_grid_cell(&a->grid, nf_vec3_add(body.min, rounding));
    high = nf_height_grid_cell(&a->grid, nf_vec3_sub(body.max, rounding));
    for (int32_t row = high.row; row <= low.row; row++)
        for (int32_t column = low.column; column <= high.column; column++)
            if (body.min.y < a->heights[row * MAP_SIDE + column]) return "inside a cell";
    for (uint32_t i = 0; i < a->rock_count; i++)
        if (meets_rock(body, a->rocks[i], a->rock_places[i])) return "inside a rock";
    return NULL;
}

// Returns the distance gone, in cells.
static double drive(const arena *a, nf_random *random, unsigned long number) {
    nf_world world = a->tree ? nf_triangle_tree_world(a->tree) : nf_height_grid_world(&a->grid);
    nf_mover mover = {nf_height_grid_top(&a->grid, (nf_cell){1, 1})};
    nf_mover_desc desc = a->desc;
    nf_mover_input input = {0};
    double gone = 0;
    for (uint32_t step = 0; step < STEPS_A_WORLD; step++) {
        if (nf_random_below(random, 12) == 0) {
            float times = nf_powf(100, nf_clamp(nf_random_between(random, -0.5f, 1.3f), 0, 1));
            desc.run_speed = times * 320 / 56 * desc.height;
            input.move = random_vector(random, 2);
            input.jump = nf_random_below(random, 4) == 0;
            input.crouch = nf_random_below(random, 4) == 0;
            if (nf_random_below(random, 3) == 0)
                mover.velocity = nf_vec3_scale(nf_vec3_normalize(input.move), desc.run_speed);
            if (!a->tree)
                mover.velocity.y = nf_min(mover.velocity.y, 5 * desc.height); // Or it would seldom land.
        }
        nf_vec3 before = mover.position;
        mover = nf_mover_step(mover, &desc, input, world, 1.0f / 60);
        gone += nf_vec3_distance(before, mover.position) / a->grid.cell_size;
        const char *fault = fault_of(a, mover);
        if (fault) fail_msg("world %lu, step %u: %s", number, step, fault);
    }
    return gone;
}

TEST(it_never_ends_inside_a_solid_or_outside_the_walls) {
    for (unsigned long number = 0; number * STEPS_A_WORLD < step_count; number++) {
        nf_random random = nf_random_seeded(number);
        arena a;
        build_arena(&a, &random, number);
        double gone = drive(&a, &random, number);
        nf_triangle_tree_destroy(a.tree);
        if (gone < 50) fail_msg("world %lu: it went only %g cells", number, gone);
    }
}

int main(int argc, char **argv) {
    if (argc > 1) step_count = strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_never_ends_inside_a_solid_or_outside_the_walls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
