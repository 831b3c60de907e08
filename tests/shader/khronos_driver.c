#include "khronos_driver.h"

#include <stdio.h>
#include <stdlib.h>

static void give_up(void *user, const nf_error *err) {
    (void)user;
    fprintf(stderr, "%s\n", nf_error_describe(err).text);
    exit(2);
}

nfi_renderer *open_driver(void) {
    nf_error err;
    nfi_renderer *driver =
        nfi_opengl_open(&(nf_device_desc){.size = {1, 1}, .log = {.warn = give_up}}, false, &err);
    if (!driver) give_up(NULL, &err);
    return driver;
}

bool draw_pixel(nfi_renderer *driver, nfi_backend_program *program, const nfi_uniform_data *uniforms,
                nf_rgba *pixel, nf_error *err) {
    static const nf_vertex corners[] = {{.position = {-1, -1, 0}, .rhw = 1},
                                        {.position = {-1, 3, 0}, .rhw = 1},
                                        {.position = {3, -1, 0}, .rhw = 1}};
    static const float instance[NFI_INSTANCE_FLOATS];
    static const nfi_backend_view view = {.revision = 1,
                                          .viewport = {.width = 1, .height = 1, .max_depth = 1},
                                          .clip = {.width = 1, .height = 1}};
    nfi_backend_shading shading = {.program = program, .instances = instance, .instance_count = 1};
    for (size_t i = 0; i < NF_COUNT(shading.buffers); i++) shading.buffers[i] = uniforms->buffers[i];
    driver->functions->begin_pass(driver, &(nfi_backend_pass){.color_count = 1, .clears = true});
    driver->functions->draw(
        driver, &(nfi_backend_draw){
                    .view = &view, .vertices = corners, .count = NF_COUNT(corners), .shading = &shading});
    driver->functions->end_pass(driver);
    return driver->functions->read(driver, NULL, pixel, err);
}
