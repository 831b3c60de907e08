#include "render/device/shader_build.h"

#include "core/assert.h"
#include "core/error.h"
#include "render/device/shader_samplers.h"
#include "shader/tree.h"

#include <stdlib.h>
#include <string.h>

static bool is_engines(const char *name) { return strncmp(name, "nf_", 3) == 0; }

// NFI_TOY_COUNT for a uniform of another name, or of a type that the device cannot fill.
static nfi_toy_uniform toy_of(const nfi_uniform *uniform) {
    static const struct {
        const char *name;
        uint32_t words;
    } toys[NFI_TOY_COUNT] = {[NFI_TOY_RESOLUTION] = {"iResolution", 3},
                             [NFI_TOY_TIME] = {"iTime", 1},
                             [NFI_TOY_TIME_DELTA] = {"iTimeDelta", 1},
                             [NFI_TOY_FRAME_RATE] = {"iFrameRate", 1},
                             [NFI_TOY_FRAME] = {"iFrame", 1},
                             [NFI_TOY_MOUSE] = {"iMouse", 4},
                             [NFI_TOY_DATE] = {"iDate", 4},
                             [NFI_TOY_SAMPLE_RATE] = {"iSampleRate", 1},
                             [NFI_TOY_CHANNEL_TIME] = {"iChannelTime", NFI_CHANNEL_COUNT},
                             [NFI_TOY_CHANNEL_RESOLUTION] = {"iChannelResolution", 3 * NFI_CHANNEL_COUNT}};
    for (nfi_toy_uniform toy = 0; toy < NFI_TOY_COUNT; toy++)
        if (strcmp(uniform->name, toys[toy].name) == 0 && nfi_type_words(uniform->type) <= toys[toy].words &&
            uniform->type.base == (toy == NFI_TOY_FRAME ? NFI_INT : NFI_FLOAT))
            return toy;
    return NFI_TOY_COUNT;
}

static nfi_sampler_role role_of(const char *name) {
    static const char *const names[] = {[NFI_ROLE_CHANNEL] = "iChannel0",
                                        "iChannel1",
                                        "iChannel2",
                                        "iChannel3",
                                        [NFI_ROLE_STAGE] = "nf_texture",
                                        "nf_texture2",
                                        [NFI_ROLE_SHADOW_MAP] = "nf_shadow_map"};
    for (nfi_sampler_role role = NFI_ROLE_CHANNEL; role < NF_COUNT(names); role++)
        if (strcmp(name, names[role]) == 0) return role;
    return NFI_ROLE_USERS;
}

static void place_buffers(nfi_shader_build *build) {
    const nfi_program *linked = nfi_linked(build);
    for (uint32_t i = 0; i < linked->buffer_count; i++) {
        const nfi_buffer *buffer = &linked->buffers[i];
        if (strcmp(buffer->name, "nf_view_block") == 0) {
            NFI_ASSERT(buffer->size == sizeof(nfi_view_block));
            build->view_buffer = i;
        } else if (strcmp(buffer->name, "nf_draw_block") == 0) {
            NFI_ASSERT(buffer->size == sizeof(nfi_draw_block));
            build->draw_buffer = i;
        } else {
            build->starts[i] = build->word_count;
            build->word_count += buffer->size / 4;
        }
    }
}

static bool list_settings(nfi_shader_build *build) {
    const nfi_program *linked = nfi_linked(build);
    for (const nfi_uniform *each = linked->uniforms; each != linked->uniforms + linked->uniform_count;
         each++) {
        if (is_engines(each->name)) continue;
        nfi_toy_uniform toy = toy_of(each);
        if (toy != NFI_TOY_COUNT)
            build->toys[toy] = each;
        else if (!NFI_ARRAY_PUSH(&build->settings,
                                 (nfi_setting){.name = each->name, .type = each->type, .uniform = each}))
            return false;
    }
    for (uint32_t i = 0; i < linked->sampler_count; i++) {
        const nfi_sampler *each = &linked->samplers[i];
        build->roles[i] = role_of(each->name);
        if (build->roles[i] < NFI_ROLE_STAGE &&
            !NFI_ARRAY_PUSH(&build->settings,
                            (nfi_setting){.name = each->name, .type = each->type, .sampler = i}))
            return false;
    }
    return true;
}

// Where the uniform that holds a sampler is declared.
static nfi_place place_of(const nfi_program *linked, const char *sampler) {
    size_t length = strcspn(sampler, ".[");
    const nfi_variable *each = linked->shaders[NFI_STAGE_FRAGMENT]->globals;
    while (each && !(strncmp(each->name, sampler, length) == 0 && !each->name[length])) each = each->next;
    return each ? each->place : (nfi_place){0};
}

static bool prepare_samplers(nf_device *device, const nfi_shader_build *build, nf_error *err) {
    const nfi_program *linked = nfi_linked(build);
    for (uint32_t i = 0; i < linked->sampler_count; i++) {
        const nfi_sampler *each = &linked->samplers[i];
        if (!each->is_used || nfi_prepare_sampler(device, each, build->roles[i], err)) continue;
        nfi_place place = place_of(linked, each->name);
        return nf_error_locate(err, place.file, place.line, 0);
    }
    return true;
}

static bool finish(nf_device *device, nfi_shader_build *build, nf_error *err) {
    place_buffers(build);
    if (!list_settings(build)) return nfi_fail_memory(err);
    if (!prepare_samplers(device, build, err)) return false;
    for (nfi_variant variant = 0; variant < NFI_VARIANT_COUNT && build->composed.programs[variant];
         variant++) {
        const nfi_program *linked = build->composed.programs[variant];
        NFI_ASSERT(linked->uniform_count == nfi_linked(build)->uniform_count);
        NFI_ASSERT(linked->sampler_count == nfi_linked(build)->sampler_count);
        build->programs[variant] = device->renderer->functions->create_program(device->renderer, linked, err);
        if (!build->programs[variant]) return false;
    }
    return true;
}

bool nfi_build_make(nf_device *device, nfi_shader_build *build, const char *path, const char *source,
                    nfi_sources *files, nf_error *err) {
    nfi_shader_source text = {.name = path ? path : "shader", .text = source};
    *build = (nfi_shader_build){0};
    bool is_composed = (source || nfi_sources_read(files, path, &text, err)) &&
                       nfi_compose(&build->composed, text, files, err);
    nfi_sources_drop_texts(files);
    if (!is_composed) return false;
    if (finish(device, build, err)) return true;
    nfi_build_free(device, build);
    return nfi_blame_user(err, text.name);
}

void nfi_build_free(nf_device *device, nfi_shader_build *build) {
    for (nfi_variant variant = 0; variant < NFI_VARIANT_COUNT; variant++)
        if (build->programs[variant])
            device->renderer->functions->destroy_program(device->renderer, build->programs[variant]);
    nfi_composed_free(&build->composed);
    free(build->settings.items);
    *build = (nfi_shader_build){0};
}
