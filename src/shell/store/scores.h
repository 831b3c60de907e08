// scores.json: the best rounds of each mode, difficulty and board.
#ifndef NFI_SHELL_STORE_SCORES_H
#define NFI_SHELL_STORE_SCORES_H

#include "core/array.h"
#include "round/rules.h"
#include "shell/store/store.h"

enum { NFI_BOARD_PLACES = 8 };

typedef struct {
    int64_t score;
    uint64_t ticks, seed;
    nfi_word date;
} nfi_score;

// A part that does not apply is empty.
typedef struct {
    nfi_word mode, difficulty, board;
} nfi_board_name;

typedef struct {
    nfi_board_name name;
    nfi_score places[NFI_BOARD_PLACES]; // The best first.
    uint32_t count;
} nfi_board;

// The most lately changed first. free(scores.items) ends it.
typedef NFI_ARRAY(nfi_board) nfi_scores;

typedef struct {
    nfi_board_name board;
    nf_scoring scoring;
    nfi_score score;
} nfi_new_score;

typedef NFI_ARRAY(nfi_new_score) nfi_new_scores;

void nfi_scores_load(nfi_scores *scores, const nfi_store *store);
// Adds the new ones to the file as it is now, since a second copy of the game may have added its own, and
// empties their list if that succeeds. Either way *scores has them, and *place is the last one's, from 1, or
// 0 if it is not among the best.
bool nfi_scores_save(nfi_scores *scores, nfi_new_scores *fresh, uint32_t *place, const nfi_store *store,
                     nf_error *err);
// "2026-01-31".
nfi_word nfi_scores_today(void);
// The count of boards if there is none of that name.
size_t nfi_scores_find(const nfi_scores *scores, const nfi_board_name *name);

#endif
