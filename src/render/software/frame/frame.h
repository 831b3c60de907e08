// What a recorded pass is made of, and what its two parallel stages hand to each other.
// docs/renderer.md tells the whole story.
#ifndef NFI_RENDER_SOFTWARE_FRAME_FRAME_H
#define NFI_RENDER_SOFTWARE_FRAME_FRAME_H

#include "texture.h"

#include <stdalign.h>
#include <stdatomic.h>

enum {
    SW_TILE_SHIFT = 6,
    SW_TILE = 1 << SW_TILE_SHIFT, // Its colour, depth and triangle numbers take 52 KiB.
    SW_TILE_PIXELS = SW_TILE * SW_TILE,
    SW_LAYER_WORDS = 4 * SW_TILE * (SW_TILE + 16), // A tile of one target, in any format.
    SW_SUBPIXEL_SHIFT = 8,
    SW_SUBPIXELS = 1 << SW_SUBPIXEL_SHIFT,
    // Triangles are cut only where they leave this band round the largest target. Its width, 2^15
    // pixels, is the most for which an edge's steps across a tile fit 32 bits.
    SW_GUARD_LOW = -8192,
    SW_GUARD_HIGH = NF_MAX_IMAGE_SIDE + 8191,
    SW_SMALL_EXTENT = SW_TILE * SW_SUBPIXELS, // Under this, all of a triangle's products fit 32 bits.
    SW_JOB_CORNERS = 3 * 4096,
    SW_JOB_SPRITES = 1024,
};

// Colours are 16-bit numbers, two to a word. A factor of 1 is SW_ONE; white is SW_WHITE, a byte's 255
// with seven more bits, so that a product of the two is one rounded multiplication.
enum { SW_ONE = 32767, SW_WHITE = 255 << 7 };

// All that the first stage makes is 16-byte cells in one pool. A cell's number then serves as a
// pointer that fits a lane, and one load fetches a lane's whole record.
typedef union {
    uint32_t words[4];
    float numbers[4];
    struct {
        int32_t x, y; // In subpixels.
        float depth, rhw;
    } place;
    struct {
        uint32_t corners[3]; // Each vertex's first cell, clockwise.
        uint32_t draw;
    } triangle;
    struct {
        uint16_t left, right, top, bottom; // The first three have a bit to spare; see SW_SPRITE_ALIGNED.
        uint32_t source; // If aligned, the texel at the target's origin; otherwise the quad's number.
        uint32_t color;
    } sprite;
    struct {
        uint32_t job, next;
        uint32_t first, count; // The triangles or sprites of one job that touch one tile.
    } segment;
} sw_cell;

enum { SW_SPRITE_ALIGNED = 0x8000 }; // In `left`: one texel to a pixel, so nothing is filtered.

// A vertex's cells, of which a draw has only as many as it needs.
enum {
    SW_CELL_PLACE,    // `place`.
    SW_CELL_SURFACE,  // u, v; diffuse as factors: blue and red, green and alpha.
    SW_CELL_EXTRA,    // Specular blue and red; specular green; the second stage's u, v.
    SW_CELL_POSITION, // Lit by pixel: in camera space. Lit by vertex: in the shadow map, with w.
    SW_CELL_NORMAL,   // Lit by pixel: the normal. Lit by vertex: diffuse and specular when in shadow.
    SW_MAX_SHADING_CELLS,
    // With SW_FOG_BY_CELL one more follows the draw's last: the position in camera space, with w.
    SW_MAX_VERTEX_CELLS,
};

// How a pixel learns its distance from the eye.
typedef enum {
    SW_FOG_NONE,
    SW_FOG_BY_W,    // In plain perspective the depth along the view is w, which interpolation finds anyway.
    SW_FOG_BY_CELL, // Any other transform.
} sw_fog_source;

typedef struct {
    sw_fog_source source;
    uint32_t pixel; // Its colour.
    // For SW_FOG_BY_W. The ray through a subpixel s moves s * slope_step + slope_start aside for each unit
    // ahead.
    float depth_per_w;
    nf_vec2 slope_step, slope_start;
} sw_fog;

typedef struct {
    int32_t left, top, right, bottom; // Right and bottom lie just outside.
} sw_bounds;

typedef struct {
    const sw_texture *texture;
    nf_filter filter; // Trilinear only if there are mipmaps.
    nf_wrap wrap_u, wrap_v;
    bool compares; // A shader's shadow sampler.
} sw_sampler;

typedef struct sw_shading sw_shading;

typedef struct {
    const nfi_backend_view *view;
    sw_bounds clip;
    nf_material material;
    sw_sampler samplers[NF_MAX_STAGES];
    uint32_t stage_count;
    uint32_t depth_epoch; // How often the pass had cleared its depth by then.

    const nf_sprite_quad *sprites; // Not NULL: these are drawn, and nothing below is set.

    const nf_vertex *vertices;
    const nf_vertex_skin *skin; // NULL: not skinned.
    const nf_mat4 *bones;
    const uint32_t *indices; // NULL: in order.
    nf_primitive primitive;
    nf_mat4 to_screen; // To x and y in pixels and clip-space z, each times w.
    nf_mat4 world_view, normal_transform;
    nf_color vertex_tint;
    sw_fog fog;
    float depth_scale, depth_offset;
    uint32_t shading_cells, vertex_cells; // Without the fog's, and with it.
    bool screen_space;
    bool deferred;  // Opaque, so its pixels are shaded only once it is known that they stay visible.
    bool colorless; // Into a shadow map.
    bool white;     // The diffuse colour changes nothing.
    bool specular, shadowed, tinted;
    uint8_t written_targets; // A bit for each.
    bool in_floats;          // Fixed function that reads or writes half floats.

    const sw_shading *shading; // NULL: fixed function.
    bool settles_depth_late;   // Only the program knows whether a pixel is kept, or at what depth.
    bool skips_early_test;     // Nor may the depth test drop one before the program has run.
} sw_draw;

