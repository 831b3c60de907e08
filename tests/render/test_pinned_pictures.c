// The software back end draws the very same bits on every system and processor. These hashes were taken on
// x86-64 Linux. After a change that is meant to alter a picture, put in the ones that the failures print.
#include "features.h"

#include <ninefold/ninefold.h>

#include <string.h>
#include <zlib.h>

static const nf_size WIDE = {320, 180};

static const struct {
    const char *feature;
    uint32_t hash;
} PINS[] = {
    {"16 and 32 bit indices, and ranges", 0x32d5b7c1},
    {"buffers that change between draws", 0xa15a18bd},
    {"lines", 0xffb47c37},
    {"points", 0x62cc8970},
    {"wireframe", 0xaabf1f32},
    {"screen space with perspective", 0x3612f2f8},
    {"a projection whose _44 is 3", 0xaa4bb3ee},
    {"a world whose _44 is 2", 0x5d6b1efe},
    {"the near plane", 0x239d8d0f},
    {"skinning", 0x73f6a9b5},
    {"viewports", 0xd1546415},
    {"a viewport's depths", 0x5c6ca5dc},
    {"scissor", 0x93e6f95c},
    {"cull back", 0x8319f268},
    {"cull front", 0x2abef62c},
    {"cull front keeps the back", 0x25d62e94},
    {"cull none", 0x8c712ad0},
    {"a target", 0x6fea77c4},
    {"less or equal", 0xefb6ddc4},
    {"less", 0x00a78532},
    {"equal", 0xa2cc3ec2},
    {"not equal", 0x5bc5bd09},
    {"greater", 0x16bf5e0f},
    {"greater or equal", 0xf9ae06f9},
    {"always", 0xb4d4e5ff},
    {"never", 0x4ddd6634},
    {"a bias away", 0x00a78532},
    {"a bias past the near plane", 0xb4d4e5ff},
    {"slope bias", 0xf1e8d135},
    {"depth is written", 0x8c712ad0},
    {"no depth write", 0xc036ff0f},
    {"clearing depth", 0x677c4c75},
    {"alpha test", 0xc0502fce},
    {"what fails the alpha test hides nothing", 0xfb762726},
    {"blend alpha", 0x8d89971a},
    {"blend premultiplied", 0xfd65db5f},
    {"blend add", 0x97216342},
    {"blend multiply", 0x6c05ea2e},
    {"a directional light", 0xb7c055e4},
    {"a point light", 0x1b440a13},
    {"a light's range", 0x667e8f73},
    {"a spot light", 0xddbb6867},
    {"specular", 0x802c4e68},
    {"ambient and emissive", 0x8d719c50},
    {"a light's ambient", 0x8bcbe40b},
    {"vertex diffuse", 0x945ff92c},
    {"vertex ambient", 0x79dc6193},
    {"vertex specular", 0xd05358dc},
    {"vertex emissive", 0x12bc43fb},
    {"normals are made unit", 0x018f1f37},
    {"raw normals", 0xaa49b01e},
    {"lit by vertex", 0x8400d058},
    {"lit by pixel", 0x00a77ddb},
    {"a highlight by pixel", 0x593b1bef},
    {"a shadow", 0xcb67876a},
    {"a shadow by pixel", 0xe127390a},
    {"no shadow", 0x018f1f37},
    {"a spot's shadow", 0xe18227d8},
    {"a spot's shadow by pixel", 0x88305943},
    {"linear fog", 0xfe87ddb9},
    {"exponential fog", 0x60066926},
    {"squared fog", 0xc3366b62},
    {"fog by range", 0xd6c0c001},
    {"no fog", 0x8c712ad0},
    {"added colour fogs to black", 0x05268620},
    {"multiplied colour fogs to white", 0xc69aa73a},
    {"colour is clamped before fog", 0xf6beebed},
    {"modulate", 0xecec598f},
    {"modulate takes alpha too", 0x23264e7e},
    {"modulate 2x", 0x3c8627c8},
    {"modulate 4x", 0xda067ea9},
    {"add", 0x0edc4936},
    {"add signed", 0xe35cd816},
    {"replace", 0x75b296d0},
    {"by the texture's alpha", 0x77cc3abb},
    {"by the diffuse alpha, in the second stage", 0xb22e0efb},
    {"a stage is clamped before the next", 0x6fa094f0},
    {"the second stage alone", 0xecec598f},
    {"specular is added after the stages", 0x1df61df7},
    {"point filter", 0xa57a9d4f},
    {"bilinear filter", 0xa928acb7},
    {"bilinear reads the first level", 0x4acfbda8},
    {"mipmaps are made", 0x2e26f54e},
    {"mipmaps that are given", 0xe5df2710},
    {"any size of texture", 0xcf8a3521},
    {"any size repeats", 0x9a22308a},
    {"repeat", 0xe816f991},
    {"mirror", 0x4798e8e3},
    {"clamp across and mirror down", 0x3fb04c63},
    {"mirror, filtered", 0x765936d9},
    {"second coordinates", 0x403fcc2c},
    {"sphere map", 0x929f4471},
    {"an update between draws", 0x0f939bfb},
    {"edge smoothing", 0x6fae26af},
    {"sprites", 0x7456add5},
    {"filtered sprites", 0x53833aa9},
    {"added sprites", 0x462c51f2},
    {"plain sprites", 0xf9999bba},
};

// Frees the picture.
static uint32_t take_hash(nf_image picture) {
    uint32_t hash =
        (uint32_t)crc32_z(0, (const Bytef *)picture.pixels, sizeof(nf_rgba) * picture.width * picture.height);
    nf_image_free(&picture);
    return hash;
}

static void assert_hash(uint32_t got, uint32_t want) {
    if (got != want) fail_msg("the hash is 0x%08x, not 0x%08x", got, want);
}

static bool is_pinned(const char *name, uint32_t hash) {
    for (size_t i = 0; i < NF_COUNT(PINS); i++)
        if (strcmp(PINS[i].feature, name) == 0) return PINS[i].hash == hash;
    return false;
}

// Names every feature that differs, each as the row that would pin it.
TEST(each_feature) {
    nf_device *device = open_device(NF_BACKEND_SOFTWARE, (nf_size){SIDE, SIDE + SHOWCASE_HEIGHT});
    uint32_t changed = 0;
    for (size_t i = 0; i < FEATURE_COUNT; i++) {
        uint32_t hash = take_hash(draw_feature(device, &FEATURES[i]));
        if (is_pinned(FEATURES[i].name, hash)) continue;
        print_error("    {\"%s\", 0x%08x},\n", FEATURES[i].name, hash);
        changed++;
    }
    nf_device_close(device);
    if (changed) fail_msg("the %u features above are not as pinned", changed);
    assert_int_equal(NF_COUNT(PINS), FEATURE_COUNT); // No pin outlives its feature.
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
    uint32_t hash = take_hash(finish_frame(device));
    nf_scene_destroy(scene);
    nf_device_close(device);
    assert_hash(hash, 0x5d6a17e2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feature),
        cmocka_unit_test(a_scene_with_a_posed_model_a_sky_and_a_shadow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
