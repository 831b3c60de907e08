// A seat at the table.
#ifndef TESTS_POOL_TABLE_H
#define TESTS_POOL_TABLE_H

#include "support/seat.h"

#include "game.h"
#include "pool.h"

// Opens the game in a data folder of this name, and starts the mode with this label.
void table_open(seat *s, const char *folder, const char *mode);
pool_session *table_session(const seat *s);
pool_match *table_match(const seat *s);
// Waits until a player can act again and has had a moment to look, or the rack is over.
void table_await_turn(seat *s);
// Leaves only the cue ball and the 1, at these places.
void table_lay_out(seat *s, pool_vec cue_ball, pool_vec one);
// Draws a frame in which the camera has arrived.
void table_draw_settled(seat *s);
nf_device *table_device(nf_backend backend, nf_size size);

#endif
