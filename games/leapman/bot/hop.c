#include "hop.h"

#include <stdlib.h>

enum {
    FARTHEST_DOWN = 420 * LEAP_PIXEL,
    FARTHEST_OUT = 270 * LEAP_PIXEL,
    FARTHEST_BACK = 130 * LEAP_PIXEL,
    CLEARANCE = 8 * LEAP_PIXEL,
    LONGEST_HOP_TICKS = 120,
};

// Whether the platform that the player came from is still in the way.
static bool is_over_last(const leap_player *player) { return player->y <= player->last.y; }

uint32_t leap_list_hops(const leap_world *world, const leap_player *player, leap_hop hops[LEAP_MAX_HOPS]) {
    uint32_t count = 0;
    bool over = is_over_last(player);
    int32_t top = over ? player->last.y : player->y;
    for (const leap_platform *to = world->platforms; to < world->platforms + world->platform_count; to++) {
        if (to->y <= top || (to->kind != LEAP_BOTTOM && to->y > top + FARTHEST_DOWN)) continue;
        for (int32_t side = over ? -1 : 1; side <= 1 && count < LEAP_MAX_HOPS; side += 2) {
            int32_t out = side * (to->x - player->last.x) - LEAP_FOOTING;
            if (!over || to->kind == LEAP_BOTTOM || (out > -FARTHEST_BACK && out < FARTHEST_OUT))
                hops[count++] = (leap_hop){side, to->x};
        }
    }
    return count;
}

int32_t leap_steer(const leap_player *player, leap_hop hop) {
    int32_t goal = hop.x, clear = player->last.x + hop.side * (LEAP_FOOTING + CLEARANCE);
    if (hop.side && is_over_last(player) && hop.side * (clear - goal) > 0) goal = clear;
    int32_t left = goal - (player->x + player->run); // A runner coasts about one tick's worth.
    return abs(left) <= LEAP_WALK ? 0 : leap_clamp(left, -1, 1);
}

bool leap_play_hop(leap_world *world, uint32_t player, leap_hop hop) {
    const leap_player *self = &world->players[player];
    uint32_t from = self->last.number;
    leap_input input = {0};
    for (int32_t tick = 0; tick < LONGEST_HOP_TICKS; tick++) {
        input.ways[player] = leap_steer(self, hop);
        leap_tick(world, input);
        if (self->fate || self->last.number != from) return true;
    }
    return false;
}
