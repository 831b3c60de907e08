// A whole picture is one rectangle on the screen.
#include "render/device/device_pass.h"

void nf_device_draw_picture(nf_device *device, const nf_picture_desc *desc) {
    static const nf_vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    if (!device) return;
    if (!desc) {
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a picture's descriptor is NULL");
        return;
    }
    nfi_device_prepare_view(device);
    nf_viewport viewport = device->view.viewport;
    nf_vertex vertices[NF_COUNT(corners)];
    for (size_t i = 0; i < NF_COUNT(corners); i++)
        vertices[i] = (nf_vertex){
            .position = {corners[i].x * (float)viewport.width, corners[i].y * (float)viewport.height},
            .normal = {0, 0, -1},
            .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX},
            .uv = corners[i],
            .uv2 = corners[i]};
    const nf_material material = {.stages = {{.texture = desc->source,
                                              .filter = desc->filter,
                                              .wrap_u = NF_WRAP_CLAMP,
                                              .wrap_v = NF_WRAP_CLAMP}},
                                  .blend = desc->blend,
                                  .depth_test = NF_DEPTH_ALWAYS,
                                  .no_depth_write = true,
                                  .shader = desc->shader};
    nf_device_draw(device, &(nf_draw_desc){.vertices = vertices,
                                           .count = NF_COUNT(vertices),
                                           .material = &material,
                                           .screen_space = true});
}
