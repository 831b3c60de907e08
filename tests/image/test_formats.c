// Every ordinary form of PNG, JPEG, TGA and BMP, written here from known pixels and read back.
#include "pixels.h"

#include "image/codec.h"

#include <png.h>
#include <stdio.h>
#include <zlib.h>

#include <jpeglib.h>

enum { WIDTH = 13, HEIGHT = 9, AREA = WIDTH * HEIGHT };

typedef struct {
    uint8_t data[4096];
    size_t size;
} file_bytes;

static void put(file_bytes *file, uint32_t value, size_t bytes) {
    assert_true(file->size + bytes <= sizeof file->data);
    for (size_t i = 0; i < bytes; i++) file->data[file->size++] = (uint8_t)(value >> 8 * i);
}

static void put_bytes(file_bytes *file, const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) put(file, ((const uint8_t *)bytes)[i], 1);
}

// A channel of a pixel, of that many bits. Three pixels in a row are alike, so that there are runs.
static uint32_t sample(size_t pixel, uint32_t channel, uint32_t bits) {
    return (uint32_t)((pixel / 3 * 4 + channel + 1) * 2654435761u) >> (32 - bits);
}

static uint8_t widened(uint32_t value, uint32_t bits) {
    return (uint8_t)(value * 255.0 / ((1u << bits) - 1) + 0.5);
}

static nf_rgba palette_color(uint32_t index) {
    return (nf_rgba){(uint8_t)(255 - index), (uint8_t)(index * 7), (uint8_t)(index * 29), 255};
}

static void expect_picture(const char *name, const file_bytes *file, const nf_rgba want[AREA]) {
    nf_error err;
    nf_image image = load_bytes(file->data, file->size, &err);
    if (!image.pixels) fail_msg("%s: %s", name, err.cause);
    assert_true(image.width == WIDTH && image.height == HEIGHT);
    for (size_t i = 0; i < AREA; i++) expect_pixel(name, image.pixels[i], want[i]);
    nf_image_free(&image);
}

// Cut anywhere before `whole`, it is refused. With any byte changed, it is a picture or an error.
static void sweep(file_bytes *file, size_t whole) {
    for (size_t size = 0; size < whole; size += 1 + size / 16)
        assert_null(load_bytes(file->data, size, NULL).pixels);
    for (size_t at = 0; at < file->size; at += 1 + at / 64) {
        nf_error err = {0};
        file->data[at] ^= 3;
        nf_image image = load_bytes(file->data, file->size, &err);
        file->data[at] ^= 3;
        assert_true(image.pixels || err.cause[0]);
        nf_image_free(&image);
    }
}

// ---- PNG ----

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libpng's.
static void put_png_bytes(png_structp png, uint8_t *bytes, size_t count) {
    put_bytes(png_get_io_ptr(png), bytes, count);
}

typedef struct {
    uint8_t type, bits;
    bool has_trns, interlaced;
    file_bytes *exif;
} png_form;

static nf_rgba png_pixel(png_form form, size_t pixel) {
    uint32_t values[4];
    for (uint32_t c = 0; c < 4; c++) values[c] = sample(pixel, c, form.bits);
    if (form.type == PNG_COLOR_TYPE_PALETTE) {
        nf_rgba color = palette_color(values[0]);
        if (form.has_trns && values[0] < 2) color.a = (uint8_t)(values[0] * 90);
        return color;
    }
    uint32_t colors = form.type & PNG_COLOR_MASK_COLOR ? 3 : 1;
    bool is_key = form.has_trns;
    for (uint32_t c = 0; c < colors; c++) is_key = is_key && values[c] == sample(0, c, form.bits);
    nf_rgba color = {widened(values[0], form.bits), widened(values[1 % colors], form.bits),
                     widened(values[2 % colors], form.bits), is_key ? 0 : 255};
    if (form.type & PNG_COLOR_MASK_ALPHA) color.a = widened(values[colors], form.bits);
    return color;
}

