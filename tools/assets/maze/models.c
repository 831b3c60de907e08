// What the first-person view is built from.
#include "assets.h"

#include <generator.h>

enum { PLAIN, TEXTURED, GLOWING, DYED }; // Every model's materials.

#define FACE_METRES 2.6f // What face.png covers.
#define THICKNESS (MAZE_WALL_THICKNESS * MAZE_CELL_METRES)

static nf_mesh_shape solid(nf_vec3 at, uint32_t color, uint32_t sides) {
    return (nf_mesh_shape){.at = at,
                           .color = nf_color_hex(color),
                           .segments = sides,
                           .rings = sides > 6 ? 5 : 1,
                           .flat = sides <= 6};
}

static void box(nf_mesh *mesh, nf_vec3 at, nf_vec3 size, uint32_t color) {
    nf_mesh_add_box(mesh, size, &(nf_mesh_shape){.at = at, .color = nf_color_hex(color)});
}

// It stands on `foot`.
static nf_mesh_part taper(nf_mesh *mesh, nf_vec3 foot, float bottom, float top, float height, uint32_t color,
                          uint32_t sides) {
    nf_mesh_shape shape = solid((nf_vec3){foot.x, foot.y + height / 2, foot.z}, color, sides);
    shape.turn.y = NF_PIF / 4;
    shape.rings = 1;
    return nf_mesh_add_cylinder(mesh, bottom, top, height, &shape);
}

static void ball(nf_mesh *mesh, nf_vec3 at, float radius, uint32_t color) {
    nf_mesh_shape shape = solid(at, color, 10);
    nf_mesh_add_sphere(mesh, radius, &shape);
}

static void darken_foot(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user, (void)skin;
    vertex->color = nf_rgba_from_color(
        paint_grey(nf_lerp(0.62f, 1, nf_clamp(vertex->position.y / MAZE_WALL_METRES, 0, 1))));
}

static void map_face(nf_mesh_part part) {
    nf_mesh_map_uv(part, &(nf_uv_desc){.mapping = NF_MAP_BOX,
                                       .origin = {0, MAZE_WALL_METRES, 0},
                                       .scale = {1 / FACE_METRES, 1 / FACE_METRES}});
}

// A wall or a post, with its world's coping and footing.
static void masonry(nf_mesh *mesh, maze_world world, nf_vec3 size) {
    static const uint32_t copings[MAZE_WORLD_COUNT] = {0, 0xF6E0B4, 0xFFFFFF, 0x6F6A88};
    static const uint32_t footings[MAZE_WORLD_COUNT] = {0x9C9580, 0xB98650, 0xE6F2FF, 0x55516A};
    float bevel = world == MAZE_GARDEN ? 0.16f : 0, soft = world == MAZE_GLACIER ? 0.11f : 0;
    nf_mesh_part body = nf_mesh_add_box(
        mesh, (nf_vec3){size.x, size.y + bevel, size.z},
        &(nf_mesh_shape){
            .at = {0, (size.y - bevel) / 2, 0}, .material = TEXTURED, .bevel = bevel, .rings = 1});
    map_face(nf_mesh_edit(body, darken_foot, NULL));
    nf_vec3 ledge = {size.x + 0.1f, 0.14f + soft, size.z + 0.1f + soft};
    float foot = size.y > MAZE_WALL_METRES ? 0.07f : 0.03f;
    nf_mesh_add_box(
        mesh, ledge,
        &(nf_mesh_shape){
            .at = {0, foot, 0}, .color = nf_color_hex(footings[world]), .bevel = soft, .rings = 1});
    if (copings[world])
        nf_mesh_add_box(
            mesh, ledge,
            &(nf_mesh_shape){
                .at = {0, size.y, 0}, .color = nf_color_hex(copings[world]), .bevel = soft, .rings = 1});
}

static void wall(nf_mesh *mesh, maze_world world) {
    masonry(mesh, world, (nf_vec3){MAZE_CELL_METRES - THICKNESS / 2, MAZE_WALL_METRES, THICKNESS - 0.12f});
}

static void post(nf_mesh *mesh, maze_world world) {
    masonry(mesh, world, (nf_vec3){THICKNESS + 0.08f, MAZE_POST_METRES, THICKNESS + 0.08f});
}

