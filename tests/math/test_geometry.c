#include "vectors.h"

#include <ninefold/camera.h>

static nf_mat4 view_projection(nf_camera camera, float aspect) {
    return nf_mat4_multiply(nf_camera_view(camera), nf_camera_projection(camera, aspect));
}

TEST(empty_boxes_stay_out_of_everything) {
    nf_box unit = {{0, 0, 0}, {1, 1, 1}}, backwards = {{5, 0, 0}, {-5, 1, 1}};
    assert_true(nf_box_is_empty(nf_box_transform(nf_box_empty(), nf_mat4_rotation_x(1))));
    assert_at(nf_box_union(backwards, unit).min, 0, 0, 0, 0);
    assert_at(nf_box_size(nf_box_empty()), 0, 0, 0, 0);
    assert_false(nf_box_overlaps(unit, backwards));
    assert_true(nf_box_overlaps(unit, (nf_box){{1, 1, 1}, {2, 2, 2}}));
    assert_false(nf_ray_hits_box((nf_ray){{-9, 0.5f, 0.5f}, {1, 0, 0}}, backwards, NULL));
}

TEST(a_transformed_box_is_that_of_its_corners) {
    nf_random random = nf_random_seeded(2);
    for (uint32_t i = 0; i < 500; i++) {
        nf_box box = random_box(&random, 10), want = nf_box_empty();
        nf_mat4 m =
            nf_mat4_compose(box.min, nf_quat_rotation_axis(box.max, (float)i), random_vector(&random, 50));
        if (i % 2) m.m[3][3] = 2;
        for (uint32_t c = 0; c < 8; c++)
            want = nf_box_add_point(want, nf_vec3_transform_point(box_corner(box, c), m));
        nf_box got = nf_box_transform(box, m);
        assert_at(got.min, want.min.x, want.min.y, want.min.z, 0);
        assert_at(got.max, want.max.x, want.max.y, want.max.z, 0);
    }
}

TEST(decomposing_undoes_composing_even_in_a_mirror) {
    nf_random random = nf_random_seeded(3);
    for (uint32_t i = 0; i < 500; i++) {
        nf_vec3 scale = random_vector(&random, 3), offset = random_vector(&random, 9),
                point = random_vector(&random, 1);
        nf_quat turn = nf_quat_rotation_axis(random_vector(&random, 1), (float)i);
        nf_vec3 scaled = {point.x * scale.x, point.y * scale.y, point.z * scale.z};
        nf_vec3 want = nf_vec3_add(nf_vec3_rotate(scaled, turn), offset);
        assert_true(nf_mat4_decompose(nf_mat4_compose(scale, turn, offset), &scale, &turn, &offset));
        assert_at(nf_vec3_transform_point(point, nf_mat4_compose(scale, turn, offset)), want.x, want.y,
                  want.z, 1e-4);
    }
}

TEST(extreme_scales_neither_overflow_nor_vanish) {
    nf_mat4 inverse;
    assert_at(nf_vec3_normalize((nf_vec3){3e30f, 4e30f, 0}), 0.6f, 0.8f, 0, 1e-6);
    assert_at(nf_vec3_normalize((nf_vec3){3e-30f, 4e-30f, 0}), 0.6f, 0.8f, 0, 1e-6);
    assert_true(nf_mat4_inverse(nf_mat4_scaling((nf_vec3){1e-20f, 1e-20f, 1e-20f}), &inverse));
    assert_near(inverse.m[1][1], 1e20, 1e14);
    assert_false(nf_mat4_inverse(nf_mat4_scaling((nf_vec3){1, NAN, 1}), &inverse));
}

TEST(rays_report_distances_in_lengths_of_their_direction) {
    nf_ray ray = {{0, 0, -10}, {0, 0, 2}};
    float distance;
    assert_true(nf_ray_hits_sphere(ray, (nf_vec3){3, 0, 0}, 5, &distance));
    assert_near(distance, 3, 1e-6);
    assert_true(nf_ray_hits_box(ray, (nf_box){{-1, -1, -2}, {1, 1, 1}}, &distance));
    assert_near(distance, 4, 0);
    assert_true(nf_ray_hits_sphere(ray, ray.origin, 1, &distance));
    assert_near(distance, 0, 0);
}

