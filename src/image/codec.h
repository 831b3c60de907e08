// The steps between a file's bytes and its pixels.
#ifndef NFI_IMAGE_CODEC_H
#define NFI_IMAGE_CODEC_H

#include "image/image.h"

typedef enum { NFI_IMAGE_BMP, NFI_IMAGE_PNG, NFI_IMAGE_JPEG, NFI_IMAGE_DDS, NFI_IMAGE_TGA } nfi_image_format;

// Exif's numbers, from 1 to 8, for the ways in which stored pixels are mirrored and turned.
typedef uint8_t nfi_orientation;
enum { NFI_UPRIGHT = 1 };

// By the signature. TGA has none, so it is the answer for everything else.
nfi_image_format nfi_image_format_of(const uint8_t *data, size_t size);
// Whether every reader of glTF shows the file alike: a PNG, or a grey or colour JPEG, that is not turned.
bool nfi_image_is_portable(const uint8_t *data, size_t size);

nf_image nfi_bmp_decode(const uint8_t *data, size_t size, nf_error *err);
nf_image nfi_tga_decode(const uint8_t *data, size_t size, nf_error *err);
// These two give the pixels as they are stored, and set *orientation if the file names one.
nf_image nfi_png_decode(const uint8_t *data, size_t size, nfi_orientation *orientation, nf_error *err);
nf_image nfi_jpeg_decode(const uint8_t *data, size_t size, nfi_orientation *orientation, nf_error *err);
// From the header alone. False for CMYK, arithmetic coding and a file that is turned or damaged.
bool nfi_jpeg_is_portable(const uint8_t *data, size_t size);
nf_image nfi_dds_decode(const uint8_t *data, size_t size, nf_error *err);
// `kind` is the digit of DXT1 to DXT5. `blocks` must cover the level.
void nfi_dxt_decode(uint32_t kind, const uint8_t *blocks, const nf_image *level);

// `tiff` is an Exif block from its byte-order mark on. Upright if it is damaged or names no orientation.
nfi_orientation nfi_exif_orientation(const uint8_t *tiff, size_t size);
// Sets an image with no mipmaps upright. `pixels` may move.
bool nfi_image_orient(nf_image *image, nfi_orientation orientation, nf_error *err);

// Makes the key's pixels transparent, and gives them the colours of their visible neighbours.
bool nfi_image_apply_color_key(nf_image *image, nf_rgba key, nf_error *err);

#endif
