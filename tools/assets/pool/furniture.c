// What stands in the room.
#include "workshop.h"

#include <ninefold/random.h>

static const finish WOOD = {WALNUT}, POLISHED = {MAHOGANY}, METAL = {BRASS, 0xd8a544};

nf_mesh_part add_seat(nf_mesh *mesh, uint32_t places, uint32_t leather) {
    static const nf_vec2 foot[] = {{0.025f, 0}, {0.045f, 0.05f}, {0.03f, 0.11f}};
    const finish hide = {GLOSSY, leather};
    const float each = 0.56f, width = each * (float)places;
    nf_mesh_part seat =
        add_box(mesh, hide, (nf_vec3){0, 0.22f, -0.44f}, (nf_vec3){width + 0.2f, 0.24f, 0.76f}, 0.03f);
    add_box(mesh, hide, (nf_vec3){0, 0.58f, -0.14f}, (nf_vec3){width + 0.24f, 0.72f, 0.2f}, 0.09f);
    for (uint32_t i = 0; i < places; i++) {
        float x = each * ((float)i + 0.5f) - width / 2;
        add_box(mesh, hide, (nf_vec3){x, 0.4f, -0.53f}, (nf_vec3){each, 0.15f, 0.62f}, 0.06f);
        add_box(mesh, hide, (nf_vec3){x, 0.68f, -0.27f}, (nf_vec3){each, 0.44f, 0.16f}, 0.07f);
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        float x = (float)side * (width / 2 + 0.08f);
        add_box(mesh, hide, (nf_vec3){x, 0.36f, -0.46f}, (nf_vec3){0.15f, 0.5f, 0.76f}, 0.03f);
        add_box(mesh, hide, (nf_vec3){x * 1.03f, 0.6f, -0.47f}, (nf_vec3){0.21f, 0.19f, 0.8f}, 0.09f);
        add_turned(mesh, POLISHED, (nf_vec3){x, 0, -0.77f}, foot, NF_COUNT(foot), 8);
        add_turned(mesh, POLISHED, (nf_vec3){x, 0, -0.14f}, foot, NF_COUNT(foot), 8);
    }
    return seat;
}

nf_mesh_part add_chair(nf_mesh *mesh) {
    const finish hide = {GLOSSY, 0x2f6b4a};
    nf_mesh_part chair = add_box(mesh, WOOD, (nf_vec3){0, 0.43f, -0.32f}, (nf_vec3){0.48f, 0.06f, 0.46f}, 0);
    add_box(mesh, hide, (nf_vec3){0, 0.48f, -0.33f}, (nf_vec3){0.45f, 0.07f, 0.43f}, 0.03f);
    add_box(mesh, hide, (nf_vec3){0, 0.8f, -0.11f}, (nf_vec3){0.4f, 0.3f, 0.06f}, 0.025f);
    add_box(mesh, WOOD, (nf_vec3){0, 0.98f, -0.1f}, (nf_vec3){0.5f, 0.06f, 0.045f}, 0.015f);
    for (int32_t side = -1; side <= 1; side += 2) {
        float x = (float)side * 0.215f;
        add_box(mesh, WOOD, (nf_vec3){x, 0.48f, -0.1f}, (nf_vec3){0.04f, 0.96f, 0.04f}, 0);
        add_box(mesh, WOOD, (nf_vec3){x, 0.2f, -0.52f}, (nf_vec3){0.04f, 0.4f, 0.04f}, 0);
        add_box(mesh, WOOD, (nf_vec3){x, 0.16f, -0.31f}, (nf_vec3){0.02f, 0.03f, 0.4f}, 0);
    }
    return chair;
}

static void add_bottle(nf_mesh *mesh, nf_vec3 at, uint32_t glass) {
    static const nf_vec2 bottle[] = {{0.04f, 0}, {0.042f, 0.17f}, {0.015f, 0.23f}, {0.014f, 0.3f}, {0, 0.3f}};
    static const nf_vec2 label[] = {{0.043f, 0.05f}, {0.0435f, 0.13f}};
    add_turned(mesh, (finish){GLOSSY, glass}, at, bottle, NF_COUNT(bottle), 10);
    add_turned(mesh, (finish){PLAIN, 0xf0e0b8}, at, label, NF_COUNT(label), 10);
}