TEST(the_frustum_holds_what_the_camera_sees) {
    static const struct {
        nf_vec3 center;
        nf_containment want;
    } rows[] = {{{0, 0, 8}, NF_OUTSIDE}, // With OpenGL's near plane this would be inside.
                {{0, 0, 10}, NF_PARTLY_INSIDE},  {{0, 0, 12}, NF_INSIDE},
                {{0, 0, 100}, NF_PARTLY_INSIDE}, {{0, 0, 102}, NF_OUTSIDE},
                {{50, 0, 50}, NF_PARTLY_INSIDE}, {{-53, 0, 50}, NF_OUTSIDE},
                {{53, 0, 50}, NF_OUTSIDE},       {{0, 53, 50}, NF_OUTSIDE},
                {{0, -53, 50}, NF_OUTSIDE},      {{47, -47, 50}, NF_INSIDE}};
    nf_frustum frustum = nf_frustum_from_matrix(nf_mat4_perspective(NF_PIF / 2, 1, 10, 100));
    assert_near(frustum.planes[4].d, -10, 1e-5);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_box box = nf_box_transform((nf_box){{-1, -1, -1}, {1, 1, 1}}, nf_mat4_translation(rows[i].center));
        assert_int_equal(nf_frustum_test_box(&frustum, box), rows[i].want);
        assert_int_equal(nf_frustum_test_sphere(&frustum, rows[i].center, 1), rows[i].want);
    }
}

// Checks that the box is in view, and returns how near it comes to the picture's edge, as 1.
static float check_fit(nf_box box, nf_vec3 direction, float aspect) {
    nf_mat4 m = view_projection(nf_camera_fit(box, direction, aspect), aspect);
    float filled = 0;
    for (uint32_t c = 0; c < 8; c++) {
        nf_vec3 seen = nf_vec3_transform_point(box_corner(box, c), m);
        assert_true(fabsf(seen.x) < 1 && fabsf(seen.y) < 1 && seen.z > 0 && seen.z < 1);
        filled = nf_max(filled, nf_max(fabsf(seen.x), fabsf(seen.y)));
    }
    return filled;
}

TEST(a_fitted_camera_frames_a_box_of_any_size_tightly) {
    nf_random random = nf_random_seeded(4);
    for (int i = 0; i < 600; i++) {
        nf_box box = random_box(&random, ldexpf(1, i % 60 - 30));
        if (i % 7 == 0) box.max.y = box.min.y;
        nf_vec3 direction = i % 3 ? random_vector(&random, 1) : (nf_vec3){0};
        assert_near(check_fit(box, direction, nf_random_between(&random, 0.5f, 2)), 0.94, 0.01);
    }
}

TEST(a_fitted_camera_copes_with_points_needles_and_nothing) {
    check_fit((nf_box){{3, 4, 5}, {3, 4, 5}}, (nf_vec3){0}, 1);
    check_fit((nf_box){{1e9f, 0, 0}, {1e9f, 0, 0}}, (nf_vec3){0}, 1);
    check_fit((nf_box){{0, -9, 0}, {0, 9, 0}}, (nf_vec3){0, -1, 0}, 1);
    nf_camera camera = nf_camera_fit(nf_box_empty(), (nf_vec3){0}, 0);
    assert_true(camera.eye.x > 0 && camera.eye.y > 0 && camera.eye.z < 0);
    assert_true(camera.near_z > 0 && isfinite(camera.far_z));
}

TEST(a_camera_ray_goes_through_its_pixel) {
    static const nf_camera cameras[] = {{.eye = {1, 2, 3}, .at = {-4, 0, 9}, .fov_radians = 1.4f},
                                        {.eye = {0, 9, 0}, .ortho_height = 12},
                                        {.eye = {5, 0, 0}, .up = {1, 0, 0}},
                                        {.near_z = 1}};
    nf_viewport viewport = {30, 50, 320, 200};
    for (size_t i = 0; i < NF_COUNT(cameras); i++) {
        nf_ray ray = nf_camera_ray(cameras[i], viewport, (nf_vec2){77, 201});
        nf_vec3 pixel = nf_vec3_project(nf_vec3_add_scaled(ray.origin, ray.direction, 20), viewport,
                                        view_projection(cameras[i], 1.6f));
        assert_at(pixel, 77, 201, pixel.z, 1e-3);
        assert_near(pixel.z, 0.5, 0.5);
        assert_near(nf_vec3_length(ray.direction), 1, 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_boxes_stay_out_of_everything),
        cmocka_unit_test(a_transformed_box_is_that_of_its_corners),
        cmocka_unit_test(decomposing_undoes_composing_even_in_a_mirror),
        cmocka_unit_test(extreme_scales_neither_overflow_nor_vanish),
        cmocka_unit_test(rays_report_distances_in_lengths_of_their_direction),
        cmocka_unit_test(the_frustum_holds_what_the_camera_sees),
        cmocka_unit_test(a_fitted_camera_frames_a_box_of_any_size_tightly),
        cmocka_unit_test(a_fitted_camera_copes_with_points_needles_and_nothing),
        cmocka_unit_test(a_camera_ray_goes_through_its_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
