#include "stage.h"
#include "support/allocator.h"

static nf_vec3 place_of(const stage *s, nf_node node) {
    return nf_vec3_transform_point((nf_vec3){0}, nf_node_world_matrix(s->scene, node));
}

TEST(children_and_their_bounds_follow_their_parents) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_node arm = stage_add(&s, (nf_node_desc){.name = "arm", .position = {10, 0, 0}, .scale = {2, 2, 2}});
    nf_node box = stage_add(
        &s, (nf_node_desc){.name = "box", .parent = arm, .position = {0, 0, 3}, .model = s.cube, .tag = 7});
    assert_point(place_of(&s, box), 10, 0, 6);
    nf_node_place(s.scene, arm, (nf_vec3){0, 1, 0}, nf_quat_rotation_axis((nf_vec3){0, 1, 0}, NF_PIF / 2));
    assert_point(nf_node_bounds(s.scene, box).min, 5, 0, -1);
    assert_point(nf_scene_bounds(s.scene).max, 7, 2, 1);
    assert_int_equal(nf_node_tag(s.scene, nf_node_find(s.scene, "box")), 7);

    nf_error err;
    assert_false(nf_node_attach(s.scene, arm, box, NULL, &err));
    assert_contains(err.cause, "below itself");
    assert_true(nf_node_attach(s.scene, box, (nf_node){0}, NULL, &err));
    assert_point(place_of(&s, box), 0, 0, 3);
    assert_true(nf_node_attach(s.scene, box, arm, NULL, &err));
    nf_node_remove(s.scene, arm);
    stage_add(&s, (nf_node_desc){.name = "reuses the slot"});
    assert_false(nf_node_exists(s.scene, box) || nf_node_exists(s.scene, arm));
    assert_string_equal(nf_node_name(s.scene, arm), "");
    assert_false(NF_HANDLE_SET(nf_node_add(s.scene, &(nf_node_desc){.parent = arm}, &err)));
    assert_int_equal(err.code, NF_ERR_HANDLE);
    stage_close(&s);
}

TEST(a_very_deep_chain_needs_no_stack) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_node top = stage_add(&s, (nf_node_desc){0}), last = top;
    for (uint32_t i = 0; i < 50000; i++)
        last = stage_add(&s, (nf_node_desc){.parent = last, .position = {1, 0, 0}});
    nf_node_set_position(s.scene, top, (nf_vec3){0, 5, 0});
    assert_point(place_of(&s, last), 50000, 5, 0);
    stage_close(&s);
}

TEST(bounds_picking_and_attached_nodes_follow_a_pose) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_model *model = make_lifter();
    nf_node figure = stage_add(&s, (nf_node_desc){.model = model, .play = &(nf_playback){.clip = "raise"}});
    nf_model_destroy(model);
    nf_node torch = stage_add(&s, (nf_node_desc){.parent = figure, .bone = "hand", .position = {1, 0, 0}});
    nf_scene_advance(s.scene, 1.5f);
    assert_point(place_of(&s, torch), 1, 3, 0);
    assert_point(nf_node_bounds(s.scene, figure).max, 0.5f, 3.5f, 0.5f);
    nf_scene_hit picked = nf_scene_pick(s.scene, (nf_ray){{0.1f, 3, -5}, {0, 0, 1}}, INFINITY, (nf_node){0});
    assert_same_node(picked.node, figure);
    assert_near(picked.hit.distance, 4.5, 1e-4);
    assert_false(nf_scene_pick(s.scene, (nf_ray){{0, 0, -5}, {0, 0, 1}}, 99, (nf_node){0}).hit.found);
    nf_error err;
    assert_false(nf_node_attach(s.scene, torch, figure, "foot", &err));
    assert_contains(err.cause, "\"foot\"");
    stage_close(&s);
}

