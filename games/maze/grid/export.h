// Mazes as files: text that is a grid map too, PNG, and SVG on an A4 page.
#ifndef MAZE_EXPORT_H
#define MAZE_EXPORT_H

#include "grid/carve.h"

// Makes the maze and writes it, whole or not at all, in the format that the path ends in. A wrong ending is
// NF_ERR_ARGUMENT. That and every limit are checked before any work is done.
bool maze_export(const maze_recipe *recipe, const char *path, bool with_solution, nf_error *err);

#endif
