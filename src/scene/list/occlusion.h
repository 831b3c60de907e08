// Finds boxes that are surely hidden, behind a grid's walls or behind a node that fills its bounds.
#ifndef NFI_SCENE_LIST_OCCLUSION_H
#define NFI_SCENE_LIST_OCCLUSION_H

#include "scene/grid/grid.h"

enum { NFI_WEDGES_PER_SIDE = 128, NFI_HORIZON_STEPS = 4, NFI_MAX_OCCLUDERS = 8 };

// What the walls hide in one thin wedge of the ground round the eye: beyond each distance, all that
// lies below its slope.
typedef struct {
    bool known;
    uint32_t count;
    float distances[NFI_HORIZON_STEPS], slopes[NFI_HORIZON_STEPS];
} nfi_horizon;

typedef struct {
    nf_mat4 from_world;
    nf_box box;
    nf_vec3 eye;    // In the box's space.
    float coverage; // Roughly, of the view.
} nfi_occluder;

typedef struct {
    nf_vec3 eye;
    float near_reach, far_reach; // To the corners of the near and the far plane.
    const nfi_scene_grid *grid;  // NULL if its walls hide nothing from here.
    nfi_horizon horizons[4][NFI_WEDGES_PER_SIDE];
    nfi_occluder occluders[NFI_MAX_OCCLUDERS];
    uint32_t occluder_count;
} nfi_occlusion;

// `grid` may be NULL.
void nfi_occlusion_begin(nfi_occlusion *occlusion, const nfi_scene_grid *grid, nf_vec3 eye, float near_reach,
                         float far_reach);
// Offers an opaque box, placed by `world`. Those that cover most are kept.
void nfi_occlusion_add_box(nfi_occlusion *occlusion, nf_box box, const nf_mat4 *world);
bool nfi_occlusion_hides(nfi_occlusion *occlusion, nf_box box);

#endif
