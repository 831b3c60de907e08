// A game's folder in the user's data, and the versioned JSON documents in it.
#ifndef NF_GAME_STORE_H
#define NF_GAME_STORE_H

#include <ninefold/asset.h>

#include <json-c/json.h>

// All zero keeps nothing.
typedef struct {
    nf_path folder;
    nf_log log; // Hears of every read that fails. None stops the game.
} nf_store;

// `parent` may be NULL. Makes no folder of the game's until something is written.
nf_store nf_store_open(const char *parent, const char *game, nf_log log);
static inline bool nf_store_keeps(const nf_store *store) { return store->folder.text[0] != '\0'; }
nf_path nf_store_path(const nf_store *store, const char *name);
// After a failed read: says nothing of a missing file, and renames one whose contents are at fault.
void nf_store_reject(const nf_store *store, const char *name, const nf_error *problem);

// False if the file is missing or bad, or `take` refuses it; then it may have taken a part.
bool nf_store_read(const nf_store *store, const char *name,
                   bool (*take)(json_object *document, void *into, nf_error *err), void *into);
// An object with the version in it.
json_object *nf_store_document(void);
// Frees the document.
bool nf_store_write(const nf_store *store, const char *name, json_object *document, nf_error *err);

// *member is NULL if the key is absent. One of another type is an error.
bool nf_store_member(json_object *object, const char *key, json_type type, json_object **member,
                     nf_error *err);
// Adds `value` to an object, or with no key to an array, and returns it. Either may be NULL, for lack of
// memory.
json_object *nf_store_add(json_object *parent, const char *key, json_object *value);

#endif
