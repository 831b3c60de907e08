// Finds the font that has a character.
#ifndef NF_CANVAS_FONTS_H
#define NF_CANVAS_FONTS_H

#include "canvas/installed_fonts.h"
#include "core/array.h"

#include <SDL_ttf.h>

// A font file, opened when a character first needs it.
typedef struct {
    TTF_Font *font;
    uint32_t pixels;
    bool tried;
} nf_font_face;

// What a style asks for. A character comes from `own`, else from `standby`, else from the candidates; but
// a family of the system's tries its candidates first.
typedef struct {
    char *name;
    bool bold, listed;
    nf_font_face own;         // If the name is a file's, or a shipped family's.
    nf_font_face standby;     // The default family's.
    nf_font_list *candidates; // The system's fonts, from the nearest to the farthest.
    uint32_t count;
    nf_font_face *faces; // One for each candidate.
} nf_font_family;

// All zero but `log` is ready for use. Nothing is read until the first text.
typedef struct {
    nf_log log;
    bool ttf_open, listed, warned;
    bool out_of_memory; // For a font or a glyph, since the canvas began.
    nf_installed_fonts *installed;
    NF_ARRAY(nf_font_family) families;
} nf_fonts;

// False if memory runs out.
bool nf_fonts_family(nf_fonts *fonts, const char *name, bool bold, uint32_t *family);
// Borrowed, and set to the size until the next call. If none has the character, the default font, which
// draws a box, and a warning, once. NULL if memory runs out.
TTF_Font *nf_fonts_find(nf_fonts *fonts, uint32_t family, uint32_t character, uint32_t pixels);
void nf_fonts_free(nf_fonts *fonts);

#endif
