#include "support/allocator.h"
#include "support/process.h"
#include "walker.h"

#include "shell/shell.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#define assert_screen(s, screen) assert_int_equal(nf_shell_screen((s)->shell), screen)

static void click(seat *s, nf_vec2 at) {
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_MOUSE_BUTTON, .down = true, .position = at});
    seat_wait(s, 2);
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_MOUSE_BUTTON, .position = at});
    seat_wait(s, 1);
}

static nf_rect row_rect(const seat *s, uint32_t row) {
    nfi_menu_layout layout = nfi_menu_lay_out(&s->shell->menu);
    return nfi_menu_row_rect(&layout, (float)row);
}

static void click_row(seat *s, uint32_t row) {
    click(s, (nf_vec2){row_rect(s, row).x + 30, row_rect(s, row).y + 10});
}

static void win(seat *s, uint32_t jumps) {
    for (; jumps; jumps--) seat_tap(s, "Space");
    seat_hold(s, NF_KEY_RIGHT, GOAL);
    assert_screen(s, NF_SCREEN_OVER);
}

TEST(keys_lead_from_the_title_to_the_end_and_back) {
    seat s = {0};
    seat_open(&s, &walker_game, "keys");
    seat_choose(&s, "Solo", "Enter");
    seat_choose(&s, "Difficulty", "Right");
    seat_choose(&s, "Start", "Space");
    assert_int_equal(nf_shell_game(s.shell)->setup.difficulty, NF_HARD);
    seat_tap(&s, "Right Escape Right Right Escape");
    assert_int_equal(seat_state(&s)->places[0], 1);
    seat_tap(&s, "F2");
    assert_screen(&s, NF_SCREEN_RESTART);
    seat_tap(&s, "F2 Enter");
    assert_screen(&s, NF_SCREEN_PLAY);
    assert_int_equal(seat_state(&s)->places[0], 1);
    seat_tap(&s, "F2");
    seat_choose(&s, "Restart", "Enter");
    assert_int_equal(seat_state(&s)->places[0], 0);
    win(&s, 0);
    seat_tap(&s, "Enter"); // Too soon: the player is still hitting keys.
    assert_screen(&s, NF_SCREEN_OVER);
    seat_wait(&s, NFI_OVER_DELAY_TICKS);
    seat_choose(&s, "Next level", "Enter");
    assert_int_equal(seat_state(&s)->level, 1);
    seat_hold(&s, NF_KEY_LEFT, -PIT + NFI_OVER_DELAY_TICKS);
    seat_choose(&s, "Main menu", "Enter");
    seat_choose(&s, "Continue", "Enter");
    assert_int_equal(seat_state(&s)->level, 1);
    seat_tap(&s, "Escape");
    seat_choose(&s, "Save and leave", "Enter Escape");
    assert_screen(&s, NF_SCREEN_TITLE);
    seat_tap(&s, "Escape");
    assert_screen(&s, NF_SCREEN_CLOSED);
    seat_close(&s);
    assert_string_equal(s.warnings, "");
}

TEST(the_mouse_drives_menus_and_its_click_stays_there) {
    seat s = {0};
    seat_open(&s, &walker_game, "mouse");
    click_row(&s, 5);
    assert_screen(&s, NF_SCREEN_OPTIONS);
    nf_rect track = nfi_menu_track_rect(row_rect(&s, 0));
    click(&s, (nf_vec2){track.x + track.width / 4, track.y});
    assert_int_equal(s.shell->play.preferences.volumes[NFI_VOLUME_MASTER], 25);
    seat_tap(&s, "Escape");
    click_row(&s, 0);
    click_row(&s, 0);
    assert_screen(&s, NF_SCREEN_PLAY);
    assert_int_equal(seat_state(&s)->jumps, 0);
    s.frame.size = (nf_size){640, 720}; // Half the scale, with 180 pixels more above and below.
    click(&s, (nf_vec2){100, 190});
    assert_int_equal(seat_state(&s)->jumps, 1);
    assert_near(seat_state(&s)->pointer.x, 200, 1e-3);
    assert_near(seat_state(&s)->pointer.y, 20, 1e-3);
    nf_input_apply(&s.input, &(nf_event){NF_EVENT_FOCUS_LOST});
    seat_wait(&s, 1);
    assert_screen(&s, NF_SCREEN_PAUSE);
    seat_close(&s);
}

TEST(a_new_binding_is_taken_from_its_old_action_and_kept) {
    seat s = {0};
    seat_open(&s, &walker_game, "bound");
    seat_choose(&s, "Options", "Enter");
    seat_choose(&s, "Controls", "Enter");
    seat_choose(&s, "Jump", "Enter Escape Enter F2 Enter Left Tab J");
    assert_screen(&s, NF_SCREEN_CONTROLS);
    seat_close(&s);
    seat_open(&s, &walker_game, "bound");
    assert_string_equal(nfi_bindings_join(s.shell->play.preferences.controls.bindings[0][JUMP], "|").text,
                        "Pad A|Left|J");
    assert_string_equal(nf_game_binding(nf_shell_game(s.shell), 0, JUMP).text, "Left");
    seat_tap(&s, "Enter Enter Space Left J");
    assert_int_equal(seat_state(&s)->jumps, 2);
    assert_int_equal(seat_state(&s)->places[0], 0);
    seat_close(&s);
}

