// The few primitives that cannot be binned as they are: triangles that cross the near plane, the far
// plane or the guard band, and lines and points, which become thin triangles.
#ifndef NFI_RENDER_SOFTWARE_FRAME_CLIP_H
#define NFI_RENDER_SOFTWARE_FRAME_CLIP_H

#include "frame.h"

// A vertex that must be cut away has no place on the screen. Its `rhw` word is then negative, and
// holds SW_OUT_ bits.
enum {
    SW_OUT_LEFT = 1,
    SW_OUT_RIGHT = 2,
    SW_OUT_TOP = 4,
    SW_OUT_BOTTOM = 8,
    SW_OUT_NEAR = 16,
    SW_OUT_FAR = 32,
    SW_OUT_ANY_SIDE = 63,
    SW_OUT_NOT_FINITE = 64,
};

typedef struct {
    const nf_vertex *source;
    uint32_t cell;   // Already lit.
    uint32_t vertex; // Among the job's.
} sw_corner;

// Cuts, culls and bins one primitive of the worker's job, with 1, 2 or 3 corners.
void nfi_sw_clip_and_bin(sw_worker *worker, const sw_corner *corners, uint32_t count);

#endif
