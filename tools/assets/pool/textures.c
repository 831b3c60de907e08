// The materials and their textures. These are bright, as the baked light can only darken them.
#include "workshop.h"

static paint_sheet shaded(uint32_t width, uint32_t height, paint_shader *shader) {
    paint_sheet sheet = paint_create(width, height, paint_grey(0));
    paint_shade(&sheet, shader, NULL);
    return sheet;
}

static nf_color baize(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    float nap = paint_noise(uv, 256, 256, 1) + 0.8f * paint_noise(uv, 100, 128, 2) +
                0.3f * paint_fbm(uv, 16, 16, 3, 3);
    return paint_scale(nf_color_hex(0x20a868), 0.91f + 0.085f * nap);
}

// From a tile's middle, folded into one quarter, from 0 to 1.
static nf_vec2 folded(float u, float v) {
    return (nf_vec2){fabsf(2 * (u - floorf(u)) - 1), fabsf(2 * (v - floorf(v)) - 1)};
}

// Negative inside a flower of that radius.
static float rosette(nf_vec2 from_middle, float radius, float petals) {
    return nf_vec2_length(from_middle) -
           radius * (0.78f + 0.22f * nf_cosf(petals * nf_atan2f(from_middle.y, from_middle.x)));
}

static nf_color over(nf_color below, uint32_t rgb, float distance, float blur) {
    return nf_color_lerp(below, nf_color_hex(rgb), nf_smoothstep(blur, -blur, distance));
}

static nf_color damask(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    nf_vec2 at = folded(uv.x, uv.y), corner = {1 - at.x, 1 - at.y};
    float ogee = fabsf(at.x - 0.5f - 0.42f * nf_cosf(at.y * NF_PIF)) - 0.03f;
    float flower = nf_min(fabsf(rosette(at, 0.42f, 8) + 0.07f) - 0.07f,
                          fabsf(rosette(corner, 0.42f, 6) + 0.07f) - 0.07f);
    float heart = nf_min(nf_vec2_length(at), nf_vec2_length(corner)) - 0.09f;
    nf_color color = over(nf_color_hex(0x9c3a38), 0xb85a48, nf_min(ogee, nf_min(flower, heart)), 0.015f);
    return paint_scale(color, 0.96f + 0.08f * paint_noise(uv, 128, 8, 1));
}

static nf_color rug_border(nf_vec2 metres, float inset) {
    const float blur = 0.006f;
    nf_vec2 cell = folded(metres.x / 0.2833f, metres.y / 0.2833f);
    float along = inset == 2.55f - metres.x ? cell.y : cell.x;
    nf_vec2 motif = {along * 0.1416f, inset - 0.27f};
    nf_color color = over(nf_color_hex(0x24345c), 0xd8b880, rosette(motif, 0.105f, 8), blur);
    color = over(color, 0xb03830, rosette(motif, 0.06f, 4), blur);
    float guard = fabsf(fabsf(inset - 0.27f) - 0.18f);
    color = over(color, 0xd8b880, guard - 0.04f, blur);
    return over(color, 0x983028, guard + 0.03f * fabsf(1 - 2 * along) - 0.03f, blur);
}

// One quarter of it, from the middle outwards.
static nf_color rug(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    nf_vec2 metres = {uv.x * 2.55f, uv.y * 1.7f};
    float inset = nf_min(2.55f - metres.x, 1.7f - metres.y);
    if (inset < 0.5f) return rug_border(metres, inset);
    nf_vec2 cell = folded(metres.x / 0.41f, metres.y / 0.4f), corner = {1 - cell.x, 1 - cell.y};
    nf_color color = over(nf_color_hex(0x962c2a), 0x6c2028, fabsf(cell.x + cell.y - 1) - 0.07f, 0.03f);
    color = over(color, 0x2c3c64, rosette(cell, 0.5f, 8), 0.03f);
    return over(color, 0xc8a070, nf_min(rosette(cell, 0.22f, 4), rosette(corner, 0.26f, 4)), 0.03f);
}

static nf_color marble(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    float vein = nf_smoothstep(0.035f, 0, fabsf(paint_fbm(uv, 2, 3, 5, 4) - 0.5f));
    return paint_scale(nf_color_hex(0xf0e6d4), 0.9f + 0.1f * paint_fbm(uv, 4, 4, 3, 5) - 0.14f * vein);
}

static nf_color flames(nf_vec2 uv, nf_color below, const void *user) {
    (void)user;
    float across = 2 * uv.x - 1, tongues = paint_fbm(uv, 11, 3, 3, 6);
    float heat = uv.y * 1.25f - 1.15f + 0.95f * tongues - 1.1f * across * across;
    nf_color color = paint_scale((nf_color){below.r, below.g * 0.6f, below.b * 0.3f, 1},
                                 0.1f + 0.75f * uv.y * uv.y * (1 - 0.7f * across * across));
    color = over(color, 0xe84810, 0.08f - heat, 0.1f);
    return over(over(color, 0xffa828, 0.24f - heat, 0.1f), 0xfff0b0, 0.48f - heat, 0.14f);
}

