// A surface function that does nothing gives each feature's fixed-function picture, lit at each pixel.
#include "features.h"
#include "shading.h"

#include <stdlib.h>

static nf_device *device;
static nf_shader empty;

static void check_feature(void **fixture) {
    if (!nf_device_get_caps(device).shaders) skip();
    feature shown = *(const feature *)*fixture;
    if (shown.material.shading == NF_SHADING_VERTEX) shown.material.shading = NF_SHADING_PIXEL;
    nf_image want = draw_feature(device, &shown);
    shown.material.shader = empty;
    nf_image got = draw_feature(device, &shown);
    assert_pictures_alike(feature_title(&shown, device).text, &got, &want,
                          shown.least_db > 0 ? shown.least_db : 40);
    nf_image_free(&got);
    nf_image_free(&want);
}

int main(int argc, char **argv) {
    device = open_device(backend_from_arguments(argc, argv), (nf_size){SIDE, SIDE + SHOWCASE_HEIGHT});
    if (nf_device_get_caps(device).shaders)
        empty = make_shader(device, "void surface(inout nf_surface s) {}");
    struct CMUnitTest *tests = calloc(FEATURE_COUNT, sizeof *tests);
    if (!tests) return EXIT_FAILURE;
    for (size_t i = 0; i < FEATURE_COUNT; i++)
        tests[i] = (struct CMUnitTest){
            .name = FEATURES[i].name, .test_func = check_feature, .initial_state = (void *)&FEATURES[i]};
    int failures = _cmocka_run_group_tests("empty surface", tests, FEATURE_COUNT, NULL, NULL);
    free(tests);
    nf_device_close(device);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
