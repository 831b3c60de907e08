// Image files, whatever their format.
#include "image/codec.h"

static nf_image decode(const uint8_t *data, size_t size, const nf_image_desc *desc, nf_error *err) {
    nf_image image = {0};
    nf_image_format format = nf_image_format_of(data, size);
    if (size > NF_MAX_FILE_BYTES)
        nf_fail(err, NF_ERR_LIMIT, "the file is past the limit of 1 GiB");
    else if (format == NF_IMAGE_DDS)
        image = nf_dds_decode(data, size, err);
    else
        image = nf_image_decode_with_sdl(format, data, size, err);
    if (image.pixels && desc->has_color_key && !nf_image_apply_color_key(&image, desc->color_key, err))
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
