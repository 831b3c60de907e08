#include "worlds.h"

#include <ninefold/mover.h>

static const nf_mover_desc person = {.height = 56};
static const float tick = 1.0f / 60, gap = 0.125f;
static const nf_height_grid plain = {0};
static test_mesh mesh;

static nf_mover run(nf_mover mover, nf_mover_input input, nf_world world, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) mover = nf_mover_step(mover, &person, input, world, tick);
    return mover;
}

static nf_mover_input heading(float radians) {
    return (nf_mover_input){{nf_cosf(radians), 0, nf_sinf(radians)}};
}

static void add_floor(void) {
    mesh_add_box(&mesh, (nf_box){{-9000, -50, -9000}, {9000, 0, 9000}}, nf_mat4_identity());
}

TEST(a_jump_peaks_alike_at_every_scale_and_tick) {
    static const struct {
        float height, seconds;
    } rows[] = {{56, 1.0f / 60}, {56, 1.0f / 250}, {1.75f, 1.0f / 60}, {175, 1.0f / 30}, {0.01f, 1.0f / 60}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_mover mover = {0};
        float peak = 0, units = 56 / rows[i].height;
        for (bool first = true; first || !mover.on_ground; first = false) {
            mover =
                nf_mover_step(mover, &(nf_mover_desc){.height = rows[i].height},
                              (nf_mover_input){.jump = first}, nf_height_grid_world(&plain), rows[i].seconds);
            assert_int_equal(mover.jumped, first);
            peak = nf_max(peak, mover.position.y);
        }
        assert_near(peak * units - gap, 45.6, 0.1);
        assert_near(mover.landing_speed * units, 270, 30);
    }
}

TEST(a_run_reaches_its_speed_and_stops_in_45_units) {
    nf_world world = nf_height_grid_world(&plain);
    assert_near(nf_vec3_length(run((nf_mover){0}, (nf_mover_input){{1, 9, 1}}, world, 60).velocity), 320,
                0.01);
    assert_near(run((nf_mover){0}, (nf_mover_input){{0.1f, 0, 0}}, world, 60).velocity.x, 32, 0.01);
    assert_near(run((nf_mover){0}, (nf_mover_input){{1, 0, 0}, .crouch = true}, world, 60).velocity.x, 160,
                0.01);
    nf_mover mover = {.velocity = {320, 0, 0}};
    uint32_t milliseconds = 0;
    for (; mover.velocity.x > 0; milliseconds++)
        mover = nf_mover_step(mover, &person, (nf_mover_input){0}, world, 0.001f);
    assert_near(milliseconds, 360, 3);
    assert_near(mover.position.x, 45, 0.5);
}

TEST(pushing_into_any_corner_leaves_it_steady) {
    nf_random random = nf_random_seeded(1);
    for (uint32_t i = 0; i < 60; i++) {
        float way = nf_random_between(&random, 0, 7), half_angle = nf_random_between(&random, 0.15f, 1.45f);
        nf_vec3 lean =
            nf_vec3_scale(heading(way).move, i % 3 == 0 ? 0 : nf_random_between(&random, -250, 250));
        add_floor();
        for (int32_t side = -1; side <= 1; side += 2) {
            nf_vec3 end = nf_vec3_scale(heading(way + (float)side * half_angle).move, -900),
                    top = {lean.x, 300, lean.z};
            mesh_add_quad(&mesh, (nf_vec3){0}, end, nf_vec3_add(end, top), top);
        }
        nf_triangle_tree *tree = mesh_finish(&mesh);
        nf_mover_input push =
            heading(way + nf_random_between(&random, -0.5f, 0.5f) * nf_min(half_angle, 1.5f - half_angle));
        nf_mover mover =
            run((nf_mover){nf_vec3_scale(heading(way).move, -300)}, push, nf_triangle_tree_world(tree), 300);
        nf_vec3 rest = mover.position;
        for (uint32_t t = 0; t < (i < 6 ? 600 : 30); t++) {
            mover = run(mover, push, nf_triangle_tree_world(tree), 1);
            if (nf_vec3_distance(mover.position, rest) > 1e-4f || !mover.on_ground || !mover.blocked)
                fail_msg("corner %u, tick %u: moved by %g", i, t, nf_vec3_distance(mover.position, rest));
        }
        nf_triangle_tree_destroy(tree);
    }
}

