// Seats, tables and the rug.
#include "room.h"

#define SEAT_WIDTH 0.66f

static void add_legs(nf_mesh *mesh, float x, float z, float height, float radius, finish with) {
    for (uint32_t i = 0; i < 4; i++)
        baluster(mesh, (nf_vec3){i & 1 ? x : -x, 0, i & 2 ? z : -z}, height, radius, with);
}

static void add_seating(nf_mesh *mesh, uint32_t seats, float back, finish cover) {
    float half = SEAT_WIDTH * (float)seats / 2;
    add_legs(mesh, half + 0.08f, 0.34f, 0.14f, 0.04f, WALNUT);
    rounded_block(mesh, (nf_vec3){-half - 0.1f, 0.13f, -0.42f}, (nf_vec3){half + 0.1f, 0.33f, 0.4f}, 0.035f,
                  cover);
    rounded_block(mesh, (nf_vec3){-half - 0.12f, 0.14f, 0.26f}, (nf_vec3){half + 0.12f, back, 0.46f}, 0.09f,
                  cover);
    for (uint32_t i = 0; i < 2; i++) {
        float x = i ? half + 0.09f : -half - 0.09f;
        rounded_block(mesh, (nf_vec3){x - 0.08f, 0.13f, -0.43f}, (nf_vec3){x + 0.08f, 0.56f, 0.4f}, 0.035f,
                      cover);
        cushion(mesh, (nf_vec3){x * 1.02f, 0.57f, -0.03f}, (nf_vec3){0.24f, 0.2f, 0.88f}, (nf_vec3){0},
                cover);
    }
    for (uint32_t i = 0; i < seats; i++) {
        float x = SEAT_WIDTH * ((float)i + 0.5f) - half;
        cushion(mesh, (nf_vec3){x, 0.4f, -0.1f}, (nf_vec3){SEAT_WIDTH + 0.02f, 0.18f, 0.74f}, (nf_vec3){0},
                cover);
        cushion(mesh, (nf_vec3){x, (back + 0.52f) / 2, 0.2f},
                (nf_vec3){SEAT_WIDTH + 0.02f, back - 0.4f, 0.2f}, (nf_vec3){0.2f, 0, 0}, cover);
    }
}

static void add_pillow(nf_mesh *mesh, float x, float yaw, uint32_t rgb) {
    cushion(mesh, (nf_vec3){x, 0.66f, 0}, (nf_vec3){0.42f, 0.4f, 0.13f}, (nf_vec3){0.4f, yaw, yaw * 0.2f},
            (finish){CLOTH, rgb});
}

void make_sofa(nf_mesh *mesh) {
    add_seating(mesh, 3, 0.86f, (finish){CLOTH, 0xd2643c});
    add_pillow(mesh, -0.76f, -0.5f, 0xfff0d0);
    add_pillow(mesh, 0.78f, 0.55f, 0x3f8f94);
    add_pillow(mesh, 0.46f, 0.15f, 0xf5c04a);
}

void make_armchair(nf_mesh *mesh) {
    add_seating(mesh, 1, 1.04f, (finish){CLOTH, 0x3c74a4});
    add_pillow(mesh, 0.03f, 0.15f, 0xf5c04a);
}

static void add_cup(nf_mesh *mesh, nf_vec3 at) {
    static const nf_vec2 cup[] = {{0, 0},          {0.07f, 0.012f},  {0.025f, 0.012f},
                                  {0.042f, 0.04f}, {0.046f, 0.075f}, {0.04f, 0.06f}};
    static const nf_vec2 tea[] = {{0.041f, 0.061f}, {0, 0.061f}};
    TURNED(mesh, at, cup, CHINA);
    TURNED(mesh, at, tea, ((finish){GLOSS, 0x8a4a1c}));
}

