// More lamps than one draw takes: each room is lit by its own, however the rooms are put together.
#include "stage.h"

enum { ROOMS = 16 };

static const nf_camera ABOVE = {.eye = {0, 20, 0}, .up = {0, 0, 1}, .ortho_height = 17};

typedef enum { A_MESH_EACH, A_MATERIAL_EACH, A_NODE_EACH } layout;

static nf_vec3 middle_of(uint32_t room) {
    uint32_t row = room / 4;
    return (nf_vec3){4 * (float)(room % 4) - 6, 0, 4 * (float)row - 6};
}

static nf_model *make_floors(layout how) {
    nf_error err;
    nf_builder *builder = nf_builder_create(&err);
    nf_mesh *mesh = nf_mesh_create(&err);
    if (how != A_MATERIAL_EACH) {
        nf_mesh_add_plane(mesh, (nf_vec2){3.5f, 3.5f}, NULL);
        nf_builder_add_mesh(
            builder, "floor", mesh,
            nf_builder_add_frame(builder, "first", NF_MODEL_NONE, nf_mat4_translation(middle_of(0))));
    }
    for (uint32_t room = 1; how == A_MESH_EACH && room < ROOMS; room++)
        nf_builder_add_instance(
            builder, 0,
            nf_builder_add_frame(builder, "", NF_MODEL_NONE, nf_mat4_translation(middle_of(room))));
    for (uint32_t room = 0; how == A_MATERIAL_EACH && room < ROOMS; room++) {
        nf_mesh_shape shape = {.material = nf_builder_add_material(builder, &(nf_builder_material){0})};
        nf_mesh_transform(nf_mesh_add_plane(mesh, (nf_vec2){3.5f, 3.5f}, &shape),
                          nf_mat4_translation(middle_of(room)));
    }
    if (how == A_MATERIAL_EACH) nf_builder_add_mesh(builder, "floors", mesh, NF_MODEL_NONE);
    nf_mesh_destroy(mesh);
    nf_model *model = nf_builder_finish(builder, &err);
    assert_ok(model, &err);
    return model;
}

static void check_rooms(layout how, bool fixed) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_scene_set_environment(s.scene, &(nf_environment){.ambient = {0, 0, 0, 1}});
    nf_model *floors = make_floors(how);
    for (uint32_t room = 0; room < ROOMS; room++) {
        nf_light lamp = {.kind = NF_LIGHT_POINT, .diffuse = {0.8f, 0.8f, 0.8f, 1}, .range = 3};
        stage_add(
            &s, (nf_node_desc){.light = &lamp, .position = nf_vec3_add(middle_of(room), (nf_vec3){0, 2, 0})});
        if (room == 0 || how == A_NODE_EACH)
            stage_add(&s, (nf_node_desc){.model = floors,
                                         .position = nf_vec3_sub(middle_of(room), middle_of(0)),
                                         .look.shading = NF_SHADING_PIXEL,
                                         .fixed = fixed});
    }
    nf_image picture = stage_draw(&s, (nf_scene_view){.camera = ABOVE});
    for (uint32_t room = 0; room < ROOMS; room++) {
        int got = pixel_at(&picture, ABOVE, middle_of(room)).g;
        if (got < 202 || got > 205)
            fail_msg("layout %d, fixed %d: room %u is %d, not 0.8 of 255", how, fixed, room, got);
    }
    nf_image_free(&picture);
    nf_model_destroy(floors);
    stage_close(&s);
}

TEST(each_of_sixteen_rooms_is_lit_by_its_own_lamp) {
    for (layout how = A_MESH_EACH; how <= A_NODE_EACH; how++) {
        check_rooms(how, false);
        check_rooms(how, true);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_of_sixteen_rooms_is_lit_by_its_own_lamp)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
