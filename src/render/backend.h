// What a back end implements. The device above it has checked every handle, range, index and bone,
// replaced each zero by its default, and moved the lights into camera space.
#ifndef NFI_RENDER_BACKEND_H
#define NFI_RENDER_BACKEND_H

#include <ninefold/device.h>

#include "render/texels.h"
#include "shader/link/program.h"

// Each back end's own objects start with these, which it fills in.
typedef struct {
    uint32_t count;
} nfi_backend_vertices;

typedef struct {
    uint32_t count;
} nfi_backend_indices;

typedef struct {
    nf_size size;
    nf_texture_kind kind;
    bool nearest_level; // Set by the device: the trilinear filter reads only the nearer of its two levels.
    nf_texture_format format; // A shadow map's is NF_FORMAT_RGBA8, and means nothing.
    bool is_cube;             // Its faces lie as in OpenGL, with t = 0 at the top, and filter across edges.
    uint32_t mipmap_count;    // A target's are made again when a pass that draws to it ends.
} nfi_backend_texture;

static inline nfi_backend_texture nfi_backend_texture_of(nf_texture_kind kind, const nfi_texels *texels) {
    return (nfi_backend_texture){.size = texels->size,
                                 .kind = kind,
                                 .format = texels->format,
                                 .is_cube = texels->is_cube,
                                 .mipmap_count = texels->mipmap_count};
}

// Where a patch's top left texel goes.
typedef struct {
    uint32_t face, level, x, y;
} nfi_texel_place;

// What a pass draws to. All have one size, and no draw of the pass samples any of them.
//
// - With no colours, `depth` is set and the pass is a shadow map's.
// - A fixed-function draw, and sprites, write the first colour alone. A program writes those for which it has
//   an output, each blended by its own alpha. The others stay as they are.
// - Half floats are not clamped: not as a stage reads them, nor as they are written or blended.
typedef struct {
    nfi_backend_texture *colors[NF_MAX_TARGETS]; // The first is NULL for the picture.
    uint32_t color_count;
    nfi_backend_texture *depth; // A shadow map that holds the depth once the pass ends. NULL: it is dropped.
    uint32_t face;              // Of those that are cubes.
    bool clears;
    nf_color clear_colors[NF_MAX_TARGETS]; // Each is rounded to its format already.
} nfi_backend_pass;

// In camera space.
typedef struct {
    nf_light_kind kind;
    nf_vec3 position;
    nf_vec3 to_light; // The light's direction, reversed and of unit length.
    nf_color diffuse, specular, ambient;
    float range; // FLT_MAX for none.
    float attenuation[3];
    float cos_inner, cos_outer, falloff; // Cosines of half of theta and of phi.
} nfi_backend_light;

// What draws share. `revision` rises when any of it changes, and at each pass.
typedef struct {
    uint64_t revision;
    nf_viewport viewport; // Not empty. It may reach past the target.
    nf_region clip;       // The scissor, the viewport and the target in one. Not empty.
    nf_mat4 view, projection;
    nf_color ambient;
    nfi_backend_light lights[NF_MAX_LIGHTS];
    uint32_t light_count;
    nf_fog fog; // For NF_FOG_LINEAR, `end` is above `start`.
    // A point is lit where its depth is at most the map's. The test is filtered as the mean of four
    // bilinear taps, half a texel away on each diagonal. Beyond 0 to 1 in u, v or depth, it is lit.
    nfi_backend_texture *shadow_map; // NULL: no shadow.
    nf_mat4 camera_to_shadow;        // To the map's u, v and depth, after division by w.
    uint32_t shadow_light;           // Below `light_count`.
} nfi_backend_view;

// A program does all of a draw's transforms, light and fog, so a back end knows none of the engine's names.
//
// - Its attributes have the locations below. Position and normal arrive already moved by the draw's bones,
//   and the colour times its `vertex_tint`.
// - gl_Position is in the engine's clip space: y up, and z from 0 to w. gl_FragCoord counts from the target's
//   bottom left, and its z is the depth. dFdy follows it. gl_FrontFacing is true for what runs clockwise.
// - v = 0 is the top of every texture, targets too.
// - Of the material, only its blend, cull, depth and wireframe fields count.
enum {
    NFI_ATTRIBUTE_POSITION, // vec4, with `rhw` in w.
    NFI_ATTRIBUTE_NORMAL,
    NFI_ATTRIBUTE_COLOR,
    NFI_ATTRIBUTE_UV,
    NFI_ATTRIBUTE_UV2,
    NFI_ATTRIBUTE_INSTANCE, // This and the next five: the draw's `instances`, four floats each.
    NFI_INSTANCE_FLOATS = 24,
};

