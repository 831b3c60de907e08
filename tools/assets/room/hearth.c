// The north wall: the fireplace, and the bookcases beside it. Their backs lie at z = 0.
#include "room.h"

#define BREAST 0.45f // How far the chimney stands out.
#define MANTEL 1.34f

static const finish STONE = {MATT, 0xeadfca}, SOOTY_BRICK = {BRICK, 0xb89684};

static void add_fire(nf_mesh *mesh) {
    const finish bark = {WOOD, 0x4a2e1e};
    rod(mesh, (nf_vec3){-0.34f, 0.17f, -0.42f}, (nf_vec3){0.33f, 0.17f, -0.38f}, 0.06f, bark);
    rod(mesh, (nf_vec3){-0.3f, 0.17f, -0.2f}, (nf_vec3){0.32f, 0.17f, -0.22f}, 0.065f, bark);
    rod(mesh, (nf_vec3){-0.28f, 0.25f, -0.38f}, (nf_vec3){0.22f, 0.32f, -0.22f}, 0.05f, bark);
    for (int32_t i = -3; i <= 3; i++) {
        nf_vec3 foot = {0.12f * (float)i, 0.05f, -0.52f}, tip = {foot.x, i % 3 ? 0.2f : 0.28f, foot.z};
        rod(mesh, foot, tip, 0.011f, IRON);
        ball(mesh, tip, 0.018f, BRASS);
    }
    rod(mesh, (nf_vec3){-0.38f, 0.13f, -0.52f}, (nf_vec3){0.38f, 0.13f, -0.52f}, 0.011f, IRON);
}

static void add_clock(nf_mesh *mesh, nf_vec3 at) {
    nf_mesh_part first =
        rounded_block(mesh, (nf_vec3){-0.17f, 0, -0.05f}, (nf_vec3){0.17f, 0.05f, 0.05f}, 0.015f, WALNUT);
    rod(mesh, (nf_vec3){0, 0.14f, -0.04f}, (nf_vec3){0, 0.14f, 0.04f}, 0.125f, WALNUT);
    nf_mesh_part face = rod(mesh, (nf_vec3){0, 0.14f, -0.046f}, (nf_vec3){0, 0.14f, 0}, 0.1f, BRASS);
    nf_mesh_map_uv(face,
                   &(nf_uv_desc){.mapping = NF_MAP_PLANE, .origin = {-0.1f, 0.24f, 0}, .scale = {5, 5}});
    show_picture(face, PICTURE_CLOCK);
    place_since(first, at, 0);
}

static void add_log_basket(nf_mesh *mesh, nf_vec3 at) {
    static const nf_vec2 basket[] = {{0.15f, 0}, {0.2f, 0.15f}, {0.21f, 0.3f}, {0.19f, 0.3f}, {0, 0.2f}};
    nf_mesh_part first = TURNED(mesh, (nf_vec3){0}, basket, ((finish){GLOSS, 0xc0703c}));
    for (uint32_t i = 0; i < 4; i++) {
        nf_vec3 top = {i & 1 ? 0.1f : -0.09f, 0.42f + 0.03f * (float)i, i & 2 ? 0.09f : -0.1f};
        rod(mesh, (nf_vec3){top.x / 2, 0.1f, top.z / 2}, top, 0.055f, (finish){WOOD, 0xb08858});
    }
    place_since(first, at, 20);
}

void make_fireplace(nf_mesh *mesh) {
    const float half = 1.1f, opening = 0.55f, lintel = 1, front = -BREAST - 0.1f;
    coat(sheet(mesh, (nf_vec3){0, 2.45f, -BREAST - 0.004f}, (nf_vec2){2 * half, 2.3f}, 12, 12),
         (finish){BRICK, 0xffffff});
    block(mesh, (nf_vec3){-opening, 0, -0.08f}, (nf_vec3){opening, lintel, 0}, SOOTY_BRICK);
    block(mesh, (nf_vec3){-1.15f, 0, -1}, (nf_vec3){1.15f, 0.05f, 0}, (finish){MATT, 0x6c625c});
    for (uint32_t i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        block(mesh, (nf_vec3){side * opening, 0, -BREAST}, (nf_vec3){side * half, 3.6f, 0},
              (finish){BRICK, 0xffffff});
        block(mesh, (nf_vec3){side * 0.68f, 0.05f, front}, (nf_vec3){side * 0.92f, lintel + 0.08f, -BREAST},
              STONE);
        block(mesh, (nf_vec3){side * 0.65f, 0.05f, front - 0.03f}, (nf_vec3){side * 0.95f, 0.22f, -BREAST},
              STONE);
        block(mesh, (nf_vec3){side * 0.65f, lintel + 0.02f, front - 0.03f},
              (nf_vec3){side * 0.95f, MANTEL - 0.06f, -BREAST}, STONE);
        add_candle(mesh, (nf_vec3){side * 0.88f, MANTEL, front - 0.02f}, 0.36f);
    }
    block(mesh, (nf_vec3){-opening, lintel - 0.04f, -BREAST}, (nf_vec3){opening, MANTEL, 0}, SOOTY_BRICK);
    block(mesh, (nf_vec3){-0.65f, lintel + 0.06f, front}, (nf_vec3){0.65f, MANTEL - 0.06f, -BREAST}, STONE);
    rounded_block(mesh, (nf_vec3){-1.08f, MANTEL - 0.07f, front - 0.14f},
                  (nf_vec3){1.08f, MANTEL, -BREAST + 0.02f}, 0.015f, STONE);
    add_fire(mesh);
    add_clock(mesh, (nf_vec3){0, MANTEL, front - 0.02f});
    add_vase(mesh, (nf_vec3){0.6f, MANTEL, front - 0.02f}, 0.2f, 0x3f8f94);
    add_log_basket(mesh, (nf_vec3){-1.36f, 0, -0.8f});
    add_framed(mesh, (nf_vec3){0, 2.3f, -BREAST}, (nf_vec2){1.3f, 0.95f}, PICTURE_HILLS);
}

