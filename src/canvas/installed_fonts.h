// The system's fonts, by fontconfig or by DirectWrite.
#ifndef NFI_CANVAS_INSTALLED_FONTS_H
#define NFI_CANVAS_INSTALLED_FONTS_H

#include <ninefold/core.h>

#define NFI_DEFAULT_FAMILY "sans-serif"

typedef struct nfi_installed_fonts nfi_installed_fonts;
typedef struct nfi_font_list nfi_font_list;

typedef struct {
    char path[4096];
    int index; // Of the face within the file.
    bool bold;
} nfi_font_file;

// NULL if the system cannot list them.
nfi_installed_fonts *nfi_installed_fonts_open(void);
void nfi_installed_fonts_close(nfi_installed_fonts *fonts);

// The fonts from the nearest to `family` to the farthest. NULL, with *count unchanged, if memory runs out.
nfi_font_list *nfi_font_list_nearest(nfi_installed_fonts *fonts, const char *family, bool bold,
                                     uint32_t *count);
bool nfi_font_list_has(nfi_font_list *list, uint32_t number, uint32_t character);
// False unless the font is a file of outlines.
bool nfi_font_list_file(nfi_font_list *list, uint32_t number, nfi_font_file *file);
void nfi_font_list_free(nfi_font_list *list);

#endif
