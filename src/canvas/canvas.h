// The list of draws that shapes, sprites and text add to. Everything in it is in the target's pixels.
#ifndef NFI_CANVAS_CANVAS_H
#define NFI_CANVAS_CANVAS_H

#include <ninefold/canvas.h>

#include "canvas/glyphs.h"
#include "render/device/shader_snapshot.h"

// What a batch shares.
typedef struct {
    nf_texture texture;
    nf_blend blend;
    nf_filter filter;
    nf_region clip;
    bool triangles;    // Else quads.
    uint32_t snapshot; // Of its shader. Zero: none.
} nfi_canvas_state;

typedef struct {
    nfi_canvas_state state;
    int32_t layer;
    uint32_t order, first, count;
} nfi_canvas_run;

// A character that has been measured.
typedef struct {
    uint32_t character;
    float kerning, advance;
} nfi_text_item;

typedef struct {
    size_t first, end;
    float width;
} nfi_text_line;

// One of a ring of the corners that a polygon's fill has not yet cut off.
typedef struct {
    nf_vertex inner;
    uint32_t next;
} nfi_polygon_corner;

struct nf_canvas {
    nf_device *device;
    nfi_glyphs glyphs;
    bool out_of_memory;

    nf_size target_size;
    nf_region visible;
    nf_vec2 view_origin, origin; // Where (0, 0) lies, before and after the user's transform.
    float view_scale, scale;
    bool vanished; // The zoom is zero.
    int32_t layer;
    nf_region clip;
    float opacity;
    nf_blend blend;
    nf_shader shader;
    bool shader_moves_vertices;

    nfi_snapshots snapshots;
    NFI_ARRAY(nfi_canvas_run) runs;
    NFI_ARRAY(nf_sprite_quad) quads, batch_quads;
    NFI_ARRAY(nf_vertex) vertices, batch_vertices;
    NFI_ARRAY(nfi_polygon_corner) ring;
    NFI_ARRAY(nfi_text_item) items;
    NFI_ARRAY(nfi_text_line) lines;
    NFI_ARRAY(char) printed;
};

static inline nf_vec2 nfi_canvas_to_pixel(const nf_canvas *canvas, nf_vec2 place) {
    return nf_vec2_add(canvas->origin, nf_vec2_scale(place, canvas->scale));
}
// Edges often lie on a half, where rounding errors would send two neighbours' different ways.
static inline float nfi_canvas_snap(float pixels) { return floorf(pixels + 0.503f); }
// A colour as it is drawn, under the canvas's opacity and blend.
nf_rgba nfi_canvas_paint(const nf_canvas *canvas, nf_color color);
// Whether any of the box between two corners lies inside the clip. False if one is not a number.
// A shader may move it there from anywhere.
bool nfi_canvas_shows(const nf_canvas *canvas, nf_vec2 low, nf_vec2 high);
void nfi_canvas_add_quad(nf_canvas *canvas, nf_texture texture, nf_filter filter, nf_sprite_quad quad);
void nfi_canvas_add_triangle(nf_canvas *canvas, nf_texture texture, nf_filter filter, const nf_vertex *a,
                             const nf_vertex *b, const nf_vertex *c);

#endif