TEST(the_best_scores_are_ranked_and_kept) {
    static const uint32_t jumps[] = {3, 9, 3, 1, 5, 6, 7, 8, 0, 4}, places[] = {1, 1, 3, 4, 2, 2, 2, 2, 0, 6};
    seat s = {0};
    int64_t best = 0;
    for (size_t i = 0; i < NF_COUNT(jumps); i++) {
        seat_open(&s, &walker_game, "scores");
        seat_choose(&s, "Solo", "Enter");
        seat_choose(&s, i ? "New game" : "Start", "Enter");
        win(&s, jumps[i]);
        assert_int_equal(s.shell->play.place, places[i]);
        assert_int_equal(nf_shell_game(s.shell)->best_score, best);
        if (places[i] == 1) best = s.shell->play.round.status.score;
        seat_close(&s);
    }
    seat_open(&s, &walker_game, "scores");
    seat_choose(&s, "Race", "Enter Enter");
    win(&s, 5);
    seat_tap(&s, "F2");
    win(&s, 0);
    assert_int_equal(s.shell->play.place, 1); // Fewer points, but sooner.
    assert_int_equal(s.shell->play.scores.count, 2);
    seat_close(&s);
}

TEST(the_scores_come_back_at_their_own_page_after_help) {
    seat s = {0};
    seat_open(&s, &walker_game, "pages");
    seat_tap(&s, "Enter Enter");
    win(&s, 1);
    seat_wait(&s, NFI_OVER_DELAY_TICKS);
    seat_choose(&s, "Best scores", "Enter F1 Escape");
    assert_string_equal(nfi_menu_heading(&s.shell->menu).text, "Solo · Normal");
    seat_close(&s);
}

TEST(scores_and_settings_outlast_a_disk_that_was_full) {
    seat s = {0};
    seat_open(&s, &walker_game, "was-full");
    seat_choose(&s, "Solo", "Enter");
    seat_choose(&s, "Start", "Enter");
    win(&s, 1);
    limit_file_size(10);
    seat_tap(&s, "F2");
    win(&s, 2);
    seat_tap(&s, "F2");
    win(&s, 3);
    seat_wait(&s, NFI_OVER_DELAY_TICKS);
    seat_choose(&s, "Main menu", "Enter");
    seat_choose(&s, "Options", "Enter Left Escape");
    limit_file_size(0);
    assert_contains(s.warnings, "The best scores could not be saved");
    assert_contains(s.warnings, "The settings could not be saved");
    seat_close(&s);

    seat_open(&s, &walker_game, "was-full");
    assert_int_equal(s.shell->play.scores.items[0].count, 3);
    assert_int_equal(s.shell->play.preferences.volumes[NFI_VOLUME_MASTER], 95);
    seat_close(&s);
}

static void pump(seat *s, nf_window *window) {
    for (nf_event event; nf_window_poll(window, &event);) nf_input_apply(&s->input, &event);
    seat_wait(s, 1);
}

static void tap_button(seat *s, nf_window *window, SDL_Joystick *stick, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(stick, button, SDL_PRESSED);
    pump(s, window);
    SDL_JoystickSetVirtualButton(stick, button, SDL_RELEASED);
    pump(s, window);
}

TEST(a_gamepad_is_plugged_in_played_and_pulled_out) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    nf_error err;
    nf_window *window = nf_window_open(NULL, &err);
    assert_ok(window, &err);
    seat s = {0};
    seat_open(&s, &walker_game, "pad");
    pump(&s, window);
    for (uint32_t round = 0; round < 2; round++) {
        int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick *stick = SDL_JoystickOpen(device);
        pump(&s, window);
        if (round == 0) tap_button(&s, window, stick, SDL_CONTROLLER_BUTTON_A);
        tap_button(&s, window, stick, SDL_CONTROLLER_BUTTON_START);
        assert_screen(&s, NF_SCREEN_PLAY);
        tap_button(&s, window, stick, SDL_CONTROLLER_BUTTON_A);
        assert_string_equal(nf_game_binding(nf_shell_game(s.shell), 0, JUMP).text, "Pad A");
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
        pump(&s, window);
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(device);
        pump(&s, window);
        assert_screen(&s, NF_SCREEN_PAUSE);
        assert_int_equal(seat_state(&s)->places[0], round + 1);
        assert_int_equal(seat_state(&s)->jumps, round + 1);
    }
    seat_close(&s);
    nf_window_close(window);
}

