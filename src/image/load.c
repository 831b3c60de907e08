// Image files, whatever their format.
#include "image/codec.h"

#include <string.h>

static bool starts_with(const uint8_t *data, size_t size, const char *signature) {
    return size >= strlen(signature) && memcmp(data, signature, strlen(signature)) == 0;
}

nfi_image_format nfi_image_format_of(const uint8_t *data, size_t size) {
    if (starts_with(data, size, "BM")) return NFI_IMAGE_BMP;
    if (starts_with(data, size, "\x89PNG\r\n\x1a\n")) return NFI_IMAGE_PNG;
    if (starts_with(data, size, "\xff\xd8\xff")) return NFI_IMAGE_JPEG;
    return starts_with(data, size, "DDS ") ? NFI_IMAGE_DDS : NFI_IMAGE_TGA;
}

static nf_image decode_stored(const uint8_t *data, size_t size, nfi_orientation *orientation, nf_error *err) {
    switch (nfi_image_format_of(data, size)) {
    case NFI_IMAGE_BMP: return nfi_bmp_decode(data, size, err);
    case NFI_IMAGE_PNG: return nfi_png_decode(data, size, orientation, err);
    case NFI_IMAGE_JPEG: return nfi_jpeg_decode(data, size, orientation, err);
    case NFI_IMAGE_DDS: return nfi_dds_decode(data, size, err);
    default: return nfi_tga_decode(data, size, err);
    }
}

bool nfi_image_is_portable(const uint8_t *data, size_t size) {
    nfi_image_format format = nfi_image_format_of(data, size);
    if (format != NFI_IMAGE_PNG) return format == NFI_IMAGE_JPEG && nfi_jpeg_is_portable(data, size);
    // Its Exif block may follow the pixels.
    nfi_orientation orientation = NFI_UPRIGHT;
    nf_image image = nfi_png_decode(data, size, &orientation, NULL);
    bool portable = image.pixels && orientation == NFI_UPRIGHT;
    nf_image_free(&image);
    return portable;
}

static nf_image decode(const uint8_t *data, size_t size, const nf_image_desc *desc, nf_error *err) {
    nf_image image = {0};
    nfi_orientation orientation = NFI_UPRIGHT;
    if (size > NF_MAX_FILE_BYTES)
        nf_fail(err, NF_ERR_LIMIT, "the file is past the limit of 1 GiB");
    else
        image = decode_stored(data, size, &orientation, err);
    if (image.pixels && !desc->ignore_orientation && !nfi_image_orient(&image, orientation, err))
        nf_image_free(&image);
    if (image.pixels && desc->has_color_key && !nfi_image_apply_color_key(&image, desc->color_key, err))
        nf_image_free(&image);
    if (!image.pixels && err) nf_error_locate(err, desc->path, 0, err->offset);
    return image;
}

nf_image nf_image_load(const nf_image_desc *desc, nf_error *err) {
    if (!desc || (!desc->data && !desc->path)) {
        nf_fail(err, NF_ERR_ARGUMENT, "an image needs a path or data");
        return (nf_image){0};
    }
    if (desc->data) return decode(desc->data, desc->size, desc, err);
    nf_bytes file = nf_file_read(desc->path, err);
    nf_image image = file.data ? decode(file.data, file.size, desc, err) : (nf_image){0};
    nf_bytes_free(&file);
    return image;
}

bool nf_image_save(const nf_image *image, const char *path, nf_error *err) {
    nf_bytes png = nf_image_encode_png(image, err);
    bool saved = png.data ? nf_file_write(path, png.data, png.size, err) : nf_error_locate(err, path, 0, 0);
    nf_bytes_free(&png);
    return saved;
}
