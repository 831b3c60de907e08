// The light that falls on a point, by casting rays. Every point uses the same directions, so there is no
// noise.
#include "workshop.h"

#define GOLDEN_ANGLE 2.39996323f
#define LIFT 0.002f // Rays start this far off their surface.

enum { SKY_RAYS = 28 };

typedef struct {
    nf_color color;
    float power, size, softening; // The last keeps the light finite at no distance.
    uint32_t samples;
} lamp_traits;

static const lamp_traits TRAITS[] = {
    [PENDANT] = {{1, 0.95f, 0.84f, 1}, 1.3f, 0.1f, 0, 7},
    [SCONCE] = {{1, 0.7f, 0.38f, 1}, 0.5f, 0.1f, 0.1f, 4},
    [HEARTH] = {{1, 0.4f, 0.1f, 1}, 0.6f, 0.1f, 0.15f, 3},
    [WINDOW] = {{0.66f, 0.82f, 1, 1}, 1.1f, 0.6f, 0.6f, 8},
};

nf_color lamp_color(lamp_kind kind) { return TRAITS[kind].color; }

typedef struct {
    const nf_triangle_tree *obstacles;
    nf_vec3 place, normal;
} probe;

static nf_hit cast(const probe *from, nf_vec3 motion) {
    return nf_sweep_triangle_tree((nf_sweep){{from->place}, motion}, from->obstacles, NULL);
}

// One of `count` points spread evenly over the unit disc.
static nf_vec2 on_disc(uint32_t index, uint32_t count) {
    float radius = sqrtf(((float)index + 0.5f) / (float)count), angle = GOLDEN_ANGLE * (float)index;
    return (nf_vec2){radius * nf_cosf(angle), radius * nf_sinf(angle)};
}

// The share of its power that a lamp sends to a place from which it lies towards `unit`.
static float beam_of(lamp source, nf_vec3 unit) {
    switch (source.kind) {
    case PENDANT:
        return nf_smoothstep(0.3f, 0.75f, unit.y) * (0.33f + 0.67f * nf_smoothstep(0.78f, 1, unit.y));
    case WINDOW: return nf_max(unit.z, 0.1f);
    default: return 1;
    }
}

static float direct_light(const probe *at, lamp source) {
    const lamp_traits *traits = &TRAITS[source.kind];
    nf_vec3 way = nf_vec3_sub(source.at, at->place), unit = nf_vec3_normalize(way);
    float beam = beam_of(source, unit);
    float light =
        traits->power * beam * nf_vec3_dot(unit, at->normal) / (nf_vec3_dot(way, way) + traits->softening);
    if (light < 0.002f) return 0;
    uint32_t samples = light < 0.02f ? 1 : traits->samples, clear = 0;
    for (uint32_t i = 0; i < samples; i++) {
        nf_vec2 spread = nf_vec2_scale(on_disc(i, samples), traits->size);
        nf_vec3 offset = source.kind == WINDOW ? (nf_vec3){spread.x * 0.7f, spread.y, 0}
                                               : (nf_vec3){spread.x, 0, spread.y};
        clear += !cast(at, nf_vec3_add(way, offset)).found;
    }
    return light * (float)clear / (float)samples;
}

// The windows all face the same way, so each throws a soft patch of sun.
static float sunlight(const probe *at, nf_vec3 window) {
    nf_vec3 to_pane = nf_vec3_scale(SUN_DIRECTION, (window.z - at->place.z) / SUN_DIRECTION.z);
    nf_vec3 off = nf_vec3_sub(nf_vec3_add(at->place, to_pane), window);
    float light = nf_smoothstep(0.04f, -0.22f, fabsf(off.x) - WINDOW_SIZE.x / 2) *
                  nf_smoothstep(0.06f, -0.22f, fabsf(off.y) - WINDOW_SIZE.y / 2) *
                  -nf_vec3_dot(SUN_DIRECTION, at->normal);
    return light > 0 && at->place.z < window.z && !cast(at, to_pane).found ? light : 0;
}

// The share of the light from all round that gets past what lies within `reach`.
static float openness(const probe *at, float reach) {
    nf_vec3 across = nf_vec3_normalize(nf_vec3_cross(at->normal, (nf_vec3){0.31f, 0.57f, 0.76f})),
            along = nf_vec3_cross(at->normal, across);
    float open = 0;
    for (uint32_t i = 0; i < SKY_RAYS; i++) {
        nf_vec2 disc = on_disc(i, SKY_RAYS);
        nf_vec3 way = nf_vec3_scale(at->normal, sqrtf(1 - nf_vec2_dot(disc, disc)));
        way = nf_vec3_add_scaled(nf_vec3_add_scaled(way, across, disc.x), along, disc.y);
        nf_hit hit = cast(at, nf_vec3_scale(way, reach));
        open += hit.found ? hit.fraction : 1;
    }
    return open / SKY_RAYS;
}

// The lit table throws light back, at its cushions and at the lamps above it.
static float table_glow(const probe *at) {
    float outside = nf_max(fabsf(at->place.x) - 1.4f, fabsf(at->place.z) - 0.77f);
    return 0.5f * nf_smoothstep(0.5f, 0, outside) * nf_smoothstep(-0.06f, 0, at->place.y) *
           nf_smoothstep(2.3f, 1.2f, at->place.y);
}

// A point under a rug or a frame takes the light on top of that, or its darkness would creep out beside it.
// Near the table's cloth the shadows are real ones.
static void uncover(probe *at) {
    const float thickest = 0.07f;
    probe above = {at->obstacles, nf_vec3_add_scaled(at->place, at->normal, thickest)};
    nf_hit cover = cast(&above, nf_vec3_scale(at->normal, -thickest));
    if (cover.found) at->place = nf_vec3_add_scaled(cover.position, at->normal, LIFT);
}

static nf_vec3 plus(nf_vec3 sum, nf_color color, float amount) {
    return nf_vec3_add_scaled(sum, (nf_vec3){color.r, color.g, color.b}, amount);
}

// Bright light saturates gently, as on film, and the result is in the display's gamma.
static float exposed(float light) { return nf_powf(1 - nf_expf(-1.15f * light), 0.56f); }

nf_color light_at(const lamp_list *lamps, const nf_triangle_tree *obstacles, nf_vec3 place, nf_vec3 normal) {
    probe at = {obstacles, nf_vec3_add_scaled(place, normal, LIFT), normal};
    bool on_table = fabsf(place.y) <= 0.05f && fabsf(place.x) <= 1.5f && fabsf(place.z) <= 0.9f;
    if (!on_table) uncover(&at);
    float open = openness(&at, 0.6f);
    nf_vec3 sum = plus((nf_vec3){0}, (nf_color){1, 0.86f, 0.72f, 1},
                       0.008f + open * open * (0.125f + 0.03f * normal.y) +
                           open * table_glow(&at) * (1 - 0.95f * normal.y));
    for (const lamp *source = lamps->lamps; source < lamps->lamps + lamps->count; source++) {
        sum = plus(sum, lamp_color(source->kind), direct_light(&at, *source));
        if (source->kind == WINDOW)
            sum = plus(sum, (nf_color){1, 0.93f, 0.78f, 1}, 1.7f * sunlight(&at, source->at));
    }
    // A shade along the cushions' feet, so that their line shows from above.
    if (on_table && place.y == 0) sum = nf_vec3_scale(sum, nf_powf(openness(&at, 0.11f), 2.2f));
    return (nf_color){exposed(sum.x), exposed(sum.y), exposed(sum.z), 1};
}
