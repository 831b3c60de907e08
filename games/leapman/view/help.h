// The pages of the help menu.
#ifndef LEAPMAN_HELP_H
#define LEAPMAN_HELP_H

#include <ninefold/game.h>

enum { LEAP_HELP_PAGES = 3 };

extern const nf_help_page leap_help[LEAP_HELP_PAGES];

#endif
