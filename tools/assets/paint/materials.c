// Ready-made tiles. The numbers in the recipes were chosen by eye.
#include "paint.h"

#include <ninefold/random.h>

typedef struct {
    nf_color color;
    float height;
} surface;

typedef surface recipe(nf_vec2 uv, const paint_material_desc *m);

static float fraction(float x) { return x - floorf(x); }

// From -0.5 to 0.5.
static float mottle(nf_vec2 uv, int32_t cells, uint32_t octaves, uint32_t seed) {
    return paint_fbm(uv, cells, cells, octaves, seed) - 0.5f;
}

static float speckle(nf_vec2 uv, const paint_material_desc *m) {
    return paint_hash((int32_t)(uv.x * (float)m->size), (int32_t)(uv.y * (float)m->size), m->seed) - 0.5f;
}

static nf_vec2 warped(nf_vec2 uv, int32_t cells, float by, uint32_t seed) {
    return (nf_vec2){uv.x + by * mottle(uv, cells, 3, seed + 50),
                     uv.y + by * mottle(uv, cells, 3, seed + 51)};
}

// Towards red for a positive amount, and towards blue for a negative one.
static nf_color warmed(nf_color c, float by) { return (nf_color){c.r * (1 + by), c.g, c.b * (1 - by), c.a}; }

// One of the rectangles that a wall or a floor is laid from.
typedef struct {
    nf_vec2 to_edge; // To the nearest side and to the nearest of top and bottom, in heights of a row.
    float border, shade, tone;
    uint32_t seed;
} piece;

// `stagger` is how far each row is shifted from the last, in pieces; negative: at random.
static piece find_piece(nf_vec2 uv, int32_t across, int32_t rows, float stagger, uint32_t seed) {
    float y = fraction(uv.y) * (float)rows;
    int32_t row = (int32_t)y % rows;
    float x =
        fraction(uv.x) * (float)across + (stagger < 0 ? paint_hash(row, -1, seed) : stagger * (float)row);
    int32_t column = (int32_t)x % across;
    nf_vec2 to_edge = {(0.5f - fabsf(fraction(x) - 0.5f)) * (float)rows / (float)across,
                       0.5f - fabsf(fraction(y) - 0.5f)};
    return (piece){to_edge, nf_min(to_edge.x, to_edge.y), paint_hash(column, row, seed) - 0.5f,
                   paint_hash(column, row, seed + 1) - 0.5f,
                   seed + (uint32_t)(100 * (row * across + column))};
}

static surface grain(nf_vec2 uv, nf_color color, int32_t rings, uint32_t seed) {
    float wander = 5 * paint_fbm(uv, 2, 4, 2, seed) + 0.5f * paint_fbm(uv, 6, 32, 2, seed + 1);
    float ring = fraction(uv.y * (float)rings + wander);
    float late = nf_smoothstep(0.2f, 0.85f, ring) * nf_smoothstep(1, 0.85f, ring);
    float fibre = paint_fbm(uv, 5, 96, 2, seed + 2) - 0.5f, drift = paint_fbm(uv, 1, 7, 3, seed + 3) - 0.5f;
    float pore = nf_smoothstep(0.75f, 0.95f, paint_noise(uv, 28, 160, seed + 4));
    float level = 1.08f - 0.2f * late + 0.26f * fibre + 0.35f * drift - 0.12f * pore;
    return (surface){warmed(paint_scale(color, level), 0.06f * late), 0.8f + 0.06f * fibre - 0.04f * pore};
}

static surface wood(nf_vec2 uv, const paint_material_desc *m) {
    return grain(uv, m->color, m->count, m->seed);
}

static surface planks(nf_vec2 uv, const paint_material_desc *m) {
    piece board = find_piece(uv, 1, m->count, -1, m->seed);
    surface s = grain(uv, warmed(paint_scale(m->color, 1 + 0.3f * board.shade), 0.08f * board.tone),
                      4 * m->count, board.seed);
    float face = nf_smoothstep(0, 0.04f, board.border);
    return (surface){paint_scale(s.color, 0.4f + 0.6f * face), s.height * (0.6f + 0.4f * face)};
}

// Sets a face in mortar. `inside` is the distance from the joint, in widths of the face's worn edge.
static surface mortared(surface face, nf_color mortar, float inside, float grit) {
    nf_color joint = paint_scale(mortar, 1 + 0.3f * grit - 0.3f * nf_smoothstep(-0.6f, 0, inside));
    float rise = nf_smoothstep(-0.1f, 1, inside);
    return (surface){nf_color_lerp(joint, face.color, nf_smoothstep(-0.1f, 0.2f, inside)),
                     nf_lerp(0.2f + 0.08f * grit, face.height, rise)};
}

