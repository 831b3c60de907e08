// The table, from the measurements that the physics uses.
#include "workshop.h"

#define BACK_X ((float)(POOL_HALF_LENGTH + POOL_CUSHION_WIDTH)) // Where the cushions meet the wood.
#define BACK_Y ((float)(POOL_HALF_WIDTH + POOL_CUSHION_WIDTH))
#define HOLE ((float)POOL_POCKET_RADIUS)
#define NOSE ((float)POOL_NOSE_HEIGHT)
#define RAIL_TOP 0.044f
#define RAIL_WIDTH 0.112f
#define CORNER_RADIUS 0.1f

enum { CORNER_POCKET = 0, SIDE_POCKET = 4, NOSES = 6, ARC_STEPS = 10, MAX_LINES = 48 };

static const finish BAIZE = {CLOTH}, CUSHION = {CLOTH, 0xe8e8e8}, RAIL = {RAILS}, METAL = {BRASS, 0xd8a544},
                    LEATHER = {GLOSSY, 0x1d1410};
static const nf_vec3 UP = {0, 1, 0};

static nf_vec2 on_plan(pool_vec place) { return (nf_vec2){(float)place.x, (float)place.y}; }
static nf_vec3 raised(nf_vec2 plan, float y) { return (nf_vec3){plan.x, y, plan.y}; }

// Adds the other three quarters of what was made for the one where x and z are positive.
static void mirror_quarter(nf_mesh_part first) {
    nf_mesh_add_copy(first.mesh, nf_mesh_since(first), &(nf_mesh_shape){.scale = {-1, 1, 1}});
    nf_mesh_add_copy(first.mesh, nf_mesh_since(first), &(nf_mesh_shape){.scale = {1, 1, -1}});
}

// The grid is fine near the pockets and the cushions, which shape it and shade it.
static uint32_t grid_lines(float *lines, float fine_start, float end) {
    uint32_t count = 1;
    for (lines[0] = 0; lines[count - 1] < end; count++) {
        float last = lines[count - 1];
        bool fine = last < fine_start || last > end - 0.15f;
        lines[count] = last + (fine ? 0.0125f : nf_min(0.09f, end - 0.14f - last));
    }
    return count;
}

// Moves a place that lies over a pocket out to its edge, and says whether it did.
static bool clear_pockets(nf_vec2 *place) {
    for (size_t i = 0; i < POOL_POCKETS; i++) {
        nf_vec2 centre = on_plan(POOL_POCKET_LIST[i].centre), away = nf_vec2_sub(*place, centre);
        if (nf_vec2_length(away) >= HOLE) continue;
        *place = nf_vec2_add(centre, nf_vec2_scale(away, HOLE / nf_vec2_length(away)));
        return true;
    }
    return false;
}

static void add_bed(nf_mesh *mesh) {
    static const uint32_t steps[2][3][2] = {{{0, 0}, {0, 1}, {1, 1}}, {{0, 0}, {1, 1}, {1, 0}}};
    float xs[MAX_LINES], zs[MAX_LINES];
    uint32_t columns = grid_lines(xs, 0.07f, BACK_X) - 1, rows = grid_lines(zs, 0, BACK_Y) - 1;
    nf_mesh_part bed = {mesh, nf_mesh_all(mesh).count};
    for (uint32_t half = 0; half < 2 * columns * rows; half++) {
        nf_vec3 corners[3];
        uint32_t moved = 0, column = half / 2 % columns, row = half / 2 / columns;
        for (uint32_t i = 0; i < 3; i++) {
            nf_vec2 place = {xs[column + steps[half % 2][i][0]], zs[row + steps[half % 2][i][1]]};
            moved += clear_pockets(&place);
            corners[i] = raised(place, 0);
        }
        if (moved < 3) add_face(mesh, BAIZE, corners, 3, UP);
    }
    mirror_quarter(bed);
    nf_mesh_map_uv(nf_mesh_since(bed), &(nf_uv_desc){.mapping = NF_MAP_BOX, .scale = {4, 4}});
}

// The end of a nose, with the way along its jaw for each metre of depth.
static station jaw_at(pool_vec tip) {
    const pool_cushion *facing = &POOL_CUSHION_LIST[NOSES];
    while (vec_distance(facing->from, tip) > 1e-6) facing++;
    return (station){on_plan(tip), on_plan(vec_scale(vec_sub(facing->to, tip), 1 / POOL_CUSHION_WIDTH))};
}

