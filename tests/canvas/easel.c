#include "easel.h"

static void note_warning(void *user, const nf_error *warning) {
    easel *e = user;
    e->warnings++;
    e->warning = *warning;
}

void easel_open(easel *e, nf_backend backend, uint32_t width, uint32_t height) {
    nf_error err;
    *e = (easel){nf_device_open(&(nf_device_desc){.size = {width, height}, .backend = backend}, &err)};
    assert_ok(e->device, &err);
    e->canvas = nf_canvas_create(e->device, (nf_log){note_warning, e}, &err);
    assert_ok(e->canvas, &err);
}

void easel_begin(easel *e, nf_canvas_view view) {
    view.clear = true;
    nf_canvas_begin(e->canvas, &view);
}

void easel_finish(easel *e) {
    nf_error err;
    assert_ok(nf_canvas_end(e->canvas, &err) && nf_device_present(e->device, &err), &err);
    nf_image_free(&e->picture);
    e->picture = nf_device_read(e->device, (nf_texture){0}, &err);
    assert_ok(e->picture.pixels, &err);
}

void easel_close(easel *e) {
    nf_image_free(&e->picture);
    nf_canvas_destroy(e->canvas);
    nf_device_close(e->device);
}

nf_rgba easel_pixel(const easel *e, uint32_t x, uint32_t y) {
    return e->picture.pixels[y * e->picture.width + x];
}

uint32_t easel_rgb(const easel *e, uint32_t x, uint32_t y) {
    nf_rgba pixel = easel_pixel(e, x, y);
    return (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b);
}

double easel_area(const easel *e) {
    double sum = 0;
    for (uint32_t i = 0; i < e->picture.width * e->picture.height; i++) sum += e->picture.pixels[i].r;
    return sum / 255;
}

nf_region easel_ink(const easel *e) {
    uint32_t left = UINT32_MAX, top = UINT32_MAX, right = 0, bottom = 0;
    for (uint32_t y = 0; y < e->picture.height; y++)
        for (uint32_t x = 0; x < e->picture.width; x++) {
            if (easel_pixel(e, x, y).r < 128) continue;
            if (x < left) left = x;
            if (y < top) top = y;
            if (x >= right) right = x + 1;
            bottom = y + 1;
        }
    return right ? (nf_region){(int32_t)left, (int32_t)top, right - left, bottom - top} : (nf_region){0};
}