// Against the same run along one unbroken wall and floor.
TEST(seams_never_snag) {
    enum { LENGTH = 60, WIDTH = 5 };
    float heights[LENGTH * WIDTH] = {0};
    for (size_t i = 0; i < LENGTH; i++) heights[i] = INFINITY;
    nf_height_grid grid = {heights, LENGTH, WIDTH, 20};
    for (uint32_t i = 0; i < 40; i++) {
        float turn = i % 2 ? (float)i : 0;
        nf_mat4 place = nf_mat4_rotation_y(-turn);
        mesh_add_grid(&mesh, &grid, place);
        nf_triangle_tree *tiles = mesh_finish(&mesh);
        mesh_add_box(&mesh, (nf_box){{-10, -9, 70}, {1200, 999, 90}}, place);
        add_floor();
        nf_triangle_tree *whole = mesh_finish(&mesh);
        nf_mover got = {nf_vec3_transform_point((nf_vec3){20, 0, 40}, place)}, want = got;
        for (uint32_t t = 0; t < 150; t++) {
            nf_mover_input input = heading(turn + 0.035f * (float)i);
            input.jump = i % 3 == 0 && t == 60;
            got = run(got, input, i % 4 ? nf_triangle_tree_world(tiles) : nf_height_grid_world(&grid), 1);
            want = run(want, input, nf_triangle_tree_world(whole), 1);
            if (nf_vec3_distance(got.velocity, want.velocity) > 1)
                fail_msg("run %u, tick %u: speed %g, not %g", i, t, nf_vec3_length(got.velocity),
                         nf_vec3_length(want.velocity));
        }
        assert_true(nf_vec3_length(got.position) > 150);
        nf_triangle_tree_destroy(tiles);
        nf_triangle_tree_destroy(whole);
    }
}

TEST(steps_are_climbed_up_to_their_limit_and_followed_down) {
    float heights[] = {0, 18, 36, 54, 73};
    nf_height_grid grid = {heights, 5, 1, 40};
    nf_world world = nf_height_grid_world(&grid);
    for (uint32_t slowly = 0; slowly < 2; slowly++) {
        nf_mover mover = {0};
        float climbed = 0;
        for (uint32_t t = 0; t < 600; t++) {
            mover = run(mover, (nf_mover_input){{slowly ? 0.1f : 1, 0, 0}}, world, 1);
            climbed += mover.stepped;
        }
        assert_at(mover.position, 125, 54, 0, 2 * gap);
        assert_near(climbed, 54, 0.1);
        while (mover.position.x > 0) {
            mover = run(mover, (nf_mover_input){{-1, 0, 0}}, world, 1);
            assert_true(mover.on_ground);
        }
        assert_near(mover.position.y, gap, 1e-3);
    }
}

TEST(gentle_slopes_are_ground_and_steep_ones_are_walls) {
    static const float degrees[] = {5, 30, 45, 47, 70};
    for (size_t i = 0; i < NF_COUNT(degrees); i++) {
        float slope = nf_tanf(nf_radians(degrees[i]));
        add_floor();
        mesh_add_quad(&mesh, (nf_vec3){0, 0, -900}, (nf_vec3){0, 0, 900}, (nf_vec3){900, 900 * slope, 900},
                      (nf_vec3){900, 900 * slope, -900});
        nf_triangle_tree *tree = mesh_finish(&mesh);
        nf_world world = nf_triangle_tree_world(tree);
        nf_mover mover = run((nf_mover){{-50, 0, 0}}, heading(0.3f), world, 90);
        nf_mover resting = run(mover, (nf_mover_input){0}, world, 60);
        nf_mover dropped = run((nf_mover){{100, 400, 0}}, (nf_mover_input){0}, world, 200);
        assert_true(mover.on_ground && dropped.on_ground);
        assert_near(nf_vec3_distance(run(resting, (nf_mover_input){0}, world, 60).position, resting.position),
                    0, 1e-3);
        if (degrees[i] < 45.6f) {
            assert_near(nf_vec3_length(mover.velocity), 320, 0.1);
            assert_near(mover.position.y, (mover.position.x + 15) * slope, 3 * gap);
            assert_near(dropped.position.x, 100, 0.01);
        } else {
            assert_true(mover.position.y < 1 && mover.position.z > 100 && dropped.position.y < 1);
        }
        nf_triangle_tree_destroy(tree);
    }
}