TEST(sweeps_meet_the_nearest_solid_and_picks_whatever_shows) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    stage_set_grid(&s, "....#", NULL, (nf_grid_desc){0});
    nf_node ghost = stage_add(&s, (nf_node_desc){.model = s.cube, .position = {10, 5, 0}});
    nf_node crate = stage_add(&s, (nf_node_desc){.model = s.cube,
                                                 .position = {30, 5, 0},
                                                 .scale = {4, 4, 4},
                                                 .solid = NF_SOLID_MESH,
                                                 .fixed = true});
    nf_node drum =
        stage_add(&s, (nf_node_desc){.model = s.ball, .position = {50, 5, 0}, .solid = NF_SOLID_BOX});
    stage_present(&s, (nf_scene_view){0}); // Merges the crate.
    nf_ray ray = {{0, 5, 0}, {1, 0, 0}};
    nf_sweep ball = {nf_shape_sphere(ray.origin, 1), {100, 0, 0}};
    assert_same_node(nf_scene_pick(s.scene, ray, INFINITY, (nf_node){0}).node, ghost);
    assert_same_node(nf_scene_sweep(s.scene, ball, (nf_node){0}).node, crate);
    assert_near(nf_world_sweep(nf_scene_world(s.scene), ball).distance, 27, 1e-3);
    assert_near(nf_scene_sweep(s.scene, ball, crate).hit.distance, 48.5, 1e-2);
    nf_node_set_hidden(s.scene, drum, true);
    nf_scene_hit wall = nf_scene_sweep(s.scene, ball, crate);
    assert_true(wall.hit.found && !NF_HANDLE_SET(wall.node) && wall.hit.part == 4);
    nf_scene_set_cell(s.scene, (nf_cell){.column = 4}, '.');
    assert_near(nf_scene_sweep(s.scene, ball, crate).hit.distance, 89, 1e-3);
    assert_false(nf_scene_pick(s.scene, (nf_ray){{60, 5, 0}, {1, 0, 0}}, INFINITY, (nf_node){0}).hit.found);

    nf_node found[4];
    assert_int_equal(nf_scene_find_in_sphere(s.scene, (nf_vec3){20, 5, 0}, 9, found, 4), 1);
    assert_same_node(found[0], crate);
    assert_int_equal(nf_scene_find_in_box(s.scene, (nf_box){{0, 0, -1}, {99, 9, 1}}, found, 1), 2);
    stage_close(&s);
}

TEST(a_mover_stays_out_of_walls_and_furniture) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    stage_set_grid(&s, ".....\n.#.#.\n.....\n.#...\n", NULL, (nf_grid_desc){0});
    nf_node crate = stage_add(
        &s, (nf_node_desc){
                .model = s.cube, .position = {50, 10, 15}, .scale = {12, 20, 12}, .solid = NF_SOLID_MESH});
    nf_mover_desc body = {.height = 12};
    nf_mover mover = {.position = {0, 1, 0}};
    nf_random random = nf_random_seeded(3);
    nf_mover_input input = {0};
    uint32_t bumps = 0;
    for (uint32_t step = 0; step < 20000; step++) {
        if (step % 30 == 0)
            input = (nf_mover_input){random_point(&random, (nf_box){{-2, 0, -2}, {2, 0, 2}}), step % 90 == 0};
        mover = nf_mover_step(mover, &body, input, nf_scene_world(s.scene), 1.0f / 60);
        nf_cell cell;
        assert_true(nf_grid_map_cell_at(nf_scene_grid_map(s.scene), mover.position, 20, &cell));
        assert_int_equal(nf_scene_grid_map(s.scene)->cells[cell.row * 5 + cell.column], '.');
        assert_false(nf_box_overlaps(nf_mover_box(mover, &body), nf_node_bounds(s.scene, crate)));
        bumps += mover.blocked;
    }
    assert_true(bumps > 1000);
    stage_close(&s);
}

static void expect_event(const stage *s, nf_node trigger, bool entered) {
    nf_trigger_event event;
    assert_true(nf_scene_next_trigger(s->scene, &event));
    assert_same_node(event.trigger, trigger);
    assert_int_equal(event.entered, entered);
}