static void add_teapot(nf_mesh *mesh, nf_vec3 at) {
    static const nf_vec2 body[] = {{0.05f, 0},     {0.09f, 0.04f},  {0.095f, 0.08f}, {0.07f, 0.125f},
                                   {0.01f, 0.15f}, {0.018f, 0.17f}, {0, 0.18f}};
    nf_mesh_part pot = TURNED(mesh, (nf_vec3){0}, body, CHINA);
    rod(mesh, (nf_vec3){0.07f, 0.05f, 0}, (nf_vec3){0.15f, 0.14f, 0}, 0.014f, CHINA);
    coat(nf_mesh_add_torus(
             mesh, 0.042f, 0.009f,
             &(nf_mesh_shape){
                 .at = {-0.1f, 0.08f, 0}, .turn = {NF_PIF / 2, 0, 0}, .segments = 10, .rings = 5}),
         CHINA);
    place_since(pot, at, 30);
}

void make_table(nf_mesh *mesh) {
    const float top = 0.42f;
    nf_random random = nf_random_seeded(3);
    add_legs(mesh, 0.52f, 0.22f, top - 0.1f, 0.035f, WALNUT);
    block(mesh, (nf_vec3){-0.56f, top - 0.1f, -0.26f}, (nf_vec3){0.56f, top - 0.04f, 0.26f}, WALNUT);
    rounded_block(mesh, (nf_vec3){-0.62f, top - 0.04f, -0.31f}, (nf_vec3){0.62f, top, 0.31f}, 0.015f, OAK);
    add_book_pile(mesh, (nf_vec3){0.38f, top, 0}, 2, &random);
    add_teapot(mesh, (nf_vec3){-0.22f, top, 0.06f});
    add_cup(mesh, (nf_vec3){-0.44f, top, -0.1f});
    add_cup(mesh, (nf_vec3){0.02f, top, -0.12f});
}

// Drawers down a front that lies at `min.z`.
static void add_drawers(nf_mesh *mesh, nf_vec3 min, nf_vec3 max, uint32_t count) {
    const float gap = 0.015f;
    float height = (max.y - min.y - gap) / (float)count;
    block(mesh, min, max, WALNUT);
    for (uint32_t i = 0; i < count; i++) {
        float y = min.y + gap + height * (float)i;
        block(mesh, (nf_vec3){min.x + 2 * gap, y, min.z - gap},
              (nf_vec3){max.x - 2 * gap, y + height - gap, min.z}, (finish){WOOD, 0xbd7f4c});
        ball(mesh, (nf_vec3){(min.x + max.x) / 2, y + height / 2, min.z - 0.03f}, 0.02f, BRASS);
    }
}

static void add_chair(nf_mesh *mesh, nf_vec3 at, float degrees) {
    nf_mesh_part first = mark(mesh);
    add_legs(mesh, 0.19f, 0.19f, 0.42f, 0.028f, WALNUT);
    block(mesh, (nf_vec3){-0.23f, 0.41f, -0.23f}, (nf_vec3){0.23f, 0.45f, 0.23f}, WALNUT);
    cushion(mesh, (nf_vec3){0, 0.47f, -0.02f}, (nf_vec3){0.42f, 0.07f, 0.4f}, (nf_vec3){0},
            (finish){CLOTH, 0xd2643c});
    for (int32_t i = -2; i <= 2; i++)
        rod(mesh, (nf_vec3){0.09f * (float)i, 0.45f, 0.2f}, (nf_vec3){0.105f * (float)i, 0.9f, 0.27f}, 0.012f,
            WALNUT);
    rounded_block(mesh, (nf_vec3){-0.26f, 0.88f, 0.25f}, (nf_vec3){0.26f, 0.97f, 0.29f}, 0.015f, WALNUT);
    place_since(first, at, degrees);
}

