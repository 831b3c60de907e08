#include "render/device/shader_values.h"

#include "core/assert.h"

#include <stdlib.h>
#include <string.h>

bool nfi_values_make(nfi_shader_values *values, const nfi_shader_build *build,
                     const nfi_shader_values *original) {
    *values = (nfi_shader_values){.words = calloc(build->word_count + 1, sizeof *values->words),
                                  .is_set = calloc(build->settings.count + 1, sizeof *values->is_set)};
    if (!values->words || !values->is_set) return false;
    if (!original) return true;
    memcpy(values->words, original->words, build->word_count * sizeof *values->words);
    memcpy(values->is_set, original->is_set, build->settings.count * sizeof *values->is_set);
    memcpy(values->samplers, original->samplers, sizeof values->samplers);
    return true;
}

void nfi_values_free(nfi_shader_values *values) {
    free(values->words);
    free(values->is_set);
    *values = (nfi_shader_values){0};
}

uint32_t *nfi_uniform_word(const nfi_shader_values *values, const nfi_shader_build *build,
                           const nfi_uniform *uniform, uint32_t number) {
    NFI_ASSERT(number < nfi_type_words(uniform->type));
    uint32_t rows = uniform->type.rows, columns = uniform->type.columns;
    uint32_t row = number % rows, column = number / rows % columns, element = number / rows / columns;
    uint32_t within = uniform->row_major ? row * uniform->matrix_stride + 4 * column
                                         : column * uniform->matrix_stride + 4 * row;
    return values->words + build->starts[uniform->buffer] +
           (uniform->offset + element * uniform->array_stride + within) / 4;
}

static nfi_carried_value *find_carried(const nfi_device_shader *shader, const char *name) {
    for (size_t i = 0; i < shader->carried.count; i++)
        if (strcmp(shader->carried.items[i].name, name) == 0) return &shader->carried.items[i];
    return NULL;
}

static void free_carried(nfi_carried_value *value) {
    free(value->name);
    free(value->words);
}

static bool pack(nfi_device_shader *shader, const nfi_setting *setting) {
    uint32_t count = nfi_type_words(setting->type);
    nfi_carried_value value = {.name = strdup(setting->name),
                               .type = setting->type,
                               .words = calloc(count, sizeof *value.words),
                               .sampler = shader->values.samplers[setting->sampler]};
    if (!value.name || !value.words || !NFI_ARRAY_RESERVE(&shader->carried, shader->carried.count + 1)) {
        free_carried(&value);
        return false;
    }
    for (uint32_t i = 0; setting->uniform && i < count; i++)
        value.words[i] = *nfi_uniform_word(&shader->values, &shader->code->build, setting->uniform, i);
    nfi_carried_value *place = find_carried(shader, setting->name);
    if (place)
        free_carried(place);
    else
        place = &shader->carried.items[shader->carried.count++];
    *place = value;
    return true;
}

// An array may change its length.
static bool unpack(nfi_device_shader *shader, const nfi_shader_build *next, const nfi_setting *setting) {
    const nfi_carried_value *value = find_carried(shader, setting->name);
    if (!value) return false;
    nfi_type was = value->type;
    was.length = setting->type.length;
    if (!nfi_type_equal(was, setting->type)) return false;
    if (!setting->uniform) {
        shader->next_values.samplers[setting->sampler] = value->sampler;
        return true;
    }
    for (uint32_t i = 0; i < nfi_type_words(value->type) && i < nfi_type_words(setting->type); i++)
        *nfi_uniform_word(&shader->next_values, next, setting->uniform, i) = value->words[i];
    return true;
}

bool nfi_values_carry(nfi_device_shader *shader, const nfi_shader_build *next) {
    const nfi_shader_build *last = &shader->code->build;
    for (size_t i = 0; i < last->settings.count; i++)
        if (shader->values.is_set[i] && !pack(shader, &last->settings.items[i])) return false;
    if (!nfi_values_make(&shader->next_values, next, NULL)) return false;
    for (size_t i = 0; i < next->settings.count; i++)
        shader->next_values.is_set[i] = unpack(shader, next, &next->settings.items[i]);
    return true;
}

void nfi_carried_free(nfi_device_shader *shader) {
    for (size_t i = 0; i < shader->carried.count; i++) free_carried(&shader->carried.items[i]);
    free(shader->carried.items);
}
