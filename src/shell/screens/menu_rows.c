// What each screen lists.
#include "shell/shell.h"

static nfi_row *add(nf_shell *shell, nfi_row row) {
    nfi_row *added = &shell->menu.rows[shell->menu.row_count++];
    *added = row;
    return added;
}

static nfi_row *add_button(nf_shell *shell, const char *label, nfi_menu_command command, uint32_t index) {
    return add(shell, (nfi_row){NFI_ROW_BUTTON, label, command, index});
}

static void add_choice(nf_shell *shell, nfi_row row, const char *words) {
    row.kind = strcmp(words, "off|on") ? NFI_ROW_CHOICE : NFI_ROW_SWITCH;
    row.max = (int32_t)nfi_word_count(words) - 1;
    row.step = 1;
    snprintf(row.text, sizeof row.text, "%s", nfi_word_shown(words, (uint32_t)row.value).text);
    add(shell, row);
}

static void add_slider(nf_shell *shell, nfi_row row, const char *unit) {
    row.kind = NFI_ROW_SLIDER;
    snprintf(row.text, sizeof row.text, "%d%s", (int)row.value, unit ? unit : "");
    add(shell, row);
}

static void add_setting(nf_shell *shell, uint32_t index) {
    nf_game_setting setting = nfi_setting_of(shell->desc, index);
    nfi_row row = {.label = setting.label,
                   .command = NFI_DO_SETTING,
                   .index = index,
                   .about = setting.about,
                   .value = shell->settings[index],
                   .min = setting.min,
                   .max = setting.max,
                   .step = setting.step};
    if (setting.choices)
        add_choice(shell, row, setting.choices);
    else
        add_slider(shell, row, setting.unit);
}

static void add_difficulty(nf_shell *shell, const char *about) {
    add_choice(shell,
               (nfi_row){.label = "Difficulty",
                         .command = NFI_DO_DIFFICULTY,
                         .about = about,
                         .value = (int32_t)shell->difficulty},
               NFI_DIFFICULTY_WORDS);
}

static bool is_offered(const nf_game_setting *setting, uint32_t mode) {
    return setting->for_rules && (!setting->modes || setting->modes >> mode & 1);
}

bool nfi_menu_has_setup(const nf_shell *shell, uint32_t mode) {
    for (size_t i = 0; i < shell->desc->setting_count; i++)
        if (is_offered(&shell->desc->settings[i], mode)) return true;
    return !nfi_mode_of(shell->desc, mode).no_difficulty || nfi_saves_to_continue(shell, mode);
}

uint32_t nfi_menu_page_count(const nf_shell *shell) {
    nf_screen screen = nfi_menu_screen(&shell->menu);
    if (screen == NF_SCREEN_HELP) return (uint32_t)shell->desc->help_count + 1;
    return screen == NF_SCREEN_SCORES ? (uint32_t)shell->scores.count : 0;
}

// A button whose note says what it loads. There is none without a save.
static void add_load(nf_shell *shell, const char *label, const nfi_save *save) {
    if (!save) return;
    nfi_row *row = add_button(shell, label, NFI_DO_LOAD, (uint32_t)(save - shell->saves.items));
    snprintf(row->text, sizeof row->text, "%s", save->about);
    row->about = row->text;
}

static void fill_saves(nf_shell *shell) {
    // Those begun in the menus come first, so that no number of tried levels can push them off the list.
    for (uint32_t from_flags = 0; from_flags < 2; from_flags++)
        for (uint32_t i = 0; i < shell->saves.count && shell->menu.row_count + 1 < NFI_MAX_ROWS; i++) {
            const nfi_save *save = &shell->saves.items[i];
            if ((save->mark.origin != 0) != from_flags) continue;
            nfi_row *row = add_button(shell, NULL, NFI_DO_LOAD, i);
            snprintf(row->text, sizeof row->text, "%s", save->about);
            row->label = row->text;
            row->about = from_flags ? "Begun on the command line." : "Begun in the menus.";
        }
    add_button(shell, "Back", NFI_DO_BACK, 0);
}

