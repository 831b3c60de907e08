// The saved games in a game's folder. What a file holds says whose it is; its name is only for people.
#ifndef NFI_SHELL_STORE_SAVE_LIST_H
#define NFI_SHELL_STORE_SAVE_LIST_H

#include "round/recording.h"
#include "shell/store/store.h"

#define NFI_ANY_MODE UINT32_MAX

typedef struct {
    char text[256];
} nfi_save_name;

typedef struct {
    nfi_save_name file;
    uint32_t mode;
    nfi_save_mark mark;
    char about[160]; // "Campaign · Dust Canyon · 1:07".
} nfi_save;

// The newest first. free(saves.items) ends it.
typedef NFI_ARRAY(nfi_save) nfi_save_list;

// The origin of a round with this setup. `how` is NULL if the menus chose its mode and settings, or else
// tells one kind of command line from another.
uint64_t nfi_save_origin(nf_game_setup setup, const char *how);
// Whether the later of two such saves takes the other's place.
bool nfi_saves_share_place(const nfi_save *a, const nfi_save *b);
nfi_save nfi_save_summary(const nf_game_desc *game, const nfi_recording *saved, const char *file);
// Reads one of the folder's saves. It says nothing of a failure.
bool nfi_save_read(nfi_recording *saved, const nf_game_desc *game, const nfi_store *store, const char *file,
                   nf_error *err);
// Reads them all. One that cannot be used is reported.
void nfi_save_list_read(nfi_save_list *saves, const nf_game_desc *game, const nfi_store *store);
void nfi_save_list_drop(nfi_save_list *saves, const char *file);
// Writes a save in its place, and keeps the one that was there as the one before.
bool nfi_save_list_write(nfi_save_list *saves, const nf_game_desc *game, const nfi_store *store,
                         nfi_recording *saved, nf_error *err);

#endif
