// What the draws of a pass share. Places and directions are in the world.
#pragma once

struct nf_lamp {
    vec3 position;
    float range;
    vec3 to_light;
    float falloff;
    vec3 diffuse;
    float cos_inner;
    vec3 specular;
    float cos_outer;
    vec3 ambient;
    int kind; // As nf_light_kind: directional, point, spot.
    vec3 attenuation;
};

uniform nf_view_block {
    mat4 nf_view, nf_projection, nf_inverse_view, nf_inverse_projection, nf_world_to_shadow;
    vec3 nf_eye;
    float nf_time;
    vec3 nf_ambient;
    int nf_light_count;
    vec2 nf_origin;     // The viewport's bottom left corner, as gl_FragCoord counts.
    vec2 nf_resolution; // The viewport's size.
    float nf_fog_end, nf_fog_slope, nf_fog_density;
    bool nf_fog_by_range;
    nf_lamp nf_lamps[8];
};

// As normalize, but a zero vector stays zero.
vec3 nf_unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-37)); }