static file_bytes make_png(png_form form) {
    file_bytes file = {0}, rows = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, put_png_bytes, NULL);
    png_set_IHDR(png, info, WIDTH, HEIGHT, form.bits, form.type, form.interlaced, 0, 0);
    png_set_gAMA_fixed(png, info, 100000); // It must make no difference.
    png_color palette[256];
    for (uint32_t i = 0; i < 256; i++) memcpy(&palette[i], (nf_rgba[]){palette_color(i)}, sizeof *palette);
    if (form.type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette, 1 << form.bits);
    png_color_16 key = {.red = (uint16_t)sample(0, 0, form.bits),
                        .green = (uint16_t)sample(0, 1, form.bits),
                        .blue = (uint16_t)sample(0, 2, form.bits),
                        .gray = (uint16_t)sample(0, 0, form.bits)};
    if (form.has_trns) png_set_tRNS(png, info, (uint8_t[]){0, 90}, 2, &key);
    if (form.exif) png_set_eXIf_1(png, info, (uint32_t)form.exif->size, form.exif->data);
    uint8_t *starts[HEIGHT];
    for (size_t i = 0; i < AREA; i++) {
        if (i % WIDTH == 0) starts[i / WIDTH] = rows.data + rows.size;
        for (uint32_t c = 0; c < png_get_channels(png, info); c++)
            put(&rows, sample(i, c, form.bits), form.bits == 16 ? 2 : 1);
    }
    png_set_rows(png, info, starts);
    png_write_png(png, info, PNG_TRANSFORM_PACKING | PNG_TRANSFORM_SWAP_ENDIAN, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

TEST(png_of_every_type_and_depth_with_or_without_trns_and_interlacing) {
    static const struct {
        uint8_t type, least_bits, most_bits;
    } rows[] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                {PNG_COLOR_TYPE_PALETTE, 1, 8},
                {PNG_COLOR_TYPE_RGB, 8, 16},
                {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                {PNG_COLOR_TYPE_RGBA, 8, 16}};
    for (size_t row = 0; row < NF_COUNT(rows); row++)
        for (uint8_t bits = rows[row].least_bits; bits <= rows[row].most_bits; bits *= 2)
            for (uint32_t way = 0; way < (rows[row].type & PNG_COLOR_MASK_ALPHA ? 2 : 4); way++) {
                png_form form = {
                    .type = rows[row].type, .bits = bits, .has_trns = way & 2, .interlaced = way & 1};
                char name[64];
                snprintf(name, sizeof name, "type %u, %u bits, way %u", form.type, bits, way);
                nf_rgba want[AREA];
                for (size_t i = 0; i < AREA; i++) want[i] = png_pixel(form, i);
                file_bytes file = make_png(form);
                expect_picture(name, &file, want);
                sweep(&file, file.size);
            }
}

static uint8_t *find_chunk(file_bytes *file, const char *name) {
    size_t at = 0;
    while (memcmp(file->data + at, name, 4) != 0) assert_true(++at < file->size);
    return file->data + at + 4;
}

TEST(damage_refuses_a_png_only_if_it_touches_the_pixels) {
    png_form form = {.type = PNG_COLOR_TYPE_RGB, .bits = 8, .has_trns = true};
    nf_rgba want[AREA];
    for (size_t i = 0; i < AREA; i++) want[i] = png_pixel(form, i);
    file_bytes file = make_png(form);
    find_chunk(&file, "gAMA")[1] ^= 1;
    expect_picture("damaged gamma", &file, want);
    find_chunk(&file, "tRNS")[1] ^= 1;
    expect_refusal(file.data, file.size, NF_ERR_FORMAT, "damaged: tRNS");
}

// ---- JPEG ----

typedef struct {
    J_COLOR_SPACE stored;
    bool progressive, subsampled, arithmetic;
    file_bytes *exif;
} jpeg_form;

// Smooth, so that little is lost.
static uint8_t ramp(size_t pixel, size_t channel) {
    size_t x = pixel % WIDTH, y = pixel / WIDTH;
    return (uint8_t)(size_t[]){200 - 3 * x, 40 + 4 * y, 120 + x + y, 250 - 5 * y}[channel];
}

static bool has_inks(jpeg_form form) { return form.stored == JCS_CMYK || form.stored == JCS_YCCK; }

static file_bytes make_jpeg(jpeg_form form) {
    file_bytes file = {0};
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    uint8_t *to = file.data;
    unsigned long size = sizeof file.data;
    jpeg_mem_dest(&jpeg, &to, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.in_color_space = has_inks(form) ? JCS_CMYK : JCS_RGB;
    if (form.stored == JCS_GRAYSCALE) jpeg.in_color_space = JCS_GRAYSCALE;
    jpeg.input_components = has_inks(form) ? 4 : 3;
    if (form.stored == JCS_GRAYSCALE) jpeg.input_components = 1;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, form.stored);
    jpeg_set_quality(&jpeg, 100, TRUE);
    for (int c = 0; !form.subsampled && c < jpeg.num_components; c++)
        jpeg.comp_info[c].h_samp_factor = jpeg.comp_info[c].v_samp_factor = 1;
    if (form.progressive) jpeg_simple_progression(&jpeg);
    jpeg.arith_code = form.arithmetic;
    jpeg_start_compress(&jpeg, TRUE);
    if (form.exif) {
        file_bytes marker = {.data = "Exif\0", .size = 6};
        put_bytes(&marker, form.exif->data, form.exif->size);
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const uint8_t *)"XMP comes first", 15);
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, marker.data, (unsigned)marker.size);
    }
    for (size_t y = 0, channels = (size_t)jpeg.input_components; y < HEIGHT; y++) {
        uint8_t row[4 * WIDTH];
        for (size_t i = 0; i < WIDTH * channels; i++) row[i] = ramp(y * WIDTH + i / channels, i % channels);
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    assert_ptr_equal(to, file.data);
    file.size = size;
    return file;
}

