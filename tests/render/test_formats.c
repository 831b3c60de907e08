// Formats, cubes, kept depth and several targets, as fixed-function draws and sprites meet them.
#include "read_back.h"

#include <stdlib.h>

static nf_backend backend;

// More than one tile each way, and no whole number of vectors.
static const nf_size SIZE = {75, 70};
static const nf_rgba WHITE = {255, 255, 255, 255};

static nf_texture flat_texture(nf_device *device, nf_color color) {
    const float floats[] = {color.r, color.g, color.b, color.a};
    return make_texture(device,
                        (nf_texture_desc){.size = {1, 1}, .format = NF_FORMAT_RGBA16F, .floats = floats});
}

static void fill_with_sprite(nf_device *device, nf_texture texture, nf_rgba color, nf_blend blend) {
    nf_size size = nf_device_size(device);
    nf_sprite_quad quad = {
        .width = (float)size.width, .height = (float)size.height, .u1 = 1, .v1 = 1, .color = color};
    nf_device_draw_sprites(
        device, &(nf_sprite_batch){.quads = &quad, .count = 1, .texture = texture, .blend = blend});
}

static void fill_with_triangles(nf_device *device, nf_texture texture, nf_rgba color, nf_blend blend) {
    nf_size size = nf_device_size(device);
    draw_rectangle(device, make_rectangle(0, 0, (float)size.width, (float)size.height, 0.5f, color),
                   &(nf_material){.vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                                  .stages = {{.texture = texture}},
                                  .blend = blend});
}

static void (*const FILLS[])(nf_device *, nf_texture, nf_rgba, nf_blend) = {fill_with_sprite,
                                                                            fill_with_triangles};

TEST(each_format_keeps_what_it_can_hold) {
    nf_device *device = open_with_formats(backend, SIZE);
    // Three by two, so that no row of one channel is a whole word.
    const float floats[24] = {0.2f, 1000.3f, -2, 1e9f, NAN, 1.0f / 3};
    static const float as_bytes[6] = {0.2f, 1, 0, 1, 0, 1.0f / 3};
    static const float as_halves[6] = {0x1.998p-3f, 1000.5f, -2, 65504, 0, 0x1.554p-2f};
    const uint8_t bytes[24] = {0, 51, 102, 153, 204, 255};
    for (size_t i = 0; i < NF_COUNT(FORMATS); i++) {
        nf_texture_desc desc = {.size = {3, 2}, .format = FORMATS[i], .floats = floats};
        float *got = read_texels(device, make_texture(device, desc));
        for (size_t k = 0; k < 6; k++)
            assert_near(got[k], FORMATS[i] >= NF_FORMAT_RGBA16F ? as_halves[k] : as_bytes[k], 1e-7);
        free(got);
        got = read_texels(
            device,
            make_texture(device, (nf_texture_desc){.size = {3, 2}, .format = FORMATS[i], .bytes = bytes}));
        for (size_t k = 0; k < 6; k++) assert_near(got[k], (double)k / 5, 0x1p-12);
        free(got);
    }
    nf_device_close(device);
}

TEST(patches_come_from_floats_bytes_and_images) {
    nf_device *device = open_with_formats(backend, SIZE);
    for (size_t i = 0; i < NF_COUNT(FORMATS); i++) {
        nf_texture cube =
            make_texture(device, (nf_texture_desc){.size = {3, 3}, .format = FORMATS[i], .cube = true});
        const nf_texture_patch patches[] = {
            {.x = 1, .y = 2, .size = {1, 1}, .floats = (const float[]){0.2f, 0.4f, 0.6f, 0.8f}},
            {.x = 2,
             .size = {1, 1},
             .face = NF_FACE_POSITIVE_Y,
             .bytes = (const uint8_t[]){51, 102, 153, 204}},
            {.y = 1, .face = NF_FACE_NEGATIVE_Z, .image = &(nf_image){1, 1, &(nf_rgba){51, 102, 153, 204}}}};
        for (size_t k = 0; k < NF_COUNT(patches); k++) {
            nf_error err;
            assert_ok(nf_texture_write(device, cube, &patches[k], &err), &err);
            assert_texel("a patch", device, cube, patches[k].x, 3 * patches[k].face + patches[k].y,
                         (nf_color){0.2f, 0.4f, 0.6f, 0.8f}, 0.001);
        }
        assert_texel("beside them", device, cube, 1, 1, (nf_color){0}, 0);
    }
    nf_device_close(device);
}

