// Code that lists a public struct's fields must list them all. The compiler says which bytes are fields, so
// a new field fails here until it is compared, and has a key in scene files.
#include "scene/batch/batch.h"
#include "scene/effects/sky.h"
#include "scene/file/file_format.h"
#include "support/testing.h"

#include <string.h>

#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(object) __builtin_clear_padding(object)
#else
#define CLEAR_PADDING(object) skip() // Only GCC can.
#endif

// Leaves 1 in each byte of a field, and 0 in the padding. Outside a union, GCC 12 misplaces the padding that
// follows an array of structs.
#define MARK_FIELDS(object)                     \
    do {                                        \
        union {                                 \
            __typeof__(*(object)) only;         \
        } marked;                               \
        memset(&marked, 1, sizeof marked);      \
        CLEAR_PADDING(&marked);                 \
        memcpy(object, &marked, sizeof marked); \
    } while (0)

// For a field that is dealt with in some other way.
#define EXCUSE(field) memset(&(field), 0, sizeof(__typeof__(field)))

static uint8_t *bytes_of(void *object) { return object; }

TEST(materials_differ_by_any_field_and_never_by_padding) {
    static const nf_material zero;
    nf_material marks, other;
    MARK_FIELDS(&marks);
    for (size_t i = 0; i < sizeof marks; i++) {
        memset(&other, 0, sizeof other);
        bytes_of(&other)[i] = 1;
        if (nfi_material_equal(&zero, &other) == bytes_of(&marks)[i])
            fail_msg("nfi_material_equal is wrong about byte %u", (unsigned)i);
    }
}

TEST(skies_differ_by_any_field_and_never_by_padding) {
    static const nf_sky zero;
    nf_sky marks, other;
    MARK_FIELDS(&marks);
    for (size_t i = 0; i < sizeof marks; i++) {
        memset(&other, 0, sizeof other);
        bytes_of(&other)[i] = 1;
        if (nfi_sky_equal(&zero, &other) == bytes_of(&marks)[i])
            fail_msg("nfi_sky_equal is wrong about byte %u", (unsigned)i);
    }
}

static void clear_keyed(const nfi_field *fields, uint8_t *record) {
    for (const nfi_field *field = fields; field->key; field++) {
        if (field->type == NFI_FIELD_RECORD)
            clear_keyed(field->fields, record + field->offset);
        else
            memset(record + field->offset, 0, field->size);
    }
}

static void check_cleared(const char *name, const uint8_t *marks, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (marks[i]) fail_msg("scene files have no key for byte %u of %s", (unsigned)i, name);
}

#define assert_keyed(object) check_cleared(#object, bytes_of(&(object)), sizeof(object))

TEST(every_field_of_a_node_has_a_key) {
    nfi_node_record node;
    MARK_FIELDS(&node);
    clear_keyed(nfi_node_fields, bytes_of(&node));
    // Textures and shaders go by their paths, and the material and its second stage are records of their own.
    EXCUSE(node.material.value.stages[0].texture);
    EXCUSE(node.material.value.stages[1]);
    EXCUSE(node.material.second.value.texture);
    EXCUSE(node.billboard.value.texture);
    EXCUSE(node.emitter.value.texture);
    EXCUSE(node.material.value.shader);
    EXCUSE(node.desc.look.shader);
    EXCUSE(node.desc.look.material);
    assert_keyed(node.material.value);
    assert_keyed(node.material.second.value);
    assert_keyed(node.desc.look);
    assert_keyed(node.light.value);
    assert_keyed(node.camera.value);
    assert_keyed(node.billboard.value);
    assert_keyed(node.emitter.value);
}

TEST(every_field_of_the_environment_has_a_key) {
    nfi_scene_record scene;
    MARK_FIELDS(&scene);
    clear_keyed(nfi_scene_fields, bytes_of(&scene));
    // These are records of their own.
    EXCUSE(scene.environment.has_sky);
    EXCUSE(scene.environment.sky);
    EXCUSE(scene.environment.fog);
    assert_keyed(scene.environment);
    assert_keyed(scene.sky.value);
    assert_keyed(scene.fog.value);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(materials_differ_by_any_field_and_never_by_padding),
        cmocka_unit_test(skies_differ_by_any_field_and_never_by_padding),
        cmocka_unit_test(every_field_of_a_node_has_a_key),
        cmocka_unit_test(every_field_of_the_environment_has_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
