// Which pixels a back end draws: the fill rule, shared edges, clipping, wild vertices and smoothing.
#include "backends.h"
#include "render/backend.h"

#include <ninefold/random.h>

#include <float.h>
#include <stdlib.h>

enum { WIDTH = 203, HEIGHT = 141, ONCE = 51 };

// A pixel's red tells how often it was drawn.
static const nf_material COUNTING = {.diffuse = {ONCE / 255.0f, 0, 0, 1},
                                     .shading = NF_SHADING_UNLIT,
                                     .blend = NF_BLEND_ADD,
                                     .cull = NF_CULL_NONE,
                                     .depth_test = NF_DEPTH_ALWAYS};

static nf_backend backend;
static nf_device *device;

static uint32_t count_drawn(void) {
    nf_image picture = finish_frame(device);
    uint32_t count = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) count += picture.pixels[i].r > 0;
    nf_image_free(&picture);
    return count;
}

static void assert_all_drawn_once(const char *name) {
    nf_image picture = finish_frame(device);
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++)
        assert_pixel(name, &picture, i % WIDTH, i / WIDTH, (nf_rgba){ONCE, 0, 0, 255}, 1);
    nf_image_free(&picture);
}

TEST(the_fill_rule_is_top_left) {
    const nf_vertex upper[] = {{{0.5f, 0.5f}}, {{5.5f, 0.5f}}, {{5.5f, 5.5f}}};
    const nf_vertex lower[] = {{{0.5f, 0.5f}}, {{5.5f, 5.5f}}, {{0.5f, 5.5f}}};
    draw_on_screen(device, upper, 3, &(nf_material){0});
    assert_int_equal(count_drawn(), 15);
    draw_on_screen(device, lower, 3, &(nf_material){0});
    assert_int_equal(count_drawn(), 10);
}

// Half of them lie on the grid of half pixels, where edges pass through centres.
static float near_to(nf_random *random, float center, float reach) {
    float value = center + nf_random_between(random, -reach, reach);
    return nf_random_below(random, 2) ? value : roundf(2 * value) / 2;
}

TEST(a_fan_covers_each_pixel_once) {
    enum { BLADES = 61 };
    nf_random random = nf_random_seeded(1);
    for (uint32_t round = 0; round < 20; round++) {
        float radius = round % 2 ? 400 : 3000;
        nf_vertex hub = {{near_to(&random, WIDTH / 2.0f, 90), near_to(&random, HEIGHT / 2.0f, 60)}},
                  rim[BLADES];
        for (uint32_t i = 0; i < BLADES; i++) {
            float angle = ((float)i + nf_random_between(&random, 0, 0.9f)) * 2 * NF_PIF / BLADES;
            rim[i] = (nf_vertex){{near_to(&random, hub.position.x + radius * nf_cosf(angle), 0),
                                  near_to(&random, hub.position.y + radius * nf_sinf(angle), 0)}};
        }
        for (uint32_t i = 0; i < BLADES; i++)
            draw_on_screen(device, (nf_vertex[]){hub, rim[i], rim[(i + 1) % BLADES]}, 3, &COUNTING);
        assert_all_drawn_once("fan");
    }
}

// A grid of `cells` a side and `pitch` apart, round the origin, with each vertex a little out of place.
static void draw_shaken_grid(nf_random *random, uint32_t cells, float pitch, nf_draw_desc draw) {
    uint32_t row = cells + 1, count = 0;
    const uint32_t corners[] = {0, 1, row + 1, 0, row + 1, row};
    nf_vertex *vertices = test_calloc((size_t)row * row, sizeof *vertices);
    uint32_t *indices = test_calloc((size_t)cells * cells, sizeof corners);
    for (uint32_t i = 0; i < row * row; i++) {
        uint32_t x = i % row, y = i / row;
        vertices[i].position.x = near_to(random, ((float)x - (float)cells / 2) * pitch, pitch / 10);
        vertices[i].position.y = near_to(random, ((float)y - (float)cells / 2) * pitch, pitch / 10);
        for (size_t k = 0; x < cells && y < cells && k < NF_COUNT(corners); k++)
            indices[count++] = i + corners[k];
    }
    draw.vertex_buffer =
        make_vertices(device, (nf_vertex_buffer_desc){.vertices = vertices, .count = row * row});
    draw.index_buffer = make_indices(device, (nf_index_buffer_desc){.indices = indices, .count = count});
    draw.material = &COUNTING;
    nf_device_draw(device, &draw);
    nf_vertex_buffer_destroy(device, draw.vertex_buffer);
    nf_index_buffer_destroy(device, draw.index_buffer);
    test_free(vertices);
    test_free(indices);
}

