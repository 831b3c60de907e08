// The WPA's rules of 8-ball and 9-ball, as a pure function of a shot's events.
#ifndef POOL_REFEREE_H
#define POOL_REFEREE_H

#include "rack.h"

// What the player says before the shot.
typedef struct {
    uint32_t ball, pocket; // 8-ball: the called shot. Ball zero is a safety, which gives up the turn.
    bool push_out;         // 9-ball: counts only where the rack allows one.
} pool_call;

// What the referee saw. All zero before the first event.
typedef struct {
    uint32_t first_hit; // Zero: the cue ball touched none.
    pool_ball_set pocketed, reached_rail;
    uint8_t pockets[POOL_BALLS];
    bool rail_after_hit;
    bool crossed_string; // The cue ball passed the head string before its first hit.
} pool_sighting;

typedef enum {
    POOL_NO_FOUL,
    POOL_FOUL_SCRATCH,
    POOL_FOUL_NO_HIT,
    POOL_FOUL_WRONG_BALL,
    POOL_FOUL_NO_RAIL,
    POOL_FOUL_WEAK_BREAK,
    POOL_FOUL_BEHIND_STRING,
} pool_foul;

typedef enum {
    POOL_PLAYS_ON,
    POOL_MISSED,
    POOL_UNCALLED, // Something dropped, but not as called.
    POOL_SAFETY,
    POOL_PUSHED_OUT,
    POOL_FOULED,
    POOL_WEAK_BREAK, // 8-ball, where it is no foul.
    POOL_EIGHT_ON_BREAK,
    POOL_WON,
    POOL_LOST_EIGHT_EARLY,
    POOL_LOST_EIGHT_ON_FOUL,
    POOL_LOST_EIGHT_UNCALLED,
    POOL_LOST_THREE_FOULS,
} pool_result;

typedef struct {
    pool_result result;
    pool_foul foul;
    uint32_t shooter, first_hit;
    bool took_group, on_two_fouls;
} pool_verdict;

typedef enum { POOL_PLAY_ON, POOL_BREAK_AGAIN, POOL_HAND_BACK } pool_answer;

// The balls that the player whose turn it is may hit first.
pool_ball_set pool_legal_balls(const pool_rack *rack);
// Whether this shot's ball and pocket must be called.
bool pool_needs_call(const pool_rack *rack);
// Notes an event that `shot` has just played. `rack` is as it was before the shot.
void pool_watch(pool_sighting *seen, const pool_rack *rack, const pool_shot *shot, const pool_event *event);
// Takes the rack to the next shot. `shot` gives where the balls came to rest.
pool_verdict pool_judge(pool_rack *rack, pool_call call, const pool_sighting *seen, const pool_shot *shot);
// Plays a whole shot at once, and judges it. Adds its events to *work.
pool_verdict pool_play(pool_rack *rack, pool_stroke stroke, pool_call call, uint32_t *work);

bool pool_may_answer(const pool_rack *rack, pool_answer answer);
// Ignores an answer that does not fit the question.
void pool_give_answer(pool_rack *rack, pool_answer answer);

typedef struct {
    char text[160];
} pool_sentence;

// Why the turn or the rack ended, for the screen. Empty if the player simply plays on.
pool_sentence pool_explain(pool_verdict verdict);

#endif
