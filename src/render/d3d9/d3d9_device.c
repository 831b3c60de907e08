// Finds out what the card can do, and opens and closes the device.
#include "render/d3d9/d3d9_renderer.h"

#include "core/error.h"
#include "platform/surface.h"

#include <stdio.h>
#include <stdlib.h>

enum { MICROSOFT = 0x1414 }; // The vendor of the adapters that draw on the processor.

static void close_renderer(nfi_renderer *renderer) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    if (d3d->device) nfi_d3d_release(d3d);
    NFI_D3D_RELEASE(d3d->device);
    NFI_D3D_RELEASE(d3d->system);
    if (d3d->handle && !d3d->window) DestroyWindow(d3d->handle);
    if (d3d->library) FreeLibrary(d3d->library);
    free(d3d->targets.items);
    free(d3d);
}

static const nfi_renderer_functions FUNCTIONS = {
    .close = close_renderer,
    .resize = nfi_d3d_resize,
    .create_vertices = nfi_d3d_create_vertices,
    .update_vertices = nfi_d3d_update_vertices,
    .destroy_vertices = nfi_d3d_destroy_vertices,
    .create_indices = nfi_d3d_create_indices,
    .update_indices = nfi_d3d_update_indices,
    .destroy_indices = nfi_d3d_destroy_indices,
    .create_texture = nfi_d3d_create_texture,
    .update_texture = nfi_d3d_update_texture,
    .destroy_texture = nfi_d3d_destroy_texture,
    .begin_pass = nfi_d3d_begin_pass,
    .draw = nfi_d3d_draw,
    .clear_depth = nfi_d3d_clear_depth,
    .smooth_edges = nfi_d3d_smooth_edges,
    .end_pass = nfi_d3d_end_pass,
    .present = nfi_d3d_present,
    .read = nfi_d3d_read,
};

// Loaded here, so that a program that never uses it does not pay for it at each start.
static bool load_library(nfi_d3d_renderer *d3d, nf_error *err) {
    typedef IDirect3D9 *WINAPI creator(UINT version);
    d3d->library = LoadLibraryW(L"d3d9.dll");
    FARPROC create = d3d->library ? GetProcAddress(d3d->library, "Direct3DCreate9") : NULL;
    if (!create) return nf_fail(err, NF_ERR_DEVICE, "Direct3D 9 cannot start: d3d9.dll is missing");
    d3d->system = ((creator *)(void (*)(void))create)(D3D_SDK_VERSION);
    return d3d->system || nf_fail(err, NF_ERR_DEVICE, "Direct3D 9 cannot start: there is no display driver");
}

static bool find_window(nfi_d3d_renderer *d3d, nf_error *err) {
    d3d->handle = d3d->window ? nfi_surface_handle(d3d->window)
                              : CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    return d3d->handle || nf_fail(err, NF_ERR_DEVICE, "Direct3D 9 cannot start: there is no desktop");
}

static UINT adapter_showing(IDirect3D9 *system, HWND window) {
    HMONITOR monitor = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
    for (UINT adapter = 0; adapter < IDirect3D9_GetAdapterCount(system); adapter++)
        if (IDirect3D9_GetAdapterMonitor(system, adapter) == monitor) return adapter;
    return D3DADAPTER_DEFAULT;
}

static bool choose_depth_format(nfi_d3d_renderer *d3d, UINT adapter, nf_error *err) {
    static const D3DFORMAT formats[] = {D3DFMT_D24S8, D3DFMT_D24X8, D3DFMT_D16};
    D3DDISPLAYMODE mode;
    if (!nfi_d3d_check(IDirect3D9_GetAdapterDisplayMode(d3d->system, adapter, &mode), "see the display", err))
        return false;
    for (size_t i = 0; i < NF_COUNT(formats); i++) {
        d3d->depth_format = formats[i];
        if (SUCCEEDED(IDirect3D9_CheckDeviceFormat(d3d->system, adapter, D3DDEVTYPE_HAL, mode.Format,
                                                   D3DUSAGE_DEPTHSTENCIL, D3DRTYPE_SURFACE, formats[i])) &&
            SUCCEEDED(IDirect3D9_CheckDepthStencilMatch(d3d->system, adapter, D3DDEVTYPE_HAL, mode.Format,
                                                        D3DFMT_A8R8G8B8, formats[i])))
            return true;
    }
    return nf_fail(err, NF_ERR_DEVICE, "Direct3D 9 has no depth buffer for this display mode");
}

static bool can_multisample(const nfi_d3d_renderer *d3d, UINT adapter, D3DFORMAT format) {
    return SUCCEEDED(IDirect3D9_CheckDeviceMultiSampleType(d3d->system, adapter, D3DDEVTYPE_HAL, format, TRUE,
                                                           D3DMULTISAMPLE_4_SAMPLES, NULL));
}

