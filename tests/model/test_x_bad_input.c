// Damaged and oversized files: each is refused quickly, by its cause and its place.
#include "loading.h"

#include "core/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zlib.h>

#if defined(__has_feature)
#define HAS_SANITIZER (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define HAS_SANITIZER 1
#else
#define HAS_SANITIZER 0
#endif

#if !HAS_SANITIZER && !defined(_WIN32)
#include <sys/resource.h>
static void cap_memory(void) { setrlimit(RLIMIT_AS, &(struct rlimit){(rlim_t)2 << 30, (rlim_t)2 << 30}); }
#else
static void cap_memory(void) {} // Sanitizers reserve terabytes of addresses, and Windows has no such limit.
#endif

typedef NFI_ARRAY(char) text;

static void add_bytes(text *to, const void *bytes, size_t size) {
    assert_true(NFI_ARRAY_RESERVE(to, to->count + size));
    memcpy(to->items + to->count, bytes, size);
    to->count += size;
}

NF_PRINTF(2, 3) static void add(text *to, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    add_bytes(to, line, (size_t)vsnprintf(line, sizeof line, format, arguments));
    va_end(arguments);
}

static void assert_refused(const void *bytes, size_t size, nf_status code, const char *message) {
    nf_error err;
    clock_t start = clock();
    if (nf_model_load(&(nf_model_desc){.path = "bad.x", .data = bytes, .size = size}, &err))
        fail_msg("loaded: %s", message);
    assert_true(clock() - start < CLOCKS_PER_SEC);
    assert_contains(nf_error_describe(&err).text, message);
    assert_int_equal(err.code, code);
}

static void refuse_and_free(text *file, nf_status code, const char *message) {
    assert_refused(file->items, file->count, code, message);
    free(file->items);
    *file = (text){0};
}

#define BINARY "xof 0303bin 0032\1\0\4\0\0\0Mesh\12\0"