typedef struct {
    const nfi_program *linked; // Outlives it.
} nfi_backend_program;

// A shadow map serves a shadow sampler, which passes where its reference, clamped to 0 to 1, is at most the
// depth. Through a plain sampler it is (depth, 0, 0, 1), from the nearest texel whatever the filter.
// Only NF_FILTER_TRILINEAR reads mipmaps, except through texelFetch.
typedef struct {
    nfi_backend_texture *texture; // Of the sampler's own kind. NULL only for a sampler that is not used.
    nf_filter filter;
    nf_wrap wrap_u, wrap_v;
} nfi_backend_sampler;

typedef struct {
    nfi_backend_program *program;
    const uint32_t *buffers[1 + NFI_MAX_BLOCKS]; // The uniforms, as the linked program lays them out.
    nfi_backend_sampler samplers[NFI_MAX_SAMPLERS];
    const float *instances;  // NFI_INSTANCE_FLOATS for each.
    uint32_t instance_count; // At least one. They are drawn in order.
} nfi_backend_shading;

// Borrowed for the call.
typedef struct {
    const nfi_backend_view *view;
    nfi_backend_vertices *vertex_buffer; // NULL: `vertices`.
    const nf_vertex *vertices;
    nfi_backend_indices *index_buffer; // NULL: in order.
    uint32_t first, count;             // Whole primitives, at least one.
    nf_primitive primitive;
    // Stages in use come first. `ambient` and NF_VERTEX_COLOR_AMBIENT are explicit. In screen space it
    // is unlit, with no fog. Ignore its handles.
    nf_material material;
    nfi_backend_texture *textures[NF_MAX_STAGES];
    uint32_t stage_count;
    nf_color vertex_tint;     // Multiplies each vertex's colour, which is then clamped.
    nf_color fog_color;       // The fog's, or what the blend mode asks for.
    nf_mat4 world_view;       // Positions are divided by their w after it, for lighting and fog.
    nf_mat4 normal_transform; // The inverse transpose of `world_view`; only its upper 3 by 3 counts.
    nf_mat4 world_view_projection;
    const nf_mat4 *bones; // NULL: not skinned. Affine; their blend moves positions and normals alike.
    uint32_t bone_count;
    bool screen_space;
    const nfi_backend_shading *shading; // NULL: fixed function.
} nfi_backend_draw;

static inline uint32_t nfi_corners_of(nf_primitive primitive) {
    static const uint32_t corners[] = {[NF_TRIANGLES] = 3, [NF_LINES] = 2, [NF_POINTS] = 1};
    return corners[primitive];
}

static inline bool nfi_is_white(nf_color color) {
    return color.r == 1 && color.g == 1 && color.b == 1 && color.a == 1;
}

static inline nf_rgba nfi_tint_vertex(nf_rgba color, nf_color tint) {
    nf_color own = nf_color_from_rgba(color);
    return nf_rgba_from_color((nf_color){own.r * tint.r, own.g * tint.g, own.b * tint.b, own.a * tint.a});
}

static inline bool nfi_is_affine(const nf_mat4 *transform) {
    const float(*m)[4] = transform->m;
    return m[0][3] == 0 && m[1][3] == 0 && m[2][3] == 0 && m[3][3] == 1;
}

// Whether a projection is a perspective from the origin along z, on or off centre, so that w follows z alone.
static inline bool nfi_is_plain_perspective(const nf_mat4 *projection) {
    const float(*m)[4] = projection->m;
    return m[0][3] == 0 && m[1][3] == 0 && m[2][3] != 0 && m[3][3] == 0 && m[0][0] != 0 && m[1][1] != 0 &&
           m[1][0] == 0 && m[0][1] == 0 && m[3][0] == 0 && m[3][1] == 0;
}

typedef struct nfi_renderer nfi_renderer;

