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
    char *full_path = setup.text[0] ? nf_system_full_path(setup.text) : NULL;
    SDL_strlcpy(begun.level.text, full_path ? full_path : setup.text, sizeof begun.level.text);
    free(full_path);
    if (how) SDL_strlcpy(begun.how, how, sizeof begun.how);
    return nf_archive_hash(pass_beginning, &begun) | 1;
}

bool nfi_saves_share_place(const nf_save *a, const nf_save *b) {
    return a->mode == b->mode && a->mark.origin == b->mark.origin && a->mark.is_quick == b->mark.is_quick;
}

static const char *last_part(const char *path) {
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') path = at + 1;
    return path;
}

nf_save nfi_save_summary(const nf_game_desc *game, const nf_recording *saved, const char *file) {
    nf_save save = {.mode = saved->setup.mode, .mark = saved->mark};
    SDL_strlcpy(save.file.text, file, sizeof save.file.text);
    nf_round_name round;
    SDL_utf8strlcpy(round.text, last_part(saved->setup.text), sizeof round.text);
    if (game->name_round) game->name_round(&saved->setup, &round);
    nf_word mode;
    SDL_utf8strlcpy(mode.text, nf_mode_of(game, save.mode).label, sizeof mode.text);
    uint64_t seconds = saved->first_tick / NF_TICKS_PER_SECOND;
    snprintf(save.about, sizeof save.about, "%s%s%s · %" PRIu64 ":%02" PRIu64 "%s", mode.text,
             round.text[0] ? " · " : "", round.text, seconds / 60, seconds % 60,
             save.mark.is_quick ? " · quicksave" : "");
    return save;
}

bool nfi_save_read(nf_recording *saved, const nf_game_desc *game, const nf_store *store, const char *file,
                   nf_error *err) {
    if (!nf_recording_read(saved, NF_RECORDING_SAVE, game, nf_store_path(store, file).text, err))
        return false;
    // The first format has no mark, and a user's level could lie under the campaign's name.
    if (!saved->mark.serial && saved->setup.text[0]) saved->mark.origin = nfi_save_origin(saved->setup, NULL);
    return true;
}

static bool ends_with(const char *name, const char *ending) {
    return strlen(name) >= strlen(ending) && strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

static int newest_first(const void *first, const void *second) {
    const nf_save *a = first, *b = second;
    if (a->mark.serial != b->mark.serial) return a->mark.serial > b->mark.serial ? -1 : 1;
    int older = ends_with(a->file.text, BEFORE_ENDING) - ends_with(b->file.text, BEFORE_ENDING);
    return older ? older : strcmp(a->file.text, b->file.text);
}

void nfi_save_list_drop(nf_save_list *saves, const char *file) {
    size_t kept = 0;
    for (size_t i = 0; i < saves->count; i++)
        if (strcmp(saves->items[i].file.text, file) != 0) saves->items[kept++] = saves->items[i];
    saves->count = kept;
}

// Without memory it is on the disk all the same, for the next run to list.
static void put(nf_save_list *saves, nf_save save) {
    nfi_save_list_drop(saves, save.file.text);
    if (!NF_ARRAY_PUSH(saves, save)) return;
    qsort(saves->items, saves->count, sizeof save, newest_first);
}

void nfi_save_list_read(nf_save_list *saves, const nf_game_desc *game, const nf_store *store) {
    DIR *listing = opendir(store->folder.text);
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!ends_with(entry->d_name, ENDING)) continue;
        nf_recording saved;
        nf_error problem;
        if (nfi_save_read(&saved, game, store, entry->d_name, &problem))
            put(saves, nfi_save_summary(game, &saved, entry->d_name));
        else
            nf_store_reject(store, entry->d_name, &problem);
        nf_recording_free(&saved);
    }
    closedir(listing);
}

static nf_save_name name_of(const nf_game_desc *game, const nf_save *save, uint32_t number,
                            const char *ending) {
    char origin[16] = "", count[16] = "";
    if (save->mark.origin)
        snprintf(origin, sizeof origin, "-%08" PRIx32, (uint32_t)(save->mark.origin >> 32));
    if (number > 1) snprintf(count, sizeof count, ".%" PRIu32, number);
    nf_save_name name;
    snprintf(name.text, sizeof name.text, "%.128s%s%s%s%s", nf_mode_of(game, save->mode).name, origin,
             save->mark.is_quick ? "-quick" : "", count, ending);
    return name;
}

typedef enum { VACANT, OF_THIS_PLACE, OF_ANOTHER } occupancy;

// From the disk, which a second copy of the game may have written since the list was read.
static occupancy look_at(const nf_game_desc *game, const nf_store *store, const char *file,
                         const nf_save *coming, nf_save *found) {
    nf_recording saved;
    nf_error problem;
    if (nfi_save_read(&saved, game, store, file, &problem)) {
        *found = nfi_save_summary(game, &saved, file);
        nf_recording_free(&saved);
        return nfi_saves_share_place(found, coming) ? OF_THIS_PLACE : OF_ANOTHER;
    }
    if (problem.code == NF_ERR_NOT_FOUND) return VACANT;
    return nfi_store_is_damage(&problem) && nf_store_reject(store, file, &problem) ? VACANT : OF_ANOTHER;
}

// A copy, not a rename, so that the newest is in its place at every moment.
static bool keep_as_before(nf_save_list *saves, const nf_store *store, nf_save newest, nf_save_name before,
                           nf_error *err) {
    nf_bytes bytes = nf_file_read(nf_store_path(store, newest.file.text).text, err);
    bool done =
        bytes.data && nf_file_write(nf_store_path(store, before.text).text, bytes.data, bytes.size, err);
    nf_bytes_free(&bytes);
    newest.file = before;
    if (done) put(saves, newest);
    return done;
}

// Under the first name at which nothing but this place's own saves would be replaced.
static bool write_in_place(nf_save_list *saves, const nf_game_desc *game, const nf_store *store,
                           nf_recording *saved, nf_error *err) {
    nf_save coming = nfi_save_summary(game, saved, ""), found;
    for (uint32_t number = 1; number <= MOST_NAMES_TRIED; number++) {
        nf_save_name name = name_of(game, &coming, number, ENDING);
        nf_save_name before = name_of(game, &coming, number, BEFORE_ENDING);
        if (look_at(game, store, before.text, &coming, &found) == OF_ANOTHER) continue;
        occupancy newest = look_at(game, store, name.text, &coming, &found);
        if (newest == OF_ANOTHER) continue;
        if (newest == OF_THIS_PLACE && !keep_as_before(saves, store, found, before, err)) return false;
        saved->mark.serial = 1 + (saves->count ? saves->items[0].mark.serial : 0);
        if (!nf_recording_write(saved, NF_RECORDING_SAVE, game, nf_store_path(store, name.text).text, err))
            return false;
        put(saves, nfi_save_summary(game, saved, name.text));
        return true;
    }
    nf_fail(err, NF_ERR_IO, "every name for the save is taken by a file that cannot be read");
    return nf_error_locate(err, store->folder.text, 0, 0);
}

bool nfi_save_list_write(nf_save_list *saves, const nf_game_desc *game, const nf_store *store,
                         nf_recording *saved, nf_error *err) {
    nf_store_lock lock;
    if (!nfi_store_lock(store, &lock, err)) return false;
    bool done = write_in_place(saves, game, store, saved, err);
    nfi_store_unlock(lock);
    return done;
}
