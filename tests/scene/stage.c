#include "stage.h"

#include <string.h>

static nf_model *model_of(nf_mesh_part part) {
    nf_error err;
    nf_model *model = nf_model_from_mesh(part.mesh, NULL, &err);
    nf_mesh_destroy(part.mesh);
    assert_ok(model, &err);
    return model;
}

stage stage_open(nf_backend backend) {
    nf_error err;
    stage s = {nf_device_open(
        &(nf_device_desc){.size = {STAGE_WIDTH, STAGE_HEIGHT}, .backend = backend, .threads = 1}, &err)};
    if (!s.device && backend != NF_BACKEND_SOFTWARE) skip();
    assert_ok(s.device, &err);
    assert_ok(s.scene = nf_scene_create(s.device, &err), &err);
    s.cube = model_of(nf_mesh_add_box(nf_mesh_create(NULL), (nf_vec3){1, 1, 1}, NULL));
    s.ball = model_of(
        nf_mesh_add_sphere(nf_mesh_create(NULL), 0.5f, &(nf_mesh_shape){.segments = 32, .rings = 18}));
    return s;
}

void stage_close(stage *s) {
    nf_model_destroy(s->cube);
    nf_model_destroy(s->ball);
    nf_scene_destroy(s->scene);
    nf_device_close(s->device);
}

nf_node stage_add(stage *s, nf_node_desc desc) {
    nf_error err;
    nf_node node = nf_node_add(s->scene, &desc, &err);
    assert_ok(NF_HANDLE_SET(node), &err);
    return node;
}

void stage_set_grid(stage *s, const char *text, const char *symbols, nf_grid_desc desc) {
    nf_error err;
    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.text = text, .symbols = symbols}, &err);
    desc.map = &map;
    assert_ok(map.cells && nf_scene_set_grid(s->scene, &desc, &err), &err);
    nf_grid_map_free(&map);
}

void stage_present(stage *s, nf_scene_view view) {
    nf_error err;
    assert_ok(nf_scene_draw(s->scene, &view, &err) && nf_device_present(s->device, &err), &err);
}

nf_image stage_draw(stage *s, nf_scene_view view) {
    nf_error err;
    stage_present(s, view);
    nf_image image = nf_device_read(s->device, (nf_texture){0}, &err);
    assert_ok(image.pixels, &err);
    return image;
}

nf_model *make_lifter(void) {
    nf_error err;
    nf_builder *builder = nf_builder_create(NULL);
    uint32_t hand = nf_builder_add_bone(builder, "hand", NF_MODEL_NONE, (nf_vec3){0});
    nf_mesh *mesh = nf_mesh_add_box(nf_mesh_create(NULL), (nf_vec3){1, 1, 1}, NULL).mesh;
    nf_builder_add_mesh(builder, NULL, mesh, hand);
    nf_mesh_destroy(mesh);
    nf_builder_add_clip(builder, "raise");
    nf_builder_key_move(builder, hand, 0, (nf_vec3){0});
    nf_builder_key_move(builder, hand, 2, (nf_vec3){0, 4, 0});
    nf_model *model = nf_builder_finish(builder, &err);
    assert_ok(model, &err);
    return model;
}

nf_rgba pixel_at(const nf_image *image, nf_camera camera, nf_vec3 point) {
    nf_mat4 projection = nf_camera_projection(camera, (float)image->width / (float)image->height);
    nf_vec3 pixel = nf_vec3_project(point, (nf_viewport){.width = image->width, .height = image->height},
                                    nf_mat4_multiply(nf_camera_view(camera), projection));
    assert_true(pixel.x >= 0 && pixel.x < (float)image->width && pixel.y >= 0 &&
                pixel.y < (float)image->height);
    return image->pixels[(uint32_t)pixel.y * image->width + (uint32_t)pixel.x];
}

uint32_t count_differences(const nf_image *a, const nf_image *b) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < a->width * a->height; i++)
        count += memcmp(&a->pixels[i], &b->pixels[i], sizeof(nf_rgba)) != 0;
    return count;
}

nf_vec3 random_point(nf_random *random, nf_box within) {
    float x = nf_random_between(random, within.min.x, within.max.x);
    float y = nf_random_between(random, within.min.y, within.max.y);
    return (nf_vec3){x, y, nf_random_between(random, within.min.z, within.max.z)};
}
