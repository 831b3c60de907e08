// The first argument, if any, is the number of random scenes.
#include "stage.h"
#include "support/allocator.h"

#include <stdlib.h>
#include <string.h>

static uint32_t scene_count = 6;

enum { SIDE = 30 };
static const nf_box TOWN = {{-20, 1, -20}, {SIDE * 20, 30, SIDE * 20}};

static void add_random_grid(stage *s, nf_random *random) {
    static const char symbols[] = "......................######TLPgcb";
    char cells[SIDE * SIDE];
    for (size_t i = 0; i < sizeof cells; i++) cells[i] = symbols[nf_random_below(random, sizeof symbols - 1)];
    nf_material glass = {.diffuse = {0.3f, 0.6f, 1, 0.4f}, .blend = NF_BLEND_ALPHA};
    nf_mat4 large = nf_mat4_compose((nf_vec3){24, 24, 9}, nf_quat_identity(), (nf_vec3){0, 12, 0});
    const nf_grid_kind kinds[] = {{'T', 45},
                                  {'L', 7},
                                  {'P', -6},
                                  {'g', 20, &glass},
                                  {'c', 20, .model = s->cube, .model_matrix = &large},
                                  {'b', 20, .model = s->ball, .model_matrix = &large}};
    nf_error err;
    nf_grid_desc grid = {
        .map = &(nf_grid_map){SIDE, SIDE, cells}, .kinds = kinds, .kind_count = NF_COUNT(kinds)};
    assert_ok(nf_scene_set_grid(s->scene, &grid, &err), &err);
}

static void add_random_node(stage *s, nf_random *random) {
    uint32_t kind = nf_random_below(random, 12);
    nf_vec3 hue = random_point(random, (nf_box){{0, 0, 0}, {1, 1, 1}});
    nf_node_desc desc = {.look.tint = {hue.x, hue.y, hue.z, kind == 0 ? 0.5f : 1},
                         .fixed = kind >= 8,
                         .occluder = kind == 7 || kind == 8};
    desc.position = random_point(random, TOWN);
    desc.scale =
        random_point(random, (nf_box){{2, 2, 2}, {desc.occluder ? 90 : 12, desc.occluder ? 70 : 12, 9}});
    desc.rotation = nf_quat_rotation_axis(hue, nf_random_between(random, 0, 6));
    nf_light lamp = {
        .kind = NF_LIGHT_POINT, .diffuse = desc.look.tint, .range = 70, .attenuation = {1, 0.05f}};
    nf_billboard sign = {0};
    nf_emitter smoke = {.rate = 9, .speed = 20, .size = 6, .spread_radians = 1};
    if (kind == 1) desc.light = &lamp;
    if (kind == 2) desc.billboard = &sign;
    if (kind == 3) desc.emitter = &smoke;
    if (kind == 0 || kind > 3) desc.model = kind == 4 ? s->ball : s->cube;
    stage_add(s, desc);
    if (kind == 5)
        nf_scene_add_decal(s->scene,
                           &(nf_decal){.position = {desc.position.x, 0, desc.position.z}, .size = 15});
}

TEST(culling_never_changes_the_picture) {
    uint64_t in_frustum = 0, drawn = 0;
    for (uint32_t seed = 0; seed < scene_count; seed++) {
        stage s = stage_open(NF_BACKEND_SOFTWARE);
        nf_random random = nf_random_seeded(seed);
        if (seed % 3 != 2) add_random_grid(&s, &random);
        nf_scene_add_daylight(s.scene, &(nf_sky){.clouds = -1}, 900, NULL);
        nf_environment environment = nf_scene_get_environment(s.scene);
        environment.shadow_size = 128;
        nf_scene_set_environment(s.scene, &environment);
        for (uint32_t i = 0; i < 200; i++) add_random_node(&s, &random);
        nf_scene_advance(s.scene, 0.7f);
        for (uint32_t shot = 0; shot < 12; shot++) {
            nf_scene_view view = {.camera.near_z = shot % 4 ? 0.5f : 4, .shadows = shot % 3};
            view.camera.eye = random_point(&random, TOWN);
            view.camera.at =
                nf_vec3_add(view.camera.eye, random_point(&random, (nf_box){{-1, -0.4f, -1}, {1, 0.4f, 1}}));
            nf_image culled = stage_draw(&s, view);
            in_frustum += nf_scene_get_stats(s.scene).in_frustum;
            drawn += nf_scene_get_stats(s.scene).drawn;
            view.no_cull = true;
            nf_image whole = stage_draw(&s, view);
            assert_int_equal(nf_scene_get_stats(s.scene).drawn, nf_scene_get_stats(s.scene).entities);
            uint32_t differences = count_differences(&culled, &whole);
            if (differences) fail_msg("scene %u, shot %u: %u pixels differ", seed, shot, differences);
            nf_image_free(&culled);
            nf_image_free(&whole);
        }
        stage_close(&s);
    }
    assert_true(drawn < in_frustum * 9 / 10);
}

TEST(a_closed_room_draws_under_a_tenth_of_what_the_frustum_holds) {
    enum { LARGE = 256, ROOM = 8 };
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    static char cells[LARGE * LARGE];
    for (size_t i = 0; i < sizeof cells; i++) cells[i] = i / LARGE % ROOM == 2 || i % ROOM == 2 ? '#' : '.';
    assert_true(nf_scene_set_grid(s.scene, &(nf_grid_desc){&(nf_grid_map){LARGE, LARGE, cells}}, NULL));
    for (uint32_t step = 0; step < 24; step++) {
        nf_first_person person = {{20 * 126 + (float)step, 10, 20 * 129 - (float)step},
                                  nf_radians((float)step * 15)};
        stage_present(&s,
                      (nf_scene_view){.camera = nf_first_person_camera(person, (nf_camera){.far_z = 1000})});
        nf_scene_stats stats = nf_scene_get_stats(s.scene);
        assert_int_equal(stats.entities, LARGE * LARGE);
        assert_in_range(stats.drawn, 1, stats.in_frustum / 10 - 1);
    }
    stage_close(&s);
}

