#include "shell/play/notices.h"

#include "input/binding.h"

#include <stdarg.h>

void nf_game_notify(const nf_game *game, const char *format, ...) {
    if (!game) return;
    nfi_play *play = (nfi_play *)game;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(play->notice, sizeof play->notice, format, arguments);
    va_end(arguments);
    // Long ones stay for as long as they take to read.
    play->notice_ticks = 2 * NF_TICKS_PER_SECOND + 3 * (uint32_t)strlen(play->notice);
}

nf_binding_text nf_game_binding(const nf_game *game, uint32_t player, uint32_t action) {
    if (!game) return (nf_binding_text){0};
    const nfi_play *play = (const nfi_play *)game;
    nf_binding best = {0};
    for (uint32_t i = 0; i < NF_MAX_BINDINGS && player < NF_MAX_PLAYERS && action < NF_MAX_ACTIONS; i++) {
        nf_binding binding = play->preferences.controls.bindings[player][action][i];
        if (binding.kind && nfi_binding_on_pad(binding) == play->on_pad) return nf_binding_name(binding);
        if (!best.kind) best = binding;
    }
    return nf_binding_name(best);
}

void nfi_play_report(nfi_play *play, const nf_error *problem) {
    const char *slash = strrchr(problem->file, '/');
    nf_game_notify(&play->game, "%s%s%s", slash ? slash + 1 : problem->file, problem->file[0] ? ": " : "",
                   problem->cause);
    if (play->game.log.warn) play->game.log.warn(play->game.log.user, problem);
}

void nfi_play_report_unsaved(nfi_play *play, const char *what, const nf_error *problem) {
    nf_warn(play->game.log, problem->file, 0, "%s. %s could not be saved", problem->cause, what);
    nf_game_notify(&play->game, "%s could not be saved (%s)", what, problem->cause);
}

void nfi_play_fail(nfi_play *play, const nf_error *cause) {
    if (!play->failed) play->error = *cause;
    play->failed = true;
}
