// What lives in the card's own memory, and its way back after the device is lost.
#include "render/d3d9/d3d9_renderer.h"

static bool acquire_stream(nfi_d3d_renderer *d3d, nf_error *err) {
    d3d->stream_used = 0;
    return nfi_d3d_check(IDirect3DDevice9_CreateVertexBuffer(
                             d3d->device, NFI_D3D_STREAM_VERTICES * sizeof(nfi_d3d_vertex),
                             d3d->buffer_usage | D3DUSAGE_DYNAMIC, 0, D3DPOOL_DEFAULT, &d3d->stream, NULL),
                         "make a vertex buffer", err);
}

bool nfi_d3d_acquire(nfi_d3d_renderer *d3d, nf_error *err) {
    nfi_d3d_set_constant_state(d3d);
    // A card with no such query is not waited for.
    if (!d3d->window) IDirect3DDevice9_CreateQuery(d3d->device, D3DQUERYTYPE_EVENT, &d3d->finished);
    if (!acquire_stream(d3d, err) || !nfi_d3d_acquire_target(d3d, &d3d->picture, err)) return false;
    for (size_t i = 0; i < d3d->targets.count; i++)
        if (!nfi_d3d_acquire_target(d3d, d3d->targets.items[i], err)) return false;
    return true;
}

// The device holds on to whatever is bound.
static void unbind(IDirect3DDevice9 *device) {
    IDirect3DSurface9 *back = NULL;
    if (SUCCEEDED(IDirect3DDevice9_GetBackBuffer(device, 0, 0, D3DBACKBUFFER_TYPE_MONO, &back)))
        IDirect3DDevice9_SetRenderTarget(device, 0, back);
    NFI_D3D_RELEASE(back);
    IDirect3DDevice9_SetDepthStencilSurface(device, NULL);
    IDirect3DDevice9_SetStreamSource(device, 0, NULL, 0, 0);
    for (DWORD stage = 0; stage < NF_MAX_STAGES; stage++) IDirect3DDevice9_SetTexture(device, stage, NULL);
}

// The swap chain and the multisampled picture are made again when a frame needs them.
static void release_picture(nfi_d3d_renderer *d3d) {
    NFI_D3D_RELEASE(d3d->swap_chain);
    nfi_d3d_release_target(&d3d->picture);
    nfi_d3d_release_target(&d3d->multisampled);
}

void nfi_d3d_release(nfi_d3d_renderer *d3d) {
    unbind(d3d->device);
    // Under Wine, a light that is on during a reset keeps its place among the eight for good.
    for (DWORD i = 0; i < NF_MAX_LIGHTS; i++) IDirect3DDevice9_LightEnable(d3d->device, i, FALSE);
    release_picture(d3d);
    NFI_D3D_RELEASE(d3d->finished);
    NFI_D3D_RELEASE(d3d->stream);
    for (size_t i = 0; i < d3d->targets.count; i++) nfi_d3d_release_target(d3d->targets.items[i]);
}

static bool is_loss(HRESULT state) { return state == D3DERR_DEVICELOST || state == D3DERR_DEVICENOTRESET; }

bool nfi_d3d_revive(nfi_d3d_renderer *d3d) {
    HRESULT state = IDirect3DDevice9_TestCooperativeLevel(d3d->device);
    d3d->lost |= FAILED(state);
    if (!d3d->lost || state == D3DERR_DEVICELOST) return !d3d->lost;

    nfi_d3d_release(d3d);
    D3DPRESENT_PARAMETERS parameters = nfi_d3d_parameters(d3d);
    state = IDirect3DDevice9_Reset(d3d->device, &parameters);
    nf_error problem;
    d3d->lost = !nfi_d3d_check(state, "reset the device", &problem) || !nfi_d3d_acquire(d3d, &problem);
    // It may have been lost again meanwhile, which is no failure.
    if (d3d->lost && IDirect3DDevice9_TestCooperativeLevel(d3d->device) != D3DERR_DEVICELOST &&
        !is_loss(state) && nfi_d3d_first_error(d3d))
        d3d->error = problem;
    return !d3d->lost;
}

bool nfi_d3d_resize(nfi_renderer *renderer, nf_size size, nf_error *err) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    if (!nfi_renderer_check_size(renderer, size, err)) return false;
    nf_size old = d3d->picture.base.size;
    nfi_d3d_revive(d3d); // A new display mode brings both a loss and a new size.
    unbind(d3d->device);
    release_picture(d3d);
    d3d->picture.base.size = size;
    if (d3d->lost || nfi_d3d_acquire_target(d3d, &d3d->picture, err)) return true;
    d3d->picture.base.size = old;
    d3d->lost = true; // The next frame makes everything afresh.
    return false;
}
