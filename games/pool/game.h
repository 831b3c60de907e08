// The game's tables and its data, as the shell holds them.
#ifndef POOL_GAME_H
#define POOL_GAME_H

#include "match/robot.h"
#include "view/view.h"

typedef enum { POOL_AGAINST_BOT, POOL_TWO_PLAYERS, POOL_ALONE } pool_mode;

enum {
    POOL_SETTING_GAME,
    POOL_SETTING_RACKS,
    POOL_SETTING_PHYSICS,
    POOL_SETTING_AIM_LINE,
    POOL_SETTING_SENSITIVITY,
    POOL_SETTING_SMOOTH_EDGES,
    POOL_SETTING_HINTS
};

typedef struct {
    pool_match match;
    pool_mode mode;
    uint32_t racks_won[2], racks_to_win; // Before this rack.
    pool_strength strength;
    uint64_t seed;
    pool_robot robot;
    pool_view view;
} pool_session;

enum { POOL_HELP_PAGES = 6 };
extern const nf_help_page pool_help[POOL_HELP_PAGES];

// Whose input plays this turn. Two people share the first.
static inline uint32_t pool_seat(const pool_session *session) {
    return session->mode == POOL_AGAINST_BOT ? session->match.rack.turn : 0;
}

static inline bool pool_person_plays(const nf_game *game) {
    return !game->is_bot[pool_seat((const pool_session *)game->data)];
}

// view/wording.c
const char *pool_player_name(const pool_session *session, uint32_t player);
// What the referee says of the last shot and of what follows from it. Often empty.
pool_sentence pool_announcement(const pool_session *session);

#endif
