// The launcher with no display.
#include "cards.h"
#include "support/process.h"

#include <ninefold/file.h>
#include <stdlib.h>

static process_result draw_sheet(nf_image *sheet) {
    test_path path = scratch_path("all of them.png");
    process_result result =
        process_run(ARGS(NF_PROGRAM, "--sheet", path.text, "--size", LAUNCHER_SIZE, "--backend", "software"));
    assert_status(result, 0);
    assert_contains(result.out, path.text);
    nf_error err;
    *sheet = nf_image_load(&(nf_image_desc){.path = path.text}, &err);
    assert_ok(sheet->pixels, &err);
    assert_true(sheet->width == 640 && sheet->height == 360);
    return result;
}

TEST(the_contact_sheet_has_a_picture_of_each) {
    nf_image sheet;
    process_result result = draw_sheet(&sheet);
    assert_string_equal(result.err, "");
    for (uint32_t card = 0; card < CARD_COUNT; card++)
        if (!card_has_picture(&sheet, card)) fail_msg("card %u is empty", card);
    nf_image_free(&sheet);
}

TEST(one_that_cannot_load_is_named_and_the_rest_are_shown) {
    assert_true(nf_folder_make(scratch_path("assets/room").text, NULL));
    scratch_file("assets/room/room.json", "{", 1);
    setenv("NINEFOLD_ASSETS", scratch_path("assets").text, 1);
    nf_image sheet;
    process_result result = draw_sheet(&sheet);
    unsetenv("NINEFOLD_ASSETS");
    assert_contains(result.err, "room.json");
    assert_false(card_has_picture(&sheet, ROOM_CARD));
    assert_true(card_has_picture(&sheet, VIEWER_CARD));
    nf_image_free(&sheet);
}

int main(void) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_contact_sheet_has_a_picture_of_each),
        cmocka_unit_test(one_that_cannot_load_is_named_and_the_rest_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
