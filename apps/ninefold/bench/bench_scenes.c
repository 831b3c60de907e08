// The benchmark scenes that need no world: fill, blend, dense and sprites.
#include "bench/bench.h"

#include <stdlib.h>

enum { LAYERS = 8, SPHERES_A_SIDE = 10, SEGMENTS = 50, SPRITES = 20000, SPRITE_SIDE = 32 };

// It fills the picture exactly, with its top twice as far off as its bottom.
static void add_layer(bench_mesh *mesh, uint32_t layer, float aspect) {
    static const nf_vec2 sides[4] = {{-1, 0}, {1, 0}, {1, 1}, {-1, 1}};
    nf_vertex corners[4];
    for (uint32_t i = 0; i < 4; i++) {
        float across = sides[i].x, up = sides[i].y, depth = (float)(17 - layer) * (1 + up);
        float half = depth * nf_tanf(bench_camera().fov_radians / 2);
        corners[i] = (nf_vertex){
            .position = {across * half * aspect, (2 * up - 1) * half, depth},
            .uv = {across * (1 + up) * 1.5f + (float)layer * 0.13f, up * 3 + (float)layer * 0.29f}};
    }
    bench_mesh_add_face(mesh, corners);
}

static bool start_layers(const nf_frame *frame, uint8_t alpha, nf_blend blend, nf_error *err) {
    bench_state *state = frame->user;
    state->entities = state->drawn = LAYERS;
    state->materials[0] = (nf_material){.shading = NF_SHADING_UNLIT, .blend = blend};
    bench_mesh mesh;
    if (!bench_mesh_begin(&mesh, 4 * LAYERS, LAYERS, err)) return false;
    for (uint32_t layer = 0; layer < LAYERS; layer++) add_layer(&mesh, layer, frame->aspect);
    return bench_mesh_end(&mesh, frame->device, state, err) &&
           bench_add_bricks(frame->device, state->materials, 0, alpha, NF_FILTER_BILINEAR, err);
}

bool bench_start_fill(const nf_frame *frame, nf_error *err) {
    return start_layers(frame, 255, NF_BLEND_NONE, err);
}

bool bench_start_blend(const nf_frame *frame, nf_error *err) {
    return start_layers(frame, 128, NF_BLEND_ALPHA, err);
}

static void draw_mesh(const nf_frame *frame, const nf_mat4 *world) {
    const bench_state *state = frame->user;
    nf_device_draw(frame->device, &(nf_draw_desc){.vertex_buffer = state->vertices,
                                                  .index_buffer = state->indices,
                                                  .material = state->materials,
                                                  .world = world});
}

void bench_draw_layers(const nf_frame *frame) {
    nf_device_set_camera(frame->device, bench_camera());
    draw_mesh(frame, NULL);
}

bool bench_start_dense(const nf_frame *frame, nf_error *err) {
    enum { ROW = SEGMENTS + 1 };
    bench_state *state = frame->user;
    state->entities = state->drawn = SPHERES_A_SIDE * SPHERES_A_SIDE;
    state->materials[0] = (nf_material){.specular = {1, 1, 1, 1}, .power = 32};
    bench_mesh mesh;
    if (!bench_mesh_begin(&mesh, ROW * ROW, SEGMENTS * SEGMENTS, err)) return false;
    for (uint32_t ring = 0; ring < ROW; ring++)
        for (uint32_t step = 0; step < ROW; step++) {
            nf_vec2 uv = {(float)step / SEGMENTS, (float)ring / SEGMENTS};
            float radius = nf_sinf(NF_PIF * uv.y), turn = 2 * NF_PIF * uv.x;
            nf_vec3 point = {radius * nf_sinf(turn), -nf_cosf(NF_PIF * uv.y), -radius * nf_cosf(turn)};
            uint32_t here = mesh.vertex_count++;
            mesh.vertices[here] = (nf_vertex){.position = point, .normal = point, .uv = uv};
            if (ring < SEGMENTS && step < SEGMENTS)
                bench_mesh_add_quad(&mesh, here, here + 1, here + ROW + 1, here + ROW);
        }
    return bench_mesh_end(&mesh, frame->device, state, err) &&
           bench_add_bricks(frame->device, state->materials, 1, 255, NF_FILTER_TRILINEAR, err);
}

