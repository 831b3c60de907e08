#include "model/texture_search.h"

#include "core/array.h"
#include "file/system.h"
#include "model/name_table.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PATH_SIZE = 4096, MOST_TAILS = 4, MOST_ANCESTORS = 5 };

struct nfi_folder_cache {
    nfi_arena arena;
    nfi_name_table listed;  // The folders that have been read.
    nfi_name_table entries; // "NUMBER/name", with the folder's number and in any letter case.
    NFI_ARRAY(const char *) spellings;
    bool has_twins; // Two names in a folder differ only in case.
};

typedef struct {
    nfi_folder_cache *cache;
    char folder[PATH_SIZE]; // The model's, with its last slash.
    nfi_arena *arena;
    nfi_texture_search *result;
    bool out_of_memory;
} search;

void nfi_folder_cache_destroy(nfi_folder_cache *cache) {
    if (!cache) return;
    nfi_name_table_free(&cache->listed);
    nfi_name_table_free(&cache->entries);
    free(cache->spellings.items);
    nfi_arena_free(&cache->arena);
    free(cache);
}

static bool append(char *path, const char *text, size_t length) {
    size_t used = strlen(path);
    if (length >= PATH_SIZE - used) return false;
    memcpy(path + used, text, length);
    path[used + length] = '\0';
    return true;
}

static bool add_entry(nfi_folder_cache *cache, uint32_t folder, const char *name) {
    char key[PATH_SIZE];
    snprintf(key, sizeof key, "%u/%s", folder, name);
    const char *kept = nfi_arena_string(&cache->arena, key, strlen(key));
    if (!kept) return false;
    const char *spelling = strchr(kept, '/') + 1;
    // Of names that differ only in case the least wins, whatever order the system lists them in.
    uint32_t known = nfi_name_table_find(&cache->entries, kept);
    if (known == NF_MODEL_NONE)
        return NFI_ARRAY_PUSH(&cache->spellings, spelling) &&
               nfi_name_table_add(&cache->entries, kept, (uint32_t)cache->spellings.count - 1);
    cache->has_twins = true;
    if (strcmp(spelling, cache->spellings.items[known]) < 0) cache->spellings.items[known] = spelling;
    return true;
}

static bool list_folder(nfi_folder_cache *cache, const char *path, uint32_t number) {
    const char *kept = nfi_arena_string(&cache->arena, path, strlen(path));
    if (!kept || !nfi_name_table_add(&cache->listed, kept, number)) return false;
    DIR *folder = opendir(path[0] ? path : ".");
    if (!folder) return errno != ENOMEM;
    bool stored = true;
    for (struct dirent *entry = readdir(folder); entry && stored; entry = readdir(folder))
        stored = add_entry(cache, number, entry->d_name);
    closedir(folder);
    return stored;
}

// The folder's own spelling of a name, or NULL.
static const char *find_entry(search *s, const char *folder, const char *name, size_t length) {
    uint32_t number = nfi_name_table_find(&s->cache->listed, folder);
    if (number == NF_MODEL_NONE) {
        number = (uint32_t)s->cache->listed.count;
        if (!list_folder(s->cache, folder, number)) s->out_of_memory = true;
    }
    char key[PATH_SIZE];
    snprintf(key, sizeof key, "%u/%.*s", number, (int)length, name);
    uint32_t entry = nfi_name_table_find(&s->cache->entries, key);
    return entry == NF_MODEL_NONE ? NULL : s->cache->spellings.items[entry];
}

// Adds each part of `relative` to `path`, in the letter case that the disk has.
static bool follow(search *s, char *path, const char *relative) {
    while (*relative) {
        size_t length = strcspn(relative, "/");
        bool parent = length == 2 && strncmp(relative, "..", 2) == 0;
        const char *spelling = parent ? ".." : find_entry(s, path, relative, length);
        if (!spelling || !append(path, spelling, strlen(spelling))) return false;
        relative += length;
        if (*relative && !append(path, relative++, 1)) return false;
    }
    return true;
}

// A pipe or a device could keep the load waiting for ever.
static bool is_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

