// Each look changes the pixels that it should, and OpenGL agrees with the software back end.
#include "stage.h"

static const nf_camera ABOVE = {.eye = {0, 11, -9}, .far_z = 60};

static void add_floor(stage *s, nf_shading shading) {
    stage_add(s, (nf_node_desc){.model = s->cube,
                                .position = {0, -0.5f, 0},
                                .scale = {16, 1, 16},
                                .look.shading = shading,
                                .solid = NF_SOLID_MESH});
}

static uint8_t brightness_at(const nf_image *image, float x, float z) {
    return pixel_at(image, ABOVE, (nf_vec3){x, 0, z}).g;
}

// Each builds its scene with the look on or off, and gives the view.
typedef nf_scene_view look_builder(stage *s, bool on);

static nf_scene_view pixel_lighting(stage *s, bool on) {
    add_floor(s, NF_SHADING_PIXEL);
    stage_add(s,
              (nf_node_desc){.position = {0, 1, 0},
                             .light = &(nf_light){.kind = NF_LIGHT_POINT, .diffuse = {0.5f, 0.5f, 0.5f, 1}}});
    return (nf_scene_view){.camera = ABOVE, .vertex_lighting = !on};
}

// A box over x = -2, whose shadow falls round x = 2.
static nf_scene_view shadow_of(stage *s, nf_light light, nf_shadows shadows) {
    add_floor(s, NF_SHADING_PIXEL);
    stage_add(s, (nf_node_desc){.model = s->cube, .position = {-2, 4, 0}, .scale = {1.5f, 1.5f, 1.5f}});
    light.direction = (nf_vec3){1, -1, 0};
    light.diffuse = (nf_color){0.8f, 0.8f, 0.8f, 1};
    stage_add(s, (nf_node_desc){.light = &light, .shadows = true});
    return (nf_scene_view){.camera = ABOVE, .shadows = shadows};
}

static nf_scene_view sun_shadow(stage *s, bool on) {
    return shadow_of(s, (nf_light){.range = 0}, on ? NF_SHADOWS_BEST : NF_SHADOWS_NONE);
}

static nf_scene_view spot_shadow(stage *s, bool on) {
    return shadow_of(
        s,
        (nf_light){.kind = NF_LIGHT_SPOT, .position = {-12, 14, 0}, .theta = 1.2f, .phi = 1.3f, .range = 50},
        on ? NF_SHADOWS_BEST : NF_SHADOWS_NONE);
}

static nf_scene_view blob_shadow(stage *s, bool on) {
    return shadow_of(s, (nf_light){.range = 0}, on ? NF_SHADOWS_BLOBS : NF_SHADOWS_NONE);
}

static nf_scene_view smoothing(stage *s, bool on) {
    stage_add(s, (nf_node_desc){.model = s->cube,
                                .scale = {8, 0.1f, 8},
                                .look.shading = NF_SHADING_UNLIT,
                                .rotation = nf_quat_rotation_axis((nf_vec3){0, 1, 0}, 0.3f)});
    return (nf_scene_view){.camera = ABOVE, .smooth_edges = on};
}

// After half a second the burst is at x = -3 + 8 / 2, and has fallen 8 / 8 to the floor.
static nf_scene_view particles(stage *s, bool on) {
    nf_emitter sparks = {
        .speed = 8, .gravity = {0, -8, 0}, .size = 2, .color = {0, 1, 0, 1}, .spread_radians = 0.02f};
    nf_node emitter = stage_add(s, (nf_node_desc){.emitter = &sparks});
    nf_node_burst(s->scene, emitter, on ? 20 : 0, &(nf_ray){{-3, 1, 0}, {1, 0, 0}});
    for (uint32_t step = 0; step < 5; step++) nf_scene_advance(s->scene, 0.1f);
    return (nf_scene_view){.camera = ABOVE};
}

// At the floor's edge, beyond which lies a lower one.
static nf_scene_view decal(stage *s, bool on) {
    add_floor(s, NF_SHADING_VERTEX);
    stage_add(s, (nf_node_desc){.model = s->cube, .position = {0, -3, 0}, .scale = {60, 1, 60}});
    if (on)
        nf_scene_add_decal(
            s->scene,
            &(nf_decal){.position = {7.5f, 0, 0}, .normal = {0, 1, 0}, .size = 8, .turn_radians = 1});
    return (nf_scene_view){.camera = ABOVE};
}

static nf_scene_view sky(stage *s, bool on) {
    add_floor(s, NF_SHADING_VERTEX);
    stage_add(s, (nf_node_desc){.position = {-5, 3, 6},
                                .billboard = &(nf_billboard){.size = {3, 3}, .color = {1, 0, 0, 1}}});
    nf_scene_set_environment(
        s->scene, &(nf_environment){.has_sky = on, .sky = {.sun_direction = {0, -0.3f, -1}, .stars = true}});
    return (nf_scene_view){.camera = {.eye = {0, 2, -7}, .at = {0, 3, 0}}};
}

