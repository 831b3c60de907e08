// The viewer on a scene file, in a real window.
#include "support/desktop.h"

#include <stdio.h>
#include <string.h>

// A corridor that ends in a wall of one colour, with open ground behind it.
static test_path write_corridor(const char *color) {
    char text[256];
    int size = snprintf(
        text, sizeof text,
        "{\"version\": 1, \"fog\": false, \"grid\": {\"rows\": [\"####...\", \"S.W....\", \"####...\"],\n"
        "\"symbols\": {\"W\": {\"height\": 20, \"texture\": {\"color\": \"%s\", \"shading\": \"unlit\"}}},"
        "\"corner_shade\": false}}",
        color);
    return scratch_file("corridor.json", text, (size_t)size);
}

static bool window_is(nf_rgba color) { return desktop_count_pixels(color, 2) == (size_t)320 * 200; }

TEST(one_walks_up_to_a_wall_and_the_file_reloads) {
    static const nf_rgba red = {255, 0, 0}, green = {0, 255, 0};
    test_path path = write_corridor("#ff0000");
    process viewer = desktop_launch(
        ARGS(NF_PROGRAM, "view", path.text, "--size", "320x200", "--no-overlay", "--backend", "software"),
        "corridor");
    wait_until(desktop_count_pixels(red, 2) > 0);
    assert_false(window_is(red));
    desktop_send("keydown shift keydown w");
    wait_until(window_is(red));
    write_corridor("#00ff00");
    wait_until(window_is(green));
    write_corridor("green");
    wait_until(strstr(process_peek(&viewer).err,
                      "corridor.json:2: grid.symbols.W.texture.color: expected a colour"));
    assert_true(window_is(green));
    desktop_send("keyup w keyup shift key Escape");
    assert_int_equal(process_finish(&viewer).status, 0);
}

TEST(render_counts_what_it_draws) {
    static const char courtyard[] = NF_SOURCE_DIR "/assets/scenes/courtyard.map";
    test_path picture = scratch_path("yard.png");
    process_result all = process_run(ARGS(NF_PROGRAM, "render", courtyard, "-o", picture.text, "--size",
                                          "64x48", "--backend", "software", "--json", "--no-cull"));
    assert_status(all, 0);
    assert_contains(all.out, "\"entities\":400,\"drawn\":400,");
    process_result corner =
        process_run(ARGS(NF_PROGRAM, "render", courtyard, "-o", picture.text, "--size", "64x48", "--backend",
                         "software", "--json", "--eye", "30,10,30", "--at", "0,10,0"));
    assert_contains(corner.out, "\"entities\":400,\"drawn\":16,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_walks_up_to_a_wall_and_the_file_reloads),
        cmocka_unit_test(render_counts_what_it_draws),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