void bench_draw_dense(const nf_frame *frame) {
    static const nf_lighting lighting = {
        .ambient = {0.1f, 0.1f, 0.1f, 1},
        .lights = {{.direction = {-0.48f, -0.8f, 0.36f}, .diffuse = {0.8f, 0.7f, 0.6f, 1}},
                   {.direction = {0.8f, 0, 0.6f}, .diffuse = {0.2f, 0.3f, 0.7f, 1}},
                   {.direction = {0, 0.6f, 0.8f}, .diffuse = {0.5f, 0.2f, 0.2f, 1}}},
        .light_count = 3,
    };
    nf_device_set_camera(frame->device, bench_camera());
    nf_device_set_lighting(frame->device, &lighting);
    for (uint32_t row = 0; row < SPHERES_A_SIDE; row++)
        for (uint32_t column = 0; column < SPHERES_A_SIDE; column++) {
            float turn = (float)frame->index * 0.1f + (float)(row * SPHERES_A_SIDE + column);
            nf_vec3 place = {((float)column - 4.5f) * 3.6f, ((float)row - 4.5f) * 2.05f, 18.5f};
            nf_mat4 world = nf_mat4_multiply(nf_mat4_rotation_y(-turn), nf_mat4_translation(place));
            draw_mesh(frame, &world);
        }
}

// A soft disc, with its alpha multiplied in.
static nf_rgba disc_texel(uint32_t x, uint32_t y) {
    const float radius = SPRITE_SIDE / 2.0f;
    nf_vec2 offset = {(float)x + 0.5f - radius, (float)y + 0.5f - radius};
    uint32_t alpha = (uint32_t)(nf_max(1 - nf_vec2_dot(offset, offset) / (radius * radius), 0) * 224);
    return (nf_rgba){(uint8_t)((x * 8 * alpha + 127) / 255), (uint8_t)((y * 8 * alpha + 127) / 255),
                     (uint8_t)(((255 - x * 4) * alpha + 127) / 255), (uint8_t)alpha};
}

// A whole pixel from which a sprite lies within `side`, if it can.
static float scatter(uint32_t number, uint32_t side) {
    return side > SPRITE_SIDE ? (float)(bench_hash(number) % (side - SPRITE_SIDE + 1)) : 0;
}

bool bench_start_sprites(const nf_frame *frame, nf_error *err) {
    bench_state *state = frame->user;
    state->entities = state->drawn = SPRITES;
    state->sprites = calloc(SPRITES, sizeof *state->sprites);
    if (!state->sprites) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    for (uint32_t i = 0; i < SPRITES; i++)
        state->sprites[i] = (nf_sprite_quad){.x = scatter(2 * i + 1, frame->size.width),
                                             .y = scatter(2 * i + 2, frame->size.height),
                                             .width = SPRITE_SIDE,
                                             .height = SPRITE_SIDE,
                                             .u1 = 1,
                                             .v1 = 1,
                                             .color = {255, 255, 255, 255}};

    nf_rgba texels[SPRITE_SIDE * SPRITE_SIDE];
    for (uint32_t i = 0; i < NF_COUNT(texels); i++) texels[i] = disc_texel(i % SPRITE_SIDE, i / SPRITE_SIDE);
    nf_texture_desc desc = {.image = &(nf_image){SPRITE_SIDE, SPRITE_SIDE, texels}, .no_mipmaps = true};
    state->materials[0].stages[0].texture = nf_texture_create(frame->device, &desc, err);
    return NF_HANDLE_SET(state->materials[0].stages[0].texture);
}

void bench_draw_sprites(const nf_frame *frame) {
    const bench_state *state = frame->user;
    nf_device_draw_sprites(frame->device,
                           &(nf_sprite_batch){state->sprites, SPRITES, state->materials[0].stages[0].texture,
                                              NF_BLEND_PREMULTIPLIED, NF_FILTER_POINT});
}
