// Finds the font that has a character.
#ifndef NFI_CANVAS_FONTS_H
#define NFI_CANVAS_FONTS_H

#include "canvas/installed_fonts.h"
#include "core/array.h"

#include <SDL_ttf.h>

// A font file, opened when a character first needs it.
typedef struct {
    TTF_Font *font;
    uint32_t pixels;
    bool tried;
} nfi_font_face;

// What a style asks for. A character comes from `own`, else from `standby`, else from the candidates; but
// a family of the system's tries its candidates first.
typedef struct {
    char *name;
    bool bold, listed;
    nfi_font_face own;         // If the name is a file's, or a shipped family's.
    nfi_font_face standby;     // The default family's.
    nfi_font_list *candidates; // The system's fonts, from the nearest to the farthest.
    uint32_t count;
    nfi_font_face *faces; // One for each candidate.
} nfi_font_family;

// All zero but `log` is ready for use. Nothing is read until the first text.
typedef struct {
    nf_log log;
    bool ttf_open, listed, warned;
    bool out_of_memory; // For a font or a glyph, since the canvas began.
    nfi_installed_fonts *installed;
    NFI_ARRAY(nfi_font_family) families;
} nfi_fonts;

// False if memory runs out.
bool nfi_fonts_family(nfi_fonts *fonts, const char *name, bool bold, uint32_t *family);
// Borrowed, and set to the size until the next call. If none has the character, the default font, which
// draws a box, and a warning, once. NULL if memory runs out.
TTF_Font *nfi_fonts_find(nfi_fonts *fonts, uint32_t family, uint32_t character, uint32_t pixels);
void nfi_fonts_free(nfi_fonts *fonts);

#endif
