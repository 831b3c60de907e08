// Watches a world tick by tick for what must never happen, with geometry of its own, not the engine's.
#ifndef TESTS_OUTPOST_REFEREE_H
#define TESTS_OUTPOST_REFEREE_H

#include "bot/bot.h"
#include "rules/campaign.h"
#include "support/testing.h"

typedef enum { PLAYS_WELL, HOLDS_FIRE, STANDS_STILL } play_style;

// Opens a round, or fails the test. `level` counts from 1.
void open_campaign_level(op_round *round, int32_t level, nf_difficulty difficulty, uint64_t seed);
// The same for a level's text, on normal.
void open_level_text(op_round *round, const char *text);

// Plays until the round ends or has lasted `ticks` in all. Fails the test if a body is ever inside a solid,
// if an enemy sees or shoots through one, or if a walking enemy gets nowhere.
nf_outcome play_refereed(op_round *round, play_style style, uint32_t ticks);

uint64_t hash_world(op_world *world);
void serialize_world(void *world, nf_archive *archive);

#endif
