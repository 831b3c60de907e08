// Draws the room, the balls, the cue and their shadows. The room's light is baked into its vertices, so
// only what moves is lit here.
#include "../game.h"

#include <ninefold/asset.h>
#include <ninefold/scene_file.h>

#include <stdio.h>

#define BALL_RADIUS ((float)POOL_BALL_RADIUS)
#define CUE_LENGTH 1.47f
#define SHADOW_LIFT 0.0006f
#define ABOVE_THE_LAMPS 1.95f // From higher up they would hide the table.

enum {
    REFLECTION_SIZE = 96,
    MIRROR_RINGS = 12,
    MIRROR_SECTORS = 24,
    QUAD = 6,
    MOST_SHADOWS = (POOL_BALLS + 1) * (NF_MAX_LIGHTS + 1)
};

static const uint32_t QUAD_CORNERS[QUAD] = {0, 1, 3, 0, 3, 2};

static bool load_texture(nf_device *device, nf_texture *texture, const char *name, nf_error *err) {
    *texture = nf_texture_load(device, nf_asset_path("pool/room/%s.png", name).text, err);
    return NF_HANDLE_SET(*texture);
}

// The lamps over the table, and the green that the cloth throws up.
static nf_lighting table_lighting(const nf_scene *scene) {
    nf_lighting all = nf_scene_lighting(scene, (nf_box){{-1.3f, 0, -0.7f}, {1.3f, 0.1f, 0.7f}}),
                chosen = {all.ambient};
    for (uint32_t i = 0; i < all.light_count && chosen.light_count + 1 < NF_MAX_LIGHTS; i++)
        if (all.lights[i].kind == NF_LIGHT_SPOT) chosen.lights[chosen.light_count++] = all.lights[i];
    chosen.lights[chosen.light_count++] =
        (nf_light){.direction = {0, 1, 0}, .diffuse = {0, 0.13f, 0.04f, 1}, .specular = {0, 0, 0, 1}};
    return chosen;
}

bool pool_stage_load(pool_stage *stage, nf_device *device, nf_log log, nf_error *err) {
    stage->scene = nf_scene_load(
        device, &(nf_scene_file_desc){nf_asset_path("pool/room/room.json").text, .log = log}, err);
    if (!stage->scene) return false;
    stage->ceiling = nf_node_find(stage->scene, "ceiling");
    stage->lighting = table_lighting(stage->scene);
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++) {
        char name[32];
        snprintf(name, sizeof name, "ball_%u", ball);
        if (!load_texture(device, &stage->skins[ball], name, err)) return false;
    }
    stage->ball = nf_scene_load_model(stage->scene, nf_asset_path("pool/room/ball.x").text, log, err);
    stage->cue = stage->ball
                     ? nf_scene_load_model(stage->scene, nf_asset_path("pool/room/cue.x").text, log, err)
                     : NULL;
    if (!stage->cue) return false;
    stage->reflection = nf_texture_create(
        device, &(nf_texture_desc){.size = {REFLECTION_SIZE, REFLECTION_SIZE}, .kind = NF_TEXTURE_TARGET},
        err);
    return NF_HANDLE_SET(stage->reflection) && load_texture(device, &stage->shadow, "shadow", err) &&
           load_texture(device, &stage->surroundings, "surroundings", err) &&
           load_texture(device, &stage->icons, "icons", err);
}

void pool_stage_unload(pool_stage *stage, nf_device *device) {
    const nf_texture others[] = {stage->shadow, stage->surroundings, stage->reflection, stage->icons};
    for (size_t i = 0; i < NF_COUNT(others); i++) nf_texture_destroy(device, others[i]);
    for (size_t i = 0; i < POOL_BALLS; i++) nf_texture_destroy(device, stage->skins[i]);
    nf_scene_destroy(stage->scene);
}

// ---- The sphere map ----

