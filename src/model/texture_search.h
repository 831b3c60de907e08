// Finds a texture's file as its Windows author meant it.
#ifndef NFI_MODEL_TEXTURE_SEARCH_H
#define NFI_MODEL_TEXTURE_SEARCH_H

#include "core/arena.h"

// The listings of folders, so that each is read once however many textures are looked for.
typedef struct nfi_folder_cache nfi_folder_cache;

enum { NFI_MAX_SEARCHED = 32 };

typedef struct {
    const char *file;                       // NULL if there is none.
    const char *searched[NFI_MAX_SEARCHED]; // The paths that were tried before it.
    uint32_t searched_count;
} nfi_texture_search;

// Creates *cache if it is NULL. The paths are put in `arena`. False if memory runs out.
bool nfi_texture_find(nfi_folder_cache **cache, const char *model_path, const char *name, nfi_arena *arena,
                      nfi_texture_search *result);
// Ignores NULL.
void nfi_folder_cache_destroy(nfi_folder_cache *cache);

#endif