// One pixel covers the whole texture, so it reads the last level.
static void assert_mean(nf_device *device, nf_texture texture, nf_color want, double tolerance) {
    nf_texture pixel = make_target(device, (nf_size){1, 1}, NF_FORMAT_RGBA16F);
    nf_device_begin_pass(device, &(nf_pass_desc){.target = pixel});
    fill_with_triangles(device, texture, WHITE, NF_BLEND_NONE);
    assert_texel("the last mipmap", device, pixel, 0, 0, want, tolerance);
}

TEST(mipmaps_follow_floats_patches_and_passes) {
    nf_device *device = open_with_formats(backend, SIZE);
    const float floats[15] = {30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 15};
    nf_texture odd =
        make_texture(device, (nf_texture_desc){.size = {5, 3}, .format = NF_FORMAT_R16F, .floats = floats});
    assert_mean(device, odd, (nf_color){3, 0, 0, 1}, 0.01);
    assert_true(nf_texture_write(device, odd,
                                 &(nf_texture_patch){.x = 2, .size = {1, 1}, .floats = (float[]){60}}, NULL));
    assert_mean(device, odd, (nf_color){7, 0, 0, 1}, 0.01);

    for (size_t i = 0; i < NF_COUNT(FORMATS); i++) {
        nf_texture target = make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_TARGET,
                                                                   .size = {8, 8},
                                                                   .format = FORMATS[i],
                                                                   .target_mipmaps = true});
        assert_int_equal(nf_texture_get_info(device, target).mipmap_count, 3);
        for (int rows = 2; rows <= 6; rows += 4) {
            nf_device_begin_pass(device, &(nf_pass_desc){.target = target, .clear_color = {0, 0, 0, 1}});
            draw_rectangle(device, make_rectangle(0, 0, 8, (float)rows, 0, (nf_rgba){255, 0, 0, 255}), NULL);
            assert_mean(device, target, (nf_color){(float)rows / 8, 0, 0, 1}, 0.005);
        }
    }
    nf_device_close(device);
}

TEST(half_floats_pass_white_in_every_blend) {
    static const struct {
        const char *name;
        nf_blend blend;
        nf_color want;
    } rows[] = {
        {"none", NF_BLEND_NONE, {8, 0.5f, 2, 0.25f}},
        {"alpha", NF_BLEND_ALPHA, {5, 1.625f, -0.25f, 0.625f}},
        {"premultiplied", NF_BLEND_PREMULTIPLIED, {11, 2, 1.25f, 0.625f}},
        {"add", NF_BLEND_ADD, {6, 2.125f, -0.5f, 0.5f}},
        {"multiply", NF_BLEND_MULTIPLY, {32, 1, -2, 0.5f}},
    };
    nf_device *device = open_with_formats(backend, SIZE);
    nf_texture bright = flat_texture(device, (nf_color){8, 0.5f, 2, 0.25f});
    for (nf_texture_format format = NF_FORMAT_RGBA16F; format <= NF_FORMAT_R16F; format++) {
        nf_texture target = make_target(device, SIZE, format);
        for (size_t i = 0; i < NF_COUNT(rows); i++)
            for (size_t k = 0; k < NF_COUNT(FILLS); k++) {
                nf_device_begin_pass(device,
                                     &(nf_pass_desc){.target = target, .clear_color = {4, 2, -1, 0.5f}});
                nf_device_begin_pass(device, &(nf_pass_desc){.target = target, .keep_color = true});
                FILLS[k](device, bright, WHITE, rows[i].blend);
                assert_texel(rows[i].name, device, target, 3, 5, rows[i].want, 0.02);
                assert_texel(rows[i].name, device, target, 74, 69, rows[i].want, 0.02);
            }
    }
    nf_device_close(device);
}

TEST(plain_colours_add_up_and_a_tint_brings_them_back) {
    nf_device *device = open_with_formats(backend, SIZE);
    nf_texture scene = make_target(device, SIZE, NF_FORMAT_RGBA16F);
    for (size_t k = 0; k < NF_COUNT(FILLS); k++) {
        nf_device_begin_pass(device, &(nf_pass_desc){.target = scene, .clear_color = {0, 0, 0, 1}});
        for (int i = 0; i < 4; i++)
            FILLS[k](device, (nf_texture){0}, (nf_rgba){255, 51, 0, 255}, NF_BLEND_ADD);
        assert_texel("four lights", device, scene, 70, 1, (nf_color){4, 0.8f, 0, 1}, 0.002);
        nf_image clamped = nf_device_read(device, scene, NULL);
        assert_pixel("as an image", &clamped, 70, 1, (nf_rgba){255, 204, 0, 255}, 1);
        nf_image_free(&clamped);

        FILLS[k](device, scene, (nf_rgba){50, 50, 50, 255}, NF_BLEND_NONE);
        nf_image picture = finish_frame(device);
        assert_pixel("dimmed", &picture, 70, 69, (nf_rgba){200, 40, 0, 255}, 1);
        nf_image_free(&picture);
    }
    nf_device_close(device);
}

