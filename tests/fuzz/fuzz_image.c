// Any bytes give a BMP, PNG, JPEG or TGA picture whose pixels are all there, or an error with a cause.
#include "fuzzer.h"

#include "image/codec.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (nfi_image_format_of(data, size) == NFI_IMAGE_DDS) return -1; // It has a fuzzer of its own.
    if (nfi_exif_orientation(data, size) > 8) abort();
    nf_error err = {0};
    nf_image image = nf_image_load(&(nf_image_desc){.data = data, .size = size}, &err);
    if (image.pixels ? !nfi_image_check(&image, NULL) : !err.cause[0]) abort();
    nf_image_free(&image);
    return 0;
}
