// `ninefold render`, and the frame round every command.
#include "fixtures.h"
#include "support/process.h"

#include <ninefold/image.h>

#include <json-c/json.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RENDER(...) \
    process_run(ARGS(NF_PROGRAM, "render", "--backend", "software", "--size", "200x100", __VA_ARGS__))

static nf_image load(const char *path) {
    nf_error err;
    nf_image picture = nf_image_load(&(nf_image_desc){.path = path}, &err);
    assert_ok(picture.pixels, &err);
    return picture;
}

typedef struct {
    double left, right, top, bottom;
} extent;

static extent red_extent(const char *path) {
    nf_image picture = load(path);
    extent found = {INFINITY, 0, INFINITY, 0};
    for (uint32_t y = 0; y < picture.height; y++)
        for (uint32_t x = 0; x < picture.width; x++)
            if (picture.pixels[y * picture.width + x].r > 160)
                found = (extent){fmin(found.left, x), fmax(found.right, x + 1), fmin(found.top, y),
                                 fmax(found.bottom, y + 1)};
    nf_image_free(&picture);
    return found;
}

TEST(statuses_tell_wrong_usage_from_failure) {
    scratch_file("cut.x", "xof 0303txt 0032\nMesh {\n3; 0;0;", 31);
    static const struct {
        const char *words[7];
        int status;
        const char *says;
    } rows[] = {
        {{"--help"}, 0, "render"},
        {{"--version"}, 0, "ninefold 0."},
        {{"help", "render"}, 0, "--turntable"},
        {{"view", "--help"}, 0, "--fullscreen"},
        {{"paint"}, 2, "ninefold: unknown command 'paint'"},
        {{"render"}, 2, "expected FILE"},
        {{"render", "red.x"}, 2, "Try 'ninefold render --help'"},
        {{"render", "red.x", "-o", "red.x"}, 2, "must end in .png"},
        {{"render", "red.x", "-o", "no.png", "--background", "red"}, 2, "RRGGBB"},
        {{"render", "none.x", "-o", "no.png"}, 1, "ninefold: none.x: cannot open"},
        {{"render", "cut.x", "-o", "no.png"}, 1, "ninefold: cut.x:3: "},
        {{"render", "red.x", "-o", "no.png", "--clip", "Run"}, 1, "ninefold: red.x: "},
        {{"render", "red.x", "-o", "none/no.png"}, 1, "none/no.png: cannot write"},
#ifndef _WIN32 // There is always a desktop there.
        {{"view", "red.x"}, 1, "cannot open a window"},
        {{"render", "red.x", "-o", "no.png", "--backend", "d3d9"}, 1, "needs Windows"},
#endif
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        const char *command[8] = {NF_PROGRAM};
        memcpy(command + 1, rows[i].words, sizeof rows[i].words);
        process_result result = process_run(command);
        assert_status(result, rows[i].status);
        assert_contains(result.status ? result.err : result.out, rows[i].says);
        assert_string_equal(result.status ? result.out : result.err, "");
    }
    assert_int_not_equal(access("no.png", F_OK), 0);
}

TEST(a_model_of_any_size_is_framed) {
    static const double sizes[] = {1e-4, 1, 1e6};
    for (size_t i = 0; i < NF_COUNT(sizes); i++) {
        process_result result = RENDER(write_square("sized.x", sizes[i], "1;0;0").text, "-o", "out.png");
        assert_status(result, 0);
        extent square = red_extent("out.png");
        assert_true(square.top > 0 && square.bottom < 100 && square.bottom - square.top > 75);
    }
}

TEST(a_sheet_that_faces_away_is_seen_from_its_front) {
    static const char text[] = "xof 0303txt 0032\nMesh { 3; 0;0;0;, 1;0;0;, 0;1;0;; 1; 3;0,1,2;;\n"
                               "MeshMaterialList { 1;1;0;; Material { 0;0;0;1;; 1; 0;0;0;; 1;0;0;; } } }";
    process_result result = RENDER(scratch_file("away.x", text, strlen(text)).text, "-o", "out.png");
    assert_status(result, 0);
    extent seen = red_extent("out.png");
    assert_true(seen.bottom - seen.top > 50);
}

// From 5 away through a 60 degree lens, a unit covers 50 / (5 tan 30) pixels of a picture 100 high.
static const double UNIT = 17.3205;