static void add_reading_lamp(nf_mesh *mesh, nf_vec3 at) {
    static const nf_vec2 foot[] = {{0.08f, 0}, {0.07f, 0.02f}, {0.012f, 0.04f}, {0.012f, 0.4f}};
    static const nf_vec2 hood[] = {{0.15f, 0.34f}, {0.13f, 0.41f}, {0.07f, 0.46f}, {0, 0.47f}};
    static const nf_vec2 light[] = {{0, 0.36f}, {0.148f, 0.342f}};
    TURNED(mesh, at, foot, BRASS);
    TURNED(mesh, at, hood, ((finish){GLOSS, 0x2fa066}));
    TURNED(mesh, at, light, ((finish){GLOWING, 0xffffff}));
}

void make_desk(nf_mesh *mesh) {
    const float top = 0.78f;
    nf_random random = nf_random_seeded(8);
    add_drawers(mesh, (nf_vec3){-0.8f, 0, -0.33f}, (nf_vec3){-0.36f, top - 0.05f, 0.35f}, 3);
    add_drawers(mesh, (nf_vec3){0.36f, 0, -0.33f}, (nf_vec3){0.8f, top - 0.05f, 0.35f}, 3);
    rounded_block(mesh, (nf_vec3){-0.86f, top - 0.05f, -0.39f}, (nf_vec3){0.86f, top, 0.39f}, 0.015f, OAK);
    nf_mesh_part blotter =
        nf_mesh_add_plane(mesh, (nf_vec2){0.8f, 0.5f},
                          &(nf_mesh_shape){.at = {0, top + 0.003f, -0.05f}, .segments = 6, .rings = 4});
    coat(blotter, (finish){MATT, 0x2f6650});
    for (uint32_t i = 0; i < 2; i++) {
        nf_mesh_shape page = {{0.1f * (float)i - 0.1f, top + 0.006f + 0.003f * (float)i, -0.08f},
                              {0, 0.45f * (float)i - 0.2f, 0}};
        coat(nf_mesh_add_plane(mesh, (nf_vec2){0.21f, 0.29f}, &page),
             (finish){MATT, i ? 0xfffaf0 : 0xeadfc8});
    }
    add_reading_lamp(mesh, (nf_vec3){-0.55f, top, 0.14f});
    add_book_pile(mesh, (nf_vec3){0.62f, top, 0.12f}, 4, &random);
    add_cup(mesh, (nf_vec3){0.3f, top + 0.003f, -0.2f});
    add_chair(mesh, (nf_vec3){0.05f, 0, -0.68f}, 160);
}

void make_sideboard(nf_mesh *mesh) {
    const float top = 0.9f, bay = 0.6f;
    nf_random random = nf_random_seeded(5);
    add_legs(mesh, 0.84f, 0.17f, 0.2f, 0.04f, WALNUT);
    for (uint32_t i = 0; i < 3; i++) {
        float left = bay * ((float)i - 1.5f);
        add_drawers(mesh, (nf_vec3){left, 0.2f, -0.22f}, (nf_vec3){left + bay, top - 0.04f, 0.22f},
                    i == 1 ? 3 : 2);
    }
    rounded_block(mesh, (nf_vec3){-0.94f, top - 0.04f, -0.26f}, (nf_vec3){0.94f, top, 0.23f}, 0.015f, OAK);
    add_table_lamp(mesh, (nf_vec3){0.62f, top, 0});
    add_book_pile(mesh, (nf_vec3){0.05f, top, 0}, 3, &random);
    add_vase(mesh, (nf_vec3){-0.58f, top, 0}, 0.3f, 0xf4efe4);
    add_flowers(mesh, (nf_vec3){-0.58f, top + 0.26f, 0}, 0xf2704e);
}

void make_rug(nf_mesh *mesh) {
    nf_mesh_shape shape = {.at = {0, 0.012f, 0}, .segments = 30, .rings = 24};
    nf_mesh_part rug = nf_mesh_add_plane(mesh, (nf_vec2){4.6f, 3.6f}, &shape);
    coat(rug, (finish){RUG, SUNLIT_GREY});
}
