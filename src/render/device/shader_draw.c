#include "render/device/shader_draw.h"

#include "core/error.h"
#include "render/device/shader_inputs.h"
#include "render/device/shader_samplers.h"

_Static_assert(sizeof(nf_instance) == NFI_INSTANCE_FLOATS * sizeof(float), "back ends read it as floats");

static bool is_zero(const nf_mat4 *transform) {
    for (uint32_t i = 16; i--;)
        if (transform->m[i / 4][i % 4] != 0) return false;
    return true;
}

nf_instance nfi_resolve_instance(const nf_instance *instance, const nf_mat4 *world) {
    nf_instance resolved = *instance;
    resolved.color = nf_color_or(instance->color, (nf_color){1, 1, 1, 1});
    if (is_zero(&instance->world))
        resolved.world = world ? *world : nf_mat4_identity();
    else if (world)
        resolved.world = nf_mat4_multiply(*world, instance->world);
    return resolved;
}

static bool place_instances(nf_device *device, const nf_draw_desc *desc, nfi_backend_shading *shading) {
    static const nf_instance alone = {0};
    const nf_instance *instances = desc->instances ? desc->instances : &alone;
    shading->instance_count = desc->instances ? desc->instance_count : 1;
    if (!NFI_ARRAY_RESERVE(&device->shaders.instances, shading->instance_count))
        return nfi_fail_memory(nfi_device_first_error(device));
    nf_instance *placed = device->shaders.instances.items;
    for (uint32_t i = 0; i < shading->instance_count; i++)
        placed[i] = nfi_resolve_instance(&instances[i], desc->screen_space ? NULL : desc->world);
    shading->instances = (const float *)placed;
    return true;
}

bool nfi_draw_shaded(nf_device *device, const nfi_backend_draw *draw, const nf_draw_desc *desc) {
    nfi_device_shader *shader = nfi_slots_find(&device->shaders.handles, NFI_SLOT_ID(draw->material.shader));
    if (!shader) return nfi_device_refuse(device, NF_ERR_HANDLE, "a draw's shader is not a live one");
    const nfi_shader_build *build = &shader->code->build;
    bool tests_alpha = draw->material.alpha_cutoff > 0 && build->programs[NFI_VARIANT_ALPHA_TEST];
    nfi_backend_shading shading = {
        .program = build->programs[tests_alpha ? NFI_VARIANT_ALPHA_TEST : NFI_VARIANT_PLAIN]};
    if (!nfi_bind_samplers(device, shader, draw, shading.samplers) ||
        !place_instances(device, desc, &shading))
        return false;

    nfi_fill_toys(device, shader, shading.samplers);
    for (uint32_t i = 0; i < nfi_linked(build)->buffer_count; i++)
        shading.buffers[i] = shader->values.words + build->starts[i];
    shading.buffers[build->view_buffer] = nfi_view_block_refresh(device);
    nfi_draw_block block = nfi_draw_block_of(device, draw, desc->instances);
    shading.buffers[build->draw_buffer] = block.words;

    nfi_backend_draw shaded = *draw;
    shaded.shading = &shading;
    device->renderer->functions->draw(device->renderer, &shaded);
    return true;
}
