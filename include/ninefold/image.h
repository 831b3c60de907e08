// Pictures in memory: loading, saving and mipmaps.
#ifndef NINEFOLD_IMAGE_H
#define NINEFOLD_IMAGE_H

#include <ninefold/color.h>
#include <ninefold/file.h>

enum { NF_MAX_IMAGE_SIDE = 16384 };

typedef struct {
    uint32_t width, height;
} nf_size;

// In pixels from the top left.
typedef struct {
    int32_t x, y;
    uint32_t width, height;
} nf_region;

// Rows run from the top, with no padding. A failed call returns one whose `pixels` is NULL.
// You may fill one in over pixels of your own, as long as you do not free or grow it.
typedef struct {
    uint32_t width, height;
    nf_rgba *pixels;
    uint32_t mipmap_count; // Levels that follow in `pixels`, each half the last, rounded down to at least 1.
} nf_image;

typedef struct {
    const char *path; // BMP, PNG, JPEG, TGA or DDS, told by content. With `data`, only the name in errors.
    const void *data; // The file's bytes, borrowed for the call. NULL: read `path`.
    size_t size;
    bool has_color_key; // Pixels of the key's red, green and blue become transparent.
    nf_rgba color_key;
    bool ignore_orientation; // The pixels come as they are stored, and are not turned as Exif asks.
} nf_image_desc;

// Transparent black. The caller frees it.
NF_API nf_image nf_image_create(uint32_t width, uint32_t height, nf_error *err);
// The caller frees it.
NF_API nf_image nf_image_load(const nf_image_desc *desc, nf_error *err);
// Frees the pixels and zeroes *image.
NF_API void nf_image_free(nf_image *image);
// Adds the levels that are missing, down to 1 by 1. `pixels` may move.
NF_API bool nf_image_add_mipmaps(nf_image *image, nf_error *err);
// One level, from 0 to `mipmap_count`, borrowed from the image.
NF_API nf_image nf_image_level(const nf_image *image, uint32_t level);
// The first level as a PNG file's bytes. The caller frees them.
NF_API nf_bytes nf_image_encode_png(const nf_image *image, nf_error *err);
// Writes a PNG file, whole or not at all.
NF_API bool nf_image_save(const nf_image *image, const char *path, nf_error *err);

#endif