static void ornament(nf_mesh *mesh, maze_world world) {
    const nf_vec3 top = {0, MAZE_POST_METRES, 0};
    if (world == MAZE_GARDEN) {
        taper(mesh, top, 0.06f, 0.05f, 1.2f, 0x6B4A30, 5);
        nf_mesh_shape leaves = {
            .at = {0, top.y + 0.65f, 0}, .material = TEXTURED, .segments = 10, .rings = 6};
        map_face(nf_mesh_add_sphere(mesh, 0.48f, &leaves));
        leaves.at.y += 0.8f;
        map_face(nf_mesh_add_sphere(mesh, 0.28f, &leaves));
    } else if (world == MAZE_DESERT) {
        static const nf_vec2 urn[] = {{0.16f, 0},     {0.36f, 0.35f}, {0.38f, 0.55f},
                                      {0.17f, 0.85f}, {0.25f, 1},     {0, 1}};
        nf_mesh_add_lathe(mesh, urn, NF_COUNT(urn),
                          &(nf_mesh_shape){.at = top, .color = nf_color_hex(0xCE6A38), .segments = 10});
        taper(mesh, (nf_vec3){0, top.y + 0.4f, 0}, 0.39f, 0.4f, 0.14f, 0x1F9AA2, 10);
    } else if (world == MAZE_GLACIER) {
        for (int32_t i = -1; i <= 1; i++) {
            const nf_vec2 shard[] = {{0.12f, 0}, {0.2f, i ? 0.65f : 1.1f}, {0, i ? 0.95f : 1.5f}};
            nf_mesh_add_lathe(mesh, shard, NF_COUNT(shard),
                              &(nf_mesh_shape){.at = top,
                                               .turn = {0, 0.8f, 0.5f * (float)i},
                                               .color = nf_color_hex(0x8FE6FF),
                                               .segments = 5,
                                               .flat = true});
        }
    } else {
        taper(mesh, top, 0.22f, 0.12f, 0.3f, 0x2C2638, 4);
        nf_mesh_set_material(
            taper(mesh, (nf_vec3){0, MAZE_LANTERN_METRES - 0.2f, 0}, 0.17f, 0.25f, 0.42f, 0xFFD27A, 4),
            GLOWING);
        taper(mesh, (nf_vec3){0, MAZE_LANTERN_METRES + 0.22f, 0}, 0.36f, 0, 0.26f, 0x2C2638, 4);
    }
}

// ---- The skyline: hills all round, and a different landmark to each point of the compass. ----

static void tower(nf_mesh *mesh, nf_vec3 at, float radius, float height, uint32_t stone, uint32_t roof) {
    taper(mesh, at, radius * 1.15f, radius, height, stone, 10);
    taper(mesh, (nf_vec3){at.x, height, at.z}, radius * 1.4f, 0, radius * 3, roof, 10);
    for (uint32_t i = 1; i < 3; i++) {
        box(mesh, (nf_vec3){at.x, height - 4.5f * (float)i, at.z}, (nf_vec3){0.9f, 2, radius * 2.1f},
            0xFFD27A);
        box(mesh, (nf_vec3){at.x, height - 4.5f * (float)i, at.z}, (nf_vec3){radius * 2.1f, 2, 0.9f},
            0xFFD27A);
    }
}

static void castle(nf_mesh *mesh, float z, uint32_t stone, uint32_t roof) {
    box(mesh, (nf_vec3){0, 9, z}, (nf_vec3){22, 18, 5}, stone);
    tower(mesh, (nf_vec3){0, 0, z}, 3.6f, 31, stone, roof);
    tower(mesh, (nf_vec3){-11, 0, z}, 2.6f, 22, stone, roof);
    tower(mesh, (nf_vec3){11, 0, z}, 2.6f, 24, stone, roof);
}

static void peak(nf_mesh *mesh, nf_vec3 at, float radius, float height, uint32_t rock, uint32_t cap) {
    taper(mesh, at, radius, radius * 0.35f, height * 0.65f, rock, 5);
    taper(mesh, (nf_vec3){at.x, height * 0.65f, at.z}, radius * 0.35f, 0, height * 0.35f, cap, 5);
}

