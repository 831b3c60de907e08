// JPEG files, read by libjpeg-turbo, which reports a failure by longjmp.
#include "image/codec.h"

#include "core/error.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

// Encoders write about ten scans. Each is a pass over the whole picture, however few its bytes.
enum { MOST_SCANS = 100 };

typedef struct {
    struct jpeg_decompress_struct jpeg; // First, so that a callback finds the reader.
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf stop;
    nf_image image;
    nf_error *err;
} jpeg_reader;

static void describe_failure(jpeg_reader *r) {
    char message[JMSG_LENGTH_MAX];
    r->errors.format_message((j_common_ptr)&r->jpeg, message);
    uint32_t width = r->jpeg.image_width, height = r->jpeg.image_height;
    if (width && height && !nfi_image_check_size(width, height, NF_ERR_FORMAT, r->err)) return;
    switch (r->errors.msg_code) {
    case JWRN_JPEG_EOF: nfi_image_fail_cut("JPEG", r->err); break;
    case JERR_OUT_OF_MEMORY: nfi_fail_memory(r->err); break;
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
        nf_fail(r->err, NF_ERR_UNSUPPORTED, "only JPEG files that are lossy and 8-bit are read: %s", message);
        break;
    default: nf_fail(r->err, NF_ERR_FORMAT, "the JPEG file is damaged: %s", message);
    }
}

static void stop_reading(j_common_ptr jpeg) {
    jpeg_reader *r = (jpeg_reader *)jpeg;
    describe_failure(r);
    longjmp(r->stop, 1);
}

// After these warnings the library would make up the pixels that it lacks.
static void judge_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                      code == JWRN_MUST_RESYNC))
        stop_reading(jpeg);
}

static void limit_scans(j_common_ptr jpeg) {
    jpeg_reader *r = (jpeg_reader *)jpeg;
    if (r->jpeg.input_scan_number <= MOST_SCANS) return;
    nf_fail(r->err, NF_ERR_LIMIT, "the JPEG file is past the limit of %d scans", MOST_SCANS);
    longjmp(r->stop, 1);
}

static bool read_header(jpeg_reader *r, const uint8_t *data, size_t size) {
    r->jpeg.err = jpeg_std_error(&r->errors);
    r->errors.error_exit = stop_reading;
    r->errors.emit_message = judge_message;
    r->progress.progress_monitor = limit_scans;
    if (setjmp(r->stop)) return false;
    jpeg_create_decompress(&r->jpeg);
    r->jpeg.progress = &r->progress;
    jpeg_mem_src(&r->jpeg, data, (unsigned long)size);
    jpeg_save_markers(&r->jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(&r->jpeg, TRUE);
    return true;
}

static nfi_orientation orientation_of(const jpeg_reader *r) {
    static const char exif[] = "Exif\0";
    for (jpeg_saved_marker_ptr marker = r->jpeg.marker_list; marker; marker = marker->next)
        if (marker->data_length >= sizeof exif && memcmp(marker->data, exif, sizeof exif) == 0)
            return nfi_exif_orientation(marker->data + sizeof exif, marker->data_length - sizeof exif);
    return NFI_UPRIGHT;
}

static bool is_inked(const jpeg_reader *r) { return r->jpeg.out_color_space == JCS_CMYK; }

static uint8_t times(uint8_t a, uint8_t b) { return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX); }

// Files follow Photoshop, in which 255 is no ink: each channel is the light that its ink lets through.
static void inks_to_light(nf_rgba *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        nf_rgba ink = pixels[i];
        pixels[i] = (nf_rgba){times(ink.r, ink.a), times(ink.g, ink.a), times(ink.b, ink.a), UINT8_MAX};
    }
}

static bool read_pixels(jpeg_reader *r) {
    if (!nfi_image_check_size(r->jpeg.image_width, r->jpeg.image_height, NF_ERR_FORMAT, r->err)) return false;
    if (setjmp(r->stop)) return false;
    if (!is_inked(r)) r->jpeg.out_color_space = JCS_EXT_RGBA;
    r->jpeg.dct_method = JDCT_ISLOW; // The one whose SIMD forms all give the bits of its plain form.
    jpeg_start_decompress(&r->jpeg);
    r->image = nf_image_create(r->jpeg.output_width, r->jpeg.output_height, r->err);
    if (!r->image.pixels) return false;
    while (r->jpeg.output_scanline < r->image.height) {
        nf_rgba *row = r->image.pixels + (size_t)r->jpeg.output_scanline * r->image.width;
        jpeg_read_scanlines(&r->jpeg, &(JSAMPROW){(JSAMPLE *)row}, 1);
        if (is_inked(r)) inks_to_light(row, r->image.width);
    }
    jpeg_finish_decompress(&r->jpeg);
    return true;
}

nf_image nfi_jpeg_decode(const uint8_t *data, size_t size, nfi_orientation *orientation, nf_error *err) {
    jpeg_reader r = {.err = err};
    if (read_header(&r, data, size)) {
        *orientation = orientation_of(&r);
        if (!read_pixels(&r)) nf_image_free(&r.image);
    }
    jpeg_destroy_decompress(&r.jpeg);
    return r.image;
}

bool nfi_jpeg_is_portable(const uint8_t *data, size_t size) {
    jpeg_reader r = {0};
    bool portable = read_header(&r, data, size) && !is_inked(&r) && !r.jpeg.arith_code &&
                    orientation_of(&r) == NFI_UPRIGHT;
    jpeg_destroy_decompress(&r.jpeg);
    return portable;
}
