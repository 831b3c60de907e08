// The glyph cache: measures, kerning and pictures, packed in rows on a few textures.
#ifndef NF_CANVAS_GLYPHS_H
#define NF_CANVAS_GLYPHS_H

#include <ninefold/resource.h>

#include "canvas/fonts.h"

enum { NF_GLYPH_PAGE_SIDE = 1024 };

// A font at one size.
typedef struct {
    uint32_t family;
    uint16_t pixels, outline;
} nf_glyph_font;

typedef struct {
    nf_glyph_font font;
    uint32_t character; // Never zero.
    uint32_t previous;  // Not zero: the entry is the kerning of this pair.
} nf_glyph_key;

typedef struct {
    nf_glyph_key key;
    int16_t advance;
    bool drawn;
    uint16_t page, x, y, width, height; // Zero width: nothing to see.
    int16_t left, top;                  // From the pen on the baseline.
} nf_glyph;

typedef struct {
    nf_texture texture;
    nf_image image;
    uint32_t x, y, row_height;
    uint32_t changed_top, changed_bottom; // Rows that the texture lacks.
} nf_glyph_page;

// All zero but `device` and the fonts' log is an empty cache.
typedef struct {
    nf_device *device;
    nf_fonts fonts;
    nf_glyph *table; // Open addressing.
    size_t count, capacity;
    NF_ARRAY(nf_glyph_page) pages;
} nf_glyphs;

// In pixels. With `previous`, the kerning between it and `character`.
float nf_glyphs_advance(nf_glyphs *glyphs, nf_glyph_font font, uint32_t character, uint32_t previous);
nf_glyph nf_glyphs_picture(nf_glyphs *glyphs, nf_glyph_font font, uint32_t character);
// Sends new pictures to the device.
bool nf_glyphs_upload(nf_glyphs *glyphs, nf_error *err);
// Empties a cache that has grown large. No glyph may be waiting to be drawn.
void nf_glyphs_trim(nf_glyphs *glyphs);
void nf_glyphs_free(nf_glyphs *glyphs);

#endif
