// Checks on images that their makers and users share.
#ifndef NFI_IMAGE_IMAGE_H
#define NFI_IMAGE_IMAGE_H

#include <ninefold/image.h>

// Refuses a side past NF_MAX_IMAGE_SIDE, and a side of zero with the code `if_empty`.
bool nfi_image_check_size(uint32_t width, uint32_t height, nf_status if_empty, nf_error *err);
// Refuses a caller's image that has no pixels or an impossible size.
bool nfi_image_check(const nf_image *image, nf_error *err);
// NF_ERR_TRUNCATED, for a format such as "BMP". Returns false.
bool nfi_image_fail_cut(const char *format, nf_error *err);

#endif
