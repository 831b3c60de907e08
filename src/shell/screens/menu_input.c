// Drives the menus from keys, the mouse and pads.
#include "shell/screens/menu.h"

#include "shell/play/choices.h"
#include "shell/play/saves.h"

enum { REPEAT_DELAY_TICKS = 22, REPEAT_TICKS = 5, SCROLL_STEP = 48 };

enum {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    ACCEPT,
    BACK,
    CLICK,
    ADD,
    CLEAR,
    PAUSE,
    HELP,
    RESTART,
    SAVE,
    LOAD,
    MENU_ACTIONS
};

static const nf_action menu_actions[MENU_ACTIONS] = {
    [UP] = {.bindings = {"Up|W|Pad Up|Left Stick Up"}},
    [DOWN] = {.bindings = {"Down|S|Pad Down|Left Stick Down"}},
    [LEFT] = {.bindings = {"Left|A|Pad Left|Left Stick Left|Pad LB"}},
    [RIGHT] = {.bindings = {"Right|D|Pad Right|Left Stick Right|Pad RB"}},
    [ACCEPT] = {.bindings = {"Enter|Keypad Enter|Space|Pad A"}},
    [BACK] = {.bindings = {"Escape|Backspace|Pad B|Mouse Right|Mouse Back"}},
    [CLICK] = {.bindings = {"Mouse Left"}},
    [ADD] = {.bindings = {"Tab|Pad Y"}},
    [CLEAR] = {.bindings = {"Delete|Pad X"}},
    [PAUSE] = {.bindings = {"Escape|Pause|Pad Start"}},
    [HELP] = {.bindings = {"F1"}},
    [RESTART] = {.bindings = {"F2"}},
    [SAVE] = {.bindings = {"F5"}},
    [LOAD] = {.bindings = {"F9"}},
};

bool nfi_menu_init(nfi_menu *menu, nfi_play *play, nf_error *err) {
    menu->play = play;
    return nf_controls_init(&menu->controls, menu_actions, MENU_ACTIONS, err);
}

static void sound(nfi_menu *menu, nfi_cue cue) {
    nf_sound_play(menu->play->audio, menu->play->cues[cue], NULL);
}
static bool pressed(const nfi_menu *menu, uint32_t action) { return nf_action_pressed(&menu->input, action); }

static bool is_bound_to(const nfi_menu *menu, nf_binding binding, uint32_t first, uint32_t last) {
    for (uint32_t action = first; action <= last; action++)
        if (nfi_bindings_have(menu->controls.bindings[0][action], binding)) return true;
    return false;
}

// -1, 0 or 1, again and again while it is held.
static int32_t direction(const nfi_menu *menu, uint32_t negative, uint32_t positive) {
    bool repeats = menu->held_ticks > REPEAT_DELAY_TICKS && menu->held_ticks % REPEAT_TICKS == 0;
    uint32_t active = menu->input.pressed | (repeats ? menu->input.held : 0);
    return (int32_t)(active >> positive & 1) - (int32_t)(active >> negative & 1);
}

static void select_row(nfi_menu *menu, uint32_t row) {
    if (row != nfi_menu_selected(menu)) sound(menu, NFI_CUE_MOVE);
    menu->levels[menu->depth].selected = row;
}

static void set_value(nfi_menu *menu, const nfi_row *row, int64_t value) {
    if (value < row->min) value = row->min;
    if (value > row->max) value = row->max;
    if (value == row->value) return;
    nfi_menu_set(menu, row, (int32_t)value);
    sound(menu, NFI_CUE_MOVE);
}

static void step_value(nfi_menu *menu, const nfi_row *row, int32_t way) {
    if (row->kind == NFI_ROW_SLIDER) set_value(menu, row, (int64_t)row->value + way * row->step);
    if (row->kind == NFI_ROW_CHOICE || row->kind == NFI_ROW_SWITCH)
        set_value(menu, row, (row->value + way + row->max + 1) % (row->max + 1));
}

static void activate(nfi_menu *menu, const nfi_row *row) {
    if (row->kind == NFI_ROW_CHOICE || row->kind == NFI_ROW_SWITCH) step_value(menu, row, 1);
    if (row->kind != NFI_ROW_BUTTON && row->kind != NFI_ROW_BINDINGS) return;
    nfi_cue cue = row->command == NFI_DO_BACK ? NFI_CUE_BACK : NFI_CUE_ACCEPT;
    menu->adding = pressed(menu, ADD);
    nfi_menu_do(menu, row->command, row->index);
    sound(menu, cue); // Afterwards, because the end of a round stops all effects.
}

static void turn_page(nfi_menu *menu, int32_t way) {
    int32_t count = (int32_t)nfi_menu_page_count(menu);
    if (count < 2 || !way) return;
    menu->page = (uint32_t)(((int32_t)menu->page + way + count) % count);
    menu->scroll = 0;
    sound(menu, NFI_CUE_MOVE);
}