static bool describe(nfi_d3d_renderer *d3d, const nf_device_desc *desc, nf_error *err) {
    UINT adapter = adapter_showing(d3d->system, d3d->handle);
    D3DADAPTER_IDENTIFIER9 about;
    if (!nfi_d3d_check(IDirect3D9_GetDeviceCaps(d3d->system, adapter, D3DDEVTYPE_HAL, &d3d->card),
                       "find a graphics card", err) ||
        !nfi_d3d_check(IDirect3D9_GetAdapterIdentifier(d3d->system, adapter, 0, &about), "name the card",
                       err) ||
        !choose_depth_format(d3d, adapter, err))
        return false;
    if (d3d->card.MaxSimultaneousTextures < NF_MAX_STAGES)
        return nf_fail(err, NF_ERR_DEVICE, "Direct3D 9 cannot draw two textures at once on this card");

    nf_device_caps *caps = &d3d->base.caps;
    *caps = (nf_device_caps){
        .backend = NF_BACKEND_D3D9,
        .hardware = about.VendorId != MICROSOFT,
        .vsync = desc->window && !desc->no_vsync,
        .edge_smoothing = can_multisample(d3d, adapter, D3DFMT_X8R8G8B8) &&
                          can_multisample(d3d, adapter, d3d->depth_format),
        .max_texture_side =
            min(min(d3d->card.MaxTextureWidth, d3d->card.MaxTextureHeight), NF_MAX_IMAGE_SIDE),
        .max_lights = NF_MAX_LIGHTS,
        .max_targets = 1,
    };
    snprintf(caps->name, sizeof caps->name, "%.*s", (int)sizeof caps->name - 1, about.Description);
    return true;
}

static bool lights_in_hardware(const D3DCAPS9 *card) {
    const DWORD needed = D3DVTXPCAPS_TEXGEN | D3DVTXPCAPS_MATERIALSOURCE7 | D3DVTXPCAPS_DIRECTIONALLIGHTS |
                         D3DVTXPCAPS_POSITIONALLIGHTS | D3DVTXPCAPS_LOCALVIEWER;
    return card->DevCaps & D3DDEVCAPS_HWTRANSFORMANDLIGHT &&
           (card->VertexProcessingCaps & needed) == needed && card->MaxActiveLights >= NF_MAX_LIGHTS;
}

static HRESULT create_with(nfi_d3d_renderer *d3d, DWORD vertex_processing) {
    D3DPRESENT_PARAMETERS parameters = nfi_d3d_parameters(d3d);
    // Unless told, Direct3D lowers the precision of the whole thread's arithmetic.
    DWORD flags = vertex_processing | D3DCREATE_FPU_PRESERVE | (d3d->window ? 0 : D3DCREATE_MULTITHREADED);
    bool in_software = vertex_processing == D3DCREATE_SOFTWARE_VERTEXPROCESSING;
    d3d->buffer_usage = D3DUSAGE_WRITEONLY | (in_software ? D3DUSAGE_SOFTWAREPROCESSING : 0);
    return IDirect3D9_CreateDevice(d3d->system, d3d->card.AdapterOrdinal, D3DDEVTYPE_HAL, d3d->handle, flags,
                                   &parameters, &d3d->device);
}

static bool create_device(nfi_d3d_renderer *d3d, nf_error *err) {
    return (lights_in_hardware(&d3d->card) &&
            SUCCEEDED(create_with(d3d, D3DCREATE_HARDWARE_VERTEXPROCESSING))) ||
           nfi_d3d_check(create_with(d3d, D3DCREATE_SOFTWARE_VERTEXPROCESSING), "make a device", err);
}

static bool start(nfi_d3d_renderer *d3d, const nf_device_desc *desc, bool need_hardware, nf_error *err) {
    if (!load_library(d3d, err) || !find_window(d3d, err) || !describe(d3d, desc, err)) return false;
    if (need_hardware && !d3d->base.caps.hardware)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "no graphics card gives Direct3D 9");
    d3d->picture.base = (nfi_backend_texture){{1, 1}, NF_TEXTURE_TARGET};
    return create_device(d3d, err) && nfi_d3d_acquire(d3d, err) &&
           nfi_d3d_resize(&d3d->base, desc->size, err);
}

nfi_renderer *nfi_d3d9_open(const nf_device_desc *desc, bool need_hardware, nf_error *err) {
    nfi_d3d_renderer *d3d = calloc(1, sizeof *d3d);
    if (!d3d) {
        nfi_fail_memory(err);
        return NULL;
    }
    *d3d = (nfi_d3d_renderer){.base.functions = &FUNCTIONS, .window = desc->window, .frame = 1};
    if (start(d3d, desc, need_hardware, err)) return &d3d->base;
    close_renderer(&d3d->base);
    return NULL;
}
