// Poses against closed forms.
#include "loading.h"
#include "support/allocator.h"

#include <stdio.h>

#define SET(name, keys) "AnimationSet " name " { Animation { {arm} AnimationKey { " keys " } } }"

// `hand` is one unit along x from `arm`, and moves the triangle's last corner. Each clip lasts a second.
static const char ARM[] = X_TEXT "AnimTicksPerSecond { 10; } Frame arm { Frame hand {" MOVED(
    "1,0,0") "} }"
             "Mesh { " TRIANGLE
             "SkinWeights { \"hand\"; 1; 2; 1; 1,0,0,0, 0,1,0,0, 0,0,1,0, -1,0,0,1; } }" SET(
                 "Slide", "2; 2; 0;3;0,0,0; 10;3;10,0,0;") SET("Rise", "2; 2; 0;3;0,4,0; 10;3;0,4,0;")
                 SET("Turn", "0; 2; 0;4;1,0,0,0; 10;4;-3,0,0,3;") // A quarter turn about z, by a key of the
                                                                  // other sign.
    SET("Grow", "1; 2; 10;3;3,3,3; 5;3;1,1,1;")
        SET("Mirror", "4; 2; 0;16;-1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1; 10;16;-3,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1;")
            SET("Shear", "4; 2; 0;16;" IDENTITY "10;16;1,2,0,0,0,1,0,0,0,0,1,0,0,0,0,1;")
                SET("Vanish", "4; 2; 0;16;" IDENTITY "10;16;0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1;");

// The pose alone keeps its model alive.
static nf_pose *arm_pose(void) {
    nf_model *model = load_text(ARM);
    nf_pose *pose = nf_pose_create(model, NULL);
    nf_model_destroy(model);
    return pose;
}

static nf_vec3 hand_of(const nf_pose *pose) {
    return nf_vec3_transform_point(
        (nf_vec3){0}, nf_pose_frame_matrix(pose, nf_model_find_frame(nf_pose_model(pose), "hand")));
}

TEST(moments_put_the_hand_in_its_place) {
    static const struct {
        const char *name;
        nf_playback playback;
        nf_vec3 want;
    } rows[] = {
        {"between keys", {.seconds = 0.25}, {3.5f, 0, 0}},
        {"loop", {"slide", .seconds = 100000.25}, {3.5f, 0, 0}},
        {"before the start", {.seconds = -0.25}, {8.5f, 0, 0}},
        {"once", {.seconds = 7.5, .mode = NF_PLAY_ONCE}, {11, 0, 0}},
        {"ping-pong", {.seconds = 3.25, .mode = NF_PLAY_PING_PONG}, {8.5f, 0, 0}},
        {"speed", {.seconds = 0.25, .speed = 2}, {6, 0, 0}},
        {"backwards", {.seconds = 0.25, .speed = -1, .mode = NF_PLAY_ONCE}, {8.5f, 0, 0}},
        {"a range", {.seconds = 0.3, .first_tick = 4, .last_tick = 6}, {6, 0, 0}},
        {"a range of one key", {.seconds = 0.3, .first_tick = 4, .last_tick = 4}, {5, 0, 0}},
        {"no time", {.seconds = NAN}, {1, 0, 0}},
        {"the short arc", {"Turn", .seconds = 1.0 / 3}, {0.8660254f, 0.5f, 0}},
        {"before the first key", {"Grow", .seconds = 0.1}, {1, 0, 0}},
        {"scale", {"Grow", .seconds = 0.75}, {2, 0, 0}},
        {"mirror", {"Mirror", .seconds = 0.5}, {-2, 0, 0}},
        {"shear", {"Shear", .seconds = 0.5}, {1, 1, 0}},
        {"to nothing", {"Vanish", .seconds = 0.5}, {0.5f, 0, 0}},
    };
    nf_pose *pose = arm_pose();
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        assert_true(nf_pose_set(pose, &rows[i].playback, NULL));
        assert_box(rows[i].name, (nf_box){hand_of(pose), hand_of(pose)},
                   (nf_box){rows[i].want, rows[i].want});
    }
    nf_pose_destroy(pose);
}

