#include "shell/store/save_list.h"

#include "core/error.h"
#include "file/system.h"

#include <ninefold/app.h>

#include <SDL.h>
#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define ENDING ".save"
#define BEFORE_ENDING "-before" ENDING

enum { MOST_NAMES_TRIED = 100 };

typedef struct {
    nf_game_setup setup;
    nf_path level;
    char how[sizeof(nf_path)];
} beginning;

static void pass_beginning(void *data, nf_archive *archive) {
    beginning *begun = data;
    nf_archive_text(archive, begun->how, sizeof begun->how);
    nf_archive_text(archive, begun->level.text, sizeof begun->level.text);
    for (uint32_t i = 0; i < NF_SETUP_VALUES; i++) nf_archive_i64(archive, &begun->setup.values[i]);
    for (uint32_t i = 0; begun->how[0] && i < NF_MAX_SETTINGS; i++)
        nf_archive_i32(archive, &begun->setup.settings[i]);
}

uint64_t nfi_save_origin(nf_game_setup setup, const char *how) {
    static const int64_t none[NF_SETUP_VALUES];
    if (!how && !setup.text[0] && memcmp(setup.values, none, sizeof none) == 0) return 0;
    beginning begun = {.setup = setup};
    // A level's file is the same from any working folder.
    char *full_path = setup.text[0] ? nfi_system_full_path(setup.text) : NULL;
    SDL_strlcpy(begun.level.text, full_path ? full_path : setup.text, sizeof begun.level.text);
    free(full_path);
    if (how) SDL_strlcpy(begun.how, how, sizeof begun.how);
    return nf_archive_hash(pass_beginning, &begun) | 1;
}

bool nfi_saves_share_place(const nfi_save *a, const nfi_save *b) {
    return a->mode == b->mode && a->mark.origin == b->mark.origin && a->mark.is_quick == b->mark.is_quick;
}

static const char *last_part(const char *path) {
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') path = at + 1;
    return path;
}

nfi_save nfi_save_summary(const nf_game_desc *game, const nfi_recording *saved, const char *file) {
    nfi_save save = {.mode = saved->setup.mode, .mark = saved->mark};
    SDL_strlcpy(save.file.text, file, sizeof save.file.text);
    nf_round_name round;
    SDL_utf8strlcpy(round.text, last_part(saved->setup.text), sizeof round.text);
    if (game->name_round) game->name_round(&saved->setup, &round);
    nfi_word mode;
    SDL_utf8strlcpy(mode.text, nfi_mode_of(game, save.mode).label, sizeof mode.text);
    snprintf(save.about, sizeof save.about, "%s%s%s · %.24s%s", mode.text, round.text[0] ? " · " : "",
             round.text, nf_ticks_text(saved->first_tick, 0).text, save.mark.is_quick ? " · quicksave" : "");
    return save;
}

bool nfi_save_read(nfi_recording *saved, const nf_game_desc *game, const nfi_store *store, const char *file,
                   nf_error *err) {
    if (!nfi_recording_read(saved, NFI_RECORDING_SAVE, game, nfi_store_path(store, file).text, err))
        return false;
    // The first format has no mark, and a user's level could lie under the campaign's name.
    if (!saved->mark.serial && saved->setup.text[0]) saved->mark.origin = nfi_save_origin(saved->setup, NULL);
    return true;
}

static bool ends_with(const char *name, const char *ending) {
    return strlen(name) >= strlen(ending) && strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

static int newest_first(const void *first, const void *second) {
    const nfi_save *a = first, *b = second;
    if (a->mark.serial != b->mark.serial) return a->mark.serial > b->mark.serial ? -1 : 1;
    int older = ends_with(a->file.text, BEFORE_ENDING) - ends_with(b->file.text, BEFORE_ENDING);
    return older ? older : strcmp(a->file.text, b->file.text);
}

void nfi_save_list_drop(nfi_save_list *saves, const char *file) {
    size_t kept = 0;
    for (size_t i = 0; i < saves->count; i++)
        if (strcmp(saves->items[i].file.text, file) != 0) saves->items[kept++] = saves->items[i];
    saves->count = kept;
}

// Without memory it is on the disk all the same, for the next run to list.
static void put(nfi_save_list *saves, nfi_save save) {
    nfi_save_list_drop(saves, save.file.text);
    if (!NFI_ARRAY_PUSH(saves, save)) return;
    qsort(saves->items, saves->count, sizeof save, newest_first);
}

void nfi_save_list_read(nfi_save_list *saves, const nf_game_desc *game, const nfi_store *store) {
    DIR *listing = opendir(store->folder.text);
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!ends_with(entry->d_name, ENDING)) continue;
        nfi_recording saved;
        nf_error problem;
        if (nfi_save_read(&saved, game, store, entry->d_name, &problem))
            put(saves, nfi_save_summary(game, &saved, entry->d_name));
        else
            nfi_store_reject(store, entry->d_name, &problem);
        nfi_recording_free(&saved);
    }
    closedir(listing);
}

