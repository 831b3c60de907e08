// What each screen lists.
#include "shell/screens/menu.h"

#include "shell/play/saves.h"

static nfi_row *add(nfi_menu *menu, nfi_row row) {
    nfi_row *added = &menu->rows[menu->row_count++];
    *added = row;
    return added;
}

static nfi_row *add_button(nfi_menu *menu, const char *label, nfi_menu_command command, uint32_t index) {
    return add(menu, (nfi_row){NFI_ROW_BUTTON, label, command, index});
}

static void add_choice(nfi_menu *menu, nfi_row row, const char *words) {
    row.kind = strcmp(words, "off|on") ? NFI_ROW_CHOICE : NFI_ROW_SWITCH;
    row.max = (int32_t)nfi_word_count(words) - 1;
    row.step = 1;
    snprintf(row.text, sizeof row.text, "%s", nfi_word_shown(words, (uint32_t)row.value).text);
    add(menu, row);
}

static void add_slider(nfi_menu *menu, nfi_row row, const char *unit) {
    row.kind = NFI_ROW_SLIDER;
    snprintf(row.text, sizeof row.text, "%d%s", (int)row.value, unit ? unit : "");
    add(menu, row);
}

static void add_setting(nfi_menu *menu, uint32_t index) {
    nf_game_setting setting = nfi_setting_of(menu->play->desc, index);
    nfi_row row = {.label = setting.label,
                   .command = NFI_DO_SETTING,
                   .index = index,
                   .about = setting.about,
                   .value = menu->play->settings[index],
                   .min = setting.min,
                   .max = setting.max,
                   .step = setting.step};
    if (setting.choices)
        add_choice(menu, row, setting.choices);
    else
        add_slider(menu, row, setting.unit);
}

static void add_difficulty(nfi_menu *menu, const char *about) {
    add_choice(menu,
               (nfi_row){.label = "Difficulty",
                         .command = NFI_DO_DIFFICULTY,
                         .about = about,
                         .value = (int32_t)menu->play->difficulty},
               NFI_DIFFICULTY_WORDS);
}

static bool is_offered(const nf_game_setting *setting, uint32_t mode) {
    return setting->for_rules && (!setting->modes || setting->modes >> mode & 1);
}

bool nfi_menu_has_setup(const nfi_menu *menu, uint32_t mode) {
    for (size_t i = 0; i < menu->play->desc->setting_count; i++)
        if (is_offered(&menu->play->desc->settings[i], mode)) return true;
    return !nfi_mode_of(menu->play->desc, mode).no_difficulty || nfi_saves_to_continue(menu->play, mode);
}

uint32_t nfi_menu_page_count(const nfi_menu *menu) {
    nf_screen screen = nfi_menu_screen(menu);
    if (screen == NF_SCREEN_HELP) return (uint32_t)menu->play->desc->help_count + 1;
    return screen == NF_SCREEN_SCORES ? (uint32_t)menu->play->scores.count : 0;
}

// A button whose note says what it loads. There is none without a save.
static void add_load(nfi_menu *menu, const char *label, const nfi_save *save) {
    if (!save) return;
    nfi_row *row = add_button(menu, label, NFI_DO_LOAD, (uint32_t)(save - menu->play->saves.items));
    snprintf(row->text, sizeof row->text, "%s", save->about);
    row->about = row->text;
}

static void fill_saves(nfi_menu *menu) {
    // Those begun in the menus come first, so that no number of tried levels can push them off the list.
    for (uint32_t from_flags = 0; from_flags < 2; from_flags++)
        for (uint32_t i = 0; i < menu->play->saves.count && menu->row_count + 1 < NFI_MAX_ROWS; i++) {
            const nfi_save *save = &menu->play->saves.items[i];
            if ((save->mark.origin != 0) != from_flags) continue;
            nfi_row *row = add_button(menu, NULL, NFI_DO_LOAD, i);
            snprintf(row->text, sizeof row->text, "%s", save->about);
            row->label = row->text;
            row->about = from_flags ? "Begun on the command line." : "Begun in the menus.";
        }
    add_button(menu, "Back", NFI_DO_BACK, 0);
}