// A run of one draw's primitives, small enough for its vertices to stay in cache.
typedef struct {
    uint32_t draw;
    uint32_t first, count;                   // In indices, vertices or sprites.
    float nearest;                           // Set by the first stage: no pixel of it is nearer.
    uint32_t first_instance, instance_count; // The run is drawn for each of these.
} sw_job;

typedef struct {
    sw_cell *cells; // The first few stay zero: a vertex and a triangle for lanes that hold none.
    size_t capacity;
    atomic_size_t used; // Past `capacity` if a job did not fit; the stage is then run again.
} sw_pool;

enum { SW_NULL_CELLS = 8, SW_POOL_OVERRUN = 16 * SW_MAX_VERTEX_CELLS };

// One thread's segments for one tile, in the order of their jobs.
typedef struct {
    uint32_t first, last;
    uint32_t cursor; // While binning: how many are coming, then where the next one goes.
} sw_bin;

typedef struct sw_frame sw_frame;
typedef struct sw_stage sw_stage;

typedef struct {
    sw_cell cell;
    uint32_t tiles; // The first column, first row, last column and last row, a byte each from the lowest.
} sw_unbinned;

enum { SW_MAX_UNBINNED = SW_JOB_CORNERS / 3, SW_JOB_ROOM = SW_JOB_CORNERS + 64, SW_MAX_VARYING_CELLS = 16 };

// The first stage's scratch memory, for the job in hand.
typedef struct {
    alignas(64) uint32_t sources[SW_JOB_ROOM]; // Each of the job's vertices, as a number of 16-byte steps.
    sw_cell places[SW_JOB_ROOM];
    uint32_t cells[SW_JOB_ROOM]; // Not zero if a triangle that survives uses it; then its first cell.
    uint32_t used[SW_JOB_ROOM], used_sources[SW_JOB_ROOM];
    uint32_t corners[SW_JOB_ROOM];
    uint32_t survivors[SW_JOB_ROOM], survivor_tiles[SW_JOB_ROOM];
    nf_vertex skinned[SW_JOB_ROOM];
    sw_unbinned unbinned[SW_MAX_UNBINNED];
    // For a program. Pages that are never touched cost nothing.
    uint32_t vertex_ids[SW_JOB_ROOM], instance_ids[SW_JOB_ROOM];
    sw_cell positions[SW_JOB_ROOM]; // gl_Position.
    float point_sizes[SW_JOB_ROOM];
    sw_cell varyings[SW_JOB_ROOM * SW_MAX_VARYING_CELLS];
} sw_scratch;

typedef struct {
    alignas(64) sw_frame *frame; // Aligned, so that no two threads write to one cache line.
    sw_scratch *scratch;
    uint32_t *layers; // SW_LAYER_WORDS for each of a pass's targets.
    sw_bin *bins;
    uint32_t *touched_tiles;
    uint32_t job, unbinned_count;
    uint32_t next_cell, end_cell; // Its own share of the pool.
    uint8_t *workspace;           // For any stage of any recorded program.
    const sw_stage *bound;        // The one that it is ready for, if any.
} sw_worker;

typedef struct {
    sw_texture *texture;
    nf_color clear_color;
    uint32_t clear_pixel;
} sw_color_target;

struct sw_frame {
    const sw_draw *draws;
    sw_job *jobs;
    uint32_t first_job;
    sw_pool pool;
    sw_worker *workers;
    uint32_t worker_count;

    sw_texture *target; // The first colour, or else the depth. NULL: no pass is open.
    sw_color_target colors[NF_MAX_TARGETS];
    uint32_t color_count;
    sw_texture *depth; // NULL: it is not kept after the pass.
    uint32_t face;
    uint32_t tile_columns, tile_rows;
    bool clears;
    // Depth leaves the tiles only if the pass is drawn in several parts. It is then kept tile by tile.
    float *kept_depths;
    bool loads_depth, keeps_depth;
    uint32_t loaded_epoch, kept_epoch;

    uint64_t picture_number; // From 1. It rises at each present.
    atomic_bool has_failed;  // Since the last present.
    nf_error failure;
};

// Only the first is kept. Any thread may call it.
static inline void sw_keep_failure(sw_frame *frame, const nf_error *failure) {
    if (!atomic_exchange(&frame->has_failed, true)) frame->failure = *failure;
}

typedef struct {
    const char *name;
    // The first stage: transforms, culls, lights and bins one job.
    void (*bin_job)(sw_worker *worker);
    // The second: draws all that touches one tile.
    void (*draw_tile)(sw_worker *worker, uint32_t tile);
    // Filters some rows of `area`, counted from its top, into the same place in `to`, a picture like `from`.
    void (*smooth_rows)(const sw_texture *from, uint32_t *to, nf_region area, sw_rows rows);
} sw_kernels;

extern const sw_kernels nfi_portable_kernels, nfi_avx2_kernels, nfi_avx512_kernels, nfi_neon_kernels;

#endif