static nfi_save_name name_of(const nf_game_desc *game, const nfi_save *save, uint32_t number,
                             const char *ending) {
    char origin[16] = "", count[16] = "";
    if (save->mark.origin)
        snprintf(origin, sizeof origin, "-%08" PRIx32, (uint32_t)(save->mark.origin >> 32));
    if (number > 1) snprintf(count, sizeof count, ".%" PRIu32, number);
    nfi_save_name name;
    snprintf(name.text, sizeof name.text, "%.128s%s%s%s%s", nfi_mode_of(game, save->mode).name, origin,
             save->mark.is_quick ? "-quick" : "", count, ending);
    return name;
}

typedef enum { VACANT, OF_THIS_PLACE, OF_ANOTHER } occupancy;

// From the disk, which a second copy of the game may have written since the list was read.
static occupancy look_at(const nf_game_desc *game, const nfi_store *store, const char *file,
                         const nfi_save *coming, nfi_save *found) {
    nfi_recording saved;
    nf_error problem;
    if (nfi_save_read(&saved, game, store, file, &problem)) {
        *found = nfi_save_summary(game, &saved, file);
        nfi_recording_free(&saved);
        return nfi_saves_share_place(found, coming) ? OF_THIS_PLACE : OF_ANOTHER;
    }
    if (problem.code == NF_ERR_NOT_FOUND) return VACANT;
    return nfi_store_is_damage(&problem) && nfi_store_reject(store, file, &problem) ? VACANT : OF_ANOTHER;
}

// A copy, not a rename, so that the newest is in its place at every moment.
static bool keep_as_before(nfi_save_list *saves, const nfi_store *store, nfi_save newest,
                           nfi_save_name before, nf_error *err) {
    nf_bytes bytes = nf_file_read(nfi_store_path(store, newest.file.text).text, err);
    bool done =
        bytes.data && nf_file_write(nfi_store_path(store, before.text).text, bytes.data, bytes.size, err);
    nf_bytes_free(&bytes);
    newest.file = before;
    if (done) put(saves, newest);
    return done;
}

// Under the first name at which nothing but this place's own saves would be replaced.
static bool write_in_place(nfi_save_list *saves, const nf_game_desc *game, const nfi_store *store,
                           nfi_recording *saved, nf_error *err) {
    nfi_save coming = nfi_save_summary(game, saved, ""), found;
    for (uint32_t number = 1; number <= MOST_NAMES_TRIED; number++) {
        nfi_save_name name = name_of(game, &coming, number, ENDING);
        nfi_save_name before = name_of(game, &coming, number, BEFORE_ENDING);
        if (look_at(game, store, before.text, &coming, &found) == OF_ANOTHER) continue;
        occupancy newest = look_at(game, store, name.text, &coming, &found);
        if (newest == OF_ANOTHER) continue;
        if (newest == OF_THIS_PLACE && !keep_as_before(saves, store, found, before, err)) return false;
        saved->mark.serial = 1 + (saves->count ? saves->items[0].mark.serial : 0);
        if (!nfi_recording_write(saved, NFI_RECORDING_SAVE, game, nfi_store_path(store, name.text).text, err))
            return false;
        put(saves, nfi_save_summary(game, saved, name.text));
        return true;
    }
    nf_fail(err, NF_ERR_IO, "every name for the save is taken by a file that cannot be read");
    return nf_error_locate(err, store->folder.text, 0, 0);
}

bool nfi_save_list_write(nfi_save_list *saves, const nf_game_desc *game, const nfi_store *store,
                         nfi_recording *saved, nf_error *err) {
    nfi_store_lock lock;
    if (!nfi_store_take_lock(store, &lock, err)) return false;
    bool done = write_in_place(saves, game, store, saved, err);
    nfi_store_unlock(lock);
    return done;
}
