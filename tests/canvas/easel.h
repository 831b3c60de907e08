// A canvas on a small picture with no window.
#ifndef TESTS_EASEL_H
#define TESTS_EASEL_H

#include "support/testing.h"

#include <ninefold/sprite.h>
#include <ninefold/text.h>

#define WHITE ((nf_color){1, 1, 1, 1})
#define RED ((nf_color){1, 0, 0, 1})
#define GREEN ((nf_color){0, 1, 0, 1})

typedef struct {
    nf_device *device;
    nf_canvas *canvas;
    nf_image picture; // As of the last easel_finish.
    uint32_t warnings;
    nf_error warning; // The last.
} easel;

void easel_open(easel *e, nf_backend backend, uint32_t width, uint32_t height);
// Begins on black.
void easel_begin(easel *e, nf_canvas_view view);
void easel_finish(easel *e);
void easel_close(easel *e);

nf_rgba easel_pixel(const easel *e, uint32_t x, uint32_t y);
// As 0xRRGGBB.
uint32_t easel_rgb(const easel *e, uint32_t x, uint32_t y);
// The sum of the red channel, in whole pixels.
double easel_area(const easel *e);
// The box of the pixels that are over half red.
nf_region easel_ink(const easel *e);

#endif