// A run of books from `left`, whose last one leans on the rest.
static void add_books(nf_mesh *mesh, float left, float right, float y, nf_random *random) {
    const float lean = 0.26f;
    while (left < right - 0.12f) {
        nf_vec3 size = {nf_random_between(random, 0.04f, 0.075f), nf_random_between(random, 0.22f, 0.31f),
                        0.19f};
        bool last = left + size.x >= right - 0.12f;
        nf_vec3 at = {left + size.x / 2 + (last ? size.y * lean / 2 : 0), y + size.y / 2,
                      nf_random_between(random, -0.24f, -0.21f)};
        add_book(mesh, at, size, (nf_vec3){0, 0, last ? lean : 0}, random);
        left += size.x + 0.002f;
    }
}

static void fill_shelf(nf_mesh *mesh, float left, float right, float y, nf_random *random) {
    static const uint32_t glazes[] = {0xf4efe4, 0x3f8f94, 0xe08a3c};
    uint32_t kind = nf_random_below(random, 5);
    if (kind == 0) add_book_pile(mesh, (nf_vec3){left + 0.17f, y, -0.2f}, 3, random);
    if (kind == 1 || kind == 2)
        add_vase(mesh, (nf_vec3){right - 0.13f, y, -0.22f}, 0.24f,
                 glazes[nf_random_below(random, NF_COUNT(glazes))]);
    add_books(mesh, kind == 0 ? left + 0.36f : left + 0.01f, kind == 1 || kind == 2 ? right - 0.22f : right,
              y, random);
}

void make_bookcase(nf_mesh *mesh) {
    const float half = 0.9f, counter = 0.82f, spacing = 0.39f, depth = 0.35f, board = 0.02f;
    const uint32_t shelves = 5;
    float top = counter + spacing * (float)shelves;
    nf_random random = nf_random_seeded(12);
    block(mesh, (nf_vec3){-half - board, 0, -0.42f}, (nf_vec3){half + board, counter - 0.04f, 0}, WALNUT);
    block(mesh, (nf_vec3){-half - 0.04f, counter - 0.04f, -0.46f}, (nf_vec3){half + 0.04f, counter, 0}, OAK);
    block(mesh, (nf_vec3){-half - 0.06f, top, -depth - 0.05f}, (nf_vec3){half + 0.06f, top + 0.1f, 0}, OAK);
    coat(sheet(mesh, (nf_vec3){0, (counter + top) / 2, -0.04f}, (nf_vec2){2 * half, top - counter}, 4, 10),
         WALNUT);
    for (int32_t i = -1; i <= 1; i++)
        block(mesh, (nf_vec3){half * (float)i - board, counter, -depth},
              (nf_vec3){half * (float)i + board, top, 0}, OAK);
    for (uint32_t i = 0; i < 4; i++) {
        float left = half / 2 * ((float)i - 2);
        block(mesh, (nf_vec3){left + 0.02f, 0.12f, -0.44f},
              (nf_vec3){left + half / 2 - 0.02f, counter - 0.08f, -0.42f}, (finish){WOOD, 0xbd7f4c});
        ball(mesh, (nf_vec3){left + (i & 1 ? 0.07f : half / 2 - 0.07f), 0.55f, -0.455f}, 0.02f, BRASS);
    }
    for (uint32_t i = 0; i < shelves; i++) {
        float y = counter + spacing * (float)i;
        if (i) block(mesh, (nf_vec3){-half, y - 0.03f, -depth + 0.01f}, (nf_vec3){half, y, 0}, OAK);
        fill_shelf(mesh, -half + board, -board, y, &random);
        fill_shelf(mesh, board, half - board, y, &random);
    }
}
