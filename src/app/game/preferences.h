// settings.json: what the player has chosen in the menus.
#ifndef NF_GAME_PREFERENCES_H
#define NF_GAME_PREFERENCES_H

#include "app/game/rules.h"
#include "app/game/store.h"

enum { NF_VOLUME_MASTER, NF_VOLUME_MUSIC, NF_VOLUME_EFFECTS, NF_VOLUME_COUNT };
enum { NF_FULL_VOLUME = 100 };

typedef struct {
    int32_t volumes[NF_VOLUME_COUNT];
    bool fullscreen;
    nf_size resolution; // Zero: the window's usual size, or the desktop's.
    nf_difficulty difficulty;
    uint32_t mode; // The last saved or loaded.
    int32_t settings[NF_MAX_SETTINGS];
    nf_controls controls;
} nf_preferences;

// False if the game's own bindings are wrong.
bool nf_preferences_init(nf_preferences *preferences, const nf_game_desc *game, nf_error *err);
// Changes nothing if the file is missing or damaged.
void nf_preferences_load(nf_preferences *preferences, const nf_game_desc *game, const nf_store *store);
bool nf_preferences_save(const nf_preferences *preferences, const nf_game_desc *game, const nf_store *store,
                         nf_error *err);

#endif
