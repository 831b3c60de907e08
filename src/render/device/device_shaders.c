#include "render/device/device_shaders.h"

#include "core/error.h"
#include "render/device/shader_build.h"
#include "render/device/shader_samplers.h"
#include "render/device/shader_values.h"

#include <stdlib.h>
#include <string.h>

static const char BROKEN[] = "void finish(nf_surface s, inout vec4 color) { color.rgb = vec3(1, 0, 1); }";

nfi_device_shader *nfi_device_find_shader(const nf_device *device, nf_shader shader, nf_error *err) {
    nfi_device_shader *found = device ? nfi_slots_find(&device->shaders.handles, NFI_SLOT_ID(shader)) : NULL;
    if (!device)
        nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    else if (!found)
        nf_fail(err, NF_ERR_HANDLE, "the shader is not a live one");
    return found;
}

static void free_if_unused(nf_device *device, nfi_shader_code *code) {
    if (code->handle_count) return;
    nfi_shader_code **link = &device->shaders.codes;
    while (*link != code) link = &(*link)->next;
    *link = code->next;
    nfi_build_free(device, &code->build);
    nfi_sources_free(&code->files);
    free(code->path);
    free(code->source);
    free(code);
}

static void free_shader(nf_device *device, nfi_device_shader *shader) {
    if (!shader) return;
    nfi_values_free(&shader->values);
    nfi_carried_free(shader);
    shader->code->handle_count--;
    free_if_unused(device, shader->code);
    free(shader);
}

static nf_shader add_handle(nf_device *device, nfi_shader_code *code, const nfi_shader_values *values,
                            nf_error *err) {
    nfi_device_shader *shader = calloc(1, sizeof *shader);
    bool is_made = shader && nfi_values_make(&shader->values, &code->build, values);
    nfi_slot_id id = nfi_device_add_object(&device->shaders.handles, is_made ? shader : NULL, err);
    if (NF_HANDLE_SET(id)) {
        shader->code = code;
        code->handle_count++;
        return (nf_shader){id.index, id.generation};
    }
    if (shader) nfi_values_free(&shader->values);
    free(shader);
    return (nf_shader){0};
}

static bool fill_code(nf_device *device, nfi_shader_code *code, const nf_shader_desc *desc, nf_error *err) {
    code->no_reload = desc->no_reload;
    code->path = desc->path ? strdup(desc->path) : NULL;
    code->source = desc->source ? strdup(desc->source) : NULL;
    if (!code->path != !desc->path || !code->source != !desc->source) return nfi_fail_memory(err);
    code->is_edited = desc->may_be_broken;
    if (nfi_build_make(device, &code->build, code->path, code->source, &code->files, &code->mistake))
        return true;
    bool is_missing = !code->source && !(code->files.count && code->files.items[0].stamp.is_ordinary);
    if (code->is_edited && !is_missing && code->mistake.code != NF_ERR_MEMORY)
        return nfi_build_make(device, &code->build, NULL, BROKEN, &code->files, err);
    if (err) *err = code->mistake;
    return false;
}

static bool check_desc(const nf_device *device, const nf_shader_desc *desc, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    if (!desc || (!desc->path && !desc->source))
        return nf_fail(err, NF_ERR_ARGUMENT, "a shader needs a path or a source");
    if (device->renderer->caps.shaders) return true;
    nf_fail(err, NF_ERR_UNSUPPORTED, "Direct3D 9 has no shaders: use the OpenGL or the software back end");
    return nf_error_locate(err, desc->path, 0, 0);
}

nf_shader nf_shader_create(nf_device *device, const nf_shader_desc *desc, nf_error *err) {
    if (!check_desc(device, desc, err)) return (nf_shader){0};
    nfi_shader_code *code = calloc(1, sizeof *code);
    if (!code) {
        nfi_fail_memory(err);
        return (nf_shader){0};
    }
    code->next = device->shaders.codes;
    device->shaders.codes = code;
    nf_shader shader =
        fill_code(device, code, desc, err) ? add_handle(device, code, NULL, err) : (nf_shader){0};
    free_if_unused(device, code);
    return shader;
}

nf_shader nf_shader_load(nf_device *device, const char *path, nf_error *err) {
    return nf_shader_create(device, &(nf_shader_desc){.path = path}, err);
}

nf_shader nf_shader_copy(nf_device *device, nf_shader shader, nf_error *err) {
    const nfi_device_shader *original = nfi_device_find_shader(device, shader, err);
    return original ? add_handle(device, original->code, &original->values, err) : (nf_shader){0};
}

void nf_shader_destroy(nf_device *device, nf_shader shader) {
    if (device) free_shader(device, nfi_slots_remove(&device->shaders.handles, NFI_SLOT_ID(shader)));
}

nf_shader_info nf_shader_get_info(const nf_device *device, nf_shader shader) {
    const nfi_device_shader *found = nfi_device_find_shader(device, shader, NULL);
    if (!found) return (nf_shader_info){0};
    const nfi_shader_code *code = found->code;
    return (nf_shader_info){.path = code->path ? code->path : "",
                            .uniform_count = (uint32_t)code->build.settings.count,
                            .revision = code->revision,
                            .is_picture = code->build.composed.is_picture,
                            .moves_vertices = code->build.composed.moves_vertices,
                            .discards = code->build.composed.discards};
}

void nfi_device_free_shaders(nf_device *device) {
    nfi_device_shaders *shaders = &device->shaders;
    for (size_t i = 0; i < shaders->handles.all.count; i++)
        free_shader(device, shaders->handles.all.items[i].object);
    nfi_slots_free(&shaders->handles);
    nfi_free_stand_ins(device);
    free(shaders->instances.items);
}
