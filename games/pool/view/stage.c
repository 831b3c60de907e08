// Draws the room, the balls and the cue. The room's light is baked into its vertices, so
// only what moves is lit here.
#include "../game.h"

#include <ninefold/asset.h>
#include <ninefold/scene_file.h>

#include <stdio.h>

#define ABOVE_THE_ROOM 2.1f
#define FAR_BALL 14 // The radius in pixels below which the coarser ball looks as round.

static bool load_texture(nf_device *device, nf_texture *texture, const char *name, nf_error *err) {
    *texture = nf_texture_load(device, nf_asset_path("pool/room/%s.png", name).text, err);
    return NF_HANDLE_SET(*texture);
}

static bool load_model(nf_scene *scene, const nf_model **model, const char *name, nf_log log, nf_error *err) {
    *model = nf_scene_load_model(scene, nf_asset_path("pool/room/%s.x", name).text, log, err);
    return *model != NULL;
}

// The lamps over the table, and the green that the cloth throws up.
static nf_lighting table_lighting(const nf_scene *scene) {
    nf_lighting all = nf_scene_lighting(scene, (nf_box){{-1.3f, 0, -0.7f}, {1.3f, 0.1f, 0.7f}}),
                chosen = {.ambient = all.ambient};
    for (uint32_t i = 0; i < all.light_count && chosen.light_count + 2 < NF_MAX_LIGHTS; i++)
        if (all.lights[i].kind == NF_LIGHT_SPOT) chosen.lights[chosen.light_count++] = all.lights[i];
    chosen.lights[chosen.light_count++] =
        (nf_light){.direction = {0, 1, 0}, .diffuse = {0, 0.13f, 0.04f, 1}, .specular = {0, 0, 0, 1}};
    return chosen;
}

bool pool_stage_load(pool_stage *stage, nf_device *device, nf_log log, nf_error *err) {
    stage->scene = nf_scene_load(
        device, &(nf_scene_file_desc){.path = nf_asset_path("pool/room/room.json").text, .log = log}, err);
    if (!stage->scene) return false;
    stage->ceiling = nf_node_find(stage->scene, "ceiling");
    stage->lighting = table_lighting(stage->scene);
    nf_scene_advance(stage->scene, 1); // The fire is already burning.
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++) {
        char name[32];
        snprintf(name, sizeof name, "ball_%u", ball);
        if (!load_texture(device, &stage->skins[ball], name, err)) return false;
    }
    if (!load_model(stage->scene, &stage->ball, "ball", log, err) ||
        !load_model(stage->scene, &stage->far_ball, "far_ball", log, err) ||
        !load_model(stage->scene, &stage->cue, "cue", log, err))
        return false;
    stage->reflection = nf_texture_create(
        device,
        &(nf_texture_desc){.size = {POOL_REFLECTION_SIZE, POOL_REFLECTION_SIZE}, .kind = NF_TEXTURE_TARGET},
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

// Lit at its vertices, a ball's small highlights would flicker as it rolls, so there the sphere map alone
// gives them.
static void draw_ball(const nf_game *game, const pool_view *view, uint32_t number, bool pixel_lighting) {
    const pool_figure *ball = &view->reel.figures[number];
    // Even the white is short of full brightness, which leaves room for the gloss.
    float light = 0.84f * (1 - ball->depth), shine = pixel_lighting ? 0.45f * light * light : 0;
    nf_mat4 world = nf_mat4_compose((nf_vec3){1, 1, 1}, ball->turn, ball->position);
    nf_material resin = {.diffuse = {light, light, light, 1},
                         .specular = {shine, shine, shine, 1},
                         .power = 110,
                         .shading = pixel_lighting ? NF_SHADING_PIXEL : NF_SHADING_VERTEX,
                         .stages = {{.texture = view->stage.skins[number], .wrap_v = NF_WRAP_CLAMP}}};
    if (ball->depth < 0.3f)
        resin.stages[1] = (nf_stage){.texture = view->stage.reflection,
                                     .combine = NF_COMBINE_ADD,
                                     .filter = NF_FILTER_BILINEAR,
                                     .wrap_u = NF_WRAP_CLAMP,
                                     .wrap_v = NF_WRAP_CLAMP,
                                     .uv_source = NF_UV_SPHERE};
    nf_camera camera = pool_camera_get(game);
    float pixels = POOL_RADIUS * (float)game->size.height / 2 / nf_tanf(camera.fov_radians / 2) /
                   nf_vec3_distance(camera.eye, ball->position);
    nf_model_draw(game->device, pixels < FAR_BALL ? view->stage.far_ball : view->stage.ball,
                  &(nf_model_draw_desc){.world = &world, .material = &resin});
}

// Whether a lamp, seen from there, would cover any of the table.
static bool lamps_are_in_the_way(const nf_lighting *lighting, nf_vec3 eye) {
    const float margin = 0.55f;
    for (const nf_light *lamp = lighting->lights; lamp->kind == NF_LIGHT_SPOT; lamp++) {
        float drop = eye.y - lamp->position.y;
        if (nf_vec3_distance(eye, lamp->position) < margin) return true;
        if (drop <= 0) continue;
        nf_vec3 behind = nf_vec3_lerp(eye, lamp->position, eye.y / drop);
        if (fabsf(behind.x) < POOL_HALF_LENGTH + margin && fabsf(behind.z) < POOL_HALF_WIDTH + margin)
            return true;
    }
    return eye.y > ABOVE_THE_ROOM;
}

bool pool_stage_draw(const nf_game *game, const pool_cue *cue, nf_error *err) {
    const pool_view *view = &((const pool_session *)game->data)->view;
    const pool_stage *stage = &view->stage;
    nf_camera camera = pool_camera_get(game);
    pool_reflection_draw(stage, game->device, camera);
    nf_scene_advance(stage->scene, game->delta);
    nf_node_set_hidden(stage->scene, stage->ceiling, lamps_are_in_the_way(&stage->lighting, camera.eye));
    if (!nf_scene_draw(stage->scene,
                       &(nf_scene_view){.camera = camera, .target = game->target, .shadows = NF_SHADOWS_NONE},
                       err))
        return false;
    nf_lighting lighting = stage->lighting;
    // What the room throws back, on the side that is seen.
    lighting.lights[lighting.light_count++] = (nf_light){.direction = nf_vec3_sub(camera.at, camera.eye),
                                                         .diffuse = {0.17f, 0.17f, 0.18f, 1},
                                                         .specular = {0, 0, 0, 1}};
    nf_device_set_lighting(game->device, &lighting);
    bool pixel_lighting = nf_device_get_caps(game->device).pixel_lighting;
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++)
        if (view->reel.figures[ball].shown) draw_ball(game, view, ball, pixel_lighting);
    pool_shadows_draw(view, game->device, cue);
    if (cue->opacity > 0)
        nf_model_draw(game->device, stage->cue,
                      &(nf_model_draw_desc){.world = &cue->world,
                                            .tint = {1, 1, 1, pool_cue_opacity_from(cue, camera.eye)}});
    return true;
}
