// The games through Direct3D 9: nearly as the software back end draws them, and none the wiser for a reset.
#include "support/pictures.h"
#include "support/process.h"

typedef struct {
    const char *name;
    const char *game, *flag, *value;
    double least_db; // Lower where software has a shadow map and Direct3D 9 simpler shadows.
} scene;

static const scene SCENES[] = {
    {"maze_from_above", "maze", "--view", "above", 32},
    {"maze_in_first_person", "maze", "--view", "first-person", 24},
    {"leapman", "leapman", "--difficulty", "normal", 32},
    {"pool", "pool", "--smooth-edges", "off", 32},
    {"outpost", "outpost", "--shadows", "spots", 32},
};

static nf_image play(const char *program, const scene *played, const char *backend, const char *warning) {
    test_path path = scratch_path("last.png");
    process_result result = process_run(ARGS(program, played->game, played->flag, played->value, "--backend",
                                             backend, "--headless", "--autoplay", "--seed", "1", "--size",
                                             "480x270", "--frames", "12", "--screenshot", path.text));
    assert_status(result, 0);
    if (warning)
        assert_contains(result.err, warning);
    else
        assert_string_equal(result.err, "");
    nf_error err;
    nf_image picture = nf_image_load(&(nf_image_desc){path.text}, &err);
    assert_ok(picture.pixels, &err);
    return picture;
}

static void check_scene(void **fixture) {
    const scene *played = *fixture;
    nf_image software = play(NF_PROGRAM, played, "software", NULL),
             steady = play(NF_PROGRAM, played, "d3d9", NULL);
    nf_image reset = play(NF_LOSING_PROGRAM, played, "d3d9", "the device was reset");
    assert_pictures_alike(played->name, &steady, &software, played->least_db);
    assert_pictures_identical(played->name, &reset, &steady);
    nf_image_free(&software);
    nf_image_free(&steady);
    nf_image_free(&reset);
}

int main(void) {
    struct CMUnitTest tests[NF_COUNT(SCENES)];
    for (size_t i = 0; i < NF_COUNT(SCENES); i++)
        tests[i] = (struct CMUnitTest){SCENES[i].name, check_scene, .initial_state = (void *)&SCENES[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
