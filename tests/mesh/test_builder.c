#include "support/allocator.h"
#include "support/testing.h"

#include <ninefold/builder.h>
#include <ninefold/pose.h>

// An arm along x from 1 to 5, at a height of 2, whose forearm swings up. A lamp at x = 0 is not bound.
static nf_model *make_arm(nf_error *err) {
    nf_mesh *mesh = nf_mesh_create(err);
    nf_builder *b = mesh ? nf_builder_create(err) : NULL;
    nf_model *model = NULL;
    if (b) {
        nf_rgba pixels[] = {{1, 2, 3, 255}, {0}};
        uint32_t skin = nf_builder_add_material(
            b, &(nf_builder_material){
                   .name = "skin", .surface = {.diffuse = {1, 0, 0, 1}}, .image = &(nf_image){2, 1, pixels}});
        uint32_t body =
            nf_builder_add_frame(b, "body", NF_MODEL_NONE, nf_mat4_translation((nf_vec3){0, 2, 0}));
        uint32_t shoulder = nf_builder_add_bone(b, "shoulder", body, (nf_vec3){1, 2, 0});
        uint32_t elbow = nf_builder_add_bone(b, "elbow", shoulder, (nf_vec3){3, 2, 0});
        nf_mesh_add_box(mesh, (nf_vec3){0.2f, 0.2f, 0.2f}, &(nf_mesh_shape){.color = {0, 1, 0, 1}});
        nf_mesh_part arm = nf_mesh_add_capsule(mesh, (nf_vec3){1, 0, 0}, 0.5f, (nf_vec3){5, 0, 0}, 0.5f,
                                               &(nf_mesh_shape){.material = skin, .segments = 8});
        nf_mesh_blend(nf_mesh_bind(arm, shoulder), elbow, (nf_vec3){2.5f, 0, 0}, (nf_vec3){3.5f, 0, 0});
        nf_builder_add_mesh(b, "arm", mesh, body);
        nf_builder_add_clip(b, "wave");
        nf_builder_key_turn(b, elbow, 2, nf_quat_identity());
        nf_builder_key_turn(b, elbow, 0, nf_quat_identity());
        nf_builder_key_turn(b, elbow, 2, nf_quat_rotation_axis((nf_vec3){0, 0, 1}, NF_PIF / 2));
        nf_builder_add_clip(b, "grow");
        nf_builder_key_move(b, body, 1, (nf_vec3){0, 0, 10});
        nf_builder_key_scale(b, body, 1, (nf_vec3){2, 1, 1});
        model = nf_builder_finish(b, err);
    }
    nf_mesh_destroy(mesh);
    return model;
}

static void expect_box(nf_box got, nf_box want) {
    assert_near(nf_vec3_distance(got.min, want.min), 0, 1e-4);
    assert_near(nf_vec3_distance(got.max, want.max), 0, 1e-4);
}

TEST(a_skin_is_bound_at_rest_and_keys_are_changes_from_it) {
    nf_error err;
    nf_model *model = make_arm(&err);
    assert_ok(model, &err);
    expect_box(nf_model_bounds(model), (nf_box){{-0.1f, 1.5f, -0.5f}, {5.5f, 2.5f, 0.5f}});
    nf_pose *pose = nf_pose_create(model, &err);
    assert_ok(nf_pose_set(pose, &(nf_playback){"wave", .seconds = 2, .mode = NF_PLAY_ONCE}, &err), &err);
    expect_box(nf_pose_bounds(pose), (nf_box){{-0.1f, 1.5f, -0.5f}, {3.5f, 4.5f, 0.5f}});
    assert_ok(nf_pose_set(pose, &(nf_playback){"grow"}, &err), &err);
    expect_box(nf_pose_bounds(pose), (nf_box){{-0.2f, 1.5f, 9.5f}, {11, 2.5f, 10.5f}});
    nf_pose_destroy(pose);
    nf_model_destroy(model);
}

TEST(materials_lend_their_color_and_choose_their_blending) {
    nf_model *model = make_arm(NULL);
    const nf_model_contents *c = nf_model_get_contents(model);
    assert_true(c->meshes->has_colors);
    assert_int_equal(c->meshes->vertices[0].color.g, 255);
    assert_memory_equal(&c->meshes->vertices[c->meshes->vertex_count - 1].color, "\xff\0\0\xff", 4);
    assert_true(c->materials->surface.alpha_cutoff > 0);
    assert_int_equal(c->textures->image.pixels->b, 3);
    nf_model_destroy(model);
}

TEST(each_failed_allocation_is_reported) {
    nf_model *model = NULL;
    for (size_t failing = 1; !model; failing++) {
        nf_error err;
        allocator_fail_at(failing);
        model = make_arm(&err);
        assert_true(model ? allocator_count() < failing : err.code == NF_ERR_MEMORY);
        allocator_fail_at(0);
    }
    nf_model_destroy(model);
}

static nf_builder *expect_fault(nf_builder *b, const char *cause) {
    nf_error err;
    assert_int_equal(nf_builder_add_clip(b, NULL), NF_MODEL_NONE);
    assert_null(nf_builder_finish(b, &err));
    assert_contains(err.cause, cause);
    return nf_builder_create(NULL);
}

TEST(mistakes_are_named_at_the_end) {
    nf_builder *b = nf_builder_create(NULL);
    nf_mesh *mesh = nf_mesh_create(NULL);
    nf_mesh_part ball = nf_mesh_add_sphere(mesh, 1, &(nf_mesh_shape){.material = 3});
    nf_builder_add_mesh(b, "ball", mesh, NF_MODEL_NONE);
    b = expect_fault(b, "mesh \"ball\": triangle 0 uses material 3 of 1");
    nf_mesh_bind(nf_mesh_set_material(ball, 0), 4);
    nf_builder_add_mesh(b, NULL, mesh, NF_MODEL_NONE);
    b = expect_fault(b, "no frame 4");
    nf_builder_add_instance(b, 0, NF_MODEL_NONE);
    b = expect_fault(b, "no mesh 0");
    nf_builder_key_move(b, nf_builder_add_bone(b, "a", NF_MODEL_NONE, (nf_vec3){0}), 0, (nf_vec3){0});
    b = expect_fault(b, "needs a clip");
    nf_builder_add_bone(b, "a", NF_MODEL_NONE, (nf_vec3){NAN});
    b = expect_fault(b, "not finite");
    nf_model_destroy(nf_builder_finish(b, NULL));
    nf_mesh_destroy(mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skin_is_bound_at_rest_and_keys_are_changes_from_it),
        cmocka_unit_test(materials_lend_their_color_and_choose_their_blending),
        cmocka_unit_test(each_failed_allocation_is_reported),
        cmocka_unit_test(mistakes_are_named_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
