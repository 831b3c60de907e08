// Any bytes that start as a DDS file give an image whose levels are all there, or an error with a cause.
#include "fuzzer.h"

#include "image/codec.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (nfi_image_format_of(data, size) != NFI_IMAGE_DDS) return -1;
    nf_error err = {0};
    nf_image image =
        nf_image_load(&(nf_image_desc){.data = data, .size = size, .has_color_key = size % 4 == 1}, &err);
    if (!image.pixels && !err.cause[0]) abort();
    if (image.pixels && nf_image_add_mipmaps(&image, NULL)) {
        nf_image last = nf_image_level(&image, image.mipmap_count);
        if (last.width != 1 || last.height != 1) abort();
    }
    nf_image_free(&image);
    return 0;
}
