// Compares pictures. A check that fails leaves them as PNG files in the working directory, and names them.
#ifndef TESTS_PICTURES_H
#define TESTS_PICTURES_H

#include <ninefold/image.h>

// In decibels, over red, green and blue. Infinity if those are the same; zero if the sizes differ.
double picture_psnr(const nf_image *a, const nf_image *b);
nf_rgba picture_pixel(const nf_image *picture, uint32_t x, uint32_t y);

// `name` says what is compared, and names the files.
void assert_pictures_alike(const char *name, const nf_image *got, const nf_image *want, double least_db);
// Every byte, alpha too.
void assert_pictures_identical(const char *name, const nf_image *got, const nf_image *want);
// Each of the four channels is within `tolerance`.
void assert_pixel(const char *name, const nf_image *picture, uint32_t x, uint32_t y, nf_rgba want,
                  int tolerance);

#endif