static void listen_for_sound(void *heard, const float *frames, size_t frame_count) {
    for (size_t i = 0; i < 2 * frame_count; i++)
        if (fabsf(frames[i]) > 0.01f) atomic_store((atomic_bool *)heard, true);
}

TEST(menus_make_the_themes_sounds_and_carry_on_without_one) {
    // 8-bit mono at 44,100 Hz, and then 4,096 samples at their lowest.
    static const char wave[44 + 4096] =
        "RIFF\x24\x10\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x44\xAC\0\0\1\0\x08\0data\0\x10\0\0";
    scratch_file("move.wav", wave, sizeof wave);
    setenv("NINEFOLD_ASSETS", scratch_path(".").text, 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    static atomic_bool heard;
    nf_game_desc game = walker_game;
    game.theme = (nf_theme){.move_sound = "move.wav", .music = "absent.ogg"};
    seat s = {.audio = nf_audio_open(&(nf_audio_desc){.capture = listen_for_sound, .user = &heard})};
    seat_open(&s, &game, "sounds");
    assert_contains(s.warnings, "absent.ogg");
    assert_false(atomic_load(&heard));
    seat_tap(&s, "Down");
    wait_until(atomic_load(&heard));
    seat_close(&s);
    nf_audio_close(s.audio);
}

static nf_device *small_device(void) {
    return nf_device_open(&(nf_device_desc){.size = {320, 200}, .backend = NF_BACKEND_SOFTWARE}, NULL);
}

TEST(a_preview_plays_itself_on_a_texture) {
    static const nf_input at_rest;
    nf_frame frame = {.device = small_device(),
                      .options = &(nf_options){.headless = true, .has_seed = true},
                      .input = &at_rest};
    nf_texture target = nf_texture_create(
        frame.device, &(nf_texture_desc){.size = {GOAL, GOAL}, .kind = NF_TEXTURE_TARGET}, NULL);
    nf_shell *shell = nf_shell_open(&(nf_shell_desc){.game = &walker_game, .preview = true}, &frame, NULL);
    for (uint32_t i = 0; i < 40; i++) nf_shell_tick(shell, &frame);
    nf_shell_draw(shell, &frame, target);
    nf_image picture = nf_device_read(frame.device, target, NULL);
    for (uint32_t x = 0; x < GOAL; x++)
        assert_int_equal(picture.pixels[50 * GOAL + x].r == 255, x >= 40 && x < 50);
    assert_int_equal(((const walker *)nf_shell_game(shell)->data)->reactions, 40);
    nf_image_free(&picture);
    assert_true(nf_shell_close(shell, NULL, NULL));
    nf_device_close(frame.device);
}

TEST(steady_frames_of_play_and_of_menus_allocate_nothing) {
    seat s = {.frame.device = small_device()};
    seat_open(&s, &walker_game, "steady");
    const char *const steps[] = {"", "Enter", "Enter", "Escape", "F1"};
    for (size_t i = 0; i < NF_COUNT(steps); i++) {
        seat_tap(&s, steps[i]);
        seat_wait(&s, 20);
        for (uint32_t frame = 0; frame < 3; frame++) {
            allocator_fail_at(0);
            seat_wait(&s, 1);
            nf_shell_draw(s.shell, &s.frame, (nf_texture){0});
            assert_true(nf_device_present(s.frame.device, NULL));
        }
        assert_int_equal(allocator_count(), 0);
    }
    seat_close(&s);
    nf_device_close(s.frame.device);
}

TEST(random_input_reaches_every_screen) {
    seat s = {0};
    nf_error err;
    uint32_t screens;
    test_path folder = scratch_path("soak");
    assert_ok(
        nf_game_soak(&walker_game, &(nf_soak_desc){folder.text, 1, 40000, 97, seat_log(&s)}, &screens, &err),
        &err);
    assert_int_equal(screens, (2 << NF_SCREEN_RESTART) - 1);
    assert_string_equal(s.warnings, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_lead_from_the_title_to_the_end_and_back),
        cmocka_unit_test(the_mouse_drives_menus_and_its_click_stays_there),
        cmocka_unit_test(a_new_binding_is_taken_from_its_old_action_and_kept),
        cmocka_unit_test(the_best_scores_are_ranked_and_kept),
        cmocka_unit_test(the_scores_come_back_at_their_own_page_after_help),
        cmocka_unit_test(scores_and_settings_outlast_a_disk_that_was_full),
        cmocka_unit_test(a_gamepad_is_plugged_in_played_and_pulled_out),
        cmocka_unit_test(menus_make_the_themes_sounds_and_carry_on_without_one),
        cmocka_unit_test(a_preview_plays_itself_on_a_texture),
        cmocka_unit_test(steady_frames_of_play_and_of_menus_allocate_nothing),
        cmocka_unit_test(random_input_reaches_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