TEST(jpeg_in_every_colour_space_and_coding) {
    static const J_COLOR_SPACE spaces[] = {JCS_GRAYSCALE, JCS_RGB, JCS_YCbCr, JCS_CMYK, JCS_YCCK};
    for (size_t way = 0; way < 8 * NF_COUNT(spaces); way++) {
        jpeg_form form = {
            .stored = spaces[way / 8], .progressive = way & 1, .subsampled = way & 2, .arithmetic = way & 4};
        file_bytes file = make_jpeg(form);
        nf_error err;
        nf_image image = load_bytes(file.data, file.size, &err);
        assert_ok(image.pixels, &err);
        for (size_t i = 0; i < AREA; i++) {
            double light = has_inks(form) ? ramp(i, 3) / 255.0 : 1;
            for (size_t c = 0; c < 3; c++)
                assert_near((&image.pixels[i].r)[c], ramp(i, form.stored == JCS_GRAYSCALE ? 0 : c) * light,
                            4);
            assert_int_equal(image.pixels[i].a, 255);
        }
        nf_image_free(&image);
        assert_int_equal(nfi_image_is_portable(file.data, file.size), !has_inks(form) && !form.arithmetic);
        sweep(&file, file.size);
    }
}

TEST(a_jpeg_that_lost_its_middle_is_refused) {
    file_bytes file = make_jpeg((jpeg_form){.stored = JCS_YCbCr});
    file.size -= 60;
    put(&file, 0xd9ff, 2);
    expect_refusal(file.data, file.size, NF_ERR_FORMAT, "the JPEG file is damaged");
}

TEST(a_jpeg_of_endless_scans_is_refused) {
    file_bytes file =
        make_jpeg((jpeg_form){.stored = JCS_GRAYSCALE, .progressive = true, .arithmetic = true});
    static const uint8_t empty_scan[] = {0xff, 0xda, 0, 8, 1, 1, 0, 0, 0, 0};
    file.size -= 2;
    for (size_t i = 0; i < 100; i++) put_bytes(&file, empty_scan, sizeof empty_scan);
    put(&file, 0xd9ff, 2);
    expect_refusal(file.data, file.size, NF_ERR_LIMIT, "100 scans");
}

// ---- Exif ----

static file_bytes make_exif(uint8_t orientation, bool big_endian) {
    // The width, and then the orientation.
    uint8_t little[38] = "II*\0\x08\0\0\0\2\0\0\1\3\0\1\0\0\0\7\0\0\0\x12\1\3\0\1\0\0\0";
    uint8_t big[38] = "MM\0*\0\0\0\x08\0\2\1\0\0\3\0\0\0\1\0\7\0\0\1\x12\0\3\0\0\0\1";
    little[30] = big[31] = orientation;
    file_bytes exif = {0};
    put_bytes(&exif, big_endian ? big : little, sizeof big);
    return exif;
}

