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
    NF_TEXTURE_IMAGE,                         // Filled from memory.
    NF_TEXTURE_TARGET,                        // Drawn to by a pass.
    NF_TEXTURE_SHADOW_MAP,                    // Drawn to by a pass, which keeps the depth and no colour.
    NF_TEXTURE_DEPTH = NF_TEXTURE_SHADOW_MAP, // The same, by the name that suits a pass's `depth`.
} nf_texture_kind;

// A texture of one channel is read as (r, 0, 0, 1), and so is depth. Half floats reach 65504 either way.
typedef enum { NF_FORMAT_RGBA8, NF_FORMAT_R8, NF_FORMAT_RGBA16F, NF_FORMAT_R16F } nf_texture_format;

// Each is what nf_cube_camera sees.
typedef enum {
    NF_FACE_POSITIVE_X,
    NF_FACE_NEGATIVE_X,
    NF_FACE_POSITIVE_Y,
    NF_FACE_NEGATIVE_Y,
    NF_FACE_POSITIVE_Z,
    NF_FACE_NEGATIVE_Z,
} nf_cube_face;

enum { NF_CUBE_FACES = 6, NF_MAX_CUBE_SIDE = 4096 };

// At most one of `image`, `faces`, `bytes` and `floats` is set. It is copied, into any format, with the
// mipmaps that it has; the rest are made. With none, the texture is transparent black.
typedef struct {
    const nf_image *image;
    nf_size size; // Without an image or faces. Any size up to the device's limit.
    nf_texture_kind kind;
    bool no_mipmaps;
    nf_texture_format format; // A shadow map has none.
    bool cube;                // Six square faces, which a shader reads by direction.
    const nf_image *faces;    // Six of one size, in the order of nf_cube_face. They make it a cube.
    // The format's channels, row after row from the top. A cube's faces follow one another. A byte's 255
    // is 1.
    const uint8_t *bytes;
    const float *floats;
    uint32_t mipmap_count; // Levels that follow each face's first in `bytes` or `floats`, as in an nf_image.
    bool target_mipmaps;   // A target has mipmaps, made again after each pass that draws to it.
} nf_texture_desc;

// A rectangle of texels: one of `image`, `bytes` and `floats`, as in nf_texture_desc.
typedef struct {
    uint32_t x, y;
    nf_size size; // Without an image. Zero: the whole texture's.
    nf_cube_face face;
    const nf_image *image;
    const uint8_t *bytes;
    const float *floats;
} nf_texture_patch;

typedef struct {
    nf_size size; // Of one face.
    nf_texture_kind kind;
    nf_texture_format format;
    uint32_t channels; // 4, or 1 for a format of one channel and for a shadow map.
    uint32_t mipmap_count;
    bool cube;
} nf_texture_info;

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
// The same from bytes or floats too, and for a cube's face.
NF_API bool nf_texture_write(nf_device *device, nf_texture texture, const nf_texture_patch *patch,
                             nf_error *err);
// Ends any open pass and copies the first level of any texture, laid out as nf_texture_desc's `floats`.
// `count` is the room in `floats`: at least the width times the height, the channels and the faces.
NF_API bool nf_texture_read(nf_device *device, nf_texture texture, float *floats, size_t count,
                            nf_error *err);
// Both are zero for a zero or stale handle.
NF_API nf_size nf_texture_size(const nf_device *device, nf_texture texture);
NF_API nf_texture_info nf_texture_get_info(const nf_device *device, nf_texture texture);
NF_API void nf_texture_destroy(nf_device *device, nf_texture texture);

#endif
