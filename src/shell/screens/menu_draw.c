// Draws the title, the cards, their rows, and notices.
#include "shell/screens/menu.h"

enum { FADE_TICKS = 12, ROW_PADDING = 18 };

static const nf_color white = {1, 1, 1, 1}, black = {0, 0, 0, 1};

// From 0 to 1 over the ticks after `start`, slowing as it arrives.
static float ease(float ticks, float start) {
    float rest = 1 - nf_clamp((ticks - start) / FADE_TICKS, 0, 1);
    return 1 - rest * rest * rest;
}

static float middle(nf_rect rect) { return rect.y + rect.height / 2; }

static void draw_chevron(nf_canvas *canvas, nf_vec2 at, nf_vec2 way, nf_color color) {
    nf_vec2 tip = nf_vec2_add(at, nf_vec2_scale(way, 0.5f)), back = nf_vec2_sub(tip, way);
    nf_canvas_line(canvas, (nf_vec2){back.x + way.y, back.y + way.x}, tip, 2.5f, color);
    nf_canvas_line(canvas, (nf_vec2){back.x - way.y, back.y - way.x}, tip, 2.5f, color);
}

static void draw_slider(const nfi_menu_painter *painter, const nfi_row *row, nf_rect rect, nf_color ink,
                        nf_color strong) {
    nf_rect track = nfi_menu_track_rect(rect), filled = track;
    filled.width *= (float)(row->value - row->min) / (float)(row->max - row->min);
    nf_canvas_panel(
        painter->canvas,
        &(nf_panel){.rect = track, .color = nf_color_fade(ink, 0.22f), .radius = painter->palette.radius});
    nf_canvas_panel(painter->canvas,
                    &(nf_panel){.rect = filled, .color = strong, .radius = painter->palette.radius});
    nf_canvas_panel(painter->canvas,
                    &(nf_panel){.rect = {track.x + filled.width - 9, middle(rect) - 9, 18, 18},
                                .color = ink,
                                .radius = painter->palette.radius});
}

static void draw_switch(const nfi_menu_painter *painter, const nfi_row *row, nf_vec2 right, nf_color ink,
                        nf_color strong) {
    float radius = painter->palette.radius * 2;
    nf_rect body = {right.x - 48, right.y - 12, 48, 24};
    nf_color knob = ink;
    if (row->value)
        knob = strong.r + strong.g + strong.b > 1 ? painter->palette.background : painter->palette.accent;
    nf_canvas_panel(painter->canvas, &(nf_panel){.rect = body,
                                                 .color = row->value ? strong : nf_color_fade(ink, 0.22f),
                                                 .radius = radius});
    nf_canvas_panel(painter->canvas,
                    &(nf_panel){.rect = {body.x + (row->value ? 27.0f : 3.0f), body.y + 3, 18, 18},
                                .color = knob,
                                .radius = radius});
}

static void draw_value(const nfi_menu_painter *painter, const nfi_row *row, nf_rect rect, bool selected) {
    const nfi_menu *menu = painter->menu;
    nf_color ink = selected ? painter->palette.background : painter->palette.text;
    nf_color strong = selected ? ink : painter->palette.accent;
    nf_rect area = nfi_menu_value_rect(rect);
    nf_vec2 at = {area.x + area.width, middle(area)};
    nf_text_style style = nfi_menu_style(painter, 20, ink);
    style.align = NF_ALIGN_END;
    style.fit_width = row->kind == NFI_ROW_SLIDER ? 70 : area.width;
    const char *text = row->text;
    if (row->kind == NFI_ROW_SLIDER) draw_slider(painter, row, rect, ink, strong);
    if (row->kind == NFI_ROW_SWITCH) {
        draw_switch(painter, row, at, ink, strong);
        at.x -= 60;
    }
    if (row->kind == NFI_ROW_CHOICE) {
        draw_chevron(painter->canvas, (nf_vec2){area.x + 12, at.y}, (nf_vec2){-7, 0}, strong);
        draw_chevron(painter->canvas, (nf_vec2){at.x - 6, at.y}, (nf_vec2){7, 0}, strong);
        at.x -= area.width / 2 - 3;
        style.align = NF_ALIGN_CENTER;
        style.fit_width -= 48;
    }
    if (row->kind == NFI_ROW_FACT) {
        style.size = 17;
        style.fit_width = rect.width * 0.7f;
        if (!selected) style.color = painter->palette.faint;
    }
    if (row->kind == NFI_ROW_BINDINGS && selected && menu->listening_ticks) {
        text = "Press a key or a button…";
        style.bold = true;
        style.color.a = 0.75f + 0.25f * nf_sinf((float)menu->listening_ticks / 8);
    } else if (row->kind == NFI_ROW_BINDINGS) {
        nfi_menu_draw_bindings(
            painter, menu->play->preferences.controls.bindings[menu->player][row->index],
            (nf_rect){rect.x + rect.width * 0.42f, rect.y, rect.width * 0.58f - 12, rect.height}, ink);
    }
    nf_canvas_text(painter->canvas, at, &style, text);
}

