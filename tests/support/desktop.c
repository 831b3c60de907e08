#include "support/desktop.h"

#include <stdlib.h>

size_t desktop_count_pixels(nf_rgba color, int tolerance) {
    nf_image picture = desktop_capture();
    size_t count = 0;
    for (size_t i = 0; i < (size_t)picture.width * picture.height; i++) {
        nf_rgba pixel = picture.pixels[i];
        count += pixel.a && abs(pixel.r - color.r) <= tolerance && abs(pixel.g - color.g) <= tolerance &&
                 abs(pixel.b - color.b) <= tolerance;
    }
    nf_image_free(&picture);
    return count;
}
