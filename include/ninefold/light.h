// Lights, shadows and fog, by Direct3D 9's equations. Places and directions are in world space.
#ifndef NINEFOLD_LIGHT_H
#define NINEFOLD_LIGHT_H

#include <ninefold/matrix.h>
#include <ninefold/resource.h>

enum { NF_MAX_LIGHTS = 8 };

typedef enum { NF_LIGHT_DIRECTIONAL, NF_LIGHT_POINT, NF_LIGHT_SPOT } nf_light_kind;

typedef struct {
    nf_light_kind kind;
    nf_vec3 position;
    nf_vec3 direction;    // The way the light travels, of any length. Zero: +z.
    nf_color diffuse;     // Zero: white.
    nf_color specular;    // Zero: as `diffuse`.
    nf_color ambient;     // Zero: none.
    float range;          // The light ends abruptly here. Zero: never.
    float attenuation[3]; // At distance d the light is divided by [0] + [1] d + [2] d d. All zero: by 1.
    float theta, phi;     // A spot's inner and outer cone, side to side, in radians. Zero phi: 90 degrees.
    float falloff;        // The power of the fade between the cones. Zero: 1. For no fade, set theta to phi.
} nf_light;

// A point is in shadow where the map holds something nearer to the light. Outside the map it is lit.
typedef struct {
    nf_texture map;          // Of the kind NF_TEXTURE_SHADOW_MAP. Zero: no shadow.
    nf_mat4 view_projection; // What the map was drawn with.
    uint32_t light;          // The index of the light whose diffuse and specular parts it blocks.
} nf_shadow;

typedef struct {
    nf_color ambient;
    nf_light lights[NF_MAX_LIGHTS];
    uint32_t light_count;
    nf_shadow shadow;
} nf_lighting;

typedef enum { NF_FOG_NONE, NF_FOG_LINEAR, NF_FOG_EXP, NF_FOG_EXP2 } nf_fog_kind;

// Worked out at each pixel.
typedef struct {
    nf_fog_kind kind;
    nf_color color;
    float start, end; // NF_FOG_LINEAR: clear up to `start`, and solid from `end`.
    float density;    // The share that stays clear is exp(-density z) or exp(-(density z)^2).
    bool by_range;    // z is the distance to the eye, not the depth along the view.
} nf_fog;

#endif
