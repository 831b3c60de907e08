// Fences and leaves cover the same share of the picture at any distance. The share to match is the texture's
// own: that of its texels that pass the alpha test.
#include "backends.h"

#include <ninefold/ninefold.h>

#include <stdio.h>

enum { SIDE = 256, PICTURE = 128 };

static nf_backend backend;

typedef bool pattern(uint32_t x, uint32_t y);

static bool bars(uint32_t x, uint32_t y) {
    (void)y;
    return x % 12 < 3;
}
static bool rails(uint32_t x, uint32_t y) { return bars(y, x); }
static bool chain_link(uint32_t x, uint32_t y) { return (x + y) % 32 < 2 || (x + SIDE - y) % 32 < 2; }
static bool grating(uint32_t x, uint32_t y) { return x % 8 < 3 || y % 8 < 3; }
static bool leaves(uint32_t x, uint32_t y) {
    uint32_t across = (x + y / 16 * 7) % 16, down = (y + x / 64 * 5) % 16;
    return (across - 8) * (across - 8) + 3 * (down - 8) * (down - 8) < 30;
}

// White where the pattern is, and clear black elsewhere. The caller frees it.
static nf_image paint(pattern *covers, uint32_t side) {
    nf_error err;
    nf_image art = nf_image_create(side, side, &err);
    assert_ok(art.pixels, &err);
    for (uint32_t i = 0; i < side * side; i++)
        if (covers(i % side, i / side)) art.pixels[i] = (nf_rgba){255, 255, 255, 255};
    return art;
}

static double mean_green(const nf_image *image) {
    double sum = 0;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) sum += image->pixels[i].g;
    return sum / 255 / image->width / image->height;
}

// The wall's mean brightness over black, with so many texels to a pixel.
static double draw_wall(nf_device *device, nf_material material, float texels) {
    float repeats = texels * PICTURE / (float)nf_texture_size(device, material.stages[0].texture).width;
    material.stages[0].uv_scale = (nf_vec2){repeats, repeats};
    nf_device_begin_pass(device, NULL);
    draw_rectangle(device, make_rectangle(0, 0, PICTURE, PICTURE, 0.5f, (nf_rgba){0}), &material);
    nf_image picture = finish_frame(device);
    double mean = mean_green(&picture);
    nf_image_free(&picture);
    return mean;
}

static void assert_keeps_share(const char *name, nf_device *device, nf_material material, double want) {
    // None divides a pattern evenly, where every pixel would fall on the same part of it.
    static const float distances[] = {1.7f, 2.56f, 3.1f, 4.27f, 6.13f, 10.7f, 23, 47, 99, 301, 1703};
    for (size_t i = 0; i < NF_COUNT(distances); i++) {
        double got = draw_wall(device, material, distances[i]);
        if (got < 0.7 * want || got > 1.4 * want)
            fail_msg("%s, cut at %.2f, %g texels a pixel: covers %.3f, not %.3f", name, material.alpha_cutoff,
                     distances[i], got, want);
    }
}

static nf_material cut_at(nf_texture texture, float cutoff) {
    return (nf_material){.stages = {{.texture = texture}}, .alpha_cutoff = cutoff};
}

TEST(each_pattern_keeps_its_share_at_each_reference) {
    static const struct {
        const char *name;
        pattern *covers;
        uint32_t side;
    } rows[] = {{"bars", bars, SIDE},
                {"rails of an odd size", rails, 180},
                {"chain link", chain_link, SIDE},
                {"a grating", grating, SIDE},
                {"leaves", leaves, SIDE}};
    static const float cutoffs[] = {0.1f, 0.33f, 0.5f, 0.75f, 0.95f};
    nf_device *device = open_device(backend, (nf_size){PICTURE, PICTURE});
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_image art = paint(rows[i].covers, rows[i].side);
        nf_texture texture = make_texture(device, (nf_texture_desc){.image = &art});
        for (size_t k = 0; k < NF_COUNT(cutoffs); k++)
            assert_keeps_share(rows[i].name, device, cut_at(texture, cutoffs[k]), mean_green(&art));
        nf_image_free(&art);
    }
    nf_device_close(device);
}

TEST(so_do_given_mipmaps_an_update_and_a_surface_that_blends_or_fades) {
    nf_error err;
    nf_device *device = open_device(backend, (nf_size){PICTURE, PICTURE});
    nf_image fence = paint(bars, SIDE), mesh = paint(chain_link, SIDE);
    assert_ok(nf_image_add_mipmaps(&fence, &err), &err);
    nf_material material = cut_at(make_texture(device, (nf_texture_desc){.image = &fence}), 0.5f);
    assert_keeps_share("given mipmaps", device, material, mean_green(&fence));
    assert_ok(nf_texture_update(device, material.stages[0].texture, 0, 0, &mesh, &err), &err);
    assert_keeps_share("an update", device, material, mean_green(&mesh));
    material.diffuse = (nf_color){1, 1, 1, 0.6f};
    assert_keeps_share("a material with alpha", device, material, mean_green(&mesh));

    // Blending darkens a passing pixel by its alpha, which is at least the cutoff's.
    material = cut_at(material.stages[0].texture, 0.5f);
    material.blend = NF_BLEND_ALPHA;
    assert_true(draw_wall(device, material, 23) > 0.5 * mean_green(&mesh));
    nf_image_free(&fence);
    nf_image_free(&mesh);
    nf_device_close(device);
}

TEST(what_fails_near_by_does_not_appear_far_away) {
    nf_device *device = open_device(backend, (nf_size){PICTURE, PICTURE});
    nf_image art = paint(bars, SIDE);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) art.pixels[i].a = art.pixels[i].a ? 120 : 100;
    nf_material material = cut_at(make_texture(device, (nf_texture_desc){.image = &art}), 0.5f);
    assert_true(draw_wall(device, material, 23) == 0);
    nf_image_free(&art);
    nf_device_close(device);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pattern_keeps_its_share_at_each_reference),
        cmocka_unit_test(so_do_given_mipmaps_an_update_and_a_surface_that_blends_or_fades),
        cmocka_unit_test(what_fails_near_by_does_not_appear_far_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