// Exif names the sides of the shown picture at which the stored first row and first column lie.
static void expect_turned(const nf_image *shown, const nf_image *stored, const char sides[2]) {
    bool rows_stand = sides[0] == 'l' || sides[0] == 'r';
    assert_int_equal(shown->width, rows_stand ? HEIGHT : WIDTH);
    for (size_t i = 0; i < AREA; i++) {
        size_t x = 0, y = 0, from_side[] = {i / WIDTH, i % WIDTH};
        for (size_t k = 0; k < 2; k++) {
            if (sides[k] == 'l') x = from_side[k];
            if (sides[k] == 'r') x = shown->width - 1 - from_side[k];
            if (sides[k] == 't') y = from_side[k];
            if (sides[k] == 'b') y = shown->height - 1 - from_side[k];
        }
        expect_pixel(sides, shown->pixels[y * shown->width + x], stored->pixels[i]);
    }
}

TEST(exif_turns_jpeg_and_png_in_either_byte_order) {
    static const char *const sides[] = {"tl", "tl", "tr", "br", "bl", "lt", "rt", "rb", "lb", "tl"};
    for (size_t way = 0; way < 4 * NF_COUNT(sides); way++) {
        const char *side = sides[way / 4];
        file_bytes exif = make_exif((uint8_t)(way / 4), way & 1);
        file_bytes file = way & 2 ? make_png((png_form){.type = PNG_COLOR_TYPE_RGB, .bits = 8, .exif = &exif})
                                  : make_jpeg((jpeg_form){.stored = JCS_YCbCr, .exif = &exif});
        nf_image_desc desc = {.data = file.data, .size = file.size};
        nf_image shown = nf_image_load(&desc, NULL);
        desc.ignore_orientation = true;
        nf_image stored = nf_image_load(&desc, NULL);
        assert_int_equal(stored.width, WIDTH);
        expect_turned(&shown, &stored, side);
        assert_int_equal(nfi_image_is_portable(file.data, file.size), strcmp(side, "tl") == 0);
        nf_image_free(&shown);
        nf_image_free(&stored);
        for (size_t size = 0; size < 34; size++)
            assert_int_equal(nfi_exif_orientation(exif.data, size), NFI_UPRIGHT);
    }
}

// ---- TGA and BMP ----

// The widths of red, green, blue and alpha. Blue is in the lowest bits, and alpha in the highest.
typedef struct {
    uint8_t bits[4];
} channel_widths;

static uint32_t packed(channel_widths widths, size_t pixel, nf_rgba *color) {
    static const uint32_t order[] = {2, 1, 0, 3};
    uint32_t value = 0, shift = 0;
    *color = (nf_rgba){.a = 255};
    for (size_t i = 0; i < 4; i++) {
        uint32_t c = order[i], bits = widths.bits[c];
        if (!bits) continue;
        value |= sample(pixel, c, bits) << shift;
        (&color->r)[c] = widened(sample(pixel, c, bits), bits);
        shift += bits;
    }
    return value;
}

enum { TGA_MAPPED = 1, TGA_COLOR, TGA_GREY, TGA_MAP_FIRST = 5, TGA_MAP_COUNT = 32 };

typedef struct {
    const char *name;
    uint8_t type, bits, map_bits, alpha_bits;
    channel_widths widths;
} tga_form;

static uint32_t tga_value(const tga_form *form, size_t pixel, nf_rgba *color) {
    uint32_t index = sample(pixel, 0, 5);
    uint32_t value = packed(form->widths, form->map_bits ? (size_t)3 * index : pixel, color);
    if (form->type == TGA_GREY) color->r = color->g = color->b;
    return form->map_bits ? TGA_MAP_FIRST + index : value;
}

