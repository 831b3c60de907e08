// What a player sees without simulating: which pots are on, and how hard they look.
#ifndef POOL_SIGHT_H
#define POOL_SIGHT_H

#include "../rules/referee.h"

// A ball's way to a pocket.
typedef struct {
    uint32_t ball, pocket;
    pool_vec direction; // Of unit length.
    double distance;
    double margin; // Radians by which the ball may stray either way and still drop.
} pool_line;

// False if another object ball is in the way, or the angle is too fine for the pocket.
bool pool_line_to_pocket(const pool_rack *rack, uint32_t ball, uint32_t pocket, pool_line *line);
// The way off one of the six noses, as if it were a mirror. False if that misses the nose or is blocked.
bool pool_line_off_cushion(const pool_rack *rack, uint32_t ball, uint32_t cushion, uint32_t pocket,
                           pool_line *line);
// Where the cue ball must be when it touches, to send the ball in `direction`.
pool_vec pool_ghost_ball(const pool_rack *rack, uint32_t ball, pool_vec direction);
// Radians by which the aim from `cue` may stray. Zero if the shot is blocked or too thin.
double pool_aim_margin(const pool_rack *rack, pool_vec cue, const pool_line *line);
// From 0 to 1: how good the table looks for the player whose turn it is.
double pool_outlook(const pool_rack *rack);

#endif
