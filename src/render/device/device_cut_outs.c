#include "render/device/device_cut_outs.h"

#include "core/assert.h"
#include "core/error.h"

#include <stdlib.h>

// A blended surface that is cut this low loses nothing that would show, and fades rightly as it is.
enum { FAINTEST_BLENDED_REFERENCE = 8 };

// Keeps three bits of the distance to the nearer end, so that a cutoff that is animated needs few copies.
static uint8_t coarsen(uint32_t reference) {
    uint32_t gap = reference <= 128 ? reference : 256 - reference, step = 1;
    while (gap >= 8 * step) step *= 2;
    gap = (gap + step / 2) / step * step;
    return (uint8_t)(reference <= 128 ? gap : 256 - gap);
}

// The test as the stage's own alpha meets it, where the others' is 1. A zero reference: plain mipmaps will
// do.
static nfi_alpha_test test_of(const nfi_device_texture *texture, const nf_material *material,
                              const nf_stage *stage, float vertex_alpha) {
    bool replaces = stage->combine == NF_COMBINE_REPLACE;
    if (!(material->alpha_cutoff > 0) || !texture->levels.bytes || stage->filter != NF_FILTER_TRILINEAR ||
        (stage->combine > NF_COMBINE_MODULATE_4X && !replaces))
        return (nfi_alpha_test){0};
    float diffuse_alpha =
        material->vertex_color & NF_VERTEX_COLOR_DIFFUSE ? vertex_alpha : material->diffuse.a;
    float alpha = replaces ? 1 : nf_clamp(diffuse_alpha, 0, 1);
    // Less a quarter, so that rounding cannot tip the usual cutoffs, which are whole or half bytes.
    float reference = ceilf(material->alpha_cutoff / alpha * UINT8_MAX - 0.25f);
    bool blended = material->blend != NF_BLEND_NONE;
    if (reference <= (float)texture->least_alpha || reference > UINT8_MAX ||
        (blended && reference <= FAINTEST_BLENDED_REFERENCE))
        return (nfi_alpha_test){0};
    return (nfi_alpha_test){.reference = coarsen((uint32_t)reference), .blended = blended};
}

// Frees the copies that were last used before that frame.
static void drop_older(nf_device *device, nfi_device_texture *texture, uint64_t frame) {
    size_t kept = 0;
    for (size_t i = 0; i < texture->cut_outs.count; i++) {
        nfi_cut_out copy = texture->cut_outs.items[i];
        if (copy.used_in >= frame)
            texture->cut_outs.items[kept++] = copy;
        else
            device->renderer->functions->destroy_texture(device->renderer, copy.texture);
    }
    texture->cut_outs.count = kept;
}

void nfi_cut_outs_drop(nf_device *device, nfi_device_texture *texture) {
    drop_older(device, texture, UINT64_MAX);
}

static nfi_backend_texture *add_copy(nf_device *device, nfi_device_texture *texture, nfi_alpha_test test,
                                     nf_error *err) {
    // A few stay however old they are, such as the one for a shadow map that is seldom drawn.
    enum { SPARED = 3 };
    if (texture->cut_outs.count >= SPARED && device->frame) drop_older(device, texture, device->frame - 1);
    if (!NFI_ARRAY_RESERVE(&texture->cut_outs, texture->cut_outs.count + 1)) {
        nfi_fail_memory(err);
        return NULL;
    }
    nf_image plain = nfi_texels_as_image(&texture->levels), image = nfi_cut_out_mipmaps(&plain, test, err);
    if (!image.pixels) return NULL;
    nfi_texels texels = nfi_texels_of_image(&image);
    nfi_backend_texture *made =
        device->renderer->functions->create_texture(device->renderer, NF_TEXTURE_IMAGE, &texels, err);
    nf_image_free(&image);
    if (!made) return NULL;
    made->nearest_level = true;
    texture->cut_outs.items[texture->cut_outs.count++] =
        (nfi_cut_out){.test = test, .texture = made, .used_in = device->frame};
    return made;
}

nfi_backend_texture *nfi_texture_for_stage(nf_device *device, const nf_material *material,
                                           const nf_stage *stage, float vertex_alpha, nf_error *err) {
    nfi_device_texture *texture = nfi_slots_find(&device->textures, NFI_SLOT_ID(stage->texture));
    NFI_ASSERT(texture);
    nfi_alpha_test test = test_of(texture, material, stage, vertex_alpha);
    if (!test.reference) return texture->texture;
    for (size_t i = 0; i < texture->cut_outs.count; i++) {
        nfi_cut_out *copy = &texture->cut_outs.items[i];
        if (copy->test.reference != test.reference || copy->test.blended != test.blended) continue;
        copy->used_in = device->frame;
        return copy->texture;
    }
    return add_copy(device, texture, test, err);
}
