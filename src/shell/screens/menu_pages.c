// What stands above a card's rows: help, the controls, best scores and a round's result.
#include "shell/screens/menu.h"

#include "core/assert.h"

#include <inttypes.h>

enum { LARGEST_HELP = 24, LARGEST_SUMMARY = 21, SMALLEST_TEXT = 16, MAX_LINE_BYTES = 2048 };

static nf_game_mode mode_named(const nf_game_desc *game, const char *name) {
    for (uint32_t i = 0; i < nfi_mode_count(game); i++)
        if (!strcmp(nfi_mode_of(game, i).name, name)) return nfi_mode_of(game, i);
    return (nf_game_mode){.name = name, .label = name};
}

static nfi_heading board_heading(const nfi_menu *menu) {
    NFI_ASSERT(menu->page < menu->play->scores.count);
    const nfi_board_name *name = &menu->play->scores.items[menu->page].name;
    nfi_heading heading;
    snprintf(heading.text, sizeof heading.text, "%s%s%s%s%s",
             nfi_mode_count(menu->play->desc) > 1 ? mode_named(menu->play->desc, name->mode.text).label
                                                  : "Best scores",
             name->difficulty.text[0] ? " · " : "", nfi_word_shown(name->difficulty.text, 0).text,
             name->board.text[0] ? " · " : "", name->board.text);
    return heading;
}

static const char *verdict(const nf_game_status *status) {
    if (!status->over) return "End of the replay";
    if (status->headline[0]) return status->headline;
    return status->outcome == NF_WON ? "You win" : "Game over";
}

nfi_heading nfi_menu_heading(const nfi_menu *menu) {
    const char *text = "";
    switch (nfi_menu_screen(menu)) {
    case NF_SCREEN_SETUP: text = nfi_mode_of(menu->play->desc, menu->mode).label; break;
    case NF_SCREEN_PAUSE: text = "Paused"; break;
    case NF_SCREEN_OVER: text = verdict(&menu->play->round.status); break;
    case NF_SCREEN_SAVES: text = "Saved games"; break;
    case NF_SCREEN_RESTART: text = "Start again?"; break;
    case NF_SCREEN_OPTIONS: text = "Options"; break;
    case NF_SCREEN_CONTROLS: text = "Controls"; break;
    case NF_SCREEN_HELP:
        text =
            menu->page < menu->play->desc->help_count ? menu->play->desc->help[menu->page].title : "Controls";
        break;
    case NF_SCREEN_SCORES:
        if (menu->play->scores.count) return board_heading(menu);
        text = "Best scores";
        break;
    default: break;
    }
    nfi_heading heading;
    snprintf(heading.text, sizeof heading.text, "%s", text ? text : "How to play");
    return heading;
}

// How to set lines of text. A table's first column ends at `split` of the width.
typedef struct {
    nf_text_style style;
    float split;
    bool centred, visible;
} prose;

static float put(const nfi_menu_painter *painter, const prose *how, nf_vec2 at, nf_text_style style,
                 float width, const char *text) {
    style.wrap_width = width;
    return (how->visible ? nf_canvas_text(painter->canvas, at, &style, text)
                         : nf_canvas_measure(painter->canvas, &style, text))
        .y;
}

static float set_line(const nfi_menu_painter *painter, const prose *how, nf_rect area, char *line) {
    nf_text_style style = how->style;
    char *tab = strchr(line, '\t');
    if (!line[0]) return style.size * 0.6f;
    if (!tab) {
        style.align = how->centred ? NF_ALIGN_CENTER : NF_ALIGN_START;
        return put(painter, how, (nf_vec2){area.x + (how->centred ? area.width / 2 : 0), area.y}, style,
                   area.width, line);
    }
    *tab = '\0';
    float first = area.width * how->split;
    nf_text_style name = style;
    name.color = how->centred ? painter->palette.faint : painter->palette.accent;
    name.bold = !how->centred;
    style.align = how->centred ? NF_ALIGN_END : NF_ALIGN_START;
    float name_height = put(painter, how, (nf_vec2){area.x, area.y}, name, first - 12, line);
    return (how->centred ? 0 : style.size / 4) +
           nf_max(name_height,
                  put(painter, how, (nf_vec2){area.x + (how->centred ? area.width : first), area.y}, style,
                      area.width - first, tab + 1));
}

