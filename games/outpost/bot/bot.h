// A player made of code. It reads the world, and acts only through a player's inputs.
#ifndef OUTPOST_BOT_H
#define OUTPOST_BOT_H

#include "rules/world.h"

typedef struct {
    const op_world *world;
    bool holds_fire; // It never shoots.
    nf_random random;
    uint8_t *tolls;
    nf_flow_field *surroundings; // Tells how far off each thing near it is.
    nf_pathfinder *finder;
    nf_route route; // What is left of the finder's last.
    bool has_goal;
    nf_vec3 goal;
    nf_cell waypoint;
    uint32_t target;         // An enemy, or OP_NONE.
    uint32_t target_ticks;   // For how long it has been that one.
    float side;              // Which way it strafes: -1 or 1.
    nf_vec3 checkpoint;      // Where it was a moment ago, to tell whether it is getting anywhere.
    uint32_t struggle_ticks; // Left of an effort to get unstuck.
} op_bot;

// Borrows the world. The caller closes the bot even after a failure.
bool op_bot_open(op_bot *bot, const op_world *world, nf_error *err);
void op_bot_close(op_bot *bot);
// Fills *input, which starts zeroed.
void op_bot_play(op_bot *bot, nf_player_input *input);

// route.c: chooses where to go, and gives the way there as a direction.
void op_bot_plan(op_bot *bot);
nf_vec3 op_bot_follow_route(op_bot *bot);

// fight.c: chooses a target, and fights it. Returns the way to move, given the way that it was going.
void op_bot_pick_target(op_bot *bot);
nf_vec3 op_bot_fight(op_bot *bot, nf_vec3 way, nf_player_input *input);

// turn.c: turns towards a direction no faster than a hand could. Returns the angle that is left.
float op_bot_turn(const op_bot *bot, nf_vec3 direction, float share, nf_player_input *input);

#endif
