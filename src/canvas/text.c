// Lays text out in the font's own pixels, so that glyphs land on the target's pixels one to one.
#include <ninefold/text.h>

#include "canvas/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Outside these sizes, glyphs are stretched.
enum { MIN_PIXELS = 5, MAX_PIXELS = 240, MAX_OUTLINE_PIXELS = 32 };
enum { TAB_SPACES = 4, FIT_ATTEMPTS = 8 };
enum { BYTE_ORDER_MARK = 0xFEFF };

#define DEFAULT_SIZE 20.0f
#define DEFAULT_LINE_SPACING 1.25f
#define HALF_CAPITAL 0.36f // Of an em. The baseline lies this far below the middle of its line.

typedef struct {
    nfi_glyph_font font;
    float stretch; // The target's pixels to the font's.
    float line_height;
    nf_vec2 size;
} layout;

static bool is_among(uint32_t character, const char *set) {
    while (*set)
        if (nf_utf8_next(&set) == character) return true;
    return false;
}

static bool is_space(uint32_t character) { return character == ' ' || character == 0x3000; }

// Chinese and Japanese, their punctuation, and the full-width forms.
static bool is_ideographic(uint32_t character) {
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFFEF) || (character >= 0x20000 && character <= 0x3FFFF);
}

static bool can_break_between(uint32_t before, uint32_t after) {
    if (is_space(after)) return false;
    if (is_space(before)) return true;
    if (!is_ideographic(before) && !is_ideographic(after))
        return before == '-' && (after < '0' || after > '9');
    return !is_among(
               after,
               "、。，．：；！？）］｝〉》」』】〕ー々・…”’ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)]") &&
           !is_among(before, "（［｛〈《「『【〔“‘([");
}

static bool measure_characters(nf_canvas *canvas, nfi_glyph_font font, float tracking, const char *text) {
    canvas->items.count = 0;
    for (uint32_t previous = 0; *text;) {
        uint32_t character = nf_utf8_next(&text);
        nfi_text_item item = {character == '\t' ? ' ' : character};
        if (character != '\n') {
            if (item.character < ' ' || character == BYTE_ORDER_MARK) continue;
            item.advance = nfi_glyphs_advance(&canvas->glyphs, font, item.character, 0);
            if (character == '\t') item.advance *= TAB_SPACES;
            if (previous)
                item.kerning = tracking + nfi_glyphs_advance(&canvas->glyphs, font, item.character, previous);
        }
        if (!NFI_ARRAY_PUSH(&canvas->items, item)) return false;
        previous = character == '\n' ? 0 : item.character;
    }
    return true;
}

// The longest line from `first` that fits, without the spaces at a break. *next is where the one after
// starts.
static nfi_text_line take_line(const nf_canvas *canvas, size_t first, float limit, size_t *next) {
    const nfi_text_item *items = canvas->items.items;
    nfi_text_line line = {first, first}, inked = line, at_break = line;
    size_t after_break = first;
    for (; line.end < canvas->items.count && items[line.end].character != '\n'; line.end++) {
        size_t at = line.end;
        if (inked.end > first && can_break_between(items[at - 1].character, items[at].character)) {
            at_break = inked;
            after_break = at;
        }
        line.width += items[at].advance + (at > first ? items[at].kerning : 0);
        if (is_space(items[at].character)) continue;
        if (line.width > limit && inked.end > first) {
            // A word that is longer than a line is cut where the line ends.
            *next = after_break > first ? after_break : at;
            return after_break > first ? at_break : inked;
        }
        inked = (nfi_text_line){first, at + 1, line.width};
    }
    *next = line.end + 1;
    return line.width > limit ? inked : line;
}

static bool lay_out_at(nf_canvas *canvas, const nf_text_style *style, const char *text, float pixels,
                       layout *result) {
    float whole = nfi_canvas_snap(pixels), drawn = nf_clamp(whole, MIN_PIXELS, MAX_PIXELS);
    result->font.pixels = (uint16_t)drawn;
    result->stretch = drawn == whole ? 1 : pixels / drawn;
    result->line_height = pixels * (style->line_spacing > 0 ? style->line_spacing : DEFAULT_LINE_SPACING);
    result->size = (nf_vec2){0};
    float to_font = canvas->scale / result->stretch;
    float limit = style->wrap_width > 0 ? style->wrap_width * to_font : INFINITY;
    if (!measure_characters(canvas, result->font, nfi_canvas_snap(style->tracking * to_font), text))
        return false;
    canvas->lines.count = 0;
    for (size_t next = 0; next <= canvas->items.count;) {
        nfi_text_line line = take_line(canvas, next, limit, &next);
        if (!NFI_ARRAY_PUSH(&canvas->lines, line)) return false;
        result->size.x = nf_max(result->size.x, line.width * result->stretch);
    }
    result->size.y = result->line_height * (float)canvas->lines.count;
    return true;
}

// Leaves the characters and the lines in the canvas. False if there is nothing to draw.
static bool lay_out(nf_canvas *canvas, const nf_text_style *style, const char *text, layout *result) {
    float pixels = (style->size > 0 ? style->size : DEFAULT_SIZE) * canvas->scale;
    float room = style->fit_width > 0 ? style->fit_width * canvas->scale : INFINITY;
    if (!text || !(pixels > 0) || !isfinite(pixels)) return false;
    bool done = nfi_fonts_family(&canvas->glyphs.fonts, style->font, style->bold, &result->font.family) &&
                lay_out_at(canvas, style, text, pixels, result);
    for (uint32_t attempt = 0; done && result->size.x > room && attempt < FIT_ATTEMPTS; attempt++) {
        pixels *= room / result->size.x;
        if (pixels > MIN_PIXELS)
            pixels = nf_min(floorf(pixels), (float)result->font.pixels * result->stretch - 1);
        done = lay_out_at(canvas, style, text, pixels, result);
    }
    if (!done) canvas->out_of_memory = true;
    return done;
}