TEST(a_grid_covers_each_pixel_once) {
    static const float pitches[] = {2.5f, 4, 7.3f, 16, 45, 250};
    nf_random random = nf_random_seeded(2);
    for (size_t i = 0; i < NF_COUNT(pitches); i++) {
        draw_shaken_grid(&random, (uint32_t)(2 * WIDTH / pitches[i]) + 3, pitches[i],
                         (nf_draw_desc){.screen_space = true});
        assert_all_drawn_once("grid");
    }
}

// The ground runs from behind the eye to beyond the picture's top, so every plane but the far one cuts it.
TEST(clipped_ground_covers_each_pixel_once) {
    nf_random random = nf_random_seeded(3);
    for (uint32_t round = 0; round < 20; round++) {
        float turn = nf_random_between(&random, 0, 2 * NF_PIF);
        nf_device_set_camera(device, (nf_camera){.eye = {0, 0, -3},
                                                 .at = {3 * nf_cosf(turn), 3 * nf_sinf(turn), 0},
                                                 .up = {0, 0, -1}});
        draw_shaken_grid(&random, round % 2 ? 3 : 24, round % 2 ? 900 : 4, (nf_draw_desc){0});
        assert_all_drawn_once("ground");
    }
}

// Depth runs from -0.5 to 1.5 over 200 columns, so half of them are between the planes.
TEST(screen_space_is_clipped_to_depths_from_0_to_1) {
    rectangle shape = make_rectangle(0, 0, 200, 10, 0, (nf_rgba){0});
    for (size_t i = 0; i < NF_COUNT(shape.corners); i++)
        shape.corners[i].position.z = 2 * shape.corners[i].uv.x - 0.5f;
    draw_rectangle(device, shape, &COUNTING);
    assert_int_equal(count_drawn(), 100 * 10);
}

static void draw_spoiled(float value, nf_primitive primitive, bool screen_space) {
    for (uint32_t i = 0; i < 3; i++) {
        nf_vertex corners[] = {{{0, 0, 0.5f}}, {{0.9f, 90, 0.5f}}, {{90, 0.1f, 0.5f}}};
        float *axes[] = {&corners[0].position.x, &corners[0].position.y, &corners[0].position.z};
        *axes[i] = value;
        uint32_t count = nfi_corners_of(primitive);
        nf_device_draw(device, &(nf_draw_desc){.vertices = corners,
                                               .count = count,
                                               .primitive = primitive,
                                               .material = &COUNTING,
                                               .screen_space = screen_space});
    }
}

TEST(primitives_that_are_not_finite_are_left_out) {
    const float values[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < NF_COUNT(values); i++)
        for (nf_primitive primitive = NF_TRIANGLES; primitive <= NF_POINTS; primitive++) {
            draw_spoiled(values[i], primitive, true);
            draw_spoiled(values[i], primitive, false);
            draw_rectangle(device, make_rectangle(100, 100, 4, 4, 0, (nf_rgba){0}), &COUNTING);
            assert_int_equal(count_drawn(), 16);
        }
}

TEST(a_huge_triangle_fills_the_picture) {
    const float reaches[] = {1e3f, 1e5f, 1e7f};
    for (size_t i = 0; i < NF_COUNT(reaches); i++) {
        float reach = reaches[i];
        draw_on_screen(device,
                       (nf_vertex[]){{{-reach, -reach}}, {{3 * reach, -reach}}, {{-reach, 3 * reach}}}, 3,
                       &COUNTING);
        assert_all_drawn_once("huge triangle");
    }
}

static float wild(nf_random *random) {
    const float values[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e20f, -3e9f, FLT_MIN, 0};
    uint32_t pick = nf_random_below(random, 8 * NF_COUNT(values));
    return pick < NF_COUNT(values) ? values[pick] : nf_random_between(random, -2, 2);
}

