// Runs a game (game.h): as a whole program, inside an app that is already open, or in a test.
#ifndef NINEFOLD_SHELL_H
#define NINEFOLD_SHELL_H

#include <ninefold/game.h>
#include <ninefold/program.h>

typedef struct nf_shell nf_shell;

typedef enum {
    NF_SCREEN_PLAY,
    NF_SCREEN_TITLE,
    NF_SCREEN_SETUP, // A mode's difficulty and settings, before its round.
    NF_SCREEN_PAUSE,
    NF_SCREEN_OVER,
    NF_SCREEN_HELP,
    NF_SCREEN_OPTIONS,
    NF_SCREEN_CONTROLS,
    NF_SCREEN_SCORES,
    NF_SCREEN_CLOSED, // The player has left, a headless round is over, or something has failed.
    NF_SCREEN_SAVES,
    NF_SCREEN_RESTART, // Asks before a round is thrown away.
} nf_screen;

// Of the last round that was played.
typedef struct {
    uint64_t seed, ticks, state_hash;
    nf_outcome outcome;
    int64_t score;
} nf_game_result;

typedef struct {
    nf_game_result result;
    nf_bytes output; // What --help, --version or --json asked for, or none. The caller prints and frees it.
} nf_game_report;

// Reads the command line from argv[1] on, opens what it asks for and plays until the end. `program` is for
// messages: "ninefold maze". Anything but NF_EXIT_DONE fills *err.
NF_API nf_exit nf_game_run(const nf_game_desc *game, const char *program, int argc, char **argv, nf_log log,
                           nf_game_report *report, nf_error *err);

// A whole main function.
static inline nf_exit nf_game_main(const nf_game_desc *game, const char *program, int argc, char **argv) {
    nf_game_report report;
    nf_error err;
    nf_exit status = nf_game_run(game, program, argc, argv, nf_program_log(program), &report, &err);
    if (status == NF_EXIT_USAGE) return nf_program_misused(program, &err);
    if (status == NF_EXIT_FAILED) return nf_program_fail(program, &err);
    if (report.output.data && (fputs((const char *)report.output.data, stdout) < 0 || fflush(stdout) != 0))
        status = NF_EXIT_FAILED;
    nf_bytes_free(&report.output);
    return status;
}

typedef struct {
    const nf_game_desc *game;
    nf_audio *audio; // Borrowed. NULL: silent.
    bool preview;    // Only the backdrop, with no menus, input, sound or files: a launcher's live picture.
    bool hosted;     // The title says "Back" for "Quit", and the window starts as the host has it.
    bool menus; // Keep the menus and the files even if the app is headless, and fix the seeds: for tests.
    // Where the game's own folder of settings, scores and saves goes. NULL: $NINEFOLD_DATA, or else the
    // user's data folder.
    const char *data_folder;
} nf_shell_desc;

// Takes the device, the window, the options and the log from `frame`. Returns NULL on failure.
NF_API nf_shell *nf_shell_open(const nf_shell_desc *desc, const nf_frame *frame, nf_error *err);
// Call it on each of the app's ticks; the app needs `keep_escape`. A test may pass a copy of the frame
// with an `input` of its own.
NF_API void nf_shell_tick(nf_shell *shell, const nf_frame *frame);
// Begins a pass on `target`, or for the zero handle on the picture, and draws there.
NF_API void nf_shell_draw(nf_shell *shell, const nf_frame *frame, nf_texture target);
NF_API nf_screen nf_shell_screen(const nf_shell *shell);
// The same pointer until the shell closes.
NF_API const nf_game *nf_shell_game(const nf_shell *shell);
// Saves what is due and frees the shell. False if it had failed, or a replay cannot be written.
// `result` may be NULL. Ignores a NULL shell.
NF_API bool nf_shell_close(nf_shell *shell, nf_game_result *result, nf_error *err);

typedef struct {
    const char *data_folder; // Required, so that a test never touches the user's own.
    uint64_t seed, ticks;
    uint32_t draw_every; // Ticks to a frame, at changing small sizes. Zero: no device.
    nf_log log;
} nf_soak_desc;

// Feeds seeded random keys, mouse and pads through the menus and the play, with no window, and opens the
// game again whenever that quits it. *screens, if given, gets a bit for each nf_screen that was reached.
NF_API bool nf_game_soak(const nf_game_desc *game, const nf_soak_desc *desc, uint32_t *screens,
                         nf_error *err);

#endif
