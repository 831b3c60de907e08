// Here nfi_installed_fonts is fontconfig's FcConfig, and nfi_font_list its FcFontSet.
#include "canvas/installed_fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>

nfi_installed_fonts *nfi_installed_fonts_open(void) {
    return (nfi_installed_fonts *)FcInitLoadConfigAndFonts();
}

void nfi_installed_fonts_close(nfi_installed_fonts *fonts) { FcConfigDestroy((FcConfig *)fonts); }

nfi_font_list *nfi_font_list_nearest(nfi_installed_fonts *fonts, const char *family, bool bold,
                                     uint32_t *count) {
    FcPattern *pattern = FcPatternCreate();
    if (!pattern) return NULL;
    FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)family);
    FcPatternAddInteger(pattern, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute((FcConfig *)fonts, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *sorted = FcFontSort((FcConfig *)fonts, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    if (sorted) *count = (uint32_t)sorted->nfont;
    return (nfi_font_list *)sorted;
}

bool nfi_font_list_has(nfi_font_list *list, uint32_t number, uint32_t character) {
    FcCharSet *characters = NULL;
    return FcPatternGetCharSet(((FcFontSet *)list)->fonts[number], FC_CHARSET, 0, &characters) ==
               FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

bool nfi_font_list_file(nfi_font_list *list, uint32_t number, nfi_font_file *file) {
    FcPattern *font = ((FcFontSet *)list)->fonts[number];
    FcChar8 *path = NULL;
    FcBool outlines = FcFalse;
    int index = 0, weight = FC_WEIGHT_BOLD;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outlines);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
    if (!outlines || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) return false;
    *file = (nfi_font_file){.index = index, .bold = weight >= FC_WEIGHT_DEMIBOLD};
    snprintf(file->path, sizeof file->path, "%s", (const char *)path);
    return true;
}

void nfi_font_list_free(nfi_font_list *list) { FcFontSetDestroy((FcFontSet *)list); }
