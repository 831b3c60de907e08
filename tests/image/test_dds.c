#include "pixels.h"

enum { HEADER = 128, FOURCC = 4, RGB = 0x40, RGBA = 0x41, LUMINANCE = 0x20000 };

typedef struct {
    const char *name;
    uint32_t flags, bits, masks[4];
    uint8_t data[40];
    size_t size;
    nf_rgba want[4];
} sample;

// Red and blue ends, and the first four pixels take choices 0 to 3.
#define RED_TO_BLUE 0x00, 0xf8, 0x1f, 0x00, 0xe4, 0, 0, 0
#define BLUE_TO_RED 0x1f, 0x00, 0x00, 0xf8, 0xe4, 0, 0, 0
#define DARK_GREY 0x08, 0x42, 0x08, 0x42, 0, 0, 0, 0

static const sample samples[] = {
    {"DXT1",
     FOURCC,
     .data = {RED_TO_BLUE},
     8,
     {{255, 0, 0, 255}, {0, 0, 255, 255}, {170, 0, 85, 255}, {85, 0, 170, 255}}},
    {"DXT1 with holes",
     FOURCC,
     .data = {BLUE_TO_RED},
     8,
     {{0, 0, 255, 255}, {255, 0, 0, 255}, {128, 0, 128, 255}, {0}}},
    {"DXT2",
     FOURCC,
     .data = {0x8f, 0x0f, [8] = DARK_GREY},
     16,
     {{66, 65, 66, 255}, {124, 122, 124, 136}, {66, 65, 66, 255}, {66, 65, 66, 0}}},
    {"DXT3",
     FOURCC,
     .data = {0x10, 0xf8, [8] = BLUE_TO_RED},
     16,
     {{0, 0, 255, 0}, {255, 0, 0, 17}, {85, 0, 170, 136}, {170, 0, 85, 255}}},
    {"DXT4",
     FOURCC,
     .data = {255, 132, 0x08, [8] = DARK_GREY},
     16,
     {{66, 65, 66, 255}, {128, 126, 128, 132}, {66, 65, 66, 255}, {66, 65, 66, 255}}},
    {"DXT5",
     FOURCC,
     .data = {210, 70, 0x88, 0x0e, [8] = RED_TO_BLUE},
     16,
     {{255, 0, 0, 210}, {0, 0, 255, 70}, {170, 0, 85, 190}, {85, 0, 170, 90}}},
    {"DXT5 with ends",
     FOURCC,
     .data = {50, 100, 0xaa, 0x0f, [8] = RED_TO_BLUE},
     16,
     {{255, 0, 0, 60}, {0, 0, 255, 90}, {170, 0, 85, 0}, {85, 0, 170, 255}}},
    {"DX10 BC1",
     FOURCC,
     .data = {71, [20] = RED_TO_BLUE},
     28,
     {{255, 0, 0, 255}, {0, 0, 255, 255}, {170, 0, 85, 255}, {85, 0, 170, 255}}},
    {"A8R8G8B8", RGBA, 32, {0xff0000, 0xff00, 0xff, 0xff000000}, {1, 2, 3, 4}, 16, {{3, 2, 1, 4}}},
    {"X8R8G8B8",
     RGB,
     32,
     {0xff0000, 0xff00, 0xff},
     {1, 2, 3},
     16,
     {{3, 2, 1, 255}, {0, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, 255}}},
    {"R8G8B8",
     RGB,
     24,
     {0xff0000, 0xff00, 0xff},
     {1, 2, 3, 4, 5, 6},
     12,
     {{3, 2, 1, 255}, {6, 5, 4, 255}, {0, 0, 0, 255}, {0, 0, 0, 255}}},
    {"A1R5G5B5",
     RGBA,
     16,
     {0x7c00, 0x3e0, 0x1f, 0x8000},
     {0x00, 0xfc, 0x10, 0x02},
     8,
     {{255, 0, 0, 255}, {0, 132, 132, 0}}},
    {"A8L8", LUMINANCE | 1, 16, {0xff, 0, 0, 0xff00}, {7, 9}, 8, {{7, 7, 7, 9}}},
    {"A8",
     2,
     8,
     {0, 0, 0, 0xff},
     {1, 2, 3, 4},
     4,
     {{255, 255, 255, 1}, {255, 255, 255, 2}, {255, 255, 255, 3}, {255, 255, 255, 4}}},
};

// 4 by 1, with every field that a reader can do without left at zero.
static size_t make_file(uint8_t *file, const sample *s) {
    memset(file, 0, HEADER);
    put_le32(file, 0x20534444);
    put_le32(file + 12, 1);
    put_le32(file + 16, 4);
    put_le32(file + 80, s->flags);
    if (s->flags == FOURCC) memcpy(file + 84, s->name, 4);
    put_le32(file + 88, s->bits);
    for (size_t i = 0; i < 4; i++) put_le32(file + 92 + 4 * i, s->masks[i]);
    memcpy(file + HEADER, s->data, s->size);
    return HEADER + s->size;
}