nf_mesh_part add_side_table(nf_mesh *mesh) {
    static const nf_vec2 stand[] = {{0.19f, 0},      {0.17f, 0.03f}, {0.035f, 0.08f},
                                    {0.055f, 0.25f}, {0.025f, 0.4f}, {0.04f, 0.62f},
                                    {0.29f, 0.64f},  {0.3f, 0.67f},  {0, 0.67f}};
    nf_mesh_part table = add_turned(mesh, POLISHED, (nf_vec3){0, 0, -0.38f}, stand, NF_COUNT(stand), 18);
    add_bottle(mesh, (nf_vec3){0.06f, 0.67f, -0.36f}, 0xb8641c);
    return table;
}

static void add_books(nf_mesh *mesh, float shelf_y, float half_width, nf_random *random) {
    static const uint32_t bindings[] = {0x9c2c24, 0x2d5e48, 0x2c4678, 0xb98a48, 0x6a3a22, 0xd8c9a0, 0x5a2440};
    uint32_t binding = 0;
    float x = -half_width, height = 0;
    while (x < half_width - 0.07f) {
        if (!binding || nf_random_below(random, 2)) {
            binding = bindings[nf_random_below(random, NF_COUNT(bindings))];
            height = nf_random_between(random, 0.19f, 0.29f);
        }
        float thick = nf_random_between(random, 0.035f, 0.07f), middle = x + thick / 2;
        x += thick + 0.004f;
        if (!nf_random_below(random, 14)) continue;
        add_box(mesh, (finish){PLAIN, binding}, (nf_vec3){middle, shelf_y + height / 2, -0.24f},
                (nf_vec3){thick, height, 0.18f}, 0);
        add_sheet(mesh, (finish){PLAIN, 0xf0c860}, (nf_vec3){middle, shelf_y + height * 0.75f, -0.332f},
                  (nf_vec2){thick * 0.8f, 0.018f});
    }
}

nf_mesh_part add_bookcase(nf_mesh *mesh, uint64_t seed) {
    const float width = 1.2f, height = 2.2f;
    nf_random random = nf_random_seeded(seed);
    nf_mesh_part bookcase =
        add_box(mesh, WOOD, (nf_vec3){0, 0.17f, -0.2f}, (nf_vec3){width + 0.08f, 0.34f, 0.4f}, 0);
    add_box(mesh, WOOD, (nf_vec3){0, height, -0.21f}, (nf_vec3){width + 0.16f, 0.12f, 0.42f}, 0.02f);
    add_sheet(mesh, (finish){PLAIN, 0x301c10}, (nf_vec3){0, height / 2, -0.08f}, (nf_vec2){width, height});
    for (int32_t side = -1; side <= 1; side += 2)
        add_box(mesh, WOOD, (nf_vec3){(float)side * width / 2, height / 2, -0.18f},
                (nf_vec3){0.06f, height, 0.36f}, 0);
    for (uint32_t shelf = 0; shelf < 5; shelf++) {
        float y = 0.35f + 0.36f * (float)shelf;
        add_box(mesh, WOOD, (nf_vec3){0, y - 0.015f, -0.19f}, (nf_vec3){width, 0.035f, 0.32f}, 0);
        add_books(mesh, y, width / 2 - 0.035f, &random);
    }
    return bookcase;
}

static void add_candle(nf_mesh *mesh, nf_vec3 at) {
    static const nf_vec2 stick[] = {
        {0.05f, 0}, {0.012f, 0.03f}, {0.022f, 0.09f}, {0.01f, 0.15f}, {0.028f, 0.18f}};
    add_turned(mesh, METAL, at, stick, NF_COUNT(stick), 8);
    add_rod(mesh, (finish){PLAIN, 0xfff4d8}, (nf_vec3){at.x, at.y + 0.17f, at.z},
            (nf_vec3){at.x, at.y + 0.33f, at.z}, 0.011f);
}

