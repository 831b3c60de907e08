// Finds the files that ship with a program, from any working directory.
#ifndef NINEFOLD_ASSET_H
#define NINEFOLD_ASSET_H

#include <ninefold/core.h>

typedef struct {
    char text[4096];
} nf_path;

// The path of an asset file or folder, such as nf_asset_path("maze/%s.png", "wall").text. It looks in
// $NINEFOLD_ASSETS, then in assets/ and share/ninefold/ beside the executable and up to three folders
// above it, which is where CMake's nf_add_assets(maze FOLDER) puts them; then likewise from the shared
// library. For one that is missing it gives the place where it belongs, so that the load's error names a
// path.
NF_API nf_path nf_asset_path(const char *format, ...) NF_PRINTF(1, 2);

#endif
