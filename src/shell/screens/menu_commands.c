// What the rows do.
#include "shell/shell.h"

// Stepping through the resolutions should not switch the display at each.
enum { DISPLAY_DELAY_TICKS = 40, LISTENING_TICKS = 6 * NF_TICKS_PER_SECOND };

static void arrive(nf_shell *shell) {
    nfi_menu *menu = &shell->menu;
    menu->age = menu->first_row = menu->listening_ticks = 0;
    menu->scroll = menu->max_scroll = 0;
    menu->dragging = false;
    nfi_menu_fill_rows(shell);
    menu->highlight = (float)nfi_menu_selected(menu);
    nf_audio_pause_effects(shell->audio, menu->depth && menu->levels[0].screen == NF_SCREEN_PLAY);
}

void nfi_menu_reset(nf_shell *shell, nf_screen screen) {
    shell->menu.depth = shell->menu.dimmed = 0;
    shell->menu.levels[0] = (nfi_menu_level){screen};
    arrive(shell);
}

void nfi_menu_open(nf_shell *shell, nf_screen screen) {
    nfi_menu *menu = &shell->menu;
    if (menu->depth + 1 == NFI_MENU_DEPTH) return;
    menu->levels[menu->depth].page = menu->page;
    menu->page =
        screen == NF_SCREEN_SCORES && nfi_menu_screen(menu) == NF_SCREEN_OVER ? (uint32_t)shell->board : 0;
    if (screen == NF_SCREEN_OPTIONS && shell->window)
        menu->resolution_count = nf_window_list_modes(shell->window, menu->resolutions, NFI_MAX_RESOLUTIONS);
    menu->levels[++menu->depth] = (nfi_menu_level){screen};
    arrive(shell);
}

static void go_back(nf_shell *shell) {
    if (!shell->menu.depth) return;
    if (!--shell->menu.depth) shell->menu.dimmed = 0;
    shell->menu.page = shell->menu.levels[shell->menu.depth].page;
    nfi_shell_keep_preferences(shell);
    arrive(shell);
    if (nfi_menu_screen(&shell->menu) == NF_SCREEN_OVER)
        shell->menu.age = shell->menu.dimmed = 2 * NFI_OVER_DELAY_TICKS;
}

static void start(nf_shell *shell, uint32_t mode) {
    nf_game_setup setup = nfi_round_setup(shell, mode);
    shell->origin = nfi_save_origin(setup, NULL);
    shell->is_trial = false;
    nfi_round_play(shell, setup);
}

static void save(nf_shell *shell) {
    if (nfi_saves_write(shell, true))
        nf_game_notify(&shell->game, "Game saved");
    else if (shell->desc->can_save && !nfi_saves_allowed(shell))
        nf_game_notify(&shell->game, "The game cannot be saved now");
}

static void ask_to_restart(nf_shell *shell) {
    if (shell->round == NFI_ROUND_PLAYED && !shell->game.is_bot[0] && !shell->status.over)
        nfi_menu_open(shell, NF_SCREEN_RESTART);
    else
        nfi_round_restart(shell);
}

static void leave_round(nf_shell *shell) {
    // A save that fails keeps the round open, so that it is not lost unawares. The second try leaves.
    if (!shell->status.over && nfi_saves_automatic(shell) && !nfi_saves_write(shell, false) &&
        !shell->warned_unsaved) {
        shell->warned_unsaved = true;
        return;
    }
    shell->warned_unsaved = false;
    nfi_shell_show_title(shell);
}