static float set_lines(const nfi_menu_painter *painter, const prose *how, nf_rect area, const char *text) {
    float top = area.y;
    while (*text) {
        char line[MAX_LINE_BYTES];
        size_t length = strcspn(text, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        area.y += set_line(painter, how, area, line);
        text += length + (text[length] == '\n');
    }
    return area.y - top;
}

// Leaves the first column just enough for its longest name.
static float table_split(const nfi_menu_painter *painter, float width, const char *text) {
    nf_text_style style = {.size = LARGEST_HELP, .font = painter->palette.font, .bold = true};
    float widest = 0;
    for (const char *line = text; *line; line += strcspn(line, "\n")) {
        line += strspn(line, "\n");
        char name[MAX_LINE_BYTES];
        size_t length = strcspn(line, "\t\n");
        snprintf(name, sizeof name, "%.*s", (int)length, line);
        if (line[length] == '\t') widest = nf_max(widest, nf_canvas_measure(painter->canvas, &style, name).x);
    }
    return nf_min((widest + 28) / width, 0.36f);
}

// In the largest size at which it fits. Returns by how much it is too tall even so.
static float draw_prose(const nfi_menu_painter *painter, nf_rect area, const char *text, bool centred) {
    prose how = {{.size = centred ? LARGEST_SUMMARY : LARGEST_HELP,
                  .color = painter->palette.text,
                  .font = painter->palette.font,
                  .line_spacing = 1.42f},
                 centred ? 0.5f : table_split(painter, area.width, text),
                 centred};
    while (how.style.size > SMALLEST_TEXT && set_lines(painter, &how, area, text) > area.height)
        how.style.size--;
    how.visible = true;
    area.y -= painter->menu->scroll;
    return set_lines(painter, &how, area, text) - area.height;
}

static float draw_help(const nfi_menu_painter *painter, const nf_help_page *page, nf_rect area) {
    if (page->illustrate && !painter->layout.compact) {
        float width = area.width * 0.36f;
        page->illustrate(&painter->menu->play->game,
                         (nf_rect){area.x + area.width - width, area.y, width, area.height});
        area.width -= width + 24;
    }
    return draw_prose(painter, area, page->text ? page->text : "", false);
}

typedef struct {
    const char *label;
    const nf_binding *bindings; // NULL: a heading.
} control_line;

enum { MAX_CONTROL_LINES = NF_MAX_PLAYERS * (NF_MAX_ACTIONS + 1) + 5 };

static uint32_t list_controls(const nfi_menu *menu, control_line *lines) {
    static const nf_binding shell_keys[][NF_MAX_BINDINGS] = {
        {{NF_BINDING_KEY, NF_KEY_ESCAPE}, {NF_BINDING_PAD_BUTTON, NF_PAD_START}},
        {{NF_BINDING_KEY, NF_KEY_F2}},
        {{NF_BINDING_KEY, NF_KEY_F5}},
        {{NF_BINDING_KEY, NF_KEY_F9}}};
    static const char *const shell_labels[] = {"Pause", "Restart", "Save", "Load"};
    uint32_t count = 0;
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++) {
        bool needs_heading = player > 0;
        for (size_t action = 0; action < menu->play->desc->action_count; action++) {
            const nf_binding *bindings = menu->play->preferences.controls.bindings[player][action];
            if (!bindings[0].kind) continue;
            if (needs_heading) lines[count++] = (control_line){"Player two"};
            needs_heading = false;
            lines[count++] = (control_line){nfi_action_label(&menu->play->desc->actions[action]), bindings};
        }
        for (uint32_t i = 0; player == 0 && i < (menu->play->desc->can_save ? 4u : 2u); i++)
            lines[count++] = (control_line){shell_labels[i], shell_keys[i]};
    }
    return count;
}

