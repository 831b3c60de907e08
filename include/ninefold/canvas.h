// 2D drawing, alone or over 3D: shapes here, sprites in sprite.h and text in text.h.
//
// Draw between nf_canvas_begin and nf_canvas_end, in units of your choice from the top left. The canvas
// scales them to the target and draws at the target's own resolution. Angles run clockwise from +x.
#ifndef NINEFOLD_CANVAS_H
#define NINEFOLD_CANVAS_H

#include <ninefold/device.h>

typedef struct nf_canvas nf_canvas;

typedef struct {
    float x, y, width, height;
} nf_rect;

// How a virtual size meets a target of another shape. It is centred, and never distorted.
typedef enum {
    NF_FIT_EXPAND,    // More shows at two sides; nf_canvas_bounds tells how much.
    NF_FIT_LETTERBOX, // Black bars at two sides.
    NF_FIT_WHOLE,     // As letterbox, at a whole number of pixels to the unit where one fits: pixel art.
} nf_canvas_fit;

typedef struct {
    nf_vec2 size; // The virtual size. Zero: a unit is a pixel.
    nf_canvas_fit fit;
    // With a target or `clear`, a new pass starts; with neither, the canvas draws over the open one.
    nf_texture target; // An NF_TEXTURE_TARGET. Zero: the picture.
    bool clear;
    nf_color clear_color;
} nf_canvas_view;

// A rectangle with smooth edges.
typedef struct {
    nf_rect rect;
    nf_color color;     // Zero: not filled.
    nf_color end_color; // At the bottom, for a gradient. Zero: as `color`.
    bool sideways;      // The gradient ends at the right.
    float radius;       // Of the corners.
    float softness;     // The width over which the fill's edge fades: shadows and glows.
    float border;       // The width of a line inside the edge.
    nf_color border_color;
} nf_panel;

// The device is borrowed until the canvas is destroyed. A missing font is a warning to `log`.
NF_API nf_canvas *nf_canvas_create(nf_device *device, nf_log log, nf_error *err);
// Ignores NULL.
NF_API void nf_canvas_destroy(nf_canvas *canvas);

// Resets every nf_canvas_set_ state. `view` may be NULL. A frame may begin and end any number of times.
NF_API void nf_canvas_begin(nf_canvas *canvas, const nf_canvas_view *view);
// Sorts by layer, batches and draws, and leaves the pass open with its viewport and scissor reset.
// False if memory ran out since the begin; what fitted is still drawn.
NF_API bool nf_canvas_end(nf_canvas *canvas, nf_error *err);

// These three answer for the last begin and the transform now set.
// All that can be seen, in units.
NF_API nf_rect nf_canvas_bounds(const nf_canvas *canvas);
// Pixels to the unit.
NF_API float nf_canvas_scale(const nf_canvas *canvas);
// The place under a pixel of the target, such as the mouse's.
NF_API nf_vec2 nf_canvas_from_pixel(const nf_canvas *canvas, nf_vec2 pixel);

// Higher layers lie on top; within one, later calls do. It starts at 0.
NF_API void nf_canvas_set_layer(nf_canvas *canvas, int32_t layer);
// Nothing is drawn outside the rectangle, which later transforms do not move. NULL: no limit.
NF_API void nf_canvas_set_clip(nf_canvas *canvas, const nf_rect *clip);
// A place p is drawn at p * zoom + offset: scrolling and zooming. It starts at (0, 0) and 1.
// At a zoom of zero or less nothing is drawn.
NF_API void nf_canvas_set_transform(nf_canvas *canvas, nf_vec2 offset, float zoom);
// Multiplies every alpha. It starts at 1.
NF_API void nf_canvas_set_opacity(nf_canvas *canvas, float opacity);
// It starts as NF_BLEND_ALPHA, which smooth edges and text need, or NF_BLEND_ADD.
NF_API void nf_canvas_set_blend(nf_canvas *canvas, nf_blend blend);
// For sprites, text and shapes. It starts as zero: none. Each call is drawn with the values that the shader
// has as it is made. The shader and its textures must last until nf_canvas_end.
NF_API void nf_canvas_set_shader(nf_canvas *canvas, nf_shader shader);

// The fastest shape. Its edges move to the nearest pixel's, so that neighbours meet with no seam.
NF_API void nf_canvas_rect(nf_canvas *canvas, nf_rect rect, nf_color color);
NF_API void nf_canvas_panel(nf_canvas *canvas, const nf_panel *panel);
NF_API void nf_canvas_circle(nf_canvas *canvas, nf_vec2 center, float radius, nf_color color);
// A disc that fades from its centre to nothing at `radius`.
NF_API void nf_canvas_glow(nf_canvas *canvas, nf_vec2 center, float radius, nf_color color);
// A line of `width` along a circle. From 0 to 2 pi, it is a ring.
NF_API void nf_canvas_arc(nf_canvas *canvas, nf_vec2 center, float radius, float from_radians,
                          float to_radians, float width, nf_color color);
// With round ends.
NF_API void nf_canvas_line(nf_canvas *canvas, nf_vec2 from, nf_vec2 to, float width, nf_color color);
// A polygon, convex or not, whose edges do not cross. Its corners may run either way.
NF_API void nf_canvas_polygon(nf_canvas *canvas, const nf_vec2 *corners, uint32_t count, nf_color color);

static inline nf_vec2 nf_rect_center(nf_rect rect) {
    nf_vec2 center = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    return center;
}
static inline bool nf_rect_contains(nf_rect rect, nf_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

#endif
