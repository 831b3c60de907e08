// A part as a grid of points, with its patch of the figure's picture.
#ifndef OUTPOST_LOFT_H
#define OUTPOST_LOFT_H

#include "figure.h"

#include <ninefold/collide.h>
#include <paint.h>

enum { MAX_ROWS = 12, MAX_COLUMNS = 25, PATCH_MARGIN = 2 };

typedef struct {
    nf_vec3 position, normal;
} loft_point;

// In its own space a loft is centred and runs along z, in the units of its table.
typedef struct {
    part part; // With defaults, colour and bone settled.
    nf_mat4 to_figure;
    float length, bevel;
    uint32_t rows, columns;
    loft_point points[MAX_ROWS][MAX_COLUMNS];
    float u[MAX_COLUMNS], v[MAX_ROWS]; // From 0 to 1 over the patch.
    nf_vec2 unrolled;                  // The size of its surface, laid flat.
    uint32_t x, y, width, height;      // The patch, without its margin.
} loft;

static inline bool loft_is_boxy(const loft *l) { return l->part.shape <= BAR; }

void loft_build(loft *l, const figure *f, const part_group *group, const part *p);
// The point of the surface that a place in the patch is drawn on.
loft_point loft_sample(const loft *l, nf_vec2 uv);
// Adds it with its copies, which share its patch. Material 1 glows.
void loft_add_to_mesh(const loft *l, const figure *f, nf_mesh *mesh);

// Gives each loft a patch, as large as the picture allows.
void atlas_pack(loft *lofts, size_t count, nf_size picture);
// Paints a loft's patch. `solid` is the whole figure, which shades it.
void atlas_bake(paint_sheet *sheet, const loft *l, const figure *f, const nf_triangle_tree *solid);

// The paint at a point, before shading. `texel` is a pixel's size there, and `label` the part's lettering.
nf_color finish_paint(const loft *l, loft_point at, float texel, const paint_sheet *label);

#endif
