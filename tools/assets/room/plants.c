// What grows, indoors and out.
#include "room.h"

#define GOLDEN_DEGREES 137.5f

// Lays a square sheet along +z as a pointed leaf that arches over and is folded along its rib.
static void shape_leaf(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user, (void)skin;
    float along = vertex->position.z + 0.5f, width = 0.02f + 0.5f * nf_sinf(NF_PIF * nf_powf(along, 0.75f));
    float x = vertex->position.x * width;
    vertex->position = (nf_vec3){x, 0.35f * fabsf(x) - 0.4f * along * along, along};
}

static void add_leaf(nf_mesh *mesh, nf_vec3 root, float length, float tilt, nf_color color) {
    nf_mesh_part leaf =
        nf_mesh_add_plane(mesh, (nf_vec2){1, 1}, &(nf_mesh_shape){.color = color, .segments = 2, .rings = 5});
    nf_mesh_smooth(nf_mesh_edit(leaf, shape_leaf, NULL), NF_PIF);
    nf_mesh_transform(leaf, nf_mat4_compose((nf_vec3){length, length, length},
                                            nf_quat_rotation_yaw_pitch_roll(0, -tilt, 0), root));
    nf_mesh_flip(nf_mesh_add_copy(mesh, leaf, NULL));
}

static nf_color leaf_green(nf_random *random) {
    return nf_color_lerp(nf_color_hex(0x3f9448), nf_color_hex(0x93c955), (float)nf_random_unit(random));
}

void make_plant(nf_mesh *mesh) {
    static const nf_vec2 pot[] = {{0.15f, 0},      {0.21f, 0.34f}, {0.235f, 0.34f},
                                  {0.235f, 0.41f}, {0.2f, 0.41f},  {0.2f, 0.36f}};
    static const nf_vec2 soil[] = {{0.2f, 0.37f}, {0, 0.39f}};
    const uint32_t leaves = 22;
    nf_random random = nf_random_seeded(4);
    TURNED(mesh, (nf_vec3){0}, pot, ((finish){MATT, 0xd9784a}));
    TURNED(mesh, (nf_vec3){0}, soil, ((finish){MATT, 0x3a281c}));
    for (uint32_t i = 0; i < leaves; i++) {
        float youth = (float)i / (float)leaves;
        nf_vec3 root = {0, nf_lerp(0.68f, 1.5f, youth), nf_lerp(0.2f, 0.06f, youth)};
        nf_mesh_part stalk = rod(mesh, (nf_vec3){0, 0.37f, 0.03f}, root, 0.006f, (finish){MATT, 0x5f9440});
        add_leaf(mesh, root, nf_random_between(&random, 0.36f, 0.46f), nf_lerp(0.2f, 1.15f, youth),
                 leaf_green(&random));
        place_since(stalk, (nf_vec3){0}, GOLDEN_DEGREES * (float)i);
    }
}

void add_flowers(nf_mesh *mesh, nf_vec3 at, uint32_t rgb) {
    static const nf_vec2 tulip[] = {{0, 0}, {0.028f, 0.015f}, {0.032f, 0.045f}, {0.018f, 0.08f}, {0, 0.06f}};
    const uint32_t count = 9;
    nf_random random = nf_random_seeded(rgb);
    for (uint32_t i = 0; i < count; i++) {
        float out = (float)(i + 1) / (float)count;
        nf_vec3 head = {0, 0.34f - 0.14f * out, 0.17f * out};
        nf_mesh_part stalk = rod(mesh, (nf_vec3){0}, head, 0.004f, (finish){MATT, 0x5f9440});
        TURNED(mesh, head, tulip, ((finish){MATT, i % 3 ? rgb : 0xffd860}));
        if (i & 1) add_leaf(mesh, (nf_vec3){0}, 0.2f, 1.1f, leaf_green(&random));
        place_since(stalk, at, GOLDEN_DEGREES * (float)i);
    }
}

// The garden is drawn unlit, out of reach of the lamps, so daylight and haze are painted on.
static void paint_daylight(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user, (void)skin;
    const float haze_distance = 110;
    float lit = 0.5f + 0.5f * nf_vec3_dot(vertex->normal, (nf_vec3){-0.2f, 0.9f, -0.38f});
    nf_color own = nf_color_from_rgba(vertex->color);
    nf_color color = nf_color_lerp((nf_color){own.r * 0.4f, own.g * 0.58f, own.b * 0.7f, 1}, own, lit);
    float haze = 1 - nf_expf(-nf_vec3_length(vertex->position) / haze_distance);
    vertex->color = nf_rgba_from_color(nf_color_lerp(color, nf_color_hex(0xe6eee0), haze));
}

static void add_tree(nf_mesh *mesh, float distance, float height, uint32_t rgb, nf_random *random) {
    rod(mesh, (nf_vec3){0, -0.5f, distance}, (nf_vec3){0, height * 0.6f, distance}, height * 0.03f,
        (finish){MATT, 0xa07850});
    for (uint32_t i = 0; i < 5; i++) {
        float angle = nf_radians(GOLDEN_DEGREES) * (float)i, out = i ? height * 0.19f : 0;
        nf_mesh_shape shape = {.at = {out * nf_sinf(angle),
                                      height * (i ? nf_random_between(random, 0.48f, 0.64f) : 0.76f),
                                      distance + out * nf_cosf(angle)},
                               .color = nf_color_hex(rgb),
                               .segments = 9,
                               .rings = 5};
        nf_mesh_add_sphere(mesh, height * nf_random_between(random, 0.17f, 0.24f), &shape);
    }
}

void make_garden(nf_mesh *mesh) {
    static const nf_vec2 lawn[] = {{90, -0.5f}, {50, -0.5f}, {25, -0.5f}, {12, -0.5f}, {0, -0.5f}};
    static const uint32_t foliage[] = {0x9ccb4a, 0xf2b63e, 0x6cb452, 0xee8a3c, 0xb8d452};
    const uint32_t trees = 14, hills = 12;
    nf_random random = nf_random_seeded(9);
    TURNED(mesh, (nf_vec3){0}, lawn, ((finish){MATT, 0xa4cc56}));
    for (uint32_t i = 0; i < trees; i++) {
        nf_mesh_part first = mark(mesh);
        float distance = nf_random_between(&random, 17, 30), height = nf_random_between(&random, 4.5f, 6.5f);
        add_tree(mesh, distance, height, foliage[i % NF_COUNT(foliage)], &random);
        // Only the east and west walls have windows.
        place_since(first, (nf_vec3){0}, (i & 1 ? 30 : 210) + 125 * (float)i / (float)trees);
    }
    for (uint32_t i = 0; i < hills; i++) {
        nf_mesh_shape shape = {.at = {0, -2, i & 1 ? 70 : 90},
                               .scale = {36, nf_random_between(&random, 6, 13), 18},
                               .color = nf_color_hex(0x84b860),
                               .segments = 10,
                               .rings = 8};
        place_since(nf_mesh_add_sphere(mesh, 1, &shape), (nf_vec3){0}, 360 * (float)i / (float)hills);
    }
    nf_mesh_edit(nf_mesh_all(mesh), paint_daylight, NULL);
}