static void add_cushion(nf_mesh *mesh, const pool_cushion *nose) {
    static const nf_vec2 profile[] = {{0.02f, 0},
                                      {0.002f, NOSE - 0.003f},
                                      {0, NOSE},
                                      {0.001f, NOSE + 0.002f},
                                      {0.005f, NOSE + 0.004f},
                                      {(float)POOL_CUSHION_WIDTH, RAIL_TOP},
                                      {(float)POOL_CUSHION_WIDTH, 0}};
    station ends[] = {jaw_at(nose->from), jaw_at(nose->to)};
    add_moulding(mesh, CUSHION, ends, 2, profile, NF_COUNT(profile));
    for (uint32_t end = 0; end < 2; end++) {
        nf_vec3 facing[NF_COUNT(profile)];
        for (size_t i = 0; i < NF_COUNT(profile); i++)
            facing[i] = raised(nf_vec2_add(ends[end].at, nf_vec2_scale(ends[end].outward, profile[i].x)),
                               profile[i].y);
        add_face(mesh, CUSHION, facing, NF_COUNT(facing),
                 raised(nf_vec2_sub(ends[end].at, ends[1 - end].at), 0));
    }
}

// Returns the station after its last.
static station *trace_arc(station *path, nf_vec2 centre, float radius, float from, float to) {
    for (uint32_t i = 0; i <= ARC_STEPS; i++) {
        nf_vec2 outward = on_plan(vec_heading(nf_lerp(from, to, (float)i / ARC_STEPS)));
        *path++ = (station){nf_vec2_add(centre, nf_vec2_scale(outward, radius)), outward};
    }
    return path;
}

// A leather rim in a brass casting, where the pocket cuts into the rail.
static station *add_pocket_rim(nf_mesh *mesh, station *path, uint32_t pocket, float from, float to) {
    static const nf_vec2 rim[] = {{-0.004f, -0.03f},
                                  {-0.004f, RAIL_TOP - 0.002f},
                                  {0.002f, RAIL_TOP + 0.003f},
                                  {0.008f, RAIL_TOP + 0.004f},
                                  {0.013f, RAIL_TOP + 0.001f}};
    static const nf_vec2 casting[] = {{0.012f, RAIL_TOP},
                                      {0.015f, RAIL_TOP + 0.003f},
                                      {0.021f, RAIL_TOP + 0.004f},
                                      {0.027f, RAIL_TOP + 0.003f},
                                      {0.031f, RAIL_TOP - 0.001f}};
    station *end = trace_arc(path, on_plan(POOL_POCKET_LIST[pocket].centre), HOLE, from, to);
    // The ends are cut along the cushions' backs.
    for (station *at = path; at < end; at++) {
        if (fabsf(at->at.y - BACK_Y) < 1e-4f) at->outward = (nf_vec2){copysignf(1, at->outward.x), 0};
        if (fabsf(at->at.x - BACK_X) < 1e-4f) at->outward = (nf_vec2){0, -1};
    }
    add_moulding(mesh, LEATHER, path, ARC_STEPS + 1, rim, NF_COUNT(rim));
    add_moulding(mesh, METAL, path, ARC_STEPS + 1, casting, NF_COUNT(casting));
    return end;
}

static nf_mesh_part add_rail_top(nf_mesh *mesh, const station *outline, const station *end) {
    nf_vec3 corners[MAX_LINES];
    for (const station *at = outline; at < end; at++) corners[at - outline] = raised(at->at, RAIL_TOP);
    return add_face(mesh, RAIL, corners, (uint32_t)(end - outline), UP);
}

static void add_apron(nf_mesh *mesh, const station *path, const station *end) {
    static const nf_vec2 edge[] = {{0, RAIL_TOP},     {0.009f, 0.042f}, {0.016f, 0.036f},
                                   {0.02f, 0.026f},   {0.02f, 0.006f},  {0.016f, -0.003f},
                                   {0.004f, -0.008f}, {0.002f, -0.03f}, {-0.004f, -0.165f}};
    static const nf_vec2 bead[] = {
        {-0.005f, -0.163f}, {0.001f, -0.167f}, {0.002f, -0.173f}, {-0.005f, -0.178f}};
    static const nf_vec2 skirt[] = {
        {-0.005f, -0.177f}, {0.003f, -0.19f}, {0.003f, -0.205f}, {-0.02f, -0.225f}};
    uint32_t count = (uint32_t)(end - path);
    add_moulding(mesh, RAIL, path, count, edge, NF_COUNT(edge));
    add_moulding(mesh, METAL, path, count, bead, NF_COUNT(bead));
    add_moulding(mesh, RAIL, path, count, skirt, NF_COUNT(skirt));
}

