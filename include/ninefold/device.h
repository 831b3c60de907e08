// The device that draws. One thread uses it at a time.
//
// A frame is one or more passes, then nf_device_present. Drawing calls return nothing: one that is
// wrong is left out, and nf_device_present reports the frame's first such error.
#ifndef NINEFOLD_DEVICE_H
#define NINEFOLD_DEVICE_H

#include <ninefold/camera.h>
#include <ninefold/light.h>
#include <ninefold/material.h>
#include <ninefold/shader.h>

typedef struct nf_window nf_window;

typedef enum {
    NF_BACKEND_AUTO, // A real GPU if there is one, else software.
    NF_BACKEND_SOFTWARE,
    NF_BACKEND_OPENGL,
    NF_BACKEND_D3D9,
} nf_backend;

// The software back end's instruction set. The picture is the same with each.
typedef enum { NF_ISA_BEST, NF_ISA_PORTABLE, NF_ISA_AVX2, NF_ISA_AVX512 } nf_isa;

typedef struct {
    nf_window *window;  // Borrowed until the device closes; the picture follows its size. NULL: no window.
    nf_size size;       // The picture's, with no window. Zero: 1280 by 720.
    nf_backend backend; // One that is named and cannot start is an error.
    nf_isa isa;
    uint32_t threads; // For the software back end. Zero: one for each processor.
    bool no_vsync;
    nf_log log;
    bool no_jit; // The software back end interprets shaders, as with NINEFOLD_JIT=0: slower, with the same
                 // bits.
    bool fixed_function; // The program uses no shader, so NF_BACKEND_AUTO may take Direct3D 9.
} nf_device_desc;

typedef struct {
    nf_backend backend;
    char name[128]; // The card, or the instruction set and threads.
    bool hardware;  // A real GPU draws.
    bool vsync;     // nf_device_present waits for the display, so the loop need not pace itself.
    bool pixel_lighting, shadow_maps, edge_smoothing;
    uint32_t max_texture_side, max_lights;
    bool texture_formats; // Other than NF_FORMAT_RGBA8, and nf_texture_read.
    bool cube_maps, target_mipmaps;
    uint32_t max_targets; // In one pass. A pass's `depth` needs `shadow_maps`.
    bool shaders;         // All but Direct3D 9 have them.
} nf_device_caps;

enum { NF_MAX_TARGETS = 4 };

// All of a pass's textures have one size, and none of its draws may read them.
typedef struct {
    nf_texture target;    // A target or a shadow map. Zero: the picture that is presented, which is opaque.
    nf_color clear_color; // For each target. Half floats take it beyond 0 to 1.
    bool keep_color;      // Draw over what the targets hold. Depth starts at 1 either way.
    // For a shader's outputs at locations 1 to 3, with no gaps. A draw with no such output leaves one as it
    // is.
    nf_texture more_targets[NF_MAX_TARGETS - 1];
    nf_texture depth;  // An NF_TEXTURE_DEPTH that keeps the pass's depth, for later passes to read.
    nf_cube_face face; // Of each of these that is a cube.
} nf_pass_desc;

typedef enum {
    NF_TRIANGLES,
    NF_LINES,  // Pairs of vertices, one pixel wide.
    NF_POINTS, // One pixel each.
} nf_primitive;

enum { NF_MAX_INSTANCES = 1 << 20 };

// One copy of what a draw draws.
typedef struct {
    nf_mat4 world;  // Applied after the draw's own. All zero: the identity.
    nf_color color; // Multiplies the material's and the vertices' colours. Zero: white.
    nf_vec4 data;   // For a shader to use as it likes.
} nf_instance;

// Pointers are borrowed for the call.
typedef struct {
    nf_vertex_buffer vertex_buffer;
    const nf_vertex *vertices;    // Instead of a buffer: `count` of them, in order.
    nf_index_buffer index_buffer; // Zero: the vertices in order.
    uint32_t first, count;        // Of indices, or else of vertices. Zero count: to the buffer's end.
    nf_primitive primitive;
    const nf_material *material; // NULL: the zero material.
    const nf_mat4 *world;        // NULL: the identity.
    const nf_mat4 *bones; // Applied before `world` to a buffer with a skin. NULL: the vertices as stored.
    uint32_t bone_count;
    bool screen_space;            // The vertices are in pixels already: no transform, light or fog.
    nf_color vertex_tint;         // Multiplies the vertices' colours, up to white. Zero: white.
    const nf_instance *instances; // Drawn in order, and not in screen space. NULL: it is drawn once.
    uint32_t instance_count;
} nf_draw_desc;

