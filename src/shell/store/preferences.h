// settings.json: what the player has chosen in the menus.
#ifndef NFI_SHELL_STORE_PREFERENCES_H
#define NFI_SHELL_STORE_PREFERENCES_H

#include "round/rules.h"
#include "shell/store/store.h"

enum { NFI_VOLUME_MASTER, NFI_VOLUME_MUSIC, NFI_VOLUME_EFFECTS, NFI_VOLUME_COUNT };
enum { NFI_FULL_VOLUME = 100 };

typedef struct {
    int32_t volumes[NFI_VOLUME_COUNT];
    bool fullscreen;
    nf_size resolution; // Zero: the window's usual size, or the desktop's.
    nf_difficulty difficulty;
    uint32_t mode; // Of the last save, in a folder whose saves have no serial numbers. It is only read.
    int32_t settings[NF_MAX_SETTINGS];
    nf_controls controls;
} nfi_preferences;

// False if the game's own bindings are wrong.
bool nfi_preferences_init(nfi_preferences *preferences, const nf_game_desc *game, nf_error *err);
// A value that is missing or makes no sense stays as it is.
void nfi_preferences_load(nfi_preferences *preferences, const nf_game_desc *game, const nfi_store *store);
// Writes into the file as it is now only what differs from `kept`, so that what a person or a second copy
// of the game has put there stays.
bool nfi_preferences_save(const nfi_preferences *preferences, const nfi_preferences *kept,
                          const nf_game_desc *game, const nfi_store *store, nf_error *err);

#endif
