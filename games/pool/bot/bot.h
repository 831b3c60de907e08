// The opponent. It tries ideas once with a steady hand, then plays the best of them over and over
// with its own unsteady one, dropping the worse half each round.
#ifndef POOL_BOT_H
#define POOL_BOT_H

#include "ideas.h"

typedef enum { POOL_BOT_EASY, POOL_BOT_NORMAL, POOL_BOT_HARD } pool_strength;

enum { POOL_BOT_FIELD = 32 };

typedef struct {
    pool_plan plan;
    bool pots;
    double promise; // From the steady try.
    double total;   // Of the unsteady ones,
    uint32_t tries; // and their number.
} pool_candidate;

// Plain data. The choice depends on the rack, the strength and the seed, never on how the thinking is sliced.
typedef struct {
    pool_rack rack;
    pool_strength strength;
    nf_random random;
    pool_aims aims;
    uint32_t ideas_tried;
    pool_candidate field[POOL_BOT_FIELD];
    uint32_t field_count, next_candidate, tries_wanted;
    bool decided;
    pool_plan plan; // Once decided: what it plays, with its hand's error in it.
} pool_bot;

// For a rack that has no winner and asks no question.
void pool_bot_begin(pool_bot *bot, const pool_rack *rack, pool_strength strength, uint64_t seed);
// Simulates about `events` events, which take a microsecond or so each. True once it has decided.
bool pool_bot_think(pool_bot *bot, uint32_t events);
// Its answer to the rack's question.
pool_answer pool_bot_answer(const pool_rack *rack);

#endif
