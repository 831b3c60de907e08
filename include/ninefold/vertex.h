// The one vertex that meshes and devices share.
#ifndef NINEFOLD_VERTEX_H
#define NINEFOLD_VERTEX_H

#include <ninefold/color.h>
#include <ninefold/vector.h>

typedef struct {
    nf_vec3 position; // In screen space: pixels from the viewport's top left, and depth from 0 to 1.
    float rhw;        // In screen space only: 1 / w, for perspective. Zero: 1.
    nf_vec3 normal;
    nf_rgba color;   // Used where the material's `vertex_color` asks for it.
    nf_vec2 uv, uv2; // v = 0 is the picture's top.
} nf_vertex;

// The bones that move a vertex. The weights sum to 1.
typedef struct {
    uint32_t bones[4];
    float weights[4];
} nf_vertex_skin;

#endif
