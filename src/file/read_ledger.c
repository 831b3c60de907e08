// The files that this process has read.
// This is the library's one piece of global state: files are read where no context is to hand, and what
// it guards is the whole process's work.
#include <ninefold/file.h>

#include "core/array.h"
#include "core/error.h"
#include "file/system.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// There is one entry for each path, so a file that an editor replaces again and again adds none.
typedef struct {
    char *full_path;
    nfi_file_identity identity;
} entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static NFI_ARRAY(entry) ledger; // Sorted by path.

static size_t place_of(const char *full_path) {
    size_t low = 0, high = ledger.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(ledger.items[middle].full_path, full_path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(size_t place, const char *full_path) {
    return place < ledger.count && strcmp(ledger.items[place].full_path, full_path) == 0;
}

// Takes the entry's path, whatever happens.
static bool enter(entry read) {
    size_t place = place_of(read.full_path);
    if (is_at(place, read.full_path)) {
        free(ledger.items[place].full_path);
    } else if (NFI_ARRAY_RESERVE(&ledger, ledger.count + 1)) {
        memmove(ledger.items + place + 1, ledger.items + place, (ledger.count++ - place) * sizeof read);
    } else {
        free(read.full_path);
        return false;
    }
    ledger.items[place] = read;
    return true;
}

bool nf_file_note_input(const char *path, nf_error *err) {
    entry read;
    if (!path || !nfi_system_identify(path, &read.identity)) return true;
    read.full_path = nfi_system_full_path(path);
    if (!read.full_path) return errno != ENOMEM || nfi_fail_memory(err);
    pthread_mutex_lock(&lock);
    bool entered = enter(read);
    pthread_mutex_unlock(&lock);
    return entered || nfi_fail_memory(err);
}

// A deleted file's number goes to the next new one, so a match counts only while its path still has it.
static bool is_another_name(const entry *read, nfi_file_identity identity) {
    nfi_file_identity now;
    return nfi_same_file(read->identity, identity) && nfi_system_identify(read->full_path, &now) &&
           nfi_same_file(now, identity);
}

static bool check(entry output, nf_error *err) {
    if (is_at(place_of(output.full_path), output.full_path))
        return nf_fail(err, NF_ERR_ARGUMENT,
                       "this run reads this file, so it is not overwritten; choose another name");
    for (size_t i = 0; i < ledger.count; i++)
        if (is_another_name(&ledger.items[i], output.identity))
            return nf_fail(err, NF_ERR_ARGUMENT,
                           "this run reads this file, as %s, so it is not overwritten; choose another name",
                           ledger.items[i].full_path);
    return true;
}

bool nf_file_check_output(const char *path, nf_error *err) {
    entry output;
    if (!path || !nfi_system_identify(path, &output.identity)) return true;
    output.full_path = nfi_system_full_path(path);
    if (!output.full_path) return errno != ENOMEM || nfi_fail_memory(err);
    pthread_mutex_lock(&lock);
    bool is_free = check(output, err);
    pthread_mutex_unlock(&lock);
    free(output.full_path);
    return is_free || nf_error_locate(err, path, 0, 0);
}