// Of the row's width.
static float label_share(nfi_row_kind kind) {
    switch (kind) {
    case NFI_ROW_BUTTON: return 1;
    case NFI_ROW_BINDINGS: return 0.42f;
    default: return 0.54f;
    }
}

static void draw_row(const nfi_menu_painter *painter, const nfi_row *row, nf_rect rect, bool selected) {
    nf_screen screen = nfi_menu_screen(painter->menu);
    bool on_title = screen == NF_SCREEN_TITLE;
    bool centred =
        !on_title && screen != NF_SCREEN_SETUP && screen != NF_SCREEN_OPTIONS && screen != NF_SCREEN_CONTROLS;
    nf_text_style style = nfi_menu_style(painter, on_title ? 26 : 22,
                                         selected ? painter->palette.background : painter->palette.text);
    style.bold = selected;
    style.align = centred ? NF_ALIGN_CENTER : NF_ALIGN_START;
    style.fit_width = rect.width * label_share(row->kind) - 1.5f * ROW_PADDING;
    if (on_title && !selected) style.shadow_color = nf_color_fade(black, 0.5f);
    nf_canvas_text(painter->canvas,
                   (nf_vec2){rect.x + (centred ? rect.width / 2 : ROW_PADDING), middle(rect)}, &style,
                   row->label);
    if (row->kind != NFI_ROW_BUTTON) draw_value(painter, row, rect, selected);
    if (row->kind == NFI_ROW_BUTTON && !centred && row->command != NFI_DO_BACK &&
        (selected || (!on_title && row->command == NFI_DO_OPEN)))
        draw_chevron(painter->canvas, (nf_vec2){rect.x + rect.width - 22, middle(rect)}, (nf_vec2){7, 0},
                     style.color);
}

static void draw_scroll_bar(const nfi_menu_painter *painter, nf_rect beside, float first, float shown) {
    nf_rect track = {beside.x + beside.width + 5, beside.y + 2, 4, beside.height - 4};
    nf_rect thumb = {track.x, track.y + track.height * first, track.width, track.height * shown};
    nf_canvas_panel(
        painter->canvas,
        &(nf_panel){.rect = track, .color = nf_color_fade(painter->palette.text, 0.12f), .radius = 2});
    nf_canvas_panel(painter->canvas,
                    &(nf_panel){.rect = thumb, .color = painter->palette.accent, .radius = 2});
}