static file_bytes make_tga(const tga_form *form, bool run_length, uint8_t origin, nf_rgba want[AREA]) {
    file_bytes file = {.data = {3, form->map_bits != 0, (uint8_t)(form->type + 8 * run_length), TGA_MAP_FIRST,
                                0, form->map_bits ? TGA_MAP_COUNT : 0, 0,
                                form->map_bits, [12] = WIDTH, [14] = HEIGHT, [16] = form->bits,
                                (uint8_t)(origin << 4 | form->alpha_bits), 'i', 'd', '!'},
                       .size = 21};
    for (size_t i = 0; form->map_bits && i < TGA_MAP_COUNT; i++)
        put(&file, packed(form->widths, 3 * i, &(nf_rgba){0}), (form->map_bits + 7u) / 8);
    uint32_t values[AREA];
    for (size_t i = 0; i < AREA; i++) {
        size_t x = origin & 1 ? WIDTH - 1 - i % WIDTH : i % WIDTH,
               y = origin & 2 ? i / WIDTH : HEIGHT - 1 - i / WIDTH;
        values[i] = tga_value(form, i, &want[y * WIDTH + x]);
    }
    // Packets of three, repeated and spelled out by turns, which cross the ends of rows.
    for (size_t i = 0; i < AREA; i++) {
        bool repeats = run_length && i / 3 % 2;
        if (run_length && i % 3 == 0) put(&file, repeats ? 0x82 : 2, 1);
        if (!repeats || i % 3 == 0) put(&file, values[i], (form->bits + 7u) / 8);
    }
    return file;
}

static const tga_form TGA_FORMS[] = {
    {"32 bits", TGA_COLOR, 32, 0, 8, {{8, 8, 8, 8}}},
    {"32 bits, alpha not counted", TGA_COLOR, 32, 0, 0, {{8, 8, 8, 8}}},
    {"32 bits, alpha unused", TGA_COLOR, 32, 0, 8, {{8, 8, 8}}},
    {"24 bits", TGA_COLOR, 24, 0, 0, {{8, 8, 8}}},
    {"16 bits with alpha", TGA_COLOR, 16, 0, 1, {{5, 5, 5, 1}}},
    {"16 bits", TGA_COLOR, 16, 0, 0, {{5, 5, 5}}},
    {"15 bits", TGA_COLOR, 15, 0, 0, {{5, 5, 5}}},
    {"grey", TGA_GREY, 8, 0, 0, {{0, 0, 8}}},
    {"grey with alpha", TGA_GREY, 16, 0, 8, {{0, 0, 8, 8}}},
    {"a map of 32 bits", TGA_MAPPED, 8, 32, 8, {{8, 8, 8, 8}}},
    {"a map of 24 bits", TGA_MAPPED, 8, 24, 0, {{8, 8, 8}}},
    {"a map of 16 bits with alpha", TGA_MAPPED, 8, 16, 1, {{5, 5, 5, 1}}},
    {"a map of 15 bits", TGA_MAPPED, 8, 15, 0, {{5, 5, 5}}},
    {"indices of 16 bits", TGA_MAPPED, 16, 24, 0, {{8, 8, 8}}},
};

TEST(tga_of_every_type_depth_and_origin_plain_or_in_runs) {
    for (size_t i = 0; i < 8 * NF_COUNT(TGA_FORMS); i++) {
        nf_rgba want[AREA];
        file_bytes file = make_tga(&TGA_FORMS[i / 8], i & 4, i & 3, want);
        expect_picture(TGA_FORMS[i / 8].name, &file, want);
        if (i % 4 == 0) sweep(&file, file.size);
    }
}

TEST(a_tgas_extension_area_says_what_its_alpha_means) {
    static const struct {
        uint8_t use, stored_alpha;
        nf_rgba want;
    } rows[] = {{0, 51, {30, 20, 10, 51}},
                {1, 51, {30, 20, 10, 255}},
                {2, 51, {30, 20, 10, 255}},
                {3, 0, {30, 20, 10, 0}},
                {4, 51, {150, 100, 50, 51}}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        file_bytes file = {
            .data = {[2] = 2, [12] = 1, [14] = 1, [16] = 32, 8, 10, 20, 30, rows[i].stored_alpha},
            .size = 22 + 494};
        put(&file, rows[i].use, 1);
        put_bytes(&file, "\x16\0\0\0\0\0\0\0TRUEVISION-XFILE.", 26);
        nf_image image = load_bytes(file.data, file.size, NULL);
        expect_pixel("alpha", image.pixels[0], rows[i].want);
        nf_image_free(&image);
    }
}

