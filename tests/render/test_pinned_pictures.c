// The software back end draws the very same bits on every system and processor. These hashes were taken on
// x86-64 Linux. After a change that is meant to alter a picture, put in the ones that the failures print.
#include "features.h"

#include <ninefold/ninefold.h>

#include <zlib.h>

static const nf_size WIDE = {320, 180};

static uint32_t add_picture(uint32_t hash, nf_image picture) {
    hash = (uint32_t)crc32_z(hash, (const Bytef *)picture.pixels,
                             sizeof(nf_rgba) * picture.width * picture.height);
    nf_image_free(&picture);
    return hash;
}

static void assert_hash(uint32_t got, uint32_t want) {
    if (got != want) fail_msg("the hash is 0x%08x, not 0x%08x", got, want);
}

TEST(every_feature) {
    nf_device *device = open_device(NF_BACKEND_SOFTWARE, (nf_size){SIDE, SIDE + SHOWCASE_HEIGHT});
    uint32_t hash = 0;
    for (size_t i = 0; i < FEATURE_COUNT; i++) hash = add_picture(hash, draw_feature(device, &FEATURES[i]));
    nf_device_close(device);
    assert_hash(hash, 0x4ed13072);
}

TEST(a_scene_with_a_posed_model_a_sky_and_a_shadow) {
    nf_error err;
    nf_device *device = open_device(NF_BACKEND_SOFTWARE, WIDE);
    nf_scene *scene =
        nf_scene_load(device, &(nf_scene_file_desc){.path = NF_SOURCE_DIR "/tests/data/pinned.json"}, &err);
    assert_ok(scene, &err);
    nf_scene_advance(scene, 0.4f);
    assert_ok(nf_scene_draw(scene, &(nf_scene_view){.camera = nf_scene_camera(scene, 16.0f / 9)}, &err),
              &err);
    nf_device_smooth_edges(device);
    uint32_t hash = add_picture(0, finish_frame(device));
    nf_scene_destroy(scene);
    nf_device_close(device);
    assert_hash(hash, 0x5d6a17e2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_feature),
        cmocka_unit_test(a_scene_with_a_posed_model_a_sky_and_a_shadow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
