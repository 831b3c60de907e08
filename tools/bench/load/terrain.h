// The files that the benchmark loads.
#ifndef BENCH_LOAD_TERRAIN_H
#define BENCH_LOAD_TERRAIN_H

#include <ninefold/core.h>

// Writes hills of `columns` by `rows` vertices as text, laid out as exporters do: with normals, texture
// coordinates and two materials.
bool terrain_write(const char *path, uint32_t columns, uint32_t rows);
bool triangle_write(const char *path);

#endif
