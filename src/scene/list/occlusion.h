// Finds boxes that are surely hidden, behind a grid's walls or behind a node that fills its bounds.
#ifndef NF_SCENE_OCCLUSION_H
#define NF_SCENE_OCCLUSION_H

#include "scene/grid/grid.h"

enum { NF_WEDGES_PER_SIDE = 128, NF_HORIZON_STEPS = 4, NF_MAX_OCCLUDERS = 8 };

// What the walls hide in one thin wedge of the ground round the eye: beyond each distance, all that
// lies below its slope.
typedef struct {
    bool known;
    uint32_t count;
    float distances[NF_HORIZON_STEPS], slopes[NF_HORIZON_STEPS];
} nf_horizon;

typedef struct {
    nf_mat4 from_world;
    nf_box box;
    nf_vec3 eye;    // In the box's space.
    float coverage; // Roughly, of the view.
} nf_occluder;

typedef struct {
    nf_vec3 eye;
    float near_reach, far_reach; // To the corners of the near and the far plane.
    const nf_scene_grid *grid;   // NULL if its walls hide nothing from here.
    nf_horizon horizons[4][NF_WEDGES_PER_SIDE];
    nf_occluder occluders[NF_MAX_OCCLUDERS];
    uint32_t occluder_count;
} nf_occlusion;

// `grid` may be NULL.
void nf_occlusion_begin(nf_occlusion *occlusion, const nf_scene_grid *grid, nf_vec3 eye, float near_reach,
                        float far_reach);
// Offers an opaque box, placed by `world`. Those that cover most are kept.
void nf_occlusion_add_box(nf_occlusion *occlusion, nf_box box, const nf_mat4 *world);
bool nf_occlusion_hides(nf_occlusion *occlusion, nf_box box);

#endif
