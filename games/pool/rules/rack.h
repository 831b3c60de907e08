// One rack between two shots: where the balls lie, and whose turn it is. Plain data.
#ifndef POOL_RACK_H
#define POOL_RACK_H

#include "../physics/shot.h"

#include <ninefold/random.h>

enum { POOL_BALLS = 16, POOL_CUE_BALL = 0, POOL_NOBODY = 2 };

// Bit n is ball n.
typedef uint32_t pool_ball_set;
enum { POOL_SOLIDS = 0x00fe, POOL_STRIPES = 0xfe00, POOL_OBJECT_BALLS = 0xfffe };

static inline bool pool_set_has(pool_ball_set set, uint32_t ball) { return set >> ball & 1; }

typedef enum { POOL_EIGHT_BALL, POOL_NINE_BALL, POOL_PRACTICE } pool_variant;

typedef enum { POOL_HAND_NONE, POOL_HAND_BEHIND_STRING, POOL_HAND_ANYWHERE } pool_hand;

// What the player whose turn it is must answer before the next shot.
typedef enum {
    POOL_ASK_NOTHING,
    POOL_ASK_WEAK_BREAK,     // Play on, break again, or make the other player break again.
    POOL_ASK_EIGHT_ON_BREAK, // Play on with the 8 spotted, or break again.
    POOL_ASK_PUSH_OUT,       // Play on, or hand the shot back.
} pool_question;

typedef struct {
    pool_variant game;
    bool ideal; // Perfectly elastic balls, and cushions that mirror.
    pool_vec places[POOL_BALLS];
    pool_ball_set on_table;
    uint32_t turn, winner;   // 0 or 1; `winner` is POOL_NOBODY until the rack ends.
    pool_ball_set groups[2]; // 8-ball: zero while the table is open.
    uint32_t fouls[2];       // In a row.
    pool_hand hand;
    pool_question question;
    bool breaking, may_push_out;
    nf_random random; // For the order of the balls in the triangle.
} pool_rack;

// Racks the balls, all touching, and gives the breaker the cue ball behind the head string.
pool_rack pool_rack_new(pool_variant game, bool ideal, uint32_t breaker, uint64_t seed);
// Whether `ball` could lie there: on the bed and clear of the other balls.
bool pool_rack_has_room(const pool_rack *rack, uint32_t ball, pool_vec place);
// Whether the player may put the cue ball there now.
bool pool_rack_may_place(const pool_rack *rack, pool_vec place);
// Puts a ball on the long string: at `x`, else as near as there is room towards the nearer end, else the
// other.
void pool_rack_spot(pool_rack *rack, uint32_t ball, double x);
// Strikes the cue ball. The shot's balls have the rack's numbers.
void pool_rack_strike(const pool_rack *rack, pool_stroke stroke, pool_shot *shot);

#endif
