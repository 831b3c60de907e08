// A program's texture look-ups.
#include "programs.h"

static size_t nearest_texel(float place, int32_t size, nf_wrap wrap) {
    if (wrap != NF_WRAP_CLAMP) place -= floorf(place);
    float texel = place * (float)size;
    return texel > 0 ? (size_t)nf_min(texel, (float)(size - 1)) : 0;
}

void KERNEL(read_textures)(const void *textures, const nfi_texture_request *request) {
    static const uint32_t shifts[4] = {16, 8, 0, 24};
    const sw_sampler *sampler = (const sw_sampler *)textures + request->how.sampler;
    const sw_texture *texture = sampler->texture;
    for (uint32_t lane = 0; lane < request->count; lane++) {
        size_t x = nearest_texel(request->place[0][lane], texture->widths[0], sampler->wrap_u);
        size_t y = nearest_texel(request->place[1][lane], texture->heights[0], sampler->wrap_v);
        uint32_t pixel = texture->pixels ? texture->pixels[y * (size_t)texture->widths[0] + x] : UINT32_MAX;
        for (size_t k = 0; k < 4; k++)
            if (request->texel[k]) request->texel[k][lane] = (float)(pixel >> shifts[k] & 255) / 255;
    }
}