// The surroundings' texture holds a direction d at (d.x, d.z) / sqrt(2 + 2 d.y). Polish reflects most at a
// glancing angle.
static nf_vertex mirror_vertex(const nf_mat4 *to_world, pool_vec way, float radius) {
    nf_vec2 at = {(float)way.x * radius, (float)way.y * radius};
    float inside = nf_min(radius, 0.985f), facing = sqrtf(1 - inside * inside);
    nf_vec3 seen = {2 * facing * inside * (float)way.x, 2 * facing * inside * (float)way.y,
                    1 - 2 * facing * facing};
    nf_vec3 d = nf_vec3_transform_direction(seen, *to_world);
    float spread = 0.5f / sqrtf(nf_max(2 + 2 * d.y, 0.001f)), glance = (1 - facing) * (1 - facing);
    float strength =
        nf_clamp(0.95f + 0.75f * d.y, 0.3f, 1) * (0.72f + 0.28f * glance) * nf_clamp(8 + 8 * d.y, 0, 1);
    return (nf_vertex){{(1 + at.x) * REFLECTION_SIZE / 2, (1 - at.y) * REFLECTION_SIZE / 2, 0},
                       .color = nf_rgba_from_color((nf_color){strength, strength, strength, 1}),
                       .uv = {0.5f + d.x * spread, 0.5f + d.z * spread}};
}

// A sphere map holds for one direction of view, so it is drawn anew as the camera turns. The lamps then
// stay on top of the balls, and the windows on their side.
static void draw_reflection(const pool_stage *stage, nf_device *device, nf_camera camera) {
    nf_mat4 to_world = nf_mat4_transpose(nf_camera_view(camera));
    nf_device_begin_pass(device, &(nf_pass_desc){stage->reflection, {0, 0, 0, 1}});
    for (uint32_t sector = 0; sector < MIRROR_SECTORS; sector++) {
        const pool_vec ways[] = {vec_heading(2 * NF_PI * sector / MIRROR_SECTORS),
                                 vec_heading(2 * NF_PI * (sector + 1) / MIRROR_SECTORS)};
        nf_vertex wedge[QUAD * MIRROR_RINGS];
        for (uint32_t i = 0; i < NF_COUNT(wedge); i++) {
            uint32_t corner = QUAD_CORNERS[i % QUAD], ring = i / QUAD + corner / 2;
            float share = (float)ring / MIRROR_RINGS;
            wedge[i] = mirror_vertex(&to_world, ways[corner % 2], 1.04f * share * (1.4f - 0.4f * share));
        }
        nf_device_draw(device,
                       &(nf_draw_desc){.vertices = wedge,
                                       .count = NF_COUNT(wedge),
                                       .screen_space = true,
                                       .material = &(nf_material){
                                           .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                                           .cull = NF_CULL_NONE,
                                           .stages = {{stage->surroundings, .filter = NF_FILTER_BILINEAR}}}});
    }
}

// ---- The cue ----

// The least elevation at which the cue clears the rail and the balls behind the cue ball. It is only shown.
static float clearing_angle(const pool_cue *cue, const pool_figure *figures) {
    const double rail_top = 0.062, ball_top = POOL_BALL_DIAMETER + 0.012, nearest = 0.03;
    pool_vec back = vec_scale(vec_heading(cue->grip.heading), -1);
    double height = POOL_BALL_RADIUS * (1 + cue->grip.up),
           to_rail = fmin((POOL_HALF_LENGTH - copysign(1, back.x) * cue->ball.x) / fmax(fabs(back.x), 1e-6),
                          (POOL_HALF_WIDTH - copysign(1, back.y) * cue->ball.y) / fmax(fabs(back.y), 1e-6));
    double slope = fmax((rail_top - height) / fmax(to_rail, nearest), 0.075);
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++) {
        pool_vec off = vec_sub((pool_vec){figures[ball].position.x, figures[ball].position.z}, cue->ball);
        double along = vec_dot(off, back),
               overlap = (POOL_BALL_RADIUS + 0.02 - fabs(vec_cross(back, off))) / 0.015;
        if (figures[ball].shown && along > 0 && overlap > 0)
            slope = fmax(slope, fmin(overlap, 1) * (ball_top - height) / fmax(along - 0.015, nearest));
    }
    return (float)nf_atan2(slope, 1);
}

