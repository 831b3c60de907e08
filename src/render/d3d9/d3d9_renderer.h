// The Direct3D 9 back end: what its files share. It uses the fixed-function pipeline alone.
//
// The picture is a target like any other, and reaches a window through a swap chain of its own, so that
// neither a new size nor full screen needs a reset. No state is cached, as the runtime does that.
#ifndef NFI_RENDER_D3D9_D3D9_RENDERER_H
#define NFI_RENDER_D3D9_D3D9_RENDERER_H

#include "core/array.h"
#include "render/backend.h"
#include "render/index_ranges.h"

#define WIN32_LEAN_AND_MEAN
#include <d3d9.h>

#define NFI_D3D_RELEASE(object)                        \
    do {                                               \
        if (object) (object)->lpVtbl->Release(object); \
        (object) = NULL;                               \
    } while (0)

typedef struct {
    nf_vec3 position, normal;
    D3DCOLOR color;
    nf_vec2 uv[NF_MAX_STAGES];
} nfi_d3d_vertex;

// Transformed already, which is the only way to give the fixed pipeline a w.
typedef struct {
    nf_vec4 position;
    D3DCOLOR color;
    nf_vec2 uv[NF_MAX_STAGES];
} nfi_d3d_placed_vertex;

enum {
    NFI_D3D_FORMAT = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX2,
    NFI_D3D_PLACED_FORMAT = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX2,
    NFI_D3D_STREAM_VERTICES = 65535, // Within every card's limits.
};

typedef struct {
    nfi_backend_vertices base;
    nf_vertex *copy;
    nf_vertex_skin *skin;
    IDirect3DVertexBuffer9 *buffer; // NULL: each draw streams what it needs from `copy`.
    bool has_rhw;
    nf_box bounds; // Round every vertex that it has held.
} nfi_d3d_vertices;

typedef struct {
    nfi_backend_indices base;
    nfi_index_ranges copy;
    IDirect3DIndexBuffer9 *buffer;
} nfi_d3d_indices;

// A shadow map holds nothing, and neither does a target while the device is lost.
typedef struct {
    nfi_backend_texture base;
    IDirect3DTexture9 *texture; // Larger than `base.size` where the card needs powers of two.
    IDirect3DSurface9 *color, *depth;
    bool stretched; // `color` is not the texture's own surface, and is copied to it after each pass.

    IDirect3DSurface9 *saved; // What a target held, in memory that outlasts a reset.
    bool unsaved, redrawn;    // `redrawn`: it has been cleared in two frames running.
    uint64_t drawn_in;        // The last frame that drew to it. Zero: none.
} nfi_d3d_texture;

typedef struct {
    nfi_renderer base;
    HMODULE library;
    IDirect3D9 *system;
    IDirect3DDevice9 *device;
    D3DCAPS9 card;
    D3DFORMAT depth_format;
    DWORD buffer_usage;
    nf_window *window;
    HWND handle; // The window's, or a hidden one of the back end's own.

    // A reset takes these and the targets' surfaces.
    IDirect3DSwapChain9 *swap_chain;
    IDirect3DQuery9 *finished;
    IDirect3DVertexBuffer9 *stream;
    UINT stream_used; // In bytes.
    nfi_d3d_texture picture, multisampled;

    NFI_ARRAY(nfi_d3d_texture *) targets;
    nfi_d3d_texture *pass_target; // NULL: draws are left out.
    bool lost, frame_begun;
    bool smoothing_asked, smoothing; // In this frame; and so in the last, which makes this one multisampled.
    uint64_t frame;                  // Frames count from 1.
    uint64_t view_revision;          // Of the view that the device holds. Zero: none.
    nf_error error;
} nfi_d3d_renderer;

static inline nf_error *nfi_d3d_first_error(nfi_d3d_renderer *d3d) { return nfi_first_error(&d3d->error); }

static inline D3DCOLOR nfi_d3d_color(nf_rgba color) {
    return (D3DCOLOR)color.a << 24 | (D3DCOLOR)color.r << 16 | (D3DCOLOR)color.g << 8 | color.b;
}

// A card that draws at most 65,535 primitives at a time has the same limit on vertices.
static inline uint32_t nfi_d3d_last_index(const D3DCAPS9 *card) {
    return card->MaxPrimitiveCount <= UINT16_MAX ? UINT16_MAX - 1 : card->MaxVertexIndex;
}

// d3d9_card.c. False, with "Direct3D 9 cannot ACTION: " and the reason, if `result` is a failure.
bool nfi_d3d_check(HRESULT result, const char *action, nf_error *err);
// Of the device's own swap chain, which is never shown.
D3DPRESENT_PARAMETERS nfi_d3d_parameters(const nfi_d3d_renderer *d3d);
// The size at which the card stores a texture.
nf_size nfi_d3d_stored_size(const D3DCAPS9 *card, nf_size size);

