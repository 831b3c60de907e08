// The system's fonts, by fontconfig or by DirectWrite.
#ifndef NF_CANVAS_INSTALLED_FONTS_H
#define NF_CANVAS_INSTALLED_FONTS_H

#include <ninefold/core.h>

#define NF_DEFAULT_FAMILY "sans-serif"

typedef struct nf_installed_fonts nf_installed_fonts;
typedef struct nf_font_list nf_font_list;

typedef struct {
    char path[4096];
    int index; // Of the face within the file.
    bool bold;
} nf_font_file;

// NULL if the system cannot list them.
nf_installed_fonts *nf_installed_fonts_open(void);
void nf_installed_fonts_close(nf_installed_fonts *fonts);

// The fonts from the nearest to `family` to the farthest. NULL, with *count unchanged, if memory runs out.
nf_font_list *nf_font_list_nearest(nf_installed_fonts *fonts, const char *family, bool bold, uint32_t *count);
bool nf_font_list_has(nf_font_list *list, uint32_t number, uint32_t character);
// False unless the font is a file of outlines.
bool nf_font_list_file(nf_font_list *list, uint32_t number, nf_font_file *file);
void nf_font_list_free(nf_font_list *list);

#endif
