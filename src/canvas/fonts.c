#include "canvas/fonts.h"

#include <stdlib.h>
#include <string.h>

static void start(nf_fonts *fonts) {
    if (fonts->started) return;
    fonts->started = true;
    fonts->ttf_open = TTF_Init() == 0;
    fonts->installed = nf_installed_fonts_open();
}

static void open_face(nf_font_face *face, const char *path, int index, bool thicken) {
    face->pixels = 16; // Any size will do: each use sets its own.
    face->font = TTF_OpenFontIndex(path, (int)face->pixels, index);
    if (!face->font) return;
    TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
    if (thicken) TTF_SetFontStyle(face->font, TTF_STYLE_BOLD);
}

static bool names_file(const char *name) {
    const char *dot = strrchr(name, '.');
    return strpbrk(name, "/\\") || (dot && (!SDL_strcasecmp(dot, ".ttf") || !SDL_strcasecmp(dot, ".otf") ||
                                            !SDL_strcasecmp(dot, ".ttc")));
}

static void free_family(nf_font_family *family) {
    for (uint32_t i = 0; family->faces && i < family->count; i++) TTF_CloseFont(family->faces[i].font);
    TTF_CloseFont(family->own.font);
    if (family->candidates) nf_font_list_free(family->candidates);
    free(family->faces);
    free(family->name);
}

static bool add_family(nf_fonts *fonts, const char *name, bool bold) {
    start(fonts);
    nf_font_family family = {.name = strdup(name), .bold = bold};
    bool is_file = names_file(name);
    if (is_file) open_face(&family.own, name, 0, bold);
    if (is_file && !family.own.font)
        nf_warn(fonts->log, name, 0, "cannot open the font, so the system's is used: %s", TTF_GetError());
    if (fonts->installed)
        family.candidates =
            nf_font_list_nearest(fonts->installed, is_file ? NF_DEFAULT_FAMILY : name, bold, &family.count);
    if (family.candidates) family.faces = calloc((size_t)family.count + 1, sizeof *family.faces);
    if (family.name && (family.faces || !fonts->installed) && NF_ARRAY_PUSH(&fonts->families, family))
        return true;
    free_family(&family);
    return false;
}

bool nf_fonts_family(nf_fonts *fonts, const char *name, bool bold, uint32_t *family) {
    if (!name) name = NF_DEFAULT_FAMILY;
    for (*family = 0; *family < fonts->families.count; ++*family) {
        const nf_font_family *known = &fonts->families.items[*family];
        if (known->bold == bold && !strcmp(known->name, name)) return true;
    }
    return add_family(fonts, name, bold);
}

static void open_candidate(nf_font_family *family, uint32_t number) {
    nf_font_file file;
    family->faces[number].tried = true;
    if (nf_font_list_file(family->candidates, number, &file))
        open_face(&family->faces[number], file.path, file.index, family->bold && !file.bold);
}

static nf_font_face *face_with(nf_font_family *family, uint32_t character) {
    if (family->own.font && TTF_GlyphIsProvided32(family->own.font, character)) return &family->own;
    for (uint32_t i = 0; i < family->count; i++) {
        if (!nf_font_list_has(family->candidates, i, character)) continue;
        if (!family->faces[i].tried) open_candidate(family, i);
        if (family->faces[i].font) return &family->faces[i];
    }
    return NULL;
}

TTF_Font *nf_fonts_find(nf_fonts *fonts, uint32_t family, uint32_t character, uint32_t pixels) {
    nf_font_face *face = face_with(&fonts->families.items[family], character);
    if (!face) {
        face = face_with(&fonts->families.items[family], ' ');
        if (!fonts->warned && face)
            nf_warn(fonts->log, NULL, 0,
                    "no installed font has the character U+%04X, so a box stands for it "
                    "(fonts-wqy-microhei has Chinese, Japanese and Korean)",
                    character);
        if (!fonts->warned && !face)
            nf_warn(fonts->log, NULL, 0,
                    "no font is installed, so text is left out (install fonts-dejavu-core)");
        fonts->warned = true;
    }
    if (!face) return NULL;
    if (face->pixels != pixels && TTF_SetFontSize(face->font, (int)pixels) == 0) face->pixels = pixels;
    return face->font;
}

void nf_fonts_free(nf_fonts *fonts) {
    for (size_t i = 0; i < fonts->families.count; i++) free_family(&fonts->families.items[i]);
    free(fonts->families.items);
    if (fonts->installed) nf_installed_fonts_close(fonts->installed);
    if (fonts->ttf_open) TTF_Quit();
}
