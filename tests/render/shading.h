// What the tests of users' shaders share. Each call fails the test if the call under it fails.
#ifndef TESTS_RENDER_SHADING_H
#define TESTS_RENDER_SHADING_H

#include "backends.h"

enum { SHADING_SIDE = 16 };

// A picture whose colour is a GLSL expression of `pixel`.
#define PICTURE(color) "void mainImage(out vec4 color, in vec2 pixel) { color = vec4(" color "); }"

// SHADING_SIDE pixels square. The test is skipped where there are no shaders.
nf_device *open_shading_device(nf_backend backend);
nf_shader make_shader(nf_device *device, const char *source);
// The top left pixel of the shader's picture, each channel within 1.
void assert_shows(const char *name, nf_device *device, nf_shader shader, nf_rgba want);
// Looks along +z from z = -5, so that x and y from 0 to SHADING_SIDE fill the picture, with y up.
void look_squarely(nf_device *device);
// A square from 0 to `side` in x and y, at z = 0, that faces that camera.
rectangle make_facing_square(float side);

#endif