TEST(it_can_jump_out_of_a_steep_gully) {
    for (int32_t side = -1; side <= 1; side += 2) {
        float x = 100 * (float)side;
        mesh_add_quad(&mesh, (nf_vec3){0, 0, -99}, (nf_vec3){0, 0, 99}, (nf_vec3){x, 300, 99},
                      (nf_vec3){x, 300, -99});
    }
    nf_triangle_tree *tree = mesh_finish(&mesh);
    nf_mover mover = run((nf_mover){{20, 200, 0}}, (nf_mover_input){0}, nf_triangle_tree_world(tree), 120);
    assert_at(mover.position, 0, 45, 0, 1);
    assert_true(run(mover, (nf_mover_input){.jump = true}, nf_triangle_tree_world(tree), 1).jumped);
    nf_triangle_tree_destroy(tree);
}

TEST(it_crouches_under_a_beam_and_stands_only_beyond_it) {
    add_floor();
    mesh_add_box(&mesh, (nf_box){{50, 45, -99}, {300, 99, 99}}, nf_mat4_identity());
    nf_triangle_tree *tree = mesh_finish(&mesh);
    nf_world world = nf_triangle_tree_world(tree);
    nf_mover mover = run((nf_mover){0}, heading(0), world, 60);
    assert_near(mover.position.x, 35 - gap, gap / 2);
    mover = run(run(mover, (nf_mover_input){.move = {1, 0, 0}, .crouch = true}, world, 30),
                (nf_mover_input){.jump = true}, world, 30);
    assert_true(mover.crouched && mover.position.x > 50 && nf_mover_box(mover, &person).max.y < 45);
    assert_false(run(mover, heading(0), world, 150).crouched);
    nf_triangle_tree_destroy(tree);
}

TEST(it_rides_a_lift_and_survives_bad_input) {
    float height = 5;
    nf_height_grid grid = {&height, 1, 1, 100};
    nf_mover mover = {0};
    for (int32_t t = 0; t < 60; t++) {
        height += t < 30 ? 2 : -2;
        mover = run(mover, (nf_mover_input){{NAN, 0, 1}}, nf_height_grid_world(&grid), 1);
        assert_at(mover.position, 0, height + gap, 0, gap / 2);
        assert_true(mover.on_ground);
    }
    height = grid.outside_height = INFINITY;
    assert_true(run(mover, heading(0), nf_height_grid_world(&grid), 1).stuck);
    mover = nf_mover_step((nf_mover){.velocity = {NAN, 0, 0}}, NULL, (nf_mover_input){0}, (nf_world){0}, 2);
    assert_at(mover.position, 0, -50, 0, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_peaks_alike_at_every_scale_and_tick),
        cmocka_unit_test(a_run_reaches_its_speed_and_stops_in_45_units),
        cmocka_unit_test(pushing_into_any_corner_leaves_it_steady),
        cmocka_unit_test(seams_never_snag),
        cmocka_unit_test(steps_are_climbed_up_to_their_limit_and_followed_down),
        cmocka_unit_test(gentle_slopes_are_ground_and_steep_ones_are_walls),
        cmocka_unit_test(it_can_jump_out_of_a_steep_gully),
        cmocka_unit_test(it_crouches_under_a_beam_and_stands_only_beyond_it),
        cmocka_unit_test(it_rides_a_lift_and_survives_bad_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
