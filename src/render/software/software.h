// The software back end's state, shared by the files that record a pass and run it.
#ifndef NFI_RENDER_SOFTWARE_SOFTWARE_H
#define NFI_RENDER_SOFTWARE_SOFTWARE_H

#include "core/arena.h"
#include "core/array.h"
#include "core/jobs.h"
#include "render/software/frame/frame.h"

typedef struct {
    nfi_backend_vertices base;
    uint64_t last_use;
    nf_vertex *vertices;
    nf_vertex_skin *skin;
} sw_vertices;

typedef struct {
    nfi_backend_indices base;
    uint64_t last_use;
    uint32_t indices[];
} sw_indices;

// What has been drawn but not yet run.
typedef struct {
    uint64_t number; // Rises each time that it is run; resources note the one that needs them.
    NFI_ARRAY(sw_draw) draws;
    NFI_ARRAY(sw_job) jobs;
    nfi_arena copies;             // What the draws only borrowed.
    const nfi_backend_view *view; // The latest copy.
    size_t workspace_bytes;       // The most that any program has needed.
    uint32_t depth_epoch;
    bool smooths, depth_outlives_smoothing;
    uint32_t jobs_before_smoothing;
    nf_region smoothed_area;
} sw_recording;

typedef struct {
    nfi_renderer base;
    const sw_kernels *kernels;
    bool wants_jit;
    nfi_jobs *threads;
    nf_window *window;
    sw_texture *picture;
    sw_recording recording;
    sw_frame frame;
    nfi_arena worker_memory;
    size_t tile_capacity;
    NFI_ARRAY(uint8_t) workspaces;
    NFI_ARRAY(float) depths;
    NFI_ARRAY(uint32_t) smoothed;
    bool out_of_memory; // Since the last present.
} sw_renderer;

// The functions of nfi_renderer_functions with the same names.
void nfi_sw_draw(nfi_renderer *renderer, const nfi_backend_draw *call);
void nfi_sw_draw_sprites(nfi_renderer *renderer, const nfi_backend_view *view, const nf_sprite_batch *batch,
                         nfi_backend_texture *texture);

// Makes `target` the frame's. False if memory runs out.
bool nfi_sw_aim_at(sw_renderer *sw, sw_texture *target);
// Draws what has been recorded, and empties the recording. With `pass_goes_on` the depth is kept.
void nfi_sw_run(sw_renderer *sw, bool pass_goes_on);

#endif
