// The pass's fog, as the material takes it.
#pragma once
#include <ninefold/glsl/view.glsl>
#include <ninefold/glsl/draw.glsl>

vec4 nf_fog(vec4 color, vec3 position) {
    if (nf_fog_kind == 0) return color;
    vec3 seen = (nf_view * vec4(position, 1.0)).xyz;
    float z = nf_fog_by_range ? length(seen) : abs(seen.z), thickness = nf_fog_density * z;
    if (nf_fog_kind == 3) thickness *= thickness;
    float clear = nf_fog_kind == 1 ? (nf_fog_end - z) * nf_fog_slope : exp(-thickness);
    vec3 fog = nf_fog_color * (nf_is_premultiplied ? color.a : 1.0);
    return vec4(mix(fog, color.rgb, clamp(clear, 0.0, 1.0)), color.a);
}