static void drag(nfi_menu *menu, const nfi_row *row, nf_rect track, float x) {
    float steps = (float)(row->max - row->min) / (float)row->step;
    float taken = floorf(nf_clamp((x - track.x) / track.width, 0, 1) * steps + 0.5f);
    set_value(menu, row, row->min + (int64_t)taken * row->step);
}

// True if it took a click.
static bool follow_mouse(nfi_menu *menu, const nfi_menu_layout *layout, bool moved) {
    nf_vec2 mouse = nf_vec2_scale(menu->input.pointer, 1 / layout->scale);
    bool clicked = pressed(menu, CLICK);
    bool over_row = nf_rect_contains(layout->list, mouse);
    menu->dragging &= nf_action_held(&menu->input, CLICK);
    if (over_row && (moved || clicked) && !menu->dragging) {
        uint32_t place = (uint32_t)nf_min((mouse.y - layout->list.y) / layout->row_height,
                                          (float)layout->rows_in_view - 1);
        select_row(menu, menu->first_row + place);
    }
    const nfi_row *row = &menu->rows[nfi_menu_selected(menu)];
    nf_rect value = nfi_menu_value_rect(layout->list);
    clicked &= !menu->dragging;
    menu->dragging |= clicked && over_row && row->kind == NFI_ROW_SLIDER && mouse.x >= value.x;
    if (menu->dragging)
        drag(menu, row, nfi_menu_track_rect(layout->list), mouse.x);
    else if (clicked && over_row && row->kind == NFI_ROW_CHOICE && mouse.x >= value.x)
        step_value(menu, row, mouse.x < value.x + value.width / 3 ? -1 : 1);
    else if (clicked && over_row)
        activate(menu, row);
    else if (clicked && nf_rect_contains(layout->heading, mouse))
        turn_page(menu, mouse.x < layout->heading.x + layout->heading.width / 2 ? -1 : 1);
    return clicked || menu->dragging;
}

static void go_back(nfi_menu *menu) {
    if (menu->depth) {
        nfi_menu_do(menu, NFI_DO_BACK, 0);
    } else if (nfi_menu_screen(menu) == NF_SCREEN_OVER) {
        nfi_menu_do(menu, NFI_DO_TITLE, 0);
    } else if (nfi_menu_selected(menu) + 1 < menu->row_count) {
        select_row(menu, menu->row_count - 1); // One press too many should not quit.
        return;
    } else {
        nfi_menu_do(menu, NFI_DO_QUIT, 0);
    }
    sound(menu, NFI_CUE_BACK);
}

static void move_about(nfi_menu *menu) {
    int32_t down = direction(menu, UP, DOWN), right = direction(menu, LEFT, RIGHT);
    int32_t wheel = (menu->input.wheel < 0) - (menu->input.wheel > 0);
    int32_t count = (int32_t)menu->row_count, selected = (int32_t)nfi_menu_selected(menu);
    if (nfi_menu_page_count(menu)) {
        menu->scroll = nf_clamp(menu->scroll + (float)((down + wheel) * SCROLL_STEP), 0, menu->max_scroll);
        turn_page(menu, right);
    } else if (down) {
        select_row(menu, (uint32_t)((selected + down + count) % count));
    } else if (wheel && selected + wheel >= 0 && selected + wheel < count) {
        select_row(menu, (uint32_t)(selected + wheel));
    } else if (right) {
        step_value(menu, &menu->rows[selected], right);
    }
}

static void navigate(nfi_menu *menu) {
    nfi_menu_layout layout = nfi_menu_lay_out(menu);
    if (menu->first_row + layout.rows_in_view > menu->row_count)
        menu->first_row = menu->row_count - layout.rows_in_view;
    // A pointer that is set free jumps, and the player did not mean that.
    if (follow_mouse(menu, &layout, menu->age > 2 && (menu->input.look.x != 0 || menu->input.look.y != 0)))
        return;
    move_about(menu);
    const nfi_row *row = &menu->rows[nfi_menu_selected(menu)];
    bool start = pressed(menu, PAUSE);
    if (pressed(menu, BACK) || (start && nfi_menu_screen(menu) == NF_SCREEN_PAUSE))
        go_back(menu);
    else if (pressed(menu, ACCEPT) || start || (row->kind == NFI_ROW_BINDINGS && pressed(menu, ADD)))
        activate(menu, row);
    else if (row->kind == NFI_ROW_BINDINGS && pressed(menu, CLEAR))
        nfi_menu_bind(menu, row->index, (nf_binding){0});
}

