// LeapMan's style: round shapes in flat colour, with a shaded underside. What is in play has an ink outline;
// the scenery behind it has none.
#ifndef LEAPMAN_ART_H
#define LEAPMAN_ART_H

#include "view/atlas.h"

#include <paint.h>

// An array and its length, as the paint library takes them.
#define POINTS(...) (const nf_vec2[]){__VA_ARGS__}, NF_COUNT(((const nf_vec2[]){__VA_ARGS__}))
#define SHAPES(...) (const paint_shape[]){__VA_ARGS__}, NF_COUNT(((const paint_shape[]){__VA_ARGS__}))

enum { WHITE = 0xFFFFFF };

// Outlined, with a shaded underside.
void art_solid(paint_sheet *sheet, paint_shape shape, uint32_t rgb);
void art_solids(paint_sheet *sheet, const paint_shape *shapes, size_t count, float melt, uint32_t rgb);
void art_flat(paint_sheet *sheet, paint_shape shape, uint32_t rgb);
// Only over what is painted already.
void art_tint(paint_sheet *sheet, paint_shape shape, uint32_t rgb, float alpha);
void art_glow(paint_sheet *sheet, float x, float y, float radius, uint32_t rgb, float alpha);
// Fixed scatter: the same two numbers always give the same value.
float art_pick(int32_t item, int32_t trait, float low, float high);
// Lays `part` on the sheet and frees it.
void art_lay(paint_sheet *sheet, paint_sheet part, int32_t x, int32_t y);

// Each paints one frame of a sheet.
void paint_hero(paint_sheet *frame, uint32_t number);
void paint_slab(paint_sheet *frame, uint32_t number);
void paint_prop(paint_sheet *frame, uint32_t number);
void paint_letter(paint_sheet *frame, uint32_t number);

// Each paints a layer at the left of a square that wraps.
void paint_wall(paint_sheet *square, leap_zone zone);
void paint_near(paint_sheet *square, leap_zone zone);
void paint_far(paint_sheet *square, leap_zone zone);

// What grows both on walls and behind the shaft. `foot` is where it stands; `lean` is in radians.
void art_mushroom(paint_sheet *sheet, nf_vec2 foot, float size, float lean, nf_color cap, nf_color pale);
void art_crystal(paint_sheet *sheet, nf_vec2 foot, float size, float lean, nf_color dark, nf_color pale);
void art_vine(paint_sheet *sheet, nf_vec2 top, float length, float leaf, nf_color dark, nf_color pale);

#endif