static void draw_list(const nfi_menu_painter *painter) {
    const nfi_menu *menu = painter->menu;
    const nfi_menu_layout *layout = &painter->layout;
    const nfi_palette *palette = &painter->palette;
    float place = nf_clamp(menu->highlight - (float)menu->first_row, 0, (float)layout->rows_in_view - 1);
    nf_rect lit = nfi_menu_row_rect(layout, place);
    float pulse = 0.26f + 0.1f * nf_sinf((float)menu->age / 20);
    nf_canvas_panel(painter->canvas, &(nf_panel){.rect = lit,
                                                 .color = nf_color_fade(palette->accent, pulse),
                                                 .radius = palette->radius,
                                                 .softness = 22});
    nf_canvas_panel(painter->canvas, &(nf_panel){.rect = lit,
                                                 .color = nf_color_lerp(palette->accent, white, 0.22f),
                                                 .end_color = palette->accent,
                                                 .radius = palette->radius});
    for (uint32_t i = 0; i < layout->rows_in_view && menu->first_row + i < menu->row_count; i++)
        draw_row(painter, &menu->rows[menu->first_row + i], nfi_menu_row_rect(layout, (float)i),
                 fabsf(place - (float)i) < 0.5f);
    if (layout->rows_in_view < menu->row_count)
        draw_scroll_bar(painter, layout->list, (float)menu->first_row / (float)menu->row_count,
                        (float)layout->rows_in_view / (float)menu->row_count);
}

static void draw_title(const nfi_menu_painter *painter, float arrived) {
    const nf_game_desc *game = painter->menu->play->desc;
    const nfi_menu_layout *layout = &painter->layout;
    const nfi_palette *palette = &painter->palette;
    nf_canvas *canvas = painter->canvas;
    // Strips, because flat rectangles are far cheaper to blend than a gradient.
    enum { STRIPS = 96 };
    float solid = layout->list.x + 200, fading = 520;
    nf_canvas_rect(canvas, (nf_rect){0, 0, solid, layout->size.y}, nf_color_fade(palette->background, 0.88f));
    for (uint32_t i = 0; i < STRIPS; i++) {
        float t = ((float)i + 0.5f) / STRIPS;
        if (fading * layout->scale < STRIPS) break; // They would overlap.
        nf_canvas_rect(canvas,
                       (nf_rect){solid + fading * (float)i / STRIPS, 0, fading / STRIPS, layout->size.y},
                       nf_color_fade(palette->background, 0.88f * (1 - nf_ease(t))));
    }
    nf_canvas_set_opacity(canvas, arrived);
    nf_canvas_set_transform(canvas, (nf_vec2){-28 * (1 - arrived), 0}, 1);
    nf_rect area = layout->heading;
    nf_text_style style = {.size = layout->compact ? 60 : 104,
                           .color = nf_color_lerp(palette->accent, black, 0.55f),
                           .font = palette->title_font,
                           .bold = true,
                           .vertical_align = NF_ALIGN_CENTER,
                           .fit_width = area.width};
    nf_vec2 at = {area.x + ROW_PADDING - style.size / 14, area.y + area.height * 0.3f};
    // The letters stand out from the page on darker copies of themselves.
    for (uint32_t depth = 3; depth > 0; depth--)
        nf_canvas_text(canvas, (nf_vec2){at.x, at.y + (float)depth * style.size / 52}, &style,
                       nfi_title_of(game));
    style.color = nf_color_lerp(palette->accent, white, 0.12f);
    nf_canvas_text(canvas, at, &style, nfi_title_of(game));
    style = nfi_menu_style(painter, layout->compact ? 18 : 22, palette->text);
    style.fit_width = area.width - ROW_PADDING;
    style.shadow_color = nf_color_fade(black, 0.5f);
    nf_canvas_text(canvas, (nf_vec2){area.x + ROW_PADDING, area.y + area.height * 0.73f}, &style,
                   game->tagline);
}

static void draw_page_marks(const nfi_menu_painter *painter, float y) {
    enum { MOST_DOTS = 16, DOT_GAP = 16 };
    uint32_t count = nfi_menu_page_count(painter->menu);
    nf_rect area = painter->layout.heading;
    nf_color accent = painter->palette.accent;
    float center = area.x + area.width / 2;
    if (count < 2 || count > MOST_DOTS)
        nf_canvas_panel(painter->canvas, &(nf_panel){.rect = {center - 28, y - 2, 56, 4},
                                                     .color = accent,
                                                     .radius = painter->palette.radius});
    if (count < 2) return;
    draw_chevron(painter->canvas, (nf_vec2){area.x + 22, middle(area) - 2}, (nf_vec2){-10, 0}, accent);
    draw_chevron(painter->canvas, (nf_vec2){area.x + area.width - 22, middle(area) - 2}, (nf_vec2){10, 0},
                 accent);
    for (uint32_t i = 0; i < count && count <= MOST_DOTS; i++) {
        bool current = i == painter->menu->page;
        nf_canvas_circle(painter->canvas,
                         (nf_vec2){center + ((float)i - (float)(count - 1) / 2) * DOT_GAP, y},
                         current ? 4.5f : 3, current ? accent : nf_color_fade(painter->palette.text, 0.35f));
    }
}

