// Lamps, pictures, books and other small things.
#include "room.h"

static const finish LAMPSHADE = {GLOWING, 0xffe2b0};

// It is seen from inside too.
static void add_shade(nf_mesh *mesh, nf_vec3 at, float radius) {
    const nf_vec2 cone[] = {{radius, 0}, {radius * 0.6f, radius * 1.15f}};
    nf_mesh_flip(nf_mesh_add_copy(mesh, TURNED(mesh, at, cone, LAMPSHADE), NULL));
    for (size_t i = 0; i < NF_COUNT(cone); i++) {
        nf_mesh_shape hem = {
            .at = {at.x, at.y + cone[i].y, at.z}, .segments = radius < 0.1f ? 12 : 20, .rings = 3};
        coat(nf_mesh_add_torus(mesh, cone[i].x, radius * 0.035f, &hem), BRASS);
    }
}

void add_vase(nf_mesh *mesh, nf_vec3 at, float height, uint32_t rgb) {
    nf_vec2 profile[] = {{0.18f, 0},     {0.32f, 0.2f}, {0.36f, 0.45f}, {0.28f, 0.68f},
                         {0.13f, 0.85f}, {0.19f, 1},    {0, 0.85f}};
    for (size_t i = 0; i < NF_COUNT(profile); i++) profile[i] = nf_vec2_scale(profile[i], height);
    TURNED(mesh, at, profile, ((finish){GLOSS, rgb}));
}

void add_table_lamp(nf_mesh *mesh, nf_vec3 at) {
    add_vase(mesh, at, 0.36f, 0x3f8f94);
    add_shade(mesh, (nf_vec3){at.x, at.y + 0.36f, at.z}, 0.2f);
}

void add_candle(nf_mesh *mesh, nf_vec3 at, float height) {
    static const nf_vec2 flame[] = {{0, 0}, {0.012f, 0.018f}, {0, 0.06f}};
    nf_vec3 socket = {at.x, at.y + height / 2, at.z}, wick = {at.x, at.y + height, at.z};
    rod(mesh, at, (nf_vec3){at.x, at.y + 0.015f, at.z}, 0.05f, BRASS);
    baluster(mesh, at, height / 2, 0.026f, BRASS);
    rod(mesh, socket, wick, 0.013f, CHINA);
    TURNED(mesh, wick, flame, LAMPSHADE);
}

// The spine faces -z, and the pages are seen from above.
static void bind_book(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)skin;
    const nf_vec2 plain_cloth = {0.5f, 0.6f};
    float design = *(const float *)user;
    vertex->uv =
        vertex->normal.z < -0.5f ? (nf_vec2){(design + vertex->uv.x) / 4, vertex->uv.y} : plain_cloth;
    if (fabsf(vertex->normal.y) > 0.5f || vertex->normal.z > 0.5f)
        vertex->color = (nf_rgba){255, 246, 220, 255};
}

void add_book(nf_mesh *mesh, nf_vec3 at, nf_vec3 size, nf_vec3 turn, nf_random *random) {
    static const uint32_t cloths[] = {0xd6503a, 0x4a86b8, 0xf0b848, 0x4f9a70,
                                      0xfff0d0, 0x9a3c48, 0x38587c, 0xe08448};
    finish cover = {SPINE, cloths[nf_random_below(random, NF_COUNT(cloths))]};
    float design = (float)nf_random_below(random, 4);
    nf_mesh_part book = nf_mesh_edit(coat(nf_mesh_add_box(mesh, size, NULL), cover), bind_book, &design);
    nf_mesh_transform(book, nf_mat4_compose((nf_vec3){1, 1, 1},
                                            nf_quat_rotation_yaw_pitch_roll(turn.y, turn.x, turn.z), at));
}

void add_book_pile(nf_mesh *mesh, nf_vec3 at, uint32_t count, nf_random *random) {
    const float thickness = 0.045f;
    for (uint32_t i = 0; i < count; i++) {
        nf_vec3 size = {thickness, 0.28f - 0.02f * (float)i, 0.2f - 0.01f * (float)i};
        nf_vec3 turn = {0, nf_random_between(random, -0.2f, 0.2f), NF_PIF / 2};
        add_book(mesh, (nf_vec3){at.x, at.y + thickness * ((float)i + 0.5f), at.z}, size, turn, random);
    }
}

