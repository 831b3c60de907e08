// ninefold bench: each scene draws something, and the same on every back end.
#include "backends.h"
#include "support/process.h"

static nf_image run_scene(const char *scene, nf_backend backend) {
    nf_error err;
    test_path path = scratch_path("bench.png");
    process_result result =
        process_run(ARGS(NF_PROGRAM, "bench", scene, "--backend", nf_backend_name(backend), "--size",
                         "640x360", "--frames", "2", "--json", "--screenshot", path.text));
    assert_status(result, 0);
    assert_contains(result.out, nf_backend_name(backend));
    assert_contains(result.out, "\"frame_ms\"");
    nf_image picture = nf_image_load(&(nf_image_desc){.path = path.text}, &err);
    assert_ok(picture.pixels, &err);
    assert_int_equal(picture.width, 640);
    return picture;
}

static size_t count_sky(const nf_image *picture) {
    nf_rgba sky = nf_rgba_from_color((nf_color){0.5f, 0.6f, 0.7f, 1});
    size_t count = 0;
    for (const nf_rgba *at = picture->pixels; at < picture->pixels + (size_t)picture->width * picture->height;
         at++)
        count += at->r == sky.r && at->g == sky.g && at->b == sky.b;
    return count;
}

TEST(the_back_ends_draw_each_scene_alike) {
    static const struct {
        const char *scene;
        size_t most_sky_percent;
    } rows[] = {{"fill", 0}, {"blend", 0}, {"city", 50}, {"dense", 70}, {"sprites", 1}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_image want = run_scene(rows[i].scene, BACKENDS[0]);
        assert_in_range(count_sky(&want), 0, rows[i].most_sky_percent * want.width * want.height / 100);
        for (size_t k = 1; k < NF_COUNT(BACKENDS); k++) {
            nf_image got = run_scene(rows[i].scene, BACKENDS[k]);
            assert_pictures_alike(rows[i].scene, &got, &want, 40);
            nf_image_free(&got);
        }
        nf_image_free(&want);
    }
}

TEST(a_picture_smaller_than_a_sprite_is_drawn) {
    process_result result =
        process_run(ARGS(NF_PROGRAM, "bench", "sprites", "--size", "31x1", "--frames", "1"));
    assert_status(result, 0);
    assert_contains(result.out, "sprites at 31x1");
}

TEST(an_unknown_scene_is_wrong_usage) {
    process_result result = process_run(ARGS(NF_PROGRAM, "bench", "town"));
    assert_status(result, 2);
    assert_contains(result.err, "unknown scene 'town'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_back_ends_draw_each_scene_alike),
        cmocka_unit_test(a_picture_smaller_than_a_sprite_is_drawn),
        cmocka_unit_test(an_unknown_scene_is_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