static nf_image draw_look(look_builder *build, bool on, nf_backend backend) {
    stage s = stage_open(backend);
    nf_image image = stage_draw(&s, build(&s, on));
    stage_close(&s);
    return image;
}

typedef struct {
    nf_image off, on;
} pair;

static pair draw_pair(look_builder *build) {
    return (pair){draw_look(build, false, NF_BACKEND_SOFTWARE), draw_look(build, true, NF_BACKEND_SOFTWARE)};
}

static void free_pair(pair *p) {
    nf_image_free(&p->off);
    nf_image_free(&p->on);
}

TEST(pixel_lighting_shows_a_pool_of_light_between_vertices) {
    pair p = draw_pair(pixel_lighting);
    // Ambient 0.3, and 0.5 times the cosine: 1 under the lamp and 1 / sqrt(129) at the floor's corners.
    assert_near(brightness_at(&p.on, 0, 0), 255 * 0.8, 3);
    assert_near(brightness_at(&p.off, 0, 0), 255 * (0.3 + 0.5 / sqrt(129)), 2);
    free_pair(&p);
}

TEST(a_shadow_falls_behind_its_caster_and_nowhere_else) {
    look_builder *const lights[] = {sun_shadow, spot_shadow};
    for (size_t i = 0; i < NF_COUNT(lights); i++) {
        pair p = draw_pair(lights[i]);
        assert_near(brightness_at(&p.on, 2, 0), 255 * 0.3, 2);
        assert_true(brightness_at(&p.off, 2, 0) > 200);
        for (int32_t x = -6; x <= 7; x++)
            for (int32_t z = -4; z <= 7; z++)
                if (x < -1 || x > 5 || z < -2 || z > 2)
                    assert_near(brightness_at(&p.on, (float)x, (float)z),
                                brightness_at(&p.off, (float)x, (float)z), 1);
        free_pair(&p);
    }
}

TEST(a_blob_lies_straight_under_what_moves) {
    pair p = draw_pair(blob_shadow);
    assert_true(brightness_at(&p.on, -2, 0) + 30 < brightness_at(&p.off, -2, 0));
    assert_int_equal(brightness_at(&p.on, 2, 0), brightness_at(&p.off, 2, 0));
    free_pair(&p);
}

TEST(a_shadow_map_holds_still_and_is_drawn_only_when_it_changes) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    sun_shadow(&s, true);
    nf_node far_away = stage_add(&s, (nf_node_desc){.model = s.cube, .position = {900, 0, 0}});
    nf_scene_set_environment(s.scene, &(nf_environment){.shadow_distance = 40, .shadow_size = 128});
    // From above, a step along the line of sight moves the map's ball but not the picture.
    nf_scene_view view = {.camera = {.eye = {0, 20, 0}, .ortho_height = 12}};
    nf_image first = stage_draw(&s, view);
    stage_present(&s, view);
    assert_int_equal(nf_scene_get_stats(s.scene).shadow_batches, 0);
    nf_node_set_position(s.scene, far_away, (nf_vec3){901, 0, 0});
    stage_present(&s, view);
    assert_int_equal(nf_scene_get_stats(s.scene).shadow_batches, 2);
    view.camera.eye.y += 1.3f;
    nf_image moved = stage_draw(&s, view);
    assert_true(nf_scene_get_stats(s.scene).shadow_batches > 0 && picture_psnr(&first, &moved) > 55);
    nf_image_free(&first);
    nf_image_free(&moved);
    stage_close(&s);
}

TEST(smoothing_greys_only_the_edges) {
    pair p = draw_pair(smoothing);
    assert_in_range(count_differences(&p.on, &p.off), 40, 600);
    for (size_t i = STAGE_WIDTH; i < STAGE_WIDTH * (STAGE_HEIGHT - 1); i++) {
        const nf_rgba *was = &p.off.pixels[i];
        if (was->g == was[-1].g && was->g == was[1].g && was->g == was[-STAGE_WIDTH].g &&
            was->g == was[STAGE_WIDTH].g)
            assert_near(p.on.pixels[i].g, was->g, 1);
    }
    free_pair(&p);
}

TEST(particles_fly_where_mechanics_says) {
    pair p = draw_pair(particles);
    assert_true(brightness_at(&p.on, 1, 0) > 240 && brightness_at(&p.off, 1, 0) == 0);
    assert_true(brightness_at(&p.on, -0.5f, 0) == 0 && brightness_at(&p.on, 2.5f, 0) == 0);
    free_pair(&p);
}

TEST(an_emitter_is_the_same_at_any_frame_rate) {
    nf_box bounds[2];
    for (uint32_t i = 0; i < 2; i++) {
        stage s = stage_open(NF_BACKEND_SOFTWARE);
        nf_emitter jet = {
            .rate = 40, .speed = 5, .drag = 2, .gravity = {0, -9, 0}, .spread_radians = 1, .seed = 4};
        nf_node node = stage_add(&s, (nf_node_desc){.emitter = &jet});
        for (uint32_t step = 0, steps = i ? 128 : 4; step < steps; step++)
            nf_scene_advance(s.scene, 2.0125f / (float)steps);
        stage_present(&s, (nf_scene_view){.camera = ABOVE});
        assert_int_equal(nf_scene_get_stats(s.scene).particles, 40);
        bounds[i] = nf_node_bounds(s.scene, node);
        stage_close(&s);
    }
    assert_near(nf_vec3_distance(bounds[0].min, bounds[1].min) +
                    nf_vec3_distance(bounds[0].max, bounds[1].max),
                0, 1e-3);
}

