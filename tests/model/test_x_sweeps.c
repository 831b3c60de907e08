// Cuts, patches and starves the project's own samples: each load gives a sound model or a placed error.
#include "invariants.h"
#include "loading.h"
#include "support/allocator.h"

#include <ninefold/random.h>

#include <stdlib.h>
#include <string.h>

static const char *const SAMPLES[] = {
    EVERYTHING,
    QUIRKS "binary_unknown_object.x",
    QUIRKS "binary_float64.x",
    QUIRKS "shift_jis_names.x",
    QUIRKS "decldata_normals_uv.x",
    QUIRKS "tzip_multiblock.x",
    QUIRKS "bzip_multiblock.x",
};

static bool is_compressed(const char *path) { return strstr(path, "zip_") != NULL; }

// From a block of just that size, so that a sanitizer sees any read past the end.
static bool loads(const char *path, const uint8_t *bytes, size_t size) {
    uint8_t *exact = malloc(size ? size : 1);
    assert_non_null(exact);
    memcpy(exact, bytes, size);
    nf_error err = {0};
    nf_model *model = nf_model_load(
        &(nf_model_desc){.path = path, .data = exact, .size = size, .skip_textures = true}, &err);
    free(exact);
    if (!model) {
        assert_true(err.code != NF_OK && err.code != NF_ERR_MEMORY && err.cause[0]);
        assert_string_equal(err.file, path);
        return false;
    }
    const char *fault = model_fault(model);
    if (fault) fail_msg("%s: %s", path, fault);
    nf_model_destroy(model);
    return true;
}

TEST(cut_at_every_length) {
    for (size_t i = 0; i < NF_COUNT(SAMPLES); i++) {
        nf_bytes file = nf_file_read(SAMPLES[i], NULL);
        bool compressed = is_compressed(SAMPLES[i]);
        for (size_t size = 0; size < file.size; size++)
            assert_false(loads(SAMPLES[i], file.data, size) && compressed);
        assert_true(loads(SAMPLES[i], file.data, file.size));
        nf_bytes_free(&file);
    }
}

TEST(patch_bytes) {
    static const uint8_t telling[] = {0, 1, 0xff, 0x83, '{', '}', '"', '9', '-', ' ', '#'};
    nf_random random = nf_random_seeded(9);
    for (size_t i = 0; i < NF_COUNT(SAMPLES); i++) {
        nf_bytes file = nf_file_read(SAMPLES[i], NULL);
        // The compressed samples are a hundred times the others' size once unpacked.
        size_t step = is_compressed(SAMPLES[i]) ? 61 : 1, refused = 0;
        for (size_t at = 0; at < file.size; at += step) {
            uint8_t original = file.data[at];
            file.data[at] = telling[nf_random_below(&random, NF_COUNT(telling))];
            refused += !loads(SAMPLES[i], file.data, file.size);
            file.data[at] = (uint8_t)(original ^ 1u << nf_random_below(&random, 8));
            refused += !loads(SAMPLES[i], file.data, file.size);
            file.data[at] = original;
        }
        assert_true(refused > 0);
        nf_bytes_free(&file);
    }
}

TEST(fail_each_allocation) {
    nf_image fallback = {1, 1, &(nf_rgba){255, 0, 255, 255}};
    for (size_t i = 0; i < NF_COUNT(SAMPLES); i++) {
        nf_model_desc desc = {.path = SAMPLES[i], .fallback_texture = &fallback};
        nf_model_destroy(nf_model_load(&desc, NULL)); // Only a file's first read makes room in the ledger.
        allocator_fail_at(0);
        nf_model_destroy(nf_model_load(&desc, NULL));
        for (size_t number = 1, count = allocator_count(); number <= count; number++) {
            nf_error err;
            allocator_fail_at(number);
            nf_model *model = nf_model_load(&desc, &err);
            allocator_fail_at(0);
            if (model || err.code != NF_ERR_MEMORY)
                fail_msg("%s: allocation %zu did not fail cleanly", SAMPLES[i], number);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cut_at_every_length),
        cmocka_unit_test(patch_bytes),
        cmocka_unit_test(fail_each_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