static void fill_title(nf_shell *shell) {
    bool keeps_scores = false;
    add_load(shell, "Continue", nfi_saves_to_continue(shell, NFI_ANY_MODE));
    for (uint32_t i = 0; i < nfi_mode_count(shell->desc); i++) {
        nf_game_mode mode = nfi_mode_of(shell->desc, i);
        add_button(shell, mode.label, NFI_DO_CHOOSE_MODE, i)->about = mode.about;
        keeps_scores |= mode.scoring != NF_SCORES_NONE;
    }
    if (shell->saves.count > 1) add_button(shell, "Saved games", NFI_DO_OPEN, NF_SCREEN_SAVES);
    add_button(shell, "How to play", NFI_DO_OPEN, NF_SCREEN_HELP);
    if (keeps_scores) add_button(shell, "Best scores", NFI_DO_OPEN, NF_SCREEN_SCORES);
    add_button(shell, "Options", NFI_DO_OPEN, NF_SCREEN_OPTIONS);
    add_button(shell, shell->hosted ? "Back" : "Quit", NFI_DO_QUIT, 0);
}

static void fill_setup(nf_shell *shell) {
    uint32_t index = shell->menu.mode;
    nf_game_mode mode = nfi_mode_of(shell->desc, index);
    const nfi_save *save = nfi_saves_to_continue(shell, index);
    add_load(shell, "Continue", save);
    nfi_row *start = add_button(shell, save ? "New game" : "Start", NFI_DO_START, index);
    start->about = save && !save->mark.origin ? "It will be saved in place of the game above." : mode.about;
    if (!mode.no_difficulty) add_difficulty(shell, NULL);
    for (uint32_t i = 0; i < shell->desc->setting_count; i++)
        if (is_offered(&shell->desc->settings[i], index)) add_setting(shell, i);
    add_button(shell, "Back", NFI_DO_BACK, 0);
}

static void add_reloads(nf_shell *shell) {
    add_load(shell, "Load quicksave", nfi_saves_of_this_game(shell, true));
    add_load(shell, "Load saved game", nfi_saves_of_this_game(shell, false));
}

static void fill_restart(nf_shell *shell) {
    add_button(shell, "Keep playing", NFI_DO_BACK, 0)->about = "Nothing is lost.";
    add_button(shell, "Restart", NFI_DO_RESTART, 0)->about = "This round is thrown away.";
}

static void fill_pause(nf_shell *shell) {
    add_button(shell, "Resume", NFI_DO_BACK, 0);
    add_button(shell, "Restart", NFI_DO_ASK_RESTART, 0);
    if (nfi_saves_allowed(shell)) add_button(shell, "Save game", NFI_DO_SAVE, 0);
    add_reloads(shell);
    add_button(shell, "How to play", NFI_DO_OPEN, NF_SCREEN_HELP);
    add_button(shell, "Options", NFI_DO_OPEN, NF_SCREEN_OPTIONS);
    add_button(shell, nfi_saves_automatic(shell) ? "Save and leave" : "Leave", NFI_DO_TITLE, 0);
}

static void fill_over(nf_shell *shell) {
    if (shell->has_next) add_button(shell, "Next level", NFI_DO_NEXT, 0);
    add_button(shell, "Play again", NFI_DO_RESTART, 0);
    if (shell->status.outcome != NF_WON) add_reloads(shell);
    if (shell->board < shell->scores.count) add_button(shell, "Best scores", NFI_DO_OPEN, NF_SCREEN_SCORES);
    add_button(shell, "Main menu", NFI_DO_TITLE, 0);
}

static void add_resolution(nf_shell *shell) {
    const nfi_menu *menu = &shell->menu;
    nf_size chosen = shell->preferences.resolution;
    nfi_row *row =
        add(shell, (nfi_row){.kind = NFI_ROW_CHOICE,
                             .label = "Resolution",
                             .command = NFI_DO_RESOLUTION,
                             .max = (int32_t)menu->resolution_count,
                             .step = 1,
                             .about = "Automatic keeps the window's size, or in full screen the desktop's.",
                             .text = "Automatic"});
    // The display lists the largest first, but to the right should be larger.
    for (uint32_t i = 0; i < menu->resolution_count; i++)
        if (menu->resolutions[i].width == chosen.width && menu->resolutions[i].height == chosen.height)
            row->value = (int32_t)(menu->resolution_count - i);
    if (chosen.width) snprintf(row->text, sizeof row->text, "%u × %u", chosen.width, chosen.height);
}

