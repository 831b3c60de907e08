#include "canvas/fonts.h"

#include "canvas/shipped_fonts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *generic_name, *name, *regular, *bold;
} shipped_family;

// The first is the default.
static const shipped_family SHIPPED[] = {
    {NFI_DEFAULT_FAMILY, "DejaVu Sans", "DejaVuSans", "DejaVuSans-Bold"},
    {"serif", "DejaVu Serif", "DejaVuSerif", "DejaVuSerif-Bold"},
    {"monospace", "DejaVu Sans Mono", "DejaVuSansMono", "DejaVuSansMono-Bold"},
};

enum { FIRST_PIXELS = 16 }; // Any size will do: each use sets its own.

static nfi_font_face face_of(TTF_Font *font, bool thicken) {
    if (font) TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    if (font && thicken) TTF_SetFontStyle(font, TTF_STYLE_BOLD);
    return (nfi_font_face){.font = font, .pixels = FIRST_PIXELS, .tried = true};
}

// NULL if the build left it out.
static TTF_Font *open_shipped_file(const char *name) {
    for (const nfi_shipped_font *file = nfi_shipped_fonts; file->name; file++)
        if (!strcmp(file->name, name))
            return TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, FIRST_PIXELS);
    return NULL;
}

static nfi_font_face open_shipped(const shipped_family *family, bool bold) {
    TTF_Font *font = bold ? open_shipped_file(family->bold) : NULL;
    return font ? face_of(font, false) : face_of(open_shipped_file(family->regular), bold);
}

static bool names_file(const char *name) {
    const char *dot = strrchr(name, '.');
    return strpbrk(name, "/\\") || (dot && (!SDL_strcasecmp(dot, ".ttf") || !SDL_strcasecmp(dot, ".otf") ||
                                            !SDL_strcasecmp(dot, ".ttc")));
}

static void open_own_face(nfi_fonts *fonts, nfi_font_family *family) {
    const char *name = family->name;
    for (size_t i = 0; i < NF_COUNT(SHIPPED); i++)
        if (!SDL_strcasecmp(name, SHIPPED[i].generic_name) || !SDL_strcasecmp(name, SHIPPED[i].name))
            family->own = open_shipped(&SHIPPED[i], family->bold);
    if (!names_file(name)) return;
    family->own = face_of(TTF_OpenFont(name, FIRST_PIXELS), family->bold);
    if (!family->own.font)
        nf_warn(fonts->log, name, 0, "cannot open the font, so the default is used: %s", TTF_GetError());
}

static void free_family(nfi_font_family *family) {
    for (uint32_t i = 0; i < family->count; i++) TTF_CloseFont(family->faces[i].font);
    TTF_CloseFont(family->own.font);
    TTF_CloseFont(family->standby.font);
    if (family->candidates) nfi_font_list_free(family->candidates);
    free(family->faces);
    free(family->name);
}

static bool add_family(nfi_fonts *fonts, const char *name, bool bold) {
    if (!fonts->ttf_open) fonts->ttf_open = TTF_Init() == 0;
    nfi_font_family family = {.name = strdup(name), .bold = bold};
    if (family.name) open_own_face(fonts, &family);
    if (family.name && NFI_ARRAY_PUSH(&fonts->families, family)) return true;
    free_family(&family);
    return false;
}

bool nfi_fonts_family(nfi_fonts *fonts, const char *name, bool bold, uint32_t *family) {
    if (!name || !name[0]) name = NFI_DEFAULT_FAMILY;
    for (*family = 0; *family < fonts->families.count; ++*family) {
        const nfi_font_family *known = &fonts->families.items[*family];
        if (known->bold == bold && !strcmp(known->name, name)) return true;
    }
    return add_family(fonts, name, bold);
}

// Listing the system's fonts can take seconds, and most programs never need it. False if memory runs out.
static bool list_candidates(nfi_fonts *fonts, nfi_font_family *family) {
    if (!fonts->listed) fonts->installed = nfi_installed_fonts_open();
    fonts->listed = family->listed = true;
    if (!fonts->installed) return true;
    uint32_t count = 0;
    const char *name = names_file(family->name) ? NFI_DEFAULT_FAMILY : family->name;
    family->candidates = nfi_font_list_nearest(fonts->installed, name, family->bold, &count);
    if (count) family->faces = calloc(count, sizeof *family->faces);
    if (family->faces) family->count = count;
    return family->candidates && family->count == count;
}

static void open_candidate(nfi_font_family *family, uint32_t number) {
    nfi_font_file file;
    family->faces[number].tried = true;
    if (nfi_font_list_file(family->candidates, number, &file))
        family->faces[number] =
            face_of(TTF_OpenFontIndex(file.path, FIRST_PIXELS, file.index), family->bold && !file.bold);
}

static nfi_font_face *installed_face_with(nfi_fonts *fonts, nfi_font_family *family, uint32_t character) {
    if (!family->listed && !list_candidates(fonts, family)) fonts->out_of_memory = true;
    for (uint32_t i = 0; i < family->count; i++) {
        if (!nfi_font_list_has(family->candidates, i, character)) continue;
        if (!family->faces[i].tried) open_candidate(family, i);
        if (family->faces[i].font) return &family->faces[i];
    }
    return NULL;
}

static bool has(const nfi_font_face *face, uint32_t character) {
    return face->font && TTF_GlyphIsProvided32(face->font, character);
}

static nfi_font_face *face_for(nfi_fonts *fonts, nfi_font_family *family, uint32_t character) {
    if (has(&family->own, character)) return &family->own;
    if (!family->standby.tried) family->standby = open_shipped(SHIPPED, family->bold);
    bool wants_installed = !family->own.font && !names_file(family->name);
    if (!wants_installed && has(&family->standby, character)) return &family->standby;
    nfi_font_face *installed = installed_face_with(fonts, family, character);
    if (installed) return installed;
    if (!has(&family->standby, character) && !fonts->warned) {
        nf_warn(fonts->log, NULL, 0,
                "no installed font has the character U+%04X, so a box stands for it "
                "(fonts-wqy-microhei has Chinese, Japanese and Korean)",
                character);
        fonts->warned = true;
    }
    return &family->standby;
}

TTF_Font *nfi_fonts_find(nfi_fonts *fonts, uint32_t family, uint32_t character, uint32_t pixels) {
    nfi_font_face *face = face_for(fonts, &fonts->families.items[family], character);
    if (face->font && face->pixels != pixels && TTF_SetFontSize(face->font, (int)pixels) == 0)
        face->pixels = pixels;
    return face->font;
}

void nfi_fonts_free(nfi_fonts *fonts) {
    for (size_t i = 0; i < fonts->families.count; i++) free_family(&fonts->families.items[i]);
    free(fonts->families.items);
    if (fonts->installed) nfi_installed_fonts_close(fonts->installed);
    if (fonts->ttf_open) TTF_Quit();
}
