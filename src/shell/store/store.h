// A game's folder in the user's data, and the versioned JSON documents in it.
#ifndef NFI_SHELL_STORE_STORE_H
#define NFI_SHELL_STORE_STORE_H

#include <ninefold/asset.h>

#include <json-c/json.h>

// All zero keeps nothing.
typedef struct {
    nf_path folder;
    nf_log log; // Hears of every read that fails. None stops the game.
} nfi_store;

// `parent` may be NULL. Makes no folder of the game's until something is written.
nfi_store nfi_store_open(const char *parent, const char *game, nf_log log);
static inline bool nfi_store_keeps(const nfi_store *store) { return store->folder.text[0] != '\0'; }
nf_path nfi_store_path(const nfi_store *store, const char *name);
// Whether a read failed because the file is broken, and not because it is too new, too old or out of reach.
bool nfi_store_is_damage(const nf_error *problem);
// After a failed read: says nothing of a missing file, and renames a damaged one. True if it did.
bool nfi_store_reject(const nfi_store *store, const char *name, const nf_error *problem);

typedef struct {
    intptr_t handle; // -1: none.
} nfi_store_lock;

// Makes the folder, and keeps other copies of the game from writing to it until the unlock.
bool nfi_store_take_lock(const nfi_store *store, nfi_store_lock *lock, nf_error *err);

// store_posix.c and store_windows.c
// False while another holds it. Where the file system has no locks, it is true and holds nothing.
bool nfi_store_try_lock(const nfi_store *store, nfi_store_lock *lock);
void nfi_store_unlock(nfi_store_lock lock);

typedef struct {
    json_object *root; // The caller puts it. With only a version in it if there was no file to read.
    nf_path path;
    nf_log log; // Hears of values that are passed over.
} nfi_document;

// Reads NAME.json, or if that is of a later version, this version's own beside it. False, with no root, if
// the file is there but out of reach, and so must not be replaced.
bool nfi_document_read(nfi_document *document, const nfi_store *store, const char *name, nf_error *err);
// The same at the start of a run, with every problem reported.
bool nfi_document_open(nfi_document *document, const nfi_store *store, const char *name);
bool nfi_document_write(const nfi_document *document, nf_error *err);

// store_values.c reads values as people type them. Each function leaves *value as it is and returns false
// if the key is absent, or, with a warning, if its value makes no sense.
// The key as the object spells it, in any letter case, or else `key`.
const char *nfi_value_key(json_object *object, const char *key);
// NULL if it is absent or of another type.
json_object *nfi_value_of_type(const nfi_document *document, json_object *object, const char *key,
                               json_type type);
bool nfi_value_number(const nfi_document *document, json_object *object, const char *key, int64_t *value);
// The place among "off|on" or the like.
bool nfi_value_word(const nfi_document *document, json_object *object, const char *key, const char *words,
                    int32_t *value);
// Adds `value` to an object, or with no key to an array, and returns it. Either may be NULL, for lack of
// memory.
json_object *nfi_store_add(json_object *parent, const char *key, json_object *value);

#endif