// A quarter of the rails is half of a long one and half of a short one, mitred through the pocket.
static void add_rails(nf_mesh *mesh) {
    const float quarter = NF_PIF / 2, mitre = NF_PIF / 4;
    const nf_vec2 outer = {BACK_X + RAIL_WIDTH, BACK_Y + RAIL_WIDTH},
                  bend = {outer.x - CORNER_RADIUS, outer.y - CORNER_RADIUS};
    float side_cut = nf_asinf((BACK_Y - (float)POOL_POCKET_LIST[SIDE_POCKET].centre.y) / HOLE),
          corner_cut = nf_asinf((BACK_Y - (float)POOL_POCKET_LIST[CORNER_POCKET].centre.y) / HOLE);
    station outline[MAX_LINES], *edge = add_pocket_rim(mesh, outline, SIDE_POCKET, quarter, side_cut);
    edge = add_pocket_rim(mesh, edge, CORNER_POCKET, NF_PIF - corner_cut, mitre);
    station *end = trace_arc(edge, bend, CORNER_RADIUS, mitre, quarter);
    *end++ = (station){{0, outer.y}, {0, 1}};
    add_rail_top(mesh, outline, end);
    add_apron(mesh, edge, end);

    outline[0] = (station){{BACK_X, 0}};
    edge = add_pocket_rim(mesh, outline + 1, CORNER_POCKET, corner_cut - quarter, mitre);
    end = trace_arc(edge, bend, CORNER_RADIUS, mitre, 0);
    *end++ = (station){{outer.x, 0}, {1, 0}};
    turn_grain(add_rail_top(mesh, outline, end));
    add_apron(mesh, edge, end);
}

static void add_diamond(nf_mesh *mesh, finish look, nf_vec3 at, float along_x, float along_z) {
    nf_vec3 corners[] = {{at.x - along_x, at.y, at.z},
                         {at.x, at.y, at.z + along_z},
                         {at.x + along_x, at.y, at.z},
                         {at.x, at.y, at.z - along_z}};
    add_face(mesh, look, corners, 4, UP);
}

// They divide the bed into eight by four.
static void add_sights(nf_mesh *mesh) {
    const finish pearl = {GLOSSY, 0xfff6e2};
    const float spacing = (float)POOL_HALF_WIDTH / 2, setback = 0.043f, y = RAIL_TOP + 0.0004f;
    for (int32_t side = -1; side <= 1; side += 2)
        for (int32_t i = -3; i <= 3; i++) {
            float along = (float)i * spacing;
            if (i)
                add_diamond(mesh, pearl, (nf_vec3){along, y, (float)side * (BACK_Y + setback)}, 0.008f,
                            0.014f);
            if (i * i <= 1)
                add_diamond(mesh, pearl, (nf_vec3){(float)side * (BACK_X + setback), y, along}, 0.014f,
                            0.008f);
        }
}

static void add_leg(nf_mesh *mesh, float x) {
    static const nf_vec2 leg[] = {{0.062f, 0.04f}, {0.075f, 0.07f}, {0.052f, 0.1f}, {0.06f, 0.15f},
                                  {0.09f, 0.25f},  {0.118f, 0.33f}, {0.12f, 0.38f}, {0.095f, 0.425f},
                                  {0.07f, 0.44f},  {0.1f, 0.46f},   {0.08f, 0.485f}};
    static const nf_vec2 shoe[] = {{0.085f, 0}, {0.085f, 0.02f}, {0.06f, 0.045f}};
    nf_vec3 foot = {x, FLOOR_Y, 0.58f};
    add_turned(mesh, RAIL, foot, leg, NF_COUNT(leg), 16);
    add_turned(mesh, METAL, foot, shoe, NF_COUNT(shoe), 16);
    add_box(mesh, RAIL, (nf_vec3){x, -0.25f, foot.z}, (nf_vec3){0.22f, 0.1f, 0.22f}, 0.01f);
}

static void add_pocket_well(nf_mesh *mesh, const pool_pocket *pocket) {
    static const nf_vec2 lip[] = {{HOLE + 0.001f, -0.0002f}, {HOLE - 0.001f, -0.005f}, {HOLE, -0.022f}};
    static const nf_vec2 well[] = {{HOLE, -0.02f}, {HOLE, -0.17f}, {0, -0.19f}};
    nf_vec3 at = raised(on_plan(pocket->centre), 0);
    add_turned(mesh, (finish){CLOTH, 0x909090}, at, lip, NF_COUNT(lip), 24);
    add_turned(mesh, (finish){PLAIN, 0x17110d}, at, well, NF_COUNT(well), 24);
}

void add_table(nf_mesh *mesh) {
    add_rails(mesh);
    add_leg(mesh, 1.14f);
    mirror_quarter(nf_mesh_all(mesh));
    add_bed(mesh);
    for (size_t i = 0; i < NOSES; i++) add_cushion(mesh, &POOL_CUSHION_LIST[i]);
    for (size_t i = 0; i < POOL_POCKETS; i++) add_pocket_well(mesh, &POOL_POCKET_LIST[i]);
    add_sights(mesh);
    add_box(mesh, (finish){PLAIN, 0x201008}, (nf_vec3){0, -0.21f, 0},
            (nf_vec3){2 * BACK_X + 0.14f, 0.02f, 2 * BACK_Y + 0.14f}, 0);
    add_turned(mesh, (finish){PLAIN, 0xa8d8b8}, (nf_vec3){(float)POOL_FOOT_SPOT, 0.0002f, 0},
               (nf_vec2[]){{0.007f, 0}, {0, 0}}, 2, 12);
}
