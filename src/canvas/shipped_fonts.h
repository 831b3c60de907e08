// The font files that are built into the library.
#ifndef NFI_CANVAS_SHIPPED_FONTS_H
#define NFI_CANVAS_SHIPPED_FONTS_H

#include <stddef.h>

typedef struct {
    const char *name; // The file's, less ".ttf", such as "DejaVuSans-Bold".
    size_t size;
    const char *bytes;
} nfi_shipped_font;

// It ends at one with no name.
extern const nfi_shipped_font nfi_shipped_fonts[];

#endif