// The model's tip is at its origin, and its butt along +y.
static nf_mat4 cue_matrix(const pool_cue *cue, const pool_figure *figures) {
    pool_grip grip = cue->grip;
    pool_vec way = vec_heading(grip.heading),
             slope = vec_heading(nf_max(grip.elevation, clearing_angle(cue, figures)));
    nf_vec3 back = pool_to_world(vec_scale(way, -slope.x), slope.y), left = pool_to_world(vec_left(way), 0),
            up = pool_to_world(vec_scale(way, slope.y), slope.x),
            tip = pool_to_world(cue->ball, POOL_BALL_RADIUS);
    tip =
        nf_vec3_add_scaled(nf_vec3_add_scaled(tip, left, grip.left * BALL_RADIUS), up, grip.up * BALL_RADIUS);
    tip = nf_vec3_add_scaled(tip, back, BALL_RADIUS + cue->gap);
    nf_vec3 side = nf_vec3_cross(back, up);
    return (nf_mat4){{{side.x, side.y, side.z, 0},
                      {back.x, back.y, back.z, 0},
                      {up.x, up.y, up.z, 0},
                      {tip.x, tip.y, tip.z, 1}}};
}

// ---- Shadows: a soft patch on the cloth for each lamp, and a small dark one where a ball rests ----

typedef struct {
    nf_vertex vertices[MOST_SHADOWS * QUAD];
    uint32_t count;
} shadow_list;

static nf_vec3 cast_on_cloth(nf_vec3 place, nf_vec3 lamp) {
    return nf_vec3_lerp(lamp, place, (lamp.y - SHADOW_LIFT) / nf_max(lamp.y - place.y, 0.2f));
}

static void add_patch(shadow_list *list, nf_vec3 centre, nf_vec3 along, float half_width, float darkness) {
    nf_vec3 across = nf_vec3_scale(nf_vec3_normalize((nf_vec3){along.z, 0, -along.x}), half_width);
    for (uint32_t i = 0; i < QUAD; i++) {
        nf_vec2 uv = {(float)(QUAD_CORNERS[i] & 1), (float)(QUAD_CORNERS[i] >> 1)};
        nf_vec3 at =
            nf_vec3_add_scaled(nf_vec3_add_scaled(centre, along, 2 * uv.x - 1), across, 2 * uv.y - 1);
        list->vertices[list->count++] =
            (nf_vertex){{at.x, SHADOW_LIFT, at.z},
                        .color = nf_rgba_from_color((nf_color){0, 0.02f, 0.01f, darkness}),
                        .uv = uv};
    }
}

static void add_ball_shadows(shadow_list *list, const nf_lighting *lighting, const pool_figure *ball) {
    float solid = nf_max(1 - 8 * ball->depth, 0);
    add_patch(list, ball->position, (nf_vec3){0.85f * BALL_RADIUS, 0, 0}, 0.85f * BALL_RADIUS, 0.6f * solid);
    for (const nf_light *lamp = lighting->lights; lamp->kind == NF_LIGHT_SPOT; lamp++) {
        nf_vec3 way = nf_vec3_sub(ball->position, lamp->position),
                level = nf_vec3_normalize((nf_vec3){way.x + 1e-4f, 0, way.z});
        float steepness = nf_max(-nf_vec3_normalize(way).y, 0.3f), radius = 1.32f * BALL_RADIUS;
        add_patch(list, cast_on_cloth(ball->position, lamp->position),
                  nf_vec3_scale(level, radius / steepness), radius,
                  (0.06f + 0.42f * steepness * steepness) * solid);
    }
}

