// The floor, the ceiling and the four walls, and where the furniture stands.
#include "workshop.h"

#define BAY 0.7f
#define DADO 1.05f

static const finish WOOD = {WALNUT}, METAL = {BRASS, 0xd8a544};

// A wall while it is made: along x, at z = 0 and facing -z, with the floor at y = 0.
typedef struct {
    nf_mesh *mesh;
    lamp_list *lamps;
    nf_mat4 to_room;
} site;

static void add_lamp(lamp_list *lamps, lamp_kind kind, nf_vec3 at) {
    if (lamps->count < MAX_LAMPS) lamps->lamps[lamps->count++] = (lamp){kind, at};
}

static void light_from(const site *here, lamp_kind kind, nf_vec3 at) {
    add_lamp(here->lamps, kind, nf_vec3_transform_point(at, here->to_room));
}

static void stand(nf_mesh_part piece, float x) { put(piece, (nf_vec3){x, 0, -0.03f}, 0); }

// Short of the texture's edges, where filtering would wrap round.
static void fold_rug(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user, (void)skin;
    const float margin = 0.004f;
    vertex->uv = (nf_vec2){nf_lerp(margin, 1 - margin, fabsf(2 * vertex->uv.x - 1)),
                           nf_lerp(margin, 1 - margin, fabsf(2 * vertex->uv.y - 1))};
}

void add_floor(nf_mesh *mesh) {
    nf_mesh_shape boards = shape_of((finish){BOARDS}, (nf_vec3){0, FLOOR_Y, 0}),
                  rug = shape_of((finish){RUG}, (nf_vec3){0, FLOOR_Y + 0.008f, 0});
    boards.segments = 36, boards.rings = 30;
    rug.segments = 14, rug.rings = 10;
    nf_mesh_map_uv(nf_mesh_add_plane(mesh, (nf_vec2){2 * ROOM_HALF_LENGTH, 2 * ROOM_HALF_WIDTH}, &boards),
                   &(nf_uv_desc){.mapping = NF_MAP_BOX, .scale = {0.55f, 0.9f}});
    nf_mesh_edit(nf_mesh_add_plane(mesh, (nf_vec2){RUG_LENGTH, RUG_WIDTH}, &rug), fold_rug, NULL);
}

static void add_pendant(nf_mesh *mesh, float x, lamp_list *lamps) {
    static const nf_vec2 shade[] = {
        {0.19f, 0}, {0.175f, 0.045f}, {0.135f, 0.095f}, {0.08f, 0.13f}, {0.035f, 0.145f}};
    static const nf_vec2 rim[] = {{0.186f, -0.008f}, {0.196f, -0.004f}, {0.19f, 0.008f}};
    static const nf_vec2 cap[] = {{0.045f, 0.138f}, {0.035f, 0.17f}, {0.012f, 0.19f}, {0.01f, 0.27f}};
    nf_vec3 at = {x, PENDANT_Y + 0.02f, 0};
    add_turned(mesh, (finish){GLOSSY, 0x20b060}, at, shade, NF_COUNT(shade), 28);
    nf_mesh_flip(add_turned(mesh, (finish){GLOWING, 0xfff3d6}, (nf_vec3){x, at.y - 0.003f, 0}, shade,
                            NF_COUNT(shade), 28));
    add_ball(mesh, (finish){GLOWING}, (nf_vec3){x, at.y + 0.05f, 0}, 0.045f);
    add_turned(mesh, METAL, at, rim, NF_COUNT(rim), 28);
    add_turned(mesh, METAL, at, cap, NF_COUNT(cap), 12);
    add_ball(mesh, METAL, (nf_vec3){x, at.y + 0.27f, 0}, 0.03f);
    add_lamp(lamps, PENDANT, (nf_vec3){x, PENDANT_Y, 0});
}

