#include "support/testing.h"

#include <ninefold/rig.h>

#define assert_at(point, ...) assert_near(nf_vec3_distance(point, (nf_vec3){__VA_ARGS__}), 0, 1e-3)

TEST(an_orbit_keeps_its_camera_then_turns_and_zooms) {
    nf_camera camera = {.eye = {1, 5, -1}, .at = {1, 2, 3}};
    nf_orbit orbit = nf_orbit_from_camera(camera);
    assert_at(nf_orbit_camera(orbit, camera).eye, 1, 5, -1);
    nf_orbit_turn(&orbit, NF_PIF / 2, 0);
    assert_at(nf_orbit_camera(orbit, camera).eye, -3, 5, 3);
    nf_orbit_zoom(&orbit, 2);
    assert_near(orbit.distance, 5 * 0.81, 1e-4);
    orbit.max_distance = 8;
    nf_orbit_zoom(&orbit, -100);
    assert_near(orbit.distance, 8, 0);
}

TEST(a_pan_keeps_the_target_under_the_pointer) {
    nf_orbit orbit = {.yaw = 1, .pitch = -0.5f, .distance = 7};
    nf_orbit_pan(&orbit, (nf_camera){0}, (nf_vec2){0.25f, 0.1f});
    nf_camera camera = nf_orbit_camera(orbit, (nf_camera){0});
    nf_vec3 pixel =
        nf_vec3_project((nf_vec3){0}, (nf_viewport){.width = 400, .height = 200},
                        nf_mat4_multiply(nf_camera_view(camera), nf_camera_projection(camera, 2)));
    assert_near(pixel.x, 250, 0.01);
    assert_near(pixel.y, 120, 0.01);
}

TEST(a_follower_takes_one_path_at_any_frame_rate) {
    static const uint32_t rates[] = {5, 60, 1000};
    for (size_t i = 0; i < NF_COUNT(rates); i++) {
        nf_follow follow = {.offset = {0, 2, -5}, .lag_seconds = 0.5f};
        for (uint32_t frame = 0; frame <= rates[i]; frame++)
            nf_follow_update(&follow, (nf_vec3){4 * (float)frame / (float)rates[i], 0, 0}, NF_PIF / 2,
                             1 / (float)rates[i]);
        // At speed v the gap after t is v * lag * (1 - exp(-t / lag)).
        assert_at(nf_follow_camera(follow, (nf_camera){0}).eye, 4 - 5 - 1.72933f, 2, 0);
    }
}

TEST(a_first_person_clamps_its_pitch_and_its_diagonal) {
    nf_first_person person = {0};
    nf_first_person_turn(&person, NF_PIF / 2, 9);
    assert_true(person.pitch > 1.5f && person.pitch < NF_PIF / 2);
    assert_at(nf_first_person_heading(person, (nf_vec2){0, 0.5f}), 0.5f, 0, 0);
    assert_at(nf_first_person_heading(person, (nf_vec2){1, 1}), 0.7071f, 0, -0.7071f);
    assert_near(nf_first_person_from_camera(nf_first_person_camera(person, (nf_camera){0})).yaw, NF_PI / 2,
                1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_orbit_keeps_its_camera_then_turns_and_zooms),
        cmocka_unit_test(a_pan_keeps_the_target_under_the_pointer),
        cmocka_unit_test(a_follower_takes_one_path_at_any_frame_rate),
        cmocka_unit_test(a_first_person_clamps_its_pitch_and_its_diagonal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
