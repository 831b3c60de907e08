// scores.json: the best rounds of each mode, difficulty and board.
#ifndef NF_GAME_SCORES_H
#define NF_GAME_SCORES_H

#include "core/array.h"
#include "round/rules.h"
#include "shell/store/store.h"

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

typedef struct {
    nf_board_name board;
    nf_scoring scoring;
    nf_score score;
} nf_new_score;

typedef NF_ARRAY(nf_new_score) nf_new_scores;

void nf_scores_load(nf_scores *scores, const nf_store *store);
// Adds the new ones to the file as it is now, since a second copy of the game may have added its own, and
// empties their list if that succeeds. Either way *scores has them, and *place is the last one's, from 1, or
// 0 if it is not among the best.
bool nf_scores_save(nf_scores *scores, nf_new_scores *fresh, uint32_t *place, const nf_store *store,
                    nf_error *err);
// "2026-01-31".
nf_word nfi_scores_today(void);
// The count of boards if there is none of that name.
size_t nf_scores_find(const nf_scores *scores, const nf_board_name *name);

#endif
