// What the rows do.
#include "shell/screens/menu.h"

#include "shell/play/choices.h"
#include "shell/play/notices.h"
#include "shell/play/rounds.h"
#include "shell/play/saves.h"

// Stepping through the resolutions should not switch the display at each.
enum { DISPLAY_DELAY_TICKS = 40, LISTENING_TICKS = 6 * NF_TICKS_PER_SECOND };

static void arrive(nfi_menu *menu) {
    menu->age = menu->first_row = menu->listening_ticks = 0;
    menu->scroll = menu->max_scroll = 0;
    menu->dragging = false;
    nfi_menu_fill_rows(menu);
    menu->highlight = (float)nfi_menu_selected(menu);
    nf_audio_pause_effects(menu->play->audio, menu->depth && menu->levels[0].screen == NF_SCREEN_PLAY);
}

void nfi_menu_reset(nfi_menu *menu, nf_screen screen) {
    menu->depth = menu->dimmed = 0;
    menu->levels[0] = (nfi_menu_level){.screen = screen};
    arrive(menu);
}

void nfi_menu_open(nfi_menu *menu, nf_screen screen) {
    if (menu->depth + 1 == NFI_MENU_DEPTH) return;
    menu->levels[menu->depth].page = menu->page;
    menu->page = screen == NF_SCREEN_SCORES && nfi_menu_screen(menu) == NF_SCREEN_OVER
                     ? (uint32_t)menu->play->board
                     : 0;
    if (screen == NF_SCREEN_OPTIONS && menu->play->window)
        menu->resolution_count =
            nf_window_list_modes(menu->play->window, menu->resolutions, NFI_MAX_RESOLUTIONS);
    menu->levels[++menu->depth] = (nfi_menu_level){.screen = screen};
    arrive(menu);
}

static void go_back(nfi_menu *menu) {
    if (!menu->depth) return;
    if (!--menu->depth) menu->dimmed = 0;
    menu->page = menu->levels[menu->depth].page;
    nfi_play_keep_preferences(menu->play);
    arrive(menu);
    if (nfi_menu_screen(menu) == NF_SCREEN_OVER) menu->age = menu->dimmed = 2 * NFI_OVER_DELAY_TICKS;
}

void nfi_menu_show_title(nfi_menu *menu) {
    nfi_play_start_title(menu->play);
    nfi_menu_reset(menu, NF_SCREEN_TITLE);
}

// Shows the round that has started, or else the title and why.
static void show_start(nfi_menu *menu, bool started, const nf_error *problem) {
    if (started) {
        nfi_menu_reset(menu, NF_SCREEN_PLAY);
    } else {
        nfi_menu_show_title(menu);
        nfi_play_report(menu->play, problem);
    }
}

static void start_new(nfi_menu *menu, nf_game_setup setup) {
    nf_error problem;
    show_start(menu, nfi_play_start_new(menu->play, setup, &problem), &problem);
}

static void restart(nfi_menu *menu) {
    nf_error problem;
    show_start(menu, nfi_play_restart(menu->play, &problem), &problem);
}

void nfi_menu_resume(nfi_menu *menu, const nfi_save *save) {
    if (nfi_saves_resume(menu->play, save))
        nfi_menu_reset(menu, NF_SCREEN_PLAY);
    else if (menu->play->round.kind == NFI_ROUND_NONE)
        nfi_menu_show_title(menu);
}

static void start(nfi_menu *menu, uint32_t mode) {
    nf_game_setup setup = nfi_play_setup(menu->play, mode);
    menu->play->origin = nfi_save_origin(setup, NULL);
    menu->play->is_trial = false;
    start_new(menu, setup);
}

static void save(nfi_menu *menu) {
    if (nfi_saves_write(menu->play, true))
        nf_game_notify(&menu->play->game, "Game saved");
    else if (menu->play->desc->can_save && !nfi_saves_allowed(menu->play))
        nf_game_notify(&menu->play->game, "The game cannot be saved now");
}

static void ask_to_restart(nfi_menu *menu) {
    if (menu->play->round.kind == NFI_ROUND_PLAYED && !menu->play->game.is_bot[0] &&
        !menu->play->round.status.over)
        nfi_menu_open(menu, NF_SCREEN_RESTART);
    else
        restart(menu);
}

static void leave_round(nfi_menu *menu) {
    // A save that fails keeps the round open, so that it is not lost unawares. The second try leaves.
    if (!menu->play->round.status.over && nfi_saves_automatic(menu->play) &&
        !nfi_saves_write(menu->play, false) && !menu->warned_unsaved) {
        menu->warned_unsaved = true;
        return;
    }
    menu->warned_unsaved = false;
    nfi_menu_show_title(menu);
}

