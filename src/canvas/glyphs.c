#include "canvas/glyphs.h"

#include <ninefold/random.h>

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 2048, KEPT_PAGES = 4, KEPT_ENTRIES = 200000 };
enum { GAP = 1 }; // Clear texels round each picture, for when it is stretched.

static nfi_glyph *slot_for(nfi_glyph *table, size_t capacity, nfi_glyph_key key) {
    nf_random mixer = {((uint64_t)key.character << 43 | (uint64_t)key.previous << 22) ^
                       ((uint64_t)key.font.family << 16 | (uint64_t)key.font.outline << 8 | key.font.pixels)};
    size_t index = (size_t)nf_random_bits(&mixer) & (capacity - 1);
    while (table[index].key.character && memcmp(&table[index].key, &key, sizeof key) != 0)
        index = (index + 1) & (capacity - 1);
    return &table[index];
}

static bool make_room(nfi_glyphs *glyphs) {
    if (2 * glyphs->count < glyphs->capacity) return true;
    size_t capacity = glyphs->capacity ? 2 * glyphs->capacity : FIRST_CAPACITY;
    nfi_glyph *table = calloc(capacity, sizeof *table);
    if (!table) return false;
    for (size_t i = 0; i < glyphs->capacity; i++)
        if (glyphs->table[i].key.character)
            *slot_for(table, capacity, glyphs->table[i].key) = glyphs->table[i];
    free(glyphs->table);
    glyphs->table = table;
    glyphs->capacity = capacity;
    return true;
}

static TTF_Font *font_for(nfi_glyphs *glyphs, nfi_glyph_font font, uint32_t character) {
    return nfi_fonts_find(&glyphs->fonts, font.family, character, font.pixels);
}

static int measure(nfi_glyphs *glyphs, nfi_glyph_key key) {
    TTF_Font *font = font_for(glyphs, key.font, key.character);
    int advance = 0;
    if (font && !key.previous) TTF_GlyphMetrics32(font, key.character, NULL, NULL, NULL, NULL, &advance);
    if (font && key.previous && font == font_for(glyphs, key.font, key.previous))
        advance = TTF_GetFontKerningSizeGlyphs32(font, key.previous, key.character);
    return advance;
}

// NULL if memory runs out.
static nfi_glyph *entry_for(nfi_glyphs *glyphs, nfi_glyph_key key) {
    if (!make_room(glyphs)) {
        glyphs->fonts.out_of_memory = true;
        return NULL;
    }
    nfi_glyph *glyph = slot_for(glyphs->table, glyphs->capacity, key);
    if (!glyph->key.character) {
        *glyph = (nfi_glyph){.key = key, .advance = (int16_t)measure(glyphs, key)};
        glyphs->count++;
    }
    return glyph;
}

float nfi_glyphs_advance(nfi_glyphs *glyphs, nfi_glyph_font font, uint32_t character, uint32_t previous) {
    const nfi_glyph *glyph = entry_for(glyphs, (nfi_glyph_key){font, character, previous});
    return glyph ? (float)glyph->advance : 0;
}

static nfi_glyph_page *add_page(nfi_glyphs *glyphs) {
    nfi_glyph_page page = {.image = nf_image_create(NFI_GLYPH_PAGE_SIDE, NFI_GLYPH_PAGE_SIDE, NULL)};
    if (page.image.pixels)
        page.texture = nf_texture_create(glyphs->device,
                                         &(nf_texture_desc){.image = &page.image, .no_mipmaps = true}, NULL);
    if (NF_HANDLE_SET(page.texture) && NFI_ARRAY_PUSH(&glyphs->pages, page))
        return &glyphs->pages.items[glyphs->pages.count - 1];
    nf_texture_destroy(glyphs->device, page.texture);
    nf_image_free(&page.image);
    glyphs->fonts.out_of_memory = true;
    return NULL;
}

// The page whose x, y is now the corner of a free box of that size.
static nfi_glyph_page *find_space(nfi_glyphs *glyphs, uint32_t width, uint32_t height) {
    if (!glyphs->pages.count) return add_page(glyphs);
    nfi_glyph_page *page = &glyphs->pages.items[glyphs->pages.count - 1];
    if (page->x + width > NFI_GLYPH_PAGE_SIDE) {
        page->y += page->row_height;
        page->x = page->row_height = 0;
    }
    return page->y + height <= NFI_GLYPH_PAGE_SIDE ? page : add_page(glyphs);
}

static uint8_t alpha_at(const SDL_Surface *surface, int x, int y) {
    if (x < 0 || y < 0 || x >= surface->w || y >= surface->h) return 0;
    return (uint8_t)(((const uint32_t *)surface->pixels)[y * (surface->pitch / 4) + x] >> 24);
}