static surface brick(nf_vec2 uv, const paint_material_desc *m) {
    int32_t across = m->count > 2 ? (3 * m->count + 4) / 8 : 1;
    piece p = find_piece(uv, across, m->count, 0.5f, m->seed);
    float rough = mottle(uv, 24, 3, p.seed), grit = speckle(uv, m);
    float pit = nf_smoothstep(0.8f, 0.95f, paint_noise(uv, 80, 80, m->seed + 2));
    float level = 1 + 0.36f * p.shade + 0.4f * mottle(uv, 7, 3, p.seed + 1) + 0.1f * grit - 0.15f * pit;
    surface face = {warmed(paint_scale(m->color, level), 0.12f * p.tone), 0.7f + 0.3f * rough - 0.1f * pit};
    return mortared(face, nf_color_hex(0xb3a999), (p.border - 0.07f + 0.08f * rough) / 0.09f, grit);
}

static surface rock(nf_vec2 uv, const paint_material_desc *m, float shade, float tone, uint32_t seed) {
    float rough = mottle(uv, 10, 5, seed);
    float level = 1 + 0.34f * shade + 0.35f * mottle(uv, 6, 4, seed + 1) + 0.1f * speckle(uv, m);
    return (surface){warmed(paint_scale(m->color, level), 0.1f * tone), 0.75f + 0.5f * rough};
}

static surface stone(nf_vec2 uv, const paint_material_desc *m) {
    paint_cell cell =
        paint_cells(warped(uv, 6, 0.25f / (float)m->count, m->seed), m->count, m->count, m->seed);
    surface face = rock(uv, m, cell.shade - 0.5f, fraction(cell.shade * 17) - 0.4f,
                        m->seed + (uint32_t)(cell.shade * 1000));
    face.height += 0.5f * (0.4f - cell.centre * cell.centre);
    float inside = (cell.border - 0.02f - 0.07f * cell.centre * cell.centre) / 0.11f;
    return mortared(face, paint_scale(m->color, 0.55f), inside, speckle(uv, m));
}

static surface blocks(nf_vec2 uv, const paint_material_desc *m) {
    piece p = find_piece(uv, (m->count + 1) / 2, m->count, 0.5f, m->seed);
    float chipped = p.border - 0.025f + 0.07f * mottle(uv, 16, 3, m->seed + 5);
    return mortared(rock(uv, m, 0.7f * p.shade, 0.7f * p.tone, p.seed), paint_scale(m->color, 0.55f),
                    chipped / 0.07f, speckle(uv, m));
}

static surface plaster(nf_vec2 uv, const paint_material_desc *m) {
    float trowel = nf_smoothstep(-0.03f, 0.08f, mottle(warped(uv, 4, 0.2f, m->seed), m->count, 4, m->seed));
    float level = 1 + 0.08f * mottle(uv, 3, 5, m->seed + 1) + 0.025f * speckle(uv, m);
    return (surface){paint_scale(m->color, level), 0.3f * trowel + 0.5f * mottle(uv, 40, 3, m->seed + 2)};
}

static surface cloth(nf_vec2 uv, const paint_material_desc *m) {
    float turns = NF_PIF * (float)(m->count + m->count % 2);
    float weave = nf_sinf(uv.x * turns) * nf_sinf(uv.y * turns);
    float threads = paint_noise(uv, 6, m->count, m->seed) + paint_noise(uv, m->count, 6, m->seed + 1) - 1;
    float level =
        1 + 0.05f * weave + 0.06f * threads + 0.1f * speckle(uv, m) + 0.07f * mottle(uv, 5, 4, m->seed);
    return (surface){paint_scale(m->color, level), 0.5f + 0.2f * weave};
}

static surface brushed(nf_vec2 uv, nf_color color, int32_t lines, uint32_t seed) {
    float streak = paint_fbm(uv, 3, lines, 2, seed) + 0.5f * paint_noise(uv, 20, 2 * lines, seed + 1) - 0.75f;
    float sheen = paint_fbm(uv, 3, 1, 2, seed + 2) - 0.5f;
    return (surface){paint_scale(color, 1 + 0.14f * streak + 0.24f * sheen), 0.6f + 0.02f * streak};
}

static surface metal(nf_vec2 uv, const paint_material_desc *m) {
    return brushed(uv, m->color, m->count, m->seed);
}

static surface plates(nf_vec2 uv, const paint_material_desc *m) {
    piece p = find_piece(uv, m->count, m->count, 0, m->seed);
    surface s = brushed(uv, paint_scale(m->color, 1 + 0.16f * p.shade), 96, p.seed);
    float rivet = nf_vec2_length(nf_vec2_sub(p.to_edge, (nf_vec2){0.1f, 0.1f})) / 0.032f;
    float face = nf_smoothstep(0.002f, 0.025f, p.border), stain = mottle(uv, 5, 5, m->seed + 3);
    float grime =
        nf_smoothstep(0.14f, 0, p.border + 0.25f * stain) + nf_smoothstep(1.8f, 1, rivet) * (rivet > 1);
    s.color = warmed(paint_scale(s.color, (0.35f + 0.65f * face) * (1 - 0.2f * grime + 0.15f * stain)),
                     0.05f * grime);
    s.height = s.height * face + 0.6f * sqrtf(nf_max(1 - rivet * rivet, 0));
    return s;
}

