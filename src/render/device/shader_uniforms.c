// Sets and reads a shader's uniforms by name.
#include "render/device/device_shaders.h"
#include "render/device/shader_files.h"
#include "render/device/shader_samplers.h"
#include "render/device/shader_values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A setting, from one of its elements on.
typedef struct {
    nfi_device_shader *shader;
    const nfi_setting *setting;
    const char *name;
    uint32_t first; // In numbers.
} target;

static const nfi_shader_build *build_of(const target *to) { return &to->shader->code->build; }
static uint32_t element_size(const target *to) { return to->setting->type.rows * to->setting->type.columns; }
static uint32_t room_of(const target *to) { return nfi_type_words(to->setting->type) - to->first; }

static uint32_t *word_of(const target *to, uint32_t number) {
    return nfi_uniform_word(&to->shader->values, build_of(to), to->setting->uniform, to->first + number);
}

static bool *set_flag(const target *to) {
    return &to->shader->values.is_set[to->setting - build_of(to)->settings.items];
}

static bool note_change(const target *to, bool is_set) {
    *set_flag(to) = is_set;
    to->shader->value_changes++;
    return true;
}

static bool blame(const target *to, nf_error *err) {
    return nf_error_locate(err, to->shader->code->path, 0, 0);
}

// Ends the message with the uniforms that there are.
static bool fail_with_list(const target *to, nf_error *err) {
    enum { ROOM_FOR_END = 24 };
    if (!err) return false;
    const nfi_shader_build *build = build_of(to);
    size_t used = strlen(err->cause), room = sizeof err->cause;
    if (!build->settings.count) snprintf(err->cause + used, room - used, "; the shader has no uniforms");
    for (size_t i = 0; i < build->settings.count; i++) {
        const nfi_setting *each = &build->settings.items[i];
        size_t length =
            (size_t)snprintf(err->cause + used, room - used, "%s%s %s", i ? ", " : "; the shader has ",
                             nfi_type_describe(each->type).text, each->name);
        if (used + length + ROOM_FOR_END > room) {
            snprintf(err->cause + used, room - used, " and %zu more", build->settings.count - i);
            break;
        }
        used += length;
    }
    return blame(to, err);
}

static const nfi_setting *find_setting(const nfi_shader_build *build, const char *name, size_t length) {
    for (size_t i = 0; i < build->settings.count; i++) {
        const nfi_setting *each = &build->settings.items[i];
        if (strncmp(each->name, name, length) == 0 && !each->name[length]) return each;
    }
    return NULL;
}

static bool find_element(target *to) {
    const char *bracket = strrchr(to->name, '[');
    if (!bracket || bracket[1] < '0' || bracket[1] > '9') return false;
    char *end;
    unsigned long long index = strtoull(bracket + 1, &end, 10);
    to->setting = find_setting(build_of(to), to->name, (size_t)(bracket - to->name));
    if (!to->setting || strcmp(end, "]") != 0 || index >= to->setting->type.length) return false;
    to->first = (uint32_t)index * element_size(to);
    return true;
}

static bool find(const nf_device *device, nf_shader shader, const char *name, target *to, nf_error *err) {
    *to = (target){.shader = nfi_device_find_shader(device, shader, err), .name = name ? name : ""};
    if (!to->shader) return false;
    to->setting = find_setting(build_of(to), to->name, strlen(to->name));
    if (to->setting || find_element(to)) return true;
    nf_fail(err, NF_ERR_NOT_FOUND, "there is no uniform \"%.100s\" to set", to->name);
    fail_with_list(to, err);
    return false;
}

static bool fail_type(const target *to, const char *given, nf_error *err) {
    nf_fail(err, NF_ERR_ARGUMENT, "%.100s is of type %s, and cannot take %s", to->name,
            nfi_type_describe(to->setting->type).text, given);
    return fail_with_list(to, err);
}

static bool check_count(const target *to, bool has_numbers, uint32_t count, nf_error *err) {
    if (!to->setting->uniform) return fail_type(to, "numbers", err);
    if (count && !has_numbers)
        return nf_fail(err, NF_ERR_ARGUMENT, "the numbers for %.100s are NULL", to->name);
    if (count % element_size(to) == 0 && count <= room_of(to) && (count || to->setting->type.length))
        return true;
    char given[32];
    snprintf(given, sizeof given, "%u number%s", count, count == 1 ? "" : "s");
    return fail_type(to, given, err);
}

