// The features' own scenes. What they leave on the device goes when it closes.
#include "features.h"

static const nf_rgba OPAQUE_RED = {RED, 255}, OPAQUE_GREEN = {GREEN, 255}, OPAQUE_BLUE = {BLUE, 255},
                     OPAQUE_WHITE = {WHITE, 255};

static rectangle whole_square(float depth, nf_rgba color) {
    return make_rectangle(0, 0, SIDE, SIDE, depth, color);
}

void scene_panel(nf_device *device, const feature *shown) {
    draw_panel(device, &shown->material, nf_mat4_identity());
}

void scene_small_panel(nf_device *device, const feature *shown) {
    nf_device_set_viewport(device, &(nf_viewport){0, 0, SIDE / 4, SIDE / 4});
    scene_panel(device, shown);
}

void scene_scaled_panel(nf_device *device, const feature *shown) {
    draw_panel(device, &shown->material, nf_mat4_scaling((nf_vec3){1, 1, 2}));
}

void scene_mirrored_panel(nf_device *device, const feature *shown) {
    draw_panel(device, &shown->material, nf_mat4_scaling((nf_vec3){-1, 1, 1}));
}

void scene_point_in_space(nf_device *device, const feature *shown) {
    const float half_pixel = 1.0f / SIDE;
    nf_device_set_transforms(
        device, nf_mat4_identity(),
        nf_mat4_multiply(nf_mat4_translation((nf_vec3){half_pixel - 3, -half_pixel, 0}), flat_projection()));
    nf_vertex point = {.position = {3, 0, 4}, .normal = {0, 0, -1}};
    nf_device_draw(device,
                   &(nf_draw_desc){
                       .vertices = &point, .count = 1, .primitive = NF_POINTS, .material = &shown->material});
}

void scene_depths(nf_device *device, const feature *shown) {
    draw_rectangle(device, whole_square(0.5f, OPAQUE_WHITE), NULL);
    for (uint32_t i = 0; i < 3; i++)
        draw_rectangle(device, make_rectangle((float)i * 50, 0, 50, SIDE, 0.25f * (float)(i + 1), OPAQUE_RED),
                       &shown->material);
}

void scene_near_then_far(nf_device *device, const feature *shown) {
    draw_rectangle(device, whole_square(0.25f, OPAQUE_RED), &shown->material);
    draw_rectangle(device, whole_square(0.5f, OPAQUE_GREEN), NULL);
}

void scene_slopes(nf_device *device, const feature *shown) {
    rectangle sloping = make_rectangle(0, 0, 80, SIDE, 0.25f, OPAQUE_WHITE),
              flat = make_rectangle(80, 0, 80, SIDE, 0.5f, OPAQUE_WHITE);
    for (size_t i = 0; i < NF_COUNT(sloping.corners); i++)
        sloping.corners[i].position.z += sloping.corners[i].uv.y / 2;
    draw_rectangle(device, sloping, NULL);
    draw_rectangle(device, flat, NULL);
    draw_rectangle(device, sloping, &shown->material);
    draw_rectangle(device, flat, &shown->material);
}

void scene_clear_depth(nf_device *device, const feature *shown) {
    draw_rectangle(device, whole_square(0.25f, OPAQUE_GREEN), NULL);
    nf_device_set_scissor(device, &(nf_region){0, 0, 10, 10});
    draw_rectangle(device, whole_square(0.25f, OPAQUE_BLUE), &(nf_material){.no_depth_write = true});
    nf_device_clear_depth(device);
    nf_device_set_scissor(device, NULL);
    draw_rectangle(device, make_rectangle(80, 0, 80, SIDE, 0.75f, OPAQUE_RED), &shown->material);
}

void scene_viewport(nf_device *device, const feature *shown) {
    nf_device_set_viewport(device, &(nf_viewport){-40, -40, 80, 80});
    scene_panel(device, shown);
    nf_device_set_viewport(device, &(nf_viewport){100, 90, 30, 20});
    draw_rectangle(device, make_rectangle(10, -50, 500, 500, 0, OPAQUE_GREEN), NULL);
}

// Depth 0.25 in a range from 0.5 to 1 is 0.625.
void scene_viewport_depths(nf_device *device, const feature *shown) {
    nf_device_set_viewport(device, &(nf_viewport){0, 0, SIDE, SIDE, 0.5f, 1});
    scene_panel(device, shown);
    nf_device_set_viewport(device, NULL);
    draw_rectangle(device, make_rectangle(0, 0, 80, SIDE, 0.62f, OPAQUE_GREEN), NULL);
    draw_rectangle(device, make_rectangle(80, 0, 80, SIDE, 0.63f, OPAQUE_GREEN), NULL);
}

