#include "bot.h"

#include <stdlib.h>

// Heights in the view.
enum {
    WAIT_BELOW = 500 * LEAP_PIXEL,
    BEST_LANDING = 510 * LEAP_PIXEL,
    HURRY_ABOVE = 250 * LEAP_PIXEL,
};
// What things are worth, against a pixel from the best landing.
enum { DEATH = -100000, POINT_OF_LIFE = 150, GEM = 90, DEAD_END = -500, GOOD_ENOUGH = -400 };
enum { LOOK_AGAIN_TICKS = 6, LONGEST_DAYDREAM_TICKS = 90, TIRED_FLOOR = 40 };

static const struct {
    int32_t reaction_ticks;
    int32_t daydream_percent; // Of landings, from TIRED_FLOOR on. It starts wide awake.
} skills[] = {[NF_EASY] = {20, 80}, [NF_NORMAL] = {14, 35}, [NF_HARD] = {9, 3}};

leap_bot leap_bot_make(uint64_t seed, nf_difficulty skill) {
    return (leap_bot){.random = nf_random_seeded(seed), .skill = skill, .pause_ticks = LEAP_READY_TICKS};
}

// The bot alone, as player 0, with only the platforms that a person could see.
static leap_world imagine(const leap_world *world, uint32_t player) {
    leap_world seen = {.setup = world->setup,
                       .ticks = world->ticks,
                       .scroll = world->scroll,
                       .players = {world->players[player]},
                       .route.kind = LEAP_BOTTOM};
    seen.setup.players = 1;
    seen.setup.rivals = false;
    for (const leap_platform *one = world->platforms; one < world->platforms + world->platform_count; one++)
        if (one->y >= seen.players[0].y && one->y < world->scroll + LEAP_VIEW_HEIGHT)
            seen.platforms[seen.platform_count++] = *one;
    return seen;
}

// Until it has chosen, it makes for the middle of a platform, unless that is spiked.
static leap_hop steady(const leap_player *self) {
    return (leap_hop){0, self->last.kind == LEAP_SPIKED ? self->x : self->last.x};
}

// The hop, and then the time that the bot will take to react. False if it has no footing by then.
static bool rehearse(const leap_bot *bot, leap_world *world, leap_hop hop) {
    const leap_player *self = world->players;
    if (!leap_play_hop(world, 0, hop)) return false;
    leap_hop stay = steady(self);
    for (int32_t tick = skills[bot->skill].reaction_ticks; tick && !self->fate; tick--)
        leap_tick(world, (leap_input){{leap_steer(self, stay)}});
    return self->life && self->y <= self->last.y;
}

static bool has_safe_hop(const leap_world *world) {
    leap_hop hops[LEAP_MAX_HOPS];
    for (uint32_t i = leap_list_hops(world, world->players, hops); i--;) {
        leap_world after = *world;
        if (leap_play_hop(&after, 0, hops[i]) && after.players[0].life >= world->players[0].life) return true;
    }
    return false;
}

static int32_t judge(const leap_bot *bot, const leap_world *world, leap_hop hop) {
    leap_world after = *world;
    const leap_player *was = world->players, *now = after.players;
    if (!rehearse(bot, &after, hop)) return DEATH;
    if (now->fate == LEAP_ARRIVED) return -DEATH;
    int32_t dead_end = now->last.kind == LEAP_CRUMBLING ? DEAD_END : DEAD_END / 4;
    return POINT_OF_LIFE * leap_clamp(now->life - was->life, -LEAP_FULL_LIFE, 0) +
           GEM * (now->gems - was->gems) - abs(now->last.y - after.scroll - BEST_LANDING) / LEAP_PIXEL +
           (has_safe_hop(&after) ? 0 : dead_end);
}

static void choose_hop(leap_bot *bot, const leap_world *world, uint32_t player) {
    const leap_player *self = &world->players[player];
    int32_t height = self->last.y - world->scroll, best = DEATH;
    bool sees_bottom = leap_floor_y(world->setup.floors) < world->scroll + LEAP_VIEW_HEIGHT;
    bool can_stay = !sees_bottom && self->y <= self->last.y && self->last.kind != LEAP_CRUMBLING &&
                    self->last.kind != LEAP_SPIKED && height > HURRY_ABOVE;
    bot->hop = (leap_hop){0, self->last.has_gem && self->standing ? self->last.gem_x : self->last.x};
    bot->pause_ticks = LOOK_AGAIN_TICKS;
    if (can_stay && height > WAIT_BELOW) return;
    leap_world seen = imagine(world, player);
    leap_hop hops[LEAP_MAX_HOPS];
    for (uint32_t i = leap_list_hops(&seen, seen.players, hops); i--;) {
        int32_t worth = judge(bot, &seen, hops[i]);
        if (worth <= best || (can_stay && worth < GOOD_ENOUGH)) continue;
        best = worth;
        bot->hop = hops[i];
    }
}

int32_t leap_bot_way(leap_bot *bot, const leap_world *world, uint32_t player) {
    const leap_player *self = &world->players[player];
    if (self->fate) return 0;
    if (self->last.number != bot->platform) {
        bot->platform = self->last.number;
        bot->hop = world->ticks ? steady(self) : (leap_hop){0, self->x};
        if (world->ticks) bot->pause_ticks = skills[bot->skill].reaction_ticks;
        int32_t tiredness = leap_clamp(leap_floor_at(self->deepest), 0, TIRED_FLOOR);
        if ((int32_t)nf_random_below(&bot->random, 100 * TIRED_FLOOR) <
            skills[bot->skill].daydream_percent * tiredness)
            bot->pause_ticks += (int32_t)nf_random_below(&bot->random, LONGEST_DAYDREAM_TICKS);
    }
    if (self->events & (LEAP_PUSHED | LEAP_HIT_CEILING) && bot->hop.side && !bot->pause_ticks)
        choose_hop(bot, world, player);
    if (bot->pause_ticks)
        bot->pause_ticks--;
    else if (!bot->hop.side)
        choose_hop(bot, world, player);
    return leap_steer(self, bot->hop);
}
