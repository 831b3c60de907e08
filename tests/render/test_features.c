// Each feature: right on every back end, alike between them, and the same bits on any software device.
#include "features.h"

#include <stdlib.h>

static const nf_size SIZE = {SIDE, SIDE + SHOWCASE_HEIGHT};
static const nf_isa ISAS[] = {NF_ISA_PORTABLE, NF_ISA_AVX2, NF_ISA_AVX512};
static const uint32_t THREADS[] = {1, 2, 5};

static nf_device *devices[NF_COUNT(BACKENDS)];
static nf_device *software_devices[NF_COUNT(ISAS) * NF_COUNT(THREADS)]; // NULL: not on this processor.

static int open_devices(void **fixture) {
    (void)fixture;
    for (size_t i = 0; i < NF_COUNT(BACKENDS); i++) devices[i] = open_device(BACKENDS[i], SIZE);
    for (size_t i = 0; i < NF_COUNT(software_devices); i++) {
        nf_error err;
        nf_device_desc desc = {.size = SIZE,
                               .backend = NF_BACKEND_SOFTWARE,
                               .isa = ISAS[i / NF_COUNT(THREADS)],
                               .threads = THREADS[i % NF_COUNT(THREADS)]};
        software_devices[i] = nf_device_open(&desc, &err);
        assert_ok(software_devices[i] || (desc.isa != NF_ISA_PORTABLE && err.code == NF_ERR_UNSUPPORTED),
                  &err);
    }
    return 0;
}

static int close_devices(void **fixture) {
    (void)fixture;
    for (size_t i = 0; i < NF_COUNT(devices); i++) nf_device_close(devices[i]);
    for (size_t i = 0; i < NF_COUNT(software_devices); i++) nf_device_close(software_devices[i]);
    return 0;
}

static void check_feature(void **fixture) {
    const feature *shown = *fixture;
    nf_image want = draw_feature(devices[0], shown);
    for (size_t i = 0; i < NF_COUNT(BACKENDS); i++) assert_feature(devices[i], shown, &want);
    for (size_t i = 0; i < NF_COUNT(software_devices); i++) {
        if (!software_devices[i]) continue;
        nf_image picture = draw_feature(software_devices[i], shown);
        assert_pictures_identical(feature_title(shown, software_devices[i]).text, &picture, &want);
        nf_image_free(&picture);
    }
    nf_image_free(&want);
}

// An argument picks features by name, with * for any text.
int main(int argc, char **argv) {
    if (take_card_flag(argc, argv) > 1) cmocka_set_test_filter(argv[1]);
    struct CMUnitTest *tests = calloc(FEATURE_COUNT, sizeof *tests);
    if (!tests) return EXIT_FAILURE;
    for (size_t i = 0; i < FEATURE_COUNT; i++)
        tests[i] = (struct CMUnitTest){
            .name = FEATURES[i].name, .test_func = check_feature, .initial_state = (void *)&FEATURES[i]};
    int failures = _cmocka_run_group_tests("features", tests, FEATURE_COUNT, open_devices, close_devices);
    free(tests);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