void scene_scissor(nf_device *device, const feature *shown) {
    nf_device_set_scissor(device, &(nf_region){30, 50, 71, 41});
    scene_panel(device, shown);
}

void scene_outline(nf_device *device, const feature *shown) {
    draw_rectangle(device, make_rectangle(20.5f, 20.5f, 100, 100, 0.5f, OPAQUE_RED), &shown->material);
}

static void draw_marks(nf_device *device, const feature *shown, nf_primitive primitive) {
    const nf_vertex marks[] = {{{10.5f, 30.5f, 0}, .color = OPAQUE_RED},
                               {{110.5f, 30.5f, 0}, .color = OPAQUE_BLUE},
                               {{140.5f, 10.5f, 0}, .color = OPAQUE_GREEN},
                               {{140.5f, 150.5f, 0}, .color = OPAQUE_GREEN}};
    nf_device_draw(device, &(nf_draw_desc){.vertices = marks,
                                           .count = NF_COUNT(marks),
                                           .primitive = primitive,
                                           .material = &shown->material,
                                           .screen_space = true});
}

void scene_lines(nf_device *device, const feature *shown) { draw_marks(device, shown, NF_LINES); }

void scene_points(nf_device *device, const feature *shown) { draw_marks(device, shown, NF_POINTS); }

// The right side is three times as far off as the left, so u is a half at three quarters of the way.
// With a round third, the texels' edges would run through pixels' centres.
void scene_screen_perspective(nf_device *device, const feature *shown) {
    rectangle shape = whole_square(0.5f, OPAQUE_WHITE);
    for (size_t i = 0; i < NF_COUNT(shape.corners); i++)
        shape.corners[i].rhw = shape.corners[i].uv.x > 0 ? 0.33f : 1;
    draw_rectangle(device, shape, &shown->material);
}

// The last rectangle's vertices lie beyond the reach of 16 bits.
void scene_index_ranges(nf_device *device, const feature *shown) {
    enum { FAR_OFF = 70000 };
    const rectangle near[] = {make_rectangle(0, 0, 40, SIDE, 0, OPAQUE_RED),
                              make_rectangle(40, 0, 40, SIDE, 0, OPAQUE_GREEN),
                              make_rectangle(80, 0, 40, SIDE, 0, OPAQUE_BLUE)};
    rectangle far = make_rectangle(120, 0, 40, SIDE, 0, OPAQUE_WHITE);
    nf_draw_desc draw = {.vertex_buffer =
                             make_vertices(device, (nf_vertex_buffer_desc){.count = FAR_OFF + 6}),
                         .material = &shown->material,
                         .screen_space = true};
    for (uint32_t i = 0; i < NF_COUNT(near); i++)
        assert_true(nf_vertex_buffer_update(device, draw.vertex_buffer, 6 * i, near[i].corners, 6, NULL));
    assert_true(nf_vertex_buffer_update(device, draw.vertex_buffer, FAR_OFF, far.corners, 6, NULL));

    draw.first = 12;
    draw.count = 6;
    nf_device_draw(device, &draw);
    const uint16_t narrow[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 6, 8, 11};
    draw.index_buffer =
        make_indices(device, (nf_index_buffer_desc){.indices16 = narrow, .count = NF_COUNT(narrow)});
    draw.first = 6;
    draw.count = 0;
    nf_device_draw(device, &draw);
    const uint32_t wide[] = {FAR_OFF, FAR_OFF + 1, FAR_OFF + 2, FAR_OFF, FAR_OFF + 2, FAR_OFF + 5};
    draw.index_buffer =
        make_indices(device, (nf_index_buffer_desc){.indices = wide, .count = NF_COUNT(wide)});
    draw.first = 0;
    nf_device_draw(device, &draw);
    nf_vertex_buffer_destroy(device, draw.vertex_buffer);
}

