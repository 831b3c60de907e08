// The shell's state, and what its parts ask of each other.
#ifndef NFI_SHELL_SHELL_H
#define NFI_SHELL_SHELL_H

#include <ninefold/shell.h>

#include <ninefold/random.h>

#include "round/archive.h"
#include "round/recording.h"
#include "shell/screens/menu.h"
#include "shell/store/preferences.h"
#include "shell/store/save_list.h"
#include "shell/store/scores.h"

enum { NFI_USUAL_WIDTH = 1280, NFI_USUAL_HEIGHT = 720, NFI_MAX_GAME_FLAGS = 32 };

// What the command line asked for.
typedef struct {
    nf_game_setup setup;     // Here `settings` holds them all.
    uint32_t given_settings; // A bit for each that overrides the stored one.
    bool has_difficulty, has_seed, play;
    const char *load; // A save to go on from.
} nfi_launch_plan;

typedef enum { NFI_ROUND_NONE, NFI_ROUND_BACKDROP, NFI_ROUND_PLAYED, NFI_ROUND_REPLAYED } nfi_round_kind;
typedef enum { NFI_CUE_MOVE, NFI_CUE_ACCEPT, NFI_CUE_BACK, NFI_CUE_COUNT } nfi_cue;

struct nf_shell {
    nf_game game; // First, so that nf_game_notify can find the shell.
    const nf_game_desc *desc;
    nfi_launch_plan plan;
    nf_options options;
    nf_window *window;
    nf_audio *audio;
    bool has_menus, preview, hosted, loaded;
    bool failed;
    nf_error error;

    nfi_store store;
    nfi_preferences preferences;
    nfi_preferences kept_preferences; // As last read or written. Only what differs is written.
    bool preferences_changed, preferences_unsaved;
    int32_t settings[NF_MAX_SETTINGS]; // The preferences, under the flags of this run.
    nf_difficulty difficulty;
    nfi_scores scores;
    nfi_new_scores unsaved_scores;
    nfi_save_list saves;
    uint64_t last_serial; // Of the save that this run wrote last.
    bool warned_unsaved;

    nfi_round_kind round;
    uint64_t origin; // As in nfi_save_mark. A restart and the next level keep it.
    bool is_trial;   // It began with --load, so it writes nothing unasked.
    nf_game_status status;
    nf_game_result result;
    nfi_recording replay; // What --replay or --load names.
    nfi_recording record; // Its level is the game's.
    nf_random seeds;
    nf_player_input people[NF_MAX_PLAYERS]; // As the controls last gave it.
    uint32_t bots_held[NF_MAX_PLAYERS];
    uint32_t muted[NF_MAX_PLAYERS]; // Actions still held from a menu, which count once they are let go.
    uint32_t idle_ticks;            // Since the backdrop's round ended.
    uint32_t place;                 // Of the finished round among the best, from 1. Zero: none.
    size_t board;                   // Its board.
    bool has_next;
    nf_game_setup next;

    nf_input last_input;
    bool on_pad, ticked, mouse_captured;
    nfi_menu menu;
    nf_sound cues[NFI_CUE_COUNT];
    nf_music title_music, music;
    char notice[1024];
    uint32_t notice_ticks; // Left to show it.
};

// shell.c
// The plan of a run with no flags of the game's own.
nfi_launch_plan nfi_shell_plan(const nf_game_desc *game, const nf_options *options);
bool nfi_shell_check(const nf_game_desc *game, nf_error *err);
nf_shell *nfi_shell_launch(const nf_shell_desc *desc, const nfi_launch_plan *plan, const nf_frame *frame,
                           nf_error *err);
void nfi_shell_fail(nf_shell *shell, const nf_error *cause);
// Tells the player and the log.
void nfi_shell_report(nf_shell *shell, const nf_error *problem);
void nfi_shell_show_title(nf_shell *shell);
void nfi_shell_apply_volumes(nf_shell *shell);
void nfi_shell_apply_display(nf_shell *shell);
// What these two cannot write stays in memory, and is tried again when the shell closes.
void nfi_shell_keep_preferences(nf_shell *shell);
void nfi_shell_keep_scores(nf_shell *shell);
void nfi_shell_report_unsaved(nf_shell *shell, const char *what, const nf_error *problem);

// command_line.c
// Gives NF_LAUNCH_PLAY, with *options and *plan filled, if the game should open; and with NF_LAUNCH_DONE
// perhaps some *output to print.
nf_launch nfi_game_read_flags(const nf_game_desc *game, const char *program, int argc, char **argv,
                              nf_options *options, nfi_launch_plan *plan, nf_bytes *output, nf_error *err);

// round.c
uint64_t nfi_round_draw_seed(nf_random *seeds);
// With the difficulty and the settings as they are now.
nf_game_setup nfi_round_setup(nf_shell *shell, uint32_t mode);
// Ends any round, and starts from the recording's setup, level and state. A failure leaves no round.
// *state_at_fault, if given, tells whether the game refused the state rather than the setup.
bool nfi_round_start(nf_shell *shell, nfi_round_kind kind, const nfi_recording *from, bool *state_at_fault,
                     nf_error *err);
// Starts a round for the player, or else goes to the title and says why.
bool nfi_round_play(nf_shell *shell, nf_game_setup setup);
void nfi_round_restart(nf_shell *shell);
void nfi_round_start_backdrop(nf_shell *shell);
// One tick of a played or replayed round, or of the backdrop.
void nfi_round_tick(nf_shell *shell, const nf_frame *frame);
// Notes the result and writes the replay.
void nfi_round_end(nf_shell *shell);

// saves.c
// Whether the round now running may be saved.
bool nfi_saves_allowed(const nf_shell *shell);
// Whether it is saved unasked.
bool nfi_saves_automatic(const nf_shell *shell);
void nfi_saves_survey(nf_shell *shell);
// The save that Continue resumes, in that mode or in NFI_ANY_MODE, or NULL.
const nfi_save *nfi_saves_to_continue(const nf_shell *shell, uint32_t mode);
// The newest quicksave of the game that is running, or the newest that it saved unasked, or NULL.
const nfi_save *nfi_saves_of_this_game(const nf_shell *shell, bool is_quick);
// What F9 loads: the quicksave, or without one the other.
const nfi_save *nfi_saves_to_reload(const nf_shell *shell);
bool nfi_saves_write(nf_shell *shell, bool is_quick);
// Plays on from that save, or if it does not load from the one before it.
void nfi_saves_resume(nf_shell *shell, const nfi_save *chosen);

#endif
