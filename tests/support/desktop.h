// A private desktop for tests of real windows: Xvfb and a window manager, with xdotool as the user.
// Wait with wait_until for what should happen, never for a length of time.
#ifndef TESTS_DESKTOP_H
#define TESTS_DESKTOP_H

#include "support/process.h"

#include <ninefold/image.h>

enum { DESKTOP_WIDTH = 1280, DESKTOP_HEIGHT = 800 };

// The set-up and tear-down of a cmocka group. In between, windows open on this desktop, sound goes
// nowhere, and the user's data folder is a scratch one.
int desktop_open(void **fixture);
int desktop_close(void **fixture);

// Whether the window with the keyboard has `part` in its title.
bool desktop_title_has(const char *part);
// Starts a program and waits until its window has the keyboard.
process desktop_launch(const char *const *arguments, const char *title_part);
// Runs xdotool with these words, such as "key Escape" or "getactivewindow windowsize 400 300".
void desktop_send(const char *format, ...) NF_PRINTF(1, 2);
// Moves the pointer to a place in the window that has the keyboard.
void desktop_point_at(int32_t x, int32_t y);

// Where that window lies on the screen, without its border. All zero if there is none.
nf_region desktop_window(void);
// What that window shows now. The caller frees it.
nf_image desktop_capture(void);
// How many of its pixels are within `tolerance` of a colour, in each of red, green and blue.
size_t desktop_count_pixels(nf_rgba color, int tolerance);

#endif
