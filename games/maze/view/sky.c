// The sky and the ground in 3D. What is far stays centred on the eye, so it is the same for any maze.
#include "view/inside.h"

enum { SEGMENTS = 16, MOST_RINGS = 7 };
#define DOME_METRES 190.0f
#define HEAVENS_METRES 160.0f

nf_vec2 maze_ground_uv(nf_vec3 at) {
    return nf_vec2_scale((nf_vec2){at.x, -at.z}, 1 / (MAZE_FLOOR_CELLS * MAZE_CELL_METRES));
}

// Joins rings of vertices, each of them `profile` turned about the upright through the eye.
static void draw_rings(const maze_stage *stage, const nf_vertex *profile, uint32_t count,
                       const nf_material *material) {
    static const uint8_t order[] = {0, 2, 3, 0, 3, 1};
    nf_vertex vertices[MOST_RINGS * SEGMENTS * NF_COUNT(order)], *vertex = vertices;
    nf_vec2 ways[SEGMENTS];
    for (uint32_t i = 0; i < SEGMENTS; i++)
        ways[i] =
            (nf_vec2){nf_sinf((float)i * 2 * NF_PIF / SEGMENTS), nf_cosf((float)i * 2 * NF_PIF / SEGMENTS)};
    for (uint32_t ring = 0; ring + 1 < count; ring++)
        for (uint32_t corner = 0; corner < SEGMENTS * NF_COUNT(order); corner++, vertex++) {
            uint32_t which = order[corner % NF_COUNT(order)];
            nf_vec2 way = ways[(corner / NF_COUNT(order) + which % 2) % SEGMENTS];
            *vertex = profile[ring + which / 2];
            vertex->position.z = stage->camera.eye.z + vertex->position.x * way.y;
            vertex->position.x = stage->camera.eye.x + vertex->position.x * way.x;
            vertex->uv = maze_ground_uv(vertex->position);
        }
    nf_device_draw(
        stage->device,
        &(nf_draw_desc){.vertices = vertices, .count = (uint32_t)(vertex - vertices), .material = material});
}

nf_material maze_ground_material(nf_texture texture, nf_shading shading) {
    return (nf_material){.diffuse = {0.85f, 0.85f, 0.85f, 1},
                         .shading = shading,
                         .stages = {{.texture = texture}},
                         .cull = NF_CULL_NONE};
}

// A quad to the cell, so that lanterns light it even where light is only worked out at vertices.
static void draw_floor(const maze_stage *stage, const nf_frustum *frustum, nf_shading shading) {
    static const nf_vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    nf_material material = maze_ground_material(stage->scene->scenery->floor, shading);
    for (int32_t y = stage->span.top; y < stage->span.bottom; y++) {
        nf_vertex vertices[(2 * MAZE_SIGHT + 1) * NF_COUNT(corners)];
        uint32_t count = 0;
        for (int32_t x = stage->span.left; x < stage->span.right; x++) {
            nf_vec3 middle = maze_stage_point(stage, (maze_spot){x + 0.5, y + 0.5}, 0);
            if (nf_frustum_test_sphere(frustum, middle, 0.71f * MAZE_CELL_METRES) == NF_OUTSIDE) continue;
            for (size_t i = 0; i < NF_COUNT(corners); i++) {
                nf_vec3 at = maze_stage_point(stage, maze_shifted((maze_spot){x, y}, corners[i]), 0);
                vertices[count++] =
                    (nf_vertex){.position = at, .normal = {0, 1, 0}, .uv = maze_ground_uv(at)};
            }
        }
        if (count)
            nf_device_draw(stage->device,
                           &(nf_draw_desc){.vertices = vertices, .count = count, .material = &material});
    }
}

void maze_draw_ground(const maze_stage *stage, const nf_frustum *frustum, nf_shading shading) {
    static const float radii[MOST_RINGS] = {0, 6, 14, 26, 50, 90, DOME_METRES};
    draw_floor(stage, frustum, shading);
    nf_vertex profile[MOST_RINGS];
    for (uint32_t i = 0; i < MOST_RINGS; i++)
        profile[i] = (nf_vertex){.position = {radii[i], MAZE_LAND_METRES, 0}, .normal = {0, 1, 0}};
    nf_material land = maze_ground_material(stage->scene->scenery->land, shading);
    draw_rings(stage, profile, MOST_RINGS, &land);
}

