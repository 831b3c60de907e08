// What the driver's answers mean, and the terms on which it takes swap chains and textures.
#include "render/d3d9/d3d9_renderer.h"

static const char *reason_for(HRESULT result) {
    switch (result) {
    case D3DERR_DEVICELOST: return "the device is lost";
    case D3DERR_NOTAVAILABLE: return "the driver does not offer that";
    default: return "the driver refused";
    }
}

bool nfi_d3d_check(HRESULT result, const char *action, nf_error *err) {
    if (SUCCEEDED(result)) return true;
    if (result == E_OUTOFMEMORY || result == D3DERR_OUTOFVIDEOMEMORY)
        return nf_fail(err, NF_ERR_MEMORY, "Direct3D 9 cannot %s: it is out of memory", action);
    return nf_fail(err, NF_ERR_DEVICE, "Direct3D 9 cannot %s: %s (0x%08lx)", action, reason_for(result),
                   (unsigned long)result);
}

D3DPRESENT_PARAMETERS nfi_d3d_parameters(const nfi_d3d_renderer *d3d) {
    return (D3DPRESENT_PARAMETERS){
        .BackBufferWidth = 1,
        .BackBufferHeight = 1,
        .BackBufferFormat = D3DFMT_X8R8G8B8,
        .SwapEffect = D3DSWAPEFFECT_DISCARD,
        .hDeviceWindow = d3d->handle,
        .Windowed = TRUE,
        .PresentationInterval =
            d3d->base.caps.vsync ? D3DPRESENT_INTERVAL_ONE : D3DPRESENT_INTERVAL_IMMEDIATE,
    };
}

static uint32_t next_power_of_two(uint32_t value) {
    uint32_t power = 1;
    while (power < value) power *= 2;
    return power;
}

// A card that allows other sizes only unrepeated and without mipmaps counts as allowing none.
nf_size nfi_d3d_stored_size(const D3DCAPS9 *card, nf_size size) {
    if (card->TextureCaps & D3DPTEXTURECAPS_POW2)
        size = (nf_size){next_power_of_two(size.width), next_power_of_two(size.height)};
    if (card->TextureCaps & D3DPTEXTURECAPS_SQUAREONLY)
        size.width = size.height = max(size.width, size.height);
    return size;
}
