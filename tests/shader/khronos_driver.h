// Runs a program on the OpenGL back end, for one pixel.
#ifndef TESTS_SHADER_KHRONOS_DRIVER_H
#define TESTS_SHADER_KHRONOS_DRIVER_H

#include "render/backend.h"
#include "render/software/shader/executable.h"

// Ends the program if there is no driver, or later if it reports an error.
nfi_renderer *open_driver(void);
// Attribute 0 is the position in clip space.
bool draw_pixel(nfi_renderer *driver, nfi_backend_program *program, const nfi_uniform_data *uniforms,
                nf_rgba *pixel, nf_error *err);

#endif
