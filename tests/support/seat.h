// Plays a game through its shell, menus and all, with no window.
#ifndef TESTS_SEAT_H
#define TESTS_SEAT_H

#include "support/testing.h"

#include <ninefold/shell.h>

// Start it at zero. To draw, set `frame.device` before opening it.
typedef struct {
    nf_shell *shell;
    nf_audio *audio;
    nf_options options;
    nf_frame frame;
    nf_input input;
    test_path folder;
    char warnings[8192];
} seat;

// Gathers warnings as lines of seat.warnings.
nf_log seat_log(seat *s);
// With the menus, and a scratch data folder of this name.
void seat_open(seat *s, const nf_game_desc *game, const char *folder);
// The same, as the game's own command line would, with flags such as FLAGS("--level", "2") and a fixed seed.
#define FLAGS(...) ((const char *const[]){__VA_ARGS__, NULL})
void seat_launch(seat *s, const nf_game_desc *game, const char *folder, const char *const *flags);
// The note under the selected row, or "".
const char *seat_note(const seat *s);
nf_game_result seat_close(seat *s);
void seat_wait(seat *s, uint32_t ticks);
void seat_hold(seat *s, nf_key key, uint32_t ticks);
// Taps keys, one a tick and each shorter than it: "Down Down Enter".
void seat_tap(seat *s, const char *keys);
// Goes down to the row with this label, and taps the keys there.
void seat_choose(seat *s, const char *label, const char *keys);
// Moves the mouse to a pixel, and waits a tick.
void seat_point(seat *s, nf_vec2 pixel);
// Presses a button or lets it go where the mouse is, and waits a tick.
void seat_press(seat *s, nf_mouse_button button, bool down);
// Draws a frame and presents it.
void seat_draw(seat *s);

#endif
