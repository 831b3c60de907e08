// The bot at the table: it thinks a little each tick, then places, calls, aims and shoots by the orders
// that a person gives.
#ifndef POOL_ROBOT_H
#define POOL_ROBOT_H

#include "../bot/bot.h"
#include "match.h"

// Start it at zero.
typedef struct {
    pool_bot brain;
    bool has_begun;
    uint32_t shots; // Those played before the one that it is thinking of.
    uint32_t ticks; // Spent on that one.
} pool_robot;

// Its order for this tick, when it is its turn. The shot depends on the match and the seed alone.
pool_order pool_robot_order(pool_robot *robot, const pool_match *match, pool_strength strength,
                            uint64_t seed);

#endif
