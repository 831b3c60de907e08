// The benchmark scenes, and what they share.
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include <ninefold/app.h>
#include <ninefold/scene.h>

enum { BENCH_BRICK_KINDS = 4 };

// What a scene keeps from frame to frame. The device frees what lives on it.
typedef struct {
    nf_vertex_buffer vertices;
    nf_index_buffer indices;
    nf_material materials[BENCH_BRICK_KINDS];
    nf_scene *scene;
    nf_sprite_quad *sprites;
    uint32_t entities, drawn;
} bench_state;

// A mesh on its way to the device.
typedef struct {
    nf_vertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count, index_count;
} bench_mesh;

extern const nf_color BENCH_SKY;

uint32_t bench_hash(uint32_t x);
// At the origin and looking along +z, with 60 degrees from top to bottom and depth from 1 to 1000.
nf_camera bench_camera(void);
// 256 by 256 texels, as the first stage of a material.
bool bench_add_bricks(nf_device *device, nf_material *material, uint32_t kind, uint8_t alpha,
                      nf_filter filter, nf_error *err);

bool bench_mesh_begin(bench_mesh *mesh, uint32_t most_vertices, uint32_t most_quads, nf_error *err);
// Two triangles, of four vertices that run anticlockwise round the front.
void bench_mesh_add_quad(bench_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d);
// Adds the corners too.
void bench_mesh_add_face(bench_mesh *mesh, const nf_vertex corners[4]);
// Frees the mesh, whether or not it reaches the device.
bool bench_mesh_end(bench_mesh *mesh, nf_device *device, bench_state *state, nf_error *err);

// Each scene's `start` and `draw` callback. The frame's `user` is a bench_state.
bool bench_start_fill(const nf_frame *frame, nf_error *err);
bool bench_start_blend(const nf_frame *frame, nf_error *err);
void bench_draw_layers(const nf_frame *frame);
bool bench_start_city(const nf_frame *frame, nf_error *err);
void bench_draw_city(const nf_frame *frame);
bool bench_start_dense(const nf_frame *frame, nf_error *err);
void bench_draw_dense(const nf_frame *frame);
bool bench_start_sprites(const nf_frame *frame, nf_error *err);
void bench_draw_sprites(const nf_frame *frame);

#endif
