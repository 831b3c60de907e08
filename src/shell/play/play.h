// A game in play: one round after another, and what the store keeps of them. It knows no menus.
#ifndef NFI_SHELL_PLAY_PLAY_H
#define NFI_SHELL_PLAY_PLAY_H

#include <ninefold/random.h>
#include <ninefold/shell.h>

#include "round/round.h"
#include "shell/store/preferences.h"
#include "shell/store/save_list.h"
#include "shell/store/scores.h"

// What the command line asked for.
typedef struct {
    nf_game_setup setup;     // Here `settings` holds them all.
    uint32_t given_settings; // A bit for each that overrides the stored one.
    bool has_difficulty, has_seed, play;
    const char *load; // A save to go on from.
} nfi_launch_plan;

typedef enum { NFI_CUE_MOVE, NFI_CUE_ACCEPT, NFI_CUE_BACK, NFI_CUE_COUNT } nfi_cue;

typedef struct {
    nf_game game; // First, so that nf_game_notify can find the rest.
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

    nfi_round round;
    uint64_t origin; // As in nfi_save_mark. A restart and the next level keep it.
    bool is_trial;   // It began with --load, so it writes nothing unasked.
    nf_game_result result;
    nfi_recording opened; // What --replay or --load names.
    nf_random seeds;
    uint32_t idle_ticks; // Since the backdrop's round ended.
    uint32_t place;      // Of the finished round among the best, from 1. Zero: none.
    size_t board;        // Its board.
    bool has_next;
    nf_game_setup next;

    bool on_pad; // The player last touched one.
    nf_sound cues[NFI_CUE_COUNT];
    nf_music title_music, music;
    char notice[1024];
    uint32_t notice_ticks; // Left to show it.
} nfi_play;

// *play starts as zero, but for the picture and the input in `game`. Reads the store and loads the game,
// and starts no round. Close it even after a failure.
bool nfi_play_open(nfi_play *play, const nf_shell_desc *desc, const nfi_launch_plan *plan,
                   const nf_frame *frame, nf_error *err);
// Saves what is due. False if anything has failed.
bool nfi_play_close(nfi_play *play, nf_game_result *result, nf_error *err);

#endif
