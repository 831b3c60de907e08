#include "support/pictures.h"
#include "support/testing.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool same_size(const nf_image *a, const nf_image *b) {
    return a->pixels && b->pixels && a->width == b->width && a->height == b->height;
}

double picture_psnr(const nf_image *a, const nf_image *b) {
    if (!same_size(a, b)) return 0;
    size_t count = (size_t)a->width * a->height;
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        nf_rgba p = a->pixels[i], q = b->pixels[i];
        squares += (p.r - q.r) * (p.r - q.r) + (p.g - q.g) * (p.g - q.g) + (p.b - q.b) * (p.b - q.b);
    }
    return squares > 0 ? 10 * log10(255.0 * 255 * 3 * (double)count / squares) : INFINITY;
}

nf_rgba picture_pixel(const nf_image *picture, uint32_t x, uint32_t y) {
    assert_true(picture->pixels && x < picture->width && y < picture->height);
    return picture->pixels[(size_t)y * picture->width + x];
}

static test_path keep(const char *name, const char *role, const nf_image *picture) {
    test_path path;
    int stem = snprintf(path.text, sizeof path.text, "%.200s-%s.png", name, role) - (int)strlen(".png");
    for (int i = 0; i < stem; i++)
        if (!isalnum((unsigned char)path.text[i])) path.text[i] = '-';
    nf_image_save(picture, path.text, NULL);
    return path;
}

void assert_pictures_alike(const char *name, const nf_image *got, const nf_image *want, double least_db) {
    double db = picture_psnr(got, want);
    if (db < least_db)
        fail_msg("%s: %.1f dB, under %.1f; see %s and %s", name, db, least_db, keep(name, "got", got).text,
                 keep(name, "want", want).text);
}

void assert_pictures_identical(const char *name, const nf_image *got, const nf_image *want) {
    if (!same_size(got, want) ||
        memcmp(got->pixels, want->pixels, sizeof(nf_rgba) * got->width * got->height) != 0)
        fail_msg("%s: the pictures differ (%.1f dB); see %s and %s", name, picture_psnr(got, want),
                 keep(name, "got", got).text, keep(name, "want", want).text);
}

void assert_pixel(const char *name, const nf_image *picture, uint32_t x, uint32_t y, nf_rgba want,
                  int tolerance) {
    nf_rgba got = picture_pixel(picture, x, y);
    if (abs(got.r - want.r) > tolerance || abs(got.g - want.g) > tolerance ||
        abs(got.b - want.b) > tolerance || abs(got.a - want.a) > tolerance)
        fail_msg("%s: pixel %u, %u is %d %d %d %d, not %d %d %d %d; see %s", name, x, y, got.r, got.g, got.b,
                 got.a, want.r, want.g, want.b, want.a, keep(name, "got", picture).text);
}