void add_ceiling(nf_mesh *mesh, lamp_list *lamps) {
    const float top = FLOOR_Y + ROOM_HEIGHT, bar = PENDANT_Y + 0.29f;
    nf_mesh_shape plaster = shape_of((finish){PLAIN, 0xe8d8b8}, (nf_vec3){0, top, 0});
    plaster.segments = 12, plaster.rings = 10;
    nf_mesh_flip(nf_mesh_add_plane(mesh, (nf_vec2){2 * ROOM_HALF_LENGTH, 2 * ROOM_HALF_WIDTH}, &plaster));
    for (int32_t i = -2; i < 2; i++)
        add_box(mesh, WOOD, (nf_vec3){((float)i + 0.5f) * 3 * BAY, top - 0.07f, 0},
                (nf_vec3){0.18f, 0.14f, 2 * ROOM_HALF_WIDTH}, 0);
    add_rod(mesh, METAL, (nf_vec3){-PENDANT_SPACING, bar, 0}, (nf_vec3){PENDANT_SPACING, bar, 0}, 0.014f);
    for (int32_t i = -1; i <= 1; i++) {
        float x = (float)i * PENDANT_SPACING;
        add_pendant(mesh, x, lamps);
        if (i) add_rod(mesh, METAL, (nf_vec3){x / 2, bar, 0}, (nf_vec3){x / 2, top, 0}, 0.008f);
    }
}

static void add_bay(nf_mesh *mesh, float x) {
    static const nf_vec2 cornice[] = {{0.14f, ROOM_HEIGHT},
                                      {0.12f, ROOM_HEIGHT - 0.05f},
                                      {0.03f, ROOM_HEIGHT - 0.14f},
                                      {0, ROOM_HEIGHT - 0.2f}};
    static const nf_vec2 rail[] = {
        {0, DADO + 0.03f}, {0.045f, DADO + 0.025f}, {0.045f, DADO - 0.005f}, {0.01f, DADO - 0.04f}};
    static const nf_vec2 panelling[] = {{0.01f, DADO - 0.04f}, {0.01f, 0.17f}, {0.032f, 0.14f}, {0.032f, 0}};
    static const nf_vec2 bead[] = {{-0.035f, 0.011f}, {-0.025f, 0.004f}, {-0.005f, 0.02f}, {0.015f, 0}};
    const station path[] = {{{x - BAY / 2, 0}, {0, -1}}, {{x + BAY / 2, 0}, {0, -1}}};
    add_moulding(mesh, WOOD, path, 2, cornice, NF_COUNT(cornice));
    add_moulding(mesh, WOOD, path, 2, rail, NF_COUNT(rail));
    add_moulding(mesh, (finish){WALNUT, 0xc8c0b8}, path, 2, panelling, NF_COUNT(panelling));
    add_frame(mesh, WOOD, (nf_vec3){x, 0.59f, -0.01f}, (nf_vec2){0.52f, 0.66f}, bead, NF_COUNT(bead));
    turn_grain(add_sheet(mesh, WOOD, (nf_vec3){x, 0.59f, -0.021f}, (nf_vec2){0.45f, 0.59f}));
    nf_mesh_shape paper = shape_of((finish){WALLPAPER}, (nf_vec3){x, (ROOM_HEIGHT + DADO) / 2, 0});
    paper.turn.x = -NF_PIF / 2;
    paper.rings = 3;
    nf_mesh_map_uv(nf_mesh_add_plane(mesh, (nf_vec2){BAY, ROOM_HEIGHT - DADO}, &paper),
                   &(nf_uv_desc){.mapping = NF_MAP_BOX, .scale = {2 / BAY, 2.2f}});
}

static void add_sconce(const site *here, float x) {
    static const nf_vec2 tulip[] = {{0, 0},          {0.045f, 0.015f}, {0.068f, 0.06f},
                                    {0.062f, 0.12f}, {0.082f, 0.17f},  {0, 0.16f}};
    const float y = 1.66f, reach = -0.2f;
    add_box(here->mesh, METAL, (nf_vec3){x, y - 0.08f, -0.01f}, (nf_vec3){0.07f, 0.2f, 0.03f}, 0.012f);
    add_rod(here->mesh, METAL, (nf_vec3){x, y - 0.13f, 0}, (nf_vec3){x, y - 0.06f, reach}, 0.008f);
    add_rod(here->mesh, METAL, (nf_vec3){x, y - 0.08f, reach}, (nf_vec3){x, y + 0.01f, reach}, 0.012f);
    add_turned(here->mesh, (finish){GLOWING, 0xffe9b8}, (nf_vec3){x, y, reach}, tulip, NF_COUNT(tulip), 12);
    light_from(here, SCONCE, (nf_vec3){x, y + 0.12f, reach});
}

