// The fragment stage: from a material to a surface, and from that to a lit colour.
#pragma once
#include <ninefold/glsl/lights.glsl>
#include <ninefold/glsl/fog.glsl>
#include <ninefold/glsl/vertex.glsl>

struct nf_surface {
    vec4 color;  // The diffuse colour with the textures, and alpha.
    vec3 normal; // In the world.
    vec3 emissive;
    vec3 specular;
    float power;
    vec3 ambient; // Multiplies the ambient light.
    bool is_lit;  // False: the pixel is `color` plus `emissive`.

    vec3 position, local_position;
    vec3 to_eye; // Of unit length.
    vec2 uv, uv2;
    vec4 vertex_color, tint, data;
};

// Direct3D lights a material first, and its textures come after. They make of a lit colour c
// clamp(c * gain + offset, darkest, brightest), so they can as well come first.
struct nf_stages {
    vec3 gain, offset, darkest, brightest;
    float alpha;
};

// `combine` is an nf_combine.
void nf_add_stage(inout nf_stages all_stages, int combine, vec4 texel, float diffuse_alpha) {
    vec3 gain = vec3(1.0), offset = vec3(0.0);
    if (combine <= 2) {
        gain = texel.rgb * float(1 << combine);
        all_stages.alpha *= texel.a;
    } else if (combine <= 4) {
        offset = texel.rgb - (combine == 4 ? 0.5 : 0.0);
    } else {
        float share = combine == 6 ? texel.a : diffuse_alpha;
        if (combine == 5) {
            share = 1.0;
            all_stages.alpha = texel.a;
        }
        gain = vec3(1.0 - share);
        offset = texel.rgb * share;
    }
    all_stages.gain *= gain;
    all_stages.offset = all_stages.offset * gain + offset;
    all_stages.darkest = clamp(all_stages.darkest * gain + offset, 0.0, 1.0);
    all_stages.brightest = clamp(all_stages.brightest * gain + offset, 0.0, 1.0);
}

vec4 nf_own_diffuse() { return (nf_vertex_gives.x ? nf_at_color : nf_material_diffuse) * nf_at_tint; }
vec3 nf_own_ambient() { return (nf_vertex_gives.y ? nf_at_color : nf_material_ambient).rgb * nf_at_tint.rgb; }

nf_stages nf_own_stages() {
    float alpha = clamp(nf_own_diffuse().a, 0.0, 1.0);
    nf_stages stages = nf_stages(vec3(1.0), vec3(0.0), vec3(0.0), vec3(1.0), alpha);
    if (nf_stage_count > 0) nf_add_stage(stages, nf_stage_combine.x, texture(nf_texture, nf_at_stage_uvs.xy), alpha);
    if (nf_stage_count > 1) nf_add_stage(stages, nf_stage_combine.y, texture(nf_texture2, nf_at_stage_uvs.zw), alpha);
    return stages;
}

nf_surface nf_surface_of(nf_stages stages) {
    nf_surface s;
    vec3 diffuse = nf_own_diffuse().rgb;
    s.is_lit = nf_is_lit;
    if (nf_is_lit) {
        s.color.rgb = diffuse * stages.gain;
        s.emissive = (nf_vertex_gives.w ? nf_at_color : nf_material_emissive).rgb * nf_at_tint.rgb * stages.gain +
                     stages.offset;
    } else {
        s.color.rgb = clamp(clamp(diffuse, 0.0, 1.0) * stages.gain + stages.offset, stages.darkest, stages.brightest);
    }
    s.color.a = stages.alpha;
    s.normal = nf_has_raw_normals ? nf_at_normal : nf_unit(nf_at_normal);
    s.specular = nf_vertex_gives.z ? nf_at_color.rgb * nf_at_tint.rgb : nf_material_specular;
    s.power = nf_material_power;
    s.ambient = min((nf_own_ambient() + 1e-6) / (diffuse + 1e-6), 1.0);
    s.position = nf_at_position;
    s.local_position = nf_at_local_position;
    s.to_eye = nf_unit(nf_eye - nf_at_position);
    s.uv = nf_at_uvs.xy;
    s.uv2 = nf_at_uvs.zw;
    s.vertex_color = nf_at_color;
    s.tint = nf_at_tint;
    s.data = nf_at_data;
    return s;
}