static nf_vertex wild_vertex(nf_random *random) {
    float v[11];
    for (size_t i = 0; i < NF_COUNT(v); i++) v[i] = wild(random);
    return (nf_vertex){{v[0], v[1], v[2]},   v[3],         {v[4], v[5], v[6]},
                       {255, 255, 255, 255}, {v[7], v[8]}, {v[9], v[10]}};
}

TEST(wild_vertices_stay_within_the_scissor) {
    const nf_region scissor = {20, 30, 150, 90};
    nf_random random = nf_random_seeded(4);
    nf_texture texture = make_texture(device, (nf_texture_desc){.size = {37, 16}});
    nf_device_set_scissor(device, &scissor);
    nf_device_set_camera(device, (nf_camera){.eye = {0, 0, -1.5f}});
    for (uint32_t round = 0; round < 108; round++) {
        nf_vertex vertices[60];
        for (size_t i = 0; i < NF_COUNT(vertices); i++) vertices[i] = wild_vertex(&random);
        nf_material material = {.stages = {{.texture = texture,
                                            .combine = NF_COMBINE_ADD,
                                            .filter = (nf_filter)(round / 3 % 3),
                                            .wrap_u = (nf_wrap)(round / 3 % 3)}},
                                .cull = NF_CULL_NONE,
                                .wireframe = round % 5 == 0};
        nf_device_draw(device, &(nf_draw_desc){.vertices = vertices,
                                               .count = NF_COUNT(vertices),
                                               .primitive = (nf_primitive)(round % 3),
                                               .material = &material,
                                               .screen_space = round % 4 == 0});
    }
    nf_device_set_scissor(device, NULL);
    nf_device_draw_sprites(device,
                           &(nf_sprite_batch){&(nf_sprite_quad){(float)scissor.x, (float)scissor.y,
                                                                (float)scissor.width, (float)scissor.height},
                                              1});
    assert_int_equal(count_drawn(), 0);
}

static nf_color texel(const nf_image *picture, float x, float y) {
    return nf_color_from_rgba(
        picture_pixel(picture, (uint32_t)nf_clamp(x, 0, WIDTH - 1), (uint32_t)nf_clamp(y, 0, HEIGHT - 1)));
}

static nf_color tap(const nf_image *picture, nf_vec2 at) {
    float x = floorf(at.x), y = floorf(at.y);
    return nf_color_lerp(nf_color_lerp(texel(picture, x, y), texel(picture, x + 1, y), at.x - x),
                         nf_color_lerp(texel(picture, x, y + 1), texel(picture, x + 1, y + 1), at.x - x),
                         at.y - y);
}

static nf_color both_ways(const nf_image *picture, nf_vec2 at, nf_vec2 way, float share) {
    nf_vec2 step = nf_vec2_scale(way, share);
    return nf_color_lerp(tap(picture, nf_vec2_sub(at, step)), tap(picture, nf_vec2_add(at, step)), 0.5f);
}

static float luma(nf_color color) { return (color.r + 2 * color.g + color.b) / 4; }

// The filter as docs/drawing.md defines it.
static nf_color smoothed(const nf_image *picture, float x, float y) {
    float nw = luma(texel(picture, x - 1, y - 1)), ne = luma(texel(picture, x + 1, y - 1));
    float sw = luma(texel(picture, x - 1, y + 1)), se = luma(texel(picture, x + 1, y + 1));
    float middle = luma(texel(picture, x, y));
    float low = fminf(middle, fminf(fminf(nw, ne), fminf(sw, se))),
          high = fmaxf(middle, fmaxf(fmaxf(nw, ne), fmaxf(sw, se)));
    if (high - low < fmaxf(1.0f / 24, high / 8)) return texel(picture, x, y);
    nf_vec2 way = {-((nw + ne) - (sw + se)), (nw + sw) - (ne + se)}, at = {x, y};
    float divisor = fminf(fabsf(way.x), fabsf(way.y)) + fmaxf((nw + ne + sw + se) / 32, 1.0f / 128);
    way = (nf_vec2){nf_clamp(way.x / divisor, -8, 8), nf_clamp(way.y / divisor, -8, 8)};
    nf_color narrow = both_ways(picture, at, way, 1.0f / 6);
    nf_color wide = nf_color_lerp(narrow, both_ways(picture, at, way, 0.5f), 0.5f);
    return luma(wide) < low || luma(wide) > high ? narrow : wide;
}

