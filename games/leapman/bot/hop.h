// A hop from one platform to another, as presses of left and right.
#ifndef LEAPMAN_HOP_H
#define LEAPMAN_HOP_H

#include "rules/world.h"

enum { LEAP_MAX_HOPS = 16 };

typedef struct {
    int32_t side; // The end to leave by: -1 or 1. Zero: stay.
    int32_t x;    // Where to land, or to stay.
} leap_hop;

// The hops worth trying, to the platforms in view or about to be. Returns how many.
uint32_t leap_list_hops(const leap_world *world, const leap_player *player, leap_hop hops[LEAP_MAX_HOPS]);
// What to press now.
int32_t leap_steer(const leap_player *player, leap_hop hop);
// Ticks the world until the player lands somewhere new, or is out. False if that does not happen.
bool leap_play_hop(leap_world *world, uint32_t player, leap_hop hop);

#endif