void add_framed(nf_mesh *mesh, nf_vec3 center, nf_vec2 size, picture which) {
    nf_vec3 min = {-size.x / 2, -size.y / 2, -0.05f}, max = {size.x / 2, size.y / 2, 0};
    nf_mesh_part first = show_picture(sheet(mesh, (nf_vec3){0, 0, -0.03f}, size, 5, 4), which);
    surround(mesh, min, max, 0.075f, (finish){WOOD, 0xd8a040});
    place_since(first, center, 0);
}

// In the room's own space.
void make_pictures(nf_mesh *mesh) {
    static const struct {
        nf_vec3 center;
        float degrees;
        nf_vec2 size;
        picture which;
    } hung[] = {{{-1.2f, 2.05f, -3.6f}, 180, {1.2f, 0.95f}, PICTURE_BOAT},
                {{6.4f, 2.35f, 0}, 90, {0.85f, 0.85f}, PICTURE_NINE},
                {{5, 2.3f, -3.6f}, 180, {1, 0.75f}, PICTURE_HILLS}};
    for (size_t i = 0; i < NF_COUNT(hung); i++) {
        nf_mesh_part first = mark(mesh);
        add_framed(mesh, (nf_vec3){0}, hung[i].size, hung[i].which);
        place_since(first, hung[i].center, hung[i].degrees);
    }
}

void make_floor_lamp(nf_mesh *mesh) {
    static const nf_vec2 stand[] = {{0.17f, 0},      {0.16f, 0.025f}, {0.03f, 0.07f},  {0.014f, 0.15f},
                                    {0.014f, 0.85f}, {0.03f, 0.9f},   {0.014f, 0.95f}, {0.014f, 1.6f}};
    TURNED(mesh, (nf_vec3){0}, stand, BRASS);
    add_shade(mesh, (nf_vec3){0, 1.48f, 0}, 0.27f);
}

// It hangs from its origin.
void make_chandelier(nf_mesh *mesh) {
    static const nf_vec2 stem[] = {{0, -0.92f},     {0.06f, -0.84f}, {0.02f, -0.74f}, {0.035f, -0.62f},
                                   {0.01f, -0.55f}, {0.01f, -0.06f}, {0.09f, 0}};
    static const nf_vec3 arm[] = {
        {0.03f, -0.8f, 0}, {0.18f, -0.9f, 0}, {0.34f, -0.9f, 0}, {0.43f, -0.82f, 0}, {0.44f, -0.68f, 0}};
    TURNED(mesh, (nf_vec3){0}, stem, BRASS);
    for (uint32_t i = 0; i < 5; i++) {
        nf_mesh_part first = mark(mesh);
        for (size_t k = 1; k < NF_COUNT(arm); k++) rod(mesh, arm[k - 1], arm[k], 0.011f, BRASS);
        add_shade(mesh, (nf_vec3){0.44f, -0.73f, 0}, 0.095f);
        place_since(first, (nf_vec3){0}, 72 * (float)i);
    }
}

void make_telescope(nf_mesh *mesh) {
    const nf_vec3 pivot = {0, 1.2f, 0}, way = {0, 0.34f, -0.94f};
    for (uint32_t i = 0; i < 3; i++)
        place_since(rod(mesh, (nf_vec3){0, 0, 0.4f}, (nf_vec3){0, 1.12f, 0.03f}, 0.02f, WALNUT), (nf_vec3){0},
                    120 * (float)i);
    ball(mesh, (nf_vec3){0, 1.12f, 0}, 0.06f, BRASS);
    static const struct {
        float from, to, radius;
    } tubes[] = {{-0.52f, -0.3f, 0.02f}, {-0.32f, 0, 0.04f}, {-0.1f, 0.45f, 0.055f}, {0.42f, 0.56f, 0.066f}};
    for (size_t i = 0; i < NF_COUNT(tubes); i++)
        rod(mesh, nf_vec3_add_scaled(pivot, way, tubes[i].from), nf_vec3_add_scaled(pivot, way, tubes[i].to),
            tubes[i].radius, i == 2 ? (finish){GLOSS, 0x38587c} : BRASS);
}
