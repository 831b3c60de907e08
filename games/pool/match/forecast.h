// What a player can see of a stroke before making it: the aim line, and the pot that it seems meant for.
#ifndef POOL_FORECAST_H
#define POOL_FORECAST_H

#include "../rules/referee.h"

enum { POOL_TRAIL_POINTS = 48 };

typedef struct {
    pool_vec points[POOL_TRAIL_POINTS];
    uint32_t count;
} pool_trail;

typedef struct {
    pool_trail approach; // The cue ball's way to its first contact,
    pool_trail rebound;  // and a little of its way from there.
    uint32_t ball;       // What it meets there. Zero: a cushion, a pocket or nothing.
    pool_vec direction;  // Where that ball then rolls, of unit length.
    pool_call call;      // The first ball hit, off cushions too, and the pocket that it heads for.
} pool_forecast;

// It is the simulator's own, so it has squirt, swerve and throw in it.
pool_forecast pool_foresee(const pool_rack *rack, pool_stroke stroke);

#endif