static void fill_title(nfi_menu *menu) {
    bool keeps_scores = false;
    add_load(menu, "Continue", nfi_saves_to_continue(menu->play, NFI_ANY_MODE));
    for (uint32_t i = 0; i < nfi_mode_count(menu->play->desc); i++) {
        nf_game_mode mode = nfi_mode_of(menu->play->desc, i);
        add_button(menu, mode.label, NFI_DO_CHOOSE_MODE, i)->about = mode.about;
        keeps_scores |= mode.scoring != NF_SCORES_NONE;
    }
    if (menu->play->saves.count > 1) add_button(menu, "Saved games", NFI_DO_OPEN, NF_SCREEN_SAVES);
    add_button(menu, "How to play", NFI_DO_OPEN, NF_SCREEN_HELP);
    if (keeps_scores) add_button(menu, "Best scores", NFI_DO_OPEN, NF_SCREEN_SCORES);
    add_button(menu, "Options", NFI_DO_OPEN, NF_SCREEN_OPTIONS);
    add_button(menu, menu->play->hosted ? "Back" : "Quit", NFI_DO_QUIT, 0);
}

static void fill_setup(nfi_menu *menu) {
    uint32_t index = menu->mode;
    nf_game_mode mode = nfi_mode_of(menu->play->desc, index);
    const nfi_save *save = nfi_saves_to_continue(menu->play, index);
    add_load(menu, "Continue", save);
    nfi_row *start = add_button(menu, save ? "New game" : "Start", NFI_DO_START, index);
    start->about = save && !save->mark.origin ? "It will be saved in place of the game above." : mode.about;
    if (!mode.no_difficulty) add_difficulty(menu, NULL);
    for (uint32_t i = 0; i < menu->play->desc->setting_count; i++)
        if (is_offered(&menu->play->desc->settings[i], index)) add_setting(menu, i);
    add_button(menu, "Back", NFI_DO_BACK, 0);
}

static void add_reloads(nfi_menu *menu) {
    add_load(menu, "Load quicksave", nfi_saves_of_this_game(menu->play, true));
    add_load(menu, "Load saved game", nfi_saves_of_this_game(menu->play, false));
}

static void fill_restart(nfi_menu *menu) {
    add_button(menu, "Keep playing", NFI_DO_BACK, 0)->about = "Nothing is lost.";
    add_button(menu, "Restart", NFI_DO_RESTART, 0)->about = "This round is thrown away.";
}

static void fill_pause(nfi_menu *menu) {
    add_button(menu, "Resume", NFI_DO_BACK, 0);
    add_button(menu, "Restart", NFI_DO_ASK_RESTART, 0);
    if (nfi_saves_allowed(menu->play)) add_button(menu, "Save game", NFI_DO_SAVE, 0);
    add_reloads(menu);
    add_button(menu, "How to play", NFI_DO_OPEN, NF_SCREEN_HELP);
    add_button(menu, "Options", NFI_DO_OPEN, NF_SCREEN_OPTIONS);
    add_button(menu, nfi_saves_automatic(menu->play) ? "Save and leave" : "Leave", NFI_DO_TITLE, 0);
}

static void fill_over(nfi_menu *menu) {
    if (menu->play->has_next) add_button(menu, "Next level", NFI_DO_NEXT, 0);
    add_button(menu, "Play again", NFI_DO_RESTART, 0);
    if (menu->play->round.status.outcome != NF_WON) add_reloads(menu);
    if (menu->play->board < menu->play->scores.count)
        add_button(menu, "Best scores", NFI_DO_OPEN, NF_SCREEN_SCORES);
    add_button(menu, "Main menu", NFI_DO_TITLE, 0);
}

