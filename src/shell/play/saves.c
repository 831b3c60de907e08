#include "shell/play/saves.h"

#include "round/archive.h"
#include "shell/play/notices.h"
#include "shell/play/rounds.h"

static bool keeps_saves(const nfi_play *play) {
    return play->desc->can_save && nfi_store_keeps(&play->store);
}

bool nfi_saves_allowed(const nfi_play *play) {
    if (!keeps_saves(play) || play->round.kind != NFI_ROUND_PLAYED || play->game.is_bot[0]) return false;
    if (play->round.status.over) return play->has_next;
    return !play->desc->is_doomed || !play->desc->is_doomed(play->game.data);
}

bool nfi_saves_automatic(const nfi_play *play) { return !play->is_trial && nfi_saves_allowed(play); }

void nfi_saves_survey(nfi_play *play) {
    if (keeps_saves(play)) nfi_save_list_read(&play->saves, play->desc, &play->store);
}

// A level that was only tried from the command line does not stand in the campaign's way on a later day.
static uint32_t claim_to_continue(const nfi_play *play, const nfi_save *save) {
    enum { FROM_FLAGS = 1, UNDATED, UNDATED_OF_LAST_MODE, FROM_MENUS, JUST_WRITTEN };
    if (save->mark.serial && save->mark.serial == play->last_serial) return JUST_WRITTEN;
    if (save->mark.origin) return FROM_FLAGS;
    if (save->mark.serial) return FROM_MENUS;
    return save->mode == play->preferences.mode ? UNDATED_OF_LAST_MODE : UNDATED;
}

const nfi_save *nfi_saves_to_continue(const nfi_play *play, uint32_t mode) {
    const nfi_save *best = NULL;
    for (size_t i = 0; i < play->saves.count; i++) {
        const nfi_save *save = &play->saves.items[i];
        if (mode != NFI_ANY_MODE && save->mode != mode) continue;
        if (!best || claim_to_continue(play, save) > claim_to_continue(play, best)) best = save;
    }
    return best;
}

static const nfi_save *newest_in_place(const nfi_play *play, const nfi_save *like) {
    for (size_t i = 0; i < play->saves.count; i++)
        if (nfi_saves_share_place(&play->saves.items[i], like)) return &play->saves.items[i];
    return NULL;
}

const nfi_save *nfi_saves_of_this_game(const nfi_play *play, bool is_quick) {
    return newest_in_place(play, &(nfi_save){.mode = play->game.setup.mode,
                                             .mark = {.origin = play->origin, .is_quick = is_quick}});
}

const nfi_save *nfi_saves_to_reload(const nfi_play *play) {
    const nfi_save *quick = nfi_saves_of_this_game(play, true);
    return quick ? quick : nfi_saves_of_this_game(play, false);
}

static bool write_round(nfi_play *play, nfi_recording *save, nf_error *err) {
    const nf_game_desc *desc = play->desc;
    save->setup = play->game.setup;
    save->first_tick = play->game.ticks;
    save->state = nfi_archive_save(desc->version, desc->serialize, play->game.data, err);
    save->level = play->game.level;
    bool done = save->state.data && nfi_save_list_write(&play->saves, desc, &play->store, save, err);
    save->level = (nf_bytes){0};
    return done;
}

// A level that cannot be made now is tried again at the load, so that the progress is kept.
static bool write_next(nfi_play *play, nfi_recording *save, nf_error *err) {
    save->setup = play->next;
    if (play->desc->make_level && !play->desc->make_level(&save->setup, &save->level, err))
        nf_bytes_free(&save->level);
    return nfi_save_list_write(&play->saves, play->desc, &play->store, save, err);
}

bool nfi_saves_write(nfi_play *play, bool is_quick) {
    if (!nfi_saves_allowed(play)) return false;
    nf_error problem;
    nfi_recording save = {.version = play->desc->version,
                          .seats = play->game.players,
                          .mark = {.origin = play->origin, .is_quick = is_quick}};
    bool done = play->has_next ? write_next(play, &save, &problem) : write_round(play, &save, &problem);
    if (done)
        play->last_serial = save.mark.serial;
    else
        nfi_play_report_unsaved(play, "The game", &problem);
    nfi_recording_free(&save);
    return done;
}

typedef enum { RESUMED, FILE_AT_FAULT, CANNOT_START } resumption;

static resumption resume(nfi_play *play, const char *file) {
    nfi_recording save;
    nf_error problem;
    if (!nfi_save_read(&save, play->desc, &play->store, file, &problem)) {
        nfi_store_reject(&play->store, file, &problem);
        return FILE_AT_FAULT;
    }
    bool state_at_fault, is_migrated = save.is_migrated;
    bool resumed = nfi_play_start(play, NFI_ROUND_PLAYED, &save, &state_at_fault, &problem);
    if (resumed) {
        play->origin = save.mark.origin;
        play->is_trial = false;
    }
    nfi_recording_free(&save);
    if (resumed) return RESUMED;
    if (!state_at_fault) {
        nfi_play_report(play, &problem);
        return CANNOT_START;
    }
    if (is_migrated) problem.code = NF_ERR_UNSUPPORTED; // The release that wrote it may still open it.
    nfi_store_reject(&play->store, file, &problem);
    return FILE_AT_FAULT;
}

bool nfi_saves_resume(nfi_play *play, const nfi_save *chosen) {
    while (chosen) {
        nfi_save tried = *chosen;
        resumption outcome = resume(play, tried.file.text);
        if (outcome != FILE_AT_FAULT) return outcome == RESUMED;
        nfi_save_list_drop(&play->saves, tried.file.text);
        chosen = newest_in_place(play, &tried);
    }
    return false;
}
