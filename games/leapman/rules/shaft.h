// Makes the platforms. Through them runs a route: a chain of harmless ones, each within reach of the last
// and so far below it that a player who takes LEAP_REACTION_TICKS at each never loses height in the view.
#ifndef LEAPMAN_SHAFT_H
#define LEAPMAN_SHAFT_H

#include "world.h"

// How far the view sinks in a tick when it is at that depth. It never falls with depth.
int32_t leap_scroll_speed(nf_difficulty difficulty, int32_t y);
void leap_shaft_start(leap_world *world);
// Drops the platforms that have left the view, and queues more below it.
void leap_shaft_advance(leap_world *world);

#endif