// Of the part of the cue that is over the cloth, fading as it rises.
static void add_cue_shadow(shadow_list *list, const nf_mat4 *cue, float opacity) {
    nf_vec3 tip = nf_vec3_transform_point((nf_vec3){0}, *cue),
            back = nf_vec3_transform_direction((nf_vec3){0, CUE_LENGTH, 0}, *cue);
    float to_end =
              ((float)POOL_HALF_LENGTH + 0.1f - copysignf(1, back.x) * tip.x) / nf_max(fabsf(back.x), 1e-4f),
          to_side =
              ((float)POOL_HALF_WIDTH + 0.1f - copysignf(1, back.z) * tip.z) / nf_max(fabsf(back.z), 1e-4f);
    nf_vec3 half = nf_vec3_scale((nf_vec3){back.x, 0, back.z}, nf_clamp(nf_min(to_end, to_side), 0, 1) / 2);
    add_patch(list, nf_vec3_add(tip, half), half, 0.017f, 0.3f * opacity);
    for (nf_vertex *corner = list->vertices + list->count - QUAD; corner < list->vertices + list->count;
         corner++) {
        if (corner->uv.x > 0) corner->color.a /= 3;
        corner->uv.x = 0.3f + 0.2f * corner->uv.x;
    }
}

static void draw_shadows(const pool_view *view, nf_device *device, const nf_mat4 *cue, float cue_opacity) {
    shadow_list list;
    list.count = 0;
    for (const pool_figure *ball = view->reel.figures; ball < view->reel.figures + POOL_BALLS; ball++)
        if (ball->shown) add_ball_shadows(&list, &view->stage.lighting, ball);
    add_cue_shadow(&list, cue, cue_opacity);
    nf_material material = {.shading = NF_SHADING_UNLIT,
                            .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                            .stages = {{view->stage.shadow, .filter = NF_FILTER_BILINEAR,
                                        .wrap_u = NF_WRAP_CLAMP, .wrap_v = NF_WRAP_CLAMP}},
                            .blend = NF_BLEND_ALPHA,
                            .cull = NF_CULL_NONE,
                            .no_depth_write = true};
    nf_device_draw(device,
                   &(nf_draw_desc){.vertices = list.vertices, .count = list.count, .material = &material});
}

// ---- The picture ----

static void draw_ball(const pool_view *view, nf_device *device, uint32_t number) {
    const pool_figure *ball = &view->reel.figures[number];
    float light = 1 - ball->depth, shine = 0.3f * light * light;
    nf_mat4 world = nf_mat4_compose((nf_vec3){1, 1, 1}, ball->turn, ball->position);
    nf_material resin = {{light, light, light, 1},
                         .specular = {shine, shine, shine, 1},
                         .power = 110,
                         .shading = NF_SHADING_PIXEL,
                         .stages = {{view->stage.skins[number], .wrap_v = NF_WRAP_CLAMP}}};
    if (ball->depth < 0.3f)
        resin.stages[1] = (nf_stage){view->stage.reflection, NF_COMBINE_ADD, NF_FILTER_BILINEAR,
                                     NF_WRAP_CLAMP,          NF_WRAP_CLAMP,  NF_UV_SPHERE};
    nf_model_draw(device, view->stage.ball, &(nf_model_draw_desc){&world, .material = &resin});
}

bool pool_stage_draw(const nf_game *game, const pool_cue *cue, nf_error *err) {
    const pool_view *view = &((const pool_session *)game->data)->view;
    const pool_stage *stage = &view->stage;
    nf_camera camera = pool_camera_get(game);
    draw_reflection(stage, game->device, camera);
    nf_node_set_hidden(stage->scene, stage->ceiling, camera.eye.y > ABOVE_THE_LAMPS);
    if (!nf_scene_draw(stage->scene, &(nf_scene_view){camera, game->target, .shadows = NF_SHADOWS_NONE}, err))
        return false;
    nf_device_set_lighting(game->device, &stage->lighting);
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++)
        if (view->reel.figures[ball].shown) draw_ball(view, game->device, ball);
    nf_mat4 cue_world = cue_matrix(cue, view->reel.figures);
    draw_shadows(view, game->device, &cue_world, cue->opacity);
    if (cue->opacity > 0)
        nf_model_draw(
            game->device, stage->cue,
            &(nf_model_draw_desc){&cue_world, .tint = {1, 1, 1, cue->opacity}, .shading = NF_SHADING_PIXEL});
    if (game->settings[POOL_SETTING_SMOOTH_EDGES]) nf_device_smooth_edges(game->device);
    return true;
}
