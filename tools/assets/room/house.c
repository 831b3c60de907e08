// The building, in the room's own space: a living room with a raised study at its east end.
// `house` is a few plain slabs, which cast the shadows; `lining` is the finely divided skin that is seen.
#include "room.h"

#define WEST (-4.0f)
#define EAST 6.4f
#define SOUTH (-3.6f)
#define NORTH 3.6f
#define CEILING 3.6f
#define STUDY_EDGE 3.6f
#define STUDY_FLOOR 0.6f
#define CELL 0.2f // Of the lining. Walls and windows begin and end on whole cells.
#define DADO 0.8f
#define THICKNESS 0.3f
#define BEHIND 0.02f // From the lining to the slab.
#define WINDOW_WIDTH 1.6f
#define WINDOW_TOP 3.0f

// In its own space it runs from the origin along +x, and faces -z.
typedef struct {
    nf_vec3 start;
    float degrees, length;
    uint32_t window_count;
    float windows[2]; // Their left edges.
} wall;

static const wall WALLS[] = {
    {{WEST, 0, SOUTH}, -90, NORTH - SOUTH, 2, {1.2f, 4.2f}},
    {{WEST, 0, NORTH}, 0, STUDY_EDGE - WEST},
    {{STUDY_EDGE, STUDY_FLOOR, NORTH}, 0, EAST - STUDY_EDGE},
    {{EAST, STUDY_FLOOR, NORTH}, 90, NORTH - SOUTH, 2, {0.8f, 4.8f}},
    {{EAST, STUDY_FLOOR, SOUTH}, 180, EAST - STUDY_EDGE},
    {{STUDY_EDGE, 0, SOUTH}, 180, STUDY_EDGE - WEST},
};

static const wall *const WEST_WALL = &WALLS[0], *const EAST_WALL = &WALLS[3];

static const finish FLOOR = {BOARDS, SUNLIT_GREY}, CURTAIN = {CLOTH, 0xffbe50};

static uint32_t cells(float length) { return (uint32_t)lroundf(length / CELL); }

typedef void wall_fitter(nf_mesh *mesh, const wall *w);

static void along_wall(nf_mesh *mesh, const wall *w, wall_fitter *add) {
    nf_mesh_part first = mark(mesh);
    add(mesh, w);
    place_since(first, w->start, w->degrees);
}

static void along_each_wall(nf_mesh *mesh, wall_fitter *add) {
    for (size_t i = 0; i < NF_COUNT(WALLS); i++) along_wall(mesh, &WALLS[i], add);
}

// Covers all of a wall above the dado but its windows.
static void round_windows(nf_mesh *mesh, const wall *w,
                          void (*cover)(nf_mesh *mesh, nf_vec2 min, nf_vec2 max)) {
    float left = 0, top = WINDOW_TOP - w->start.y;
    for (uint32_t i = 0; i < w->window_count; i++) {
        cover(mesh, (nf_vec2){left, DADO}, (nf_vec2){w->windows[i], top});
        left = w->windows[i] + WINDOW_WIDTH;
    }
    cover(mesh, (nf_vec2){left, DADO}, (nf_vec2){w->length, top});
    cover(mesh, (nf_vec2){0, top}, (nf_vec2){w->length, CEILING - w->start.y});
}

static void add_slab(nf_mesh *mesh, nf_vec2 min, nf_vec2 max) {
    block(mesh, (nf_vec3){min.x, min.y, BEHIND}, (nf_vec3){max.x, max.y, THICKNESS}, PAINTWORK);
}

static void add_slabs(nf_mesh *mesh, const wall *w) {
    add_slab(mesh, (nf_vec2){0, -w->start.y}, (nf_vec2){w->length, DADO});
    round_windows(mesh, w, add_slab);
}

void make_house(nf_mesh *mesh) {
    along_each_wall(mesh, add_slabs);
    for (uint32_t corner = 0; corner < 4; corner++) {
        float x = corner & 1 ? EAST : WEST, z = corner & 2 ? NORTH : SOUTH;
        block(mesh, (nf_vec3){x, 0, z},
              (nf_vec3){x + copysignf(THICKNESS, x), CEILING, z + copysignf(THICKNESS, z)}, PAINTWORK);
    }
    block(mesh, (nf_vec3){WEST - THICKNESS, CEILING + BEHIND, SOUTH - THICKNESS},
          (nf_vec3){EAST + THICKNESS, CEILING + THICKNESS, NORTH + THICKNESS}, PAINTWORK);
}

static nf_mesh_part add_skin(nf_mesh *mesh, nf_vec2 min, nf_vec2 max) {
    nf_vec2 size = nf_vec2_sub(max, min), center = nf_vec2_lerp(min, max, 0.5f);
    return sheet(mesh, (nf_vec3){center.x, center.y, 0}, size, cells(size.x), cells(size.y));
}

