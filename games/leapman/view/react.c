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

static nf_vec2 feet_of(const leap_player *player) {
    return (nf_vec2){leap_pixels(player->x), leap_pixels(player->y)};
}

static nf_vec2 above(nf_vec2 at, float by) { return (nf_vec2){at.x, at.y - by}; }

static void emit(const moment *m, nf_vec2 at, uint32_t count, leap_effect effect) {
    leap_emit(&m->view->effects, at, count, effect);
}

static void say(const moment *m, nf_vec2 at, leap_word word) {
    const float margin = 70;
    at = (nf_vec2){nf_clamp(at.x, margin, LEAP_STAGE_SIDE - margin),
                   nf_max(at.y, m->view->round.scroll_after + 150)};
    leap_say(&m->view->effects, at, word);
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
         nf_random_between(&m->view->round.random, 0.94f, 1.06f));
    if (player->last.kind == LEAP_SPRING)
        emit(m, actor->after, 1, LEAP_RIPPLE);
    else
        emit(m, above(actor->after, 4), 7, LEAP_DUST);
}

static void meet_fate(const moment *m, const leap_player *player, leap_actor *actor) {
    actor->met_fate = m->now;
    if (player->fate == LEAP_FELL) play(m, LEAP_SOUND_FALL, actor->after.x, 1, 1);
    if (player->fate == LEAP_SPIKED_OUT) emit(m, above(actor->after, 30), 10, LEAP_STARS);
    if (player->fate == LEAP_ARRIVED) emit(m, above(actor->after, 30), 90, LEAP_CONFETTI);
}

static void gain(const moment *m, const leap_player *player, leap_actor *actor) {
    // A major scale, which rises gem by gem to the bubble.
    static const float notes[LEAP_GEMS_PER_BUBBLE] = {1,      1.125f, 1.25f, 1.333f, 1.5f,
                                                      1.667f, 1.875f, 2,     2.25f,  2.5f};
    nf_vec2 middle = above(actor->after, 30);
    if (player->events & LEAP_HEALED) {
        actor->healed = m->now;
        emit(m, above(actor->after, 80), 1, LEAP_HEART);
        play(m, LEAP_SOUND_CHIME, middle.x, 0.5f, 0.75f);
    }
    if (player->events & LEAP_GOT_GEM) {
        actor->got_gem = m->now;
        emit(m, middle, 9, LEAP_GLITTER);
        play(m, LEAP_SOUND_CHIME, middle.x, 0.9f, notes[(player->gems - 1) % LEAP_GEMS_PER_BUBBLE]);
    }
    if (player->events & (LEAP_GOT_BUBBLE | LEAP_REVIVED)) {
        emit(m, middle, 1, LEAP_RIPPLE);
        emit(m, middle, 14, LEAP_GLITTER);
        say(m, above(actor->after, 100), player->events & LEAP_REVIVED ? LEAP_SAY_BACK : LEAP_SAY_BUBBLE);
    }
}

static void suffer(const moment *m, const leap_player *player, leap_actor *actor) {
    nf_vec2 middle = above(actor->after, 30);
    if (player->events & LEAP_HURT) {
        actor->hurt = m->view->round.shaken = m->now;
        actor->life_before_hurt = actor->life;
        emit(m, middle, 8, LEAP_STARS);
        say(m, above(actor->after, 90), LEAP_SAY_HURT);
        play(m, LEAP_SOUND_SPIKE, middle.x, 1, 1);
    }
    if (player->events & LEAP_LOST_BUBBLE) {
        emit(m, middle, 1, LEAP_RIPPLE);
        emit(m, middle, 16, LEAP_GLITTER);
        say(m, above(actor->after, 90), LEAP_SAY_POP);
        play(m, LEAP_SOUND_PUSH, middle.x, 1.4f, 2);
    }
    if (player->events & LEAP_PUSHED) {
        if (m->now - actor->pushed > 0.25f) {
            emit(m, above(middle, 34), 2, LEAP_JOSTLE);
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
        emit(m, above(actor->before, 4), 1, LEAP_FOOTSTEP);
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
        emit(m, (nf_vec2){60, y}, 24, LEAP_CONFETTI);
        emit(m, (nf_vec2){LEAP_STAGE_SIDE - 60, y}, 24, LEAP_CONFETTI);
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
    leap_effects_clear(&view->effects);
    view->round.random = nf_random_seeded(world->setup.seed);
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
    leap_effects_set_time(&view->effects, m.now);
    view->round.scroll_before = view->round.scroll_after;
    view->round.scroll_after = leap_pixels(world->scroll);
    for (uint32_t i = 0; i < world->setup.players; i++)
        follow(&m, &world->players[i], &view->round.actors[i]);
    for (const leap_platform *one = world->platforms; one < world->platforms + world->platform_count; one++)
        if (one->kind == LEAP_CRUMBLING && one->struck % 6 == 2 && one->struck < LEAP_CRUMBLE_TICKS + 6)
            emit(&m, (nf_vec2){leap_pixels(one->x), leap_pixels(one->y) + 18},
                 leap_has_crumbled(one) ? 10 : 2, LEAP_RUBBLE);
    count_floors(&m, game->best_score);
    sound_ending(&m);
}
