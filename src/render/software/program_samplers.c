#include "program_samplers.h"

bool nfi_sw_set_program_samplers(sw_shading *shading, const nfi_backend_shading *call, uint64_t recording,
                                 uint32_t *needs_footprint) {
    *needs_footprint = 0;
    for (uint32_t i = 0; i < call->program->linked->sampler_count; i++) {
        const nfi_backend_sampler *from = &call->samplers[i];
        sw_texture *texture = (sw_texture *)from->texture;
        if (!texture) continue;
        texture->last_use = recording;
        bool lacks_mipmaps = from->filter == NF_FILTER_TRILINEAR && texture->level_count == 1;
        nf_filter filter = lacks_mipmaps ? NF_FILTER_BILINEAR : from->filter;
        shading->samplers[i] = (sw_sampler){
            .texture = texture, .filter = filter, .wrap_u = from->wrap_u, .wrap_v = from->wrap_v};
        shading->uniforms.texture_sizes[i][0] = texture->widths[0];
        shading->uniforms.texture_sizes[i][1] = texture->heights[0];
        shading->uniforms.texture_sizes[i][2] = 1;
        if (filter == NF_FILTER_TRILINEAR) *needs_footprint |= 1U << i;
    }
    return true;
}