static void draw_card(const nfi_menu_painter *painter, float arrived) {
    nfi_menu *menu = painter->menu;
    const nfi_menu_layout *layout = &painter->layout;
    const nfi_palette *palette = &painter->palette;
    nf_canvas *canvas = painter->canvas;
    nf_canvas_set_opacity(canvas, arrived);
    nf_canvas_set_transform(canvas, (nf_vec2){0, 18 * (1 - arrived)}, 1);
    nf_color dark = palette->background;
    nf_color lit = nf_color_lerp((nf_color){dark.r * 1.6f, dark.g * 1.6f, dark.b * 1.6f, 1}, white, 0.025f);
    nf_canvas_panel(canvas, &(nf_panel){.rect = layout->card,
                                        .color = lit,
                                        .end_color = dark,
                                        .radius = 2 * palette->radius,
                                        .border = 1.5f,
                                        .border_color = nf_color_fade(palette->accent, 0.35f)});
    nf_rect area = layout->heading;
    nf_text_style style = {.size = layout->compact ? 26 : 34,
                           .color = palette->text,
                           .font = palette->title_font,
                           .bold = true,
                           .align = NF_ALIGN_CENTER,
                           .vertical_align = NF_ALIGN_CENTER,
                           .fit_width = area.width - 90};
    nf_canvas_text(canvas, (nf_vec2){area.x + area.width / 2, area.y + area.height * 0.45f}, &style,
                   nfi_menu_heading(painter->menu).text);
    draw_page_marks(painter, area.y + area.height * 0.83f);
    if (layout->page.height <= 0) return;
    nf_rect window = {layout->page.x - 16, layout->page.y, layout->page.width + 32, layout->page.height - 6};
    nf_canvas_set_clip(canvas, &window);
    menu->max_scroll = nf_max(nfi_menu_draw_page(painter), 0);
    nf_canvas_set_clip(canvas, NULL);
    float whole = layout->page.height + menu->max_scroll;
    if (menu->max_scroll > 0 && nfi_menu_page_count(painter->menu))
        draw_scroll_bar(painter, window, menu->scroll / whole, layout->page.height / whole);
}

static void draw_note(const nfi_menu_painter *painter) {
    const nfi_menu *menu = painter->menu;
    nf_rect area = painter->layout.note;
    nf_text_style style = nfi_menu_style(painter, 17, painter->palette.faint);
    nf_vec2 at = {area.x + ROW_PADDING, middle(area)};
    if (nfi_menu_screen(menu) == NF_SCREEN_TITLE)
        style.wrap_width = area.width - 2 * ROW_PADDING;
    else
        style.fit_width = area.width - 2 * ROW_PADDING;
    if (area.height > 0)
        nf_canvas_text(painter->canvas, at, &style, menu->rows[nfi_menu_selected(menu)].about);
}