// Calls that return nothing keep their first failure for `present`. `target` NULL is the picture.
typedef struct {
    void (*close)(nfi_renderer *renderer);
    bool (*resize)(nfi_renderer *renderer, nf_size size, nf_error *err);

    nfi_backend_vertices *(*create_vertices)(nfi_renderer *renderer, const nf_vertex_buffer_desc *desc,
                                             nf_error *err);
    void (*update_vertices)(nfi_renderer *renderer, nfi_backend_vertices *buffer, uint32_t first,
                            const nf_vertex *vertices, uint32_t count);
    void (*destroy_vertices)(nfi_renderer *renderer, nfi_backend_vertices *buffer);

    nfi_backend_indices *(*create_indices)(nfi_renderer *renderer, const uint32_t *indices, uint32_t count,
                                           bool dynamic, nf_error *err);
    void (*update_indices)(nfi_renderer *renderer, nfi_backend_indices *buffer, uint32_t first,
                           const uint32_t *indices, uint32_t count);
    void (*destroy_indices)(nfi_renderer *renderer, nfi_backend_indices *buffer);

    // The mipmaps may end before 1 by 1. For a target or a shadow map `bytes` is NULL: they start as zero,
    // and as a depth of 1. The device asks for nothing that `caps` rules out.
    nfi_backend_texture *(*create_texture)(nfi_renderer *renderer, nf_texture_kind kind,
                                           const nfi_texels *texels, nf_error *err);
    // `patch` is one level of one face, in the texture's format.
    void (*update_texture)(nfi_renderer *renderer, nfi_backend_texture *texture, nfi_texel_place place,
                           const nfi_texels *patch);
    // Never one that the open pass draws to.
    void (*destroy_texture)(nfi_renderer *renderer, nfi_backend_texture *texture);

    // NULL where the back end has no shaders. Destroying one does not change what was drawn before.
    nfi_backend_program *(*create_program)(nfi_renderer *renderer, const nfi_program *linked, nf_error *err);
    void (*destroy_program)(nfi_renderer *renderer, nfi_backend_program *program);

    void (*begin_pass)(nfi_renderer *renderer, const nfi_backend_pass *pass);
    void (*draw)(nfi_renderer *renderer, const nfi_backend_draw *draw);
    // NULL: the device draws sprites as screen-space triangles. Never called for a shadow map.
    // The quads are finite and not empty, and the filter is not trilinear.
    void (*draw_sprites)(nfi_renderer *renderer, const nfi_backend_view *view, const nf_sprite_batch *batch,
                         nfi_backend_texture *texture);
    void (*clear_depth)(nfi_renderer *renderer);
    // Only for a first colour that is RGBA8 and no cube. `area` is within the target and not empty.
    // docs/drawing.md has the filter.
    void (*smooth_edges)(nfi_renderer *renderer, nf_region area);
    void (*end_pass)(nfi_renderer *renderer);

    // These three are called between passes. `pixels` has room for the target, which is RGBA8 and no cube.
    bool (*present)(nfi_renderer *renderer, nf_error *err);
    bool (*read)(nfi_renderer *renderer, nfi_backend_texture *target, nf_rgba *pixels, nf_error *err);
    // The first level of any texture, as nf_texture_read gives it. NULL without `caps.texture_formats`.
    bool (*read_floats)(nfi_renderer *renderer, nfi_backend_texture *texture, float *floats, nf_error *err);
} nfi_renderer_functions;

// Each back end's state starts with this.
struct nfi_renderer {
    const nfi_renderer_functions *functions;
    nf_device_caps caps;
};

// Where a call that returns nothing puts its failure: in `kept`, or nowhere after the frame's first.
static inline nf_error *nfi_first_error(nf_error *kept) { return kept->code == NF_OK ? kept : NULL; }
// At a frame's end. False, with the failure moved to *err, if one was kept.
bool nfi_report_kept_error(nf_error *kept, nf_error *err);
// Whether the driver's textures can hold a picture of that size.
bool nfi_renderer_check_size(const nfi_renderer *renderer, nf_size size, nf_error *err);

// `desc->size` is the picture's, with or without a window.
nfi_renderer *nfi_software_open(const nf_device_desc *desc, nf_error *err);
// With `need_hardware`, these fail with NF_ERR_UNSUPPORTED where the driver would draw on the processor.
nfi_renderer *nfi_opengl_open(const nf_device_desc *desc, bool need_hardware, nf_error *err);
nfi_renderer *nfi_d3d9_open(const nf_device_desc *desc, bool need_hardware, nf_error *err);

#endif
