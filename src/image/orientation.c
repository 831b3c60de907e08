// Cameras store a picture as the sensor lay, and say in an Exif block which way is up.
#include "core/assert.h"
#include "core/bytes.h"
#include "image/codec.h"

enum { TIFF_HEADER_BYTES = 8, ENTRY_BYTES = 12, ORIENTATION_TAG = 0x112, LONG_TYPE = 4 };
enum { MIRRORED = 2, HALF_TURNED, FLIPPED, TRANSPOSED, TURNED_LEFT, TRANSVERSE, TURNED_RIGHT };

static uint32_t number_at(const uint8_t *tiff, size_t at, size_t count) {
    return (uint32_t)(tiff[0] == 'I' ? nfi_get_le(tiff + at, count) : nfi_get_be(tiff + at, count));
}

nfi_orientation nfi_exif_orientation(const uint8_t *tiff, size_t size) {
    if (size < TIFF_HEADER_BYTES || (tiff[0] != 'I' && tiff[0] != 'M')) return NFI_UPRIGHT;
    size_t at = number_at(tiff, 4, 4);
    if (at > size - 2) return NFI_UPRIGHT;
    uint32_t entries = number_at(tiff, at, 2);
    for (at += 2; entries && size - at >= ENTRY_BYTES; entries--, at += ENTRY_BYTES) {
        if (number_at(tiff, at, 2) != ORIENTATION_TAG) continue;
        uint32_t value = number_at(tiff, at + 8, number_at(tiff, at + 2, 2) == LONG_TYPE ? 4 : 2);
        if (value >= NFI_UPRIGHT && value <= TURNED_RIGHT) return (nfi_orientation)value;
    }
    return NFI_UPRIGHT;
}

bool nfi_image_orient(nf_image *image, nfi_orientation orientation, nf_error *err) {
    // Whether the stored columns, and the stored rows, are shown from the last to the first.
    static const struct {
        bool columns, rows;
    } reversed[] = {[MIRRORED] = {.columns = true},
                    [HALF_TURNED] = {.columns = true, .rows = true},
                    [FLIPPED] = {.rows = true},
                    [TURNED_LEFT] = {.rows = true},
                    [TRANSVERSE] = {.columns = true, .rows = true},
                    [TURNED_RIGHT] = {.columns = true}};
    if (orientation == NFI_UPRIGHT) return true;
    NFI_ASSERT(orientation > NFI_UPRIGHT && orientation <= TURNED_RIGHT && !image->mipmap_count);
    uint32_t width = image->width, height = image->height;
    bool on_its_side = orientation >= TRANSPOSED;
    nf_image upright =
        on_its_side ? nf_image_create(height, width, err) : nf_image_create(width, height, err);
    if (!upright.pixels) return false;
    const nf_rgba *from = image->pixels;
    for (size_t y = 0; y < height; y++) {
        size_t row = reversed[orientation].rows ? height - 1 - y : y;
        for (size_t x = 0; x < width; x++) {
            size_t column = reversed[orientation].columns ? width - 1 - x : x;
            upright.pixels[on_its_side ? column * height + row : row * width + column] = *from++;
        }
    }
    nf_image_free(image);
    *image = upright;
    return true;
}