static void add_picture(nf_mesh *mesh, material subject, float x, float y, float width) {
    static const nf_vec2 gilding[] = {{0, 0.02f},      {0.012f, 0.034f}, {0.03f, 0.03f},
                                      {0.06f, 0.056f}, {0.078f, 0.05f},  {0.082f, 0}};
    nf_vec2 size = {width, width * 2 / 3};
    add_sheet(mesh, (finish){subject}, (nf_vec3){x, y, -0.022f}, size);
    add_frame(mesh, METAL, (nf_vec3){x, y, 0}, size, gilding, NF_COUNT(gilding));
}

static void add_curtain(nf_mesh *mesh, float x) {
    enum { STEPS = 24 };
    static const nf_vec2 drop[] = {{0, 2.78f}, {0.01f, 2}, {0.015f, 1.1f}, {0.03f, 0.04f}};
    station folds[STEPS + 1];
    for (uint32_t i = 0; i <= STEPS; i++) {
        float t = (float)i / STEPS;
        folds[i] = (station){{x + 0.46f * (t - 0.5f), -0.13f - 0.04f * nf_sinf(t * 8 * NF_PIF)}, {0, -1}};
    }
    nf_mesh_smooth(add_moulding(mesh, (finish){PLAIN, 0xc8973c}, folds, STEPS + 1, drop, NF_COUNT(drop)),
                   NF_PIF);
}

static void add_window(const site *here, float x) {
    static const nf_vec2 casing[] = {{0, 0.05f}, {0.01f, 0.085f}, {0.09f, 0.085f}, {0.1f, 0}};
    const finish white = {PLAIN, 0xf4ecdc};
    const nf_vec2 size = WINDOW_SIZE;
    const float y = 1.72f;
    nf_mesh *mesh = here->mesh;
    nf_mesh_map_uv(add_sheet(mesh, (finish){GARDEN}, (nf_vec3){x, y, -0.052f}, size),
                   &(nf_uv_desc){.mapping = NF_MAP_KEEP,
                                 .scale = {0.48f, 0.98f},
                                 .offset = {x < 0 ? 0.01f : 0.51f, 0.01f}});
    add_frame(mesh, white, (nf_vec3){x, y, 0}, size, casing, NF_COUNT(casing));
    add_box(mesh, white, (nf_vec3){x, y - size.y / 2 - 0.06f, -0.07f},
            (nf_vec3){size.x + 0.26f, 0.04f, 0.14f}, 0);
    add_rod(mesh, METAL, (nf_vec3){x - 1.1f, 2.8f, -0.13f}, (nf_vec3){x + 1.1f, 2.8f, -0.13f}, 0.018f);
    for (int32_t i = -1; i <= 1; i++) {
        add_box(mesh, white, (nf_vec3){x, y + (float)i * size.y / 4, -0.06f},
                (nf_vec3){size.x, i ? 0.022f : 0.05f, 0.024f}, 0);
        if (!i) continue;
        add_box(mesh, white, (nf_vec3){x + (float)i * size.x / 6, y, -0.06f},
                (nf_vec3){0.022f, size.y, 0.02f}, 0);
        add_curtain(mesh, x + (float)i * 0.8f);
    }
    light_from(here, WINDOW, (nf_vec3){x, y, -0.1f});
}

