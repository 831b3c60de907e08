#include "program_samplers.h"

#include "core/assert.h"

static sw_sampler sampler_of(const nfi_backend_sampler *from, nfi_type type) {
    const sw_texture *texture = (const sw_texture *)from->texture;
    sw_sampler sampler = {.texture = texture,
                          .filter = from->filter,
                          .wrap_u = from->wrap_u,
                          .wrap_v = from->wrap_v,
                          .compares = type.texel == NFI_TEXEL_SHADOW};
    bool is_depth = texture->base.kind == NF_TEXTURE_DEPTH;
    NFI_ASSERT(texture->base.is_cube == (type.shape == NFI_TEXTURE_CUBE) && (is_depth || !sampler.compares));
    if (sampler.filter == NF_FILTER_TRILINEAR && texture->level_count == 1)
        sampler.filter = NF_FILTER_BILINEAR;
    if (is_depth && !sampler.compares) sampler.filter = NF_FILTER_POINT;
    if (texture->base.is_cube) sampler.wrap_u = sampler.wrap_v = NF_WRAP_CLAMP;
    return sampler;
}

bool nfi_sw_set_program_samplers(sw_shading *shading, const nfi_backend_shading *call, uint64_t recording,
                                 uint32_t *needs_footprint) {
    const nfi_program *linked = call->program->linked;
    *needs_footprint = 0;
    for (uint32_t i = 0; i < linked->sampler_count; i++) {
        sw_texture *texture = (sw_texture *)call->samplers[i].texture;
        if (!texture) continue;
        texture->last_use = recording;
        shading->samplers[i] = sampler_of(&call->samplers[i], linked->samplers[i].type);
        shading->uniforms.texture_sizes[i][0] = texture->widths[0];
        shading->uniforms.texture_sizes[i][1] = texture->heights[0];
        shading->uniforms.texture_sizes[i][2] = 1;
        nf_filter filter = shading->samplers[i].filter;
        if (filter == NF_FILTER_TRILINEAR) *needs_footprint |= 1U << i;
        if (filter != NF_FILTER_POINT && !nfi_sw_texture_prepare_filtering(texture)) return false;
    }
    return true;
}
