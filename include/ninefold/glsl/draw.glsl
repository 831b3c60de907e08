// What one draw brings: its transforms and its material.
#pragma once

uniform nf_draw_block {
    mat4 nf_view_projection; // On the screen: from pixels to clip space.
    mat4 nf_draw_to_clip;    // From the vertices as they are stored, unless the draw has instances.
    vec4 nf_material_diffuse, nf_material_ambient, nf_material_emissive;
    vec3 nf_material_specular;
    float nf_material_power;
    bvec4 nf_vertex_gives; // Whether a vertex's colour is the diffuse, ambient, specular and emissive one.
    vec4 nf_stage_scale, nf_stage_offset;  // The first stage's in xy, and the second's in zw.
    ivec2 nf_stage_combine, nf_stage_uv_source; // As nf_combine and nf_uv_source.
    vec3 nf_fog_color;
    int nf_fog_kind; // As in C: none, linear, exponential, and that squared.
    int nf_stage_count;
    int nf_shadow_light; // -1: no shadow falls on this draw.
    float nf_alpha_cutoff;
    bool nf_is_lit, nf_has_raw_normals, nf_is_premultiplied, nf_is_on_screen, nf_is_instanced;
};

// The textures of the material's stages, a sprite's or a picture's source. White where there is none.
uniform sampler2D nf_texture;
uniform sampler2D nf_texture2;
