// Opens the view, and runs its parts in order.
#include "view/view.h"

#include <stdlib.h>

#define SHADOW_DISTANCE 32.0f

enum { SHADOW_MAP_SIDE = 704 }; // Texels of 5 cm. Past about this size the map outgrows a processor's cache.

bool op_view_open(op_view *view, const nf_game *game, nf_error *err) {
    view->game = game;
    if (!op_art_load(&view->art, game, err)) return false;
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++)
        if (!(view->hand.poses[weapon] = nf_pose_create(view->art.weapons[weapon], err))) return false;
    return op_gallery_open(view, err);
}

void op_view_close(op_view *view) {
    op_view_leave(view);
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++) nf_pose_destroy(view->hand.poses[weapon]);
    nf_texture_destroy(view->game->device, view->gallery.picture);
    op_sounds_free(&view->sounds);
    op_art_free(&view->art, view->game->device);
}

static bool light_scene(const op_view *view, nf_error *err) {
    const op_climate *climate = view->climate;
    nf_sky sky = {.zenith = nf_color_hex(climate->zenith),
                  .horizon = nf_color_hex(climate->horizon),
                  .sun_color = nf_color_hex(climate->sun),
                  .cloud_color = nf_color_hex(climate->cloud),
                  .sun_direction = climate->sun_direction,
                  .clouds = climate->clouds,
                  .seed = view->world->level->theme,
                  .stars = climate->is_night};
    nf_fog fog = {.kind = NF_FOG_LINEAR, .start = climate->fog_start, .end = climate->fog_end};
    nf_scene_set_environment(view->scene, &(nf_environment){.ambient = nf_color_hex(climate->ambient),
                                                            .has_sky = true,
                                                            .sky = sky,
                                                            .fog = fog,
                                                            .shadow_distance = SHADOW_DISTANCE,
                                                            .shadow_size = SHADOW_MAP_SIDE});
    nf_light sun = {.direction = climate->sun_direction,
                    .diffuse = op_dimmed(sky.sun_color, climate->sun_strength)};
    return NF_HANDLE_SET(nf_node_add(view->scene, &(nf_node_desc){.light = &sun, .shadows = true}, err));
}

bool op_view_enter(op_view *view, const op_world *world, nf_error *err) {
    view->world = world;
    view->climate = &op_climates[world->level->theme];
    view->eye = (op_eye){0};
    view->hud = (op_hud){0};
    op_sounds_prepare(&view->sounds, view->game);
    view->actors = calloc(world->enemy_count + 1, sizeof *view->actors);
    view->exhibits = calloc(world->pickup_count + 1, sizeof *view->exhibits);
    view->fixtures = calloc(world->fixture_count + 1, sizeof *view->fixtures);
    view->openings = calloc(world->fixture_count + 1, sizeof *view->openings);
    if (!view->actors || !view->exhibits || !view->fixtures || !view->openings)
        return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    return (view->scene = nf_scene_create(view->game->device, err)) && light_scene(view, err) &&
           op_terrain_build(view, err) && op_skyline_build(view, err) && op_scenery_build(view, err) &&
           op_effects_build(view, err);
}

void op_view_leave(op_view *view) {
    if (!view->world) return;
    nf_scene_destroy(view->scene);
    op_terrain_free(view);
    free(view->actors);
    free(view->exhibits);
    free(view->fixtures);
    free(view->openings);
    view->scene = NULL;
    view->world = NULL;
}

void op_view_react(op_view *view) {
    const op_world *world = view->world;
    op_eye_follow(view);
    op_effects_trail_missiles(view);
    for (const op_event *event = world->events; event < world->events + world->event_count; event++) {
        op_effects_react(view, event);
        op_eye_react(view, event);
        op_hand_react(view, event);
        op_hud_react(&view->hud, world, event);
    }
    op_sounds_react(&view->sounds, view->game->audio, world);
}

static void draw_scene(op_view *view) {
    static const nf_shadows by_setting[] = {NF_SHADOWS_NONE, NF_SHADOWS_BLOBS, NF_SHADOWS_BEST};
    const nf_game *game = view->game;
    if (game->input->keys[NF_KEY_F3].pressed) view->inspection = (view->inspection + 1) % OP_INSPECTIONS;
    if (view->inspection != OP_FRUSTUM_FROZEN) view->frozen_camera = view->camera;
    nf_scene_view picture = {.camera = view->camera,
                             .target = game->target,
                             .shadows = by_setting[game->settings[OP_SET_SHADOWS]],
                             .vertex_lighting = true,
                             .cull_camera =
                                 view->inspection == OP_FRUSTUM_FROZEN ? &view->frozen_camera : NULL,
                             .show_octree = view->inspection != OP_NOT_INSPECTING};
    nf_scene_draw(view->scene, &picture,
                  NULL); // It fails only if memory runs out, and then leaves things out.
}

void op_view_draw(op_view *view, nf_vec2 pending_look) {
    const nf_game *game = view->game;
    view->delta = game->is_paused ? 0 : game->delta;
    view->seconds += view->delta;
    view->lateness = game->is_paused ? 0 : (1 - game->alpha) * OP_TICK;
    view->camera = op_eye_camera(view, pending_look);
    nf_audio_set_listener(game->audio, view->camera);

    op_gallery_paint(view);
    op_terrain_update(view);
    nf_node_set_position(view->scene, view->skyline, view->camera.eye);
    op_scenery_update(view);
    op_actors_update(view);
    op_effects_update(view);
    nf_scene_advance(view->scene, view->delta);

    draw_scene(view);
    op_glows_draw(view);
    op_hand_draw(view);
    if (game->settings[OP_SET_SMOOTH_EDGES]) nf_device_smooth_edges(game->device);
    if (!game->is_backdrop) op_hud_draw(view);
}