TEST(stages_combine_beyond_white_before_fog_and_the_cutoff) {
    static const struct {
        nf_combine how;
        float red, alpha;
    } rows[] = {{NF_COMBINE_MODULATE, 1.6f, 0.2f},
                {NF_COMBINE_MODULATE_2X, 3.2f, 0.2f},
                {NF_COMBINE_MODULATE_4X, 6.4f, 0.2f},
                {NF_COMBINE_ADD, 4.4f, 0.8f},
                {NF_COMBINE_ADD_SIGNED, 3.9f, 0.8f},
                {NF_COMBINE_REPLACE, 4, 0.25f},
                {NF_COMBINE_BLEND_TEXTURE_ALPHA, 1.3f, 0.8f},
                {NF_COMBINE_BLEND_DIFFUSE_ALPHA, 3.28f, 0.8f}};
    nf_device *device = open_with_formats(backend, SIZE);
    nf_texture target = make_target(device, SIZE, NF_FORMAT_RGBA16F),
               bright = flat_texture(device, (nf_color){4, 4, 4, 0.25f});
    rectangle whole = make_rectangle(0, 0, 75, 70, 0.5f, WHITE);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
        draw_rectangle(device, whole,
                       &(nf_material){.diffuse = {0.4f, 0.4f, 0.4f, 0.8f},
                                      .stages = {{.texture = bright, .combine = rows[i].how}},
                                      .alpha_cutoff = 0.1f});
        draw_rectangle(device, whole, &(nf_material){.stages = {{.texture = bright}}, .alpha_cutoff = 0.5f});
        assert_texel("a stage", device, target, 9, 9,
                     (nf_color){rows[i].red, rows[i].red, rows[i].red, rows[i].alpha}, 0.01);
    }

    const nf_vertex wall[] = {{.position = {-9, -9, 5}}, {.position = {0, 9, 5}}, {.position = {9, -9, 5}}};
    nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
    nf_device_set_camera(device, (nf_camera){0});
    nf_device_set_fog(device, &(nf_fog){.kind = NF_FOG_LINEAR, .color = {1, 0, 0, 1}, .end = 10});
    nf_device_draw(device, &(nf_draw_desc){.vertices = wall,
                                           .count = 3,
                                           .material = &(nf_material){.shading = NF_SHADING_UNLIT,
                                                                      .stages = {{.texture = bright}}}});
    assert_texel("half in fog", device, target, 37, 35, (nf_color){2.5f, 2, 2, 0.25f}, 0.01);
    nf_device_close(device);
}

TEST(one_channel_is_read_as_red) {
    nf_device *device = open_with_formats(backend, SIZE);
    for (size_t i = 0; i < 2 * NF_COUNT(FILLS); i++) {
        nf_texture mask = make_target(device, SIZE, i / NF_COUNT(FILLS) ? NF_FORMAT_R16F : NF_FORMAT_R8);
        nf_device_begin_pass(device, &(nf_pass_desc){.target = mask});
        FILLS[i % NF_COUNT(FILLS)](device, (nf_texture){0}, (nf_rgba){200, 90, 90, 102}, NF_BLEND_ALPHA);
        nf_device_begin_pass(device, &(nf_pass_desc){.clear_color = {1, 1, 1, 1}});
        FILLS[i % NF_COUNT(FILLS)](device, mask, WHITE, NF_BLEND_ALPHA);
        nf_image picture = finish_frame(device);
        assert_pixel("a mask", &picture, 74, 3, (nf_rgba){80, 0, 0, 255}, 1);
        nf_image_free(&picture);
    }
    nf_device_close(device);
}

