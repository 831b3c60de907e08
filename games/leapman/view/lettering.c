// The game's own capitals. They are sprites, so they can swell and bob at no cost, and need no font.
#include "stage.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SPACE_WIDTH = 34, OVERLAP = 5 }; // In texels.

// Negative for one that the sheet lacks.
static ptrdiff_t find_letter(char letter) {
    static const char letters[] = LEAP_LETTERS;
    const char *found = strchr(letters, toupper((unsigned char)letter));
    return found ? found - letters : -1;
}

static float advance(const leap_assets *assets, char letter) {
    ptrdiff_t frame = find_letter(letter);
    return frame < 0 ? SPACE_WIDTH : assets->letter_widths[frame] - OVERLAP;
}

void leap_print(const leap_stage *stage, nf_vec2 at, leap_lettering style, const char *format, ...) {
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const leap_assets *assets = &stage->view->assets;
    float scale = style.height / LEAP_LETTER_HEIGHT, side = LEAP_LETTER_SIZE * scale;
    for (size_t i = 0; text[i]; i++)
        at.x -= advance(assets, text[i]) * scale * (float)style.align / NF_ALIGN_END;
    for (size_t i = 0; text[i]; i++) {
        float width = advance(assets, text[i]) * scale;
        float bob = style.wave * nf_sinf(6 * stage->now - 0.6f * (float)i);
        ptrdiff_t frame = find_letter(text[i]);
        if (frame >= 0)
            nf_canvas_sprite(stage->canvas, &(nf_sprite){.sheet = assets->letters,
                                                         .frame = (uint32_t)frame,
                                                         .position = {at.x + width / 2, at.y + bob},
                                                         .extent = nf_given_xy(side, side),
                                                         .pivot = {0.5f, 0.5f},
                                                         .tint = style.color});
        at.x += width;
    }
}
