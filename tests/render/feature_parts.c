// What the features' pictures are made of.
#include "features.h"

static nf_rgba texel_of(test_texture which, uint32_t x, uint32_t y) {
    static const nf_rgba corners[2][2] = {{{RED, 255}, {GREEN, 255}}, {{BLUE, 255}, {WHITE, 0}}};
    switch (which) {
    case CORNERS: return corners[y][x];
    case CHECKERS: return (x + y) % 2 ? (nf_rgba){WHITE, 255} : (nf_rgba){GREY(0), 255};
    case RAMP: return (nf_rgba){(uint8_t)(50 * x), (uint8_t)(100 * y), 0, 255};
    case LEVELS: return (nf_rgba){RED, 255};
    default: return (nf_rgba){100, 150, 200, 64};
    }
}

static void paint_level(const nf_image *image, uint32_t number, nf_rgba color) {
    nf_image level = nf_image_level(image, number);
    for (uint32_t i = 0; i < level.width * level.height; i++) level.pixels[i] = color;
}

nf_texture make_test_texture(nf_device *device, test_texture which) {
    static const nf_size sizes[] = {
        [SOLID] = {1, 1}, [CORNERS] = {2, 2}, [CHECKERS] = {64, 64}, [RAMP] = {5, 3}, [LEVELS] = {256, 256}};
    if (which == NO_TEXTURE) return (nf_texture){0};
    nf_image image = nf_image_create(sizes[which].width, sizes[which].height, NULL);
    assert_non_null(image.pixels);
    for (uint32_t i = 0; i < image.width * image.height; i++)
        image.pixels[i] = texel_of(which, i % image.width, i / image.width);
    if (which == LEVELS) {
        assert_true(nf_image_add_mipmaps(&image, NULL));
        paint_level(&image, 1, (nf_rgba){GREEN, 255});
        paint_level(&image, 2, (nf_rgba){BLUE, 255});
        image.mipmap_count = 2; // The device makes the rest.
    }
    nf_texture texture = make_texture(device, (nf_texture_desc){.image = &image});
    nf_image_free(&image);
    return texture;
}

nf_lighting feature_lighting(const feature *shown) {
    return (nf_lighting){.ambient = {GREY(0.2f), 1}, .lights = {shown->light}, .light_count = 1};
}

nf_mat4 flat_projection(void) { return nf_mat4_ortho(2, 2, 0, 20); }

rectangle make_panel(void) { return make_rectangle(-1, 1, 2, -2, 5, (nf_rgba){200, 100, 50, 128}); }

void draw_panel(nf_device *device, const nf_material *material, nf_mat4 world) {
    rectangle panel = make_panel();
    nf_device_draw(device, &(nf_draw_desc){.vertices = panel.corners,
                                           .count = NF_COUNT(panel.corners),
                                           .material = material,
                                           .world = &world});
}

enum { CELLS = 12, ROW = CELLS + 1 };

// A grid whose u runs to the right and whose v runs down, as its front is seen.
static void draw_grid(nf_device *device, nf_vertex vertex_at(nf_vec2 uv), const nf_material *material,
                      nf_mat4 world) {
    static const uint16_t corners[] = {0, 1, ROW + 1, 0, ROW + 1, ROW};
    nf_vertex vertices[ROW * ROW];
    uint16_t indices[CELLS * CELLS * 6];
    uint32_t count = 0;
    for (uint32_t i = 0; i < ROW * ROW; i++) {
        uint32_t x = i % ROW, y = i / ROW;
        nf_vec2 uv = {(float)x / CELLS, (float)y / CELLS};
        vertices[i] = vertex_at(uv);
        vertices[i].uv = uv;
        vertices[i].uv2 = (nf_vec2){2 * uv.y, -uv.x};
        vertices[i].color = nf_rgba_from_color((nf_color){uv.x, uv.y, 1 - uv.x, 1 - uv.y / 2});
        for (size_t k = 0; x < CELLS && y < CELLS && k < NF_COUNT(corners); k++)
            indices[count++] = (uint16_t)(i + corners[k]);
    }
    nf_draw_desc draw = {
        .vertex_buffer =
            make_vertices(device, (nf_vertex_buffer_desc){.vertices = vertices, .count = ROW * ROW}),
        .index_buffer = make_indices(device, (nf_index_buffer_desc){.indices16 = indices, .count = count}),
        .material = material,
        .world = &world};
    nf_device_draw(device, &draw);
    nf_vertex_buffer_destroy(device, draw.vertex_buffer);
    nf_index_buffer_destroy(device, draw.index_buffer);
}

static nf_vertex ball_vertex(nf_vec2 uv) {
    float radius = nf_sinf(NF_PIF * uv.y), turn = 2 * NF_PIF * uv.x;
    nf_vec3 point = {radius * nf_cosf(turn), nf_cosf(NF_PIF * uv.y), radius * nf_sinf(turn)};
    return (nf_vertex){.position = point, .normal = point};
}

static nf_vertex floor_vertex(nf_vec2 uv) {
    return (nf_vertex){.position = {12 * uv.x - 6, 0, 6 - 12 * uv.y}, .normal = {0, 1, 0}};
}

void draw_ball(nf_device *device, const nf_material *material, nf_vec3 center) {
    draw_grid(device, ball_vertex, material, nf_mat4_translation(center));
}

void draw_floor(nf_device *device, const nf_material *material) {
    draw_grid(device, floor_vertex, material, nf_mat4_identity());
}

void begin_square(nf_device *device, const feature *shown) {
    nf_lighting lighting = feature_lighting(shown);
    nf_device_begin_pass(device, &(nf_pass_desc){.clear_color = nf_color_from_rgba((nf_rgba){BACK, 255})});
    nf_device_set_viewport(device, &(nf_viewport){0, 0, SIDE, SIDE});
    nf_device_set_transforms(device, nf_mat4_identity(), flat_projection());
    nf_device_set_lighting(device, &lighting);
    nf_device_set_fog(device, &shown->fog);
}

static void draw_showcase(nf_device *device, const feature *shown) {
    // The feature's own light is aimed at the panel, so it is moved above the floor.
    nf_lighting lighting = feature_lighting(shown);
    lighting.lights[0].position = (nf_vec3){-2, 4, -3};
    lighting.lights[0].direction = (nf_vec3){2, -4, 3};
    nf_device_set_scissor(device, NULL);
    nf_device_set_viewport(device, &(nf_viewport){0, SIDE, SIDE, SHOWCASE_HEIGHT});
    nf_device_set_camera(
        device, (nf_camera){.eye = {1.3f, 2.6f, -3.7f}, .at = {0, 0.4f, 0}, .near_z = 1, .far_z = 20});
    nf_device_set_lighting(device, &lighting);
    draw_floor(device, &shown->material);
    draw_ball(device, &shown->material, (nf_vec3){0, 0.8f, 0});
}

nf_image draw_feature(nf_device *device, const feature *shown) {
    feature textured = *shown;
    for (size_t i = 0; i < NF_MAX_STAGES; i++)
        textured.material.stages[i].texture = make_test_texture(device, shown->textures[i]);
    begin_square(device, &textured);
    (shown->scene ? shown->scene : scene_panel)(device, &textured);
    draw_showcase(device, &textured);
    return finish_frame(device);
}
