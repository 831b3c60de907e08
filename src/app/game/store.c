#include "app/game/store.h"

#include "core/error.h"

#include <ninefold/file.h>

#include <SDL.h>
#include <stdio.h>
#include <sys/stat.h>

enum { DOCUMENT_VERSION = 1 };

nf_store nf_store_open(const char *parent, const char *game, nf_log log) {
    nf_store store = {.log = log};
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

nf_path nf_store_path(const nf_store *store, const char *name) {
    nf_path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s", store->folder.text, name);
    return path;
}

void nf_store_reject(const nf_store *store, const char *name, const nf_error *problem) {
    if (problem->code == NF_ERR_NOT_FOUND) return;
    nf_path path = nf_store_path(store, name);
    char aside[256];
    struct stat about;
    uint32_t number = 0;
    do snprintf(aside, sizeof aside, "%s.damaged-%u", name, ++number);
    while (stat(nf_store_path(store, aside).text, &about) == 0);
    bool at_fault = problem->code != NF_ERR_IO && problem->code != NF_ERR_MEMORY;
    if (at_fault && rename(path.text, nf_store_path(store, aside).text) == 0)
        nf_warn(store->log, path.text, problem->line, "%s; it is kept aside as %s", problem->cause, aside);
    else
        nf_warn(store->log, path.text, problem->line, "%s", problem->cause);
}

static json_object *parse(nf_bytes bytes, nf_error *err) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF"; // Notepad adds one.
    const char *text = (const char *)bytes.data;
    if (!strncmp(text, byte_order_mark, strlen(byte_order_mark))) text += strlen(byte_order_mark);
    json_tokener *tokener = json_tokener_new();
    if (!tokener) return nf_fail_memory(err), NULL;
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

static bool check_version(json_object *document, nf_error *err) {
    json_object *version;
    if (!nf_store_member(document, "version", json_type_int, &version, err)) return false;
    if (!version) return nf_fail(err, NF_ERR_FORMAT, "the file is damaged: it has no \"version\"");
    return json_object_get_int(version) <= DOCUMENT_VERSION ||
           nf_fail(err, NF_ERR_UNSUPPORTED, "the file is of a newer version (%d, where this reads %d)",
                   json_object_get_int(version), DOCUMENT_VERSION);
}

bool nf_store_read(const nf_store *store, const char *name,
                   bool (*take)(json_object *document, void *into, nf_error *err), void *into) {
    if (!nf_store_keeps(store)) return false;
    nf_error problem;
    nf_bytes bytes = nf_file_read(nf_store_path(store, name).text, &problem);
    json_object *document = bytes.data ? parse(bytes, &problem) : NULL;
    bool done = document && check_version(document, &problem) && take(document, into, &problem);
    if (!done) nf_store_reject(store, name, &problem);
    json_object_put(document);
    nf_bytes_free(&bytes);
    return done;
}

json_object *nf_store_document(void) {
    json_object *document = json_object_new_object();
    nf_store_add(document, "version", json_object_new_int(DOCUMENT_VERSION));
    return document;
}

bool nf_store_write(const nf_store *store, const char *name, json_object *document, nf_error *err) {
    const int style = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    bool done = true;
    if (nf_store_keeps(store)) {
        const char *text = document ? json_object_to_json_string_ext(document, style) : NULL;
        done = text ? nf_folder_make(store->folder.text, err) &&
                          nf_file_write(nf_store_path(store, name).text, text, strlen(text), err)
                    : nf_fail_memory(err);
    }
    json_object_put(document);
    return done;
}

bool nf_store_member(json_object *object, const char *key, json_type type, json_object **member,
                     nf_error *err) {
    *member = json_object_object_get(object, key);
    return !*member || json_object_is_type(*member, type) ||
           nf_fail(err, NF_ERR_FORMAT, "the file is damaged: \"%s\" should be of type %s", key,
                   json_type_to_name(type));
}

json_object *nf_store_add(json_object *parent, const char *key, json_object *value) {
    if (parent && value &&
        (key ? json_object_object_add(parent, key, value) : json_object_array_add(parent, value)) == 0)
        return value;
    json_object_put(value);
    return NULL;
}