// d3d9_fog.c. Whether table fog, which the card works out at each pixel, measures this draw's distances
// rightly.
bool nfi_d3d_fogs_pixels(const D3DCAPS9 *card, const nfi_backend_draw *draw);
// Whether vertex fog may be wrong within the draw's primitives, so that they must go to the next function.
bool nfi_d3d_needs_split(const D3DCAPS9 *card, const nfi_backend_draw *draw);
// Draws lines or triangles, cut into pieces across which the fog is nearly linear.
HRESULT nfi_d3d_draw_split(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw);

// d3d9_loss.c. What a reset takes is made and released together.
bool nfi_d3d_acquire(nfi_d3d_renderer *d3d, nf_error *err);
void nfi_d3d_release(nfi_d3d_renderer *d3d);
// Notices a loss, and resets the device once that is possible. False while it stays lost. Between passes.
bool nfi_d3d_revive(nfi_d3d_renderer *d3d);
bool nfi_d3d_resize(nfi_renderer *renderer, nf_size size, nf_error *err);

// d3d9_targets.c. Making a target's surfaces brings back what was saved of it.
bool nfi_d3d_acquire_target(nfi_d3d_renderer *d3d, nfi_d3d_texture *target, nf_error *err);
void nfi_d3d_release_target(nfi_d3d_texture *target);
void nfi_d3d_finish_target(nfi_d3d_renderer *d3d, const nfi_d3d_texture *target);
void nfi_d3d_note_drawn(const nfi_d3d_renderer *d3d, nfi_d3d_texture *target, bool cleared);
// At a frame's end.
void nfi_d3d_save_targets(nfi_d3d_renderer *d3d);
// Copies a target out of the card's memory, and makes *copy if there is none yet.
HRESULT nfi_d3d_fetch_target(nfi_d3d_renderer *d3d, const nfi_d3d_texture *target, IDirect3DSurface9 **copy);

// d3d9_state.c. A view is sent only when it has changed.
void nfi_d3d_set_constant_state(nfi_d3d_renderer *d3d);
void nfi_d3d_set_state(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw, bool placed);

// d3d9_vertices.c. `numbers` NULL: the vertices from `first` on.
void nfi_d3d_write_vertices(nfi_d3d_vertex *to, const nf_vertex *from, uint32_t count);
void nfi_d3d_write_drawn(void *to, const nfi_backend_draw *draw, bool placed, const uint32_t *numbers,
                         uint32_t first, uint32_t count);
bool nfi_d3d_has_rhw(const nf_vertex *vertices, uint32_t count);

// The other entries of nfi_renderer_functions.
nfi_backend_vertices *nfi_d3d_create_vertices(nfi_renderer *renderer, const nf_vertex_buffer_desc *desc,
                                              nf_error *err);
void nfi_d3d_update_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer, uint32_t first,
                             const nf_vertex *vertices, uint32_t count);
void nfi_d3d_destroy_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer);
nfi_backend_indices *nfi_d3d_create_indices(nfi_renderer *renderer, const uint32_t *indices, uint32_t count,
                                            bool dynamic, nf_error *err);
void nfi_d3d_update_indices(nfi_renderer *renderer, nfi_backend_indices *buffer, uint32_t first,
                            const uint32_t *indices, uint32_t count);
void nfi_d3d_destroy_indices(nfi_renderer *renderer, nfi_backend_indices *buffer);
nfi_backend_texture *nfi_d3d_create_texture(nfi_renderer *renderer, nf_texture_kind kind,
                                            const nfi_texels *texels, nf_error *err);
void nfi_d3d_update_texture(nfi_renderer *renderer, nfi_backend_texture *texture, nfi_texel_place place,
                            const nfi_texels *patch);
void nfi_d3d_destroy_texture(nfi_renderer *renderer, nfi_backend_texture *texture);
void nfi_d3d_begin_pass(nfi_renderer *renderer, const nfi_backend_pass *pass);
void nfi_d3d_draw(nfi_renderer *renderer, const nfi_backend_draw *draw);
void nfi_d3d_clear_depth(nfi_renderer *renderer);
void nfi_d3d_smooth_edges(nfi_renderer *renderer, nf_region area);
void nfi_d3d_end_pass(nfi_renderer *renderer);
bool nfi_d3d_present(nfi_renderer *renderer, nf_error *err);
bool nfi_d3d_read(nfi_renderer *renderer, nfi_backend_texture *target, nf_rgba *pixels, nf_error *err);

#endif