static void windmill(nf_mesh *mesh, float x, uint32_t stone, uint32_t roof) {
    tower(mesh, (nf_vec3){x, 0, 0}, 3.4f, 24, stone, roof);
    for (uint32_t sail = 0; sail < 2; sail++)
        nf_mesh_add_box(mesh, (nf_vec3){0.3f, 24, 2.4f},
                        &(nf_mesh_shape){.at = {x - 6, 24, 0},
                                         .turn = {0.6f + (float)sail * NF_PIF / 2, 0, 0},
                                         .color = nf_color_hex(stone)});
}

static void great_tree(nf_mesh *mesh, float x, uint32_t leaves) {
    taper(mesh, (nf_vec3){x, 0, 0}, 3, 1.6f, 24, 0x6B5540, 6);
    static const nf_vec4 crowns[] = {{0, 29, 0, 8}, {-2, 23, 8, 6}, {1, 24, -8, 6.5f}};
    for (size_t i = 0; i < NF_COUNT(crowns); i++)
        ball(mesh, (nf_vec3){x + crowns[i].x, crowns[i].y, crowns[i].z}, crowns[i].w, leaves);
}

static void skyline(nf_mesh *mesh, maze_world world) {
    static const struct {
        uint32_t hill, cap, stone, roof, leaves;
        float height;
    } palettes[MAZE_WORLD_COUNT] = {{0x5F8F86, 0x86AE88, 0xF3EBDD, 0x4F7FC4, 0xF2A8C4, 15},
                                    {0xD9A078, 0xE8B78A, 0xF2D2A0, 0x2FA5A8, 0x7A9A55, 12},
                                    {0x8FAED6, 0xFFFFFF, 0xD6EEFF, 0x7A7FD8, 0xEAF6FF, 27},
                                    {0x232A52, 0x39427A, 0x4A4F82, 0x2A2C58, 0x2C4A5E, 18}};
    const float far = MAZE_SKYLINE_METRES, near = 0.75f * far;
    const uint32_t stone = palettes[world].stone, roof = palettes[world].roof;
    for (int32_t i = 0; i < 26; i++) {
        float angle = (float)i * 2 * NF_PIF / 26,
              height = palettes[world].height * (0.8f + paint_hash(i, 0, world));
        peak(mesh, (nf_vec3){far * nf_sinf(angle), 0, far * nf_cosf(angle)}, 24, height, palettes[world].hill,
             palettes[world].cap);
    }
    castle(mesh, near, stone, roof);
    if (world == MAZE_DESERT) {
        taper(mesh, (nf_vec3){near, 0, 0}, 30, 5, 27, stone, 4);
        taper(mesh, (nf_vec3){near, 27, 0}, 5, 0, 5.4f, 0xFFD040, 4);
        taper(mesh, (nf_vec3){-near, 0, 0}, 4, 2.4f, 33, stone, 4);
        taper(mesh, (nf_vec3){-near, 33, 0}, 2.4f, 0, 4, 0xFFD040, 4);
    } else {
        windmill(mesh, near, stone, roof);
        great_tree(mesh, -near, palettes[world].leaves);
    }
    for (int32_t i = -1; i <= 1; i += 2)
        peak(mesh, (nf_vec3){13 * (float)i, 0, 6 - far}, 24, 37 + 4 * (float)i, palettes[world].hill,
             world == MAZE_NIGHT ? 0x8890C0 : 0xFFFFFF);
    peak(mesh, (nf_vec3){0, 0, -far}, 38, 52, palettes[world].hill,
         world == MAZE_NIGHT ? 0x8890C0 : 0xFFFFFF);
}

// ---- What the worlds share ----

static void gem(nf_mesh *mesh, maze_world world) {
    (void)world;
    static const nf_vec2 cut[] = {{0, -0.32f}, {0.3f, 0.06f}, {0.17f, 0.22f}, {0, 0.22f}};
    nf_mesh_add_lathe(mesh, cut, NF_COUNT(cut),
                      &(nf_mesh_shape){.color = nf_color_hex(0xD060FF), .segments = 7, .flat = true});
}

