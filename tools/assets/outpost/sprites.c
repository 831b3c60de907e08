// Particles and marks. Each recipe colours a point of the disc that fills the picture.
#include "figure.h"
#include "sheets.h"

typedef struct {
    nf_vec2 uv;
    float radius, turn; // From 0 to 1: out to the rim, and once round.
} spot;

typedef nf_color sprite_recipe(spot s);

// From dull red through yellow to white.
static nf_color heat(float level) {
    return (nf_color){1, nf_clamp(0.18f + 1.05f * level, 0, 1), nf_clamp(1.9f * level - 0.8f, 0.04f, 1),
                      nf_smoothstep(0, 0.4f, level)};
}

static float rays(spot s, int32_t count, uint32_t seed) {
    return paint_noise((nf_vec2){s.turn, 0}, count, 1, seed);
}

static float billow(spot s, uint32_t seed) { return paint_fbm(s.uv, 5, 5, 4, seed) - 0.5f; }

static nf_color flash(spot s) {
    float petal = 1 - fabsf(nf_sinf(6 * NF_PIF * s.turn));
    float reach = 0.42f + 0.4f * petal * petal + 0.18f * rays(s, 29, 3);
    return heat(1.25f * (1 - s.radius / reach));
}

static nf_color spark(spot s) {
    float ray = fabsf(nf_cosf(4 * NF_PIF * s.turn));
    return heat(1.3f * (1 - s.radius / (0.55f + 0.45f * nf_powf(ray, 8))));
}

static nf_color fire(spot s) { return heat((1 - s.radius) * (1.05f + 1.5f * billow(s, 5)) - 0.1f); }

static nf_color plasma(spot s) {
    float halo = nf_max(1 - s.radius, 0);
    return (nf_color){
        1, 1, 1,
        nf_min(halo * halo * (1.1f + 0.5f * rays(s, 17, 2)) + nf_smoothstep(0.4f, 0.2f, s.radius), 1)};
}

static nf_color smoke(spot s) {
    float lumps = billow(s, 9);
    float alpha = nf_smoothstep(0.85f, 0.25f, s.radius - 0.6f * lumps) * nf_smoothstep(1, 0.8f, s.radius);
    return paint_alpha(paint_grey(0.98f - 0.22f * s.uv.y + 0.3f * lumps), 0.9f * alpha);
}

static nf_color bullet_mark(spot s) {
    float ragged = s.radius * (0.8f + 0.4f * rays(s, 11, 4));
    float lip = nf_smoothstep(0.24f, 0.32f, ragged) * nf_smoothstep(0.48f, 0.36f, ragged);
    float soot = nf_smoothstep(0.6f + 0.4f * rays(s, 23, 6), 0.3f, s.radius);
    return paint_alpha(paint_grey(0.05f + lip * (0.2f + 0.5f * s.uv.y)), soot);
}

static nf_color scorch(spot s) {
    float reach = 0.62f + 0.24f * rays(s, 31, 8) + 0.14f * rays(s, 7, 1);
    return (nf_color){0.07f, 0.06f, 0.05f,
                      nf_smoothstep(reach, 0.15f, s.radius) * (0.85f + 0.3f * billow(s, 2))};
}

typedef struct {
    const char *name;
    uint32_t size;
    sprite_recipe *recipe;
} sprite;

static const sprite SPRITES[] = {
    {"flash", 128, flash},   {"spark", 32, spark},  {"fire", 128, fire},
    {"plasma", 64, plasma},  {"smoke", 128, smoke}, {"bullet_mark", 64, bullet_mark},
    {"scorch", 128, scorch},
};

static nf_color shade(nf_vec2 uv, nf_color below, const void *user) {
    (void)below;
    const sprite *chosen = user;
    nf_vec2 p = {2 * uv.x - 1, 2 * uv.y - 1};
    return chosen->recipe((spot){uv, nf_vec2_length(p), nf_atan2f(p.y, p.x) / (2 * NF_PIF) + 0.5f});
}

bool sprites_save(const char *folder, nf_error *err) {
    for (const sprite *s = SPRITES; s < SPRITES + COUNT(SPRITES); s++) {
        paint_sheet sheet = paint_create(s->size, s->size, (nf_color){0});
        paint_shade(&sheet, shade, s);
        if (!sheet_finish(sheet, folder, s->name, err)) return false;
    }
    return true;
}