TEST(blends_count_weights_in_proportion) {
    nf_pose *pose = arm_pose();
    const nf_playback layers[] = {{"Slide", .seconds = 0.8}, {"Rise"}, {"Turn", .seconds = 0.5}};
    assert_true(nf_pose_blend(pose, layers, (float[]){1, 3, 0}, 3, NULL));
    assert_vec3(hand_of(pose), (nf_vec3){3, 3, 0});
    assert_false(nf_pose_blend(pose, layers, (float[]){1, -1}, 2, NULL));
    assert_vec3(hand_of(pose), (nf_vec3){3, 3, 0});
    assert_true(nf_pose_blend(pose, layers, (float[]){0, 0}, 2, NULL));
    assert_vec3(hand_of(pose), (nf_vec3){1, 0, 0});
    nf_pose_destroy(pose);
}

TEST(cross_fades_never_jump_and_allocate_nothing) {
    nf_pose *pose = arm_pose();
    allocator_fail_at(0);
    nf_pose_play(pose, &(nf_playback){.clip = "Slide"}, 0, NULL);
    nf_pose_advance(pose, 0.2);
    nf_pose_play(pose, &(nf_playback){.clip = "Rise"}, 0.4f, NULL);
    assert_vec3(hand_of(pose), (nf_vec3){3, 0, 0});
    nf_pose_advance(pose, 0.2); // The slide has gone on to 4, and counts half.
    assert_vec3(hand_of(pose), (nf_vec3){3, 2, 0});
    nf_pose_play(pose, NULL, 1, NULL);
    assert_vec3(hand_of(pose), (nf_vec3){3, 2, 0});
    nf_pose_advance(pose, 0.5);
    assert_vec3(hand_of(pose), (nf_vec3){2, 1, 0});
    nf_pose_advance(pose, 0.5);
    assert_vec3(hand_of(pose), (nf_vec3){1, 0, 0});
    assert_int_equal(allocator_count(), 0);
    nf_pose_destroy(pose);
}

TEST(a_clip_played_once_ends_and_can_turn_back) {
    nf_pose *pose = arm_pose();
    assert_true(nf_pose_finished(pose));
    nf_pose_play(pose, &(nf_playback){.mode = NF_PLAY_ONCE}, 0, NULL);
    nf_pose_advance(pose, 0.9);
    assert_false(nf_pose_finished(pose));
    nf_pose_advance(pose, 5);
    assert_true(nf_pose_finished(pose));
    nf_pose_set_speed(pose, -2);
    nf_pose_advance(pose, 0.25);
    assert_vec3(hand_of(pose), (nf_vec3){6, 0, 0});
    assert_false(nf_pose_finished(pose));
    nf_pose_destroy(pose);
}

TEST(clips_of_another_model_apply_by_name) {
    nf_model *clips =
        load_text(X_TEXT "AnimationSet reach { Animation { {tail} AnimationKey { 2; 1; 0;3;9,9,9; } }"
                         "Animation { {hand} AnimationKey { 2; 2; 0;3;0,0,0; 4800;3;0,0,8; } } }");
    nf_pose *pose = arm_pose();
    assert_true(nf_pose_play(pose, &(nf_playback){"reach", .source = clips}, 0, NULL));
    nf_model_destroy(clips);
    nf_pose_advance(pose, 0.5);
    assert_vec3(hand_of(pose), (nf_vec3){0, 0, 4});
    nf_pose_destroy(pose);
}

