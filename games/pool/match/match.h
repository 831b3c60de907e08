// One rack as it is played, tick by tick: a pure function of its start and of the players' orders.
#ifndef POOL_MATCH_H
#define POOL_MATCH_H

#include "forecast.h"

#include <ninefold/action.h>
#include <ninefold/app.h>
#include <ninefold/archive.h>

enum { POOL_UNDO_DEPTH = 32, POOL_STRIKE_TICKS = 9, POOL_ANY_POCKET = POOL_POCKETS };

#define POOL_MAX_ELEVATION 1.4f // Radians: 80 degrees.
#define POOL_REVIEW_SPEED 0.3

typedef enum {
    POOL_AIMING,
    POOL_PLACING,   // A ball is in hand, or in practice the table is being arranged.
    POOL_ASKING,    // The referee waits for an answer.
    POOL_STRIKING,  // The cue is on its way.
    POOL_PLAYING,   // The shot runs.
    POOL_REVIEWING, // The last shot runs again, slowly.
    POOL_DECIDED,   // A moment to take in the result.
    POOL_OVER,
    POOL_PHASES
} pool_phase;

// A stroke as a player sets it.
typedef struct {
    float heading, elevation; // Radians.
    float power;              // From 0 to 1.
    float left, up;           // The tip, in radii.
} pool_grip;

typedef enum {
    POOL_WAIT,
    POOL_AIM,     // grip
    POOL_SHOOT,   // grip
    POOL_PICK_UP, // Starts placing.
    POOL_CARRY,   // ball, place. In practice, a place in a pocket takes the ball off the table.
    POOL_PUT_DOWN,
    POOL_CALL,    // ball (zero: as aimed), choice: the pocket, or POOL_ANY_POCKET for as aimed
    POOL_DECLARE, // Declares a safety or a push-out, or takes that back.
    POOL_ANSWER,  // choice: a pool_answer
    POOL_SKIP,
    POOL_REVIEW,
    POOL_UNDO,
    POOL_RACK_AGAIN,
    POOL_VERBS
} pool_verb;

// All that a person or a bot can do in a tick. One that does not fit the moment is ignored.
typedef struct {
    pool_verb verb;
    pool_grip grip;
    uint32_t ball, choice;
    pool_vec place;
} pool_order;

typedef struct {
    uint32_t shots, pots, fouls;
} pool_tally;

typedef struct {
    pool_rack rack;
    pool_phase phase, interrupted; // A review goes back to the second.
    uint32_t ticks;                // In this phase.
    pool_grip grip;
    uint32_t chosen_ball, chosen_pocket; // What the player has called in place of the aim's.
    bool declared;

    // The shot that is running or was last played. It is judged when it has run.
    bool has_shot, has_verdict;
    pool_rack before;
    pool_grip struck;
    pool_call call;
    double seconds;    // Until its last ball stops.
    uint32_t showings; // Counts the shots and their reviews.
    pool_verdict verdict;

    pool_tally tallies[2];
    bool arranged; // Practice has left the plain rack, so it has no end.
    pool_rack history[POOL_UNDO_DEPTH];
    uint32_t history_count;
} pool_match;

void pool_match_start(pool_match *match, pool_variant game, bool ideal, uint32_t breaker, uint64_t seed);
// `own_turn` is false for the player who sits out, who may only skip and review.
void pool_match_obey(pool_match *match, pool_order order, bool own_turn);
void pool_match_tick(pool_match *match);
void pool_match_serialize(pool_match *match, nf_archive *archive);

// Whether the player at the table may give such an order now.
bool pool_match_allows(const pool_match *match, pool_verb verb);
// Who has won the rack, or will have once the shot that is under way has run; or POOL_NOBODY.
uint32_t pool_match_sure_winner(const pool_match *match);
// What would be called for a stroke with that forecast.
pool_call pool_match_call(const pool_match *match, const pool_forecast *forecast);
// How far the shot or its review has run, `alpha` of the way through the last tick.
double pool_match_shot_time(const pool_match *match, float alpha);

pool_stroke pool_grip_stroke(pool_grip grip);
pool_grip pool_grip_for(pool_stroke stroke);
// Within what a cue can do. A number that is not finite becomes an ordinary one.
pool_grip pool_grip_limit(pool_grip grip);

// An order travels in an input's `values`, which replays keep.
void pool_order_write(pool_order order, nf_player_input *input);
pool_order pool_order_read(const nf_player_input *input);

#endif