static void add_resolution(nfi_menu *menu) {
    nf_size chosen = menu->play->preferences.resolution;
    nfi_row *row =
        add(menu, (nfi_row){.kind = NFI_ROW_CHOICE,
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

static void fill_options(nfi_menu *menu) {
    static const char *const volume_labels[NFI_VOLUME_COUNT] = {"Volume", "Music", "Effects"};
    for (uint32_t i = 0; i < NFI_VOLUME_COUNT; i++)
        add_slider(menu,
                   (nfi_row){.label = volume_labels[i],
                             .command = NFI_DO_VOLUME,
                             .index = i,
                             .value = menu->play->preferences.volumes[i],
                             .max = NFI_FULL_VOLUME,
                             .step = 5},
                   "%");
    bool fullscreen =
        menu->play->window ? nf_window_is_fullscreen(menu->play->window) : menu->play->preferences.fullscreen;
    add_choice(menu,
               (nfi_row){.label = "Full screen",
                         .command = NFI_DO_FULLSCREEN,
                         .about = "Alt+Enter switches it at any time.",
                         .value = fullscreen},
               "off|on");
    add_resolution(menu);
    if (menu->play->desc->has_difficulty) add_difficulty(menu, "It counts from the next new game.");
    for (uint32_t i = 0; i < menu->play->desc->setting_count; i++)
        if (!menu->play->desc->settings[i].for_rules) add_setting(menu, i);
    if (menu->play->desc->action_count)
        add_button(menu, "Controls", NFI_DO_OPEN, NF_SCREEN_CONTROLS)->about = "Choose keys and buttons.";
    if (menu->play->game.device) {
        nf_device_caps caps = nf_device_get_caps(menu->play->game.device);
        nfi_row *row =
            add(menu,
                (nfi_row){.kind = NFI_ROW_FACT, .label = "Renderer", .about = "--backend chooses another."});
        snprintf(row->text, sizeof row->text, "%s: %s", nf_backend_name(caps.backend), caps.name);
    }
    add_button(menu, "Back", NFI_DO_BACK, 0);
}

static void fill_controls(nfi_menu *menu) {
    bool for_two = false;
    for (size_t i = 0; i < menu->play->desc->action_count; i++)
        for_two |= menu->play->desc->actions[i].bindings[1] != NULL;
    if (for_two)
        add_choice(menu,
                   (nfi_row){.label = "Player", .command = NFI_DO_PLAYER, .value = (int32_t)menu->player},
                   "one|two");
    const char *about = menu->play->on_pad ? "A replaces, Y adds another, X clears."
                                           : "Enter replaces, Tab adds another, Delete clears.";
    for (uint32_t i = 0; i < menu->play->desc->action_count; i++)
        add(menu, (nfi_row){NFI_ROW_BINDINGS, nfi_action_label(&menu->play->desc->actions[i]), NFI_DO_BIND, i,
                            about});
    add_button(menu, "Restore defaults", NFI_DO_RESET_CONTROLS, 0);
    add_button(menu, "Back", NFI_DO_BACK, 0);
}

void nfi_menu_fill_rows(nfi_menu *menu) {
    menu->row_count = 0;
    switch (nfi_menu_screen(menu)) {
    case NF_SCREEN_TITLE: fill_title(menu); break;
    case NF_SCREEN_SETUP: fill_setup(menu); break;
    case NF_SCREEN_PAUSE: fill_pause(menu); break;
    case NF_SCREEN_OVER: fill_over(menu); break;
    case NF_SCREEN_OPTIONS: fill_options(menu); break;
    case NF_SCREEN_CONTROLS: fill_controls(menu); break;
    case NF_SCREEN_SAVES: fill_saves(menu); break;
    case NF_SCREEN_RESTART: fill_restart(menu); break;
    case NF_SCREEN_HELP:
    case NF_SCREEN_SCORES: add_button(menu, "Back", NFI_DO_BACK, 0); break;
    case NF_SCREEN_PLAY:
    case NF_SCREEN_CLOSED: break;
    }
    if (nfi_menu_selected(menu) >= menu->row_count) menu->levels[menu->depth].selected = 0;
}
