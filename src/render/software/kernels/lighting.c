#include "lighting.h"

// Both polynomials are good to about 1e-5, far below one step of a colour.
INLINE floats log_2(floats x) {
    // The exponent is taken so that the rest lies round 1, where the series is quickest.
    ints exponent = ((ints)x - (ints)splat(0.70710678f)) >> 23;
    floats f = (floats)((ints)x - (exponent << 23)) - 1;
    floats series =
        1.4427134f +
        f * (-0.7211319f + f * (0.4793483f + f * (-0.3674899f + f * (0.3221548f + f * -0.2065917f))));
    return to_floats(exponent) + f * series;
}

INLINE floats exp_2(floats x) {
    x = clamp(x, -60, 60); // Far from the denormals, on which some processors stall.
    floats whole = round_down(x), f = x - whole;
    floats series = 1 + f * (0.6930448f + f * (0.2412802f + f * (0.0522425f + f * 0.0134267f)));
    return (floats)((ints)series + (to_ints(whole) << 23));
}

// For x above zero.
INLINE floats power(floats x, float exponent) { return exp_2(log_2(x) * exponent); }

INLINE triples splat_color(nf_color color) {
    return (triples){splat(color.r), splat(color.g), splat(color.b)};
}
INLINE triples splat_vector(nf_vec3 v) { return (triples){splat(v.x), splat(v.y), splat(v.z)}; }
INLINE triples add(triples a, triples b) { return (triples){a.x + b.x, a.y + b.y, a.z + b.z}; }
INLINE triples subtract(triples a, triples b) { return (triples){a.x - b.x, a.y - b.y, a.z - b.z}; }
INLINE triples multiply(triples a, triples b) { return (triples){a.x * b.x, a.y * b.y, a.z * b.z}; }
INLINE triples add_light(triples sum, nf_color color, floats by) {
    return add(sum, scale_triples(splat_color(color), by));
}

INLINE floats cone_share(const nfi_backend_light *light, triples to_light) {
    floats cosine = dot(to_light, splat_vector(light->to_light));
    floats share = (cosine - light->cos_outer) * (1 / nf_max(light->cos_inner - light->cos_outer, 1e-9f));
    share = clamp(share, 0, 1);
    if (light->falloff == 1) return share;
    return pick_floats(below(splat(0), share), power(share, light->falloff), splat(0));
}

// False if it reaches no lane.
INLINE bool reach(const nfi_backend_light *light, triples position, triples *to_light, floats *strength) {
    if (light->kind == NF_LIGHT_DIRECTIONAL) {
        *to_light = splat_vector(light->to_light);
        *strength = splat(1);
        return true;
    }
    triples gap = subtract(splat_vector(light->position), position);
    floats squared = most(dot(gap, gap), splat(1e-36f));
    lane_mask in_range = at_most(squared, splat(light->range * light->range));
    if (!mask_bits(in_range)) return false;
    floats distance = square_root(squared);
    floats fade = light->attenuation[0] + distance * light->attenuation[1] + squared * light->attenuation[2];
    *to_light = scale_triples(gap, 1 / distance);
    *strength = pick_floats(in_range, 1 / most(fade, splat(1e-18f)), splat(0));
    if (light->kind == NF_LIGHT_POINT) return true;
    *strength *= cone_share(light, *to_light);
    return mask_bits(below(splat(0), *strength));
}

INLINE floats highlight(triples normal, triples to_light, triples to_eye, lane_mask facing, float exponent) {
    triples halfway = add(to_light, to_eye);
    floats along = dot(normal, halfway);
    lane_mask lit = both(facing, below(splat(0), along));
    if (!mask_bits(lit)) return splat(0);
    // The cosine's square needs no root, and half the exponent undoes it.
    floats squared = along * along / most(dot(halfway, halfway), splat(1e-36f));
    return pick_floats(lit, power(squared, exponent / 2), splat(0));
}

typedef struct {
    triples ambient, diffuse, specular;
} light_sums;

INLINE triples material_color(const nf_material *material, uint32_t flag, nf_color own, triples vertex) {
    return material->vertex_color & flag ? vertex : splat_color(own);
}

