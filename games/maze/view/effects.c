// Turns a tick's events into sounds and particles.
#include "view/view.h"

static const nf_color CONFETTI_COLORS[] = {
    {1, 0.82f, 0.24f, 1}, {1, 0.42f, 0.42f, 1}, {0.37f, 0.88f, 1, 1}, {1, 1, 1, 1}, {0.61f, 0.94f, 0.42f, 1}};

static const nf_burst DUST = {.frame = MAZE_SPRITE_GLOW,
                              .life_seconds = 0.45f,
                              .size = 0.55f,
                              .velocity.z = 0.35f,
                              .spread = {0.5f, 0.5f, 0.1f},
                              .gravity.z = -0.9f};
static const nf_burst GLITTER = {.frame = MAZE_SPRITE_SPARK,
                                 .color = {0.92f, 0.65f, 1, 1},
                                 .life_seconds = 0.8f,
                                 .size = 0.34f,
                                 .velocity.z = 2,
                                 .spread = {1.7f, 1.7f, 0.7f},
                                 .gravity.z = -3.3f};
static const nf_burst CHIPS = {.frame = MAZE_SPRITE_SPARK,
                               .life_seconds = 0.5f,
                               .size = 0.36f,
                               .velocity.z = 1.7f,
                               .spread = {1.9f, 1.9f, 0.5f},
                               .gravity.z = -4.5f};
static const nf_burst CONFETTI = {.frame = MAZE_SPRITE_SPARK,
                                  .colors = CONFETTI_COLORS,
                                  .color_count = NF_COUNT(CONFETTI_COLORS),
                                  .life_seconds = 2,
                                  .size = 0.42f,
                                  .velocity.z = 4.8f,
                                  .spread = {3.4f, 3.4f, 1.9f},
                                  .gravity.z = -2.6f};

// Each is placed from the middle of the cell in its tag, since a float cannot span the longest maze.
static void scatter(const maze_scene *scene, uint32_t cell, nf_vec2 offset, uint32_t count, nf_burst burst) {
    burst.tag = cell;
    burst.solid_share = 0.33f;
    burst.variation = 0.4f;
    burst.drag = 1.6f;
    nf_particles_burst(scene->view->particles, offset, count, &burst);
}

maze_spot maze_particle_spot(const maze_scene *scene, const nf_particle *particle) {
    return maze_shifted(maze_middle(scene->grid, particle->tag), particle->sprite.position);
}

static void play(const maze_scene *scene, maze_sound sound, float volume, float pitch) {
    nf_sound_play(scene->game->audio, scene->view->assets.sounds[sound],
                  &(nf_sound_play_desc){.gain = nf_given(volume), .pitch = pitch});
}

static void show_gain(maze_motion *motion, uint32_t ticks) {
    motion->popup_seconds = ticks / NF_TICKS_PER_SECOND;
    motion->popup_life = 0.9f;
}

static void react_to_rush(const maze_scene *scene) {
    enum { WARNING_TICKS = 5 * NF_TICKS_PER_SECOND };
    const maze_round *round = scene->round;
    uint32_t left = scene->rush->ticks_left;
    if (round->events & MAZE_TOOK_GEM) show_gain(&scene->view->motion, MAZE_RUSH_GEM_TICKS);
    if (round->events & MAZE_ESCAPED) show_gain(&scene->view->motion, maze_rush_reward(round));
    if (!left)
        play(scene, MAZE_SOUND_LOSE, 1, 1);
    else if (left <= WARNING_TICKS && left % NF_TICKS_PER_SECOND == 0 && !round->escaped)
        play(scene, MAZE_SOUND_CARVE, 3, 0.8f);
}

void maze_effects_react(const maze_scene *scene) {
    const maze_round *round = scene->round;
    maze_motion *motion = &scene->view->motion;
    const maze_runner *runner = &round->runner;
    float variety = nf_random_between(&scene->view->random, 0.9f, 1.1f);
    if (round->events & MAZE_STEPPED) {
        play(scene, MAZE_SOUND_STEP, 1, variety * (0.9f + 0.3f * runner->pace));
        if (!round->first_person)
            scatter(scene, runner->cell, nf_vec2_add(runner->offset, (nf_vec2){0, 0.2f}), 2, DUST);
    }
    if (round->events & MAZE_BUMPED && motion->bump == 0) {
        play(scene, MAZE_SOUND_BUMP, 0.6f, variety);
        motion->bump = 1;
    }
    if (round->events & MAZE_TOOK_GEM) {
        // Each gem of a maze rings a whole tone above the last.
        play(scene, MAZE_SOUND_GEM, 1, nf_powf(2, (float)(maze_gems_taken(round) - 1) / 6 - 0.25f));
        scatter(scene, runner->cell, (nf_vec2){0}, 22, GLITTER);
    }
    if (round->events & MAZE_HINTED) play(scene, MAZE_SOUND_HINT, 1, 1);
    if (round->events & MAZE_SWITCHED) play(scene, MAZE_SOUND_SWITCH, 1, round->first_person ? 1 : 1.25f);
    if (round->events & MAZE_CARVED) {
        if (motion->carve_sounds++ % 4 == 0) play(scene, MAZE_SOUND_CARVE, 1, variety);
        nf_burst chips = CHIPS;
        chips.color = nf_color_hex(scene->look->motes);
        scatter(scene, round->carver.head, (nf_vec2){0}, 2, chips);
    }
    if (round->events & MAZE_ESCAPED) {
        play(scene, MAZE_SOUND_WIN, scene->rush ? 0.6f : 1, scene->rush ? 1.5f : 1);
        scatter(scene, runner->cell, runner->offset, 110, CONFETTI);
    }
    if (scene->rush) react_to_rush(scene);
}
