// Saved games: for each mode, the newest and the one before it.
#include "app/game/shell.h"

#include <stdio.h>

enum { NEWEST, BEFORE, GENERATIONS };

typedef struct {
    char text[128];
} save_name;

static save_name name_of(const nf_shell *shell, uint32_t mode, uint32_t generation) {
    save_name name;
    snprintf(name.text, sizeof name.text, "%s%s.save", nf_mode_of(shell->desc, mode).name,
             generation == BEFORE ? "-before" : "");
    return name;
}

// One that is damaged is reported and kept aside.
static bool read_save(nf_shell *shell, uint32_t mode, uint32_t generation, nf_recording *save) {
    nf_error problem;
    save_name name = name_of(shell, mode, generation);
    if (nf_recording_read(save, NF_RECORDING_SAVE, shell->desc, nf_store_path(&shell->store, name.text).text,
                          &problem))
        return true;
    nf_store_reject(&shell->store, name.text, &problem);
    return false;
}

static bool is_sound(nf_shell *shell, uint32_t mode, uint32_t generation) {
    nf_recording save;
    bool sound = read_save(shell, mode, generation, &save);
    nf_recording_free(&save);
    return sound;
}

static bool keeps_saves(const nf_shell *shell) {
    return shell->desc->can_save && nf_store_keeps(&shell->store);
}

bool nf_saves_allowed(const nf_shell *shell) {
    return keeps_saves(shell) && shell->round == NF_ROUND_PLAYED && !shell->game.is_bot[0] &&
           (!shell->status.over || shell->has_next);
}

bool nf_saves_automatic(const nf_shell *shell) {
    static const int64_t none[NF_SETUP_VALUES];
    const nf_game_setup *flags = &shell->plan.setup;
    return nf_saves_allowed(shell) &&
           !(shell->plan.play && (flags->text[0] || memcmp(flags->values, none, sizeof none) != 0));
}

void nf_saves_survey(nf_shell *shell) {
    for (uint32_t mode = 0; keeps_saves(shell) && mode < nf_mode_count(shell->desc); mode++)
        shell->has_save[mode] = is_sound(shell, mode, NEWEST) || is_sound(shell, mode, BEFORE);
}

// A copy, not a rename, so that the newest is in its place at every moment.
static bool keep_as_before(nf_shell *shell, uint32_t mode, nf_error *err) {
    if (!is_sound(shell, mode, NEWEST)) return true;
    nf_bytes bytes = nf_file_read(nf_store_path(&shell->store, name_of(shell, mode, NEWEST).text).text, err);
    bool done =
        bytes.data && nf_file_write(nf_store_path(&shell->store, name_of(shell, mode, BEFORE).text).text,
                                    bytes.data, bytes.size, err);
    nf_bytes_free(&bytes);
    return done;
}

bool nf_saves_write(nf_shell *shell) {
    if (!nf_saves_allowed(shell)) return false;
    nf_error problem;
    uint32_t mode = shell->game.setup.mode;
    nf_recording save = {.setup = shell->has_next ? shell->next : shell->game.setup};
    if (!shell->has_next) {
        save.first_tick = shell->game.ticks;
        save.state = nf_archive_save(shell->desc->serialize, shell->game.data, &problem);
    }
    bool done =
        (shell->has_next || save.state.data) && nf_folder_make(shell->store.folder.text, &problem) &&
        keep_as_before(shell, mode, &problem) &&
        nf_recording_write(&save, NF_RECORDING_SAVE, shell->desc,
                           nf_store_path(&shell->store, name_of(shell, mode, NEWEST).text).text, &problem);
    nf_recording_free(&save);
    if (!done) nf_shell_report_unsaved(shell, "The game", &problem);
    shell->has_save[mode] |= done;
    if (done) nf_shell_note_mode(shell, mode);
    return done;
}

void nf_saves_resume(nf_shell *shell, uint32_t mode) {
    bool state_at_fault = true, resumed = false;
    for (uint32_t generation = NEWEST; generation < GENERATIONS && state_at_fault; generation++) {
        nf_recording save;
        nf_error problem;
        if (!read_save(shell, mode, generation, &save)) continue;
        resumed = nf_round_start(shell, NF_ROUND_PLAYED, &save, &state_at_fault, &problem);
        nf_recording_free(&save);
        if (state_at_fault)
            nf_store_reject(&shell->store, name_of(shell, mode, generation).text, &problem);
        else if (!resumed)
            nf_shell_report(shell, &problem);
    }
    shell->has_save[mode] = !state_at_fault;
    if (!resumed && shell->round == NF_ROUND_NONE) nf_shell_show_title(shell);
}