static void add_paper(nf_mesh *mesh, nf_vec2 min, nf_vec2 max) {
    coat(add_skin(mesh, min, max), (finish){WALLPAPER, 0xffffff});
}

static void add_panelling(nf_mesh *mesh, float length, float height) {
    nf_mesh_part panels = add_skin(mesh, (nf_vec2){0}, (nf_vec2){length, height});
    nf_mesh_map_uv(panels, &(nf_uv_desc){.mapping = NF_MAP_KEEP, .scale = {roundf(length / DADO), 1}});
    coat(panels, (finish){PANEL, PAINTWORK.rgb});
}

static void add_wall_lining(nf_mesh *mesh, const wall *w) {
    add_panelling(mesh, w->length, DADO);
    round_windows(mesh, w, add_paper);
    float top = CEILING - w->start.y;
    block(mesh, (nf_vec3){0, 0, -0.025f}, (nf_vec3){w->length, 0.12f, 0}, PAINTWORK);
    block(mesh, (nf_vec3){0, DADO - 0.05f, -0.035f}, (nf_vec3){w->length, DADO - 0.002f, 0}, PAINTWORK);
    block(mesh, (nf_vec3){0, top - 0.24f, -0.04f}, (nf_vec3){w->length, top - 0.1f, 0}, PAINTWORK);
    block(mesh, (nf_vec3){0, top - 0.1f, -0.11f}, (nf_vec3){w->length, top, 0}, PAINTWORK);
}

static nf_mesh_part add_level(nf_mesh *mesh, float west, float east, float y, float cell_count) {
    nf_mesh_shape shape = {.at = {(west + east) / 2, y, 0},
                           .segments = cells((east - west) / cell_count),
                           .rings = cells((NORTH - SOUTH) / cell_count)};
    return nf_mesh_add_plane(mesh, (nf_vec2){east - west, NORTH - SOUTH}, &shape);
}

void make_lining(nf_mesh *mesh) {
    along_each_wall(mesh, add_wall_lining);
    coat(add_level(mesh, WEST, STUDY_EDGE, 0, 1), FLOOR);
    coat(add_level(mesh, STUDY_EDGE, EAST, STUDY_FLOOR, 1), FLOOR);
    coat(nf_mesh_flip(add_level(mesh, WEST, EAST, CEILING, 2)), (finish){MATT, 0xfff6e4});
    nf_mesh_part riser = mark(mesh);
    add_panelling(mesh, NORTH - SOUTH, STUDY_FLOOR);
    place_since(riser, (nf_vec3){STUDY_EDGE, 0, NORTH}, 90);
    const float beam_spacing = 1.6f;
    for (uint32_t i = 0; i < 6; i++) {
        float x = STUDY_EDGE - beam_spacing * ((float)i - 1) + 0.4f * (i > 1);
        block(mesh, (nf_vec3){x - 0.09f, CEILING - 0.2f, SOUTH}, (nf_vec3){x + 0.09f, CEILING, NORTH}, OAK);
    }
}

// Hangs in folds from x = 0, and is drawn towards the `side` (-1 or 1) on its way down.
static void drape(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)skin;
    const float folds = 4, tie = 2.0f / 3;
    float side = *(const float *)user, across = side > 0 ? 1 - vertex->uv.x : vertex->uv.x,
          down = vertex->uv.y;
    float gathered = down < tie ? down * down / (tie * tie) : 1 - 0.35f * sqrtf((down - tie) / (1 - tie));
    vertex->position.x = -side * across * nf_lerp(0.5f, 0.22f, gathered);
    vertex->position.z = 0.04f * nf_sinf(across * folds * 2 * NF_PIF);
}

static void add_curtains(nf_mesh *mesh, float middle, float top) {
    const float reach = WINDOW_WIDTH / 2 + 0.36f, out = -0.16f;
    rod(mesh, (nf_vec3){middle - reach, top, out}, (nf_vec3){middle + reach, top, out}, 0.018f, BRASS);
    for (uint32_t i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        nf_mesh_part cloth = sheet(mesh, (nf_vec3){0, top / 2, 0}, (nf_vec2){1, top - 0.04f}, 16, 6);
        coat(nf_mesh_smooth(nf_mesh_edit(cloth, drape, &side), NF_PIF), CURTAIN);
        place_since(cloth, (nf_vec3){middle + side * (reach - 0.04f), 0, out}, 0);
        ball(mesh, (nf_vec3){middle + side * reach, top, out}, 0.04f, BRASS);
    }
}

