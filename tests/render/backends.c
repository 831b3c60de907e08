#include "backends.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static PFNGLGETSTRINGPROC real_get_string;

static const GLubyte *GLAPIENTRY get_cards_string(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)"A card" : real_get_string(name);
}

static bool opens_on_card(void) {
    nf_device *device = open_device(NF_BACKEND_OPENGL, (nf_size){1, 1});
    bool hardware = nf_device_get_caps(device).hardware;
    nf_device_close(device);
    return hardware;
}

void pose_as_card(bool posing) {
    // libepoxy overwrites its pointer at the first call, which must therefore come before.
    if (!real_get_string) {
        opens_on_card();
        real_get_string = epoxy_glGetString;
    }
    epoxy_glGetString = posing ? get_cards_string : real_get_string;
    if (posing) assert_true(opens_on_card());
}

int take_card_flag(int argc, char **argv) {
    if (strcmp(argv[argc - 1], "--as-card") != 0) return argc;
    pose_as_card(true);
    return argc - 1;
}

nf_backend backend_from_arguments(int argc, char **argv) {
    argc = take_card_flag(argc, argv);
    for (size_t i = 0; argc == 2 && i < NF_COUNT(BACKENDS); i++)
        if (strcmp(argv[1], nf_backend_name(BACKENDS[i])) == 0) return BACKENDS[i];
    fprintf(stderr, "usage: %s BACKEND [--as-card]\n", argv[0]);
    exit(2);
}

nf_device *open_device(nf_backend backend, nf_size size) {
    nf_error err;
    nf_device *device = nf_device_open(&(nf_device_desc){.size = size, .backend = backend}, &err);
    assert_ok(device, &err);
    return device;
}

nf_image finish_frame(nf_device *device) {
    nf_error err;
    assert_ok(nf_device_present(device, &err), &err);
    nf_image picture = nf_device_read(device, (nf_texture){0}, &err);
    assert_ok(picture.pixels, &err);
    return picture;
}

nf_texture make_texture(nf_device *device, nf_texture_desc desc) {
    nf_error err;
    nf_texture texture = nf_texture_create(device, &desc, &err);
    assert_ok(NF_HANDLE_SET(texture), &err);
    return texture;
}

nf_vertex_buffer make_vertices(nf_device *device, nf_vertex_buffer_desc desc) {
    nf_error err;
    nf_vertex_buffer buffer = nf_vertex_buffer_create(device, &desc, &err);
    assert_ok(NF_HANDLE_SET(buffer), &err);
    return buffer;
}

nf_index_buffer make_indices(nf_device *device, nf_index_buffer_desc desc) {
    nf_error err;
    nf_index_buffer buffer = nf_index_buffer_create(device, &desc, &err);
    assert_ok(NF_HANDLE_SET(buffer), &err);
    return buffer;
}

rectangle make_rectangle(float x, float y, float width, float height, float depth, nf_rgba color) {
    static const nf_vec2 uvs[] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    rectangle shape;
    for (size_t i = 0; i < NF_COUNT(uvs); i++)
        shape.corners[i] = (nf_vertex){.position = {x + uvs[i].x * width, y + uvs[i].y * height, depth},
                                       .normal = {0, 0, -1},
                                       .color = color,
                                       .uv = uvs[i],
                                       .uv2 = {1 - uvs[i].x, 1 - uvs[i].y}};
    return shape;
}

void draw_on_screen(nf_device *device, const nf_vertex *vertices, uint32_t count,
                    const nf_material *material) {
    static const nf_material colored = {.vertex_color = NF_VERTEX_COLOR_DIFFUSE};
    nf_device_draw(device, &(nf_draw_desc){.vertices = vertices,
                                           .count = count,
                                           .material = material ? material : &colored,
                                           .screen_space = true});
}

void draw_rectangle(nf_device *device, rectangle shape, const nf_material *material) {
    draw_on_screen(device, shape.corners, NF_COUNT(shape.corners), material);
}