static float share_before(nf_align align) {
    switch (align) {
    case NF_ALIGN_CENTER: return 0.5f;
    case NF_ALIGN_END: return 1;
    default: return 0;
    }
}

static void draw_line(nf_canvas *canvas, const layout *text, nfi_glyph_font font, nfi_text_line line,
                      nf_vec2 pen, nf_rgba color) {
    const float texel = 1.0f / NFI_GLYPH_PAGE_SIDE, stretch = text->stretch;
    const float reach = 2 * (float)(font.pixels + font.outline) * stretch;
    for (size_t i = line.first; i < line.end; i++) {
        const nfi_text_item *item = &canvas->items.items[i];
        if (i > line.first) pen.x += item->kerning * stretch;
        bool shows = nfi_canvas_shows(canvas, (nf_vec2){pen.x - reach, pen.y - reach},
                                      (nf_vec2){pen.x + reach, pen.y + reach});
        nfi_glyph glyph = shows ? nfi_glyphs_picture(&canvas->glyphs, font, item->character) : (nfi_glyph){0};
        if (glyph.width) {
            float x = glyph.x, y = glyph.y, width = glyph.width, height = glyph.height;
            nfi_canvas_add_quad(canvas, canvas->glyphs.pages.items[glyph.page].texture,
                                stretch == 1 ? NF_FILTER_POINT : NF_FILTER_BILINEAR,
                                (nf_sprite_quad){pen.x + (float)glyph.left * stretch,
                                                 pen.y + (float)glyph.top * stretch, width * stretch,
                                                 height * stretch, x * texel, y * texel, (x + width) * texel,
                                                 (y + height) * texel, color});
        }
        pen.x += item->advance * stretch;
    }
}

static void draw_lines(nf_canvas *canvas, const nf_text_style *style, const layout *text, nfi_glyph_font font,
                       nf_vec2 anchor, nf_color color) {
    float first_baseline = anchor.y - text->size.y * share_before(style->vertical_align) +
                           text->line_height / 2 + HALF_CAPITAL * (float)font.pixels * text->stretch;
    for (size_t i = 0; i < canvas->lines.count; i++) {
        nfi_text_line line = canvas->lines.items[i];
        nf_vec2 pen = {nfi_canvas_snap(anchor.x - line.width * text->stretch * share_before(style->align)),
                       nfi_canvas_snap(first_baseline + (float)i * text->line_height)};
        draw_line(canvas, text, font, line, pen, nfi_canvas_paint(canvas, color));
    }
}

static const nf_text_style plain_style;

nf_vec2 nf_canvas_text(nf_canvas *canvas, nf_vec2 position, const nf_text_style *style, const char *text) {
    if (!canvas) return (nf_vec2){0};
    layout laid = {0};
    if (!style) style = &plain_style;
    if (!lay_out(canvas, style, text, &laid)) return (nf_vec2){0};
    nf_vec2 anchor = nfi_canvas_to_pixel(canvas, position);
    nf_color color = nf_color_is_zero(style->color) ? (nf_color){1, 1, 1, 1} : style->color;
    nfi_glyph_font rimmed = laid.font;
    if (style->outline > 0)
        rimmed.outline =
            (uint16_t)nf_clamp(style->outline * canvas->scale / laid.stretch + 0.5f, 1, MAX_OUTLINE_PIXELS);
    if (style->shadow_color.a > 0) {
        const float ems = 0.06f;
        float drop = nf_max(nfi_canvas_snap(ems * (float)laid.font.pixels), 1) * laid.stretch;
        draw_lines(canvas, style, &laid, rimmed, (nf_vec2){anchor.x + drop, anchor.y + drop},
                   style->shadow_color);
    }
    if (rimmed.outline)
        draw_lines(canvas, style, &laid, rimmed, anchor,
                   nf_color_is_zero(style->outline_color) ? (nf_color){.a = color.a} : style->outline_color);
    draw_lines(canvas, style, &laid, laid.font, anchor, color);
    return nf_vec2_scale(laid.size, 1 / canvas->scale);
}

nf_vec2 nf_canvas_measure(nf_canvas *canvas, const nf_text_style *style, const char *text) {
    if (!canvas) return (nf_vec2){0};
    layout laid = {0};
    if (!lay_out(canvas, style ? style : &plain_style, text, &laid)) return (nf_vec2){0};
    return nf_vec2_scale(laid.size, 1 / canvas->scale);
}

nf_vec2 nf_canvas_print(nf_canvas *canvas, nf_vec2 position, const nf_text_style *style, const char *format,
                        ...) {
    if (!canvas) return (nf_vec2){0};
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) return (nf_vec2){0};
    if (!NFI_ARRAY_RESERVE(&canvas->printed, (size_t)length + 1)) {
        canvas->out_of_memory = true;
        return (nf_vec2){0};
    }
    va_start(arguments, format);
    vsnprintf(canvas->printed.items, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return nf_canvas_text(canvas, position, style, canvas->printed.items);
}