INLINE lit_colors reflect(const sw_draw *draw, const lit_surface *surface, light_sums sums) {
    const nf_material *m = &draw->material;
    ints blue_red = (ints)surface->color.blue_red, green_alpha = (ints)surface->color.green_alpha;
    triples vertex = {0};
    if (m->vertex_color)
        vertex = scale_triples((triples){to_floats(blue_red >> 16), to_floats(green_alpha & 0xffff),
                                         to_floats(blue_red & 0xffff)},
                               splat(1.0f / SW_ONE));
    triples sum = material_color(m, NF_VERTEX_COLOR_EMISSIVE, m->emissive, vertex);
    sum = add(sum, multiply(sums.ambient, material_color(m, NF_VERTEX_COLOR_AMBIENT, m->ambient, vertex)));
    sum = add(sum, multiply(sums.diffuse, material_color(m, NF_VERTEX_COLOR_DIFFUSE, m->diffuse, vertex)));
    lit_colors lit = {{pack_units(sum.z, sum.x, SW_ONE), pack_units(sum.y, splat(m->diffuse.a), SW_ONE)}};
    if (m->vertex_color & NF_VERTEX_COLOR_DIFFUSE)
        lit.diffuse = with_alpha(lit.diffuse, surface->color.green_alpha);
    if (!draw->specular) return lit;
    sum = multiply(sums.specular, material_color(m, NF_VERTEX_COLOR_SPECULAR, m->specular, vertex));
    lit.specular = (colors){pack_units(sum.z, sum.x, SW_WHITE), pack_units(sum.y, splat(0), SW_WHITE)};
    return lit;
}

lit_colors KERNEL(light)(const sw_draw *draw, const lit_surface *surface, floats visibility,
                         lit_colors *in_shadow) {
    const nfi_backend_view *view = draw->view;
    triples to_eye =
        draw->specular ? scale_triples(surface->position, -inverse_length(surface->position)) : (triples){0};
    light_sums sums = {.ambient = splat_color(view->ambient)};
    floats shadowed_diffuse = {0}, shadowed_specular = {0};
    for (uint32_t i = 0; i < view->light_count; i++) {
        const nfi_backend_light *light = &view->lights[i];
        triples to_light;
        floats strength;
        if (!reach(light, surface->position, &to_light, &strength)) continue;
        floats facing = most(dot(surface->normal, to_light), splat(0)), diffuse = strength * facing,
               specular = {0};
        if (draw->specular)
            specular = strength * highlight(surface->normal, to_light, to_eye, below(splat(0), facing),
                                            draw->material.power);
        sums.ambient = add_light(sums.ambient, light->ambient, strength);
        if (draw->shadowed && i == view->shadow_light) {
            shadowed_diffuse = diffuse;
            shadowed_specular = specular;
            continue;
        }
        sums.diffuse = add_light(sums.diffuse, light->diffuse, diffuse);
        if (draw->specular) sums.specular = add_light(sums.specular, light->specular, specular);
    }
    if (in_shadow) *in_shadow = reflect(draw, surface, sums);
    if (draw->shadowed) {
        const nfi_backend_light *light = &view->lights[view->shadow_light];
        sums.diffuse = add_light(sums.diffuse, light->diffuse, shadowed_diffuse * visibility);
        sums.specular = add_light(sums.specular, light->specular, shadowed_specular * visibility);
    }
    return reflect(draw, surface, sums);
}

void KERNEL(fog)(const nf_fog *fog, floats *values, uint32_t vectors) {
    const float log_2_of_e = 1.44269504f, start = fog->start, density = fog->density;
    if (fog->kind == NF_FOG_LINEAR) {
        float per_unit = 1 / (fog->end - start);
        for (uint32_t i = 0; i < vectors; i++) values[i] = (values[i] - start) * per_unit;
        return;
    }
    bool squared = fog->kind == NF_FOG_EXP2;
    for (uint32_t i = 0; i < vectors; i++) {
        floats thickness = values[i] * density;
        values[i] = 1 - exp_2((squared ? thickness * thickness : thickness) * -log_2_of_e);
    }
}
