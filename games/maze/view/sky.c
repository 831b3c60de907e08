// All that surrounds the maze in 3D. It stays centred on the eye, so it is the same for any size.
#include "view/inside.h"

enum { SEGMENTS = 16, MOST_RINGS = 12 };
#define DOME_METRES 190.0f
#define HEAVENS_METRES 160.0f

// Joins rings of vertices, each of them `profile` turned about the upright through the eye.
static void draw_rings(const maze_stage *stage, const nf_vertex *profile, uint32_t count,
                       const nf_material *material) {
    static const uint8_t order[] = {0, 2, 3, 0, 3, 1};
    nf_vertex vertices[MOST_RINGS * SEGMENTS * NF_COUNT(order)], *vertex = vertices;
    nf_vec2 ways[SEGMENTS];
    for (uint32_t i = 0; i < SEGMENTS; i++)
        ways[i] =
            (nf_vec2){nf_sinf((float)i * 2 * NF_PIF / SEGMENTS), nf_cosf((float)i * 2 * NF_PIF / SEGMENTS)};
    const float tile = MAZE_FLOOR_CELLS * MAZE_CELL_METRES;
    for (uint32_t ring = 0; ring + 1 < count; ring++)
        for (uint32_t corner = 0; corner < SEGMENTS * NF_COUNT(order); corner++, vertex++) {
            uint32_t which = order[corner % NF_COUNT(order)];
            nf_vec2 way = ways[(corner / NF_COUNT(order) + which % 2) % SEGMENTS];
            *vertex = profile[ring + which / 2];
            vertex->position.z = stage->camera.eye.z + vertex->position.x * way.y;
            vertex->position.x = stage->camera.eye.x + vertex->position.x * way.x;
            vertex->uv = (nf_vec2){vertex->position.x / tile, -vertex->position.z / tile};
        }
    nf_device_draw(
        stage->device,
        &(nf_draw_desc){.vertices = vertices, .count = (uint32_t)(vertex - vertices), .material = material});
}

void maze_draw_ground(const maze_stage *stage, nf_shading shading) {
    static const float radii[MOST_RINGS] = {0, 1.5f, 3, 5, 7.5f, 11, 16, 24, 36, 56, 90, DOME_METRES};
    nf_vertex profile[MOST_RINGS];
    for (uint32_t i = 0; i < MOST_RINGS; i++) profile[i] = (nf_vertex){{radii[i], 0, 0}, .normal = {0, 1, 0}};
    draw_rings(stage, profile, MOST_RINGS,
               &(nf_material){{0.88f, 0.88f, 0.88f, 1},
                              .shading = shading,
                              .stages = {{stage->scene->scenery->floor}},
                              .cull = NF_CULL_NONE});
}

void maze_draw_horizon(const maze_stage *stage) {
    static const nf_vec2 bands[] = {{0, 0},        {0.14f, 0.12f}, {0.32f, 0.5f},
                                    {0.6f, 0.82f}, {1, 0.96f},     {NF_PIF / 2, 1}};
    const maze_look *look = stage->scene->look;
    nf_vertex profile[NF_COUNT(bands)];
    for (size_t i = 0; i < NF_COUNT(bands); i++)
        profile[i] =
            (nf_vertex){{DOME_METRES * nf_cosf(bands[i].x), DOME_METRES * nf_sinf(bands[i].x) - 1, 0},
                        .color = nf_rgba_from_color(nf_color_lerp(nf_color_hex(look->horizon),
                                                                  nf_color_hex(look->zenith), bands[i].y))};
    draw_rings(stage, profile, NF_COUNT(bands),
               &(nf_material){.shading = NF_SHADING_UNLIT,
                              .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                              .cull = NF_CULL_NONE,
                              .no_fog = true});
    nf_mat4 world = nf_mat4_translation((nf_vec3){stage->camera.eye.x, -0.5f, stage->camera.eye.z});
    nf_model_draw(stage->device, stage->scene->scenery->skyline, &(nf_model_draw_desc){&world});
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
