// Holds Outpost's shipped models to the tables in their README.
#include "support/testing.h"

#include <ninefold/pose.h>
#include <stdio.h>

typedef struct {
    const char *name;
    uint32_t most_triangles;
    float height, walk, speed, attack, lands, death;
    bool shoots;
} enemy;

static const enemy ENEMIES[] = {
    {"grunt", 3000, 1.9f, 0.7f, 3, 0.9f, 0.5f, 1.2f, true},
    {"runner", 3000, 1.3f, 0.4f, 6, 0.7f, 0.35f, 1, false},
    {"gunner", 3000, 2.5f, 1.1f, 2, 1.4f, 0.9f, 1.4f, true},
    {"brute", 3000, 2.4f, 0.8f, 3, 1.3f, 0.7f, 1.4f, false},
    {"boss", 6000, 3.8f, 1.4f, 2, 1.6f, 0.9f, 2.2f, true},
};

// The pose keeps the model alive.
static nf_pose *load(const char *name) {
    test_path path;
    snprintf(path.text, sizeof path.text, MODELS "/%s.x", name);
    nf_error err;
    nf_model *model = nf_model_load(&(nf_model_desc){.path = path.text}, &err);
    assert_ok(model, &err);
    nf_pose *pose = nf_pose_create(model, &err);
    assert_ok(pose, &err);
    nf_model_destroy(model);
    return pose;
}

static void expect(const char *name, const char *what, float got, float low, float high) {
    if (!(got >= low && got <= high))
        fail_msg("%s: %s is %g, outside %g to %g", name, what, (double)got, (double)low, (double)high);
}

static void expect_clip(const char *name, const nf_pose *pose, const char *clip, float seconds) {
    uint32_t index = nf_model_find_clip(nf_pose_model(pose), clip);
    if (index == NF_MODEL_NONE) fail_msg("%s has no %s", name, clip);
    expect(name, clip, nf_model_get_contents(nf_pose_model(pose))->clips[index].seconds, seconds - 0.001f,
           seconds + 0.001f);
}

static nf_mat4 frame_at(nf_pose *pose, const char *frame, const char *clip, float seconds) {
    uint32_t index = nf_model_find_frame(nf_pose_model(pose), frame);
    assert_int_not_equal(index, NF_MODEL_NONE);
    assert_true(nf_pose_set(pose, &(nf_playback){clip, .seconds = seconds, .mode = NF_PLAY_ONCE}, NULL));
    return nf_pose_frame_matrix(pose, index);
}

static nf_vec3 place_at(nf_pose *pose, const char *frame, const char *clip, float seconds) {
    return nf_vec3_transform_point((nf_vec3){0}, frame_at(pose, frame, clip, seconds));
}

TEST(enemies_are_textured_and_skinned) {
    for (const enemy *e = ENEMIES; e < ENEMIES + NF_COUNT(ENEMIES); e++) {
        nf_pose *pose = load(e->name);
        const nf_model_contents *model = nf_model_get_contents(nf_pose_model(pose));
        expect(e->name, "triangles", (float)model->triangle_count, 1000, (float)e->most_triangles);
        expect(e->name, "bones", (float)model->meshes[0].bone_count, 12, 32);
        expect(e->name, "materials", (float)model->material_count, 1, 2);
        expect(e->name, "height", nf_pose_bounds(pose).max.y, 0.95f * e->height, 1.05f * e->height);
        assert_int_equal(model->texture_count, 1);
        assert_non_null(model->textures[0].image.pixels);
        nf_pose_destroy(pose);
    }
}

TEST(enemies_have_their_clips_and_end_on_the_ground) {
    for (const enemy *e = ENEMIES; e < ENEMIES + NF_COUNT(ENEMIES); e++) {
        nf_pose *pose = load(e->name);
        expect_clip(e->name, pose, "idle", 2);
        expect_clip(e->name, pose, "walk", e->walk);
        expect_clip(e->name, pose, "attack", e->attack);
        expect_clip(e->name, pose, "pain", 0.4f);
        expect_clip(e->name, pose, "death", e->death);
        expect(e->name, "the dead chest's height", place_at(pose, "chest", "death", e->death).y, 0,
               0.35f * e->height);
        expect(e->name, "the body's lowest point", nf_pose_bounds(pose).min.y, -0.02f, 0.02f);
        nf_pose_destroy(pose);
    }
}

TEST(planted_feet_keep_pace_with_the_ground) {
    enum { STEPS = 10 };
    for (const enemy *e = ENEMIES; e < ENEMIES + NF_COUNT(ENEMIES); e++) {
        nf_pose *pose = load(e->name);
        nf_vec3 landed = place_at(pose, "foot_right", "walk", 0);
        // Every gait has this foot down for the first quarter of its cycle.
        for (uint32_t i = 1; i <= STEPS; i++) {
            float seconds = e->walk / 4 * (float)i / STEPS;
            nf_vec3 foot = place_at(pose, "foot_right", "walk", seconds);
            foot.z += e->speed * seconds;
            expect(e->name, "the foot's slide", nf_vec3_distance(foot, landed), 0, 0.01f);
        }
        nf_pose_destroy(pose);
    }
}

TEST(attacks_wind_up_and_land_ahead) {
    for (const enemy *e = ENEMIES; e < ENEMIES + NF_COUNT(ENEMIES); e++) {
        nf_pose *pose = load(e->name);
        float raised =
            place_at(pose, "muzzle", "attack", e->lands / 2).y - place_at(pose, "muzzle", "attack", 0).y;
        // A fist may go from the knee to an arm's length above the head.
        expect(e->name, "the wind-up", raised, 0.25f * e->height, 1.25f * e->height);
        nf_mat4 muzzle = frame_at(pose, "muzzle", "attack", e->lands);
        expect(e->name, "the reach", muzzle.m[3][2], 0.8f, 2.5f);
        if (e->shoots) expect(e->name, "the aim along z", muzzle.m[2][2], 0.98f, 1.001f);
        nf_pose_destroy(pose);
    }
}

TEST(weapons_lie_in_the_lower_right_and_recoil) {
    static const struct {
        const char *name;
        float fire;
    } WEAPONS[] = {{"pistol", 0.3f}, {"shotgun", 0.8f}, {"rifle", 0.1f}, {"launcher", 0.8f}};
    for (size_t i = 0; i < sizeof WEAPONS / sizeof *WEAPONS; i++) {
        const char *name = WEAPONS[i].name;
        nf_pose *pose = load(name);
        expect_clip(name, pose, "idle", 2);
        expect_clip(name, pose, "fire", WEAPONS[i].fire);
        nf_vec3 muzzle = place_at(pose, "muzzle", "idle", 0);
        expect(name, "the muzzle's x over z", muzzle.x / muzzle.z, 0.05f, 0.5f);
        expect(name, "the muzzle's y over z", muzzle.y / muzzle.z, -0.5f, -0.05f);
        expect(name, "the far end", nf_pose_bounds(pose).max.z, 0.3f, 1.2f);
        expect(name, "the recoil", muzzle.z - place_at(pose, "muzzle", "fire", 0.03f).z, 0.01f, 0.2f);
        nf_pose_destroy(pose);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enemies_are_textured_and_skinned),
        cmocka_unit_test(enemies_have_their_clips_and_end_on_the_ground),
        cmocka_unit_test(planted_feet_keep_pace_with_the_ground),
        cmocka_unit_test(attacks_wind_up_and_land_ahead),
        cmocka_unit_test(weapons_lie_in_the_lower_right_and_recoil),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