static float draw_controls(const nfi_menu_painter *painter, nf_rect area) {
    const float lowest = 29, tallest = 40, gutter = 36, least_column = 400;
    control_line lines[MAX_CONTROL_LINES];
    uint32_t count = list_controls(painter->menu, lines);
    uint32_t columns = (float)count * lowest > area.height && area.width > 2 * least_column ? 2 : 1;
    uint32_t rows = (count + columns - 1) / columns;
    float height = nf_clamp(area.height / (float)rows, lowest, tallest);
    float width = columns == 2 ? (area.width - gutter) / 2 : nf_min(area.width, 680);
    float left = columns == 2 ? area.x : area.x + (area.width - width) / 2;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t column = i / rows, row = i % rows;
        nf_rect rect = {left + (float)column * (width + gutter),
                        area.y + (float)row * height - painter->menu->scroll, width, height};
        nf_text_style style =
            nfi_menu_style(painter, 19, lines[i].bindings ? painter->palette.text : painter->palette.accent);
        style.bold = !lines[i].bindings;
        style.fit_width = width * 0.55f;
        float used =
            nf_canvas_text(painter->canvas, (nf_vec2){rect.x, rect.y + height / 2}, &style, lines[i].label)
                .x +
            12;
        nf_canvas_rect(painter->canvas, (nf_rect){rect.x, rect.y + height - 1, width, 1},
                       nf_color_fade(painter->palette.text, 0.07f));
        if (lines[i].bindings)
            nfi_menu_draw_bindings(painter, lines[i].bindings,
                                   (nf_rect){rect.x + used, rect.y, width - used, height},
                                   painter->palette.text);
    }
    return floorf((float)rows * height - area.height);
}

static nfi_word number_text(int64_t number) {
    nfi_word word;
    snprintf(word.text, sizeof word.text, "%" PRId64, number);
    return word;
}

enum { SCORE_COLUMNS = 5 };

static void draw_score_row(const nfi_menu_painter *painter, nf_rect rect, nf_text_style style,
                           const char *const cells[SCORE_COLUMNS]) {
    static const float right_edges[SCORE_COLUMNS + 1] = {0, 0.07f, 0.3f, 0.52f, 0.73f, 0.98f};
    style.align = NF_ALIGN_END;
    for (uint32_t i = 0; i < SCORE_COLUMNS; i++) {
        style.fit_width = rect.width * (right_edges[i + 1] - right_edges[i]) - 10;
        nf_text_style cell = style;
        cell.bold |= i == 1 && style.size > SMALLEST_TEXT;
        nf_canvas_text(painter->canvas,
                       (nf_vec2){rect.x + rect.width * right_edges[i + 1], rect.y + rect.height / 2}, &cell,
                       cells[i]);
    }
}

static float draw_scores(const nfi_menu_painter *painter, nf_rect area) {
    const nfi_menu *menu = painter->menu;
    const nfi_palette *palette = &painter->palette;
    if (!menu->play->scores.count) {
        nf_text_style style = nfi_menu_style(painter, 21, palette->faint);
        style.align = NF_ALIGN_CENTER;
        nf_canvas_text(painter->canvas, nf_rect_center(area), &style,
                       "Nothing here yet.\nFinish a round to set the first.");
        return 0;
    }
    const nfi_board *board = &menu->play->scores.items[menu->page];
    bool timed = mode_named(menu->play->desc, board->name.mode.text).scoring == NF_SCORES_FASTEST;
    const char *score_name = nfi_score_name_of(menu->play->desc);
    nf_rect rect = {area.x, area.y - menu->scroll, area.width,
                    nf_max(floorf(area.height / (NFI_BOARD_PLACES + 1)), 30)};
    draw_score_row(
        painter, rect, nfi_menu_style(painter, SMALLEST_TEXT, palette->faint),
        (const char *[]){"", timed ? "Time" : score_name, timed ? score_name : "Time", "Seed", "Date"});
    for (uint32_t i = 0; i < NFI_BOARD_PLACES; i++) {
        const nfi_score *score = &board->places[i];
        bool is_new = menu->play->round.kind == NFI_ROUND_PLAYED && menu->page == menu->play->board &&
                      i + 1 == menu->play->place;
        rect.y += rect.height;
        if (is_new || i % 2 == 0)
            nf_canvas_panel(painter->canvas,
                            &(nf_panel){.rect = rect,
                                        .color = nf_color_fade(is_new ? palette->accent : palette->text,
                                                               is_new ? 0.16f : 0.05f),
                                        .radius = palette->radius * 0.6f,
                                        .border = is_new,
                                        .border_color = palette->accent});
        nfi_word place = number_text(i + 1), points = number_text(score->score), seed;
        nf_time_text time = nf_ticks_text(score->ticks, 2);
        snprintf(seed.text, sizeof seed.text, "%" PRIu64, score->seed);
        if (i < board->count)
            draw_score_row(painter, rect, nfi_menu_style(painter, 20, i ? palette->text : palette->accent),
                           (const char *[]){place.text, timed ? time.text : points.text,
                                            timed ? points.text : time.text, seed.text, score->date.text});
        else
            draw_score_row(painter, rect, nfi_menu_style(painter, 20, nf_color_fade(palette->text, 0.25f)),
                           (const char *[]){place.text, "–", "", "", ""});
    }
    return rect.height * (NFI_BOARD_PLACES + 1) - area.height;
}