TEST(the_camera_and_the_pose_follow_their_flags) {
    process_result result = RENDER("red.x", "-o", "out.png", "--eye", "0,0,-5", "--at", "0,0,0", "--clip",
                                   "Slide", "--tick-rate", "10", "--time", "1.5");
    assert_status(result, 0);
    extent square = red_extent("out.png");
    assert_near(square.left, 100, 1);
    assert_near(square.right, 100 + 2 * UNIT, 1);
    assert_near(square.top, 50 - UNIT, 1);
}

TEST(a_clip_of_milliseconds_plays_at_30_pictures_a_second) {
    process_result result =
        RENDER("red.x", "-o", "clip.png", "--animate", "--eye", "0,0,-5", "--at", "0,0,0");
    assert_status(result, 0);
    assert_near(red_extent("clip-0000.png").left, 100 - UNIT, 1);
    assert_near(red_extent("clip-0015.png").left, 100, 1);
    assert_true(access("clip-0029.png", F_OK) == 0 && access("clip-0030.png", F_OK) != 0);
}

TEST(a_turntable_goes_once_round) {
    process_result result = RENDER("red.x", "-o", "turn.png", "--turntable", "--frames", "2");
    assert_status(result, 0);
    assert_true(red_extent("turn-0000.png").right > 100);
    assert_near(red_extent("turn-0001.png").right, 0, 0); // Its back is culled.
}

TEST(json_is_one_valid_object_whatever_the_names) {
    skip_on_windows(); // No file can have these names there.
    scratch_file("empty\xff.x", "xof 0303txt 0032\nFrame A {}", 27);
    process_result result = RENDER("empty\xff.x", "-o", "\"迷\xed\xa0\x80\n.png", "--json", "--frames", "2");
    assert_status(result, 0);
    json_tokener *reader = json_tokener_new();
    json_tokener_set_flags(reader, JSON_TOKENER_STRICT | JSON_TOKENER_VALIDATE_UTF8);
    json_object *object = json_tokener_parse_ex(reader, result.out, (int)strlen(result.out) + 1), *value;
    assert_non_null(object);
    assert_int_equal(json_pointer_get(object, "/files/0", &value), 0);
    assert_string_equal(json_object_get_string(value), "\"迷\uFFFD\uFFFD\uFFFD\n.png");
    assert_int_equal(json_pointer_get(object, "/warnings/0", &value), 0);
    assert_contains(json_object_get_string(value), "empty\uFFFD.x: ");
    assert_int_equal(json_pointer_get(object, "/frame_ms/median", &value), 0);
    assert_true(json_object_get_double(value) > 0);
    assert_contains(result.err, "no triangles");
    json_object_put(object);
    json_tokener_free(reader);
}

TEST(both_back_ends_draw_the_robot_alike) {
    const char *robot = NF_SOURCE_DIR "/assets/examples/robot.x";
    process_result result = RENDER(robot, "-o", "soft.png", "--size", "400x400", "--time", "0.3");
    assert_status(result, 0);
    assert_string_equal(result.err, "");
    result = RENDER(robot, "-o", "gl.png", "--size", "400x400", "--time", "0.3", "--backend", "opengl");
    assert_status(result, 0);
    nf_image soft = load("soft.png"), gl = load("gl.png");
    double error = 0;
    for (size_t i = 0; i < 400 * 400; i++) {
        nf_rgba a = soft.pixels[i], b = gl.pixels[i];
        error += pow(a.r - b.r, 2) + pow(a.g - b.g, 2) + pow(a.b - b.b, 2);
    }
    assert_true(10 * log10(255.0 * 255 * 3 * 400 * 400 / error) >= 38);
    nf_image_free(&soft);
    nf_image_free(&gl);
}

static int enter_scratch(void **fixture) {
    (void)fixture;
    write_square("red.x", 1, "1;0;0");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    unsetenv("SDL_VIDEODRIVER");
    return chdir(scratch_path("").text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statuses_tell_wrong_usage_from_failure),
        cmocka_unit_test(a_model_of_any_size_is_framed),
        cmocka_unit_test(a_sheet_that_faces_away_is_seen_from_its_front),
        cmocka_unit_test(the_camera_and_the_pose_follow_their_flags),
        cmocka_unit_test(a_clip_of_milliseconds_plays_at_30_pictures_a_second),
        cmocka_unit_test(a_turntable_goes_once_round),
        cmocka_unit_test(json_is_one_valid_object_whatever_the_names),
        cmocka_unit_test(both_back_ends_draw_the_robot_alike),
    };
    return cmocka_run_group_tests(tests, enter_scratch, NULL);
}