TEST(a_pass_keeps_its_depth_through_smoothing_and_updates) {
    nf_device *device = open_with_formats(backend, SIZE);
    nf_texture depth = make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_DEPTH, .size = SIZE});
    nf_texture image = flat_texture(device, (nf_color){1, 1, 1, 1});
    const nf_texture targets[] = {{0}, make_target(device, SIZE, NF_FORMAT_RGBA16F)};
    for (size_t i = 0; i < NF_COUNT(targets); i++) {
        nf_device_begin_pass(device, &(nf_pass_desc){.target = targets[i], .depth = depth});
        draw_rectangle(device, make_rectangle(0, 0, 70, 10, 0.25f, WHITE),
                       &(nf_material){.stages = {{.texture = image}}});
        assert_true(
            nf_texture_write(device, image, &(nf_texture_patch){.floats = (float[]){1, 0, 0, 1}}, NULL));
        draw_rectangle(device, make_rectangle(0, 0, 75, 20, 0.75f, WHITE), NULL);
        nf_device_smooth_edges(device);
        fill_with_sprite(device, (nf_texture){0}, WHITE, NF_BLEND_NONE);
        assert_texel("near", device, depth, 69, 9, (nf_color){0.25f}, 1e-6);
        assert_texel("far", device, depth, 74, 19, (nf_color){0.75f}, 1e-6);
        assert_texel("nothing", device, depth, 0, 69, (nf_color){1}, 0);
    }
    nf_device_close(device);
}

TEST(fixed_function_draws_to_the_first_target_alone) {
    nf_device *device = open_with_formats(backend, SIZE);
    nf_pass_desc pass = {.target = make_target(device, SIZE, NF_FORMAT_RGBA8),
                         .clear_color = {2, 0.2f, 0, 1}};
    for (size_t i = 0; i < 3; i++) pass.more_targets[i] = make_target(device, SIZE, FORMATS[i + 1]);
    for (size_t k = 0; k < NF_COUNT(FILLS); k++) {
        nf_device_begin_pass(device, &pass);
        FILLS[k](device, (nf_texture){0}, (nf_rgba){0, 0, 255, 255}, NF_BLEND_NONE);
        assert_texel("first", device, pass.target, 66, 66, (nf_color){0, 0, 1, 1}, 0);
        assert_texel("R8", device, pass.more_targets[0], 66, 66, (nf_color){1}, 0);
        assert_texel("RGBA16F", device, pass.more_targets[1], 66, 66, pass.clear_color, 0.001);
        assert_texel("R16F", device, pass.more_targets[2], 66, 66, pass.clear_color, 0);
    }
    nf_device_close(device);
}

TEST(wrong_textures_are_refused) {
    nf_device *device = open_with_formats(backend, SIZE);
    nf_rgba pixels[4] = {0};
    nf_image faces[NF_CUBE_FACES] = {{2, 2, pixels}, {2, 2, pixels}, {2, 2, pixels},
                                     {2, 2, pixels}, {1, 1, pixels}, {2, 2, pixels}};
    float floats[16] = {0};
    const struct {
        nf_texture_desc desc;
        const char *words;
    } rows[] = {
        {{.size = {1, 1}, .format = 4}, "no known format"},
        {{.size = {2, 1}, .cube = true}, "square"},
        {{.size = {4097, 4097}, .cube = true}, "limit of 4096"},
        {{.faces = faces}, "face 4"},
        {{.image = faces, .cube = true}, "six"},
        {{.image = faces, .floats = floats}, "only one"},
        {{.size = {2, 2}, .floats = floats, .mipmap_count = 2}, "has 1 mipmaps"},
        {{.size = {1, 1}, .kind = NF_TEXTURE_TARGET, .floats = floats}, "takes a size"},
        {{.size = {1, 1}, .kind = NF_TEXTURE_DEPTH, .format = NF_FORMAT_R16F}, "depth alone"},
    };
    nf_error err;
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        assert_false(NF_HANDLE_SET(nf_texture_create(device, &rows[i].desc, &err)));
        assert_contains(err.cause, rows[i].words);
    }
    nf_texture plain = make_texture(device, (nf_texture_desc){.image = faces});
    assert_false(nf_texture_write(device, plain, &(nf_texture_patch){.floats = floats, .face = 1}, &err));
    assert_contains(err.cause, "face 1");
    assert_false(nf_texture_write(device, plain, &(nf_texture_patch){.floats = floats, .x = 1}, &err));
    assert_contains(err.cause, "runs past");
    assert_false(nf_texture_read(device, plain, floats, 15, &err));
    assert_contains(err.cause, "has 16 floats");
    nf_device_close(device);
}

