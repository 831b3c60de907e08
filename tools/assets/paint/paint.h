// Painting for the generators of textures and sprites. The same calls give the same bytes everywhere.
// Places are in pixels from the top left, with centres at +0.5; u and v run from 0 to 1 over a sheet.
// It is for tools, so running out of memory ends the program with a message.
#ifndef TOOLS_PAINT_H
#define TOOLS_PAINT_H

#include <ninefold/image.h>
#include <ninefold/vector.h>

// Alpha is not multiplied in. A sheet of heights keeps them in red, from 0 to 1.
typedef struct {
    uint32_t width, height;
    nf_color *pixels;
    bool wraps; // A tile: what leaves one edge comes in at the other.
} paint_sheet;

// The caller frees it. A zero `fill` is transparent.
paint_sheet paint_create(uint32_t width, uint32_t height, nf_color fill);
paint_sheet paint_copy(const paint_sheet *sheet);
void paint_free(paint_sheet *sheet);
// Beyond the edges: the tile's next copy, or the nearest pixel.
nf_color *paint_at(const paint_sheet *sheet, int32_t x, int32_t y);
// Lays a colour over one pixel. Beyond the edges of a sheet that does not wrap, nothing happens.
void paint_blend(paint_sheet *sheet, int32_t x, int32_t y, nf_color color);
// Lays `source` over the sheet, with its top left corner at x, y.
void paint_stamp(paint_sheet *sheet, const paint_sheet *source, int32_t x, int32_t y);
// Sets each pixel to what the shader returns for it.
typedef nf_color paint_shader(nf_vec2 uv, nf_color below, const void *user);
void paint_shade(paint_sheet *sheet, paint_shader *shader, const void *user);
// The caller frees it. Clear pixels take their neighbours' colour, so that filtering leaves no dark rim.
nf_image paint_to_image(const paint_sheet *sheet, nf_error *err);
// Writes a PNG file.
bool paint_save(const paint_sheet *sheet, const char *path, nf_error *err);

static inline nf_color paint_grey(float level) { return (nf_color){level, level, level, 1}; }
static inline nf_color paint_alpha(nf_color c, float alpha) { return (nf_color){c.r, c.g, c.b, alpha}; }
static inline nf_color paint_scale(nf_color c, float by) {
    return (nf_color){c.r * by, c.g * by, c.b * by, c.a};
}

// Noise, from 0 to 1. It repeats when u or v grows by 1, with that many cells across and down.
float paint_hash(int32_t x, int32_t y, uint32_t seed);
float paint_noise(nf_vec2 uv, int32_t across, int32_t down, uint32_t seed);
// Octaves of noise, each twice as fine and half as strong as the last.
float paint_fbm(nf_vec2 uv, int32_t across, int32_t down, uint32_t octaves, uint32_t seed);
typedef struct {
    float centre, border; // The distances to the nearest scattered point and to its cell's edge, in cells.
    float shade;          // One random number for the whole cell.
} paint_cell;
paint_cell paint_cells(nf_vec2 uv, int32_t across, int32_t down, uint32_t seed);

typedef enum { PAINT_CAPSULE, PAINT_ELLIPSE, PAINT_BOX, PAINT_POLYGON, PAINT_STROKE } paint_shape_kind;

// Make one with the functions below. Its points are borrowed.
typedef struct {
    paint_shape_kind kind;
    nf_vec2 a, b;
    float radius, angle;
    const nf_vec2 *points;
    size_t count;
} paint_shape;

paint_shape paint_disc(float x, float y, float radius);
paint_shape paint_ellipse(float x, float y, float radius_x, float radius_y);
paint_shape paint_capsule(float x0, float y0, float x1, float y1, float radius);
// From its top left corner.
paint_shape paint_box(float x, float y, float width, float height, float corner_radius);
// `rounding` grows it by that much, which rounds its corners.
paint_shape paint_polygon(const nf_vec2 *points, size_t count, float rounding);
paint_shape paint_stroke(const nf_vec2 *points, size_t count, float radius);
// A box or an ellipse, turned clockwise about its centre.
paint_shape paint_turned(paint_shape shape, float radians);
// To the shape's edge, in pixels; negative inside.
float paint_distance(const paint_shape *shape, nf_vec2 point);

// Zero is none, for each.
typedef struct {
    nf_color fill;
    nf_color fill_end;     // The fill grades into this colour,
    nf_vec2 from, to;      // between these points (zero: from the shape's top to its bottom),
    bool radial;           // or in circles about `from` that reach `to`.
    nf_color outline;      // Outside the edge.
    float outline_width;   // Zero: 1.
    nf_color shadow;       // With no offset and a bright colour, a glow.
    nf_vec2 shadow_offset; // In pixels, as are the widths below.
    float shadow_blur;
    float softness; // The width over which the edge fades.
    float bevel;    // The width of a rounded rim, lit from the top left.
    bool clipped;   // Paints only over what is there already, as shading does.
    bool erases;    // Makes a hole, as deep as the fill's alpha.
} paint_style;

void paint_draw(paint_sheet *sheet, paint_shape shape, const paint_style *style);
// Draws shapes as one, with one outline. Those within `melt` pixels of each other flow together.
void paint_draw_union(paint_sheet *sheet, const paint_shape *shapes, size_t count, float melt,
                      const paint_style *style);
// A shape in one colour.
void paint_fill(paint_sheet *sheet, paint_shape shape, nf_color color);
// Lays a gradient over the whole sheet.
void paint_gradient(paint_sheet *sheet, nf_vec2 from, nf_color first, nf_vec2 to, nf_color last);

// One line of digits, capitals and - + . : ! ? /, centred on x, y. Small letters are drawn as capitals, and
// anything else as a space. `weight` is the pen's width; zero: a sixth of the height.
void paint_text(paint_sheet *sheet, const char *text, float x, float y, float height, float weight,
                const paint_style *style);

// A Gaussian blur of that standard deviation, in pixels.
void paint_blur(paint_sheet *sheet, float sigma);
// Lights the sheet from the top left as if it had these heights, with 1 standing `depth` pixels high.
// Flat parts keep their colour. `gloss`, from 0 to 1, adds highlights.
void paint_relief(paint_sheet *sheet, const paint_sheet *heights, float depth, float gloss);

typedef enum {
    PAINT_WOOD,   // One piece, with the grain along u.
    PAINT_PLANKS, // Boards along u.
    PAINT_BRICK,
    PAINT_STONE,  // Rough stones in mortar.
    PAINT_BLOCKS, // Dressed stone, in courses.
    PAINT_PLASTER,
    PAINT_CLOTH,
    PAINT_METAL,  // Brushed.
    PAINT_PLATES, // Riveted panels.
    PAINT_GRASS,
    PAINT_SAND,
    PAINT_MATERIAL_COUNT
} paint_material_kind;

typedef struct {
    paint_material_kind kind;
    uint32_t size;  // Of a side, in pixels. Zero: 256.
    nf_color color; // Zero: the material's usual one.
    int32_t count;  // Boards, courses, stones, panels, threads or ripples down the tile. Zero: its usual.
    uint32_t seed;
} paint_material_desc;

// A square tile that wraps. The caller frees it.
paint_sheet paint_material(const paint_material_desc *desc);

#endif
