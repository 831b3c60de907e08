// Plays LeapMan from a seat, at the keyboard.
#ifndef TESTS_LEAPMAN_PLAYER_H
#define TESTS_LEAPMAN_PLAYER_H

#include "support/seat.h"

#include "leapman.h"
#include "session.h"

// From the title into the mode with this label, on normal.
void player_start(seat *s, const char *folder, const char *mode);
leap_session *player_session(const seat *s);
// A tick in which the first player presses the arrow that the bot would.
void player_step(seat *s);
void player_descend_to(seat *s, int32_t floor);
// Lets go, until the menu that follows a round takes keys.
void player_give_up(seat *s);

#endif