// Where a setter's failure goes. A game must outlive the edit that takes away a uniform which it sets.
static nf_error *error_for(nf_device *device, nf_shader shader) {
    nfi_device_shader *found = nfi_device_find_shader(device, shader, NULL);
    if (found && found->code->is_edited) return found->code->mistake.code ? NULL : &found->code->mistake;
    return device ? nfi_device_first_error(device) : NULL;
}

static void store_floats(const target *to, const float *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) memcpy(word_of(to, i), &values[i], sizeof(float));
    note_change(to, true);
}

static bool is_of_floats(const target *to, uint32_t rows, uint32_t columns) {
    nfi_type type = to->setting->type;
    return type.base == NFI_FLOAT && type.rows == rows && type.columns == columns;
}

static bool set_one(nf_device *device, nf_shader shader, const char *name, nfi_type type,
                    const float *values) {
    nf_error *err = error_for(device, shader);
    target to;
    if (!find(device, shader, name, &to, err)) return false;
    if (!is_of_floats(&to, type.rows, type.columns)) {
        char given[sizeof(nfi_type_text) + 2];
        snprintf(given, sizeof given, "a %s", nfi_type_describe(type).text);
        return fail_type(&to, given, err);
    }
    store_floats(&to, values, element_size(&to));
    return true;
}

bool nf_shader_set_float(nf_device *device, nf_shader shader, const char *name, float value) {
    return set_one(device, shader, name, nfi_scalar_type(NFI_FLOAT), &value);
}

bool nf_shader_set_vec2(nf_device *device, nf_shader shader, const char *name, nf_vec2 value) {
    return set_one(device, shader, name, nfi_vector_type(NFI_FLOAT, 2), (float[]){value.x, value.y});
}

bool nf_shader_set_vec3(nf_device *device, nf_shader shader, const char *name, nf_vec3 value) {
    return set_one(device, shader, name, nfi_vector_type(NFI_FLOAT, 3), (float[]){value.x, value.y, value.z});
}

bool nf_shader_set_vec4(nf_device *device, nf_shader shader, const char *name, nf_vec4 value) {
    return set_one(device, shader, name, nfi_vector_type(NFI_FLOAT, 4),
                   (float[]){value.x, value.y, value.z, value.w});
}

bool nf_shader_set_mat4(nf_device *device, nf_shader shader, const char *name, nf_mat4 value) {
    float values[16];
    memcpy(values, &value, sizeof values);
    return set_one(device, shader, name, nfi_matrix_type(4, 4), values);
}

bool nf_shader_set_color(nf_device *device, nf_shader shader, const char *name, nf_color value) {
    nf_error *err = error_for(device, shader);
    target to;
    if (!find(device, shader, name, &to, err)) return false;
    if (!is_of_floats(&to, 3, 1) && !is_of_floats(&to, 4, 1)) return fail_type(&to, "a colour", err);
    store_floats(&to, (float[]){value.r, value.g, value.b, value.a}, element_size(&to));
    return true;
}

bool nf_shader_set_floats(nf_device *device, nf_shader shader, const char *name, const float *values,
                          uint32_t count) {
    nf_error *err = error_for(device, shader);
    target to;
    if (!find(device, shader, name, &to, err)) return false;
    if (to.setting->type.base != NFI_FLOAT) return fail_type(&to, "floats", err);
    if (!check_count(&to, values, count, err)) return false;
    store_floats(&to, values, values ? count : 0);
    return true;
}

bool nf_shader_set_ints(nf_device *device, nf_shader shader, const char *name, const int32_t *values,
                        uint32_t count) {
    nf_error *err = error_for(device, shader);
    target to;
    if (!find(device, shader, name, &to, err)) return false;
    if (to.setting->type.base == NFI_FLOAT) return fail_type(&to, "whole numbers", err);
    if (!check_count(&to, values, count, err)) return false;
    for (uint32_t i = 0; values && i < count; i++)
        *word_of(&to, i) = to.setting->type.base == NFI_BOOL ? values[i] != 0 : (uint32_t)values[i];
    return note_change(&to, true);
}

bool nf_shader_set_int(nf_device *device, nf_shader shader, const char *name, int32_t value) {
    return nf_shader_set_ints(device, shader, name, &value, 1);
}

