// What the shell keeps for LeapMan as nf_game.data, and the numbers of its actions, modes and settings.
#ifndef LEAPMAN_SESSION_H
#define LEAPMAN_SESSION_H

#include "bot/bot.h"
#include "view/view.h"

enum { LEAP_LEFT, LEAP_RIGHT };
enum { LEAP_SOLO, LEAP_ABYSS, LEAP_TOGETHER, LEAP_VERSUS, LEAP_AGAINST_BOT };
enum { LEAP_SHAKE };

typedef struct {
    leap_world world;
    leap_bot bots[NF_MAX_PLAYERS];
    leap_view view;
    uint32_t older_action[NF_MAX_PLAYERS]; // Of left and right, the one that was not pressed last.
    uint32_t wins[NF_MAX_PLAYERS];         // In rematches between rivals, since the title.
} leap_session;

#endif
