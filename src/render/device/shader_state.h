// What a device keeps of its shaders.
#ifndef NFI_RENDER_DEVICE_SHADER_STATE_H
#define NFI_RENDER_DEVICE_SHADER_STATE_H

#include "core/slots.h"
#include "render/backend.h"
#include "shader/compose/compose.h"

enum { NFI_CHANNEL_COUNT = 4 };

// Shadertoy's uniforms, which the device fills in.
typedef enum {
    NFI_TOY_RESOLUTION,
    NFI_TOY_TIME,
    NFI_TOY_TIME_DELTA,
    NFI_TOY_FRAME_RATE,
    NFI_TOY_FRAME,
    NFI_TOY_MOUSE,
    NFI_TOY_DATE,
    NFI_TOY_SAMPLE_RATE,
    NFI_TOY_CHANNEL_TIME,
    NFI_TOY_CHANNEL_RESOLUTION,
    NFI_TOY_COUNT
} nfi_toy_uniform;

typedef enum {
    NFI_ROLE_USERS,
    NFI_ROLE_CHANNEL,                                      // This and the next three.
    NFI_ROLE_STAGE = NFI_ROLE_CHANNEL + NFI_CHANNEL_COUNT, // This and the next.
    NFI_ROLE_SHADOW_MAP = NFI_ROLE_STAGE + NF_MAX_STAGES,
} nfi_sampler_role;

// A uniform or a sampler that is the user's to set.
typedef struct {
    const char *name;
    nfi_type type;
    const nfi_uniform *uniform; // NULL for a sampler.
    uint32_t sampler;
} nfi_setting;

// One version of a source, ready to draw with.
typedef struct {
    nfi_composed composed;
    nfi_backend_program *programs[NFI_VARIANT_COUNT];
    NFI_ARRAY(nfi_setting) settings;
    const nfi_uniform *toys[NFI_TOY_COUNT]; // NULL: not named.
    nfi_sampler_role roles[NFI_MAX_SAMPLERS];
    uint32_t view_buffer, draw_buffer;               // The engine's two blocks.
    uint32_t starts[1 + NFI_MAX_BLOCKS], word_count; // Where each other buffer lies in a handle's words.
} nfi_shader_build;

// What a shader and its copies share.
typedef struct nfi_shader_code {
    char *path, *source; // Either may be NULL.
    nfi_sources files;
    nfi_shader_build build;
    uint32_t handle_count, revision;
    bool no_reload;
    bool is_edited; // What goes wrong with it is then a mistake to show, and no reason to stop the program.
    nf_error mistake;
    struct nfi_shader_code *next;
} nfi_shader_code;

typedef struct {
    uint32_t *words;
    bool *is_set; // For each setting.
    nf_sampler samplers[NFI_MAX_SAMPLERS];
} nfi_shader_values;

// A value on its way from one version to the next. It waits for as long as a version lacks its uniform.
typedef struct {
    char *name;
    nfi_type type;
    uint32_t *words;
    nf_sampler sampler;
} nfi_carried_value;

typedef struct {
    nfi_shader_code *code;
    nfi_shader_values values, next_values; // The second only within a reload.
    NFI_ARRAY(nfi_carried_value) carried;
    uint64_t value_changes; // Rises whenever one is set.
} nfi_device_shader;

// As glsl/view.glsl lays them out.
typedef struct {
    nf_vec3 position;
    float range;
    nf_vec3 to_light;
    float falloff;
    nf_vec3 diffuse;
    float cos_inner;
    nf_vec3 specular;
    float cos_outer;
    nf_vec3 ambient;
    uint32_t kind;
    nf_vec4 attenuation;
} nfi_lamp;

typedef struct {
    nf_mat4 view, projection, inverse_view, inverse_projection, world_to_shadow;
    nf_vec3 eye;
    float time;
    nf_vec3 ambient;
    uint32_t light_count;
    nf_vec2 origin, resolution;
    float fog_end, fog_slope, fog_density;
    uint32_t fog_by_range;
    nfi_lamp lamps[NF_MAX_LIGHTS];
} nfi_view_uniforms;

typedef union {
    nfi_view_uniforms of;
    uint32_t words[sizeof(nfi_view_uniforms) / 4];
} nfi_view_block;

// As glsl/draw.glsl lays them out.
typedef struct {
    nf_mat4 view_projection, draw_to_clip;
    nf_color diffuse, ambient, emissive;
    nf_vec3 specular;
    float power;
    uint32_t vertex_gives[4];
    nf_vec2 stage_scale[NF_MAX_STAGES], stage_offset[NF_MAX_STAGES];
    uint32_t stage_combine[NF_MAX_STAGES], stage_uv_source[NF_MAX_STAGES];
    nf_vec3 fog_color;
    uint32_t fog_kind, stage_count;
    int32_t shadow_light;
    float alpha_cutoff;
    uint32_t is_lit, has_raw_normals, is_premultiplied, is_on_screen, is_instanced;
} nfi_draw_uniforms;

typedef union {
    nfi_draw_uniforms of;
    uint32_t words[sizeof(nfi_draw_uniforms) / 4];
} nfi_draw_block;

// What a sampler reads until it is set.
typedef enum { NFI_STAND_IN_WHITE, NFI_STAND_IN_BLACK, NFI_STAND_IN_SHADOW, NFI_STAND_IN_COUNT } nfi_stand_in;

typedef struct {
    nf_vec2 dragged_to, clicked_at; // Its places while its button was last down.
    bool is_down, has_clicked;
} nfi_toy_mouse;

typedef struct {
    nfi_slots handles;
    nfi_shader_code *codes;
    double next_poll;
    uint64_t reload_count;                                 // Of all shaders.
    nfi_backend_texture *stand_ins[NFI_STAND_IN_COUNT][2]; // Flat, and a cube.

    nf_shader_inputs inputs;
    nfi_toy_mouse mouse, last_frames_mouse;

    nfi_view_block view;
    uint64_t view_revision; // Of the device's view, when `view` was filled.
    nf_mat4 view_projection;
    NFI_ARRAY(nf_instance) instances;
} nfi_device_shaders;

static inline const nfi_program *nfi_linked(const nfi_shader_build *build) {
    return build->composed.programs[NFI_VARIANT_PLAIN];
}

#endif