TEST(damage_is_named_and_placed) {
    static const struct {
        const char *bytes;
        size_t size;
        nf_status code;
        const char *message;
    } rows[] = {
        {BYTES(""), NF_ERR_TRUNCATED, "bad.x: the file is empty"},
        {BYTES("hello, world"), NF_ERR_FORMAT, "bad.x: not a .x file"},
        {BYTES("xof 0303"), NF_ERR_TRUNCATED, "ends in its header"},
        {BYTES("xof 0303zzzz0032"), NF_ERR_FORMAT, "byte 8: the header's form"},
        {BYTES("\xff\xfex\0\0\xd8z\0"), NF_ERR_FORMAT, "UTF-16"},
        {BYTES(X_TEXT "random words"), NF_ERR_FORMAT, "no frame, mesh or clip can be read"},
        {BYTES(X_TEXT "Mesh {\r\n1; 0;0;0;;\r1;\n3;0,90,0;; }"), NF_ERR_FORMAT,
         "bad.x:5: face 0 uses vertex 90 of 1"},
        {BYTES(X_TEXT "Mesh { 4000000000; 0;0;0;; }"), NF_ERR_TRUNCATED,
         "bad.x:2: a count of 4000000000 vertices"},
        {BYTES(X_TEXT "Mesh { 0; -1; }"), NF_ERR_TRUNCATED, "a count of 4294967295 faces"},
        {BYTES(X_TEXT "Mesh { 1; 0;0;0;; 1; 4000000000; 0,0,0; }"), NF_ERR_FORMAT, "a number is missing"},
        {BYTES(X_TEXT "Mesh { 1; 0.0;0.0;-; }"), NF_ERR_FORMAT, "a number is missing"},
        {BYTES(X_TEXT "Mesh { 1; 0.000;0.000;"), NF_ERR_TRUNCATED, "ends where a number should be"},
        {BYTES(X_TEXT "Mesh { 1; 0,5;0,0,1,0;; 1; 3;0,0,0;; }"), NF_ERR_FORMAT, "decimal commas"},
        {BYTES(X_TEXT "Mesh { " TRIANGLE "MeshNormals { 2; 0.000;0.000;1.000;"), NF_ERR_TRUNCATED,
         "after 1 of 2 normals"},
        {BYTES(X_TEXT "Material { TextureFilename { \"a.b"), NF_ERR_TRUNCATED, "inside a string"},
        {BYTES(X_TEXT "Animation { AnimationKey { 0; 1; 0;3;1,2,3;;; } }"), NF_ERR_FORMAT,
         "key 0 has 3 values, not 4"},
        {BYTES(X_TEXT "Frame a { {a} }"), NF_ERR_FORMAT, "frame \"a\" refers to itself"},
        {BYTES(X_TEXT "Frame a { Frame { {b} } } Frame b { {a} }"), NF_ERR_FORMAT,
         "frame \"a\" refers to itself"},
        {BYTES(BINARY "\6\0\377\377\377\177"), NF_ERR_TRUNCATED, "byte 34: a count of 2147483647 values"},
        {BYTES(BINARY "\1\0\377\377\377\377"), NF_ERR_TRUNCATED, "inside a token"},
        {BYTES(BINARY "\77\0\13\0"), NF_ERR_FORMAT, "63 is not a token"},
        {BYTES(BINARY "\3\0\0\0\0\0"), NF_ERR_TRUNCATED, "inside an object"},
        {BYTES("xof 0303tzip0032\0\0"), NF_ERR_TRUNCATED, "ends in its header"},
        {BYTES("xof 0303tzip0032\0\0\0\x50"), NF_ERR_LIMIT, "past the limit of 1 GiB"},
        {BYTES("xof 0303tzip0032\x20\0\0\0\x10\0\x40\0CK"), NF_ERR_TRUNCATED,
         "byte 20: a compressed block is cut short"},
        {BYTES("xof 0303tzip0032\x20\0\0\0\0\x80\3\0CK\3"), NF_ERR_FORMAT, "claims more than it can hold"},
        {BYTES("xof 0303tzip0032\x20\0\0\0\x10\0\4\0CK\377\377"), NF_ERR_FORMAT, "block is damaged"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++)
        assert_refused(rows[i].bytes, rows[i].size, rows[i].code, rows[i].message);
}

TEST(wrong_requests_are_errors) {
    nf_error err;
    assert_null(nf_model_load(NULL, &err));
    assert_int_equal(err.code, NF_ERR_ARGUMENT);
    assert_null(nf_model_load(&(nf_model_desc){.path = QUIRKS "absent.x"}, &err));
    assert_int_equal(err.code, NF_ERR_NOT_FOUND);
    assert_null(nf_model_load(&(nf_model_desc){.path = EVERYTHING, .codepage = 7}, &err));
    assert_contains(err.cause, "no code page 7");
}

static text nested(const char *kind, uint32_t levels, const char *innermost) {
    text file = {0};
    add(&file, X_TEXT);
    for (uint32_t i = 0; i < levels; i++) add(&file, "%s {", kind);
    add(&file, "%s ", innermost);
    return file;
}

TEST(nesting_stops_at_its_limit) {
    text file = nested("Frame", NF_MAX_MODEL_DEPTH,
                       "Mesh { " TRIANGLE "MeshMaterialList { Material { TextureFilename {");
    nf_model *model = load_sound((nf_model_desc){.data = file.items, .size = file.count});
    assert_int_equal(nf_model_get_contents(model)->frame_count, NF_MAX_MODEL_DEPTH);
    nf_model_destroy(model);
    free(file.items);
    file = nested("Frame", NF_MAX_MODEL_DEPTH + 1, "");
    refuse_and_free(&file, NF_ERR_LIMIT, "limit of 1,024 levels");
    static const char *const kinds[] = {"Frame", "Unknown", "", "Mesh", "AnimationSet", "Animation { Frame"};
    for (size_t i = 0; i < NF_COUNT(kinds); i++) {
        file = nested(kinds[i], 50000, "");
        refuse_and_free(&file, NF_ERR_LIMIT, "limit of 1,024 levels");
    }
}

// Each frame refers to the one before it.
static text chain(uint32_t length, uint32_t uses, uint32_t vertices) {
    text file = {0};
    add(&file, X_TEXT "Frame f0 { Mesh { %u;", vertices);
    for (uint32_t i = 0; i < vertices; i++) add(&file, "0;0;0;");
    add(&file, "1; 3;0,0,0; } }");
    for (uint32_t i = 1; i < length; i++) {
        add(&file, "Frame f%u {", i);
        for (uint32_t k = 0; k < uses; k++) add(&file, "{f%u}", i - 1);
        add(&file, "}");
    }
    return file;
}

TEST(instances_that_multiply_are_refused) {
    text file = chain(200, 2, 1);
    refuse_and_free(&file, NF_ERR_LIMIT, "limit of 16 million nodes");
    file = chain(20, 2, 1000);
    refuse_and_free(&file, NF_ERR_LIMIT, "limit of 256 million vertices");
    file = chain(5000, 1, 1);
    refuse_and_free(&file, NF_ERR_LIMIT, "limit of 1,024 levels");
}

TEST(a_bomb_is_refused_before_it_is_unpacked) {
    enum { BLOCK = 32768, ZLIB_HEADER = 2, ZLIB_TRAILER = 4 };
    static const uint8_t zeros[BLOCK];
    uint8_t packed[256];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, BLOCK), Z_OK);
    size -= ZLIB_HEADER + ZLIB_TRAILER;
    text file = {0};
    add_bytes(&file, BYTES("xof 0303tzip0032\x20\0\0\0")); // The total is a lie too.
    for (size_t i = 0; i <= NF_MAX_FILE_BYTES / BLOCK; i++) {
        add_bytes(&file, (uint8_t[]){0, BLOCK >> 8, (uint8_t)(size + 2), 0, 'C', 'K'}, 6);
        add_bytes(&file, packed + ZLIB_HEADER, size);
    }
    refuse_and_free(&file, NF_ERR_LIMIT, "past the limit of 1 GiB");
}

