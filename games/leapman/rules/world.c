#include "world.h"

#include "shaft.h"

#include <stdlib.h>

enum {
    START_APART = 36 * LEAP_PIXEL,
    SPIKE_REACH = LEAP_PLATFORM_HALF, // Less than the footing: a toe on the very end is spared.
    GEM_REACH = 34 * LEAP_PIXEL,
    CEILING_KICK = 3 * LEAP_PIXEL,
    BOTTOM_IN_VIEW = 630 * LEAP_PIXEL, // The view stops with the bottom here.
    LONG_AGO = 1000,
};

void leap_start(leap_world *world, leap_setup setup) {
    *world = (leap_world){setup, nf_random_seeded(setup.seed)};
    leap_shaft_start(world);
    for (uint32_t i = 0; i < setup.players; i++) {
        // The first player's keys are on the right.
        int32_t aside = i ? -START_APART : START_APART;
        if (setup.players == 1) aside = 0;
        world->players[i] = (leap_player){.x = LEAP_SHAFT_WIDTH / 2 + aside,
                                          .y = LEAP_START_Y,
                                          .last = world->platforms[0],
                                          .standing = true,
                                          .deepest = LEAP_START_Y,
                                          .life = LEAP_FULL_LIFE};
    }
}

static void meet_fate(const leap_world *world, leap_player *player, leap_fate fate) {
    if (world->ending_ticks || player->fate != LEAP_PLAYING) return;
    player->fate = fate;
    player->events |= LEAP_MET_FATE;
    if (fate != LEAP_ARRIVED) player->life = 0;
}

static void hurt(const leap_world *world, leap_player *player) {
    if (player->blink_ticks || world->ending_ticks) return;
    player->blink_ticks = LEAP_BLINK_TICKS;
    player->events |= player->has_bubble ? LEAP_LOST_BUBBLE : LEAP_HURT;
    if (!player->has_bubble) player->life -= LEAP_SPIKE_DAMAGE;
    player->has_bubble = false;
    if (player->life <= 0) meet_fate(world, player, LEAP_SPIKED_OUT);
}

static void shift(leap_player *player, int32_t by) {
    player->x = leap_clamp(player->x + by, LEAP_BODY_HALF, LEAP_SHAFT_WIDTH - LEAP_BODY_HALF);
}

static void run(leap_player *player, int32_t way) {
    player->run += leap_clamp(way * LEAP_WALK - player->run, -LEAP_ACCELERATION, LEAP_ACCELERATION);
    shift(player, player->run + (player->standing ? leap_belt_speed(player->last.kind) : 0));
}

// Each gives way by half, so neither number has the edge.
static void push_apart(leap_player *a, leap_player *b) {
    int32_t apart = b->x - a->x, overlap = 2 * LEAP_BODY_HALF - abs(apart);
    if (a->fate || b->fate || overlap <= 0 || abs(a->y - b->y) >= LEAP_BODY_HEIGHT) return;
    int32_t way = leap_clamp(apart ? apart : b->run - a->run, -1, 1);
    int32_t step = way * leap_clamp(overlap / 2, 0, LEAP_WALK);
    shift(a, -step);
    shift(b, step);
    a->events |= LEAP_PUSHED;
    b->events |= LEAP_PUSHED;
}

// The highest platform that the feet cross on their way down to `y`.
static leap_platform *find_footing(leap_world *world, const leap_player *player, int32_t y) {
    leap_platform *found = NULL;
    for (leap_platform *one = world->platforms; one < world->platforms + world->platform_count; one++) {
        if (one->y < player->y || one->y > y || leap_has_crumbled(one)) continue;
        if (one->kind != LEAP_BOTTOM && abs(one->x - player->x) >= LEAP_FOOTING) continue;
        found = one;
        y = one->y;
    }
    return found;
}

// Only a new depth heals, so that a spring cannot be farmed.
static void land(const leap_world *world, leap_player *player, const leap_platform *platform) {
    player->last = *platform;
    player->events |= LEAP_LANDED;
    if (platform->y <= player->deepest || world->ending_ticks) return;
    player->deepest = platform->y;
    if (platform->kind == LEAP_BOTTOM) meet_fate(world, player, LEAP_ARRIVED);
    if (platform->kind == LEAP_SPIKED || player->life == LEAP_FULL_LIFE) return;
    player->life++;
    player->events |= LEAP_HEALED;
}

static void fall(leap_world *world, leap_player *player) {
    player->fall = leap_clamp(player->fall + LEAP_GRAVITY, -LEAP_BOUNCE, LEAP_FASTEST_FALL);
    leap_platform *platform = find_footing(world, player, player->y + player->fall);
    if (!platform) {
        player->y += player->fall;
        player->standing = false;
        return;
    }
    if (!player->standing || player->last.number != platform->number) land(world, player, platform);
    bool springs = platform->kind == LEAP_SPRING;
    player->y = platform->y;
    player->fall = springs ? -LEAP_BOUNCE : 0;
    player->standing = !springs;
    if (springs || (platform->kind == LEAP_CRUMBLING && !platform->struck)) platform->struck = 1;
    if (platform->kind == LEAP_SPIKED && abs(platform->x - player->x) < SPIKE_REACH) hurt(world, player);
}

