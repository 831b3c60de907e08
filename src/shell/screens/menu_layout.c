// Where things go. The menus are designed at 1280 by 720; on a small picture they keep a readable size
// and show fewer rows at a time.
#include "shell/screens/menu.h"

enum { LEAST_WIDTH = 520, LEAST_HEIGHT = 400, COMPACT_HEIGHT = 600, COMPACT_WIDTH = 700 };
#define READABLE_SCALE 0.66f

static float card_width(nf_screen screen) {
    switch (screen) {
    case NF_SCREEN_RESTART:
    case NF_SCREEN_PAUSE: return 460;
    case NF_SCREEN_OVER: return 560;
    case NF_SCREEN_HELP: return 980;
    case NF_SCREEN_SETUP: return 680;
    default: return 800;
    }
}

static float wanted_page_height(const nfi_menu *menu) {
    enum { SCORE_HEIGHT = 112, LINE_HEIGHT = 32, GAP = 26 };
    float height = 0;
    switch (nfi_menu_screen(menu)) {
    case NF_SCREEN_HELP: return 440;
    case NF_SCREEN_SCORES: return 380;
    case NF_SCREEN_OVER:
        for (const char *at = menu->play->round.status.summary; *at; at++)
            height += *at == '\n' || !at[1] ? LINE_HEIGHT : 0;
        return height + (nfi_mode_of(menu->play->desc, menu->play->game.setup.mode).scoring == NF_SCORES_NONE
                             ? GAP
                             : SCORE_HEIGHT + GAP);
    default: return 0;
    }
}

static void fit_rows(nfi_menu_layout *layout, uint32_t count, float room, float tallest) {
    const float lowest = layout->compact ? 38 : 40;
    layout->row_height = floorf(nf_clamp(room / (float)(count ? count : 1), lowest, tallest));
    layout->rows_in_view = (uint32_t)nf_min(nf_max(floorf(room / layout->row_height), 1), (float)count);
    layout->list.height = layout->row_height * (float)layout->rows_in_view;
}

static void lay_out_title(const nfi_menu *menu, nfi_menu_layout *layout) {
    nf_vec2 size = layout->size;
    float left = layout->compact ? 36 : 96, bottom = layout->compact ? 12 : 64;
    float note = layout->compact ? 40 : 52, heading = layout->compact ? 110 : 196;
    fit_rows(layout, menu->row_count, size.y - heading - note - bottom - (layout->compact ? 8 : 40), 54);
    float top = nf_max((size.y - bottom - heading - layout->list.height - note) / 2, 0) + 8;
    layout->heading = (nf_rect){left, top, nf_min(size.x - 2 * left, 760), heading};
    layout->list = (nf_rect){left, top + heading, 360, layout->list.height};
    layout->note = (nf_rect){left, layout->list.y + layout->list.height + 8, 440, note};
}

static void lay_out_card(const nfi_menu *menu, nfi_menu_layout *layout) {
    nf_vec2 size = layout->size;
    float margin = layout->compact ? 8 : 24, padding = layout->compact ? 14 : 28,
          hints = layout->compact ? 0 : 28;
    float heading = layout->compact ? 56 : 88, note = 0;
    for (uint32_t i = 0; i < menu->row_count; i++)
        if (menu->rows[i].about) note = layout->compact ? 28 : 36;
    float room = size.y - 2 * margin - hints - heading - note - padding;
    float page =
        nf_min(wanted_page_height(menu), room - 40 * nf_min((float)menu->row_count, layout->compact ? 3 : 5));
    fit_rows(layout, menu->row_count, room - page, layout->compact ? 42 : 50);
    float width = nf_min(card_width(nfi_menu_screen(menu)), size.x - 2 * margin);
    float height = heading + page + layout->list.height + note + padding;
    layout->card =
        (nf_rect){floorf((size.x - width) / 2), floorf((size.y - hints - height) / 2), width, height};
    float left = layout->card.x + padding, inner = width - 2 * padding;
    layout->heading = (nf_rect){left, layout->card.y, inner, heading};
    layout->page = (nf_rect){left + 16, layout->card.y + heading, inner - 32, page};
    layout->list = (nf_rect){left, layout->page.y + page, inner, layout->list.height};
    layout->note = (nf_rect){left, layout->list.y + layout->list.height + padding / 2, inner, note};
    nf_screen screen = nfi_menu_screen(menu);
    if (screen == NF_SCREEN_HELP || screen == NF_SCREEN_SCORES) {
        layout->list.width = 240;
        layout->list.x = (size.x - layout->list.width) / 2;
    }
}

nfi_menu_layout nfi_menu_lay_out(const nfi_menu *menu) {
    float width = (float)menu->play->game.size.width, height = (float)menu->play->game.size.height;
    float designed = nf_min(width / (NFI_USUAL_WIDTH * 0.8f), height / NFI_USUAL_HEIGHT);
    float scale =
        nf_max(designed, nf_min(READABLE_SCALE, nf_min(width / LEAST_WIDTH, height / LEAST_HEIGHT)));
    nfi_menu_layout layout = {{width / scale, height / scale}, scale};
    layout.compact = layout.size.y < COMPACT_HEIGHT || layout.size.x < COMPACT_WIDTH;
    if (nfi_menu_screen(menu) == NF_SCREEN_TITLE)
        lay_out_title(menu, &layout);
    else
        lay_out_card(menu, &layout);
    return layout;
}

nf_rect nfi_menu_row_rect(const nfi_menu_layout *layout, float place) {
    return (nf_rect){layout->list.x, layout->list.y + place * layout->row_height + 2, layout->list.width,
                     layout->row_height - 4};
}

nf_rect nfi_menu_value_rect(nf_rect row) {
    return (nf_rect){row.x + row.width * 0.54f, row.y, row.width * 0.46f - 16, row.height};
}

nf_rect nfi_menu_track_rect(nf_rect row) {
    nf_rect value = nfi_menu_value_rect(row);
    return (nf_rect){value.x + 10, row.y + row.height / 2 - 3, value.width - 96, 6};
}