TEST(smoothing_follows_its_definition) {
    if (backend == NF_BACKEND_D3D9) skip(); // It multisamples instead, which test_d3d9.c checks.
    nf_random random = nf_random_seeded(5);
    nf_vertex corners[24];
    for (size_t i = 0; i < NF_COUNT(corners); i++) {
        corners[i].position = (nf_vec3){.x = nf_random_between(&random, -20, WIDTH + 20)};
        corners[i].position.y = nf_random_between(&random, -20, HEIGHT + 20);
        corners[i].rhw = 1;
        corners[i].color = nf_rgba_from_color(nf_color_hex(nf_random_below(&random, 1 << 24)));
    }
    draw_on_screen(device, corners, NF_COUNT(corners),
                   &(nf_material){.vertex_color = NF_VERTEX_COLOR_DIFFUSE, .cull = NF_CULL_NONE});
    nf_image sharp = finish_frame(device), want = nf_image_create(WIDTH, HEIGHT, NULL);
    for (uint32_t y = 0; y < HEIGHT; y++)
        for (uint32_t x = 0; x < WIDTH; x++)
            want.pixels[y * WIDTH + x] = nf_rgba_from_color(smoothed(&sharp, (float)x, (float)y));

    nf_device_begin_pass(device, &(nf_pass_desc){.keep_color = true});
    nf_device_smooth_edges(device);
    nf_image got = finish_frame(device);
    assert_true(picture_psnr(&sharp, &want) < 36);
    assert_pictures_alike("smoothing", &got, &want, 48);
    nf_image_free(&sharp);
    nf_image_free(&want);
    nf_image_free(&got);
}

// Each level of the texture is a flat grey, 60 lighter than the last, so a pixel shows the level that it
// read.
TEST(trilinear_filtering_blends_the_two_nearest_levels) {
    enum { TEXELS = 64, STEP = 60 };
    nf_image image = nf_image_create(TEXELS, TEXELS, NULL);
    assert_true(nf_image_add_mipmaps(&image, NULL));
    for (uint8_t number = 0; number <= 4; number++) {
        nf_image level = nf_image_level(&image, number);
        for (uint32_t i = 0; i < level.width * level.height; i++)
            level.pixels[i].r = (uint8_t)(STEP * number);
    }
    nf_material material = {
        .stages = {{.texture = make_texture(device, (nf_texture_desc){.image = &image})}}};
    nf_image_free(&image);
    for (uint32_t quarters = 0; quarters <= 12; quarters++) {
        float level = (float)quarters / 4;
        material.stages[0].uv_scale = (nf_vec2){nf_powf(2, level), 1};
        draw_rectangle(device, make_rectangle(0, 0, TEXELS, TEXELS, 0, (nf_rgba){0}), &material);
        nf_image picture = finish_frame(device);
        // Within a tenth of a level, since a quick logarithm is usual.
        assert_pixel("trilinear", &picture, 20, 30, (nf_rgba){(uint8_t)(STEP * level), 0, 0, 255}, STEP / 10);
        nf_image_free(&picture);
    }
}

static int open_the_device(void **fixture) {
    (void)fixture;
    device = open_device(backend, (nf_size){WIDTH, HEIGHT});
    return 0;
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fill_rule_is_top_left),
        cmocka_unit_test(a_fan_covers_each_pixel_once),
        cmocka_unit_test(a_grid_covers_each_pixel_once),
        cmocka_unit_test(clipped_ground_covers_each_pixel_once),
        cmocka_unit_test(screen_space_is_clipped_to_depths_from_0_to_1),
        cmocka_unit_test(primitives_that_are_not_finite_are_left_out),
        cmocka_unit_test(a_huge_triangle_fills_the_picture),
        cmocka_unit_test(wild_vertices_stay_within_the_scissor),
        cmocka_unit_test(smoothing_follows_its_definition),
        cmocka_unit_test(trilinear_filtering_blends_the_two_nearest_levels),
    };
    int failures = cmocka_run_group_tests(tests, open_the_device, NULL);
    nf_device_close(device);
    return failures;
}