TEST(warnings_do_not_flood) {
    text file = {0};
    add(&file, X_TEXT);
    for (uint32_t i = 0; i < 1000; i++) add(&file, "PatchMesh {}\n");
    warning_list warnings;
    nf_model_destroy(load_sound((nf_model_desc){
        .path = "w.x", .data = file.items, .size = file.count, .log = warnings_into(&warnings)}));
    assert_string_equal(strstr(warnings.text, "w.x:52:"), "w.x:52: further warnings are left out\n");
    free(file.items);
}

TEST(an_unknown_format_is_not_taken_for_x) {
    static const char *const names[] = {"part.stl", "scene.blend", "noending", NULL};
    for (size_t i = 0; i < NF_COUNT(names); i++) {
        nf_error err;
        assert_null(
            nf_model_load(&(nf_model_desc){.path = names[i], .data = "\xff\xfes\0o\0l\0", .size = 8}, &err));
        assert_contains(err.cause, "format is unknown");
        assert_null(
            nf_model_load(&(nf_model_desc){.path = names[i], .data = "solid part", .size = 10}, &err));
        assert_contains(err.cause, "format is unknown");
    }
}

int main(void) {
    cap_memory();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_named_and_placed),
        cmocka_unit_test(wrong_requests_are_errors),
        cmocka_unit_test(nesting_stops_at_its_limit),
        cmocka_unit_test(instances_that_multiply_are_refused),
        cmocka_unit_test(a_bomb_is_refused_before_it_is_unpacked),
        cmocka_unit_test(warnings_do_not_flood),
        cmocka_unit_test(an_unknown_format_is_not_taken_for_x),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