static void fill_options(nf_shell *shell) {
    static const char *const volume_labels[NFI_VOLUME_COUNT] = {"Volume", "Music", "Effects"};
    for (uint32_t i = 0; i < NFI_VOLUME_COUNT; i++)
        add_slider(shell,
                   (nfi_row){.label = volume_labels[i],
                             .command = NFI_DO_VOLUME,
                             .index = i,
                             .value = shell->preferences.volumes[i],
                             .max = NFI_FULL_VOLUME,
                             .step = 5},
                   "%");
    bool fullscreen = shell->window ? nf_window_is_fullscreen(shell->window) : shell->preferences.fullscreen;
    add_choice(shell,
               (nfi_row){.label = "Full screen",
                         .command = NFI_DO_FULLSCREEN,
                         .about = "Alt+Enter switches it at any time.",
                         .value = fullscreen},
               "off|on");
    add_resolution(shell);
    if (shell->desc->has_difficulty) add_difficulty(shell, "It counts from the next new game.");
    for (uint32_t i = 0; i < shell->desc->setting_count; i++)
        if (!shell->desc->settings[i].for_rules) add_setting(shell, i);
    if (shell->desc->action_count)
        add_button(shell, "Controls", NFI_DO_OPEN, NF_SCREEN_CONTROLS)->about = "Choose keys and buttons.";
    if (shell->game.device) {
        nf_device_caps caps = nf_device_get_caps(shell->game.device);
        nfi_row *row =
            add(shell,
                (nfi_row){.kind = NFI_ROW_FACT, .label = "Renderer", .about = "--backend chooses another."});
        snprintf(row->text, sizeof row->text, "%s: %s", nf_backend_name(caps.backend), caps.name);
    }
    add_button(shell, "Back", NFI_DO_BACK, 0);
}

static void fill_controls(nf_shell *shell) {
    bool for_two = false;
    for (size_t i = 0; i < shell->desc->action_count; i++)
        for_two |= shell->desc->actions[i].bindings[1] != NULL;
    if (for_two)
        add_choice(
            shell,
            (nfi_row){.label = "Player", .command = NFI_DO_PLAYER, .value = (int32_t)shell->menu.player},
            "one|two");
    const char *about = shell->on_pad ? "A replaces, Y adds another, X clears."
                                      : "Enter replaces, Tab adds another, Delete clears.";
    for (uint32_t i = 0; i < shell->desc->action_count; i++)
        add(shell,
            (nfi_row){NFI_ROW_BINDINGS, nfi_action_label(&shell->desc->actions[i]), NFI_DO_BIND, i, about});
    add_button(shell, "Restore defaults", NFI_DO_RESET_CONTROLS, 0);
    add_button(shell, "Back", NFI_DO_BACK, 0);
}

void nfi_menu_fill_rows(nf_shell *shell) {
    nfi_menu *menu = &shell->menu;
    menu->row_count = 0;
    switch (nfi_menu_screen(menu)) {
    case NF_SCREEN_TITLE: fill_title(shell); break;
    case NF_SCREEN_SETUP: fill_setup(shell); break;
    case NF_SCREEN_PAUSE: fill_pause(shell); break;
    case NF_SCREEN_OVER: fill_over(shell); break;
    case NF_SCREEN_OPTIONS: fill_options(shell); break;
    case NF_SCREEN_CONTROLS: fill_controls(shell); break;
    case NF_SCREEN_SAVES: fill_saves(shell); break;
    case NF_SCREEN_RESTART: fill_restart(shell); break;
    case NF_SCREEN_HELP:
    case NF_SCREEN_SCORES: add_button(shell, "Back", NFI_DO_BACK, 0); break;
    case NF_SCREEN_PLAY:
    case NF_SCREEN_CLOSED: break;
    }
    if (nfi_menu_selected(menu) >= menu->row_count) menu->levels[menu->depth].selected = 0;
}
