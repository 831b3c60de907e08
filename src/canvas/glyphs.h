// The glyph cache: measures, kerning and pictures, packed in rows on a few textures.
#ifndef NFI_CANVAS_GLYPHS_H
#define NFI_CANVAS_GLYPHS_H

#include <ninefold/resource.h>

#include "canvas/fonts.h"

enum { NFI_GLYPH_PAGE_SIDE = 1024 };

// A font at one size.
typedef struct {
    uint32_t family;
    uint16_t pixels, outline;
} nfi_glyph_font;

typedef struct {
    nfi_glyph_font font;
    uint32_t character; // Never zero.
    uint32_t previous;  // Not zero: the entry is the kerning of this pair.
} nfi_glyph_key;

typedef struct {
    nfi_glyph_key key;
    int16_t advance;
    bool drawn;
    uint16_t page, x, y, width, height; // Zero width: nothing to see.
    int16_t left, top;                  // From the pen on the baseline.
} nfi_glyph;

typedef struct {
    nf_texture texture;
    nf_image image;
    uint32_t x, y, row_height;
    uint32_t changed_top, changed_bottom; // Rows that the texture lacks.
} nfi_glyph_page;

// All zero but `device` and the fonts' log is an empty cache.
typedef struct {
    nf_device *device;
    nfi_fonts fonts;
    nfi_glyph *table; // Open addressing.
    size_t count, capacity;
    NFI_ARRAY(nfi_glyph_page) pages;
} nfi_glyphs;

// In pixels. With `previous`, the kerning between it and `character`.
float nfi_glyphs_advance(nfi_glyphs *glyphs, nfi_glyph_font font, uint32_t character, uint32_t previous);
nfi_glyph nfi_glyphs_picture(nfi_glyphs *glyphs, nfi_glyph_font font, uint32_t character);
// Sends new pictures to the device.
bool nfi_glyphs_upload(nfi_glyphs *glyphs, nf_error *err);
// Empties a cache that has grown large. No glyph may be waiting to be drawn.
void nfi_glyphs_trim(nfi_glyphs *glyphs);
void nfi_glyphs_free(nfi_glyphs *glyphs);

#endif
