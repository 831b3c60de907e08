#include "support/seat.h"

#include "shell/shell.h"

static void note_warning(void *user, const nf_error *warning) {
    seat *s = user;
    size_t used = strlen(s->warnings);
    snprintf(s->warnings + used, sizeof s->warnings - used, "%s\n", nf_error_describe(warning).text);
}

nf_log seat_log(seat *s) { return (nf_log){note_warning, s}; }

static void prepare(seat *s, const char *folder) {
    s->options.headless = s->options.has_seed = true;
    s->folder = scratch_path(folder);
    s->warnings[0] = '\0';
    s->frame = (nf_frame){.device = s->frame.device,
                          .options = &s->options,
                          .log = seat_log(s),
                          .input = &s->input,
                          .size = {1280, 720}};
}

void seat_open(seat *s, const nf_game_desc *game, const char *folder) {
    nf_error err;
    prepare(s, folder);
    s->shell = nf_shell_open(
        &(nf_shell_desc){.game = game, .audio = s->audio, .menus = true, .data_folder = s->folder.text},
        &s->frame, &err);
    assert_ok(s->shell, &err);
}

void seat_launch(seat *s, const nf_game_desc *game, const char *folder, const char *const *flags) {
    char *argv[16] = {"seat"};
    int argc = 1;
    while (*flags) argv[argc++] = (char *)*flags++;
    nf_error err;
    nfi_launch_plan plan;
    nf_bytes output = {0};
    prepare(s, folder);
    assert_ok(nfi_game_read_flags(game, "seat", argc, argv, &s->options, &plan, &output, &err) ==
                  NF_LAUNCH_PLAY,
              &err);
    nf_shell_desc desc = {.game = game, .audio = s->audio, .menus = true, .data_folder = s->folder.text};
    s->shell = nfi_shell_launch(&desc, &plan, &s->frame, &err);
    assert_ok(s->shell, &err);
}

const char *seat_note(const seat *s) {
    const char *about = s->shell->menu.rows[nfi_menu_selected(&s->shell->menu)].about;
    return about ? about : "";
}

nf_game_result seat_close(seat *s) {
    nf_error err;
    nf_game_result result;
    assert_ok(nf_shell_close(s->shell, &result, &err), &err);
    return result;
}

void seat_wait(seat *s, uint32_t ticks) {
    for (; ticks; ticks--) {
        nf_shell_tick(s->shell, &s->frame);
        nf_input_settle(&s->input);
    }
}

void seat_hold(seat *s, nf_key key, uint32_t ticks) {
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_KEY, .key = key, .down = true});
    seat_wait(s, ticks);
    nf_input_apply(&s->input, &(nf_event){NF_EVENT_KEY, key});
}

void seat_tap(seat *s, const char *keys) {
    char name[32];
    for (int length; sscanf(keys, "%31s%n", name, &length) == 1; keys += length) {
        assert_int_not_equal(nf_key_from_name(name), NF_KEY_NONE);
        seat_hold(s, nf_key_from_name(name), 0);
        seat_wait(s, 1);
    }
}

void seat_choose(seat *s, const char *label, const char *keys) {
    const nfi_menu *menu = &s->shell->menu;
    for (uint32_t tries = 0; strcmp(menu->rows[nfi_menu_selected(menu)].label, label) != 0; tries++) {
        if (tries > NFI_MAX_ROWS) fail_msg("no row is called %s", label);
        seat_tap(s, "Down");
    }
    seat_tap(s, keys);
}

void seat_point(seat *s, nf_vec2 pixel) {
    nf_vec2 motion = nf_vec2_sub(pixel, s->input.mouse);
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_MOUSE_MOVE, .position = pixel, .motion = motion});
    seat_wait(s, 1);
}

void seat_press(seat *s, nf_mouse_button button, bool down) {
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_MOUSE_BUTTON,
                                          .mouse_button = button,
                                          .down = down,
                                          .position = s->input.mouse});
    seat_wait(s, 1);
}

void seat_draw(seat *s) {
    nf_error err;
    nf_shell_draw(s->shell, &s->frame, (nf_texture){0});
    assert_ok(nf_device_present(s->frame.device, &err), &err);
}
