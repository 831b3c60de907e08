// The surfaces that passes draw to, and the copies that keep them through a reset.
#include "render/d3d9/d3d9_renderer.h"

// The picture is opaque and never sampled, so it has neither alpha nor a texture.
static HRESULT create_color(nfi_d3d_renderer *d3d, nfi_d3d_texture *target, D3DMULTISAMPLE_TYPE samples) {
    nf_size size = target->base.size, stored = nfi_d3d_stored_size(&d3d->card, size);
    bool is_picture = target == &d3d->picture || target == &d3d->multisampled;
    D3DFORMAT format = is_picture ? D3DFMT_X8R8G8B8 : D3DFMT_A8R8G8B8;
    if (!is_picture) {
        HRESULT result =
            IDirect3DDevice9_CreateTexture(d3d->device, stored.width, stored.height, 1, D3DUSAGE_RENDERTARGET,
                                           format, D3DPOOL_DEFAULT, &target->texture, NULL);
        target->stretched = stored.width != size.width || stored.height != size.height;
        if (FAILED(result)) return result;
        if (!target->stretched) return IDirect3DTexture9_GetSurfaceLevel(target->texture, 0, &target->color);
    }
    return IDirect3DDevice9_CreateRenderTarget(d3d->device, size.width, size.height, format, samples, 0,
                                               FALSE, &target->color, NULL);
}

bool nfi_d3d_acquire_target(nfi_d3d_renderer *d3d, nfi_d3d_texture *target, nf_error *err) {
    D3DMULTISAMPLE_TYPE samples =
        target == &d3d->multisampled ? D3DMULTISAMPLE_4_SAMPLES : D3DMULTISAMPLE_NONE;
    nf_size size = target->base.size;
    HRESULT result = create_color(d3d, target, samples);
    if (SUCCEEDED(result))
        result = IDirect3DDevice9_CreateDepthStencilSurface(
            d3d->device, size.width, size.height, d3d->depth_format, samples, 0, TRUE, &target->depth, NULL);
    if (SUCCEEDED(result))
        result = target->saved
                     ? IDirect3DDevice9_UpdateSurface(d3d->device, target->saved, NULL, target->color, NULL)
                     : IDirect3DDevice9_ColorFill(d3d->device, target->color, NULL, 0);
    if (SUCCEEDED(result))
        nfi_d3d_finish_target(d3d, target);
    else
        nfi_d3d_release_target(target);
    return nfi_d3d_check(result, "make a target", err);
}

void nfi_d3d_release_target(nfi_d3d_texture *target) {
    NFI_D3D_RELEASE(target->color);
    NFI_D3D_RELEASE(target->depth);
    NFI_D3D_RELEASE(target->texture);
}

void nfi_d3d_finish_target(nfi_d3d_renderer *d3d, const nfi_d3d_texture *target) {
    IDirect3DSurface9 *level = NULL;
    if (target->stretched && SUCCEEDED(IDirect3DTexture9_GetSurfaceLevel(target->texture, 0, &level)))
        IDirect3DDevice9_StretchRect(d3d->device, target->color, NULL, level, NULL, D3DTEXF_NONE);
    NFI_D3D_RELEASE(level);
}

HRESULT nfi_d3d_fetch_target(nfi_d3d_renderer *d3d, const nfi_d3d_texture *target, IDirect3DSurface9 **copy) {
    D3DSURFACE_DESC about;
    HRESULT result = IDirect3DSurface9_GetDesc(target->color, &about);
    if (SUCCEEDED(result) && !*copy)
        result = IDirect3DDevice9_CreateOffscreenPlainSurface(d3d->device, about.Width, about.Height,
                                                              about.Format, D3DPOOL_SYSTEMMEM, copy, NULL);
    return FAILED(result) ? result : IDirect3DDevice9_GetRenderTargetData(d3d->device, target->color, *copy);
}

void nfi_d3d_note_drawn(const nfi_d3d_renderer *d3d, nfi_d3d_texture *target, bool cleared) {
    if (target->drawn_in != d3d->frame)
        target->redrawn = cleared && target->drawn_in && target->drawn_in + 1 == d3d->frame;
    target->drawn_in = d3d->frame;
    target->unsaved = true;
}

// Saving waits for the card, so a target that every frame draws afresh is left until that stops.
void nfi_d3d_save_targets(nfi_d3d_renderer *d3d) {
    for (size_t i = 0; i < d3d->targets.count; i++) {
        nfi_d3d_texture *target = d3d->targets.items[i];
        if (target->unsaved && !(target->redrawn && target->drawn_in == d3d->frame))
            target->unsaved = FAILED(nfi_d3d_fetch_target(d3d, target, &target->saved));
    }
}
