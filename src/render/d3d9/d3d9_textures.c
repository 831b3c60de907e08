// Textures. Direct3D manages an image's, so a reset leaves it whole.
#include "render/d3d9/d3d9_renderer.h"

#include "core/error.h"

#include <stdlib.h>

// A stored texel repeats the image's that lies under its centre. These go from one to the other.
static uint32_t image_texel(uint32_t stored, uint32_t image_side, uint32_t stored_side) {
    return (2 * stored + 1) * image_side / (2 * stored_side);
}

static LONG first_stored_texel(uint32_t image, uint32_t image_side, uint32_t stored_side) {
    return (LONG)((2 * image * stored_side + image_side - 1) / (2 * image_side));
}

static HRESULT store(const nfi_d3d_texture *texture, uint32_t level, uint32_t x, uint32_t y,
                     const nf_image *patch) {
    D3DSURFACE_DESC stored;
    HRESULT result = IDirect3DTexture9_GetLevelDesc(texture->texture, level, &stored);
    if (FAILED(result)) return result;
    uint32_t width = max(texture->base.size.width >> level, 1),
             height = max(texture->base.size.height >> level, 1);
    RECT area = {first_stored_texel(x, width, stored.Width), first_stored_texel(y, height, stored.Height),
                 first_stored_texel(x + patch->width, width, stored.Width),
                 first_stored_texel(y + patch->height, height, stored.Height)};
    D3DLOCKED_RECT locked;
    result = IDirect3DTexture9_LockRect(texture->texture, level, &locked, &area, 0);
    if (FAILED(result)) return result;
    // Direct3D notes by itself only changes to the first level.
    if (level) IDirect3DTexture9_AddDirtyRect(texture->texture, NULL);
    for (LONG row = area.top; row < area.bottom; row++) {
        D3DCOLOR *to = (D3DCOLOR *)((uint8_t *)locked.pBits + (ptrdiff_t)(row - area.top) * locked.Pitch);
        const nf_rgba *from =
            patch->pixels + (size_t)(image_texel((uint32_t)row, height, stored.Height) - y) * patch->width;
        for (uint32_t column = (uint32_t)area.left; column < (uint32_t)area.right; column++)
            *to++ = nfi_d3d_color(
                from[(width == stored.Width ? column : image_texel(column, width, stored.Width)) - x]);
    }
    return IDirect3DTexture9_UnlockRect(texture->texture, level);
}

static bool fill_image(nfi_d3d_renderer *d3d, nfi_d3d_texture *texture, const nf_image *image,
                       nf_error *err) {
    nf_size stored = nfi_d3d_stored_size(&d3d->card, texture->base.size);
    HRESULT result =
        IDirect3DDevice9_CreateTexture(d3d->device, stored.width, stored.height, image->mipmap_count + 1, 0,
                                       D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture->texture, NULL);
    for (uint32_t i = 0; SUCCEEDED(result) && i <= image->mipmap_count; i++) {
        nf_image level = nf_image_level(image, i);
        result = store(texture, i, 0, 0, &level);
    }
    return nfi_d3d_check(result, "make a texture", err);
}

// While the device is lost, a target's surfaces wait for the reset.
static bool fill_target(nfi_d3d_renderer *d3d, nfi_d3d_texture *target, nf_error *err) {
    if (!NFI_ARRAY_PUSH(&d3d->targets, target)) return nfi_fail_memory(err);
    d3d->lost |= FAILED(IDirect3DDevice9_TestCooperativeLevel(d3d->device));
    return d3d->lost || nfi_d3d_acquire_target(d3d, target, err);
}

nfi_backend_texture *nfi_d3d_create_texture(nfi_renderer *renderer, nf_texture_kind kind,
                                            const nfi_texels *texels, nf_error *err) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    nf_image image = nfi_texels_as_image(texels);
    nfi_d3d_texture *texture = calloc(1, sizeof *texture);
    if (!texture) {
        nfi_fail_memory(err);
        return NULL;
    }
    texture->base = nfi_backend_texture_of(kind, texels);
    if (kind == NF_TEXTURE_SHADOW_MAP ||
        (kind == NF_TEXTURE_TARGET ? fill_target(d3d, texture, err) : fill_image(d3d, texture, &image, err)))
        return &texture->base;
    nfi_d3d_destroy_texture(renderer, &texture->base);
    return NULL;
}

void nfi_d3d_update_texture(nfi_renderer *renderer, nfi_backend_texture *texture, nfi_texel_place place,
                            const nfi_texels *patch) {
    nf_image image = nfi_texels_as_image(patch);
    nfi_d3d_check(store((nfi_d3d_texture *)texture, place.level, place.x, place.y, &image),
                  "update a texture", nfi_d3d_first_error((nfi_d3d_renderer *)renderer));
}

void nfi_d3d_destroy_texture(nfi_renderer *renderer, nfi_backend_texture *texture) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    nfi_d3d_texture *own = (nfi_d3d_texture *)texture;
    for (size_t i = 0; i < d3d->targets.count; i++)
        if (d3d->targets.items[i] == own) d3d->targets.items[i] = d3d->targets.items[--d3d->targets.count];
    nfi_d3d_release_target(own);
    NFI_D3D_RELEASE(own->saved);
    free(own);
}
