#include "shell/store/store.h"

#include "core/error.h"

#include <ninefold/clock.h>
#include <ninefold/file.h>

#include <SDL.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

enum { DOCUMENT_VERSION = 1 };

nfi_store nfi_store_open(const char *parent, const char *game, nf_log log) {
    nfi_store store = {.log = log};
    if (!parent) parent = SDL_getenv("NINEFOLD_DATA");
    char *users = parent && parent[0] ? NULL : SDL_GetPrefPath("", "ninefold");
    if (users)
        SDL_snprintf(store.folder.text, sizeof store.folder.text, "%s%s", users, game);
    else if (parent && parent[0])
        SDL_snprintf(store.folder.text, sizeof store.folder.text, "%s/%s", parent, game);
    else
        nf_warn(log, NULL, 0, "settings and scores will not be kept: %s", SDL_GetError());
    SDL_free(users);
    return store;
}

nf_path nfi_store_path(const nfi_store *store, const char *name) {
    nf_path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s", store->folder.text, name);
    return path;
}

bool nfi_store_is_damage(const nf_error *problem) {
    return problem->code == NF_ERR_FORMAT || problem->code == NF_ERR_TRUNCATED;
}

bool nfi_store_reject(const nfi_store *store, const char *name, const nf_error *problem) {
    if (problem->code == NF_ERR_NOT_FOUND) return false;
    nf_path path = nfi_store_path(store, name);
    char aside[320];
    struct stat about;
    uint32_t number = 0;
    do snprintf(aside, sizeof aside, "%s.damaged-%u", name, ++number);
    while (stat(nfi_store_path(store, aside).text, &about) == 0);
    bool renamed = nfi_store_is_damage(problem) && rename(path.text, nfi_store_path(store, aside).text) == 0;
    if (renamed)
        nf_warn(store->log, path.text, problem->line, "%s; it is kept aside as %s", problem->cause, aside);
    else
        nf_warn(store->log, path.text, problem->line, "%s; it is left as it is", problem->cause);
    return renamed;
}

// A copy that is suspended while it writes must not hang this one, so the wait has an end.
bool nfi_store_take_lock(const nfi_store *store, nfi_store_lock *lock, nf_error *err) {
    enum { TRIES = 1000 };
    const double seconds_between = 0.005;
    if (!nf_folder_make(store->folder.text, err)) return false;
    for (uint32_t i = 0; i < TRIES; i++) {
        if (nfi_store_try_lock(store, lock)) return true;
        nf_clock_sleep(seconds_between);
    }
    nf_fail(err, NF_ERR_IO, "another copy of the game is writing here");
    return nf_error_locate(err, store->folder.text, 0, 0);
}

static json_object *parse(nf_bytes bytes, nf_error *err) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF"; // Notepad adds one.
    const char *text = (const char *)bytes.data;
    if (!strncmp(text, byte_order_mark, strlen(byte_order_mark))) text += strlen(byte_order_mark);
    json_tokener *tokener = json_tokener_new();
    if (!tokener) return nfi_fail_memory(err), NULL;
    json_object *document = json_tokener_parse_ex(tokener, text, (int)strlen(text) + 1);
    if (!document) {
        size_t line = 1, end = json_tokener_get_parse_end(tokener);
        for (size_t i = 0; i < end && text[i]; i++) line += text[i] == '\n';
        nf_fail(err, NF_ERR_FORMAT, "the file is damaged, or is not JSON in UTF-8 (%s)",
                json_tokener_error_desc(json_tokener_get_error(tokener)));
        nf_error_locate(err, NULL, line, 0);
    }
    json_tokener_free(tokener);
    return document;
}

// One that was typed without a version is of the first.
static bool check_version(json_object *root, nf_error *err) {
    if (!json_object_is_type(root, json_type_object))
        return nf_fail(err, NF_ERR_FORMAT, "the file is damaged: it should be a JSON object");
    int64_t version = DOCUMENT_VERSION;
    nfi_value_number(&(nfi_document){0}, root, "version", &version);
    return version <= DOCUMENT_VERSION ||
           nf_fail(err, NF_ERR_UNSUPPORTED,
                   "the file is of a newer version (%" PRId64 ", where this reads %d)", version,
                   DOCUMENT_VERSION);
}

static bool read_file(nfi_document *document, const nfi_store *store, const char *file, nf_error *err) {
    document->path = nfi_store_path(store, file);
    nf_bytes bytes = nf_file_read(document->path.text, err);
    document->root = bytes.data ? parse(bytes, err) : NULL;
    nf_bytes_free(&bytes);
    if (document->root && check_version(document->root, err)) return true;
    json_object_put(document->root);
    document->root = NULL;
    if (err->code != NF_ERR_NOT_FOUND && !(nfi_store_is_damage(err) && nfi_store_reject(store, file, err)))
        return nf_error_locate(err, document->path.text, err->line, 0);
    document->root = json_object_new_object();
    return document->root || nfi_fail_memory(err);
}

static bool read_document(nfi_document *document, const nfi_store *store, const char *name, nf_error *err) {
    char file[64];
    snprintf(file, sizeof file, "%s.json", name);
    if (!read_file(document, store, file, err)) {
        if (err->code != NF_ERR_UNSUPPORTED) return false;
        snprintf(file, sizeof file, "%s-version-%d.json", name, DOCUMENT_VERSION);
        nf_warn(document->log, err->file, 0, "%s; it is left as it is, and %s stands in", err->cause, file);
        if (!read_file(document, store, file, err)) return false;
    }
    nfi_store_add(document->root, nfi_value_key(document->root, "version"),
                  json_object_new_int(DOCUMENT_VERSION));
    return true;
}

bool nfi_document_read(nfi_document *document, const nfi_store *store, const char *name, nf_error *err) {
    *document = (nfi_document){0};
    return read_document(document, store, name, err);
}

bool nfi_document_open(nfi_document *document, const nfi_store *store, const char *name) {
    *document = (nfi_document){.log = store->log};
    nf_error problem;
    if (!nfi_store_keeps(store)) return false;
    if (read_document(document, store, name, &problem)) return true;
    nf_warn(store->log, problem.file, problem.line, "%s", problem.cause);
    return false;
}

bool nfi_document_write(const nfi_document *document, nf_error *err) {
    const int style = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    const char *text = json_object_to_json_string_ext(document->root, style);
    return text ? nf_file_write(document->path.text, text, strlen(text), err) : nfi_fail_memory(err);
}

json_object *nfi_store_add(json_object *parent, const char *key, json_object *value) {
    if (parent && value &&
        (key ? json_object_object_add(parent, key, value) : json_object_array_add(parent, value)) == 0)
        return value;
    json_object_put(value);
    return NULL;
}