static void meet_ceiling_and_pit(const leap_world *world, leap_player *player) {
    int32_t highest = world->scroll + LEAP_CEILING + LEAP_BODY_HEIGHT;
    if (player->y > world->scroll + LEAP_PIT) meet_fate(world, player, LEAP_FELL);
    if (player->y >= highest) return;
    player->y = highest; // Through the platform, if the player is on one.
    player->fall = CEILING_KICK;
    player->standing = false;
    player->events |= LEAP_HIT_CEILING;
    hurt(world, player);
}

// Two who touch a gem at once both have it.
static void offer_gem(leap_world *world, leap_platform *platform) {
    for (leap_player *player = world->players; player < world->players + world->setup.players; player++) {
        int32_t above = platform->y - LEAP_GEM_RISE - (player->y - LEAP_BODY_HEIGHT / 2);
        if (player->fate || abs(above) > GEM_REACH || abs(platform->gem_x - player->x) > GEM_REACH) continue;
        platform->has_gem = false;
        player->events |= LEAP_GOT_GEM;
        if (++player->gems % LEAP_GEMS_PER_BUBBLE) continue;
        player->has_bubble = true;
        player->events |= LEAP_GOT_BUBBLE;
    }
}

static void revive(leap_player *fallen, const leap_player *friend) {
    if (fallen->fate == LEAP_PLAYING || friend->fate != LEAP_PLAYING) return;
    int32_t gems = fallen->gems;
    *fallen = *friend;
    fallen->gems = gems;
    fallen->has_bubble = false;
    fallen->life = LEAP_FULL_LIFE / 2;
    fallen->blink_ticks = 2 * LEAP_BLINK_TICKS;
    fallen->events = LEAP_REVIVED;
}

static void sink(leap_world *world) {
    if (++world->ticks <= LEAP_READY_TICKS) return;
    bool arrived = world->players[0].fate == LEAP_ARRIVED || world->players[1].fate == LEAP_ARRIVED;
    if (world->ending_ticks && !arrived) return;
    world->scroll = leap_clamp(world->scroll + leap_scroll_speed(world->setup.difficulty, world->scroll), 0,
                               leap_floor_y(world->setup.floors) - BOTTOM_IN_VIEW);
    leap_shaft_advance(world);
}

void leap_tick(leap_world *world, leap_input input) {
    leap_player *players = world->players;
    bool pair = world->setup.players == 2;
    int32_t milestones = leap_best_floor(world) / LEAP_MILESTONE_FLOORS;
    if (leap_is_decided(world)) world->ending_ticks++;
    sink(world);
    for (uint32_t i = 0; i < world->setup.players; i++) {
        players[i].events = 0;
        if (players[i].blink_ticks) players[i].blink_ticks--;
        if (!players[i].fate) run(&players[i], world->ending_ticks ? 0 : input.ways[i]);
    }
    if (pair) push_apart(&players[0], &players[1]);
    for (uint32_t i = 0; i < world->setup.players; i++) {
        if (players[i].fate) continue;
        fall(world, &players[i]);
        meet_ceiling_and_pit(world, &players[i]);
    }
    for (leap_platform *one = world->platforms; one < world->platforms + world->platform_count; one++) {
        if (one->struck && one->struck < LONG_AGO) one->struck++;
        if (one->has_gem && !world->ending_ticks) offer_gem(world, one);
    }
    if (pair && !world->setup.rivals && leap_best_floor(world) / LEAP_MILESTONE_FLOORS > milestones) {
        revive(&players[0], &players[1]);
        revive(&players[1], &players[0]);
    }
}

bool leap_is_decided(const leap_world *world) {
    uint32_t out = 0;
    for (uint32_t i = 0; i < world->setup.players; i++) {
        if (world->players[i].fate == LEAP_ARRIVED) return true;
        out += world->players[i].fate != LEAP_PLAYING;
    }
    return out == world->setup.players || (out && world->setup.rivals);
}

static int32_t rank(leap_fate fate) { return fate == LEAP_ARRIVED ? 2 : fate == LEAP_PLAYING; }

nf_outcome leap_outcome(const leap_world *world, uint32_t player) {
    if (!leap_is_decided(world)) return NF_UNFINISHED;
    leap_fate mine = world->players[player].fate, other = world->players[1 - player].fate;
    if (!world->setup.rivals) return mine == LEAP_ARRIVED || other == LEAP_ARRIVED ? NF_WON : NF_LOST;
    if (rank(mine) == rank(other)) return NF_UNFINISHED;
    return rank(mine) > rank(other) ? NF_WON : NF_LOST;
}

int32_t leap_best_floor(const leap_world *world) {
    int32_t first = world->players[0].deepest, second = world->players[1].deepest;
    return leap_floor_at(first > second ? first : second);
}
