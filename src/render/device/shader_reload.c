#include "render/device/shader_reload.h"

#include "core/error.h"
#include "render/device/shader_build.h"
#include "render/device/shader_values.h"

#include <ninefold/clock.h>

#include <string.h>

#define POLL_SECONDS 0.25

static nfi_device_shader *user_of(const nf_device *device, size_t slot, const nfi_shader_code *code) {
    nfi_device_shader *shader = device->shaders.handles.all.items[slot].object;
    return shader && shader->code == code ? shader : NULL;
}

// Either every handle of the code gets its values for the next build, or none does.
static bool carry_values(nf_device *device, const nfi_shader_code *code, const nfi_shader_build *next) {
    bool all_fit = true;
    for (size_t i = 0; i < device->shaders.handles.all.count && all_fit; i++)
        if (user_of(device, i, code)) all_fit = nfi_values_carry(user_of(device, i, code), next);
    for (size_t i = 0; i < device->shaders.handles.all.count; i++) {
        nfi_device_shader *shader = user_of(device, i, code);
        if (!shader) continue;
        nfi_values_free(all_fit ? &shader->values : &shader->next_values);
        if (all_fit) shader->values = shader->next_values;
        shader->next_values = (nfi_shader_values){0};
    }
    return all_fit;
}

static bool reload(nf_device *device, nfi_shader_code *code) {
    nfi_shader_build next;
    nfi_sources files = {0};
    bool is_built = nfi_build_make(device, &next, code->path, code->source, &files, &code->mistake);
    // The list is empty only if memory ran out, and the old one then has it tried again.
    nfi_sources_free(files.count ? &code->files : &files);
    if (files.count) code->files = files;
    if (!is_built) return false;
    if (!carry_values(device, code, &next)) {
        nfi_build_free(device, &next);
        return nfi_fail_memory(&code->mistake);
    }
    nfi_build_free(device, &code->build);
    code->build = next;
    code->revision++;
    device->shaders.reload_count++;
    code->is_edited = true;
    code->mistake.code = NF_OK;
    return true;
}

uint32_t nf_device_reload_shaders(nf_device *device) {
    uint32_t count = 0;
    for (nfi_shader_code *code = device ? device->shaders.codes : NULL; code; code = code->next)
        if (!code->no_reload && nfi_sources_changed(&code->files)) count += reload(device, code);
    return count;
}

const nf_error *nf_device_shader_mistake(const nf_device *device) {
    for (const nfi_shader_code *code = device ? device->shaders.codes : NULL; code; code = code->next)
        if (code->mistake.code != NF_OK) return &code->mistake;
    return NULL;
}

static bool lies_in(const nf_error *err, const nfi_shader_code *code) {
    for (size_t i = 0; i < code->files.count; i++)
        if (strcmp(code->files.items[i].path, err->file) == 0) return true;
    return false;
}

void nfi_shaders_end_frame(nf_device *device) {
    nfi_device_shaders *shaders = &device->shaders;
    shaders->last_frames_mouse = shaders->mouse;
    for (nfi_shader_code *code = shaders->codes; code && device->frame_error.code; code = code->next) {
        if (!code->is_edited || !lies_in(&device->frame_error, code)) continue;
        if (code->mistake.code == NF_OK) code->mistake = device->frame_error;
        device->frame_error.code = NF_OK;
    }
    if (!device->window || !shaders->codes || nf_clock_seconds() < shaders->next_poll) return;
    nf_device_reload_shaders(device);
    shaders->next_poll = nf_clock_seconds() + POLL_SECONDS;
}