nf_mesh_part add_fireplace(nf_mesh *mesh) {
    const finish stone = {MARBLE}, iron = {PLAIN, 0x241e1c};
    nf_mesh_part hearth = add_box(mesh, (finish){MARBLE, 0x707078}, (nf_vec3){0, 0.025f, -0.36f},
                                  (nf_vec3){1.8f, 0.05f, 0.72f}, 0);
    add_box(mesh, stone, (nf_vec3){0, 1.07f, -0.15f}, (nf_vec3){1.56f, 0.26f, 0.3f}, 0);
    add_box(mesh, stone, (nf_vec3){0, 1.23f, -0.19f}, (nf_vec3){1.8f, 0.07f, 0.38f}, 0.02f);
    add_box(mesh, stone, (nf_vec3){0, 1.07f, -0.3f}, (nf_vec3){0.3f, 0.17f, 0.04f}, 0.012f);
    add_sheet(mesh, (finish){FIRE}, (nf_vec3){0, 0.5f, -0.09f}, (nf_vec2){1.06f, 0.9f});
    for (int32_t side = -1; side <= 1; side += 2) {
        float x = (float)side * 0.65f;
        add_box(mesh, stone, (nf_vec3){x, 0.5f, -0.14f}, (nf_vec3){0.25f, 0.9f, 0.28f}, 0);
        add_rod(mesh, stone, (nf_vec3){x, 0.2f, -0.28f}, (nf_vec3){x, 0.88f, -0.28f}, 0.06f);
        add_box(mesh, stone, (nf_vec3){x, 0.13f, -0.19f}, (nf_vec3){0.3f, 0.16f, 0.38f}, 0.012f);
        add_box(mesh, stone, (nf_vec3){x, 0.9f, -0.18f}, (nf_vec3){0.29f, 0.08f, 0.36f}, 0.012f);
        add_candle(mesh, (nf_vec3){x * 1.1f, 1.265f, -0.2f});
        add_rod(mesh, iron, (nf_vec3){x * 0.5f, 0.1f, -0.24f}, (nf_vec3){x * -0.3f, 0.2f, -0.15f}, 0.05f);
        add_rod(mesh, METAL, (nf_vec3){x * 1.2f, 0.05f, -0.64f}, (nf_vec3){x * 1.2f, 0.2f, -0.64f}, 0.015f);
    }
    add_rod(mesh, METAL, (nf_vec3){-0.8f, 0.19f, -0.64f}, (nf_vec3){0.8f, 0.19f, -0.64f}, 0.015f);
    return hearth;
}

nf_mesh_part add_sideboard(nf_mesh *mesh) {
    static const uint32_t glasses[] = {0x2c7a3c, 0xc07018, 0x7a1c20, 0xb8d0d0, 0x2c7a3c, 0x9a4c14};
    static const nf_vec2 bead[] = {{-0.03f, 0}, {-0.015f, 0.014f}, {0, 0}};
    static const nf_vec2 cup[] = {{0.07f, 0},     {0.06f, 0.03f}, {0.015f, 0.06f}, {0.02f, 0.13f},
                                  {0.08f, 0.19f}, {0.1f, 0.32f},  {0, 0.3f}};
    nf_mesh_part board =
        add_box(mesh, POLISHED, (nf_vec3){0, 0.47f, -0.27f}, (nf_vec3){1.8f, 0.86f, 0.46f}, 0);
    add_box(mesh, (finish){MARBLE}, (nf_vec3){0, 0.92f, -0.28f}, (nf_vec3){1.9f, 0.04f, 0.54f}, 0.012f);
    for (int32_t door = -1; door <= 1; door++) {
        float x = (float)door * 0.58f;
        add_frame(mesh, POLISHED, (nf_vec3){x, 0.48f, -0.5f}, (nf_vec2){0.52f, 0.7f}, bead, NF_COUNT(bead));
        add_box(mesh, (finish){WALNUT, 0xd8c0b0}, (nf_vec3){x, 0.48f, -0.5f}, (nf_vec3){0.44f, 0.62f, 0.026f},
                0.01f);
        add_ball(mesh, METAL, (nf_vec3){x + 0.18f, 0.55f, -0.52f}, 0.018f);
    }
    for (uint32_t i = 0; i < NF_COUNT(glasses); i++)
        add_bottle(mesh, (nf_vec3){0.12f * (float)i - 0.75f, 0.94f, i % 2 ? -0.33f : -0.2f}, glasses[i]);
    add_turned(mesh, METAL, (nf_vec3){0.55f, 0.94f, -0.28f}, cup, NF_COUNT(cup), 14);
    return board;
}

