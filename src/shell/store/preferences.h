// settings.json: what the player has chosen in the menus.
#ifndef NF_GAME_PREFERENCES_H
#define NF_GAME_PREFERENCES_H

#include "round/rules.h"
#include "shell/store/store.h"

enum { NF_VOLUME_MASTER, NF_VOLUME_MUSIC, NF_VOLUME_EFFECTS, NF_VOLUME_COUNT };
enum { NF_FULL_VOLUME = 100 };

typedef struct {
    int32_t volumes[NF_VOLUME_COUNT];
    bool fullscreen;
    nf_size resolution; // Zero: the window's usual size, or the desktop's.
    nf_difficulty difficulty;
    uint32_t mode; // Of the last save, in a folder whose saves have no serial numbers. It is only read.
    int32_t settings[NF_MAX_SETTINGS];
    nf_controls controls;
} nf_preferences;

// False if the game's own bindings are wrong.
bool nf_preferences_init(nf_preferences *preferences, const nf_game_desc *game, nf_error *err);
// A value that is missing or makes no sense stays as it is.
void nf_preferences_load(nf_preferences *preferences, const nf_game_desc *game, const nf_store *store);
// Writes into the file as it is now only what differs from `kept`, so that what a person or a second copy
// of the game has put there stays.
bool nf_preferences_save(const nf_preferences *preferences, const nf_preferences *kept,
                         const nf_game_desc *game, const nf_store *store, nf_error *err);

#endif
