// How a surface is drawn. All zero is opaque, lit, white, depth-tested and culled from behind.
#ifndef NINEFOLD_MATERIAL_H
#define NINEFOLD_MATERIAL_H

#include <ninefold/resource.h>

enum { NF_MAX_STAGES = 2 };

// How a stage's texel t meets the colour c so far. Alpha stays c's unless the line says otherwise.
typedef enum {
    NF_COMBINE_MODULATE,            // c t, alpha too.
    NF_COMBINE_MODULATE_2X,         // 2 c t, and alpha is c t: light maps.
    NF_COMBINE_MODULATE_4X,         // 4 c t, and alpha is c t.
    NF_COMBINE_ADD,                 // c + t: glow.
    NF_COMBINE_ADD_SIGNED,          // c + t - 0.5: detail.
    NF_COMBINE_REPLACE,             // t, alpha too.
    NF_COMBINE_BLEND_TEXTURE_ALPHA, // From c to t by t's alpha: decals.
    NF_COMBINE_BLEND_DIFFUSE_ALPHA, // From c to t by the diffuse colour's alpha: terrain.
} nf_combine;

// Bilinear and point read the first level only.
typedef enum { NF_FILTER_TRILINEAR, NF_FILTER_BILINEAR, NF_FILTER_POINT } nf_filter;

typedef enum { NF_WRAP_REPEAT, NF_WRAP_MIRROR, NF_WRAP_CLAMP } nf_wrap;

typedef enum {
    NF_UV_FIRST,  // The vertex's `uv`.
    NF_UV_SECOND, // The vertex's `uv2`.
    NF_UV_SPHERE, // (0.5 + x / 2, 0.5 - y / 2) of the unit normal in camera space.
} nf_uv_source;

typedef struct {
    nf_texture texture; // Zero: the stage is skipped.
    nf_combine combine;
    nf_filter filter;
    nf_wrap wrap_u, wrap_v;
    nf_uv_source uv_source;
    nf_vec2 uv_scale, uv_offset; // uv * scale + offset. Zero scale: (1, 1).
} nf_stage;

// How the new colour s, with alpha a, meets the target's d.
typedef enum {
    NF_BLEND_NONE,          // s.
    NF_BLEND_ALPHA,         // s a + d (1 - a); alpha becomes a + d (1 - a).
    NF_BLEND_PREMULTIPLIED, // s + d (1 - a), alpha too. Fog fades s to its colour times a.
    NF_BLEND_ADD,           // s a + d; alpha stays d's. Fog fades s to black.
    NF_BLEND_MULTIPLY,      // s d; alpha stays d's. Fog fades s to white.
} nf_blend;

// When a pixel's depth passes against the one that is there.
typedef enum {
    NF_DEPTH_LESS_EQUAL,
    NF_DEPTH_LESS,
    NF_DEPTH_EQUAL,
    NF_DEPTH_NOT_EQUAL,
    NF_DEPTH_GREATER,
    NF_DEPTH_GREATER_EQUAL,
    NF_DEPTH_ALWAYS,
    NF_DEPTH_NEVER,
} nf_depth_test;

// The front is the side from which a triangle's corners run clockwise on the screen.
typedef enum { NF_CULL_BACK, NF_CULL_FRONT, NF_CULL_NONE } nf_cull;

// The material's colours that a vertex's colour replaces. Combine them with |.
enum {
    NF_VERTEX_COLOR_DIFFUSE = 1, // With its alpha. If `ambient` is zero, that too.
    NF_VERTEX_COLOR_AMBIENT = 2,
    NF_VERTEX_COLOR_SPECULAR = 4,
    NF_VERTEX_COLOR_EMISSIVE = 8,
};

typedef enum {
    NF_SHADING_VERTEX, // Lit at each vertex, as Direct3D 9 does.
    NF_SHADING_PIXEL,  // The same equations at each pixel, where the device can.
    NF_SHADING_UNLIT,  // The diffuse colour as it is.
} nf_shading;

typedef struct {
    nf_color diffuse;  // Its alpha is the surface's. Zero: opaque white.
    nf_color ambient;  // Zero: as `diffuse`.
    nf_color specular; // Zero: no highlight.
    nf_color emissive;
    float power; // The higher, the smaller the highlight.
    nf_shading shading;
    uint32_t vertex_color; // NF_VERTEX_COLOR_ flags.
    nf_stage stages[NF_MAX_STAGES];

    nf_blend blend;
    float alpha_cutoff; // Pixels with less alpha are not drawn. A texture covers as much far away as near.
    nf_cull cull;
    nf_depth_test depth_test;
    float depth_bias; // Added to the depth, which runs from 0 to 1.
    float slope_bias; // Added too, times a solid triangle's steepest change of depth from pixel to pixel.
    bool no_depth_write;
    bool wireframe;
    bool no_fog;
    bool no_shadow;   // The shadow map does not darken it.
    bool raw_normals; // Normals are not brought back to unit length after their transform.
    nf_shader shader; // Zero: fixed function. With one, what is lit is lit at each pixel.
} nf_material;

#endif
