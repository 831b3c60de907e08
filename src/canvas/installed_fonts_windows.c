// Here nfi_installed_fonts is DirectWrite's collection of the system's fonts.
#include "canvas/installed_fonts.h"

#include <stdlib.h>
#include <string.h>

#define COBJMACROS
#define INITGUID
#include <dwrite.h>

enum { NAME_SIZE = 256, MOST_CHOICES = 4 };

// The generic names that fontconfig knows. The later choices are for Wine.
static const struct {
    const char *name;
    const wchar_t *choices[MOST_CHOICES];
} GENERIC[] = {
    {"serif", {L"Georgia", L"Times New Roman", L"DejaVu Serif"}},
    {"monospace", {L"Consolas", L"Courier New", L"DejaVu Sans Mono"}},
    {NFI_DEFAULT_FAMILY, {L"Segoe UI", L"Arial", L"DejaVu Sans", L"Tahoma"}},
};

// Windows' own interface fonts for the scripts that Segoe UI lacks.
static const wchar_t *const FALLBACKS[] = {L"Microsoft YaHei UI", L"Yu Gothic UI",  L"Malgun Gothic",
                                           L"Nirmala UI",         L"Leelawadee UI", L"Segoe UI Symbol"};

// The chosen families, then all of them, so that some come twice.
struct nfi_font_list {
    IDWriteFontCollection *collection;
    DWRITE_FONT_WEIGHT weight;
    uint32_t count;
    struct {
        UINT32 family;
        IDWriteFont *font; // Found when first asked about.
    } entries[];
};

nfi_installed_fonts *nfi_installed_fonts_open(void) {
    IDWriteFactory *factory;
    IDWriteFontCollection *collection = NULL;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory, (IUnknown **)&factory)))
        return NULL;
    IDWriteFactory_GetSystemFontCollection(factory, &collection, FALSE);
    IDWriteFactory_Release(factory);
    return (nfi_installed_fonts *)collection;
}

void nfi_installed_fonts_close(nfi_installed_fonts *fonts) {
    IDWriteFontCollection_Release((IDWriteFontCollection *)fonts);
}

static void add_families(nfi_font_list *list, const wchar_t *const *names, size_t count) {
    for (size_t i = 0; i < count && names[i]; i++) {
        BOOL exists = FALSE;
        IDWriteFontCollection_FindFamilyName(list->collection, names[i], &list->entries[list->count].family,
                                             &exists);
        if (exists) list->count++;
    }
}

nfi_font_list *nfi_font_list_nearest(nfi_installed_fonts *fonts, const char *family, bool bold,
                                     uint32_t *count) {
    IDWriteFontCollection *collection = (IDWriteFontCollection *)fonts;
    UINT32 installed = IDWriteFontCollection_GetFontFamilyCount(collection);
    size_t most = 1 + NF_COUNT(GENERIC) * MOST_CHOICES + NF_COUNT(FALLBACKS) + installed;
    nfi_font_list *list = calloc(1, sizeof *list + most * sizeof *list->entries);
    if (!list) return NULL;
    list->collection = collection;
    list->weight = bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;

    wchar_t name[NAME_SIZE];
    if (MultiByteToWideChar(CP_UTF8, 0, family, -1, name, NAME_SIZE))
        add_families(list, (const wchar_t *[]){name}, 1);
    for (size_t i = 0; i < NF_COUNT(GENERIC); i++)
        if (_stricmp(GENERIC[i].name, family) == 0 || strcmp(GENERIC[i].name, NFI_DEFAULT_FAMILY) == 0)
            add_families(list, GENERIC[i].choices, MOST_CHOICES);
    add_families(list, FALLBACKS, NF_COUNT(FALLBACKS));
    for (UINT32 i = 0; i < installed; i++) list->entries[list->count++].family = i;
    *count = list->count;
    return list;
}

static IDWriteFont *font_of(nfi_font_list *list, uint32_t number) {
    IDWriteFont **font = &list->entries[number].font;
    IDWriteFontFamily *family;
    if (*font ||
        FAILED(IDWriteFontCollection_GetFontFamily(list->collection, list->entries[number].family, &family)))
        return *font;
    IDWriteFontFamily_GetFirstMatchingFont(family, list->weight, DWRITE_FONT_STRETCH_NORMAL,
                                           DWRITE_FONT_STYLE_NORMAL, font);
    IDWriteFontFamily_Release(family);
    return *font;
}

bool nfi_font_list_has(nfi_font_list *list, uint32_t number, uint32_t character) {
    IDWriteFont *font = font_of(list, number);
    BOOL exists = FALSE;
    return font && SUCCEEDED(IDWriteFont_HasCharacter(font, character, &exists)) && exists;
}

static bool find_path(IDWriteFontFile *stored, nfi_font_file *file) {
    const void *key;
    UINT32 key_size;
    IDWriteFontFileLoader *loader;
    IDWriteLocalFontFileLoader *local = NULL;
    wchar_t path[sizeof file->path];
    if (FAILED(IDWriteFontFile_GetReferenceKey(stored, &key, &key_size)) ||
        FAILED(IDWriteFontFile_GetLoader(stored, &loader)))
        return false;
    IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader, (void **)&local);
    IDWriteFontFileLoader_Release(loader);
    if (!local) return false;
    HRESULT result =
        IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, path, NF_COUNT(path));
    IDWriteLocalFontFileLoader_Release(local);
    return SUCCEEDED(result) &&
           WideCharToMultiByte(CP_UTF8, 0, path, -1, file->path, sizeof file->path, NULL, NULL);
}

bool nfi_font_list_file(nfi_font_list *list, uint32_t number, nfi_font_file *file) {
    IDWriteFont *font = font_of(list, number);
    IDWriteFontFace *face;
    if (!font || FAILED(IDWriteFont_CreateFontFace(font, &face))) return false;
    file->index = (int)IDWriteFontFace_GetIndex(face);
    file->bold = IDWriteFont_GetWeight(font) >= DWRITE_FONT_WEIGHT_DEMI_BOLD &&
                 !(IDWriteFont_GetSimulations(font) & DWRITE_FONT_SIMULATIONS_BOLD);
    IDWriteFontFile *stored = NULL;
    bool found = SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &stored)) && find_path(stored, file);
    if (stored) IDWriteFontFile_Release(stored);
    IDWriteFontFace_Release(face);
    return found;
}

void nfi_font_list_free(nfi_font_list *list) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->entries[i].font) IDWriteFont_Release(list->entries[i].font);
    free(list);
}
