// Turns what befell the players in a tick into sounds, particles and the times that poses run from.
#include "stage.h"

#include <string.h>

#define LONG_AGO (-100.0f)

typedef struct {
    leap_view *view;
    const leap_world *world;
    nf_audio *audio;
    float now;
} moment;

static const leap_particle_kind dust = {.prop = LEAP_PROP_PUFF,
                                        .color = {1, 0.96f, 0.88f, 0.8f},
                                        .speed = {0, -22},
                                        .scatter = {16, 2},
                                        .spread = {150, 22},
                                        .scale = 0.42f,
                                        .end_scale = 0.14f,
                                        .seconds = 0.36f},
                                footstep = {.prop = LEAP_PROP_PUFF,
                                            .color = {1, 0.96f, 0.88f, 0.6f},
                                            .speed = {0, -40},
                                            .spread = {20, 10},
                                            .scale = 0.3f,
                                            .end_scale = 0.1f,
                                            .seconds = 0.3f},
                                rubble = {.prop = LEAP_PROP_CHIP,
                                          .color = {0.95f, 0.7f, 0.39f, 1},
                                          .speed = {0, 20},
                                          .scatter = {72, 6},
                                          .spread = {50, 60},
                                          .gravity = 900,
                                          .spin = 12,
                                          .scale = 0.24f,
                                          .end_scale = 0.16f,
                                          .seconds = 0.6f},
                                ripple = {.prop = LEAP_PROP_RING,
                                          .color = {1, 1, 1, 0.8f},
                                          .scale = 0.3f,
                                          .end_scale = 1.7f,
                                          .seconds = 0.28f},
                                stars = {.prop = LEAP_PROP_STAR,
                                         .color = {1, 0.85f, 0.25f, 1},
                                         .speed = {0, -90},
                                         .spread = {330, 280},
                                         .gravity = 700,
                                         .spin = 14,
                                         .scale = 0.5f,
                                         .end_scale = 0.25f,
                                         .seconds = 0.65f},
                                jostle = {.prop = LEAP_PROP_STAR,
                                          .color = {1, 1, 1, 1},
                                          .speed = {0, -150},
                                          .spread = {150, 40},
                                          .gravity = 400,
                                          .spin = 10,
                                          .scale = 0.34f,
                                          .end_scale = 0.15f,
                                          .seconds = 0.4f},
                                glitter = {.prop = LEAP_PROP_SPARKLE,
                                           .color = {0.65f, 0.96f, 1, 1},
                                           .scatter = {8, 8},
                                           .spread = {220, 220},
                                           .scale = 0.5f,
                                           .end_scale = 0.08f,
                                           .seconds = 0.5f},
                                heart = {.prop = LEAP_PROP_HEART,
                                         .color = {1, 1, 1, 1},
                                         .speed = {0, -90},
                                         .scale = 0.2f,
                                         .end_scale = 0.65f,
                                         .seconds = 0.7f},
                                confetti = {.prop = LEAP_PROP_CHIP,
                                            .speed = {0, -300},
                                            .scatter = {20, 10},
                                            .spread = {560, 380},
                                            .gravity = 520,
                                            .spin = 22,
                                            .scale = 0.36f,
                                            .end_scale = 0.28f,
                                            .seconds = 1.5f};

static nf_vec2 feet_of(const leap_player *player) {
    return (nf_vec2){leap_pixels(player->x), leap_pixels(player->y)};
}

static nf_vec2 above(nf_vec2 at, float by) { return (nf_vec2){at.x, at.y - by}; }

static void emit(const moment *m, nf_vec2 at, uint32_t count, const leap_particle_kind *kind) {
    leap_emit(&m->view->round.particles, m->now, at, count, kind);
}

static void say(const moment *m, nf_vec2 at, const char *word, uint32_t rgb) {
    const float margin = 70;
    at = (nf_vec2){nf_clamp(at.x, margin, LEAP_STAGE_SIDE - margin),
                   nf_max(at.y, m->view->round.scroll_after + 150)};
    emit(m, at, 1,
         &(leap_particle_kind){.word = word,
                               .color = nf_color_hex(rgb),
                               .speed = {0, -40},
                               .scale = 1.4f,
                               .end_scale = 1,
                               .seconds = 0.9f});
}