static void add_windows(nf_mesh *mesh, const wall *w) {
    const float pane = WINDOW_WIDTH / 4, glazing = 0.14f;
    float top = WINDOW_TOP - w->start.y;
    for (uint32_t i = 0; i < w->window_count; i++) {
        float left = w->windows[i], right = left + WINDOW_WIDTH;
        surround(mesh, (nf_vec3){left + 0.01f, DADO + 0.01f, -0.04f},
                 (nf_vec3){right - 0.01f, top - 0.01f, 0.2f}, 0.11f, PAINTWORK);
        rounded_block(mesh, (nf_vec3){left - 0.14f, DADO - 0.02f, -0.1f},
                      (nf_vec3){right + 0.14f, DADO + 0.03f, 0.2f}, 0.015f, PAINTWORK);
        for (uint32_t bar = 1; bar < 4; bar++) {
            float x = left + pane * (float)bar, y = nf_lerp(DADO, top, (float)bar / 4),
                  half = bar == 2 ? 0.035f : 0.015f;
            block(mesh, (nf_vec3){x - half, DADO, glazing - half}, (nf_vec3){x + half, top, glazing + half},
                  PAINTWORK);
            block(mesh, (nf_vec3){left, y - 0.015f, glazing - 0.012f},
                  (nf_vec3){right, y + 0.015f, glazing + 0.012f}, PAINTWORK);
        }
        add_curtains(mesh, left + WINDOW_WIDTH / 2, top + 0.2f);
    }
}

static void add_door(nf_mesh *mesh) {
    nf_mesh_part door = block(mesh, (nf_vec3){-0.5f, 0, -0.05f}, (nf_vec3){0.5f, 2.2f, 0}, WALNUT);
    surround(mesh, (nf_vec3){-0.5f, 0, -0.08f}, (nf_vec3){0.5f, 2.2f, 0}, 0.13f, PAINTWORK);
    for (uint32_t i = 0; i < 4; i++) {
        float x = i & 1 ? 0.06f : -0.38f;
        rounded_block(mesh, (nf_vec3){x, i & 2 ? 1.1f : 0.2f, -0.075f},
                      (nf_vec3){x + 0.32f, i & 2 ? 2.04f : 0.92f, 0}, 0.02f, (finish){WOOD, 0xa86c42});
    }
    ball(mesh, (nf_vec3){0.42f, 1.01f, -0.1f}, 0.04f, BRASS);
    place_since(door, (nf_vec3){1.7f, 0, SOUTH}, 180);
}

// The steps up to the study, and a balustrade on each side of them.
static void add_steps(nf_mesh *mesh) {
    const float half_width = 1, tread = 0.32f, rise = STUDY_FLOOR / 3, rail = STUDY_FLOOR + 0.85f,
                x = STUDY_EDGE + 0.06f;
    for (uint32_t i = 1; i <= 3; i++) {
        float front = STUDY_EDGE - tread * (float)(3 - i), y = rise * (float)i,
              reach = i < 3 ? half_width : NORTH;
        float back = i < 3 ? front + tread : front + 0.14f;
        if (i < 3) block(mesh, (nf_vec3){front, 0, -reach}, (nf_vec3){back, y - 0.03f, reach}, PAINTWORK);
        block(mesh, (nf_vec3){front - 0.03f, y - 0.04f, -reach - 0.02f},
              (nf_vec3){back, y + 0.004f, reach + 0.02f}, OAK);
    }
    for (uint32_t i = 0; i < 2; i++) {
        float side = i ? 1 : -1, post = side * (half_width + 0.06f);
        block(mesh, (nf_vec3){x - 0.055f, STUDY_FLOOR, post - 0.055f},
              (nf_vec3){x + 0.055f, rail + 0.1f, post + 0.055f}, PAINTWORK);
        ball(mesh, (nf_vec3){x, rail + 0.16f, post}, 0.07f, OAK);
        block(mesh, (nf_vec3){x - 0.04f, rail, post}, (nf_vec3){x + 0.04f, rail + 0.05f, side * NORTH}, OAK);
        block(mesh, (nf_vec3){x - 0.16f, 0, side * (NORTH - 0.12f)},
              (nf_vec3){x + 0.06f, CEILING, side * NORTH}, PAINTWORK);
        for (uint32_t k = 1; k <= 10; k++)
            baluster(mesh, (nf_vec3){x, STUDY_FLOOR, post + side * 0.22f * (float)k}, rail - STUDY_FLOOR,
                     0.032f, PAINTWORK);
    }
}

// The sun comes in through these, so they are apart from the woodwork, which need cast no shadows.
void make_west_windows(nf_mesh *mesh) { along_wall(mesh, WEST_WALL, add_windows); }

void make_woodwork(nf_mesh *mesh) {
    along_wall(mesh, EAST_WALL, add_windows);
    add_door(mesh);
    add_steps(mesh);
}