static surface turf(nf_vec2 uv, const paint_material_desc *m) {
    return (surface){paint_scale(m->color, 0.6f + 0.4f * mottle(uv, 16, 3, m->seed))};
}

// Later blades lie on top, so they are lighter.
static void add_blades(paint_sheet *sheet, const paint_material_desc *m) {
    nf_random random = nf_random_seeded(m->seed);
    int32_t blades = 24 * m->count * m->count;
    float side = (float)m->size, length = side / (float)m->count * 0.8f;
    for (int32_t i = 0; i < blades; i++) {
        nf_vec2 uv;
        uv.x = nf_random_between(&random, 0, 1);
        uv.y = nf_random_between(&random, 0, 1);
        float angle = 7 * mottle(uv, 5, 2, m->seed + 1) + nf_random_between(&random, -1, 1);
        float level = 0.7f + 0.4f * (float)i / (float)blades + nf_random_between(&random, -0.15f, 0.15f) +
                      0.25f * mottle(uv, 4, 2, m->seed + 2);
        float dryness = 0.5f * mottle(uv, 3, 3, m->seed + 3) + nf_random_between(&random, -0.1f, 0.15f);
        nf_color color = warmed(paint_scale(m->color, level), dryness);
        nf_vec2 root = nf_vec2_scale(uv, side);
        nf_vec2 tip = {root.x + length * nf_sinf(angle), root.y - length * nf_cosf(angle)};
        paint_draw(sheet, paint_capsule(root.x, root.y, tip.x, tip.y, length / 18),
                   &(paint_style){paint_scale(color, 0.7f), paint_scale(color, 1.2f), root, tip});
    }
}

static surface sand(nf_vec2 uv, const paint_material_desc *m) {
    float phase = 2 * NF_PIF * (uv.y * (float)m->count + uv.x + 2.6f * mottle(uv, 3, 2, m->seed));
    float ripple = (nf_sinf(phase) + 0.25f * nf_sinf(2 * phase)) * (0.6f + mottle(uv, 4, 2, m->seed + 1));
    float grit = speckle(uv, m), level = 1 + 0.12f * mottle(uv, 4, 4, m->seed + 2) + 0.1f * grit;
    return (surface){paint_scale(m->color, grit < -0.492f ? 0.8f : level),
                     0.5f + 0.3f * ripple + 0.04f * grit};
}

static const struct {
    recipe *make;
    uint32_t color;
    int32_t count;
    float depth, gloss; // The depth is for a tile of USUAL_SIZE.
} MATERIALS[PAINT_MATERIAL_COUNT] = {
    [PAINT_WOOD] = {wood, 0x8a5530, 14, 2, 0},          [PAINT_PLANKS] = {planks, 0xa87646, 6, 2.5f, 0.1f},
    [PAINT_BRICK] = {brick, 0xa0523c, 8, 3, 0},         [PAINT_STONE] = {stone, 0x928e86, 5, 5, 0.08f},
    [PAINT_BLOCKS] = {blocks, 0xa39b8a, 4, 4, 0.05f},   [PAINT_PLASTER] = {plaster, 0xddd3c0, 6, 0.7f, 0},
    [PAINT_CLOTH] = {cloth, 0x1f7a48, 96, 0.5f, 0},     [PAINT_METAL] = {metal, 0xa4abb3, 96, 1, 0},
    [PAINT_PLATES] = {plates, 0x7f8994, 2, 3.5f, 0.5f}, [PAINT_GRASS] = {turf, 0x588a34, 20, 0, 0},
    [PAINT_SAND] = {sand, 0xd4b67f, 9, 3.5f, 0},
};

paint_sheet paint_material(const paint_material_desc *desc) {
    enum { USUAL_SIZE = 256 };
    paint_material_desc m = *desc;
    if (!m.size) m.size = USUAL_SIZE;
    if (m.color.a == 0) m.color = nf_color_hex(MATERIALS[m.kind].color);
    if (m.count <= 0) m.count = MATERIALS[m.kind].count;
    paint_sheet sheet = paint_create(m.size, m.size, (nf_color){0});
    sheet.wraps = true;
    paint_sheet heights = paint_copy(&sheet);
    for (uint32_t i = 0; i < m.size * m.size; i++) {
        uint32_t x = i % m.size, y = i / m.size;
        nf_vec2 centre = {(float)x + 0.5f, (float)y + 0.5f};
        surface s = MATERIALS[m.kind].make(nf_vec2_scale(centre, 1 / (float)m.size), &m);
        sheet.pixels[i] = s.color;
        heights.pixels[i].r = s.height;
    }
    paint_relief(&sheet, &heights, MATERIALS[m.kind].depth * (float)m.size / USUAL_SIZE,
                 MATERIALS[m.kind].gloss);
    if (m.kind == PAINT_GRASS) add_blades(&sheet, &m);
    paint_free(&heights);
    return sheet;
}
