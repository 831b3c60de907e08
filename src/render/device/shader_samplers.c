#include "render/device/shader_samplers.h"

static bool is_channel(nfi_sampler_role role) { return role >= NFI_ROLE_CHANNEL && role < NFI_ROLE_STAGE; }

static nfi_backend_texture **stand_in_for(nf_device *device, nfi_type type, nfi_sampler_role role) {
    nfi_stand_in which = is_channel(role) ? NFI_STAND_IN_BLACK : NFI_STAND_IN_WHITE;
    if (type.texel == NFI_TEXEL_SHADOW) which = NFI_STAND_IN_SHADOW;
    return &device->shaders.stand_ins[which][type.shape == NFI_TEXTURE_CUBE];
}

bool nfi_prepare_sampler(nf_device *device, const nfi_sampler *sampler, nfi_sampler_role role,
                         nf_error *err) {
    nfi_type type = sampler->type;
    bool is_shadow = type.texel == NFI_TEXEL_SHADOW, is_cube = type.shape == NFI_TEXTURE_CUBE;
    if ((type.texel != NFI_TEXEL_FLOAT && !is_shadow) ||
        (is_cube ? !device->renderer->caps.cube_maps : type.shape != NFI_TEXTURE_2D))
        return nf_fail(err, NF_ERR_UNSUPPORTED, "%s is a %s, and no texture is of that kind", sampler->name,
                       nfi_type_describe(type).text);
    nfi_backend_texture **stand_in = stand_in_for(device, type, role);
    if (*stand_in) return true;
    uint8_t level = stand_in == &device->shaders.stand_ins[NFI_STAND_IN_BLACK][is_cube] ? 0 : UINT8_MAX;
    nf_rgba faces[NF_CUBE_FACES];
    for (size_t i = 0; i < NF_COUNT(faces); i++) faces[i] = (nf_rgba){level, level, level, UINT8_MAX};
    *stand_in = device->renderer->functions->create_texture(
        device->renderer, is_shadow ? NF_TEXTURE_SHADOW_MAP : NF_TEXTURE_IMAGE,
        &(nfi_texels){.size = {1, 1}, .is_cube = is_cube, .bytes = is_shadow ? NULL : (uint8_t *)faces}, err);
    return *stand_in;
}

void nfi_free_stand_ins(nf_device *device) {
    for (nfi_stand_in which = 0; which < NFI_STAND_IN_COUNT; which++)
        for (size_t is_cube = 0; is_cube < 2; is_cube++)
            if (device->shaders.stand_ins[which][is_cube])
                device->renderer->functions->destroy_texture(device->renderer,
                                                             device->shaders.stand_ins[which][is_cube]);
}

static bool fits(nfi_type sampler, const nfi_backend_texture *texture) {
    return (sampler.shape == NFI_TEXTURE_CUBE) == texture->is_cube &&
           (sampler.texel != NFI_TEXEL_SHADOW || texture->kind == NF_TEXTURE_SHADOW_MAP);
}

bool nfi_check_sampler(const nf_device *device, const char *name, nfi_type type, nf_sampler value,
                       nf_error *err) {
    if (!NFI_ENUM_VALID(value.filter, NF_FILTER_POINT) || !NFI_ENUM_VALID(value.wrap_u, NF_WRAP_CLAMP) ||
        !NFI_ENUM_VALID(value.wrap_v, NF_WRAP_CLAMP))
        return nf_fail(err, NF_ERR_ARGUMENT, "%s is given an unknown filter or wrap", name);
    if (!NF_HANDLE_SET(value.texture)) return true;
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(value.texture));
    if (!found) return nf_fail(err, NF_ERR_HANDLE, "the texture for %s is not a live one", name);
    return fits(type, found->texture) ||
           nf_fail(err, NF_ERR_ARGUMENT, "%s is a %s, which cannot read a texture of that kind", name,
                   nfi_type_describe(type).text);
}

// What the draw itself has for a sampler. Its texture is NULL if there is nothing.
static nfi_backend_sampler of_the_draw(const nfi_backend_draw *draw, nfi_type type, nfi_sampler_role role) {
    if (role == NFI_ROLE_SHADOW_MAP)
        return (nfi_backend_sampler){.texture = draw->view->shadow_map,
                                     .filter = NF_FILTER_BILINEAR,
                                     .wrap_u = NF_WRAP_CLAMP,
                                     .wrap_v = NF_WRAP_CLAMP};
    if (role == NFI_ROLE_CHANNEL) role = NFI_ROLE_STAGE;
    if (role < NFI_ROLE_STAGE) return (nfi_backend_sampler){0};
    uint32_t index = role - NFI_ROLE_STAGE;
    if (index >= draw->stage_count || !fits(type, draw->textures[index])) return (nfi_backend_sampler){0};
    const nf_stage *stage = &draw->material.stages[index];
    return (nfi_backend_sampler){.texture = draw->textures[index],
                                 .filter = stage->filter,
                                 .wrap_u = stage->wrap_u,
                                 .wrap_v = stage->wrap_v};
}

static bool bind_own(nf_device *device, const char *name, nf_sampler value, nfi_backend_sampler *bound) {
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(value.texture));
    if (!found) return nfi_device_refuse(device, NF_ERR_HANDLE, "the texture for %s is not a live one", name);
    if (!nfi_device_draws_to(device, found->texture))
        *bound = (nfi_backend_sampler){.texture = found->texture,
                                       .filter = value.filter,
                                       .wrap_u = value.wrap_u,
                                       .wrap_v = value.wrap_v};
    // A material that reads a shadow map is drawn into it too, where its colour counts for nothing.
    return bound->texture || nfi_device_draws_shadow_map(device) ||
           nfi_device_refuse(device, NF_ERR_ARGUMENT, "%s reads the target of its own pass", name);
}

bool nfi_bind_samplers(nf_device *device, const nfi_device_shader *shader, const nfi_backend_draw *draw,
                       nfi_backend_sampler *samplers) {
    const nfi_shader_build *build = &shader->code->build;
    for (uint32_t i = 0; i < nfi_linked(build)->sampler_count; i++) {
        const nfi_sampler *sampler = &nfi_linked(build)->samplers[i];
        nf_sampler value = shader->values.samplers[i];
        if (!sampler->is_used && !(is_channel(build->roles[i]) && build->toys[NFI_TOY_CHANNEL_RESOLUTION]))
            continue;
        if (!NF_HANDLE_SET(value.texture))
            samplers[i] = of_the_draw(draw, sampler->type, build->roles[i]);
        else if (!bind_own(device, sampler->name, value, &samplers[i]))
            return false;
        if (!samplers[i].texture && sampler->is_used)
            samplers[i] = (nfi_backend_sampler){
                .texture = *stand_in_for(device, sampler->type, build->roles[i]), .filter = NF_FILTER_POINT};
    }
    return true;
}
