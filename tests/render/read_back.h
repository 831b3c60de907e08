// Reads textures back, for the tests of formats and look-ups.
#ifndef TESTS_RENDER_READ_BACK_H
#define TESTS_RENDER_READ_BACK_H

#include "backends.h"

static const nf_texture_format FORMATS[] = {NF_FORMAT_RGBA8, NF_FORMAT_R8, NF_FORMAT_RGBA16F, NF_FORMAT_R16F};

// Skips the test on a back end that has only plain textures.
nf_device *open_with_formats(nf_backend backend, nf_size size);
nf_texture make_target(nf_device *device, nf_size size, nf_texture_format format);
// Presents the frame first. The caller frees them.
float *read_texels(nf_device *device, nf_texture texture);
// Only the channels that the texture has are compared. A cube's faces count as one picture, one below
// another.
void assert_texel(const char *name, nf_device *device, nf_texture texture, uint32_t x, uint32_t y,
                  nf_color want, double tolerance);
// Presents the frame, which must fail so.
void assert_frame_fails(nf_device *device, nf_status code, const char *words);

#endif