TEST(a_decal_stops_at_the_edge_of_its_surface) {
    pair p = draw_pair(decal);
    assert_true(brightness_at(&p.on, 7.5f, 0) * 2 < brightness_at(&p.off, 7.5f, 0));
    assert_int_equal(brightness_at(&p.on, 8.6f, 0), brightness_at(&p.off, 8.6f, 0));
    free_pair(&p);
}

TEST(the_sky_fills_only_what_is_empty) {
    pair p = draw_pair(sky);
    nf_camera camera = {.eye = {0, 2, -7}, .at = {0, 3, 0}};
    assert_int_equal(pixel_at(&p.on, camera, (nf_vec3){0}).g, pixel_at(&p.off, camera, (nf_vec3){0}).g);
    assert_true(pixel_at(&p.on, camera, (nf_vec3){-5, 3, 6}).g < 10);  // The billboard.
    assert_true(pixel_at(&p.on, camera, (nf_vec3){0, 5, 3}).r == 255); // The sun.
    assert_true(p.on.pixels[0].b > 180 && p.off.pixels[0].b == 0);
    free_pair(&p);
}

TEST(transparent_things_blend_from_far_to_near) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    stage_add(&s, (nf_node_desc){.model = s.cube,
                                 .position = {0, 0, 3},
                                 .look = {.tint = {1, 0, 0, 0.5f}, .shading = NF_SHADING_UNLIT}});
    stage_add(&s, (nf_node_desc){.model = s.cube,
                                 .position = {0, 0, 6},
                                 .look = {.tint = {0, 1, 0, 0.5f}, .shading = NF_SHADING_UNLIT}});
    nf_image image = stage_draw(&s, (nf_scene_view){0});
    assert_pixel("blend", &image, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, (nf_rgba){128, 64, 0, 255}, 2);
    nf_image_free(&image);
    stage_close(&s);
}

TEST(the_back_ends_agree_within_32_db) {
    static const struct {
        const char *name;
        look_builder *build;
    } looks[] = {{"pixel_lighting", pixel_lighting},
                 {"sun_shadow", sun_shadow},
                 {"spot_shadow", spot_shadow},
                 {"blob_shadow", blob_shadow},
                 {"smoothing", smoothing},
                 {"particles", particles},
                 {"decal", decal},
                 {"sky", sky}};
    for (size_t i = 0; i < NF_COUNT(looks); i++) {
        nf_image opengl = draw_look(looks[i].build, true, NF_BACKEND_OPENGL);
        nf_image software = draw_look(looks[i].build, true, NF_BACKEND_SOFTWARE);
        assert_pictures_alike(looks[i].name, &opengl, &software, 32);
        nf_image_free(&opengl);
        nf_image_free(&software);
    }
}

TEST(a_pass_on_a_texture_does_not_shape_the_next_picture) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    add_floor(&s, NF_SHADING_VERTEX);
    nf_image plain = stage_draw(&s, (nf_scene_view){.camera = ABOVE});
    nf_texture tall =
        nf_texture_create(s.device, &(nf_texture_desc){.size = {4, 16}, .kind = NF_TEXTURE_TARGET}, NULL);
    nf_device_begin_pass(s.device, &(nf_pass_desc){.target = tall});
    nf_image after = stage_draw(&s, (nf_scene_view){.camera = ABOVE});
    assert_memory_equal(after.pixels, plain.pixels, sizeof(nf_rgba) * STAGE_WIDTH * STAGE_HEIGHT);
    nf_image_free(&plain);
    nf_image_free(&after);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixel_lighting_shows_a_pool_of_light_between_vertices),
        cmocka_unit_test(a_shadow_falls_behind_its_caster_and_nowhere_else),
        cmocka_unit_test(a_blob_lies_straight_under_what_moves),
        cmocka_unit_test(a_shadow_map_holds_still_and_is_drawn_only_when_it_changes),
        cmocka_unit_test(smoothing_greys_only_the_edges),
        cmocka_unit_test(particles_fly_where_mechanics_says),
        cmocka_unit_test(an_emitter_is_the_same_at_any_frame_rate),
        cmocka_unit_test(a_decal_stops_at_the_edge_of_its_surface),
        cmocka_unit_test(the_sky_fills_only_what_is_empty),
        cmocka_unit_test(transparent_things_blend_from_far_to_near),
        cmocka_unit_test(a_pass_on_a_texture_does_not_shape_the_next_picture),
        cmocka_unit_test(the_back_ends_agree_within_32_db),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