TEST(wrong_passes_are_refused) {
    nf_device *device = open_with_formats(backend, SIZE);
    nf_texture color = make_target(device, SIZE, NF_FORMAT_RGBA8),
               small = make_target(device, (nf_size){8, 8}, NF_FORMAT_R8);
    nf_texture depth = make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_DEPTH, .size = SIZE});
    nf_texture cube =
        make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_TARGET, .size = {8, 8}, .cube = true});
    const struct {
        nf_pass_desc pass;
        const char *words;
    } rows[] = {
        {{.more_targets = {small}}, "of 8 by 8"},
        {{.more_targets = {{0}, color}}, "gap"},
        {{.target = color, .more_targets = {color}}, "twice"},
        {{.more_targets = {depth}}, "NF_TEXTURE_TARGET"},
        {{.depth = color}, "NF_TEXTURE_DEPTH"},
        {{.target = depth, .more_targets = {color}}, "no other"},
        {{.target = color, .face = 1}, "face 1"},
        {{.target = cube, .face = 6}, "face 6"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_device_begin_pass(device, &rows[i].pass);
        fill_with_sprite(device, (nf_texture){0}, WHITE, NF_BLEND_NONE);
        assert_frame_fails(device, NF_ERR_ARGUMENT, rows[i].words);
    }
    fill_with_sprite(device, cube, WHITE, NF_BLEND_NONE);
    assert_frame_fails(device, NF_ERR_ARGUMENT, "samplerCube");
    nf_device_begin_pass(device, &(nf_pass_desc){.more_targets = {color}});
    fill_with_triangles(device, color, WHITE, NF_BLEND_NONE);
    assert_frame_fails(device, NF_ERR_ARGUMENT, "its own pass");
    nf_device_begin_pass(device, &(nf_pass_desc){.depth = depth});
    nf_device_set_lighting(device, &(nf_lighting){.light_count = 1, .shadow = {.map = depth}});
    fill_with_triangles(device, (nf_texture){0}, WHITE, NF_BLEND_NONE);
    assert_frame_fails(device, NF_ERR_ARGUMENT, "its own pass");

    // The rest of a pass that loses any of its textures is left out.
    nf_device_begin_pass(device, &(nf_pass_desc){.target = color, .depth = depth});
    nf_texture_destroy(device, depth);
    fill_with_triangles(device, (nf_texture){0}, WHITE, NF_BLEND_NONE);
    assert_texel("left out", device, color, 1, 1, (nf_color){0}, 0);
    nf_device_close(device);
}

TEST(a_back_end_refuses_just_what_its_caps_lack) {
    nf_device *device = open_device(backend, SIZE);
    nf_device_caps caps = nf_device_get_caps(device);
    const struct {
        nf_texture_desc desc;
        bool has;
    } rows[] = {{{.size = {2, 2}, .format = NF_FORMAT_R8}, caps.texture_formats},
                {{.size = {2, 2}, .cube = true}, caps.cube_maps},
                {{.size = {2, 2}, .kind = NF_TEXTURE_TARGET, .target_mipmaps = true}, caps.target_mipmaps}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        assert_int_equal(NF_HANDLE_SET(nf_texture_create(device, &rows[i].desc, &err)), rows[i].has);
        if (!rows[i].has) assert_int_equal(err.code, NF_ERR_UNSUPPORTED);
    }
    nf_device_begin_pass(device,
                         &(nf_pass_desc){.more_targets = {make_target(device, SIZE, NF_FORMAT_RGBA8)}});
    assert_int_equal(nf_device_present(device, NULL), caps.max_targets > 1);
    nf_device_begin_pass(
        device, &(nf_pass_desc){.depth = make_texture(
                                    device, (nf_texture_desc){.kind = NF_TEXTURE_DEPTH, .size = SIZE})});
    assert_int_equal(nf_device_present(device, NULL), caps.shadow_maps);
    nf_device_close(device);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_keeps_what_it_can_hold),
        cmocka_unit_test(patches_come_from_floats_bytes_and_images),
        cmocka_unit_test(mipmaps_follow_floats_patches_and_passes),
        cmocka_unit_test(half_floats_pass_white_in_every_blend),
        cmocka_unit_test(plain_colours_add_up_and_a_tint_brings_them_back),
        cmocka_unit_test(stages_combine_beyond_white_before_fog_and_the_cutoff),
        cmocka_unit_test(one_channel_is_read_as_red),
        cmocka_unit_test(a_pass_keeps_its_depth_through_smoothing_and_updates),
        cmocka_unit_test(fixed_function_draws_to_the_first_target_alone),
        cmocka_unit_test(wrong_textures_are_refused),
        cmocka_unit_test(wrong_passes_are_refused),
        cmocka_unit_test(a_back_end_refuses_just_what_its_caps_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