nf_mesh_part add_cue_rack(nf_mesh *mesh) {
    nf_mesh_part rack =
        add_box(mesh, POLISHED, (nf_vec3){0, 0.36f, -0.11f}, (nf_vec3){1.1f, 0.07f, 0.2f}, 0.015f);
    add_box(mesh, POLISHED, (nf_vec3){0, 1.5f, -0.09f}, (nf_vec3){1.1f, 0.05f, 0.15f}, 0.015f);
    add_box(mesh, (finish){CLOTH, 0xb0b0b0}, (nf_vec3){0, 1.15f, -0.03f}, (nf_vec3){1, 1.6f, 0.06f}, 0);
    add_frame(mesh, POLISHED, (nf_vec3){0, 1.15f, 0}, (nf_vec2){1, 1.6f},
              (nf_vec2[]){{0, 0.06f}, {0.01f, 0.08f}, {0.05f, 0.08f}, {0.06f, 0}}, 4);
    for (uint32_t i = 0; i < 7; i++)
        nf_mesh_transform(
            add_cue(mesh, 6),
            nf_mat4_multiply(nf_mat4_rotation_x(NF_PIF),
                             nf_mat4_translation((nf_vec3){0.135f * ((float)i - 3), 1.86f, -0.12f})));
    return rack;
}

// A stalk that arches outwards along +x, with leaflets that show from both sides.
static nf_mesh_part add_frond(nf_mesh *mesh, float reach, float height, uint32_t green) {
    enum { PAIRS = 11 };
    nf_mesh_part frond = {mesh, nf_mesh_all(mesh).count};
    nf_vec3 last = {0, 0.4f, 0};
    for (uint32_t i = 1; i <= PAIRS; i++) {
        float t = (float)i / PAIRS, spread = i < 3 ? 0.012f : 0.24f * (1.35f - t);
        nf_vec3 next = {reach * t * t, 0.4f + height * t * (2.3f - 1.4f * t), 0};
        for (uint32_t face = 0; face < 4; face++) {
            nf_vec3 tip = {next.x + spread / 2, next.y - spread / 4, face % 2 ? spread : -spread};
            nf_vec3 corners[] = {last, face < 2 ? next : tip, face < 2 ? tip : next};
            add_face(mesh, (finish){PLAIN, green}, corners, 3,
                     nf_vec3_cross(nf_vec3_sub(corners[1], last), nf_vec3_sub(corners[2], last)));
        }
        last = next;
    }
    return frond;
}

nf_mesh_part add_palm(nf_mesh *mesh, uint64_t seed) {
    static const nf_vec2 pot[] = {{0.13f, 0},     {0.21f, 0.18f}, {0.22f, 0.32f},
                                  {0.18f, 0.42f}, {0.21f, 0.45f}, {0, 0.41f}};
    nf_random random = nf_random_seeded(seed);
    nf_mesh_part palm = add_turned(mesh, METAL, (nf_vec3){0}, pot, NF_COUNT(pot), 14);
    for (uint32_t i = 0; i < 11; i++) {
        float height = nf_random_between(&random, 0.6f, 1.35f);
        put(add_frond(mesh, 0.85f - 0.35f * height, height, i % 2 ? 0x4c9a44 : 0x377c3c), (nf_vec3){0},
            137.5f * (float)i);
    }
    return put(palm, (nf_vec3){0, 0, -0.62f}, 0);
}