static void draw_hints(const nfi_menu_painter *painter) {
    const nfi_menu *menu = painter->menu;
    nfi_row_kind kind = menu->rows[nfi_menu_selected(menu)].kind;
    bool changes = kind == NFI_ROW_CHOICE || kind == NFI_ROW_SWITCH || kind == NFI_ROW_SLIDER,
         paged = nfi_menu_page_count(menu) > 1;
    bool on_title = nfi_menu_screen(menu) == NF_SCREEN_TITLE;
    const char *accept = menu->play->on_pad ? "A" : "Enter";
    const struct {
        const char *key, *label;
    } hints[] = {{paged ? "← →" : "↑ ↓", paged ? "Turn the page" : "Choose"},
                 {changes ? "← →" : accept, changes ? "Change" : "Select"},
                 {menu->play->on_pad ? "B" : "Esc", "Back"}};
    const float gap = 8, between = 26;
    size_t count = NF_COUNT(hints) - on_title;
    nf_text_style style = nfi_menu_style(painter, 15, painter->palette.faint);
    float width = -between;
    for (size_t i = 0; i < count; i++)
        width += nfi_menu_draw_key_cap(painter, hints[i].key, (nf_rect){0}, false, white) + gap +
                 nf_canvas_measure(painter->canvas, &style, hints[i].label).x + between;
    nf_rect at = {on_title ? painter->layout.list.x + ROW_PADDING : (painter->layout.size.x - width) / 2,
                  painter->layout.size.y - 39, 0, 26};
    for (size_t i = 0; i < count; i++) {
        at.x += nfi_menu_draw_key_cap(painter, hints[i].key, at, menu->play->on_pad, painter->palette.faint) +
                gap;
        at.x +=
            nf_canvas_text(painter->canvas, (nf_vec2){at.x, middle(at)}, &style, hints[i].label).x + between;
    }
}

static void draw_screen(const nfi_menu_painter *painter, nf_screen screen) {
    const nfi_menu *menu = painter->menu;
    float delay = screen == NF_SCREEN_OVER ? NFI_OVER_DELAY_TICKS - FADE_TICKS : 0;
    float arrived = ease((float)menu->age + 1, delay), dimmed = ease((float)menu->dimmed + 1, delay);
    if (arrived <= 0) return;
    if (screen == NF_SCREEN_TITLE) {
        draw_title(painter, arrived);
    } else {
        nf_canvas_rect(
            painter->canvas, nf_canvas_bounds(painter->canvas),
            nf_color_fade(nf_color_lerp(painter->palette.background, black, 0.5f), 0.68f * dimmed));
        draw_card(painter, arrived);
    }
    draw_list(painter);
    draw_note(painter);
    if (!painter->layout.compact) draw_hints(painter);
}

static void draw_notice(const nfi_menu_painter *painter) {
    const nfi_menu *menu = painter->menu;
    nf_canvas_set_transform(painter->canvas, (nf_vec2){0}, 1);
    nf_canvas_set_opacity(painter->canvas, ease((float)menu->play->notice_ticks, 0));
    nf_text_style style = nfi_menu_style(painter, 19, painter->palette.text);
    style.align = NF_ALIGN_CENTER;
    style.wrap_width = nf_min(painter->layout.size.x - 72, 900);
    nf_vec2 size = nf_canvas_measure(painter->canvas, &style, menu->play->notice);
    nf_rect rect = {(painter->layout.size.x - size.x) / 2 - 22, 14, size.x + 44, size.y + 20};
    nf_canvas_panel(painter->canvas, &(nf_panel){.rect = rect,
                                                 .color = nf_color_fade(painter->palette.background, 0.95f),
                                                 .radius = painter->palette.radius,
                                                 .border = 1.5f,
                                                 .border_color = painter->palette.accent});
    nf_canvas_text(painter->canvas, (nf_vec2){painter->layout.size.x / 2, middle(rect)}, &style,
                   menu->play->notice);
}

bool nfi_menu_draw(nfi_menu *menu, nf_error *err) {
    nf_screen screen = menu->play->failed ? NF_SCREEN_CLOSED : nfi_menu_screen(menu);
    bool has_menu = screen != NF_SCREEN_PLAY && screen != NF_SCREEN_CLOSED;
    if (!has_menu && !menu->play->notice_ticks) return true;
    nfi_menu_painter painter = {.menu = menu,
                                .canvas = menu->play->game.canvas,
                                .palette = nfi_menu_palette(menu->play->desc),
                                .layout = nfi_menu_lay_out(menu)};
    nf_canvas_begin(painter.canvas, &(nf_canvas_view){.size = painter.layout.size});
    if (has_menu) draw_screen(&painter, screen);
    if (menu->play->notice_ticks) draw_notice(&painter);
    return nf_canvas_end(painter.canvas, err);
}
