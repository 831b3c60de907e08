// Chooses the view, and moves all that animates.
#include "view/view.h"

#define SWOOP_SECONDS 0.55f
#define FAREWELL_SECONDS 1.6f

maze_scene maze_scene_make(const nf_game *game, maze_view *view, const maze_round *round,
                           const maze_rush *rush) {
    // The HUD is laid out for 1100 by 720 or more, and in a small window stays readable with less in it.
    nf_vec2 pixels = {(float)game->size.width, (float)game->size.height};
    float scale = nf_max(nf_min(pixels.x / 1100, pixels.y / 720),
                         nf_min(0.75f, nf_min(pixels.x / 640, pixels.y / 400)));
    maze_scene scene = {game,
                        game->canvas,
                        view,
                        round,
                        &round->grid,
                        rush,
                        &MAZE_LOOKS[round->plan.world],
                        &view->assets.worlds[round->plan.world],
                        nf_vec2_scale(pixels, 1 / scale),
                        scale,
                        (float)fmod(game->seconds, 3600)};
    if (round->failed) return scene;
    const maze_runner *runner = &round->runner;
    float behind = round->escaped ? 0 : 1 - game->alpha;
    scene.runner = maze_shifted(maze_middle(&round->grid, runner->cell),
                                nf_vec2_sub(runner->offset, nf_vec2_scale(runner->velocity, behind)));
    return scene;
}

void maze_view_reset(maze_view *view) {
    view->motion = (maze_motion){0};
    nf_particles_clear(view->particles);
    view->is_map_open = false;
}

void maze_view_react(const maze_scene *scene) {
    maze_view *view = scene->view;
    if (scene->round->events & MAZE_BEGAN) maze_view_reset(view);
    if (!scene->round->first_person || scene->round->carving)
        maze_camera_react(scene);
    else if (nf_action_pressed(&view->input, MAZE_OVERVIEW))
        view->is_map_open = !view->is_map_open;
    maze_effects_react(scene);
}

static void move_lift(const maze_scene *scene) {
    const maze_round *round = scene->round;
    maze_motion *motion = &scene->view->motion;
    bool is_inside = round->first_person && !round->carving && !scene->game->is_backdrop;
    bool swoops = scene->game->settings[MAZE_SET_MOTION];
    float goal = !is_inside || (swoops && round->escaped && !scene->rush);
    float step = !swoops || motion->age == 0
                     ? 1
                     : scene->game->delta / (round->escaped ? FAREWELL_SECONDS : SWOOP_SECONDS);
    motion->lift += nf_clamp(goal - motion->lift, -step, step);
}

static void animate(const maze_scene *scene) {
    maze_motion *motion = &scene->view->motion;
    const maze_round *round = scene->round;
    float delta = scene->game->delta;
    move_lift(scene);
    maze_camera_move(scene);
    if (!scene->game->is_paused)
        motion->stride = fmodf(motion->stride + nf_vec2_length(round->runner.velocity) * NF_TICKS_PER_SECOND *
                                                    delta * (round->first_person ? 1.5f : 0.8f),
                               2);
    motion->bump = nf_max(motion->bump - 5 * delta, 0);
    motion->popup_life = nf_max(motion->popup_life - delta, 0);
    motion->cheer = round->escaped ? motion->cheer + delta : 0;
    motion->map_size = nf_lerp(motion->map_size, scene->view->is_map_open, maze_easing(scene, 14));
    motion->age += nf_max(delta, 1e-6f);
    nf_particles_set_time(scene->view->particles, motion->age);
}

void maze_view_draw(const maze_scene *scene) {
    const maze_round *round = scene->round;
    animate(scene);
    if (!round->carving && (round->first_person || scene->view->motion.lift < 1))
        maze_draw_inside(scene);
    else
        maze_draw_above(scene);
    if (!scene->game->is_backdrop) maze_draw_hud(scene);
}