void nfi_menu_do(nfi_menu *menu, nfi_menu_command command, uint32_t index) {
    switch (command) {
    case NFI_DO_OPEN: nfi_menu_open(menu, (nf_screen)index); break;
    case NFI_DO_BACK: go_back(menu); break;
    case NFI_DO_CHOOSE_MODE:
        menu->mode = index;
        if (nfi_menu_has_setup(menu, index))
            nfi_menu_open(menu, NF_SCREEN_SETUP);
        else
            start(menu, index);
        break;
    case NFI_DO_START: start(menu, index); break;
    case NFI_DO_LOAD: nfi_menu_resume(menu, &menu->play->saves.items[index]); break;
    case NFI_DO_SAVE: save(menu); break;
    case NFI_DO_ASK_RESTART: ask_to_restart(menu); break;
    case NFI_DO_RESTART: restart(menu); break;
    case NFI_DO_NEXT: start_new(menu, menu->play->next); break;
    case NFI_DO_TITLE: leave_round(menu); break;
    case NFI_DO_QUIT: nfi_menu_reset(menu, NF_SCREEN_CLOSED); break;
    case NFI_DO_BIND: menu->listening_ticks = LISTENING_TICKS; break;
    case NFI_DO_RESET_CONTROLS:
        nf_controls_init(&menu->play->preferences.controls, menu->play->desc->actions,
                         menu->play->desc->action_count, NULL);
        menu->play->preferences_changed = true;
        nf_game_notify(&menu->play->game, "The controls are as they came");
        break;
    default: break;
    }
}

void nfi_menu_set(nfi_menu *menu, const nfi_row *row, int32_t value) {
    nfi_preferences *preferences = &menu->play->preferences;
    switch (row->command) {
    case NFI_DO_VOLUME:
        preferences->volumes[row->index] = value;
        nfi_play_apply_volumes(menu->play);
        break;
    case NFI_DO_FULLSCREEN:
        preferences->fullscreen = value;
        nfi_play_apply_display(menu->play);
        break;
    case NFI_DO_RESOLUTION:
        preferences->resolution =
            value ? menu->resolutions[menu->resolution_count - (uint32_t)value] : (nf_size){0};
        if (menu->play->window) preferences->fullscreen = nf_window_is_fullscreen(menu->play->window);
        menu->display_ticks = DISPLAY_DELAY_TICKS;
        break;
    case NFI_DO_DIFFICULTY: preferences->difficulty = menu->play->difficulty = (nf_difficulty)value; break;
    case NFI_DO_SETTING: preferences->settings[row->index] = menu->play->settings[row->index] = value; break;
    case NFI_DO_PLAYER: menu->player = (uint32_t)value; return;
    default: return;
    }
    menu->play->preferences_changed = true;
}

// All on the pad, or all on the desk.
static void clear_device(nf_binding *bindings, bool on_pad) {
    for (uint32_t i = 0; i < NF_MAX_BINDINGS;)
        if (nfi_binding_on_pad(bindings[i]) != on_pad || !nfi_bindings_remove(bindings, bindings[i])) i++;
}

static void take_from_others(nfi_menu *menu, uint32_t player, uint32_t keeper, nf_binding binding) {
    for (uint32_t action = 0; action < menu->play->desc->action_count; action++) {
        if (player == menu->player && action == keeper) continue;
        if (nfi_bindings_remove(menu->play->preferences.controls.bindings[player][action], binding))
            nf_game_notify(&menu->play->game, "%s is no longer %s“%s”", nf_binding_name(binding).text,
                           player == menu->player ? "" : "the other player's ",
                           nfi_action_label(&menu->play->desc->actions[action]));
    }
}

void nfi_menu_bind(nfi_menu *menu, uint32_t action, nf_binding binding) {
    uint32_t player = menu->player;
    nf_binding *own = menu->play->preferences.controls.bindings[player][action];
    menu->play->preferences_changed = true;
    if (!binding.kind) {
        memset(own, 0, NF_MAX_BINDINGS * sizeof *own);
        return;
    }
    // Each player has a pad, but they share the keyboard.
    for (uint32_t other = 0; other < NF_MAX_PLAYERS; other++)
        if (other == player || !nfi_binding_on_pad(binding)) take_from_others(menu, other, action, binding);
    nfi_bindings_remove(own, binding);
    if (!menu->adding) clear_device(own, nfi_binding_on_pad(binding));
    uint32_t place = 0; // In a full list it replaces the last.
    while (place + 1 < NF_MAX_BINDINGS && own[place].kind) place++;
    own[place] = binding;
}