bool nfi_shader_set_sampler(nf_device *device, nf_shader shader, const char *name, nf_sampler sampler,
                            nf_error *err) {
    target to;
    if (!find(device, shader, name, &to, err)) return false;
    if (to.setting->uniform) return fail_type(&to, "a texture", err);
    if (!nfi_check_sampler(device, to.name, to.setting->type, sampler, err)) return blame(&to, err);
    to.shader->values.samplers[to.setting->sampler] = sampler;
    return note_change(&to, NF_HANDLE_SET(sampler.texture));
}

bool nf_shader_set_sampler(nf_device *device, nf_shader shader, const char *name, nf_sampler sampler) {
    return nfi_shader_set_sampler(device, shader, name, sampler, error_for(device, shader));
}

bool nf_shader_set_texture(nf_device *device, nf_shader shader, const char *name, nf_texture texture) {
    return nf_shader_set_sampler(device, shader, name, (nf_sampler){.texture = texture});
}

static bool can_hold(nfi_base base, double number) {
    switch (base) {
    case NFI_FLOAT: return isfinite((float)number);
    case NFI_INT: return number == floor(number) && number >= INT32_MIN && number <= INT32_MAX;
    case NFI_UINT: return number == floor(number) && number >= 0 && number <= UINT32_MAX;
    default: return number == 0 || number == 1;
    }
}

bool nf_shader_set_numbers(nf_device *device, nf_shader shader, const char *name, const double *numbers,
                           uint32_t count, nf_error *err) {
    target to;
    if (!find(device, shader, name, &to, err) || !check_count(&to, numbers, count, err)) return false;
    nfi_base base = to.setting->type.base;
    for (uint32_t i = 0; numbers && i < count; i++) {
        if (can_hold(base, numbers[i])) continue;
        char given[32];
        snprintf(given, sizeof given, "%.10g", numbers[i]);
        return fail_type(&to, given, err);
    }
    for (uint32_t i = 0; numbers && i < count; i++) {
        if (base == NFI_FLOAT)
            memcpy(word_of(&to, i), &(float){(float)numbers[i]}, sizeof(float));
        else
            *word_of(&to, i) = (uint32_t)(int64_t)numbers[i];
    }
    return note_change(&to, true);
}

static double number_of(nfi_base base, uint32_t word) {
    float real;
    memcpy(&real, &word, sizeof real);
    if (base == NFI_FLOAT) return real;
    return base == NFI_INT ? (double)(int32_t)word : (double)word;
}

bool nf_shader_get_numbers(const nf_device *device, nf_shader shader, const char *name, double *numbers,
                           uint32_t count, nf_error *err) {
    target to;
    if (!find(device, shader, name, &to, err) || !check_count(&to, numbers, count, err)) return false;
    for (uint32_t i = 0; numbers && i < count; i++)
        numbers[i] = number_of(to.setting->type.base, *word_of(&to, i));
    return true;
}

static nf_uniform describe(const target *to) {
    static const nf_uniform_kind kinds[] = {[NFI_FLOAT] = NF_UNIFORM_FLOAT,
                                            [NFI_INT] = NF_UNIFORM_INT,
                                            [NFI_UINT] = NF_UNIFORM_UINT,
                                            [NFI_BOOL] = NF_UNIFORM_BOOL,
                                            [NFI_SAMPLER] = NF_UNIFORM_SAMPLER};
    const nfi_setting *setting = to->setting;
    nf_uniform uniform = {.name = setting->name,
                          .kind = kinds[setting->type.base],
                          .rows = setting->type.rows,
                          .columns = setting->type.columns,
                          .length = setting->type.length,
                          .is_set = *set_flag(to)};
    if (setting->uniform)
        uniform.number_count = nfi_type_words(setting->type);
    else
        uniform.sampler = to->shader->values.samplers[setting->sampler];
    return uniform;
}

nf_uniform nf_shader_get_uniform(const nf_device *device, nf_shader shader, uint32_t index) {
    target to = {.shader = nfi_device_find_shader(device, shader, NULL)};
    if (!to.shader || index >= build_of(&to)->settings.count) return (nf_uniform){0};
    to.setting = &build_of(&to)->settings.items[index];
    return describe(&to);
}

nf_uniform nf_shader_find_uniform(const nf_device *device, nf_shader shader, const char *name,
                                  nf_error *err) {
    target to;
    return find(device, shader, name, &to, err) ? describe(&to) : (nf_uniform){0};
}
