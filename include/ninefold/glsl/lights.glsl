// Direct3D 9's lights, and the shadow map.
#pragma once
#include <ninefold/glsl/view.glsl>
#include <ninefold/glsl/draw.glsl>

// One light, as it reaches one place.
struct nf_light {
    vec3 direction;                // Towards the light, of unit length.
    vec3 color, specular, ambient; // Weakened by distance, range and cone, but not by the shadow.
    float shadow;                  // 1 in the open, and 0 in full shadow.
};

uniform sampler2DShadow nf_shadow_map;

// How much of the light that casts shadows reaches a place, from 0 to 1.
float nf_shadow_at(vec3 position) {
    if (nf_shadow_light < 0) return 1.0;
    vec4 projected = nf_world_to_shadow * vec4(position, 1.0);
    vec3 at = projected.xyz / projected.w;
    vec2 reach = 0.5 / vec2(textureSize(nf_shadow_map, 0));
    vec3 falling = vec3(reach, 0.0), rising = vec3(reach.x, -reach.y, 0.0);
    float sum = textureLod(nf_shadow_map, at - falling, 0.0) + textureLod(nf_shadow_map, at + falling, 0.0) +
                textureLod(nf_shadow_map, at - rising, 0.0) + textureLod(nf_shadow_map, at + rising, 0.0);
    return projected.w > 0.0 && at == clamp(at, 0.0, 1.0) ? sum / 4.0 : 1.0;
}

float nf_cone(nf_lamp lamp, vec3 direction) {
    float cosine = dot(direction, lamp.to_light);
    if (cosine > lamp.cos_inner) return 1.0;
    if (cosine <= lamp.cos_outer) return 0.0;
    return pow((cosine - lamp.cos_outer) / (lamp.cos_inner - lamp.cos_outer), lamp.falloff);
}

// `index` is below nf_light_count, and `shadow` is nf_shadow_at(position).
nf_light nf_light_at(int index, vec3 position, float shadow) {
    nf_lamp lamp = nf_lamps[index];
    vec3 direction = lamp.to_light;
    float strength = 1.0;
    if (lamp.kind != 0) {
        float gap = distance(lamp.position, position);
        direction = nf_unit(lamp.position - position);
        strength = gap > lamp.range ? 0.0 : min(1.0 / dot(lamp.attenuation, vec3(1.0, gap, gap * gap)), 1e30);
        if (lamp.kind == 2) strength *= nf_cone(lamp, direction);
    }
    return nf_light(direction, strength * lamp.diffuse, strength * lamp.specular, strength * lamp.ambient,
                    index == nf_shadow_light ? shadow : 1.0);
}