// Returns the height that it took.
static float draw_final_score(const nfi_menu_painter *painter, nf_rect area, bool timed) {
    enum { COUNTING_TICKS = 30 };
    const nfi_menu *menu = painter->menu;
    float height = nf_min(painter->layout.compact ? 72 : 112, area.height), center = area.x + area.width / 2;
    double counted = nf_clamp(((float)menu->age - NFI_OVER_DELAY_TICKS + 10) / COUNTING_TICKS, 0, 1);
    int64_t score = counted < 1 ? (int64_t)((double)menu->play->round.status.score * counted)
                                : menu->play->round.status.score;
    nf_text_style style = {.size = height * 0.54f,
                           .color = painter->palette.accent,
                           .font = painter->palette.title_font,
                           .bold = true,
                           .align = NF_ALIGN_CENTER,
                           .vertical_align = NF_ALIGN_CENTER,
                           .fit_width = area.width};
    nf_canvas_text(painter->canvas, (nf_vec2){center, area.y + height * 0.3f}, &style,
                   timed ? nf_ticks_text(menu->play->game.ticks, 2).text : number_text(score).text);

    style = nfi_menu_style(painter, 18, menu->play->place ? painter->palette.text : painter->palette.faint);
    style.align = NF_ALIGN_CENTER;
    style.fit_width = area.width;
    nf_vec2 at = {center, area.y + height * 0.75f};
    const char *name = timed ? "Time" : nfi_score_name_of(menu->play->desc);
    const nfi_board *board =
        menu->play->board < menu->play->scores.count ? &menu->play->scores.items[menu->play->board] : NULL;
    if (menu->play->place == 1)
        nf_canvas_print(painter->canvas, at, &style, "%s  ·  ★ A new best ★", name);
    else if (menu->play->place)
        nf_canvas_print(painter->canvas, at, &style, "%s  ·  Number %u among the best", name,
                        menu->play->place);
    else if (board && board->count)
        nf_canvas_print(painter->canvas, at, &style, "%s  ·  The best is %s", name,
                        timed ? nf_ticks_text(board->places[0].ticks, 2).text
                              : number_text(board->places[0].score).text);
    else
        nf_canvas_text(painter->canvas, at, &style, name);
    return height;
}

static float draw_result(const nfi_menu_painter *painter, nf_rect area) {
    const nfi_menu *menu = painter->menu;
    nf_scoring scoring = nfi_mode_of(menu->play->desc, menu->play->game.setup.mode).scoring;
    float used =
        scoring == NF_SCORES_NONE ? 0 : draw_final_score(painter, area, scoring == NF_SCORES_FASTEST);
    return draw_prose(painter, (nf_rect){area.x + 16, area.y + used, area.width - 32, area.height - used + 2},
                      menu->play->round.status.summary, true);
}

float nfi_menu_draw_page(const nfi_menu_painter *painter) {
    const nfi_menu *menu = painter->menu;
    nf_rect area = painter->layout.page;
    area.y += 4;
    area.height -= 14;
    switch (nfi_menu_screen(menu)) {
    case NF_SCREEN_SCORES: return draw_scores(painter, area);
    case NF_SCREEN_OVER: return draw_result(painter, area);
    default:
        return menu->page < menu->play->desc->help_count
                   ? draw_help(painter, &menu->play->desc->help[menu->page], area)
                   : draw_controls(painter, area);
    }
}
