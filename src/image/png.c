// PNG files, read and written by libpng, which reports a failure by longjmp.
#include "image/codec.h"

#include "core/array.h"
#include "core/error.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_NAME_AT = 12, WIDTH_AT = 16, HEIGHT_AT = 20, DEPTH_AT = 24, DEFLATE_BEST_RATIO = 1032 };

typedef struct {
    const uint8_t *data;
    size_t size, at;
    nf_image image;
    bool out_of_memory;
    nf_error *err;
} png_reader;

static void stop_reading(png_structp png, const char *message) {
    png_reader *r = png_get_error_ptr(png);
    if (r->out_of_memory) {
        nfi_fail_memory(r->err);
    } else {
        nf_fail(r->err, NF_ERR_FORMAT, "the PNG file is damaged: %s", message);
        nf_error_locate(r->err, NULL, 0, r->at);
    }
    png_longjmp(png, 1);
}

// libpng would go on without a damaged tRNS chunk, and give an opaque picture.
static void judge_warning(png_structp png, const char *message) {
    if (strstr(message, "tRNS: CRC")) stop_reading(png, message);
}

static void *allocate(png_structp png, png_alloc_size_t size) {
    void *memory = malloc(size);
    png_reader *r = png_get_mem_ptr(png);
    if (!memory) r->out_of_memory = true;
    return memory;
}

static void read_bytes(png_structp png, uint8_t *to, size_t count) {
    png_reader *r = png_get_io_ptr(png);
    if (count > r->size - r->at) {
        nfi_image_fail_cut("PNG", r->err);
        png_longjmp(png, 1);
    }
    memcpy(to, r->data + r->at, count);
    r->at += count;
}

static bool check_claimed_size(const uint8_t *data, size_t size, nf_error *err) {
    if (size <= DEPTH_AT) return nfi_image_fail_cut("PNG", err);
    if (memcmp(data + HEADER_NAME_AT, "IHDR", 4) != 0)
        return nf_fail(err, NF_ERR_FORMAT, "the PNG file has no header");
    uint32_t width = png_get_uint_32(data + WIDTH_AT), height = png_get_uint_32(data + HEIGHT_AT);
    if (!nfi_image_check_size(width, height, NF_ERR_FORMAT, err)) return false;
    return (uint64_t)width * height * data[DEPTH_AT] / 8 <= (uint64_t)size * DEFLATE_BEST_RATIO ||
           nfi_image_fail_cut("PNG", err);
}

static bool read_pixels(png_structp png, png_infop info, png_reader *r) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, r, read_bytes);
    // Text and colour profiles are passed over, so that they take no time and cannot be at fault.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (const png_byte *)"eXIf", 1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    r->image = nf_image_create(png_get_image_width(png, info), png_get_image_height(png, info), r->err);
    if (!r->image.pixels) return false;
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < r->image.height; y++)
            png_read_row(png, (png_byte *)(r->image.pixels + y * r->image.width), NULL);
    png_read_end(png, info);
    return !r->out_of_memory || nfi_fail_memory(r->err);
}

nf_image nfi_png_decode(const uint8_t *data, size_t size, nfi_orientation *orientation, nf_error *err) {
    if (!check_claimed_size(data, size, err)) return (nf_image){0};
    png_reader r = {.data = data, .size = size, .err = err};
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &r, stop_reading, judge_warning, &r, allocate, NULL);
    png_infop info = png_create_info_struct(png);
    if (!(info ? read_pixels(png, info, &r) : nfi_fail_memory(err))) nf_image_free(&r.image);
    png_uint_32 exif_size;
    png_byte *exif;
    if (r.image.pixels && png_get_eXIf_1(png, info, &exif_size, &exif))
        *orientation = nfi_exif_orientation(exif, exif_size);
    png_destroy_read_struct(&png, &info, NULL);
    return r.image;
}

typedef NFI_ARRAY(uint8_t) png_sink;

static void stop_writing(png_structp png, const char *message) {
    (void)message; // The image was checked, so only memory can run out.
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *message) {
    (void)png;
    (void)message;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libpng's.
static void write_bytes(png_structp png, uint8_t *from, size_t count) {
    png_sink *sink = png_get_io_ptr(png);
    if (!NFI_ARRAY_RESERVE(sink, sink->count + count + 1)) png_longjmp(png, 1);
    memcpy(sink->items + sink->count, from, count);
    sink->count += count;
    sink->items[sink->count] = 0;
}

static void flush_nothing(png_structp png) { (void)png; }

static bool write_pixels(png_structp png, png_infop info, const nf_image *image, png_sink *sink) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_write_fn(png, sink, write_bytes, flush_nothing);
    png_set_IHDR(png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (size_t y = 0; y < image->height; y++)
        png_write_row(png, (const png_byte *)(image->pixels + y * image->width));
    png_write_end(png, NULL);
    return true;
}

nf_bytes nf_image_encode_png(const nf_image *image, nf_error *err) {
    if (!nfi_image_check(image, err)) return (nf_bytes){0};
    png_sink sink = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_writing, ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool done = info && write_pixels(png, info, image, &sink);
    png_destroy_write_struct(&png, &info);
    if (done) return (nf_bytes){.data = sink.items, .size = sink.count};
    free(sink.items);
    nfi_fail_memory(err);
    return (nf_bytes){0};
}
