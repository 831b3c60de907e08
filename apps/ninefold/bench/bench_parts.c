// What the benchmark scenes are made of.
#include "bench/bench.h"

#include <stdlib.h>

const nf_color BENCH_SKY = {0.5f, 0.6f, 0.7f, 1};

uint32_t bench_hash(uint32_t x) {
    x = (x ^ x >> 16) * 0x7feb352dU;
    x = (x ^ x >> 15) * 0x846ca68bU;
    return x ^ x >> 16;
}

nf_camera bench_camera(void) {
    return (nf_camera){.fov_radians = nf_radians(60), .near_z = 1, .far_z = 1000};
}

static nf_rgba brick_texel(uint32_t kind, uint32_t x, uint32_t y, uint8_t alpha) {
    enum { BRICK_WIDTH = 64, BRICK_HEIGHT = 32, JOINT = 3, GRAINS = 32 };
    static const nf_rgba mortar = {60, 60, 60};
    static const nf_rgba clays[BENCH_BRICK_KINDS] = {
        {200, 110, 80}, {170, 170, 190}, {110, 160, 90}, {190, 170, 120}};
    uint32_t stagger = y / BRICK_HEIGHT % 2 * BRICK_WIDTH / 2,
             grain = bench_hash(kind << 16 | y << 8 | x) % GRAINS;
    nf_rgba base = y % BRICK_HEIGHT < JOINT || (x + stagger) % BRICK_WIDTH < JOINT ? mortar : clays[kind];
    return (nf_rgba){(uint8_t)(base.r + grain), (uint8_t)(base.g + grain), (uint8_t)(base.b + grain), alpha};
}

bool bench_add_bricks(nf_device *device, nf_material *material, uint32_t kind, uint8_t alpha,
                      nf_filter filter, nf_error *err) {
    enum { SIDE = 256 };
    nf_image image = nf_image_create(SIDE, SIDE, err);
    if (!image.pixels) return false;
    for (uint32_t y = 0; y < SIDE; y++)
        for (uint32_t x = 0; x < SIDE; x++) image.pixels[y * SIDE + x] = brick_texel(kind, x, y, alpha);
    nf_texture_desc desc = {.image = &image, .no_mipmaps = filter != NF_FILTER_TRILINEAR};
    material->stages[0] = (nf_stage){.texture = nf_texture_create(device, &desc, err), .filter = filter};
    nf_image_free(&image);
    return NF_HANDLE_SET(material->stages[0].texture);
}

static void free_mesh(bench_mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
}

bool bench_mesh_begin(bench_mesh *mesh, uint32_t most_vertices, uint32_t most_quads, nf_error *err) {
    *mesh = (bench_mesh){calloc(most_vertices, sizeof(nf_vertex)), calloc(most_quads, sizeof(uint32_t[6]))};
    if (mesh->vertices && mesh->indices) return true;
    free_mesh(mesh);
    return nf_fail(err, NF_ERR_MEMORY, "out of memory");
}

void bench_mesh_add_quad(bench_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    const uint32_t clockwise[] = {a, c, b, a, d, c};
    for (size_t i = 0; i < NF_COUNT(clockwise); i++) mesh->indices[mesh->index_count++] = clockwise[i];
}

void bench_mesh_add_face(bench_mesh *mesh, const nf_vertex corners[4]) {
    uint32_t first = mesh->vertex_count;
    for (uint32_t i = 0; i < 4; i++) mesh->vertices[mesh->vertex_count++] = corners[i];
    bench_mesh_add_quad(mesh, first, first + 1, first + 2, first + 3);
}

bool bench_mesh_end(bench_mesh *mesh, nf_device *device, bench_state *state, nf_error *err) {
    state->vertices = nf_vertex_buffer_create(
        device, &(nf_vertex_buffer_desc){.vertices = mesh->vertices, .count = mesh->vertex_count}, err);
    state->indices = nf_index_buffer_create(
        device, &(nf_index_buffer_desc){.indices = mesh->indices, .count = mesh->index_count}, err);
    free_mesh(mesh);
    return NF_HANDLE_SET(state->vertices) && NF_HANDLE_SET(state->indices);
}
