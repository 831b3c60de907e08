#include <ninefold/asset.h>

#include "file/system.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FOLDERS_UP = 3 };

static bool try_place(nf_path *path, const char *folder, const char *between, const char *name) {
    struct stat about;
    int length = snprintf(path->text, sizeof path->text, "%s%s%s", folder, between, name);
    return (size_t)length < sizeof path->text && stat(path->text, &about) == 0;
}

static bool is_separator(char letter) { return letter == '/' || letter == '\\'; }

// `folder` ends with a separator, and is cut shorter on the way up.
static bool search_upwards(nf_path *path, char *folder, const char *name) {
    size_t length = strlen(folder);
    for (uint32_t up = 0; up <= MAX_FOLDERS_UP && length; up++) {
        folder[length] = '\0';
        if (try_place(path, folder, "assets/", name) || try_place(path, folder, "share/ninefold/", name))
            return true;
        do length--;
        while (length && !is_separator(folder[length - 1]));
    }
    return false;
}

static bool search_from_library(nf_path *path, const char *name) {
    char *library = nfi_system_library_path();
    if (library) library[nfi_folder_length(library)] = '\0';
    bool found = library && search_upwards(path, library, name);
    free(library);
    return found;
}

static bool search_from(nf_path *path, nf_path home, const char *name) {
    return search_upwards(path, home.text, name) || search_from_library(path, name);
}

// A missing file is named in its game's folder, which is where the user must put it back.
static nf_path place_of_missing(const nf_path *home, const char *name) {
    nf_path path, owner;
    size_t length = strcspn(name, "/");
    snprintf(owner.text, sizeof owner.text, "%.*s", (int)length, name);
    if (search_from(&path, *home, owner.text))
        SDL_strlcat(path.text, name + length, sizeof path.text);
    else
        try_place(&path, home->text, "assets/", name);
    return path;
}

nf_path nf_asset_path(const char *format, ...) {
    nf_path name, path, home = {"./"};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);

    const char *chosen = getenv("NINEFOLD_ASSETS");
    if (chosen && chosen[0] && try_place(&path, chosen, "/", name.text)) return path;
    char *base = SDL_GetBasePath();
    if (base) SDL_strlcpy(home.text, base, sizeof home.text);
    SDL_free(base);
    return search_from(&path, home, name.text) ? path : place_of_missing(&home, name.text);
}