// A red pavilion, whose pennant shows over the walls.
static void pavilion(nf_mesh *mesh, maze_world world) {
    (void)world;
    for (uint32_t i = 0; i < 4; i++)
        taper(mesh, (nf_vec3){i % 2 ? 1.15f : -1.15f, 0, i / 2 ? 1.15f : -1.15f}, 0.09f, 0.07f, 3.2f,
              0xE5322D, 8);
    taper(mesh, (nf_vec3){0, 3.1f, 0}, 1.85f, 1.85f, 0.14f, 0xFFD040, 4);
    taper(mesh, (nf_vec3){0, 3.24f, 0}, 2.2f, 0.6f, 0.7f, 0xE5322D, 4);
    taper(mesh, (nf_vec3){0, 3.94f, 0}, 0.6f, 0, 1.3f, 0xE5322D, 4);
    taper(mesh, (nf_vec3){0, 5, 0}, 0.05f, 0.04f, 3, 0xFFF4E0, 5);
    static const nf_vec2 pennant[] = {{0, 0}, {0, 1}, {1.8f, 0.5f}};
    nf_mesh_add_extrusion(
        mesh, pennant, NF_COUNT(pennant), 0.04f,
        &(nf_mesh_shape){.at = {0, 6.9f, 0}, .turn = {0, -0.8f, 0}, .color = nf_color_hex(0xE5322D)});
}

// It hangs on both sides of a wall. The game's tint reaches only the cloth, which is emissive.
static void banner(nf_mesh *mesh, maze_world world) {
    (void)world;
    static const nf_vec2 cloth[] = {{-0.33f, 2}, {0.33f, 2}, {0.33f, 0.95f}, {0, 0.68f}, {-0.33f, 0.95f}};
    nf_mesh_add_extrusion(mesh, cloth, NF_COUNT(cloth), THICKNESS - 0.08f,
                          &(nf_mesh_shape){.color = nf_color_hex(0x242424), .material = DYED});
    box(mesh, (nf_vec3){0, 2, 0}, (nf_vec3){0.86f, 0.06f, THICKNESS}, 0x7A5630);
    nf_mesh_add_box(
        mesh, (nf_vec3){0.26f, 0.26f, THICKNESS - 0.06f},
        &(nf_mesh_shape){.at = {0, 1.45f, 0}, .turn = {0, 0, NF_PIF / 4}, .color = nf_color_hex(0xFFF4E0)});
}

typedef struct {
    const char *name, *texture;
    void (*build)(nf_mesh *mesh, maze_world world);
} recipe;

static bool save_model(const recipe *r, maze_world world, const char *folder, nf_error *err) {
    nf_builder *builder = nf_builder_create(err);
    nf_builder_add_material(builder, &(nf_builder_material){"plain"});
    nf_builder_add_material(builder, &(nf_builder_material){.name = "textured", .texture = r->texture});
    nf_builder_add_material(builder, &(nf_builder_material){"glowing", {.emissive = nf_color_hex(0xFFD890)}});
    nf_builder_add_material(builder, &(nf_builder_material){"dyed", {.emissive = nf_color_hex(0xA8A8A8)}});
    nf_mesh *mesh = nf_mesh_create(err);
    r->build(mesh, world);
    nf_builder_add_mesh(builder, r->name, mesh, NF_MODEL_NONE);
    nf_mesh_destroy(mesh);
    return generator_save_model(builder, generator_path("%s/%s.x", folder, r->name), err);
}

bool save_world_models(maze_world world, const char *folder, nf_error *err) {
    static const recipe recipes[] = {{"wall", "face.png", wall},
                                     {"post", "face.png", post},
                                     {"ornament", "face.png", ornament},
                                     {"skyline", NULL, skyline}};
    for (size_t i = 0; i < NF_COUNT(recipes); i++)
        if (!save_model(&recipes[i], world, folder, err)) return false;
    return true;
}

bool save_shared_models(const char *folder, nf_error *err) {
    static const recipe recipes[] = {
        {"gem", NULL, gem}, {"pavilion", NULL, pavilion}, {"banner", NULL, banner}};
    for (size_t i = 0; i < NF_COUNT(recipes); i++)
        if (!save_model(&recipes[i], MAZE_GARDEN, folder, err)) return false;
    return true;
}
