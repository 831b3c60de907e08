#include "pixels.h"

#include "image/mipmap.h"

#include <ninefold/random.h>

static nf_image noise(uint32_t width, uint32_t height, nf_random *random) {
    nf_image image = nf_image_create(width, height, NULL);
    for (size_t i = 0; i < (size_t)width * height; i++)
        put_le32(&image.pixels[i].r, (uint32_t)nf_random_bits(random));
    return image;
}

// One column of two pixels, the lower first.
static size_t make_bmp(uint8_t file[62], uint32_t bits, uint8_t alpha) {
    memset(file, 0, 62);
    const uint32_t fields[][2] = {{0, 'B' | 'M' << 8},
                                  {10, 54},
                                  {14, 40},
                                  {18, 1},
                                  {22, 2},
                                  {26, 1 | bits << 16},
                                  {54, 0x0a141e | (uint32_t)alpha << 24},
                                  {58, 0x28323c}};
    for (size_t i = 0; i < NF_COUNT(fields); i++) put_le32(file + fields[i][0], fields[i][1]);
    return 62;
}

TEST(bmp_and_tga_come_top_first_and_unused_alpha_is_opaque) {
    uint8_t padded[62], unused[62], used[62];
    static const uint8_t upward[] = {[2] = 2, [12] = 1, [14] = 2, [16] = 24, 0, 30, 20, 10, 60, 50, 40};
    static const uint8_t downward[] = {[2] = 2, [12] = 1, [14] = 2, [16] = 32, 0x28, 60, 50,
                                       40,      0,        30,       20,        10,   0};
    static const uint8_t packed[] = {[2] = 10, [12] = 1, [14] = 2, [16] = 32, 8,  0x80, 30, 20,
                                     10,       9,        0,        60,        50, 40,   0};
    const struct {
        const char *name;
        const uint8_t *file;
        size_t size;
        uint8_t top_alpha, bottom_alpha;
    } rows[] = {{"24-bit BMP", padded, make_bmp(padded, 24, 0), 255, 255},
                {"BMP with no alpha", unused, make_bmp(unused, 32, 0), 255, 255},
                {"BMP with alpha", used, make_bmp(used, 32, 9), 0, 9},
                {"24-bit TGA", upward, sizeof upward, 255, 255},
                {"TGA with no alpha", downward, sizeof downward, 255, 255},
                {"run-length TGA", packed, sizeof packed, 0, 9}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        nf_image image = load_bytes(rows[i].file, rows[i].size, &err);
        assert_ok(image.pixels, &err);
        expect_pixel(rows[i].name, image.pixels[0], (nf_rgba){40, 50, 60, rows[i].top_alpha});
        expect_pixel(rows[i].name, image.pixels[1], (nf_rgba){10, 20, 30, rows[i].bottom_alpha});
        nf_image_free(&image);
        for (size_t size = 0; size < rows[i].size; size++)
            assert_null(load_bytes(rows[i].file, size, NULL).pixels);
    }
}

TEST(a_jpeg_decodes_and_a_cut_one_is_refused) {
    nf_error err;
    nf_bytes file = nf_file_read(NF_SOURCE_DIR "/tests/image/orange.jpg", &err);
    nf_image image = load_bytes(file.data, file.size, &err);
    assert_ok(image.pixels, &err);
    assert_near(image.pixels[63].r, 200, 2);
    assert_near(image.pixels[63].b, 50, 2);
    for (size_t size = 3; size < file.size; size++) expect_refusal(file.data, size, NF_ERR_TRUNCATED, "JPEG");
    nf_image_free(&image);
    nf_bytes_free(&file);
}

TEST(a_png_keeps_every_bit_whatever_its_name) {
    nf_error err;
    nf_image image = noise(13, 7, &(nf_random){1});
    test_path path = scratch_path("really_a_png.bmp");
    assert_ok(nf_image_save(&image, path.text, &err), &err);
    nf_image again = nf_image_load(&(nf_image_desc){.path = path.text}, &err);
    assert_ok(again.pixels, &err);
    assert_memory_equal(again.pixels, image.pixels, sizeof(nf_rgba) * 13 * 7);
    nf_bytes png = nf_image_encode_png(&image, &err);
    for (size_t size = 8; size < png.size; size++) expect_refusal(png.data, size, NF_ERR_TRUNCATED, "PNG");
    png.data[png.size / 2] ^= 1;
    expect_refusal(png.data, png.size, NF_ERR_FORMAT, "damaged: IDAT");
    nf_bytes_free(&png);
    nf_image_free(&again);
    nf_image_free(&image);
}

TEST(a_size_past_the_limit_is_refused_by_name) {
    uint8_t bmp[62], tga[18] = {[2] = 2, [12] = 1, [13] = 64, [14] = 1, [16] = 24};
    static const uint8_t png[33] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\1\0\0\0\1\x08\2";
    static const uint8_t jpeg[32] = "\xff\xd8\xff\xc0\0\x11\x08\x40\1\0\1\3";
    make_bmp(bmp, 24, 0);
    put_le32(bmp + 22, (uint32_t)-16385);
    expect_refusal(bmp, sizeof bmp, NF_ERR_LIMIT, "1 by 16385");
    expect_refusal(tga, sizeof tga, NF_ERR_LIMIT, "16385 by 1");
    expect_refusal(png, sizeof png, NF_ERR_LIMIT, "16385 by 1");
    expect_refusal(jpeg, sizeof jpeg, NF_ERR_LIMIT, "1 by 16385");
    expect_refusal((const uint8_t *)"This is only a line of text.", 28, NF_ERR_FORMAT, "not a BMP, PNG");
    assert_null(nf_image_create(0, 4, NULL).pixels);
}