typedef struct {
    const char *name;
    uint8_t header_bytes, bits, compression;
    channel_widths widths;
    uint32_t masks[4];
} bmp_form;

static file_bytes start_bmp(const bmp_form *form, int32_t width, int32_t height) {
    file_bytes file = {.data = "BM", .size = 14};
    bool is_core = form->header_bytes == 12;
    put(&file, form->header_bytes, 4);
    put(&file, (uint32_t)width, is_core ? 2 : 4);
    put(&file, (uint32_t)height, is_core ? 2 : 4);
    put(&file, 1u | (uint32_t)form->bits << 16, 4);
    if (form->header_bytes >= 40) {
        put(&file, form->compression, 4);
        file.size = 54;
    }
    for (size_t c = 0; c < 4 && form->masks[c]; c++) put(&file, form->masks[c], 4);
    if (file.size < 14u + form->header_bytes) file.size = 14u + form->header_bytes;
    for (uint32_t i = 0; form->bits <= 8 && i < 1u << form->bits; i++) {
        nf_rgba color = palette_color(i);
        put(&file, (uint32_t)(color.r << 16 | color.g << 8 | color.b), is_core ? 3 : 4);
    }
    put_le32(file.data + 10, (uint32_t)file.size);
    return file;
}

static file_bytes make_plain_bmp(const bmp_form *form, bool from_top, nf_rgba want[AREA]) {
    file_bytes file = start_bmp(form, WIDTH, from_top ? -HEIGHT : HEIGHT);
    for (size_t row = 0; row < HEIGHT; row++) {
        size_t start = file.size;
        for (size_t x = 0, bit = 0; x < WIDTH; x++, bit += form->bits) {
            size_t i = (from_top ? row : HEIGHT - 1 - row) * WIDTH + x;
            if (form->bits > 8) {
                put(&file, packed(form->widths, i, &want[i]), form->bits / 8);
                continue;
            }
            file.data[start + bit / 8] |= (uint8_t)(sample(i, 0, form->bits) << (8 - form->bits - bit % 8));
            want[i] = palette_color(sample(i, 0, form->bits));
        }
        file.size = start + ((size_t)WIDTH * form->bits + 31) / 32 * 4;
    }
    return file;
}

TEST(bmp_of_every_header_and_depth) {
    static const bmp_form forms[] = {
        {"1 bit", 40, 1},
        {"2 bits", 40, 2},
        {"4 bits", 108, 4},
        {"8 bits", 124, 8},
        {"OS/2, 4 bits", 12, 4},
        {"OS/2, 24 bits", 12, 24, 0, {{8, 8, 8}}},
        {"OS/2 2, short", 16, 8},
        {"OS/2 2", 64, 8},
        {"555", 40, 16, 0, {{5, 5, 5}}},
        {"565", 40, 16, 3, {{5, 6, 5}}, {0xf800, 0x7e0, 0x1f}},
        {"1555", 56, 16, 3, {{5, 5, 5, 1}}, {0x7c00, 0x3e0, 0x1f, 0x8000}},
        {"4444", 40, 16, 6, {{4, 4, 4, 4}}, {0xf00, 0xf0, 0xf, 0xf000}},
        {"24 bits", 40, 24, 0, {{8, 8, 8}}},
        {"32 bits, alpha unused", 40, 32, 0, {{8, 8, 8}}},
        {"32 bits", 40, 32, 0, {{8, 8, 8, 8}}},
        {"32 bits by masks", 124, 32, 3, {{8, 8, 8, 8}}, {0xff0000, 0xff00, 0xff, 0xff000000}},
        {"10 bits a colour", 108, 32, 3, {{10, 10, 10, 2}}, {0x3ff00000, 0xffc00, 0x3ff, 0xc0000000}},
    };
    for (size_t i = 0; i < 2 * NF_COUNT(forms); i++) {
        nf_rgba want[AREA];
        file_bytes file = make_plain_bmp(&forms[i / 2], i % 2 && forms[i / 2].header_bytes > 12, want);
        expect_picture(forms[i / 2].name, &file, want);
        sweep(&file, file.size);
    }
}

