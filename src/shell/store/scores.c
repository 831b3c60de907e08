#include "shell/store/scores.h"

#include "core/error.h"

#include <SDL.h>
#include <stdlib.h>
#include <time.h>

#define NAME "scores"

static nf_word take_text(const nf_document *document, json_object *object, const char *key) {
    json_object *member = nfi_value_of_type(document, object, key, json_type_string);
    nf_word word;
    SDL_utf8strlcpy(word.text, member ? json_object_get_string(member) : "", sizeof word.text);
    return word;
}

static uint64_t take_count(const nf_document *document, json_object *object, const char *key) {
    json_object *member = json_object_object_get(object, key);
    if (json_object_is_type(member, json_type_int)) return json_object_get_uint64(member);
    int64_t number = 0;
    nfi_value_number(document, object, key, &number);
    return number > 0 ? (uint64_t)number : 0;
}

static nf_board take_board(const nf_document *document, json_object *object) {
    nf_board board = {.name = {.mode = take_text(document, object, "mode"),
                               .difficulty = take_text(document, object, "difficulty"),
                               .board = take_text(document, object, "board")}};
    json_object *places = nfi_value_of_type(document, object, "places", json_type_array);
    for (size_t i = 0; places && i < json_object_array_length(places) && board.count < NF_BOARD_PLACES; i++) {
        json_object *place = json_object_array_get_idx(places, i);
        nf_score score = {.ticks = take_count(document, place, "ticks"),
                          .seed = take_count(document, place, "seed"),
                          .date = take_text(document, place, "date")};
        if (nfi_value_number(document, place, "score", &score.score))
            board.places[board.count++] = score;
        else
            nf_warn(document->log, document->path.text, 0, "a place with no \"score\" is passed over");
    }
    return board;
}

static bool take_all(const nf_document *document, nf_scores *scores) {
    json_object *boards = nfi_value_of_type(document, document->root, "boards", json_type_array);
    scores->count = 0;
    for (size_t i = 0; boards && i < json_object_array_length(boards); i++) {
        nf_board board = take_board(document, json_object_array_get_idx(boards, i));
        if (board.count && !NF_ARRAY_PUSH(scores, board)) return false;
    }
    return true;
}

void nf_scores_load(nf_scores *scores, const nf_store *store) {
    nf_document document;
    if (nfi_document_open(&document, store, NAME)) take_all(&document, scores);
    json_object_put(document.root);
}

static bool same_name(const nf_board_name *a, const nf_board_name *b) {
    return !SDL_strcasecmp(a->mode.text, b->mode.text) &&
           !SDL_strcasecmp(a->difficulty.text, b->difficulty.text) && !strcmp(a->board.text, b->board.text);
}

size_t nf_scores_find(const nf_scores *scores, const nf_board_name *name) {
    size_t index = 0;
    while (index < scores->count && !same_name(&scores->items[index].name, name)) index++;
    return index;
}

nf_word nfi_scores_today(void) {
    nf_word date = {""};
    const struct tm *today = localtime(&(time_t){time(NULL)});
    if (today) strftime(date.text, sizeof date.text, "%Y-%m-%d", today);
    return date;
}

static bool beats(const nf_score *a, const nf_score *b, nf_scoring scoring) {
    if (scoring == NF_SCORES_FASTEST) return a->ticks < b->ticks;
    return scoring == NF_SCORES_LOWEST ? a->score < b->score : a->score > b->score;
}

// Returns its place from 1, and its board is then the first; or 0 if it is not among the best.
static uint32_t rank(nf_scores *scores, const nf_new_score *fresh) {
    size_t index = nf_scores_find(scores, &fresh->board);
    if (index == scores->count && !NF_ARRAY_PUSH(scores, (nf_board){.name = fresh->board})) return 0;
    nf_board board = scores->items[index];
    uint32_t place = 0;
    while (place < board.count && !beats(&fresh->score, &board.places[place], fresh->scoring)) place++;
    if (place == NF_BOARD_PLACES) return 0;
    if (board.count < NF_BOARD_PLACES) board.count++;
    memmove(&board.places[place + 1], &board.places[place], (board.count - 1 - place) * sizeof(nf_score));
    board.places[place] = fresh->score;
    memmove(scores->items + 1, scores->items, index * sizeof board);
    scores->items[0] = board;
    return place + 1;
}

static json_object *describe(const nf_board *board) {
    json_object *object = json_object_new_object();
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
    return object;
}

// The other boards stay as they were typed.
static bool put_first(const nf_document *document, const nf_board *board) {
    json_object *old = nfi_value_of_type(document, document->root, "boards", json_type_array);
    json_object *boards = json_object_new_array();
    bool fits = nf_store_add(boards, NULL, describe(board)), replaced = false;
    for (size_t i = 0; fits && old && i < json_object_array_length(old); i++) {
        json_object *object = json_object_array_get_idx(old, i);
        nf_board other = take_board(document, object);
        if (!replaced && other.count && same_name(&other.name, &board->name))
            replaced = true;
        else if (object)
            fits = nf_store_add(boards, NULL, json_object_get(object));
    }
    if (fits) return nf_store_add(document->root, nfi_value_key(document->root, "boards"), boards);
    json_object_put(boards);
    return false;
}

static bool add_to(const nf_document *document, nf_scores *scores, const nf_new_scores *fresh,
                   uint32_t *place, nf_error *err) {
    bool fits = take_all(document, scores);
    for (size_t i = 0; fits && i < fresh->count; i++) {
        *place = rank(scores, &fresh->items[i]);
        fits = !*place || put_first(document, &scores->items[0]);
    }
    return fits ? nfi_document_write(document, err) : nf_fail_memory(err);
}

bool nf_scores_save(nf_scores *scores, nf_new_scores *fresh, uint32_t *place, const nf_store *store,
                    nf_error *err) {
    *place = rank(scores, &fresh->items[fresh->count - 1]); // For this run, if the file is out of reach.
    bool done = !nf_store_keeps(store);
    nf_store_lock lock;
    if (!done && nfi_store_lock(store, &lock, err)) {
        nf_document document;
        done = nfi_document_read(&document, store, NAME, err) && add_to(&document, scores, fresh, place, err);
        json_object_put(document.root);
        nfi_store_unlock(lock);
    }
    if (done) fresh->count = 0;
    return done;
}
