// Shader programs. A card gets two general ones as the device opens, and never waits for a link after that:
// it branches on uniforms at little cost. A driver that draws on the processor would run every branch for
// every pixel, and stops to compile for each new state anyway, so it gets one for each variant on first need.
#ifndef NFI_RENDER_OPENGL_GL_PROGRAMS_H
#define NFI_RENDER_OPENGL_GL_PROGRAMS_H

#include "core/array.h"
#include "render/backend.h"

#include <epoxy/gl.h>

// Texture units. The material's stages come first.
enum {
    NFI_GL_UNIT_SHADOW = NF_MAX_STAGES,
    NFI_GL_UNIT_BONES,
    NFI_GL_UNIT_UPLOAD,
    NFI_GL_UNIT_USER, // The first of a user's program.
    NFI_GL_UNIT_COUNT = NFI_GL_UNIT_USER + NFI_MAX_SAMPLERS,
};

// After those that every back end has.
enum { NFI_GL_ATTRIBUTE_BONES = NFI_ATTRIBUTE_INSTANCE + NFI_INSTANCE_FLOATS / 4, NFI_GL_ATTRIBUTE_WEIGHTS };

// Lights go to a shader sorted by kind, so that their order makes no new variant.
typedef struct {
    uint8_t caster; // One more than the kind of the light that has the shadow, which comes first. Zero: none.
    uint8_t directional, point, spot;
} nfi_gl_light_counts;

// Only bytes, so that two compare with memcmp. What a draw does not use is zero.
typedef struct {
    nfi_gl_light_counts lights;
    uint8_t shading, vertex_color, tinted, white, specular, raw_normals, shadowed;
    uint8_t stage_count, combine[NF_MAX_STAGES], uv_source[NF_MAX_STAGES];
    uint8_t fog, fog_by_range, premultiplied, unbounded;
    uint8_t screen_space, skinned, projective, biased, alpha_test;
} nfi_gl_variant;

enum { NFI_GL_FEATURE_VECTORS = (sizeof(nfi_gl_variant) + 3) / 4 };

typedef struct {
    nf_vec4 position_range, to_light_falloff, diffuse_inner, specular_outer, ambient, attenuation;
} nfi_gl_light;

// Every uniform is an array of vec4, so one loop can compare and send them all.
typedef struct {
    nf_mat4 to_clip, to_camera, to_normal, to_shadow;
    nf_color diffuse, ambient, specular_power, emissive, vertex_tint;
    nf_vec4 uv_scale_offset[NF_MAX_STAGES];
    nf_vec4 fog_shape;   // End, 1 / (end - start), density.
    nf_vec4 bias_bones;  // The depth bias, and the texel at which the bones start.
    nf_color fog_cutoff; // The fog's colour, and the alpha cutoff.
    nf_color light_ambient;
    nfi_gl_light lights[NF_MAX_LIGHTS];
    float features[4 * NFI_GL_FEATURE_VECTORS]; // For a general program: the variant's bytes.
} nfi_gl_uniforms;

enum { NFI_GL_UNIFORM_COUNT = 16 };

typedef struct {
    nfi_gl_variant variant;
    GLuint name;
    GLint locations[NFI_GL_UNIFORM_COUNT];
    nfi_gl_uniforms sent; // OpenGL starts uniforms at zero too.
} nfi_gl_program;

// All zero is empty. The programs go with their context.
typedef struct {
    NFI_ARRAY(nfi_gl_program) all;
    size_t last_found;
    bool general; // Then `all` is the one without an alpha test, and the one with.
} nfi_gl_programs;

// Links the general programs, for all draws from now on. The last is left in use.
bool nfi_gl_programs_add_general(nfi_gl_programs *programs, nf_error *err);
// Valid until the next call. A new one is left in use. Fills in `features`. NULL if the driver refuses it.
nfi_gl_program *nfi_gl_programs_find(nfi_gl_programs *programs, const nfi_gl_variant *variant,
                                     nfi_gl_uniforms *uniforms, nf_error *err);
// Sends the values that differ from the last ones. The program must be in use.
void nfi_gl_program_send(nfi_gl_program *program, const nfi_gl_uniforms *uniforms);

// These return a linked program, or zero.
GLuint nfi_gl_link_texts(const char *vertex, const char *fragment, nf_error *err);
GLuint nfi_gl_link_variant(const nfi_gl_variant *variant, nf_error *err);
// For any variant. The alpha test has a program apart, since a card tests depth late in one that may discard.
GLuint nfi_gl_link_general(bool alpha_test, nf_error *err);
// Draws one triangle, of no attributes, that smooths the edges of texture unit 0 within `u_area`.
GLuint nfi_gl_link_smoothing(nf_error *err);
// Likewise, one that stretches texture unit 0 over a window of `u_window_size`.
GLuint nfi_gl_link_showing(nf_error *err);

// Fills in the lights and the rest of what draws share.
nfi_gl_light_counts nfi_gl_describe_view(const nfi_backend_view *view, nfi_gl_uniforms *uniforms);
// Fills in the rest, but for the bones' place. For a shadow map it leaves out all that only colour needs.
nfi_gl_variant nfi_gl_describe_draw(const nfi_backend_draw *draw, nfi_gl_light_counts lights,
                                    const nfi_backend_texture *target, nfi_gl_uniforms *uniforms);

#endif