static SDL_Rect inked_box(const SDL_Surface *surface) {
    int left = surface->w, top = surface->h, right = -1, bottom = -1;
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++) {
            if (!alpha_at(surface, x, y)) continue;
            left = SDL_min(left, x);
            right = SDL_max(right, x);
            top = SDL_min(top, y);
            bottom = y;
        }
    return (SDL_Rect){left - GAP, top - GAP, right + 1 - left + 2 * GAP, bottom + 1 - top + 2 * GAP};
}

// `pen` is where the baseline starts in the surface.
static void pack(nfi_glyphs *glyphs, nfi_glyph *glyph, const SDL_Surface *surface, SDL_Point pen) {
    SDL_Rect box = inked_box(surface);
    if (box.w <= 2 * GAP || box.w > NFI_GLYPH_PAGE_SIDE || box.h > NFI_GLYPH_PAGE_SIDE) return;
    uint32_t width = (uint32_t)box.w, height = (uint32_t)box.h;
    nfi_glyph_page *page = find_space(glyphs, width, height);
    glyph->drawn = page != NULL;
    if (!page) return;
    for (int y = 0; y < box.h; y++) {
        nf_rgba *row = page->image.pixels + (size_t)(page->y + (uint32_t)y) * NFI_GLYPH_PAGE_SIDE + page->x;
        for (int x = 0; x < box.w; x++)
            row[x] = (nf_rgba){255, 255, 255, alpha_at(surface, box.x + x, box.y + y)};
    }
    glyph->page = (uint16_t)(page - glyphs->pages.items);
    glyph->x = (uint16_t)page->x;
    glyph->y = (uint16_t)page->y;
    glyph->width = (uint16_t)width;
    glyph->height = (uint16_t)height;
    glyph->left = (int16_t)(box.x - pen.x);
    glyph->top = (int16_t)(box.y - pen.y);
    if (!page->changed_bottom) page->changed_top = page->y;
    page->changed_bottom = SDL_max(page->changed_bottom, page->y + height);
    page->row_height = SDL_max(page->row_height, height);
    page->x += width;
}

static void draw_glyph(nfi_glyphs *glyphs, nfi_glyph *glyph) {
    uint32_t character = glyph->key.character;
    TTF_Font *font = font_for(glyphs, glyph->key.font, character);
    int left = 0, top = 0, outline = glyph->key.font.outline;
    glyph->drawn = true;
    if (!font || TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, NULL) != 0) return;
    // The surface is a line of text, grown to hold whatever reaches left of the pen or above the ascent.
    SDL_Point pen = {SDL_max(-left, 0) + outline, SDL_max(top, TTF_FontAscent(font)) + outline};
    if (outline) TTF_SetFontOutline(font, outline);
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    if (outline) TTF_SetFontOutline(font, 0);
    if (surface) pack(glyphs, glyph, surface, pen);
    SDL_FreeSurface(surface);
}

nfi_glyph nfi_glyphs_picture(nfi_glyphs *glyphs, nfi_glyph_font font, uint32_t character) {
    nfi_glyph *glyph = entry_for(glyphs, (nfi_glyph_key){font, character, 0});
    if (glyph && !glyph->drawn) draw_glyph(glyphs, glyph);
    return glyph ? *glyph : (nfi_glyph){0};
}

bool nfi_glyphs_upload(nfi_glyphs *glyphs, nf_error *err) {
    for (size_t i = 0; i < glyphs->pages.count; i++) {
        nfi_glyph_page *page = &glyphs->pages.items[i];
        if (!page->changed_bottom) continue;
        nf_image rows = {NFI_GLYPH_PAGE_SIDE, page->changed_bottom - page->changed_top,
                         page->image.pixels + (size_t)page->changed_top * NFI_GLYPH_PAGE_SIDE};
        if (!nf_texture_update(glyphs->device, page->texture, 0, page->changed_top, &rows, err)) return false;
        page->changed_bottom = 0;
    }
    return true;
}

static void forget_all(nfi_glyphs *glyphs) {
    for (size_t i = 0; i < glyphs->pages.count; i++) {
        nf_texture_destroy(glyphs->device, glyphs->pages.items[i].texture);
        nf_image_free(&glyphs->pages.items[i].image);
    }
    free(glyphs->table);
    glyphs->table = NULL;
    glyphs->pages.count = glyphs->count = glyphs->capacity = 0;
}

void nfi_glyphs_trim(nfi_glyphs *glyphs) {
    if (glyphs->pages.count > KEPT_PAGES || glyphs->count > KEPT_ENTRIES) forget_all(glyphs);
}

void nfi_glyphs_free(nfi_glyphs *glyphs) {
    forget_all(glyphs);
    free(glyphs->pages.items);
    nfi_fonts_free(&glyphs->fonts);
}
