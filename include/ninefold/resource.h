// What lives on a device: vertex buffers, index buffers and textures.
// A handle is passed by value, and all zero is none. A stale one is an error, never a crash.
// An update or a destroy does not change what was drawn before it. Closing the device frees them all.
#ifndef NINEFOLD_RESOURCE_H
#define NINEFOLD_RESOURCE_H

#include <ninefold/image.h>
#include <ninefold/vertex.h>

typedef struct nf_device nf_device;

typedef struct {
    uint32_t index, generation;
} nf_vertex_buffer;

typedef struct {
    uint32_t index, generation;
} nf_index_buffer;

typedef struct {
    uint32_t index, generation;
} nf_texture;

typedef struct {
    uint32_t index, generation;
} nf_shader;

// Whether a handle is not the zero one, which a failed create returns.
#define NF_HANDLE_SET(handle) ((handle).generation != 0)

typedef struct {
    const nf_vertex *vertices; // Copied. NULL: all zero.
    uint32_t count;
    const nf_vertex_skin *skin; // One for each vertex, copied. NULL: no bones move them.
    bool dynamic;               // A hint that it will be updated often.
} nf_vertex_buffer_desc;

// Indices of either width, never both.
typedef struct {
    const uint32_t *indices;
    const uint16_t *indices16;
    uint32_t count;
    bool dynamic; // A hint that it will be updated often.
} nf_index_buffer_desc;

typedef enum {
    NF_TEXTURE_IMAGE,      // Filled from memory.
    NF_TEXTURE_TARGET,     // Drawn to by a pass. It has no mipmaps.
    NF_TEXTURE_SHADOW_MAP, // Drawn to by a pass, which keeps the depth and no colour.
} nf_texture_kind;

typedef struct {
    const nf_image *image; // Copied with its mipmaps; the rest are made. NULL: transparent black.
    nf_size size;          // Without an image. Any size up to the device's limit.
    nf_texture_kind kind;
    bool no_mipmaps;
} nf_texture_desc;

NF_API nf_vertex_buffer nf_vertex_buffer_create(nf_device *device, const nf_vertex_buffer_desc *desc,
                                                nf_error *err);
// Replaces `count` vertices from `first` on. Their skin stays.
NF_API bool nf_vertex_buffer_update(nf_device *device, nf_vertex_buffer buffer, uint32_t first,
                                    const nf_vertex *vertices, uint32_t count, nf_error *err);
// Each destroy ignores a zero or stale handle.
NF_API void nf_vertex_buffer_destroy(nf_device *device, nf_vertex_buffer buffer);

// With neither pointer set, the indices are all zero.
NF_API nf_index_buffer nf_index_buffer_create(nf_device *device, const nf_index_buffer_desc *desc,
                                              nf_error *err);
// Replaces the indices from `first` on with those of `desc`, of either width.
NF_API bool nf_index_buffer_update(nf_device *device, nf_index_buffer buffer, uint32_t first,
                                   const nf_index_buffer_desc *desc, nf_error *err);
NF_API void nf_index_buffer_destroy(nf_device *device, nf_index_buffer buffer);

NF_API nf_texture nf_texture_create(nf_device *device, const nf_texture_desc *desc, nf_error *err);
// Loads an image file and makes a mipmapped texture of it.
NF_API nf_texture nf_texture_load(nf_device *device, const char *path, nf_error *err);
// Replaces the rectangle of an NF_TEXTURE_IMAGE at x, y with `patch`. Its mipmaps follow.
NF_API bool nf_texture_update(nf_device *device, nf_texture texture, uint32_t x, uint32_t y,
                              const nf_image *patch, nf_error *err);
// Zero for a zero or stale handle.
NF_API nf_size nf_texture_size(const nf_device *device, nf_texture texture);
NF_API void nf_texture_destroy(nf_device *device, nf_texture texture);

#endif
