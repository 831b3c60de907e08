// Passes, and the picture's way out: to the window, or to memory.
#include "render/d3d9/d3d9_renderer.h"

#include "platform/surface.h"

enum { LOST_FRAME_MS = 15 }; // Stands in for the wait for the display.

static void begin_frame(nfi_d3d_renderer *d3d) {
    if (d3d->frame_begun) return;
    d3d->frame_begun = true;
    nfi_d3d_revive(d3d);
}

// Smoothing is asked for once the scene is drawn, too late to multisample it. So the next frame is.
static nfi_d3d_texture *choose_picture(nfi_d3d_renderer *d3d, bool cleared) {
    if (!cleared && d3d->multisampled.drawn_in != d3d->frame) d3d->smoothing = false;
    if (!d3d->smoothing) return &d3d->picture;
    d3d->multisampled.base = d3d->picture.base;
    // With too little memory for it, the edges stay sharp.
    return d3d->multisampled.color || nfi_d3d_acquire_target(d3d, &d3d->multisampled, NULL)
               ? &d3d->multisampled
               : &d3d->picture;
}

// A clear keeps within the viewport.
static void clear_whole(nfi_d3d_renderer *d3d, const nf_color *color) {
    nf_size size = d3d->pass_target->base.size;
    D3DVIEWPORT9 whole = {0, 0, size.width, size.height, 0, 1};
    IDirect3DDevice9_SetViewport(d3d->device, &whole);
    d3d->view_revision = 0;
    DWORD parts = D3DCLEAR_ZBUFFER | (color ? D3DCLEAR_TARGET : 0);
    // Cards clear depth faster together with the stencil that shares its words.
    if (d3d->depth_format == D3DFMT_D24S8) parts |= D3DCLEAR_STENCIL;
    IDirect3DDevice9_Clear(d3d->device, 0, NULL, parts, color ? nfi_d3d_color(nf_rgba_from_color(*color)) : 0,
                           1, 0);
}

void nfi_d3d_begin_pass(nfi_renderer *renderer, const nfi_backend_pass *pass) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    begin_frame(d3d);
    if (d3d->lost || !pass->color_count) return;
    nfi_backend_texture *target = pass->colors[0];
    const nf_color *clear = pass->clears ? &pass->clear_colors[0] : NULL;
    nfi_d3d_texture *chosen = target ? (nfi_d3d_texture *)target : choose_picture(d3d, clear != NULL);
    if (!nfi_d3d_check(IDirect3DDevice9_BeginScene(d3d->device), "begin a pass", nfi_d3d_first_error(d3d)))
        return;
    d3d->pass_target = chosen;
    nfi_d3d_note_drawn(d3d, chosen, clear != NULL);
    IDirect3DDevice9_SetRenderTarget(d3d->device, 0, chosen->color);
    IDirect3DDevice9_SetDepthStencilSurface(d3d->device, chosen->depth);
    clear_whole(d3d, clear);
}

void nfi_d3d_clear_depth(nfi_renderer *renderer) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    if (d3d->pass_target) clear_whole(d3d, NULL);
}

void nfi_d3d_smooth_edges(nfi_renderer *renderer, nf_region area) {
    (void)area; // Multisampling takes the whole picture or none, and never filters a pixel twice.
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    d3d->smoothing_asked |= d3d->pass_target == &d3d->picture || d3d->pass_target == &d3d->multisampled;
}

void nfi_d3d_end_pass(nfi_renderer *renderer) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    if (!d3d->pass_target) return;
    IDirect3DDevice9_EndScene(d3d->device);
    if (d3d->pass_target == &d3d->multisampled)
        IDirect3DDevice9_StretchRect(d3d->device, d3d->multisampled.color, NULL, d3d->picture.color, NULL,
                                     D3DTEXF_NONE);
    nfi_d3d_finish_target(d3d, d3d->pass_target);
    d3d->pass_target = NULL;
}