TEST(wrong_playbacks_are_errors) {
    nf_pose *pose = arm_pose();
    nf_error err;
    assert_false(nf_pose_play(pose, &(nf_playback){"Dance"}, 0, &err));
    assert_contains(err.cause, "no clip \"Dance\"");
    assert_false(nf_pose_set(pose, &(nf_playback){.clip_index = 7}, &err));
    assert_int_equal(err.code, NF_ERR_NOT_FOUND);
    assert_false(nf_pose_set(pose, &(nf_playback){.first_tick = 5, .last_tick = 2}, &err));
    assert_int_equal(err.code, NF_ERR_ARGUMENT);
    assert_null(nf_pose_create(NULL, &err));
    assert_false(nf_pose_vertices(pose, 1, NULL));
    nf_pose_destroy(pose);
}

TEST(bounds_and_vertices_follow_the_skin) {
    nf_pose *pose = arm_pose();
    nf_pose_set(pose, &(nf_playback){.clip = "Turn", .seconds = 2, .mode = NF_PLAY_ONCE}, NULL);
    assert_box("exact", nf_pose_bounds(pose), (nf_box){{0, 0, 0}, {0, 3, 0}});
    nf_pose_set(pose, &(nf_playback){.clip = "Shear", .seconds = 0.5}, NULL);
    assert_box("quick", nf_pose_quick_bounds(pose), (nf_box){{0, 0, 0}, {2, 3, 0}});
    nf_vertex posed[3];
    assert_true(nf_pose_vertices(pose, 0, posed));
    assert_vec3(posed[2].position, (nf_vec3){2, 2, 0});
    assert_vec3(posed[2].normal, (nf_vec3){0, 0, -1});
    nf_pose_destroy(pose);
}

TEST(a_skin_may_have_a_thousand_bones) {
    enum { BONES = 1000 };
    static char text[BONES * 256];
    char *at = text + sprintf(text, X_TEXT "Mesh { " TRIANGLE);
    for (int i = 0; i < BONES; i++)
        at += sprintf(at, "SkinWeights { \"b%d\"; 1; 1; %d; " IDENTITY "}", i, i == BONES - 1);
    at += sprintf(at, "}");
    for (int i = 0; i < BONES; i++) at += sprintf(at, "Frame b%d {" MOVED("0,1,0"), i);
    nf_model *model = load_text(text);
    assert_box("chain", nf_model_bounds(model), (nf_box){{0, 0, 0}, {2, 3 + BONES, 0}});
    nf_model_destroy(model);
}

TEST(no_pose_is_a_pose_of_nothing) {
    nf_error err;
    assert_false(nf_pose_play(NULL, &(nf_playback){.clip = "walk"}, 0, &err));
    assert_contains(err.cause, "there is no pose");
    assert_false(nf_pose_set(NULL, NULL, &err) || nf_pose_blend(NULL, NULL, NULL, 0, &err));
    nf_pose_advance(NULL, 1);
    nf_pose_set_speed(NULL, 1);
    assert_true(nf_pose_finished(NULL));
    assert_null(nf_pose_model(NULL));
    assert_near(nf_mat4_determinant(nf_pose_frame_matrix(NULL, 0)), 1, 0);
    assert_true(nf_box_is_empty(nf_pose_bounds(NULL)) && nf_box_is_empty(nf_pose_quick_bounds(NULL)));
    assert_false(nf_pose_vertices(NULL, 0, &(nf_vertex){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moments_put_the_hand_in_its_place),
        cmocka_unit_test(blends_count_weights_in_proportion),
        cmocka_unit_test(cross_fades_never_jump_and_allocate_nothing),
        cmocka_unit_test(a_clip_played_once_ends_and_can_turn_back),
        cmocka_unit_test(clips_of_another_model_apply_by_name),
        cmocka_unit_test(wrong_playbacks_are_errors),
        cmocka_unit_test(bounds_and_vertices_follow_the_skin),
        cmocka_unit_test(a_skin_may_have_a_thousand_bones),
        cmocka_unit_test(no_pose_is_a_pose_of_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