// It is heard from the side of the shaft that it comes from.
static void play(const moment *m, leap_sound sound, float x, float volume, float pitch) {
    const float widest_pan = 0.7f;
    nf_sound_play(m->audio, m->view->assets.sounds[sound],
                  &(nf_sound_play_desc){.gain = nf_given(volume),
                                        .pitch = pitch,
                                        .pan = widest_pan * (2 * x / LEAP_STAGE_SIDE - 1)});
}

static void land(const moment *m, const leap_player *player, leap_actor *actor) {
    static const leap_sound sounds[] = {
        [LEAP_PLAIN] = LEAP_SOUND_LAND,        [LEAP_SPRING] = LEAP_SOUND_SPRING,
        [LEAP_SLIDE_LEFT] = LEAP_SOUND_BELT,   [LEAP_SLIDE_RIGHT] = LEAP_SOUND_BELT,
        [LEAP_CRUMBLING] = LEAP_SOUND_CRUMBLE, [LEAP_SPIKED] = LEAP_SOUND_LAND,
        [LEAP_BOTTOM] = LEAP_SOUND_LAND};
    actor->landed = m->now;
    play(m, sounds[player->last.kind], actor->after.x, 1,
         nf_random_between(&m->view->round.particles.random, 0.94f, 1.06f));
    if (player->last.kind == LEAP_SPRING)
        emit(m, actor->after, 1, &ripple);
    else
        emit(m, above(actor->after, 4), 7, &dust);
}

static void meet_fate(const moment *m, const leap_player *player, leap_actor *actor) {
    actor->met_fate = m->now;
    if (player->fate == LEAP_FELL) play(m, LEAP_SOUND_FALL, actor->after.x, 1, 1);
    if (player->fate == LEAP_SPIKED_OUT) emit(m, above(actor->after, 30), 10, &stars);
    if (player->fate == LEAP_ARRIVED) emit(m, above(actor->after, 30), 90, &confetti);
}

static void gain(const moment *m, const leap_player *player, leap_actor *actor) {
    // A major scale, which rises gem by gem to the bubble.
    static const float notes[LEAP_GEMS_PER_BUBBLE] = {1,      1.125f, 1.25f, 1.333f, 1.5f,
                                                      1.667f, 1.875f, 2,     2.25f,  2.5f};
    nf_vec2 middle = above(actor->after, 30);
    if (player->events & LEAP_HEALED) {
        actor->healed = m->now;
        emit(m, above(actor->after, 80), 1, &heart);
        play(m, LEAP_SOUND_CHIME, middle.x, 0.5f, 0.75f);
    }
    if (player->events & LEAP_GOT_GEM) {
        actor->got_gem = m->now;
        emit(m, middle, 9, &glitter);
        play(m, LEAP_SOUND_CHIME, middle.x, 0.9f, notes[(player->gems - 1) % LEAP_GEMS_PER_BUBBLE]);
    }
    if (player->events & (LEAP_GOT_BUBBLE | LEAP_REVIVED)) {
        emit(m, middle, 1, &ripple);
        emit(m, middle, 14, &glitter);
        say(m, above(actor->after, 100), player->events & LEAP_REVIVED ? "Back!" : "Bubble!", LEAP_GEM_BLUE);
    }
}

static void suffer(const moment *m, const leap_player *player, leap_actor *actor) {
    _Static_assert(LEAP_SPIKE_DAMAGE == 5, "the word below says so");
    nf_vec2 middle = above(actor->after, 30);
    if (player->events & LEAP_HURT) {
        actor->hurt = m->view->round.shaken = m->now;
        actor->life_before_hurt = actor->life;
        emit(m, middle, 8, &stars);
        say(m, above(actor->after, 90), "-5", LEAP_RED);
        play(m, LEAP_SOUND_SPIKE, middle.x, 1, 1);
    }
    if (player->events & LEAP_LOST_BUBBLE) {
        emit(m, middle, 1, &ripple);
        emit(m, middle, 16, &glitter);
        say(m, above(actor->after, 90), "Pop!", LEAP_GEM_BLUE);
        play(m, LEAP_SOUND_PUSH, middle.x, 1.4f, 2);
    }
    if (player->events & LEAP_PUSHED) {
        if (m->now - actor->pushed > 0.25f) {
            emit(m, above(middle, 34), 2, &jostle);
            play(m, LEAP_SOUND_PUSH, middle.x, 0.6f, 1);
        }
        actor->pushed = m->now;
    }
}