TEST(bmp_in_runs) {
    // A run, an odd stretch spelled out, a row's end, a move, a run past the edge, and the end.
    static const struct {
        bmp_form form;
        uint8_t runs[20], size;
        char indices[16];
    } rows[] = {
        {{"RLE8", 40, 8, 1}, {2, 7, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 3, 1, 4, 9, 0, 1}, 18, "000990000077123"},
        {{"RLE4", 40, 4, 2},
         {2, 0x78, 0, 3, 0x12, 0x30, 0, 0, 0, 2, 3, 1, 4, 0x95, 0, 1},
         16,
         "000950000078123"},
    };
    for (size_t row = 0; row < NF_COUNT(rows); row++) {
        file_bytes file = start_bmp(&rows[row].form, 5, 3);
        put_bytes(&file, rows[row].runs, rows[row].size);
        nf_error err;
        nf_image image = load_bytes(file.data, file.size, &err);
        assert_ok(image.pixels, &err);
        for (size_t i = 0; i < 15; i++)
            expect_pixel(rows[row].form.name, image.pixels[i],
                         palette_color((uint32_t)rows[row].indices[i] - '0'));
        nf_image_free(&image);
        expect_refusal(file.data, file.size - 4, NF_ERR_TRUNCATED, "BMP");
        sweep(&file, file.size - 2);
    }
}

// ---- Files from other programs ----

TEST(files_have_the_bits_that_imagemagick_shows) {
    // The CRC-32 of the RGBA from ImageMagick 6.9.11's `-auto-orient -colorspace sRGB`, rounded to 8 bits.
    static const struct {
        const char *path;
        uint32_t width, crc;
    } rows[] = {{NF_SOURCE_DIR "/tests/data/faults/grey_trns.png", 37, 0xacb571f9},
                {NF_SOURCE_DIR "/tests/data/faults/argb1555.tga", 4, 0xab963a1c},
                {NF_SOURCE_DIR "/tests/data/faults/cmyk.jpg", 37, 0x384c91d3},
                {NF_SOURCE_DIR "/tests/data/faults/exif6.jpg", 23, 0x7fb45e3b}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_image image = {0};
        for (size_t failing = 1; !image.pixels; failing++) {
            nf_error err;
            allocator_fail_at(failing);
            image = nf_image_load(&(nf_image_desc){.path = rows[i].path}, &err);
            allocator_fail_at(0);
            if (!image.pixels) assert_int_equal(err.code, NF_ERR_MEMORY);
        }
        assert_int_equal(image.width, rows[i].width);
        assert_int_equal(crc32(0, &image.pixels->r, 4 * image.width * image.height), rows[i].crc);
        nf_image_free(&image);
    }
    // That version takes these pixels for 5-bit colours, against the format's specification.
    nf_image grey =
        nf_image_load(&(nf_image_desc){.path = NF_SOURCE_DIR "/tests/data/faults/grey_alpha.tga"}, NULL);
    for (size_t i = 0; i < 8; i++)
        expect_pixel("grey", grey.pixels[i], (nf_rgba){128, 128, 128, i < 4 ? 0 : 255});
    nf_image_free(&grey);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_of_every_type_and_depth_with_or_without_trns_and_interlacing),
        cmocka_unit_test(damage_refuses_a_png_only_if_it_touches_the_pixels),
        cmocka_unit_test(jpeg_in_every_colour_space_and_coding),
        cmocka_unit_test(a_jpeg_that_lost_its_middle_is_refused),
        cmocka_unit_test(a_jpeg_of_endless_scans_is_refused),
        cmocka_unit_test(exif_turns_jpeg_and_png_in_either_byte_order),
        cmocka_unit_test(tga_of_every_type_depth_and_origin_plain_or_in_runs),
        cmocka_unit_test(a_tgas_extension_area_says_what_its_alpha_means),
        cmocka_unit_test(bmp_of_every_header_and_depth),
        cmocka_unit_test(bmp_in_runs),
        cmocka_unit_test(files_have_the_bits_that_imagemagick_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