// A sphere map, added to a surface: a sheen at a glancing angle, and the lamps overhead.
static nf_color sheen(nf_vec2 uv, nf_color below, const void *user) {
    (void)user;
    nf_vec2 n = {2 * uv.x - 1, 1 - 2 * uv.y}, to_lamp = {0.55f * n.x, n.y - 0.55f};
    float glance = nf_smoothstep(0.75f, 1.1f, nf_vec2_length(n)) * nf_smoothstep(-0.5f, 1, n.y);
    return paint_scale(below, 0.3f * glance + nf_expf(-26 * nf_vec2_dot(to_lamp, to_lamp)));
}

static paint_sheet shaded_over(paint_sheet sheet, paint_shader *shader) {
    paint_shade(&sheet, shader, NULL);
    return sheet;
}

static paint_sheet tile(paint_material_kind kind, uint32_t size, uint32_t rgb, int32_t count) {
    return paint_material(&(paint_material_desc){
        .kind = kind, .size = size, .color = nf_color_hex(rgb), .count = count, .seed = 3});
}

static paint_sheet paint_texture(material which) {
    switch (which) {
    case CLOTH: return shaded(256, 256, baize);
    case RAILS: return tile(PAINT_WOOD, 512, 0x80381e, 30);
    case MAHOGANY: return tile(PAINT_WOOD, 128, 0x7a341c, 12);
    case WALNUT: return tile(PAINT_WOOD, 256, 0x96603a, 16);
    case BOARDS: return tile(PAINT_PLANKS, 512, 0xbc8450, 8);
    case WALLPAPER: return shaded(128, 128, damask);
    case RUG: return shaded(512, 512, rug);
    case MARBLE: return shaded(128, 128, marble);
    case CUE: return paint_cue();
    case FIRE: return shaded_over(tile(PAINT_BRICK, 256, 0xb05838, 12), flames);
    default: return paint_landscape(which);
    }
}

// A second texture that ends in .spa is a sphere map that is added.
static const nf_builder_material MATERIALS[MATERIAL_COUNT] = {
    [PLAIN] = {"Plain"},
    [CLOTH] = {"Cloth", .texture = "cloth.png"},
    [RAILS] = {"Rails", .texture = "rails.png", .second_texture = "varnish.spa"},
    [MAHOGANY] = {"Mahogany", .texture = "mahogany.png", .second_texture = "varnish.spa"},
    [WALNUT] = {"Walnut", .texture = "walnut.png"},
    [BOARDS] = {"Boards", .texture = "boards.png"},
    [WALLPAPER] = {"Wallpaper", .texture = "wallpaper.png"},
    [RUG] = {"Rug", .texture = "rug.png"},
    [MARBLE] = {"Marble", .texture = "marble.png"},
    [BRASS] = {"Brass", .second_texture = "brass.spa"},
    [GLOSSY] = {"Glossy", .second_texture = "varnish.spa"},
    [CUE] = {"Cue", .texture = "cue.png", .second_texture = "varnish.spa"},
    [SUNSET] = {"Sunset", .texture = "sunset.png"},
    [MOUNTAINS] = {"Mountains", .texture = "mountains.png"},
    [SEA] = {"Sea", .texture = "sea.png"},
    [GLOWING] = {"Glowing"},
    [GARDEN] = {"Garden", .texture = "garden.png"},
    [FIRE] = {"Fire", .texture = "fire.png"},
};

uint32_t add_material(nf_builder *builder, material which) {
    nf_builder_material one = MATERIALS[which];
    if (one.second_texture)
        one.surface.stages[1] = (nf_stage){.combine = NF_COMBINE_ADD, .uv_source = NF_UV_SPHERE};
    return nf_builder_add_material(builder, &one);
}

bool save_textures(const char *folder, nf_error *err) {
    for (uint32_t i = 0; i < MATERIAL_COUNT; i++)
        if (MATERIALS[i].texture &&
            !generator_save_sheet(paint_texture((material)i),
                                  generator_path("%s/%s", folder, MATERIALS[i].texture), err))
            return false;
    return generator_save_sheet(shaded_over(paint_create(64, 64, nf_color_hex(0x282018)), sheen),
                                generator_path("%s/varnish.spa", folder), err) &&
           generator_save_sheet(shaded_over(paint_create(64, 64, nf_color_hex(0x907040)), sheen),
                                generator_path("%s/brass.spa", folder), err);
}
