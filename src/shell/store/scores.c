#include "shell/store/scores.h"

#include "core/error.h"

#include <SDL.h>
#include <stdlib.h>
#include <time.h>

#define NAME "scores"

static nfi_word take_text(const nfi_document *document, json_object *object, const char *key) {
    json_object *member = nfi_value_of_type(document, object, key, json_type_string);
    nfi_word word;
    SDL_utf8strlcpy(word.text, member ? json_object_get_string(member) : "", sizeof word.text);
    return word;
}

static uint64_t take_count(const nfi_document *document, json_object *object, const char *key) {
    json_object *member = json_object_object_get(object, key);
    if (json_object_is_type(member, json_type_int)) return json_object_get_uint64(member);
    int64_t number = 0;
    nfi_value_number(document, object, key, &number);
    return number > 0 ? (uint64_t)number : 0;
}

static nfi_board take_board(const nfi_document *document, json_object *object) {
    nfi_board board = {.name = {.mode = take_text(document, object, "mode"),
                                .difficulty = take_text(document, object, "difficulty"),
                                .board = take_text(document, object, "board")}};
    json_object *places = nfi_value_of_type(document, object, "places", json_type_array);
    for (size_t i = 0; places && i < json_object_array_length(places) && board.count < NFI_BOARD_PLACES;
         i++) {
        json_object *place = json_object_array_get_idx(places, i);
        nfi_score score = {.ticks = take_count(document, place, "ticks"),
                           .seed = take_count(document, place, "seed"),
                           .date = take_text(document, place, "date")};
        if (nfi_value_number(document, place, "score", &score.score))
            board.places[board.count++] = score;
        else
            nf_warn(document->log, document->path.text, 0, "a place with no \"score\" is passed over");
    }
    return board;
}

static bool take_all(const nfi_document *document, nfi_scores *scores) {
    json_object *boards = nfi_value_of_type(document, document->root, "boards", json_type_array);
    scores->count = 0;
    for (size_t i = 0; boards && i < json_object_array_length(boards); i++) {
        nfi_board board = take_board(document, json_object_array_get_idx(boards, i));
        if (board.count && !NFI_ARRAY_PUSH(scores, board)) return false;
    }
    return true;
}

void nfi_scores_load(nfi_scores *scores, const nfi_store *store) {
    nfi_document document;
    if (nfi_document_open(&document, store, NAME)) take_all(&document, scores);
    json_object_put(document.root);
}

static bool same_name(const nfi_board_name *a, const nfi_board_name *b) {
    return !SDL_strcasecmp(a->mode.text, b->mode.text) &&
           !SDL_strcasecmp(a->difficulty.text, b->difficulty.text) && !strcmp(a->board.text, b->board.text);
}

size_t nfi_scores_find(const nfi_scores *scores, const nfi_board_name *name) {
    size_t index = 0;
    while (index < scores->count && !same_name(&scores->items[index].name, name)) index++;
    return index;
}

nfi_word nfi_scores_today(void) {
    nfi_word date = {""};
    const struct tm *today = localtime(&(time_t){time(NULL)});
    if (today) strftime(date.text, sizeof date.text, "%Y-%m-%d", today);
    return date;
}

static bool beats(const nfi_score *a, const nfi_score *b, nf_scoring scoring) {
    if (scoring == NF_SCORES_FASTEST) return a->ticks < b->ticks;
    return scoring == NF_SCORES_LOWEST ? a->score < b->score : a->score > b->score;
}

// Returns its place from 1, and its board is then the first; or 0 if it is not among the best.
static uint32_t rank(nfi_scores *scores, const nfi_new_score *fresh) {
    size_t index = nfi_scores_find(scores, &fresh->board);
    if (index == scores->count && !NFI_ARRAY_PUSH(scores, (nfi_board){.name = fresh->board})) return 0;
    nfi_board board = scores->items[index];
    uint32_t place = 0;
    while (place < board.count && !beats(&fresh->score, &board.places[place], fresh->scoring)) place++;
    if (place == NFI_BOARD_PLACES) return 0;
    if (board.count < NFI_BOARD_PLACES) board.count++;
    memmove(&board.places[place + 1], &board.places[place], (board.count - 1 - place) * sizeof(nfi_score));
    board.places[place] = fresh->score;
    memmove(scores->items + 1, scores->items, index * sizeof board);
    scores->items[0] = board;
    return place + 1;
}

static json_object *describe(const nfi_board *board) {
    json_object *object = json_object_new_object();
    nfi_store_add(object, "mode", json_object_new_string(board->name.mode.text));
    nfi_store_add(object, "difficulty", json_object_new_string(board->name.difficulty.text));
    nfi_store_add(object, "board", json_object_new_string(board->name.board.text));
    json_object *places = nfi_store_add(object, "places", json_object_new_array());
    for (const nfi_score *score = board->places; score < board->places + board->count; score++) {
        json_object *place = nfi_store_add(places, NULL, json_object_new_object());
        nfi_store_add(place, "score", json_object_new_int64(score->score));
        nfi_store_add(place, "ticks", json_object_new_uint64(score->ticks));
        nfi_store_add(place, "seed", json_object_new_uint64(score->seed));
        nfi_store_add(place, "date", json_object_new_string(score->date.text));
    }
    return object;
}

// The other boards stay as they were typed.
static bool put_first(const nfi_document *document, const nfi_board *board) {
    json_object *old = nfi_value_of_type(document, document->root, "boards", json_type_array);
    json_object *boards = json_object_new_array();
    bool fits = nfi_store_add(boards, NULL, describe(board)), replaced = false;
    for (size_t i = 0; fits && old && i < json_object_array_length(old); i++) {
        json_object *object = json_object_array_get_idx(old, i);
        nfi_board other = take_board(document, object);
        if (!replaced && other.count && same_name(&other.name, &board->name))
            replaced = true;
        else if (object)
            fits = nfi_store_add(boards, NULL, json_object_get(object));
    }
    if (fits) return nfi_store_add(document->root, nfi_value_key(document->root, "boards"), boards);
    json_object_put(boards);
    return false;
}

static bool add_to(const nfi_document *document, nfi_scores *scores, const nfi_new_scores *fresh,
                   uint32_t *place, nf_error *err) {
    bool fits = take_all(document, scores);
    for (size_t i = 0; fits && i < fresh->count; i++) {
        *place = rank(scores, &fresh->items[i]);
        fits = !*place || put_first(document, &scores->items[0]);
    }
    return fits ? nfi_document_write(document, err) : nfi_fail_memory(err);
}

bool nfi_scores_save(nfi_scores *scores, nfi_new_scores *fresh, uint32_t *place, const nfi_store *store,
                     nf_error *err) {
    *place = rank(scores, &fresh->items[fresh->count - 1]); // For this run, if the file is out of reach.
    bool done = !nfi_store_keeps(store);
    nfi_store_lock lock;
    if (!done && nfi_store_take_lock(store, &lock, err)) {
        nfi_document document;
        done = nfi_document_read(&document, store, NAME, err) && add_to(&document, scores, fresh, place, err);
        json_object_put(document.root);
        nfi_store_unlock(lock);
    }
    if (done) fresh->count = 0;
    return done;
}
