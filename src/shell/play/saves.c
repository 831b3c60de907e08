// When a round is saved, and which save is resumed.
#include "shell/shell.h"

static bool keeps_saves(const nf_shell *shell) {
    return shell->desc->can_save && nfi_store_keeps(&shell->store);
}

bool nfi_saves_allowed(const nf_shell *shell) {
    if (!keeps_saves(shell) || shell->round != NFI_ROUND_PLAYED || shell->game.is_bot[0]) return false;
    if (shell->status.over) return shell->has_next;
    return !shell->desc->is_doomed || !shell->desc->is_doomed(shell->game.data);
}

bool nfi_saves_automatic(const nf_shell *shell) { return !shell->is_trial && nfi_saves_allowed(shell); }

void nfi_saves_survey(nf_shell *shell) {
    if (keeps_saves(shell)) nfi_save_list_read(&shell->saves, shell->desc, &shell->store);
}

// A level that was only tried from the command line does not stand in the campaign's way on a later day.
static uint32_t claim_to_continue(const nf_shell *shell, const nfi_save *save) {
    enum { FROM_FLAGS = 1, UNDATED, UNDATED_OF_LAST_MODE, FROM_MENUS, JUST_WRITTEN };
    if (save->mark.serial && save->mark.serial == shell->last_serial) return JUST_WRITTEN;
    if (save->mark.origin) return FROM_FLAGS;
    if (save->mark.serial) return FROM_MENUS;
    return save->mode == shell->preferences.mode ? UNDATED_OF_LAST_MODE : UNDATED;
}

const nfi_save *nfi_saves_to_continue(const nf_shell *shell, uint32_t mode) {
    const nfi_save *best = NULL;
    for (size_t i = 0; i < shell->saves.count; i++) {
        const nfi_save *save = &shell->saves.items[i];
        if (mode != NFI_ANY_MODE && save->mode != mode) continue;
        if (!best || claim_to_continue(shell, save) > claim_to_continue(shell, best)) best = save;
    }
    return best;
}

static const nfi_save *newest_in_place(const nf_shell *shell, const nfi_save *like) {
    for (size_t i = 0; i < shell->saves.count; i++)
        if (nfi_saves_share_place(&shell->saves.items[i], like)) return &shell->saves.items[i];
    return NULL;
}

const nfi_save *nfi_saves_of_this_game(const nf_shell *shell, bool is_quick) {
    return newest_in_place(shell, &(nfi_save){.mode = shell->game.setup.mode,
                                              .mark = {.origin = shell->origin, .is_quick = is_quick}});
}

const nfi_save *nfi_saves_to_reload(const nf_shell *shell) {
    const nfi_save *quick = nfi_saves_of_this_game(shell, true);
    return quick ? quick : nfi_saves_of_this_game(shell, false);
}

static bool write_round(nf_shell *shell, nfi_recording *save, nf_error *err) {
    const nf_game_desc *desc = shell->desc;
    save->setup = shell->game.setup;
    save->first_tick = shell->game.ticks;
    save->state = nfi_archive_save(desc->version, desc->serialize, shell->game.data, err);
    save->level = shell->game.level;
    bool done = save->state.data && nfi_save_list_write(&shell->saves, desc, &shell->store, save, err);
    save->level = (nf_bytes){0};
    return done;
}

// A level that cannot be made now is tried again at the load, so that the progress is kept.
static bool write_next(nf_shell *shell, nfi_recording *save, nf_error *err) {
    save->setup = shell->next;
    if (shell->desc->make_level && !shell->desc->make_level(&save->setup, &save->level, err))
        nf_bytes_free(&save->level);
    return nfi_save_list_write(&shell->saves, shell->desc, &shell->store, save, err);
}

bool nfi_saves_write(nf_shell *shell, bool is_quick) {
    if (!nfi_saves_allowed(shell)) return false;
    nf_error problem;
    nfi_recording save = {.version = shell->desc->version,
                          .seats = shell->game.players,
                          .mark = {.origin = shell->origin, .is_quick = is_quick}};
    bool done = shell->has_next ? write_next(shell, &save, &problem) : write_round(shell, &save, &problem);
    if (done)
        shell->last_serial = save.mark.serial;
    else
        nfi_shell_report_unsaved(shell, "The game", &problem);
    nfi_recording_free(&save);
    return done;
}

typedef enum { RESUMED, FILE_AT_FAULT, CANNOT_START } resumption;

static resumption resume(nf_shell *shell, const char *file) {
    nfi_recording save;
    nf_error problem;
    if (!nfi_save_read(&save, shell->desc, &shell->store, file, &problem)) {
        nfi_store_reject(&shell->store, file, &problem);
        return FILE_AT_FAULT;
    }
    bool state_at_fault, is_migrated = save.is_migrated;
    bool resumed = nfi_round_start(shell, NFI_ROUND_PLAYED, &save, &state_at_fault, &problem);
    if (resumed) {
        shell->origin = save.mark.origin;
        shell->is_trial = false;
    }
    nfi_recording_free(&save);
    if (resumed) return RESUMED;
    if (!state_at_fault) {
        nfi_shell_report(shell, &problem);
        return CANNOT_START;
    }
    if (is_migrated) problem.code = NF_ERR_UNSUPPORTED; // The release that wrote it may still open it.
    nfi_store_reject(&shell->store, file, &problem);
    return FILE_AT_FAULT;
}

void nfi_saves_resume(nf_shell *shell, const nfi_save *chosen) {
    while (chosen) {
        nfi_save tried = *chosen;
        if (resume(shell, tried.file.text) != FILE_AT_FAULT) break;
        nfi_save_list_drop(&shell->saves, tried.file.text);
        chosen = newest_in_place(shell, &tried);
    }
    if (shell->round == NFI_ROUND_NONE) nfi_shell_show_title(shell);
}