// The surface at this pixel, as its material makes it.
nf_surface nf_this_surface() { return nf_surface_of(nf_own_stages()); }

// How strongly a light falls on a surface, and how much of it the surface mirrors towards the eye: 0 to 1.
float nf_diffuse(nf_surface s, nf_light l) { return max(dot(s.normal, l.direction), 0.0) * l.shadow; }

float nf_highlight(nf_surface s, nf_light l) {
    float mirroring = dot(s.normal, nf_unit(l.direction + s.to_eye));
    return min(dot(s.normal, l.direction), mirroring) > 0.0 ? pow(mirroring, s.power) * l.shadow : 0.0;
}

struct nf_gathered {
    vec3 ambient, diffuse, specular;
    vec3 custom; // What the shader's own light function gave.
};

vec3 nf_call_light(nf_surface s, nf_light l);

void nf_gather_light(inout nf_gathered sum, nf_surface s, int index, float shadow) {
    nf_light l = nf_light_at(index, s.position, shadow);
    sum.ambient += l.ambient;
#ifdef NFI_HAS_LIGHT
    sum.custom += nf_call_light(s, l);
#else
    sum.diffuse += l.color * nf_diffuse(s, l);
    if (s.specular != vec3(0.0)) sum.specular += l.specular * nf_highlight(s, l);
#endif
}

nf_gathered nf_gather(nf_surface s) {
    nf_gathered sum = nf_gathered(nf_ambient, vec3(0.0), vec3(0.0), vec3(0.0));
    float shadow = nf_shadow_at(s.position);
    for (int i = 0; i < nf_light_count; i++) nf_gather_light(sum, s, i, shadow);
    return sum;
}

// `own` is the material's surface, and `s` what the shader made of it.
vec3 nf_lit_color(nf_surface s, nf_surface own, nf_stages stages) {
    if (!nf_has_raw_normals) s.normal = nf_unit(s.normal);
    nf_gathered light = nf_gather(s);
    // A material may reflect more ambient light than its diffuse colour can account for.
    vec3 glow = own.emissive + max(nf_own_ambient() - nf_own_diffuse().rgb, 0.0) * stages.gain * light.ambient;
    vec3 color = s.color.rgb * (s.ambient * light.ambient + light.diffuse) + glow;
    if (nf_stage_count > 0) {
        // Light saturates before it meets a texture, so however bright it is, it washes none out.
        vec3 plain = own.color.rgb * (own.ambient * light.ambient + light.diffuse) + glow;
        color = color * min((stages.brightest + 1e-6) / max(plain, 1e-6), 1.0) + max(stages.darkest - plain, 0.0);
    }
    color += light.custom + s.specular * light.specular + (s.emissive - own.emissive);
    // Only what glows goes past white, which a half-float target keeps.
    return clamp(color, vec3(0.0), max(s.emissive, 1.0));
}

void nf_call_surface(inout nf_surface s);
void nf_call_finish(nf_surface s, inout vec4 color);

// This pixel, by way of the shader's own surface, light and finish functions, and the fog.
vec4 nf_shade() {
    nf_stages stages = nf_own_stages();
    nf_surface own = nf_surface_of(stages), s = own;
    nf_call_surface(s);
    vec4 color = vec4(s.color.rgb + s.emissive, s.color.a);
    if (s.is_lit) color.rgb = nf_lit_color(s, own, stages);
    nf_call_finish(s, color);
#ifdef NFI_TESTS_ALPHA
    if (color.a < nf_alpha_cutoff) discard;
#endif
    return nf_fog(color, nf_at_position);
}

layout(location = 0) out vec4 nf_out_color;
