// A player that sees what is in view, presses left or right, and now and then dawdles.
#ifndef LEAPMAN_BOT_H
#define LEAPMAN_BOT_H

#include "hop.h"

typedef struct {
    nf_random random;
    nf_difficulty skill;
    leap_hop hop;
    uint32_t platform;   // The number of the one that it last landed on.
    int32_t pause_ticks; // Until it next looks for a hop.
} leap_bot;

leap_bot leap_bot_make(uint64_t seed, nf_difficulty skill);
// -1, 0 or 1. Call it once before each tick.
int32_t leap_bot_way(leap_bot *bot, const leap_world *world, uint32_t player);

#endif
