// Turns a tick's events into sounds and particles.
#include "view/view.h"

typedef struct {
    uint32_t count;
    maze_sprite sprite;
    uint32_t color; // Zero: many.
    float speed, rise, size, seconds;
} burst;

static void scatter(const maze_scene *scene, maze_spot at, burst kind) {
    static const uint32_t confetti[] = {MAZE_GOLD, 0xFF6B6B, 0x5FE0FF, 0xFFFFFF, 0x9CF06A};
    maze_motion *motion = &scene->view->motion;
    nf_random *random = &scene->view->random;
    for (uint32_t i = 0; i < kind.count; i++) {
        float angle = nf_random_between(random, 0, 2 * NF_PIF),
              speed = kind.speed * nf_random_between(random, 0.25f, 1);
        float seconds = kind.seconds * nf_random_between(random, 0.6f, 1);
        motion->particles[motion->next_particle++ % MAZE_MAX_PARTICLES] =
            (maze_particle){at,
                            {speed * nf_cosf(angle), speed * nf_sinf(angle)},
                            0.1f * kind.rise,
                            kind.rise * nf_random_between(random, 0.4f, 1),
                            1.3f * kind.rise / kind.seconds,
                            kind.size * nf_random_between(random, 0.6f, 1),
                            seconds,
                            seconds,
                            kind.sprite,
                            kind.color ? kind.color : confetti[i % NF_COUNT(confetti)]};
    }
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
    maze_spot here = maze_shifted(maze_middle(scene->grid, round->runner.cell), round->runner.offset);
    float variety = nf_random_between(&scene->view->random, 0.9f, 1.1f);
    if (round->events & MAZE_STEPPED) {
        play(scene, MAZE_SOUND_STEP, 1, variety * (0.9f + 0.3f * round->runner.pace));
        if (!round->first_person)
            scatter(scene, maze_shifted(here, (nf_vec2){0, 0.2f}),
                    (burst){2, MAZE_SPRITE_GLOW, 0xFFFFFF, 0.5f, 0.3f, 0.55f, 0.45f});
    }
    if (round->events & MAZE_BUMPED && motion->bump == 0) {
        play(scene, MAZE_SOUND_BUMP, 0.6f, variety);
        motion->bump = 1;
    }
    if (round->events & MAZE_TOOK_GEM) {
        // Each gem of a maze rings a whole tone above the last.
        play(scene, MAZE_SOUND_GEM, 1, nf_powf(2, (float)(maze_gems_taken(round) - 1) / 6 - 0.25f));
        scatter(scene, maze_middle(scene->grid, round->runner.cell),
                (burst){22, MAZE_SPRITE_SPARK, 0xEBA6FF, 1.8f, 1.8f, 0.34f, 0.8f});
    }
    if (round->events & MAZE_HINTED) play(scene, MAZE_SOUND_HINT, 1, 1);
    if (round->events & MAZE_SWITCHED) play(scene, MAZE_SOUND_SWITCH, 1, round->first_person ? 1 : 1.25f);
    if (round->events & MAZE_CARVED) {
        if (motion->carve_sounds++ % 4 == 0) play(scene, MAZE_SOUND_CARVE, 1, variety);
        scatter(scene, maze_middle(scene->grid, round->carver.head),
                (burst){2, MAZE_SPRITE_SPARK, scene->look->motes, 2, 1.5f, 0.36f, 0.5f});
    }
    if (round->events & MAZE_ESCAPED) {
        play(scene, MAZE_SOUND_WIN, scene->rush ? 0.6f : 1, scene->rush ? 1.5f : 1);
        scatter(scene, here, (burst){110, MAZE_SPRITE_SPARK, 0, 3.6f, 3.6f, 0.42f, 2});
    }
    if (scene->rush) react_to_rush(scene);
}

void maze_effects_move(maze_motion *motion, float seconds) {
    float drag = nf_expf(-1.6f * seconds);
    for (maze_particle *one = motion->particles; one < motion->particles + MAZE_MAX_PARTICLES; one++) {
        if (one->life <= 0) continue;
        one->life -= seconds;
        one->velocity = nf_vec2_scale(one->velocity, drag);
        one->at = maze_shifted(one->at, nf_vec2_scale(one->velocity, seconds));
        one->rise -= one->gravity * seconds;
        one->height += one->rise * seconds;
    }
}