static HRESULT show(nfi_d3d_renderer *d3d) {
    HRESULT result = D3D_OK;
    if (!d3d->swap_chain) {
        D3DPRESENT_PARAMETERS parameters = nfi_d3d_parameters(d3d);
        parameters.BackBufferWidth = d3d->picture.base.size.width;
        parameters.BackBufferHeight = d3d->picture.base.size.height;
        result = IDirect3DDevice9_CreateAdditionalSwapChain(d3d->device, &parameters, &d3d->swap_chain);
    }
    IDirect3DSurface9 *back = NULL;
    if (SUCCEEDED(result))
        result = IDirect3DSwapChain9_GetBackBuffer(d3d->swap_chain, 0, D3DBACKBUFFER_TYPE_MONO, &back);
    if (SUCCEEDED(result))
        result =
            IDirect3DDevice9_StretchRect(d3d->device, d3d->picture.color, NULL, back, NULL, D3DTEXF_NONE);
    NFI_D3D_RELEASE(back);
    nfi_surface_reveal(d3d->window);
    return FAILED(result) ? result : IDirect3DSwapChain9_Present(d3d->swap_chain, NULL, NULL, NULL, NULL, 0);
}

static HRESULT wait_until_finished(IDirect3DQuery9 *finished) {
    if (!finished) return D3D_OK;
    HRESULT result = IDirect3DQuery9_Issue(finished, D3DISSUE_END);
    if (FAILED(result)) return result;
    while ((result = IDirect3DQuery9_GetData(finished, NULL, 0, D3DGETDATA_FLUSH)) == S_FALSE) Sleep(0);
    return result;
}

static void end_frame(nfi_d3d_renderer *d3d) {
    nfi_d3d_save_targets(d3d);
    HRESULT result = d3d->window ? show(d3d) : wait_until_finished(d3d->finished);
    // A driver's own fault is mended as a loss is, and is an error only if the reset fails.
    d3d->lost = result == D3DERR_DRIVERINTERNALERROR || result == D3DERR_DEVICELOST ||
                FAILED(IDirect3DDevice9_TestCooperativeLevel(d3d->device));
    if (!d3d->lost) nfi_d3d_check(result, "show the picture", nfi_d3d_first_error(d3d));
}

bool nfi_d3d_present(nfi_renderer *renderer, nf_error *err) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    begin_frame(d3d);
    if (!d3d->lost)
        end_frame(d3d);
    else if (renderer->caps.vsync)
        Sleep(LOST_FRAME_MS);
    d3d->frame++;
    d3d->smoothing = d3d->smoothing_asked;
    d3d->frame_begun = d3d->smoothing_asked = false;
    return nfi_report_kept_error(&d3d->error, err);
}

static HRESULT copy_out(IDirect3DSurface9 *surface, nf_size size, nf_rgba *pixels) {
    D3DLOCKED_RECT locked;
    HRESULT result = IDirect3DSurface9_LockRect(surface, &locked, NULL, D3DLOCK_READONLY);
    if (FAILED(result)) return result;
    for (size_t y = 0; y < size.height; y++) {
        const uint8_t *bgra = (const uint8_t *)locked.pBits + y * (size_t)locked.Pitch;
        for (size_t x = 0; x < size.width; x++, bgra += sizeof(D3DCOLOR))
            *pixels++ = (nf_rgba){bgra[2], bgra[1], bgra[0], bgra[3]};
    }
    return IDirect3DSurface9_UnlockRect(surface);
}

bool nfi_d3d_read(nfi_renderer *renderer, nfi_backend_texture *target, nf_rgba *pixels, nf_error *err) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    const nfi_d3d_texture *source = target ? (nfi_d3d_texture *)target : &d3d->picture;
    IDirect3DSurface9 *copy = NULL;
    // After a reset the picture is blank until the next frame, which must not pass for what was drawn.
    bool usable = target ? nfi_d3d_revive(d3d) : !d3d->lost;
    HRESULT result = usable ? nfi_d3d_fetch_target(d3d, source, &copy) : D3DERR_DEVICELOST;
    if (SUCCEEDED(result)) result = copy_out(copy, source->base.size, pixels);
    NFI_D3D_RELEASE(copy);
    return nfi_d3d_check(result, "read a picture", err);
}
