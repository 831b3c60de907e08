#include "app/game/scores.h"

#include "core/error.h"

#include <SDL.h>
#include <stdlib.h>
#include <time.h>

#define FILE_NAME "scores.json"

static bool take_text(json_object *object, const char *key, nf_word *word, nf_error *err) {
    json_object *member;
    if (!nf_store_member(object, key, json_type_string, &member, err)) return false;
    SDL_utf8strlcpy(word->text, member ? json_object_get_string(member) : "", sizeof word->text);
    return true;
}

static bool take_score(json_object *object, nf_score *score, nf_error *err) {
    json_object *points, *ticks, *seed;
    if (!nf_store_member(object, "score", json_type_int, &points, err) ||
        !nf_store_member(object, "ticks", json_type_int, &ticks, err) ||
        !nf_store_member(object, "seed", json_type_int, &seed, err))
        return false;
    if (!points) return nf_fail(err, NF_ERR_FORMAT, "the file is damaged: a place has no \"score\"");
    *score = (nf_score){json_object_get_int64(points), json_object_get_uint64(ticks),
                        json_object_get_uint64(seed)};
    return take_text(object, "date", &score->date, err);
}

static bool take_board(json_object *object, nf_board *board, nf_error *err) {
    json_object *places;
    if (!take_text(object, "mode", &board->name.mode, err) ||
        !take_text(object, "difficulty", &board->name.difficulty, err) ||
        !take_text(object, "board", &board->name.board, err) ||
        !nf_store_member(object, "places", json_type_array, &places, err))
        return false;
    if (!places) return nf_fail(err, NF_ERR_FORMAT, "the file is damaged: a board has no \"places\"");
    for (; board->count < NF_BOARD_PLACES && board->count < json_object_array_length(places); board->count++)
        if (!take_score(json_object_array_get_idx(places, board->count), &board->places[board->count], err))
            return false;
    return true;
}

static bool take_all(json_object *document, void *into, nf_error *err) {
    json_object *boards;
    if (!nf_store_member(document, "boards", json_type_array, &boards, err)) return false;
    for (size_t i = 0; boards && i < json_object_array_length(boards); i++) {
        nf_board board = {0};
        if (!take_board(json_object_array_get_idx(boards, i), &board, err)) return false;
        if (!NF_ARRAY_PUSH((nf_scores *)into, board)) return nf_fail_memory(err);
    }
    return true;
}

void nf_scores_load(nf_scores *scores, const nf_store *store) {
    nf_scores read = {0};
    bool done = nf_store_read(store, FILE_NAME, take_all, &read);
    free(done ? scores->items : read.items);
    if (done) *scores = read;
}

bool nf_scores_save(const nf_scores *scores, const nf_store *store, nf_error *err) {
    json_object *document = nf_store_document();
    json_object *boards = nf_store_add(document, "boards", json_object_new_array());
    for (const nf_board *board = scores->items; board < scores->items + scores->count; board++) {
        json_object *object = nf_store_add(boards, NULL, json_object_new_object());
        nf_store_add(object, "mode", json_object_new_string(board->name.mode.text));
        nf_store_add(object, "difficulty", json_object_new_string(board->name.difficulty.text));
        nf_store_add(object, "board", json_object_new_string(board->name.board.text));
        json_object *places = nf_store_add(object, "places", json_object_new_array());
        for (const nf_score *score = board->places; score < board->places + board->count; score++) {
            json_object *place = nf_store_add(places, NULL, json_object_new_object());
            nf_store_add(place, "score", json_object_new_int64(score->score));
            nf_store_add(place, "ticks", json_object_new_uint64(score->ticks));
            nf_store_add(place, "seed", json_object_new_uint64(score->seed));
            nf_store_add(place, "date", json_object_new_string(score->date.text));
        }
    }
    return nf_store_write(store, FILE_NAME, document, err);
}

size_t nf_scores_find(const nf_scores *scores, const nf_board_name *name) {
    for (size_t i = 0; i < scores->count; i++) {
        const nf_board_name *other = &scores->items[i].name;
        if (!strcmp(other->mode.text, name->mode.text) &&
            !strcmp(other->difficulty.text, name->difficulty.text) &&
            !strcmp(other->board.text, name->board.text))
            return i;
    }
    return scores->count;
}

static bool beats(const nf_score *a, const nf_score *b, nf_scoring scoring) {
    if (scoring == NF_SCORES_FASTEST) return a->ticks < b->ticks;
    return scoring == NF_SCORES_LOWEST ? a->score < b->score : a->score > b->score;
}

uint32_t nf_scores_add(nf_scores *scores, const nf_board_name *name, nf_scoring scoring, nf_score score) {
    size_t index = nf_scores_find(scores, name);
    if (index == scores->count && !NF_ARRAY_PUSH(scores, (nf_board){*name})) return 0;
    nf_board board = scores->items[index];
    uint32_t place = 0;
    while (place < board.count && !beats(&score, &board.places[place], scoring)) place++;
    if (place == NF_BOARD_PLACES) return 0;

    const struct tm *today = localtime(&(time_t){time(NULL)});
    if (today) strftime(score.date.text, sizeof score.date.text, "%Y-%m-%d", today);
    if (board.count < NF_BOARD_PLACES) board.count++;
    memmove(&board.places[place + 1], &board.places[place], (board.count - 1 - place) * sizeof score);
    board.places[place] = score;
    memmove(scores->items + 1, scores->items, index * sizeof board);
    scores->items[0] = board;
    return place + 1;
}