TEST(an_occluder_hides_what_is_wholly_behind_it) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_node wall = stage_add(
        &s, (nf_node_desc){.model = s.cube, .position = {0, 0, 10}, .scale = {4, 4, 1}, .occluder = true});
    stage_add(&s, (nf_node_desc){.model = s.ball, .position = {0, 0, 20}});
    stage_add(&s, (nf_node_desc){.model = s.ball, .position = {4.2f, 0, 20}}); // It peeps out.
    stage_add(&s, (nf_node_desc){.model = s.ball, .position = {0, 0, -20}});
    stage_present(&s, (nf_scene_view){0});
    nf_scene_stats stats = nf_scene_get_stats(s.scene);
    assert_true(stats.entities == 4 && stats.in_frustum == 3 && stats.drawn == 2);
    stage_present(&s, (nf_scene_view){.cull_camera = &(nf_camera){.at = {0, 0, -1}}, .show_octree = true});
    assert_int_equal(nf_scene_get_stats(s.scene).drawn, 1);
    nf_node_set_hidden(s.scene, wall, true);
    stage_present(&s, (nf_scene_view){0});
    stats = nf_scene_get_stats(s.scene);
    assert_true(stats.entities == 3 && stats.drawn == 2);
    stage_close(&s);
}

static nf_image draw_crates(bool fixed, uint32_t *batches) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_node crates[100];
    nf_scene_view view = {.camera = {.eye = {0, 9, -9}}};
    for (int32_t i = 0; i < 100; i++) {
        div_t place = div(i, 10);
        crates[i] = stage_add(
            &s, (nf_node_desc){.model = s.cube,
                               .fixed = fixed,
                               .scale = {i % 3 ? 0.7f : -0.7f, 1, 0.5f},
                               .rotation = nf_quat_rotation_axis((nf_vec3){1, 2, 3}, (float)i),
                               .position = {(float)place.rem * 1.5f - 7, 0, (float)place.quot * 1.5f - 7}});
    }
    stage_present(&s, view);
    nf_node_remove(s.scene, crates[44]);
    nf_node_set_hidden(s.scene, crates[45], true);
    nf_node_set_position(s.scene, crates[46], (nf_vec3){0, 3, 0});
    nf_node_set_look(s.scene, crates[55], &(nf_look){.tint = {1, 0, 0, 0.5f}});
    nf_image image = stage_draw(&s, view);
    *batches = nf_scene_get_stats(s.scene).batches;
    stage_close(&s);
    return image;
}

TEST(fixed_models_merge_and_can_still_change) {
    uint32_t merged_batches, batches;
    nf_image merged = draw_crates(true, &merged_batches), apart = draw_crates(false, &batches);
    assert_true(batches > 80 && merged_batches <= 6);
    assert_pictures_alike("merged", &merged, &apart, 45);
    nf_image_free(&merged);
    nf_image_free(&apart);
}

TEST(hidden_faces_are_dropped_and_a_changed_cell_is_rebuilt) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    stage_set_grid(&s, "#####\n#####", NULL, (nf_grid_desc){0});
    stage_present(&s, (nf_scene_view){.no_cull = true});
    assert_int_equal(nf_device_get_stats(s.device).primitives, 2 * (10 + 14)); // The tops and the rim.
    nf_scene_set_cell(s.scene, (nf_cell){.column = 3}, '.');
    stage_present(&s, (nf_scene_view){.no_cull = true});
    assert_int_equal(nf_device_get_stats(s.device).primitives, 2 * (10 + 16));
    stage_close(&s);
}

TEST(a_steady_frame_allocates_nothing) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_random random = nf_random_seeded(1);
    add_random_grid(&s, &random);
    nf_scene_add_daylight(s.scene, NULL, 900, NULL);
    for (uint32_t i = 0; i < 60; i++) add_random_node(&s, &random);
    for (uint32_t frame = 0; frame < 24; frame++) {
        if (frame == 16) allocator_fail_at(0);
        nf_first_person person = {{300, 24, 300}, (float)(frame % 4) * NF_PIF / 2};
        nf_node shot = stage_add(&s, (nf_node_desc){.model = s.ball, .position = {300, 20, 310}});
        nf_scene_advance(s.scene, 1.0f / 3);
        stage_present(&s,
                      (nf_scene_view){.camera = nf_first_person_camera(person, (nf_camera){.far_z = 1000})});
        nf_node_remove(s.scene, shot);
    }
    assert_int_equal(allocator_count(), 0);
    stage_close(&s);
}

int main(int argc, char **argv) {
    if (argc > 1) scene_count = (uint32_t)strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_never_changes_the_picture),
        cmocka_unit_test(a_closed_room_draws_under_a_tenth_of_what_the_frustum_holds),
        cmocka_unit_test(an_occluder_hides_what_is_wholly_behind_it),
        cmocka_unit_test(fixed_models_merge_and_can_still_change),
        cmocka_unit_test(hidden_faces_are_dropped_and_a_changed_cell_is_rebuilt),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
