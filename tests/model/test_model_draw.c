// Models on a device: what they look like, and how long their uploads last.
#include "loading.h"
#include "support/allocator.h"

#include <ninefold/builder.h>
#include <ninefold/scene.h>

#include <stdlib.h>

#define COLORED(rgba) "MeshMaterialList { 1;1;0; Material { " rgba " } }"
#define RED_MESH "Mesh { " TRIANGLE COLORED("1;0;0;1;")

enum { SIDE = 8 };

static const nf_rgba BLACK = {0, 0, 0, 255}, RED = {255, 0, 0, 255};

static nf_device *open_device(void) {
    nf_error err;
    nf_device *device = nf_device_open(
        &(nf_device_desc){.size = {SIDE, SIDE}, .backend = NF_BACKEND_SOFTWARE, .threads = 1}, &err);
    assert_ok(device, &err);
    return device;
}

// One pixel to the unit, with the origin in the middle.
static void draw(nf_device *device, const nf_model *model, nf_model_draw_desc desc) {
    nf_device_begin_pass(device, NULL);
    nf_device_set_transforms(device, nf_mat4_identity(), nf_mat4_ortho(SIDE, SIDE, -10, 10));
    desc.shading = NF_SHADING_UNLIT;
    nf_model_draw(device, model, &desc);
}

// The pixel above and to the right of (x, 0).
static void assert_drawn(nf_device *device, const nf_model *model, nf_model_draw_desc desc, int x,
                         nf_rgba want) {
    draw(device, model, desc);
    nf_error err;
    nf_image picture = nf_device_read(device, (nf_texture){0}, &err);
    assert_ok(picture.pixels && nf_device_present(device, &err), &err);
    nf_rgba got = picture.pixels[(SIDE / 2 - 1) * SIDE + SIDE / 2 + x];
    nf_image_free(&picture);
    if (abs(got.r - want.r) + abs(got.g - want.g) + abs(got.b - want.b) > 3)
        fail_msg("at %d: %d %d %d, not %d %d %d", x, got.r, got.g, got.b, want.r, want.g, want.b);
}

TEST(the_descriptor_changes_the_look) {
    nf_device *device = open_device();
    nf_model *model = load_text(X_TEXT RED_MESH "}");
    nf_mat4 mirror = nf_mat4_scaling((nf_vec3){-1, 1, 1}), turned = nf_mat4_rotation_y(NF_PIF);
    assert_drawn(device, model, (nf_model_draw_desc){0}, 0, RED);
    assert_drawn(device, model, (nf_model_draw_desc){.clip = ""}, 0, RED);
    assert_drawn(device, model, (nf_model_draw_desc){.world = &mirror}, -1, RED);
    assert_drawn(device, model, (nf_model_draw_desc){.world = &turned}, -1, BLACK);
    assert_drawn(device, model, (nf_model_draw_desc){.world = &turned, .two_sided = true}, -1, RED);
    assert_drawn(device, model, (nf_model_draw_desc){.tint = {0.8f, 1, 1, 0.5f}}, 0, (nf_rgba){102, 0, 0});
    assert_drawn(device, model, (nf_model_draw_desc){.tint = {0, 1, 1, 0}}, 0, BLACK);
    assert_drawn(device, model, (nf_model_draw_desc){.material = &(nf_material){.diffuse = {0, 1, 0, 1}}}, 0,
                 (nf_rgba){0, 255, 0});
    nf_model_destroy(model);
    nf_device_close(device);
}

TEST(transparent_parts_come_last) {
    nf_device *device = open_device();
    nf_model *model = load_text(
        X_TEXT "Frame {" MOVED("0,0,-1") "Mesh { " TRIANGLE COLORED("0;0;1;0.5;") "} }" RED_MESH "}");
    assert_drawn(device, model, (nf_model_draw_desc){0}, 0, (nf_rgba){128, 0, 128});
    assert_drawn(device, model, (nf_model_draw_desc){.parts = NF_PARTS_OPAQUE}, 0, RED);
    assert_drawn(device, model, (nf_model_draw_desc){.parts = NF_PARTS_TRANSPARENT}, 0, (nf_rgba){0, 0, 128});
    assert_int_equal(nf_model_part_count(model), 2);
    nf_model_part part;
    for (uint32_t i = 0; i < 2; i++) {
        assert_true(nf_model_get_part(device, model, NULL, i, &part, NULL));
        assert_int_equal(part.transparent, i == 0);
        assert_near(part.draw.world->m[3][2], i == 0 ? -1 : 0, 0);
    }
    assert_false(nf_model_get_part(device, model, NULL, 2, &part, NULL));
    nf_device_close(device);
    nf_model_destroy(model);
}

TEST(clips_move_rigid_and_skinned_meshes_without_allocating) {
#define SLIDE "AnimationSet slide { Animation { {f} AnimationKey { 2; 2; 0;3;0,0,0; 4800;3;-6,0,0; } } }"
    static const char *const texts[] = {
        X_TEXT "Frame f {" RED_MESH "} }" SLIDE,
        X_TEXT "Frame f {" RED_MESH "SkinWeights { \"f\"; 3; 0,1,2; 1,1,1; " IDENTITY "} } }" SLIDE,
    };
    nf_device *device = open_device();
    for (size_t i = 0; i < NF_COUNT(texts); i++) {
        nf_model *model = load_text(texts[i]);
        nf_pose *pose = nf_pose_create(model, NULL);
        nf_pose_set(pose, &(nf_playback){.seconds = 0.5}, NULL);
        assert_drawn(device, model, (nf_model_draw_desc){.pose = pose}, -3, RED);
        assert_drawn(device, model, (nf_model_draw_desc){.clip = "slide", .seconds = 1.5}, -3, RED);
        assert_drawn(device, model, (nf_model_draw_desc){0}, -3, BLACK);
        allocator_fail_at(0);
        draw(device, model, (nf_model_draw_desc){.clip = "", .seconds = 0.25});
        assert_true(nf_device_present(device, NULL));
        assert_int_equal(allocator_count(), 0);
        nf_pose_destroy(pose);
        nf_model_destroy(model);
    }
    nf_device_close(device);
}