static void add_door(nf_mesh *mesh, float x) {
    static const nf_vec2 casing[] = {{0, 0.05f}, {0.015f, 0.08f}, {0.1f, 0.09f}, {0.12f, 0}};
    static const nf_vec2 bead[] = {{-0.04f, 0}, {-0.015f, 0.018f}, {0, 0}};
    const finish polished = {MAHOGANY};
    add_box(mesh, polished, (nf_vec3){x, 1.06f, -0.03f}, (nf_vec3){0.96f, 2.12f, 0.06f}, 0);
    add_frame(mesh, WOOD, (nf_vec3){x, 1, 0}, (nf_vec2){0.96f, 2.24f}, casing, NF_COUNT(casing));
    for (uint32_t i = 0; i < 4; i++)
        add_frame(mesh, polished, (nf_vec3){x + (i % 2 ? 0.2f : -0.2f), i < 2 ? 0.52f : 1.52f, -0.06f},
                  (nf_vec2){0.3f, i < 2 ? 0.66f : 0.95f}, bead, NF_COUNT(bead));
    add_ball(mesh, METAL, (nf_vec3){x - 0.39f, 0.96f, -0.1f}, 0.032f);
}

static void furnish_north(const site *here) {
    stand(add_seat(here->mesh, 3, 0x8a3c1e), 0);
    add_picture(here->mesh, SEA, 0, 1.68f, 1.05f);
    for (int32_t side = -1; side <= 1; side += 2) {
        add_window(here, (float)side * 1.95f);
        stand(add_palm(here->mesh, side < 0 ? 1 : 3), (float)side * 3.45f);
    }
}

static void furnish_east(const site *here) {
    stand(add_fireplace(here->mesh), 0);
    light_from(here, HEARTH, (nf_vec3){0, 0.4f, -0.42f});
    add_picture(here->mesh, SUNSET, 0, 1.85f, 1.15f);
    for (int32_t i = -1; i <= 1; i += 2) {
        float side = (float)i;
        add_sconce(here, side * 1.2f);
        stand(add_bookcase(here->mesh, i < 0 ? 6 : 8), side * 2.3f);
        put(add_seat(here->mesh, 1, 0x7c2a20), (nf_vec3){side * 1.62f, 0, -0.66f}, side * 24);
    }
}

static void furnish_south(const site *here) {
    stand(add_cue_rack(here->mesh), 0);
    for (int32_t i = -1; i <= 1; i += 2) {
        float side = (float)i;
        add_sconce(here, side * 1.05f);
        add_sconce(here, side * 3.15f);
        add_picture(here->mesh, i < 0 ? MOUNTAINS : SUNSET, side * 2.1f, 1.62f, 0.95f);
        stand(add_chair(here->mesh), side * 1.45f);
        stand(add_side_table(here->mesh), side * 2.1f);
        stand(add_chair(here->mesh), side * 2.75f);
    }
}

static void furnish_west(const site *here) {
    stand(add_sideboard(here->mesh), 0);
    add_picture(here->mesh, MOUNTAINS, 0, 1.8f, 1.2f);
    add_door(here->mesh, 2.1f);
    stand(add_seat(here->mesh, 1, 0x2a5c40), -2.1f);
    add_picture(here->mesh, SEA, -2.1f, 1.62f, 0.7f);
    add_sconce(here, -1.15f);
    add_sconce(here, 1.15f);
}

void add_wall(nf_mesh *mesh, wall which, lamp_list *lamps) {
    static void (*const furnish[])(const site *) = {furnish_north, furnish_east, furnish_south, furnish_west};
    bool is_long = which == NORTH || which == SOUTH;
    float half = is_long ? ROOM_HALF_LENGTH : ROOM_HALF_WIDTH;
    nf_vec3 foot = {0, FLOOR_Y, is_long ? ROOM_HALF_WIDTH : ROOM_HALF_LENGTH};
    site here = {mesh, lamps,
                 nf_mat4_multiply(nf_mat4_translation(foot), nf_mat4_rotation_y((float)which * NF_PIF / 2))};
    for (uint32_t bay = 0; ((float)bay + 0.5f) * BAY < 2 * half; bay++)
        add_bay(mesh, ((float)bay + 0.5f) * BAY - half);
    furnish[which](&here);
    nf_mesh_transform(nf_mesh_all(mesh), here.to_room);
}
