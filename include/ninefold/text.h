// UTF-8 text on a canvas. The fonts "sans-serif", "serif" and "monospace" are built in, so they look the
// same everywhere. A character that a font lacks comes from the first of those, or else from the system's.
// Lines end at "\n"; they wrap at spaces, after hyphens, and between Chinese and Japanese characters.
#ifndef NINEFOLD_TEXT_H
#define NINEFOLD_TEXT_H

#include <ninefold/canvas.h>

// Which part of the text lies at its position: the left or top, the middle, or the right or bottom.
typedef enum { NF_ALIGN_START, NF_ALIGN_CENTER, NF_ALIGN_END } nf_align;

typedef struct {
    float size;       // The font's em, in units. Zero: 20.
    nf_color color;   // Zero: white.
    const char *font; // A family, such as "serif" or "monospace", or a file's path. NULL: "sans-serif".
    bool bold;
    nf_align align, vertical_align;
    float wrap_width;       // Zero: lines do not wrap.
    float fit_width;        // Text that would be wider is made smaller. Zero: no limit.
    float line_spacing;     // From line to line, in sizes. Zero: 1.25.
    float tracking;         // Added between characters, in units.
    float outline;          // The width of a rim round each character, in units.
    nf_color outline_color; // Zero: black, with the alpha of `color`.
    nf_color shadow_color;  // Zero: no shadow.
} nf_text_style;

// Returns the size that the text took. `style` may be NULL. Bytes that are not UTF-8 show as U+FFFD.
NF_API nf_vec2 nf_canvas_text(nf_canvas *canvas, nf_vec2 position, const nf_text_style *style,
                              const char *text);
// As nf_canvas_text, with printf's format.
NF_API nf_vec2 nf_canvas_print(nf_canvas *canvas, nf_vec2 position, const nf_text_style *style,
                               const char *format, ...) NF_PRINTF(4, 5);
// The size that nf_canvas_text would return now.
NF_API nf_vec2 nf_canvas_measure(nf_canvas *canvas, const nf_text_style *style, const char *text);

#endif
