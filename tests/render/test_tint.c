// A tint multiplies a model's colours, whether its materials or its vertices hold them.
#include "backends.h"

#include <ninefold/ninefold.h>

enum { SIDE = 32 };

static nf_backend backend;

TEST(vertex_colours_are_tinted_and_faded) {
    static const struct {
        const char *name;
        nf_color tint;
        nf_shading shading;
        bool merged;
        nf_rgba want; // Of 0.8, 0.4, 0.2 in full ambient light, over black.
    } rows[] = {
        {"none", {0}, NF_SHADING_VERTEX, false, {204, 102, 51, 255}},
        {"lit by vertex", {0.5f, 1, 0, 1}, NF_SHADING_VERTEX, false, {102, 102, 0, 255}},
        {"lit by pixel", {0.5f, 1, 0, 1}, NF_SHADING_PIXEL, false, {102, 102, 0, 255}},
        {"brighter", {2, 2, 2, 1}, NF_SHADING_UNLIT, false, {255, 204, 102, 255}},
        {"faded", {1, 1, 1, 0.5f}, NF_SHADING_VERTEX, false, {102, 51, 26, 255}},
        {"merged", {0.5f, 1, 0, 1}, NF_SHADING_VERTEX, true, {102, 102, 0, 255}},
    };
    nf_error err;
    nf_device *device = open_device(backend, (nf_size){SIDE, SIDE});
    nf_mesh *mesh = nf_mesh_create(&err);
    nf_mesh_add_box(mesh, (nf_vec3){1, 1, 1}, &(nf_mesh_shape){.color = {0.8f, 0.4f, 0.2f, 1}});
    nf_model *box = nf_model_from_mesh(mesh, NULL, &err);
    assert_ok(box, &err);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_scene *scene = nf_scene_create(device, &err);
        assert_ok(scene, &err);
        nf_scene_set_environment(scene, &(nf_environment){.ambient = {1, 1, 1, 1}});
        nf_node_desc node = {.model = box,
                             .look = {.tint = rows[i].tint, .shading = rows[i].shading},
                             .fixed = rows[i].merged};
        assert_ok(NF_HANDLE_SET(nf_node_add(scene, &node, &err)), &err);
        assert_ok(nf_scene_draw(scene, &(nf_scene_view){.camera = {.eye = {0, 0, -3}}}, &err), &err);
        nf_image picture = finish_frame(device);
        assert_pixel(rows[i].name, &picture, SIDE / 2, SIDE / 2, rows[i].want, 2);
        nf_image_free(&picture);
        nf_scene_destroy(scene);
    }
    nf_model_destroy(box);
    nf_mesh_destroy(mesh);
    nf_device_close(device);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(vertex_colours_are_tinted_and_faded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
