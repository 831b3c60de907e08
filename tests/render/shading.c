#include "shading.h"

nf_device *open_shading_device(nf_backend backend) {
    if (backend == NF_BACKEND_D3D9) skip();
    nf_device *device = open_device(backend, (nf_size){SHADING_SIDE, SHADING_SIDE});
    assert_true(nf_device_get_caps(device).shaders);
    return device;
}

nf_shader make_shader(nf_device *device, const char *source) {
    nf_error err;
    nf_shader shader =
        nf_shader_create(device, &(nf_shader_desc){.path = "test.glsl", .source = source}, &err);
    assert_ok(NF_HANDLE_SET(shader), &err);
    return shader;
}

void assert_shows(const char *name, nf_device *device, nf_shader shader, nf_rgba want) {
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
    nf_image picture = finish_frame(device);
    assert_pixel(name, &picture, 0, 0, want, 1);
    nf_image_free(&picture);
}

void look_squarely(nf_device *device) {
    const float half = SHADING_SIDE / 2.0f;
    nf_device_set_camera(
        device, (nf_camera){.eye = {half, half, -5}, .at = {half, half, 0}, .ortho_height = SHADING_SIDE});
}

rectangle make_facing_square(float side) {
    rectangle square = make_rectangle(0, 0, side, side, 0, (nf_rgba){255, 255, 255, 255});
    for (size_t i = 0; i < NF_COUNT(square.corners); i++) {
        square.corners[i].position.y = side - square.corners[i].position.y;
        square.corners[i].normal = (nf_vec3){0, 0, -1};
    }
    return square;
}