void scene_dynamic_buffers(nf_device *device, const feature *shown) {
    const rectangle shapes[] = {make_rectangle(0, 0, 50, SIDE, 0, OPAQUE_RED),
                                make_rectangle(50, 0, 50, SIDE, 0, OPAQUE_GREEN),
                                make_rectangle(100, 0, 50, SIDE, 0, OPAQUE_BLUE)};
    const uint16_t indices[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    nf_draw_desc draw = {
        .vertex_buffer = make_vertices(device, (nf_vertex_buffer_desc){.count = 12, .dynamic = true}),
        .index_buffer = make_indices(device, (nf_index_buffer_desc){.count = 6, .dynamic = true}),
        .material = &shown->material,
        .screen_space = true};
    for (uint32_t i = 0; i < NF_COUNT(shapes); i++) {
        uint32_t first = i == 2 ? 6 : 0;
        assert_true(nf_vertex_buffer_update(device, draw.vertex_buffer, first, shapes[i].corners, 6, NULL));
        if (i != 1)
            assert_true(nf_index_buffer_update(device, draw.index_buffer, 0,
                                               &(nf_index_buffer_desc){.indices16 = indices + first, 6},
                                               NULL));
        nf_device_draw(device, &draw);
    }
    nf_vertex_buffer_destroy(device, draw.vertex_buffer);
    nf_index_buffer_destroy(device, draw.index_buffer);
}

// The checkers, small and so grey: before an update of their bottom right to red, and after it.
void scene_texture_update(nf_device *device, const feature *shown) {
    nf_rgba red[32 * 32];
    for (size_t i = 0; i < NF_COUNT(red); i++) red[i] = OPAQUE_RED;
    nf_material material = {.stages = {{.texture = make_test_texture(device, shown->textures[0])}}};
    draw_rectangle(device, make_rectangle(0, 0, 16, 16, 0, OPAQUE_WHITE), &material);
    assert_true(
        nf_texture_update(device, material.stages[0].texture, 32, 32, &(nf_image){32, 32, red}, NULL));
    draw_rectangle(device, make_rectangle(16, 0, 16, 16, 0, OPAQUE_WHITE), &material);
    draw_rectangle(device, make_rectangle(0, 64, 64, 64, 0, OPAQUE_WHITE), &material);
    nf_texture_destroy(device, material.stages[0].texture);
}

// A target of half-clear blue gets red at its top left, and in a second pass green at its top right.
void scene_target(nf_device *device, const feature *shown) {
    nf_texture target = make_texture(device, (nf_texture_desc){.size = {50, 30}, .kind = NF_TEXTURE_TARGET});
    nf_device_begin_pass(device, &(nf_pass_desc){.target = target, .clear_color = {0, 0, 1, 0.5f}});
    draw_rectangle(device, make_rectangle(0, 0, 25, 15, 0, OPAQUE_RED), NULL);
    nf_device_begin_pass(device, &(nf_pass_desc){.target = target, .keep_color = true});
    draw_rectangle(device, make_rectangle(20, 0, 30, 15, 0.5f, OPAQUE_GREEN), NULL);
    begin_square(device, shown);
    nf_material material = shown->material;
    material.stages[0].texture = target;
    draw_panel(device, &material, nf_mat4_identity());
}

// A projection times any positive number is the same projection.
void scene_scaled_projection(nf_device *device, const feature *shown) {
    nf_mat4 projection = nf_mat4_ortho(4, 4, 0, 20);
    for (uint32_t i = 0; i < 16; i++) projection.m[i / 4][i % 4] *= 3;
    nf_device_set_transforms(device, nf_mat4_identity(), projection);
    scene_panel(device, shown);
}

// A w of 2 halves the panel, and brings it to z = 2.5.
void scene_projective_world(nf_device *device, const feature *shown) {
    nf_mat4 world = nf_mat4_identity();
    world.m[3][3] = 2;
    draw_panel(device, &shown->material, world);
}

// From 1 above the floor, with 90 degrees of view, the floor at depth z is at y = 80 + 80 / z. It runs
// from behind the eye to z = 6, and the near plane cuts it at z = 2.5.
void scene_near_plane(nf_device *device, const feature *shown) {
    nf_device_set_camera(
        device, (nf_camera){.eye = {0, 1, 0}, .at = {0, 1, 1}, .fov_radians = NF_PIF / 2, .near_z = 2.5f});
    draw_floor(device, &shown->material);
}

void scene_sphere(nf_device *device, const feature *shown) {
    draw_ball(device, &shown->material, (nf_vec3){0, 0, 5});
}

// The top follows bone 299, and the bottom that and bone 0 equally. Bone 299 turns the panel by 60
// degrees about its own upright axis, which halves its width and its light.
void scene_skin(nf_device *device, const feature *shown) {
    enum { BONES = 300 };
    static nf_mat4 bones[BONES];
    bones[0] = nf_mat4_identity();
    bones[BONES - 1] = nf_mat4_multiply(
        nf_mat4_multiply(nf_mat4_translation((nf_vec3){0, 0, -5}), nf_mat4_rotation_y(NF_PIF / 3)),
        nf_mat4_translation((nf_vec3){0, 0, 5}));
    rectangle panel = make_panel();
    nf_vertex_skin skin[NF_COUNT(panel.corners)];
    for (size_t i = 0; i < NF_COUNT(skin); i++) {
        float still = panel.corners[i].uv.y / 2;
        skin[i] = (nf_vertex_skin){{UINT32_MAX, BONES - 1, 7, 0}, {0, 1 - still, 0, still}};
    }
    nf_mat4 world = nf_mat4_translation((nf_vec3){0.25f, 0, 0});
    nf_device_draw(device, &(nf_draw_desc){.vertex_buffer = make_vertices(
                                               device, (nf_vertex_buffer_desc){.vertices = panel.corners,
                                                                               .count = NF_COUNT(skin),
                                                                               .skin = skin}),
                                           .material = &shown->material,
                                           .world = &world,
                                           .bones = bones,
                                           .bone_count = BONES});
}

static void begin_shadow_map(nf_device *device, nf_shadow *shadow, uint32_t side, nf_mat4 view,
                             nf_mat4 projection) {
    shadow->map =
        make_texture(device, (nf_texture_desc){.size = {side, side}, .kind = NF_TEXTURE_SHADOW_MAP});
    shadow->view_projection = nf_mat4_multiply(view, projection);
    nf_device_begin_pass(device, &(nf_pass_desc){.target = shadow->map});
    nf_device_set_transforms(device, view, projection);
}

// The map, of 16 texels a side, covers the square's middle from 40 to 120. The caster fills it, but an
// alpha test cuts out its bottom right quarter.
void scene_flat_shadow(nf_device *device, const feature *shown) {
    nf_lighting lighting = feature_lighting(shown);
    nf_material caster = {
        .stages = {{.texture = make_test_texture(device, CORNERS), .filter = NF_FILTER_POINT}},
        .alpha_cutoff = 0.5f};
    begin_shadow_map(device, &lighting.shadow, 16, nf_mat4_identity(), nf_mat4_ortho(1, 1, 0, 20));
    draw_panel(device, &caster, nf_mat4_translation((nf_vec3){0, 0, -3}));
    begin_square(device, shown);
    nf_device_set_lighting(device, &lighting);
    scene_panel(device, shown);
}

// The second light shines down on a ball, and the square's middle sees the floor under it.
void scene_spot_shadow(nf_device *device, const feature *shown) {
    const nf_vec3 ball = {0, 2, 0};
    nf_lighting lighting = feature_lighting(shown);
    lighting.lights[1] = (nf_light){.kind = NF_LIGHT_SPOT,
                                    .position = {0, 8, 0},
                                    .direction = {0, -1, 0},
                                    .diffuse = {GREY(0.4f), 1},
                                    .theta = 0.8f,
                                    .phi = 1.2f};
    lighting.light_count = 2;
    lighting.shadow.light = 1;
    nf_camera lamp = {.eye = lighting.lights[1].position, .fov_radians = 1.2f, .near_z = 2, .far_z = 12};
    nf_material caster = {.depth_bias = 0.002f, .slope_bias = 2};
    begin_shadow_map(device, &lighting.shadow, 128, nf_camera_view(lamp), nf_camera_projection(lamp, 1));
    draw_floor(device, &caster);
    draw_ball(device, &caster, ball);
    begin_square(device, shown);
    nf_device_set_camera(device, (nf_camera){.eye = {0, 6, -6}, .near_z = 1, .far_z = 30});
    nf_device_set_lighting(device, &lighting);
    draw_floor(device, &shown->material);
    draw_ball(device, &shown->material, ball);
}

// Only what comes before the call is smoothed.
void scene_smoothing(nf_device *device, const feature *shown) {
    const nf_vertex triangle[] = {{{10, 13, 0.5f}}, {{150, 31, 0.5f}}, {{47, 150, 0.5f}}};
    draw_on_screen(device, triangle, NF_COUNT(triangle), &shown->material);
    nf_device_smooth_edges(device);
    draw_rectangle(device, make_rectangle(140, 140, 1, 1, 0.5f, OPAQUE_GREEN), NULL);
}

void scene_sprites(nf_device *device, const feature *shown) {
    draw_rectangle(device, make_rectangle(0, 0, 20, 20, 0, OPAQUE_WHITE), NULL);
    const nf_sprite_quad quads[] = {
        {-20, -20, 80, 80, 0, 0, 1, 1, OPAQUE_WHITE},
        {140, 20, -40, 40, 0, 0, 1, 1, OPAQUE_WHITE},
        {20, 100, 40, 40, 1, 1, 0, 0, {GREY(128), 255}},
        {NAN, 0, 40, 40, 0, 0, 1, 1, OPAQUE_WHITE},
        {100, 100, 40, 40, 0, 0, 0.5f, 0.5f, {WHITE, 128}},
        {70.3f, 61.7f, 23.4f, 17.9f, -0.2f, 0.1f, 1.3f, 0.8f, {255, 200, 100, 200}},
    };
    const nf_stage *stage = shown->material.stages;
    nf_device_draw_sprites(device, &(nf_sprite_batch){quads, NF_COUNT(quads), stage->texture,
                                                      shown->material.blend, stage->filter});
}
