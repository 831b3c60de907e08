#include "scene/file/file_shaders.h"

#include "core/error.h"
#include "render/device/shader_files.h"
#include "scene/graph/scene_data.h"

#include <ninefold/scene_file.h>

#include <stdlib.h>

// One uniform's value on its way in.
typedef struct {
    nfi_json_file *file;
    nf_scene *scene;
    nf_shader shader;
    nfi_json_place place; // Its key is the uniform's name.
    nf_uniform uniform;
    NFI_ARRAY(double) numbers;
} setting;

// The shader's own path would crowd out the list of its uniforms.
static bool blame(const setting *s) {
    nf_error *err = s->file->err;
    err->file[0] = 0;
    return nfi_json_blame(s->file, &s->place);
}

static bool read_sampler(const setting *s, json_object *value) {
    static const nfi_field field = {.type = NFI_FIELD_RECORD, .fields = nfi_sampler_fields};
    nfi_sampler_record record = {0};
    bool is_shaped =
        json_object_is_type(value, json_type_string) || json_object_is_type(value, json_type_object);
    if (is_shaped && !nfi_json_read_field(s->file, &s->place, value, &field, &record)) return false;
    if (!record.texture)
        return nfi_json_expected(s->file, &s->place, value, "a texture's path, or an object with a \"file\"");
    if (!nf_scene_load_texture(s->scene, record.texture, &record.value.texture, s->file->err))
        return nfi_json_blame(s->file, &s->place);
    return nfi_shader_set_sampler(s->scene->device, s->shader, s->place.key, record.value, s->file->err) ||
           blame(s);
}

static bool add_number(setting *s, double number) {
    return NFI_ARRAY_PUSH(&s->numbers, number) || nfi_fail_memory(s->file->err);
}

static bool takes_colors(nf_uniform uniform) {
    return uniform.kind == NF_UNIFORM_FLOAT && uniform.columns == 1 && uniform.rows >= 3;
}

static bool add_color(setting *s, json_object *value) {
    static const nfi_field field = {.type = NFI_FIELD_COLOR};
    nf_color color;
    return nfi_json_read_field(s->file, &s->place, value, &field, &color) && add_number(s, color.r) &&
           add_number(s, color.g) && add_number(s, color.b) &&
           (s->uniform.rows == 3 || add_number(s, color.a));
}

// Lists may nest, as the elements of an array and the columns of a matrix do.
static bool add_numbers(setting *s, json_object *value) {
    json_type type = json_object_get_type(value);
    if (type == json_type_int || type == json_type_double ||
        (type == json_type_boolean && s->uniform.kind == NF_UNIFORM_BOOL))
        return add_number(s, json_object_get_double(value));
    if (type == json_type_string && takes_colors(s->uniform)) return add_color(s, value);
    if (type != json_type_array)
        return nfi_json_expected(s->file, &s->place, value,
                                 s->uniform.kind == NF_UNIFORM_BOOL ? "true or false, or a list of them"
                                                                    : "a number, or a list of numbers");
    for (size_t i = 0; i < json_object_array_length(value); i++)
        if (!add_numbers(s, json_object_array_get_idx(value, i))) return false;
    return true;
}

static bool read_value(setting *s, json_object *value) {
    nf_device *device = s->scene->device;
    s->uniform = nf_shader_find_uniform(device, s->shader, s->place.key, s->file->err);
    if (!s->uniform.name) return blame(s);
    if (s->uniform.kind == NF_UNIFORM_SAMPLER) return read_sampler(s, value);
    s->numbers.count = 0;
    if (!add_numbers(s, value)) return false;
    return nf_shader_set_numbers(device, s->shader, s->place.key, s->numbers.items,
                                 (uint32_t)s->numbers.count, s->file->err) ||
           blame(s);
}

static bool read_values(setting *s, json_object *values) {
    json_object_iter member;
    json_object_object_foreachC(values, member) {
        s->place.key = member.key;
        if (member.val && !read_value(s, member.val)) return false;
    }
    return true;
}

bool nfi_json_load_shader(nfi_json_file *file, nf_scene *scene, const nfi_json_place *place,
                          const nfi_shader_record *record, bool may_be_broken, nf_shader *shader) {
    if (record->presence != NFI_PRESENT) return true;
    if (!record->file)
        return nfi_json_expected(file, &(nfi_json_place){.parent = place, .key = "file"}, NULL,
                                 "a shader's path");
    nfi_json_place values_place = {.parent = place, .key = "values"};
    if (record->values && !json_object_is_type(record->values, json_type_object))
        return nfi_json_expected(file, &values_place, record->values, "an object, in { }");
    nf_shader_desc desc = {.path = record->file, .may_be_broken = may_be_broken};
    // A mistake on one of the shader's lines is told as it is.
    if (!nfi_scene_load_shader(scene, &desc, shader, file->err))
        return !file->err->line && nfi_json_blame(file, place);
    if (!record->values || !nfi_shader_is_sound(scene->device, *shader)) return true;
    setting each = {.file = file, .scene = scene, .shader = *shader, .place = {.parent = &values_place}};
    bool is_read = read_values(&each, record->values);
    free(each.numbers.items);
    return is_read;
}