TEST(triggers_report_each_entry_and_exit_once) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_box volume = {{-1, -1, -1}, {1, 1, 1}};
    nf_node porch = stage_add(&s, (nf_node_desc){.trigger = &volume, .position = {5, 0, 0}});
    nf_node hall = stage_add(&s, (nf_node_desc){.trigger = &volume, .position = {8, 0, 0}});
    nf_node walker = stage_add(&s, (nf_node_desc){.visitor = true, .position = {5, 0, 0}});
    stage_add(&s, (nf_node_desc){.model = s.cube, .position = {5, 0, 0}});
    nf_trigger_event event;
    nf_scene_advance(s.scene, 0);
    expect_event(&s, porch, true);
    assert_false(nf_scene_next_trigger(s.scene, &event));
    nf_scene_advance(s.scene, 0);
    assert_false(nf_scene_next_trigger(s.scene, &event));
    nf_node_set_position(s.scene, walker, (nf_vec3){8, 0, 0});
    nf_scene_advance(s.scene, 0);
    expect_event(&s, porch, false);
    expect_event(&s, hall, true);
    nf_node_remove(s.scene, walker);
    nf_scene_advance(s.scene, 0);
    expect_event(&s, hall, false);
    stage_close(&s);
}

TEST(an_object_gets_the_nearest_of_hundreds_of_lights) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    for (uint32_t i = 0; i < 400; i++)
        stage_add(&s,
                  (nf_node_desc){.position = {(float)(i * 7 % 400), 1, 0},
                                 .light = &(nf_light){.kind = NF_LIGHT_POINT, .attenuation = {1, 0, 0.1f}}});
    stage_add(&s, (nf_node_desc){.light = &(nf_light){.diffuse = {0.1f, 0.1f, 0.1f, 1}}});
    stage_add(&s, (nf_node_desc){.position = {200, 1, 1},
                                 .light = &(nf_light){.kind = NF_LIGHT_SPOT, .phi = 0.5f}}); // Aimed away.
    nf_lighting lighting = nf_scene_lighting(s.scene, (nf_box){{200, 0, 0}, {200, 0, 0}});
    assert_int_equal(lighting.light_count, 8);
    assert_int_equal(lighting.lights[7].kind, NF_LIGHT_DIRECTIONAL);
    for (size_t i = 0; i < 7; i++) assert_near(lighting.lights[i].position.x, 200, 3);
    stage_close(&s);
}

static bool build_and_draw(const stage *s, nf_scene *scene, const nf_model *lifter, nf_error *err) {
    nf_grid_map map = {1, 3, (char[]){'#', '.', 'c'}};
    nf_material plain = {0};
    nf_node_desc nodes[] = {{.name = "a", .model = s->cube, .fixed = true, .solid = NF_SOLID_MESH},
                            {.model = lifter, .play = &(nf_playback){.speed = 1}, .look.material = &plain},
                            {.emitter = &(nf_emitter){.rate = 1}},
                            {.light = &(nf_light){.range = 1}}};
    for (size_t i = 0; i < NF_COUNT(nodes); i++)
        if (!NF_HANDLE_SET(nf_node_add(scene, &nodes[i], err))) return false;
    nf_grid_desc grid = {.map = &map,
                         .kinds = (nf_grid_kind[]){{'c', .side = &plain, .model = s->cube},
                                                   {'#', 20, &plain},
                                                   {'.', 0, &plain, &plain}},
                         .kind_count = 3};
    return nf_scene_set_grid(scene, &grid, err) &&
           nf_scene_draw(scene, &(nf_scene_view){.no_cull = true}, err);
}

TEST(running_out_of_memory_anywhere_is_an_error) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_model *lifter = make_lifter();
    for (size_t failing = 1, used = 1; failing <= used + 1; failing++) {
        nf_error err = {0};
        allocator_fail_at(failing);
        nf_scene *scene = nf_scene_create(s.device, &err);
        bool done = scene && build_and_draw(&s, scene, lifter, &err);
        used = allocator_count();
        allocator_fail_at(0);
        if (!done) assert_int_equal(err.code, NF_ERR_MEMORY);
        nf_device_present(s.device, NULL);
        nf_scene_destroy(scene);
    }
    nf_model_destroy(lifter);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(children_and_their_bounds_follow_their_parents),
        cmocka_unit_test(a_very_deep_chain_needs_no_stack),
        cmocka_unit_test(bounds_picking_and_attached_nodes_follow_a_pose),
        cmocka_unit_test(sweeps_meet_the_nearest_solid_and_picks_whatever_shows),
        cmocka_unit_test(a_mover_stays_out_of_walls_and_furniture),
        cmocka_unit_test(triggers_report_each_entry_and_exit_once),
        cmocka_unit_test(an_object_gets_the_nearest_of_hundreds_of_lights),
        cmocka_unit_test(running_out_of_memory_anywhere_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
