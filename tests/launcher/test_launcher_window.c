// The launcher in a real window.
#include "cards.h"
#include "support/desktop.h"

// By the top triangle of its logo.
static bool shows_logo(const nf_image *screen) {
    const nf_rgba tip = screen->pixels[17 * screen->width + 32];
    return tip.r == 0xff && tip.g == 0xe0 && tip.b == 0x8a;
}

static bool shows_card(uint32_t card) {
    nf_image screen = desktop_capture();
    bool shown =
        screen.width == 640 && screen.height == 360 && shows_logo(&screen) && card_has_picture(&screen, card);
    nf_image_free(&screen);
    return shown;
}

static void click_card(uint32_t card) {
    nf_region patch = card_patch(card);
    desktop_point_at(patch.x, patch.y);
    desktop_send("click 1");
}

TEST(one_enters_the_viewer_and_a_game_and_comes_back) {
    process launcher = desktop_launch(
        ARGS(NF_PROGRAM, "--size", LAUNCHER_SIZE, "--backend", "software", "--seed", "1"), "Ninefold");
    wait_until(shows_card(0));

    desktop_send("key Left Return");
    wait_until(desktop_title_has("boss.x") && !shows_card(0));
    desktop_send("key Escape");
    wait_until(!desktop_title_has("boss.x") && shows_card(VIEWER_CARD));

    click_card(OUTPOST_CARD);
    wait_until(desktop_title_has("Outpost"));
    desktop_send("key Up Return"); // The title's last line is Back.
    wait_until(desktop_title_has("Ninefold") && shows_card(OUTPOST_CARD));

    desktop_send("key f");
    wait_until(desktop_window().height == DESKTOP_HEIGHT);
    desktop_send("key f");
    wait_until(shows_card(OUTPOST_CARD));

    desktop_send("key Escape Escape");
    process_result result = process_finish(&launcher);
    assert_status(result, 0);
    assert_string_equal(result.err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(one_enters_the_viewer_and_a_game_and_comes_back)};
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