static void listen(nfi_menu *menu, const nf_input *input) {
    nf_binding binding = nf_binding_detect(input, &menu->last_input);
    menu->listening_ticks = binding.kind ? 0 : menu->listening_ticks - 1;
    menu->held_ticks = 0;
    if (!binding.kind) return;
    bool reserved = is_bound_to(menu, binding, PAUSE, LOAD);
    if (!reserved) nfi_menu_bind(menu, menu->rows[nfi_menu_selected(menu)].index, binding);
    if (reserved && !pressed(menu, PAUSE))
        nf_game_notify(&menu->play->game, "%s has a job of its own", nf_binding_name(binding).text);
    sound(menu, reserved ? NFI_CUE_BACK : NFI_CUE_ACCEPT);
}

// P pauses too, unless the game or the player has given it to an action.
static bool pause_letter_pressed(const nfi_menu *menu, const nf_input *input) {
    const nf_binding letter = {.kind = NF_BINDING_KEY, .code = NF_KEY_P};
    if (!input->keys[NF_KEY_P].pressed) return false;
    for (uint32_t player = 0; player < menu->play->game.players; player++)
        for (uint32_t action = 0; action < menu->play->desc->action_count; action++)
            if (nfi_bindings_have(menu->play->preferences.controls.bindings[player][action], letter))
                return false;
    return true;
}

// The keys that work in a round, and over one that is paused or finished. True if one was taken.
static bool take_shortcut(nfi_menu *menu, nf_screen screen, const nf_input *input) {
    bool in_round = screen == NF_SCREEN_PLAY || screen == NF_SCREEN_PAUSE || screen == NF_SCREEN_OVER;
    bool letter = pause_letter_pressed(menu, input);
    if (pressed(menu, HELP) && screen != NF_SCREEN_HELP) {
        nfi_menu_open(menu, NF_SCREEN_HELP);
        if (nfi_menu_screen(menu) == NF_SCREEN_HELP) menu->page = (uint32_t)menu->play->desc->help_count;
    } else if (letter && screen == NF_SCREEN_PAUSE) {
        go_back(menu);
    } else if ((letter || pressed(menu, PAUSE)) && screen == NF_SCREEN_PLAY) {
        nfi_menu_open(menu, NF_SCREEN_PAUSE);
        sound(menu, NFI_CUE_BACK);
    } else if (pressed(menu, RESTART) && in_round) {
        nfi_menu_do(menu, NFI_DO_ASK_RESTART, 0);
    } else if (pressed(menu, LOAD) && in_round && nfi_saves_to_reload(menu->play)) {
        nfi_menu_resume(menu, nfi_saves_to_reload(menu->play));
    } else {
        if (pressed(menu, SAVE) && in_round) nfi_menu_do(menu, NFI_DO_SAVE, 0);
        return false;
    }
    return true;
}

// The click that chose "Resume" must not also fire a gun.
static void mute_menu_buttons(nfi_menu *menu, const nf_input *input) {
    const nf_controls *controls = &menu->play->preferences.controls;
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++) {
        uint32_t shared = 0;
        for (uint32_t action = 0; action < menu->play->desc->action_count; action++)
            for (uint32_t i = 0; i < NF_MAX_BINDINGS; i++)
                if (is_bound_to(menu, controls->bindings[player][action][i], ACCEPT, CLICK))
                    shared |= 1u << action;
        nf_player_input now = {0};
        nf_controls_read(controls, input, player, 1, &now);
        menu->play->round.muted[player] = now.held & shared;
    }
}

static void follow_selection(nfi_menu *menu) {
    nfi_menu_fill_rows(menu);
    uint32_t selected = nfi_menu_selected(menu), in_view = nfi_menu_lay_out(menu).rows_in_view;
    if (selected < menu->first_row) menu->first_row = selected;
    if (in_view && selected >= menu->first_row + in_view) menu->first_row = selected + 1 - in_view;
    menu->highlight = nf_lerp(menu->highlight, (float)selected, 0.4f);
}

bool nfi_menu_tick(nfi_menu *menu, const nf_input *input) {
    const uint32_t directions = 1u << UP | 1u << DOWN | 1u << LEFT | 1u << RIGHT;
    nf_screen screen = nfi_menu_screen(menu);
    nf_controls_read(&menu->controls, input, 0, 1, &menu->input);
    menu->held_ticks = menu->input.pressed & directions || !menu->age ? 0 : menu->held_ticks + 1;
    menu->age++;
    if (menu->depth || screen == NF_SCREEN_OVER) menu->dimmed++;
    if (menu->display_ticks && !--menu->display_ticks) nfi_play_apply_display(menu->play);

    bool taken = screen != NF_SCREEN_PLAY;
    if (menu->listening_ticks)
        listen(menu, input);
    else if (take_shortcut(menu, screen, input))
        taken = true;
    else if (taken && (screen != NF_SCREEN_OVER || menu->age > NFI_OVER_DELAY_TICKS))
        navigate(menu);
    if (taken && nfi_menu_screen(menu) == NF_SCREEN_PLAY) mute_menu_buttons(menu, input);
    if (taken) follow_selection(menu);
    menu->last_input = *input;
    return taken;
}
