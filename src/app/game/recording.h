// The file of a replay or a saved game. docs/game-shell.md gives its layout.
#ifndef NF_GAME_RECORDING_H
#define NF_GAME_RECORDING_H

#include "app/game/rules.h"
#include "core/array.h"

typedef enum { NF_RECORDING_REPLAY, NF_RECORDING_SAVE } nf_recording_kind;

// All zero is an empty one.
typedef struct {
    nf_game_setup setup;
    uint64_t first_tick;
    nf_bytes state; // At `first_tick`. None: as the setup makes it.
    uint64_t final_hash;
    NF_ARRAY(uint8_t) inputs;

    size_t played; // Bytes of `inputs`.
    nf_player_input last[NF_MAX_PLAYERS];
} nf_recording;

// False if memory runs out.
bool nf_recording_add(nf_recording *recording, const nf_player_input *inputs, uint32_t players);
// The next tick's inputs. False at the end.
bool nf_recording_next(nf_recording *recording, nf_player_input *inputs, uint32_t players);
bool nf_recording_write(nf_recording *recording, nf_recording_kind kind, const nf_game_desc *game,
                        const char *path, nf_error *err);
// Checks all but the state, which only the game can. On failure *recording is left empty.
bool nf_recording_read(nf_recording *recording, nf_recording_kind kind, const nf_game_desc *game,
                       const char *path, nf_error *err);
void nf_recording_free(nf_recording *recording);

#endif
