// What a recorded draw holds of its program.
#ifndef NFI_RENDER_SOFTWARE_FRAME_SHADING_H
#define NFI_RENDER_SOFTWARE_FRAME_SHADING_H

#include "frame.h"
#include "render/software/shader/executable.h"

enum {
    SW_MAX_VARYINGS = NFI_MAX_VARYING_WORDS + 2, // gl_PointCoord travels as two more.
    SW_MAX_POINT_SIZE = 256,
};

_Static_assert(SW_MAX_VARYINGS <= 4 * SW_MAX_VARYING_CELLS, "a vertex's cells hold them all");

// In a triangle's `draw`, with a program: it ran anticlockwise before its corners were put in order.
#define SW_BACK_FACING 0x80000000u

// The words that follow a vertex's place, four to a cell: those that the fragment stage reads. A flat one is
// taken from a triangle's first corner, which is therefore the primitive's last vertex.
typedef struct {
    uint8_t slots[SW_MAX_VARYINGS];
    uint8_t smooth_count, count; // The flat ones come last.
} sw_varyings;

// One stage, lowered for one set of options.
typedef struct {
    const nfi_executable *executable;
    uint32_t loaded_buffers; // A bit for each buffer of uniforms that is read while it runs.
    // The rest is a fragment stage's.
    sw_varyings varyings;
    uint32_t written_targets; // A bit for each location.
    bool discards, writes_depth;
    bool needs_corners, needs_neighbours; // Of its triangle; inputs from NFI_NEXT_X on.
} sw_code;

struct sw_stage {
    const sw_code *code;
    const uint32_t *prepared;
};

struct sw_shading {
    sw_stage vertex, fragment; // The second has no code where only the depth is drawn.
    sw_varyings varyings;
    nfi_uniform_data uniforms;
    sw_sampler samplers[NFI_MAX_SAMPLERS];
    const float *instances;
    uint32_t first_vertex_id; // gl_VertexID of the first of the draw's `vertices`.
    _Atomic uint64_t
        *stopped_in; // The program's own: the last picture in which one of its loops did not end.
};

static inline bool sw_is_stopped(const sw_frame *frame, const sw_shading *shading) {
    return atomic_load_explicit(shading->stopped_in, memory_order_relaxed) == frame->picture_number;
}

static inline uint32_t sw_varying_cells(const sw_varyings *varyings) { return (varyings->count + 3U) / 4; }

#endif