static void follow(const moment *m, const leap_player *player, leap_actor *actor) {
    enum { STEP_TICKS = 6 };
    actor->before = player->events & LEAP_REVIVED ? feet_of(player) : actor->after;
    actor->after = feet_of(player);
    if (player->run) actor->faces_left = player->run < 0;
    if (!player->fate && player->standing && player->run && m->world->ticks % STEP_TICKS == 0)
        emit(m, above(actor->before, 4), 1, &footstep);
    if (player->events & LEAP_LANDED) land(m, player, actor);
    gain(m, player, actor);
    suffer(m, player, actor);
    if (player->events & LEAP_MET_FATE) meet_fate(m, player, actor);
    actor->life = player->life;
}

static void count_floors(const moment *m, int64_t best) {
    leap_view *view = m->view;
    int32_t floor = leap_best_floor(m->world);
    if (floor == view->round.floor) return;
    bool milestone = floor / LEAP_MILESTONE_FLOORS > view->round.floor / LEAP_MILESTONE_FLOORS;
    bool record = best > 0 && view->round.floor <= best && floor > best;
    if ((milestone || record) && !leap_is_decided(m->world)) {
        float y = leap_pixels(leap_floor_y(floor));
        emit(m, (nf_vec2){60, y}, 24, &confetti);
        emit(m, (nf_vec2){LEAP_STAGE_SIDE - 60, y}, 24, &confetti);
        play(m, LEAP_SOUND_MILESTONE, LEAP_STAGE_SIDE / 2.0f, 1, record ? 1.5f : 1);
    }
    view->round.floor = floor;
    view->round.new_floor = m->now;
}

static void sound_ending(const moment *m) {
    enum { FANFARE_TICK = 30 };
    if (m->world->ending_ticks != FANFARE_TICK) return;
    bool person_won = leap_outcome(m->world, 0) == NF_WON ||
                      (leap_outcome(m->world, 1) == NF_WON && m->view->round.actors[1].hero != LEAP_ROBOT);
    play(m, person_won ? LEAP_SOUND_WIN : LEAP_SOUND_LOSE, LEAP_STAGE_SIDE / 2.0f, 1, 1);
}

void leap_view_start(leap_view *view, const leap_world *world, leap_hero second) {
    memset(&view->round, 0, sizeof view->round);
    view->round.particles.random = nf_random_seeded(world->setup.seed);
    view->round.new_floor = view->round.shaken = LONG_AGO;
    for (uint32_t i = 0; i < NF_MAX_PLAYERS; i++) {
        nf_vec2 feet = feet_of(&world->players[i]);
        leap_actor *actor = &view->round.actors[i];
        *actor = (leap_actor){.hero = i ? second : LEAP_MINER,
                              .before = feet,
                              .after = feet,
                              .faces_left = !i && world->setup.players == 2,
                              .life = LEAP_FULL_LIFE};
        actor->landed = actor->hurt = actor->healed = actor->pushed = actor->got_gem = LONG_AGO;
    }
}

void leap_view_react(leap_view *view, const leap_world *world, const nf_game *game) {
    moment m = {view, world, game->audio, leap_seconds(world->ticks)};
    view->round.scroll_before = view->round.scroll_after;
    view->round.scroll_after = leap_pixels(world->scroll);
    for (uint32_t i = 0; i < world->setup.players; i++)
        follow(&m, &world->players[i], &view->round.actors[i]);
    for (const leap_platform *one = world->platforms; one < world->platforms + world->platform_count; one++)
        if (one->kind == LEAP_CRUMBLING && one->struck % 6 == 2 && one->struck < LEAP_CRUMBLE_TICKS + 6)
            emit(&m, (nf_vec2){leap_pixels(one->x), leap_pixels(one->y) + 18},
                 leap_has_crumbled(one) ? 10 : 2, &rubble);
    count_floors(&m, game->best_score);
    sound_ending(&m);
}
