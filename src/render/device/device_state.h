// The device above the back ends: what its files share.
#ifndef NFI_RENDER_DEVICE_DEVICE_STATE_H
#define NFI_RENDER_DEVICE_DEVICE_STATE_H

#include "core/slots.h"
#include "image/cut_out.h"
#include "render/backend.h"
#include "render/device/model_uploads.h"
#include "render/device/shader_state.h"
#include "render/index_ranges.h"

enum { NFI_SPRITES_PER_DRAW = 512, NFI_SPRITE_CORNERS = 6 };

typedef struct {
    nfi_backend_vertices *buffer;
    bool skinned;
    uint32_t last_bone; // The highest that a vertex names.
} nfi_device_vertices;

typedef struct {
    nfi_backend_indices *buffer;
    nfi_index_ranges ranges;
} nfi_device_indices;

// A texture's copy for one alpha test.
typedef struct {
    nfi_alpha_test test;
    nfi_backend_texture *texture;
    uint64_t used_in; // The frame that last drew with it.
} nfi_cut_out;

typedef struct {
    nfi_backend_texture *texture;
    nfi_texels levels;   // Kept only with mipmaps, which updates and cut-outs make again.
    uint8_t least_alpha; // No texel of `levels` has less.
    NFI_ARRAY(nfi_cut_out) cut_outs;
    bool is_sealed;
} nfi_device_texture;

typedef enum {
    NFI_PASS_NONE,
    NFI_PASS_OPEN,
    NFI_PASS_VOID, // Its target is gone or never was, so its draws are left out.
} nfi_pass_state;

// What the caller has set in this pass, with defaults filled in.
typedef struct {
    nf_region scissor;
    bool lit_from_viewer; // The lights are in camera space already.
    nf_vec3 light_positions[NF_MAX_LIGHTS], light_directions[NF_MAX_LIGHTS];
    nf_shadow shadow;
} nfi_pass_settings;

struct nf_device {
    nfi_renderer *renderer;
    nf_window *window;
    nf_size size; // The picture's.
    nfi_slots vertex_buffers, index_buffers, textures;
    nfi_model_uploads models;
    nfi_device_shaders shaders;

    nfi_pass_state pass;
    nfi_backend_pass targets;    // All zero unless the pass is open.
    nfi_backend_texture *target; // The first of them. NULL: the picture.
    bool picture_begun;          // In this frame.
    nfi_pass_settings settings;
    nfi_backend_view view;
    bool view_stale; // `view` has yet to follow `settings`.

    NFI_ARRAY(uint8_t) patch_bytes; // An update's texels, where they change format.
    nf_vertex *sprite_corners;      // For sprites that are drawn as triangles.
    uint64_t frame;                 // How many have been presented.
    nf_device_stats stats, last_stats;
    nf_error frame_error;
};

static inline nf_error *nfi_device_first_error(nf_device *device) {
    return nfi_first_error(&device->frame_error);
}

// Keeps the frame's first error for nf_device_present. Returns false.
bool nfi_device_refuse(nf_device *device, nf_status code, const char *format, ...) NF_PRINTF(3, 4);
// The zero id, with *err filled, if `object` is NULL or memory runs out.
nfi_slot_id nfi_device_add_object(nfi_slots *slots, void *object, nf_error *err);
// The size that a pass on the picture has, whatever pass is open now.
nf_size nfi_device_picture_size(const nf_device *device);
// Whether a picture may have that size.
bool nfi_device_check_size(nf_size size, nf_error *err);
bool nfi_device_resize_picture(nf_device *device, nf_size size, nf_error *err);

static inline bool nfi_device_draws_shadow_map(const nf_device *device) {
    return device->target && device->target->kind == NF_TEXTURE_SHADOW_MAP;
}

static inline bool nfi_device_draws_to(const nf_device *device, const nfi_backend_texture *texture) {
    for (uint32_t i = 0; i < device->targets.color_count; i++)
        if (device->targets.colors[i] == texture) return true;
    return device->targets.depth == texture;
}

// Whether an enumeration holds one of its values, which run from zero to `last`.
#define NFI_ENUM_VALID(value, last) ((uint32_t)(value) <= (uint32_t)(last))

#endif
