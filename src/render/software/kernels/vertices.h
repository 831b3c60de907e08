// The vertex work of a job. Places come first, and only what a visible triangle uses is then lit.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_VERTICES_H
#define NFI_RENDER_SOFTWARE_KERNELS_VERTICES_H

#include "render/software/frame/frame.h"
#include "render/software/lanes/lanes.h"

// A vertex is three 16-byte steps: position and rhw; normal and colour; both pairs of uv.
enum { VERTEX_STEPS = sizeof(nf_vertex) / sizeof(sw_cell) };

// Moves the first `count` of `sources` by their bones into `skinned`, which `sources` then refers to.
void KERNEL(skin_vertices)(const sw_draw *draw, const nf_vertex_skin *skin, const nf_vertex *vertices,
                           sw_scratch *scratch, uint32_t count);
// Fills `places` from `sources`. Returns a depth that none of them is nearer than.
float KERNEL(place_vertices)(const sw_draw *draw, const nf_vertex *vertices, sw_scratch *scratch,
                             uint32_t count);
// The same from a program's gl_Position, which has an array for each component.
float KERNEL(place_positions)(const sw_draw *draw, const float *const position[4], uint32_t count,
                              sw_cell *places);
// Writes the cells of the first `count` of `used`, and up to a vector's worth beyond them.
void KERNEL(shade_vertices)(const sw_draw *draw, const nf_vertex *vertices, const sw_scratch *scratch,
                            uint32_t count, sw_cell *cells);

#endif
