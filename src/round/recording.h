// The file of a replay or a saved game. docs/game-shell.md gives its layout.
#ifndef NFI_ROUND_RECORDING_H
#define NFI_ROUND_RECORDING_H

#include "core/array.h"
#include "round/rules.h"

typedef enum { NFI_RECORDING_REPLAY, NFI_RECORDING_SAVE } nfi_recording_kind;

// What tells one saved game from another.
typedef struct {
    uint64_t origin; // Zero for a game begun in the menus. Else a hash of the flags that began it.
    uint64_t serial; // Higher in a later save of the same folder. It needs no clock, which can go back.
    bool is_quick;   // The player asked for it.
} nfi_save_mark;

// All zero is an empty one.
typedef struct {
    uint32_t version; // The game's, that `state` and `final_hash` are in.
    bool is_migrated; // From an older format or version.
    nf_game_setup setup;
    uint32_t seats; // Inputs to a tick.
    nf_bytes level;
    nfi_save_mark mark;
    uint64_t first_tick;
    nf_bytes state; // At `first_tick`. None: as the setup makes it.
    uint64_t final_hash;
    NFI_ARRAY(uint8_t) inputs;

    size_t played; // Bytes of `inputs`.
    nf_player_input last[NF_MAX_PLAYERS];
} nfi_recording;

// recording_inputs.c
// False if memory runs out.
bool nfi_recording_add(nfi_recording *recording, const nf_player_input *inputs);
// The next tick's inputs. False at the end.
bool nfi_recording_next(nfi_recording *recording, nf_player_input *inputs);

// recording.c
bool nfi_recording_write(nfi_recording *recording, nfi_recording_kind kind, const nf_game_desc *game,
                         const char *path, nf_error *err);
// Upgrades the setup, and checks all but the level and the state, which only the game can. A file that is
// whole, but not for this game as it is now, gives NF_ERR_UNSUPPORTED. On failure *recording is left empty.
bool nfi_recording_read(nfi_recording *recording, nfi_recording_kind kind, const nf_game_desc *game,
                        const char *path, nf_error *err);
void nfi_recording_free(nfi_recording *recording);

#endif
