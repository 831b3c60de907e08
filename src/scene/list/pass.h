// One pass over a scene: where it looks from, and what it may see.
#ifndef NFI_SCENE_LIST_PASS_H
#define NFI_SCENE_LIST_PASS_H

#include "scene/graph/node.h"
#include "scene/list/occlusion.h"

typedef struct {
    nf_camera camera; // With its depth range filled in.
    nf_viewport viewport;
    float aspect;
    nf_mat4 view, projection;
    nf_vec3 right, up, forward;
    nf_frustum frustum;
    bool no_cull, vertex_lighting, wireframe, outlines;
    nfi_occlusion *occlusion; // NULL: nothing hides anything.
    const nfi_scene_node *shadow_light;
    const nf_shadow *shadow; // That light's map.
    bool depth_only;         // For a shadow map, with these biases.
    float depth_bias, slope_bias;
    bool uses_shaders; // One of its draws does.
    nf_scene_stats stats;
    bool failed; // Then *err is filled, and nothing more is gathered.
    nf_error *err;
} nfi_pass;

// The context of a walk through a tree that adds to a pass.
typedef struct {
    nf_scene *scene;
    nfi_pass *pass;
} nfi_gathering;

// All that the pass may see. It borrows the pass.
static inline nfi_octree_shape nfi_pass_shape(const nfi_pass *pass) {
    return (nfi_octree_shape){.kind = pass->no_cull ? NFI_OCTREE_ALL : NFI_OCTREE_FRUSTUM,
                              .frustum = &pass->frustum};
}

static inline bool nfi_pass_frames(const nfi_pass *pass, nf_box box) {
    return pass->no_cull || nf_frustum_test_box(&pass->frustum, box) != NF_OUTSIDE;
}

static inline bool nfi_pass_hides(const nfi_pass *pass, nf_box box) {
    return pass->occlusion && nfi_occlusion_hides(pass->occlusion, box);
}

#endif
