// One scene with many knobs: a hundred things on a textured floor.
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include <ninefold/ninefold.h>

enum { STAGE_SIDE = 10, STAGE_THINGS = STAGE_SIDE * STAGE_SIDE };

// All zero: 1280 by 720, spheres of 2,000 triangles from near to far, 256-texel textures, lit by vertex.
typedef struct {
    const char *name;
    nf_size size;
    uint32_t texture_side;
    float detail; // Times the triangles.
    float roll;   // Of the camera, in radians.
    bool far_first, figures, pixel_lighting, shadows, cut_out, smooth_edges;
} stage_knobs;

typedef struct {
    stage_knobs knobs;
    nf_device *device;
    nf_model *thing, *floor;
    nf_pose *poses[STAGE_THINGS];
    nf_texture shadow_map;
} stage;

// Close it even after a failure.
bool stage_open(stage *self, stage_knobs knobs, nf_backend backend, nf_error *err);
void stage_close(stage *self);
// Poses, draws and finishes one frame.
bool stage_draw(stage *self, uint32_t frame, nf_error *err);

// A figure two units tall, of 35 bones and about 7,000 triangles, with one clip.
nf_model *figure_create(const nf_builder_material *material, nf_error *err);

#endif