void nfi_menu_do(nf_shell *shell, nfi_menu_command command, uint32_t index) {
    switch (command) {
    case NFI_DO_OPEN: nfi_menu_open(shell, (nf_screen)index); break;
    case NFI_DO_BACK: go_back(shell); break;
    case NFI_DO_CHOOSE_MODE:
        shell->menu.mode = index;
        if (nfi_menu_has_setup(shell, index))
            nfi_menu_open(shell, NF_SCREEN_SETUP);
        else
            start(shell, index);
        break;
    case NFI_DO_START: start(shell, index); break;
    case NFI_DO_LOAD: nfi_saves_resume(shell, &shell->saves.items[index]); break;
    case NFI_DO_SAVE: save(shell); break;
    case NFI_DO_ASK_RESTART: ask_to_restart(shell); break;
    case NFI_DO_RESTART: nfi_round_restart(shell); break;
    case NFI_DO_NEXT: nfi_round_play(shell, shell->next); break;
    case NFI_DO_TITLE: leave_round(shell); break;
    case NFI_DO_QUIT: nfi_menu_reset(shell, NF_SCREEN_CLOSED); break;
    case NFI_DO_BIND: shell->menu.listening_ticks = LISTENING_TICKS; break;
    case NFI_DO_RESET_CONTROLS:
        nf_controls_init(&shell->preferences.controls, shell->desc->actions, shell->desc->action_count, NULL);
        shell->preferences_changed = true;
        nf_game_notify(&shell->game, "The controls are as they came");
        break;
    default: break;
    }
}

void nfi_menu_set(nf_shell *shell, const nfi_row *row, int32_t value) {
    nfi_menu *menu = &shell->menu;
    nfi_preferences *preferences = &shell->preferences;
    switch (row->command) {
    case NFI_DO_VOLUME:
        preferences->volumes[row->index] = value;
        nfi_shell_apply_volumes(shell);
        break;
    case NFI_DO_FULLSCREEN:
        preferences->fullscreen = value;
        nfi_shell_apply_display(shell);
        break;
    case NFI_DO_RESOLUTION:
        preferences->resolution =
            value ? menu->resolutions[menu->resolution_count - (uint32_t)value] : (nf_size){0};
        if (shell->window) preferences->fullscreen = nf_window_is_fullscreen(shell->window);
        menu->display_ticks = DISPLAY_DELAY_TICKS;
        break;
    case NFI_DO_DIFFICULTY: preferences->difficulty = shell->difficulty = (nf_difficulty)value; break;
    case NFI_DO_SETTING: preferences->settings[row->index] = shell->settings[row->index] = value; break;
    case NFI_DO_PLAYER: menu->player = (uint32_t)value; return;
    default: return;
    }
    shell->preferences_changed = true;
}

// Removes `gone`, or with `whole_device` all on the same side of desk and pad. Returns how many are left.
static uint32_t remove_bindings(nf_binding *bindings, nf_binding gone, bool whole_device, bool *removed) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < NF_MAX_BINDINGS; i++) {
        nf_binding binding = bindings[i];
        bindings[i] = (nf_binding){0};
        if (!binding.kind) continue;
        if (whole_device ? nfi_binding_on_pad(binding) == nfi_binding_on_pad(gone)
                         : nfi_binding_equal(binding, gone))
            *removed = true;
        else
            bindings[kept++] = binding;
    }
    return kept;
}

static void take_from_others(nf_shell *shell, uint32_t player, uint32_t keeper, nf_binding binding) {
    for (uint32_t action = 0; action < shell->desc->action_count; action++) {
        bool taken = false;
        if (player != shell->menu.player || action != keeper)
            remove_bindings(shell->preferences.controls.bindings[player][action], binding, false, &taken);
        if (taken)
            nf_game_notify(&shell->game, "%s is no longer %s“%s”", nf_binding_name(binding).text,
                           player == shell->menu.player ? "" : "the other player's ",
                           nfi_action_label(&shell->desc->actions[action]));
    }
}

void nfi_menu_bind(nf_shell *shell, uint32_t action, nf_binding binding) {
    uint32_t player = shell->menu.player;
    nf_binding *own = shell->preferences.controls.bindings[player][action];
    shell->preferences_changed = true;
    if (!binding.kind) {
        memset(own, 0, NF_MAX_BINDINGS * sizeof *own);
        return;
    }
    // Each player has a pad, but they share the keyboard.
    for (uint32_t other = 0; other < NF_MAX_PLAYERS; other++)
        if (other == player || !nfi_binding_on_pad(binding)) take_from_others(shell, other, action, binding);
    bool removed;
    uint32_t count = remove_bindings(own, binding, !shell->menu.adding, &removed);
    own[count < NF_MAX_BINDINGS ? count : count - 1] = binding;
}