TEST(each_format_gives_its_pixels) {
    for (const sample *s = samples; s < samples + NF_COUNT(samples); s++) {
        uint8_t file[HEADER + sizeof s->data];
        nf_error err;
        nf_image image = load_bytes(file, make_file(file, s), &err);
        assert_ok(image.pixels, &err);
        for (size_t i = 0; i < 4; i++) expect_pixel(s->name, image.pixels[i], s->want[i]);
        nf_image_free(&image);
    }
}

TEST(a_palette_comes_before_the_pixels) {
    uint8_t file[HEADER + 1024 + 4] = {0};
    make_file(file, &(sample){"P8", 0x20, 8});
    put_le32(file + HEADER + 4 * 200, 0x030201);
    file[HEADER + 1024 + 3] = 200;
    nf_image image = load_bytes(file, sizeof file, NULL);
    expect_pixel("P8", image.pixels[3], (nf_rgba){1, 2, 3, 255});
    nf_image_free(&image);
}

TEST(mipmaps_are_the_files_own_and_a_cube_gives_its_first_face) {
    static const struct {
        uint32_t declared, caps2;
        size_t size;
        uint32_t want;
    } rows[] = {{3, 0, 7, 2}, {0, 0, 7, 0},       {99, 0, 40, 2},
                {3, 0, 6, 1}, {3, 0xfe00, 40, 2}, {3, 0x200000, 40, 0}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        uint8_t file[HEADER + 40];
        size_t size =
            make_file(file, &(sample){"L8", LUMINANCE, 8, {0xff}, {1, 2, 3, 4, 5, 6, 7, 8}, rows[i].size});
        put_le32(file + 28, rows[i].declared);
        put_le32(file + 112, rows[i].caps2);
        nf_image image = load_bytes(file, size, NULL);
        assert_int_equal(image.mipmap_count, rows[i].want);
        assert_true(nf_image_add_mipmaps(&image, NULL));
        static const uint8_t smallest[] = {3, 6, 7};
        assert_int_equal(nf_image_level(&image, 2).pixels->g, smallest[rows[i].want]);
        nf_image_free(&image);
    }
}

TEST(what_cannot_be_read_is_named) {
    uint8_t file[HEADER + 40];
    expect_refusal(file, make_file(file, &(sample){"ATI2", FOURCC}), NF_ERR_UNSUPPORTED, "ATI2");
    expect_refusal(file, make_file(file, &(sample){"q\0\0", FOURCC}), NF_ERR_UNSUPPORTED, "format 113");
    expect_refusal(file,
                   make_file(file, &(sample){.name = "DX10", .flags = FOURCC, .data = {98}, .size = 20}),
                   NF_ERR_UNSUPPORTED, "DXGI format 98");
    expect_refusal(file, make_file(file, &(sample){"", RGB, 64}), NF_ERR_UNSUPPORTED, "64 bits");
    size_t size = make_file(file, samples);
    put_le32(file + 16, 16385);
    expect_refusal(file, size, NF_ERR_LIMIT, "16384");
}

TEST(every_cut_patch_and_failed_allocation_is_survived) {
    static const uint8_t patches[] = {0, 1, 0x20, 0x7f, 0xff};
    for (const sample *s = samples; s < samples + NF_COUNT(samples); s++) {
        uint8_t file[HEADER + sizeof s->data];
        size_t size = make_file(file, s);
        for (size_t cut = 4; cut < size; cut++) expect_refusal(file, cut, NF_ERR_TRUNCATED, "ends inside");
        nf_error err;
        allocator_fail_at(1);
        assert_null(nf_image_load(&(nf_image_desc){.data = file, .size = size}, &err).pixels);
        assert_int_equal(err.code, NF_ERR_MEMORY);
        for (size_t i = 0; i < size * NF_COUNT(patches); i++) {
            make_file(file, s);
            file[i % size] = patches[i / size];
            err.code = NF_OK;
            nf_image image = load_bytes(file, size, &err);
            assert_true(!image.pixels == (err.code != NF_OK));
            nf_image_free(&image);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_its_pixels),
        cmocka_unit_test(a_palette_comes_before_the_pixels),
        cmocka_unit_test(mipmaps_are_the_files_own_and_a_cube_gives_its_first_face),
        cmocka_unit_test(what_cannot_be_read_is_named),
        cmocka_unit_test(every_cut_patch_and_failed_allocation_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