static const char *keep(search *s, const char *path) {
    const char *kept = nfi_arena_string(s->arena, path, strlen(path));
    if (!kept) s->out_of_memory = true;
    return kept;
}

// Looks for `way` and `name` from `base`, unless the search is over.
static void try_path(search *s, const char *base, const char *way, const char *name) {
    nfi_texture_search *result = s->result;
    if (result->file || s->out_of_memory || result->searched_count == NFI_MAX_SEARCHED) return;
    char written[PATH_SIZE], spelt[PATH_SIZE] = "";
    if (snprintf(written, sizeof written, "%s%s%s", base, way, name) >= PATH_SIZE) return;
    for (uint32_t i = 0; i < result->searched_count; i++)
        if (strcmp(result->searched[i], written) == 0) return;
    append(spelt, base, strlen(base));
    if (follow(s, spelt, written + strlen(base)) && is_file(spelt))
        result->file = keep(s, s->cache->has_twins && is_file(written) ? written : spelt);
    else if (is_file(written)) // A folder may be open to enter but not to list.
        result->file = keep(s, written);
    else
        result->searched[result->searched_count++] = keep(s, written);
}

// One slash between parts, none at the start, and no "." parts.
static void clean_name(const char *name, char *clean) {
    clean[0] = '\0';
    while (*name) {
        size_t length = strcspn(name, "/\\");
        if (length > 1 || (length == 1 && name[0] != '.')) {
            if (clean[0]) append(clean, "/", 1);
            append(clean, name, length);
        }
        name += length + (name[length] != '\0');
    }
}

// The author's own path, of which only the end still holds.
static void try_tails(search *s, const char *clean, const char *last) {
    const char *tail = last;
    for (uint32_t parts = 0; parts < MOST_TAILS && tail > clean; parts++) {
        try_path(s, s->folder, "", tail);
        for (tail--; tail > clean && tail[-1] != '/';) tail--;
    }
}

static void try_neighbours(search *s, const char *clean, const char *last) {
    static const char *const ways[] = {"textures/", "texture/",     "tex/",       "maps/",
                                       "../",       "../textures/", "../texture/"};
    for (size_t i = 0; i < NF_COUNT(ways); i++) try_path(s, s->folder, ways[i], last);
    try_path(s, s->folder, "../", clean);
    // The DirectX SDK's samples share one Media folder, some levels up.
    char way[PATH_SIZE] = "";
    for (uint32_t level = 0; level <= MOST_ANCESTORS && !s->result->file; level++) {
        char media[PATH_SIZE] = "";
        append(media, s->folder, strlen(s->folder));
        if (follow(s, media, way) && follow(s, media, "Media/")) {
            try_path(s, media, "", clean);
            try_path(s, media, "", last);
        }
        append(way, "../", 3);
    }
}

// Textures are often converted while the model keeps the old name.
static void try_other_formats(search *s, const char *last) {
    static const char *const endings[] = {".dds", ".png", ".tga", ".bmp", ".jpg"};
    const char *dot = strrchr(last, '.');
    char stem[PATH_SIZE] = "";
    append(stem, last, dot ? (size_t)(dot - last) : strlen(last));
    for (size_t i = 0; i < NF_COUNT(endings); i++) try_path(s, s->folder, stem, endings[i]);
}

bool nfi_texture_find(nfi_folder_cache **cache, const char *model_path, const char *name, nfi_arena *arena,
                      nfi_texture_search *result) {
    *result = (nfi_texture_search){0};
    if (!*cache) *cache = calloc(1, sizeof **cache);
    if (!*cache) return false;
    (*cache)->entries.ignore_case = true;
    search s = {.cache = *cache, .arena = arena, .result = result};
    append(s.folder, model_path, nfi_folder_length(model_path));
    char clean[PATH_SIZE];
    clean_name(name, clean);
    const char *last = clean + nfi_folder_length(clean);
    try_path(&s, s.folder, "", clean);
    try_tails(&s, clean, last);
    if (name[0] == '/') try_path(&s, "/", "", clean);
#ifdef _WIN32
    if (name[0] && name[1] == ':') try_path(&s, "", "", clean);
#endif
    try_neighbours(&s, clean, last);
    try_other_formats(&s, last);
    return !s.out_of_memory;
}
