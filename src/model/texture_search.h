// Finds a texture's file as its Windows author meant it.
#ifndef NF_MODEL_TEXTURE_SEARCH_H
#define NF_MODEL_TEXTURE_SEARCH_H

#include "core/arena.h"

// The listings of folders, so that each is read once however many textures are looked for.
typedef struct nf_folder_cache nf_folder_cache;

enum { NF_MAX_SEARCHED = 32 };

typedef struct {
    const char *file;                      // NULL if there is none.
    const char *searched[NF_MAX_SEARCHED]; // The paths that were tried before it.
    uint32_t searched_count;
} nf_texture_search;

// Creates *cache if it is NULL. The paths are put in `arena`. False if memory runs out.
bool nf_texture_find(nf_folder_cache **cache, const char *model_path, const char *name, nf_arena *arena,
                     nf_texture_search *result);
// Ignores NULL.
void nf_folder_cache_destroy(nf_folder_cache *cache);

#endif