// An upright rectangle of a texture, in pixels from the viewport's top left.
typedef struct {
    float x, y, width, height;
    float u0, v0, u1, v1; // At the top left and the bottom right. Swap a pair to flip it.
    nf_rgba color;        // Multiplies the texture.
} nf_sprite_quad;

// Sprites that share their state. They ignore depth, and their texture is clamped at its edges.
typedef struct {
    const nf_sprite_quad *quads; // Borrowed for the call, and drawn in order.
    uint32_t count;
    nf_texture texture; // Zero: plain colour.
    nf_blend blend;
    nf_filter filter; // Trilinear counts as bilinear.
    nf_shader shader; // Zero: none.
} nf_sprite_batch;

// What the last presented frame drew.
typedef struct {
    uint32_t batches;
    uint64_t primitives;
} nf_device_stats;

// `desc` may be NULL. Returns NULL on failure.
NF_API nf_device *nf_device_open(const nf_device_desc *desc, nf_error *err);
// Frees everything on the device too. Ignores NULL.
NF_API void nf_device_close(nf_device *device);
NF_API nf_device_caps nf_device_get_caps(const nf_device *device);
NF_API nf_device_stats nf_device_get_stats(const nf_device *device);
// "auto", "software", "opengl" or "d3d9".
NF_API const char *nf_backend_name(nf_backend backend);
// The size of the open pass's target, or else of the picture.
NF_API nf_size nf_device_size(const nf_device *device);
// For a device with no window, between passes. The picture is lost.
NF_API bool nf_device_resize(nf_device *device, nf_size size, nf_error *err);

// Ends any open pass. Resets the viewport, scissor, transforms, lighting and fog. `desc` may be NULL.
NF_API void nf_device_begin_pass(nf_device *device, const nf_pass_desc *desc);
// The camera for a pass on one face of a cube that is seen from `eye`.
NF_API nf_camera nf_cube_camera(nf_vec3 eye, nf_cube_face face);
// Nothing is drawn outside it. NULL: the whole target.
NF_API void nf_device_set_viewport(nf_device *device, const nf_viewport *viewport);
// Limits drawing further, in the target's pixels. NULL: no limit.
NF_API void nf_device_set_scissor(nf_device *device, const nf_region *scissor);
// Both start as the identity.
NF_API void nf_device_set_transforms(nf_device *device, nf_mat4 view, nf_mat4 projection);
// Sets both transforms, with the shape of the viewport as it is now.
NF_API void nf_device_set_camera(nf_device *device, nf_camera camera);
// NULL, as a pass starts: a soft ambient and one light from over the viewer's shoulder.
NF_API void nf_device_set_lighting(nf_device *device, const nf_lighting *lighting);
// NULL: none.
NF_API void nf_device_set_fog(nf_device *device, const nf_fog *fog);

// Primitives with a vertex that is not finite are left out. An index past the vertices is an error.
NF_API void nf_device_draw(nf_device *device, const nf_draw_desc *draw);
NF_API void nf_device_draw_sprites(nf_device *device, const nf_sprite_batch *batch);
// Sets the whole target's depth back to 1, so that what follows lies in front.
NF_API void nf_device_clear_depth(nf_device *device);
// Anti-aliases what the viewport holds so far, within the scissor. Call it after the 3D scene and before any
// text. It acts only on the picture or a first target that is NF_FORMAT_RGBA8 and no cube.
NF_API void nf_device_smooth_edges(nf_device *device);

// Ends any open pass and the frame, and shows the picture; with no window, waits until it is finished.
NF_API bool nf_device_present(nf_device *device, nf_error *err);
// Ends any open pass and copies a target, or for the zero handle the picture. The caller frees the image.
// Half floats are clamped to 0 to 1. A cube or a shadow map needs nf_texture_read.
NF_API nf_image nf_device_read(nf_device *device, nf_texture target, nf_error *err);

#endif
