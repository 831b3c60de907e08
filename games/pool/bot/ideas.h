// The shots that are worth simulating, by geometry alone.
#ifndef POOL_IDEAS_H
#define POOL_IDEAS_H

#include "sight.h"

typedef struct {
    pool_vec cue_place;
    pool_stroke stroke;
    pool_call call;
} pool_plan;

typedef struct {
    pool_plan plan;
    pool_vec direction; // For a pot: where the called ball must go. Otherwise zero.
    double margin;      // For a pot: see pool_aim_margin.
} pool_idea;

enum { POOL_MAX_AIMS = 12 };

typedef struct {
    pool_vec cue_place;
    pool_line line;
    double margin;
    bool banks;
} pool_aim;

typedef struct {
    pool_aim items[POOL_MAX_AIMS]; // The easiest first.
    uint32_t count;
} pool_aims;

// Direct pots, and with `banks` also pots off a cushion. With ball in hand, from several places.
pool_aims pool_find_aims(const pool_rack *rack, bool banks, nf_random *random);
// One way to play an aim: a speed, and within `most_spin` radii of the centre, a place for the tip.
pool_idea pool_pot_idea(const pool_aim *aim, double most_spin, nf_random *random);
// Some stroke at a legal ball, or any way at all: safeties, kicks and flukes are found among these.
pool_idea pool_loose_idea(const pool_rack *rack, nf_random *random);
pool_idea pool_break_idea(const pool_rack *rack, nf_random *random);

#endif
