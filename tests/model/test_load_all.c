// Models that load side by side.
#include "support/testing.h"

#include <ninefold/model.h>

#include <stdio.h>
#include <string.h>

enum { COUNT = 12 };

static char texts[COUNT][256], names[COUNT][16], warnings[4096];
static nf_model_desc descs[COUNT];

static void note(void *user __attribute__((unused)), const nf_error *warning) {
    size_t used = strlen(warnings);
    snprintf(warnings + used, sizeof warnings - used, "%.16s ", warning->file);
}

// Model i is a triangle i + 1 wide, whose texture is missing.
static void describe_models(void) {
    warnings[0] = 0;
    for (unsigned i = 0; i < COUNT; i++) {
        snprintf(names[i], sizeof names[i], "%u.x", i);
        snprintf(
            texts[i], sizeof texts[i],
            "xof 0303txt 0032\nMesh { 3; 0;0;0;, 0;1;0;, %u;0;0;; 1; 3;0,1,2;; MeshMaterialList { 1; 1; 0;"
            " Material { 1;1;1;1;; 0; 0;0;0;; 0;0;0;; TextureFilename { \"gone.png\"; } } } }",
            i + 1);
        descs[i] =
            (nf_model_desc){.path = names[i], .data = texts[i], .size = strlen(texts[i]), .log = {note}};
    }
}

TEST(models_and_warnings_come_in_order) {
    nf_error err;
    nf_model *models[COUNT];
    describe_models();
    assert_ok(nf_model_load_all(descs, COUNT, models, &err), &err);
    assert_string_equal(warnings, "0.x 1.x 2.x 3.x 4.x 5.x 6.x 7.x 8.x 9.x 10.x 11.x ");
    for (unsigned i = 0; i < COUNT; i++) {
        assert_near(nf_model_bounds(models[i]).max.x, i + 1, 0);
        nf_model_destroy(models[i]);
    }
}

TEST(the_first_failure_is_reported_and_no_model_is_left) {
    nf_error err;
    nf_model *models[COUNT];
    describe_models();
    descs[2].size = descs[7].size = 30;
    assert_false(nf_model_load_all(descs, COUNT, models, &err));
    assert_string_equal(err.file, "2.x");
    assert_string_equal(warnings, "0.x 1.x ");
    for (unsigned i = 0; i < COUNT; i++) assert_null(models[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_and_warnings_come_in_order),
        cmocka_unit_test(the_first_failure_is_reported_and_no_model_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