TEST(wrong_draws_are_reported_at_present) {
    nf_device *device = open_device();
    nf_model *model = load_text(X_TEXT RED_MESH "}"), *other = load_text(X_TEXT RED_MESH "}");
    nf_pose *pose = nf_pose_create(other, NULL);
    const struct {
        const nf_model *model;
        nf_model_draw_desc desc;
        const char *cause;
    } rows[] = {{NULL, {0}, "is NULL"},
                {model, {.pose = pose}, "another model"},
                {model, {.clip = "run"}, "no clip"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        draw(device, rows[i].model, rows[i].desc);
        assert_false(nf_device_present(device, &err));
        assert_contains(err.cause, rows[i].cause);
    }
    nf_pose_destroy(pose);
    nf_model_destroy(other);
    nf_model_destroy(model);
    nf_device_close(device);
}

TEST(each_device_lets_go_of_a_destroyed_model) {
    nf_device *devices[] = {open_device(), open_device()};
    nf_model *model = load_sound((nf_model_desc){.path = QUIRKS "control_plain.x"});
    nf_model_part parts[NF_COUNT(devices)];
    for (size_t i = 0; i < NF_COUNT(devices); i++)
        assert_true(nf_model_get_part(devices[i], model, NULL, 0, &parts[i], NULL));
    nf_model_destroy(model);
    for (size_t i = 0; i < NF_COUNT(devices); i++) {
        assert_int_equal(nf_texture_size(devices[i], parts[i].material.stages[0].texture).width, 4);
        nf_device_present(devices[i], NULL);
        assert_int_equal(nf_texture_size(devices[i], parts[i].material.stages[0].texture).width, 0);
        nf_device_close(devices[i]);
    }
}

TEST(a_models_texture_is_sealed_and_goes_with_a_scene) {
    nf_device *device = open_device();
    nf_model *model = load_sound((nf_model_desc){.path = QUIRKS "control_plain.x"});
    nf_model_part part;
    nf_error err;
    assert_true(nf_model_get_part(device, model, NULL, 0, &part, NULL));
    nf_texture texture = part.material.stages[0].texture;
    assert_false(nf_texture_update(device, texture, 0, 0, &(nf_image){1, 1, &(nf_rgba){0}}, &err));
    assert_contains(err.cause, "a model's own texture");
    nf_scene *scene = nf_scene_create(device, NULL);
    assert_true(NF_HANDLE_SET(nf_node_add(scene, &(nf_node_desc){.model = model}, NULL)));
    nf_model_destroy(model);
    nf_scene_destroy(scene);
    assert_int_equal(nf_texture_size(device, texture).width, 0);
    nf_device_close(device);
}

TEST(an_upload_that_runs_out_of_memory_can_be_tried_again) {
    nf_device *device = open_device();
    nf_model *model = load_sound((nf_model_desc){.path = EVERYTHING});
    nf_error err;
    size_t number = 1;
    for (allocator_fail_at(number); !nf_model_upload(device, model, &err); allocator_fail_at(++number))
        assert_int_equal(err.code, NF_ERR_MEMORY);
    allocator_fail_at(0);
    assert_true(number > 1);
    nf_model_draw(device, model, NULL);
    assert_ok(nf_device_present(device, &err), &err);
    nf_model_destroy(model);
    nf_device_close(device);
}

static size_t allocations_to_upload(bool with_spare_texture) {
    nf_rgba texel = RED;
    nf_builder *builder = nf_builder_create(NULL);
    nf_builder_add_material(builder, NULL);
    nf_builder_add_material(
        builder, &(nf_builder_material){.image = with_spare_texture
                                                     ? &(nf_image){.width = 1, .height = 1, .pixels = &texel}
                                                     : NULL});
    nf_mesh *mesh = nf_mesh_create(NULL);
    const nf_vertex corners[] = {{{0, 0, 0}}, {{0, 1, 0}}, {{1, 0, 0}}};
    nf_mesh_add_triangles(mesh, corners, NF_COUNT(corners), NULL, 0, NULL);
    nf_builder_add_mesh(builder, NULL, mesh, NF_MODEL_NONE);
    nf_mesh_destroy(mesh);
    nf_error err;
    nf_model *model = nf_builder_finish(builder, &err);
    assert_ok(model, &err);
    nf_device *device = open_device();
    allocator_fail_at(0);
    assert_ok(nf_model_upload(device, model, &err), &err);
    size_t count = allocator_count();
    nf_model_destroy(model);
    nf_device_close(device);
    return count;
}

TEST(a_texture_that_no_face_shows_is_not_uploaded) {
    assert_int_equal(allocations_to_upload(true), allocations_to_upload(false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_descriptor_changes_the_look),
        cmocka_unit_test(transparent_parts_come_last),
        cmocka_unit_test(clips_move_rigid_and_skinned_meshes_without_allocating),
        cmocka_unit_test(wrong_draws_are_reported_at_present),
        cmocka_unit_test(each_device_lets_go_of_a_destroyed_model),
        cmocka_unit_test(a_texture_that_no_face_shows_is_not_uploaded),
        cmocka_unit_test(a_models_texture_is_sealed_and_goes_with_a_scene),
        cmocka_unit_test(an_upload_that_runs_out_of_memory_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