// How much of pixel `fine`, of `fine_side`, lies under pixel `coarse`, with the side cut into both's product.
static uint32_t overlap(uint32_t fine, uint32_t fine_side, uint32_t coarse, uint32_t coarse_side) {
    float from = nf_max((float)(fine * coarse_side), (float)(coarse * fine_side));
    float to = nf_min((float)((fine + 1) * coarse_side), (float)((coarse + 1) * fine_side));
    return (uint32_t)nf_max(to - from, 0);
}

static nf_rgba mean_by_area(const nf_image *above, const nf_image *level, uint32_t x, uint32_t y) {
    uint32_t total = above->width * above->height, r = total / 2, g = r, b = r, a = r;
    for (uint32_t row = 0; row < above->height; row++) {
        uint32_t down = overlap(row, above->height, y, level->height);
        for (uint32_t column = 0; down && column < above->width; column++) {
            uint32_t area = down * overlap(column, above->width, x, level->width);
            nf_rgba pixel = above->pixels[row * above->width + column];
            r += area * pixel.r;
            g += area * pixel.g;
            b += area * pixel.b;
            a += area * pixel.a;
        }
    }
    return (nf_rgba){(uint8_t)(r / total), (uint8_t)(g / total), (uint8_t)(b / total), (uint8_t)(a / total)};
}

static void expect_means(const nf_image *image) {
    for (uint32_t i = 1; i <= image->mipmap_count; i++) {
        nf_image above = nf_image_level(image, i - 1), level = nf_image_level(image, i);
        for (uint32_t y = 0; y < level.height; y++)
            for (uint32_t x = 0; x < level.width; x++)
                expect_pixel("mean", level.pixels[y * level.width + x], mean_by_area(&above, &level, x, y));
    }
}

TEST(mipmaps_are_rounded_means_at_any_size_and_after_any_change) {
    nf_random random = nf_random_seeded(2);
    for (uint32_t round = 0; round < 200; round++) {
        nf_image image = noise(1 + nf_random_below(&random, 40), 1 + nf_random_below(&random, 40), &random);
        assert_true(nf_image_add_mipmaps(&image, NULL));
        nf_image last = nf_image_level(&image, image.mipmap_count);
        assert_int_equal(last.width * last.height, 1);
        expect_means(&image);
        uint32_t x = nf_random_below(&random, image.width), y = nf_random_below(&random, image.height);
        nf_region changed = {(int32_t)x, (int32_t)y, 1 + nf_random_below(&random, image.width - x),
                             1 + nf_random_below(&random, image.height - y)};
        for (uint32_t row = y; row < y + changed.height; row++)
            memset(image.pixels + row * image.width + x, (int)round, changed.width * sizeof(nf_rgba));
        nfi_mipmap_refresh(&image, changed);
        expect_means(&image);
        nf_image_free(&image);
    }
}

TEST(a_color_key_leaves_no_trace_at_any_level) {
    const nf_rgba key = {255, 0, 255, 255}, leaf = {20, 180, 40, 255};
    nf_rgba pixels[16 * 16];
    for (size_t i = 0; i < NF_COUNT(pixels); i++) pixels[i] = i == 37 ? leaf : key;
    nf_bytes png = nf_image_encode_png(&(nf_image){16, 16, pixels}, NULL);
    nf_image image = {0};
    for (size_t failing = 1; !image.pixels; failing++) {
        nf_error err;
        allocator_fail_at(failing);
        image = nf_image_load(
            &(nf_image_desc){
                .path = NULL, .data = png.data, .size = png.size, .has_color_key = true, .color_key = key},
            &err);
        allocator_fail_at(0);
        if (!image.pixels) assert_int_equal(err.code, NF_ERR_MEMORY);
    }
    assert_true(nf_image_add_mipmaps(&image, NULL));
    for (size_t i = 0; i < nfi_mipmap_pixel_count(16, 16, 4); i++) {
        uint8_t alpha = image.pixels[i].a;
        if (i < NF_COUNT(pixels)) alpha = i == 37 ? 255 : 0;
        expect_pixel("keyed", image.pixels[i], (nf_rgba){leaf.r, leaf.g, leaf.b, alpha});
    }
    nf_image_free(&image);
    nf_bytes_free(&png);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bmp_and_tga_come_top_first_and_unused_alpha_is_opaque),
        cmocka_unit_test(a_jpeg_decodes_and_a_cut_one_is_refused),
        cmocka_unit_test(a_png_keeps_every_bit_whatever_its_name),
        cmocka_unit_test(a_size_past_the_limit_is_refused_by_name),
        cmocka_unit_test(mipmaps_are_rounded_means_at_any_size_and_after_any_change),
        cmocka_unit_test(a_color_key_leaves_no_trace_at_any_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
