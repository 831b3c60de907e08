// test_example PROGRAM [CONSOLE|--seed=N]: runs one example, away from the checkout.
#include "support/process.h"

#include <ninefold/image.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *program, *seed;

TEST(it_prints) {
    process_result result = process_run(ARGS(program));
    assert_status(result, 0);
    assert_true(strlen(result.out) > 0);
}

TEST(it_draws) {
    process_result result = process_run(ARGS(program, "--headless", "--backend", "software", "--frames", "3",
                                             "--size", "320x180", "--screenshot", "shot.png", seed));
    assert_status(result, 0);
    nf_error err;
    nf_image shot = nf_image_load(&(nf_image_desc){.path = "shot.png"}, &err);
    assert_ok(shot.pixels, &err);
    size_t drawn = 0, all = (size_t)shot.width * shot.height;
    for (size_t i = 0; i < all; i++) drawn += memcmp(&shot.pixels[i], shot.pixels, sizeof(nf_rgba)) != 0;
    nf_image_free(&shot);
    assert_in_range(drawn, all / 200, all);
}

int main(int argc, char **argv) {
    program = argv[1];
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    if (argc < 2 || chdir(scratch_path("").text) != 0) return 1;
    const struct CMUnitTest console[] = {cmocka_unit_test(it_prints)},
                            window[] = {cmocka_unit_test(it_draws)};
    bool is_console = argc > 2 && strcmp(argv[2], "CONSOLE") == 0;
    seed = argv[2];
    return is_console ? cmocka_run_group_tests(console, NULL, NULL)
                      : cmocka_run_group_tests(window, NULL, NULL);
}
