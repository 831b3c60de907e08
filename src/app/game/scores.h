// scores.json: the best rounds of each mode, difficulty and board.
#ifndef NF_GAME_SCORES_H
#define NF_GAME_SCORES_H

#include "app/game/rules.h"
#include "app/game/store.h"
#include "core/array.h"

enum { NF_BOARD_PLACES = 8 };

typedef struct {
    int64_t score;
    uint64_t ticks, seed;
    nf_word date;
} nf_score;

// A part that does not apply is empty.
typedef struct {
    nf_word mode, difficulty, board;
} nf_board_name;

typedef struct {
    nf_board_name name;
    nf_score places[NF_BOARD_PLACES]; // The best first.
    uint32_t count;
} nf_board;

// The most lately changed first. free(scores.items) ends it.
typedef NF_ARRAY(nf_board) nf_scores;

void nf_scores_load(nf_scores *scores, const nf_store *store);
bool nf_scores_save(const nf_scores *scores, const nf_store *store, nf_error *err);
// Returns its place from 1, and its board is then the first; or 0 if it is not among the best.
uint32_t nf_scores_add(nf_scores *scores, const nf_board_name *name, nf_scoring scoring, nf_score score);
// The count of boards if there is none of that name.
size_t nf_scores_find(const nf_scores *scores, const nf_board_name *name);

#endif
