// Beside mainImage, whose y runs up, v = 0 is a texture's bottom. The engine keeps the top row first, so these
// stand in for the built-in look-ups of a sampler2D.
#pragma once

vec2 nf_turned(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }
vec2 nf_texel_size(sampler2D map, float level) { return 1.0 / vec2(textureSize(map, max(int(level), 0))); }

vec4 nf_read(sampler2D map, vec2 uv) { return texture(map, nf_turned(uv)); }
vec4 nf_read(sampler2D map, vec2 uv, float bias) { return texture(map, nf_turned(uv), bias); }
vec4 nf_read_level(sampler2D map, vec2 uv, float level) { return textureLod(map, nf_turned(uv), level); }
vec4 nf_read_across(sampler2D map, vec2 uv, vec2 dx, vec2 dy) {
    return textureGrad(map, nf_turned(uv), vec2(dx.x, -dx.y), vec2(dy.x, -dy.y));
}
vec4 nf_fetch(sampler2D map, ivec2 at, int level) {
    return texelFetch(map, ivec2(at.x, textureSize(map, level).y - 1 - at.y), level);
}

vec4 texture(sampler2D map, vec2 uv) { return nf_read(map, uv); }
vec4 texture(sampler2D map, vec2 uv, float bias) { return nf_read(map, uv, bias); }
vec4 textureLod(sampler2D map, vec2 uv, float level) { return nf_read_level(map, uv, level); }
vec4 textureGrad(sampler2D map, vec2 uv, vec2 dx, vec2 dy) { return nf_read_across(map, uv, dx, dy); }
vec4 texelFetch(sampler2D map, ivec2 at, int level) { return nf_fetch(map, at, level); }

vec2 nf_moved(sampler2D map, vec2 uv, ivec2 by, float level) { return uv + vec2(by) * nf_texel_size(map, level); }

vec4 textureOffset(sampler2D map, vec2 uv, ivec2 by) { return nf_read(map, nf_moved(map, uv, by, 0.0)); }
vec4 textureOffset(sampler2D map, vec2 uv, ivec2 by, float bias) {
    return nf_read(map, nf_moved(map, uv, by, 0.0), bias);
}
vec4 textureLodOffset(sampler2D map, vec2 uv, float level, ivec2 by) {
    return nf_read_level(map, nf_moved(map, uv, by, level), level);
}
vec4 textureGradOffset(sampler2D map, vec2 uv, vec2 dx, vec2 dy, ivec2 by) {
    return nf_read_across(map, nf_moved(map, uv, by, 0.0), dx, dy);
}
vec4 texelFetchOffset(sampler2D map, ivec2 at, int level, ivec2 by) { return nf_fetch(map, at + by, level); }

#define NFI_PROJECTING(type, last) \
    vec4 textureProj(sampler2D map, type at) { return nf_read(map, at.xy / at.last); } \
    vec4 textureProj(sampler2D map, type at, float bias) { return nf_read(map, at.xy / at.last, bias); } \
    vec4 textureProjLod(sampler2D map, type at, float level) { return nf_read_level(map, at.xy / at.last, level); } \
    vec4 textureProjGrad(sampler2D map, type at, vec2 dx, vec2 dy) { \
        return nf_read_across(map, at.xy / at.last, dx, dy); \
    } \
    vec4 textureProjOffset(sampler2D map, type at, ivec2 by) { return textureOffset(map, at.xy / at.last, by); } \
    vec4 textureProjOffset(sampler2D map, type at, ivec2 by, float bias) { \
        return textureOffset(map, at.xy / at.last, by, bias); \
    } \
    vec4 textureProjLodOffset(sampler2D map, type at, float level, ivec2 by) { \
        return textureLodOffset(map, at.xy / at.last, level, by); \
    } \
    vec4 textureProjGradOffset(sampler2D map, type at, vec2 dx, vec2 dy, ivec2 by) { \
        return textureGradOffset(map, at.xy / at.last, dx, dy, by); \
    }
NFI_PROJECTING(vec3, z)
NFI_PROJECTING(vec4, w)