void maze_draw_horizon(const maze_stage *stage) {
    static const nf_vec2 bands[] = {{0, 0},        {0.14f, 0.12f}, {0.32f, 0.5f},
                                    {0.6f, 0.82f}, {1, 0.96f},     {NF_PIF / 2, 1}};
    const maze_look *look = stage->scene->look;
    nf_vertex profile[NF_COUNT(bands)];
    for (size_t i = 0; i < NF_COUNT(bands); i++)
        profile[i] = (nf_vertex){
            .position = {DOME_METRES * nf_cosf(bands[i].x), DOME_METRES * nf_sinf(bands[i].x) - 1, 0},
            .color = nf_rgba_from_color(
                nf_color_lerp(nf_color_hex(look->horizon), nf_color_hex(look->zenith), bands[i].y))};
    draw_rings(stage, profile, NF_COUNT(bands),
               &(nf_material){.shading = NF_SHADING_UNLIT,
                              .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                              .cull = NF_CULL_NONE,
                              .no_fog = true});
    // Seen from the air it would stand in the maze, so it draws back as the camera rises.
    float size = nf_lerp(1, 1.45f, stage->scene->view->motion.lift);
    nf_mat4 world = nf_mat4_compose((nf_vec3){size, 1, size}, nf_quat_identity(),
                                    (nf_vec3){stage->camera.eye.x, -0.5f, stage->camera.eye.z});
    nf_model_draw(stage->device, stage->scene->scenery->skyline, &(nf_model_draw_desc){.world = &world});
}

static nf_vec3 in_the_sky(const maze_stage *stage, float bearing, float height) {
    nf_vec3 way = {nf_sinf(bearing) * nf_cosf(height), nf_sinf(height), nf_cosf(bearing) * nf_cosf(height)};
    return nf_vec3_add_scaled(stage->camera.eye, way, HEAVENS_METRES);
}

void maze_draw_heavens(maze_stage *stage) {
    enum { CLOUDS = 12, STARS = 160 };
    const maze_scene *scene = stage->scene;
    bool is_night = scene->round->plan.world == MAZE_NIGHT;
    nf_random random = nf_random_seeded(3);
    for (uint32_t i = 0; is_night && i < STARS; i++) {
        float bearing = nf_random_between(&random, 0, 2 * NF_PIF),
              height = nf_asinf(nf_random_between(&random, 0.15f, 1));
        maze_quad_face(stage, MAZE_SPRITE_SPARK, in_the_sky(stage, bearing, height),
                       nf_random_between(&random, 0.9f, 2.6f),
                       maze_tint(0xE8EEFF, 0.75f + 0.25f * nf_sinf(2 * scene->seconds + (float)i)));
    }
    nf_vec3 sun =
        nf_vec3_add_scaled(stage->camera.eye, nf_vec3_normalize(scene->look->to_sun), HEAVENS_METRES);
    maze_quad_face(stage, MAZE_SPRITE_GLOW, sun, 75, maze_tint(is_night ? 0x8FA4F0 : 0xFFF2C8, 0.7f));
    for (uint32_t i = 0; i < 4; i++) maze_quad_face(stage, MAZE_SPRITE_GLOW, sun, 20, nf_color_hex(0xFFFDF0));
    for (uint32_t i = 0; i < CLOUDS; i++) {
        float bearing = ((float)i + nf_random_between(&random, 0, 0.7f)) * 2 * NF_PIF / CLOUDS +
                        scene->seconds * NF_PIF / 900;
        float height = nf_random_between(&random, 0.25f, 0.55f), width = nf_random_between(&random, 16, 30);
        nf_vec3 along = {nf_cosf(bearing), 0, -nf_sinf(bearing)};
        maze_quad_add(stage, MAZE_SPRITE_CLOUD, in_the_sky(stage, bearing, height),
                      nf_vec3_scale(along, i % 2 ? width : -width), (nf_vec3){0, 0.5f * width, 0},
                      maze_tint(scene->look->clouds, is_night ? 0.6f : 0.9f));
    }
    maze_quads_draw(stage, NF_BLEND_ALPHA);
}
