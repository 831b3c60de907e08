// Meshes and maps for the tests of collision.
#ifndef TESTS_COLLIDE_WORLDS_H
#define TESTS_COLLIDE_WORLDS_H

#include "math/vectors.h"

#include <ninefold/height_grid.h>

enum { MAP_SIDE = 12, MAX_MESH_CORNERS = 36 * 400 };

typedef struct {
    nf_vec3 corners[MAX_MESH_CORNERS];
    size_t count;
} test_mesh;

void mesh_add_quad(test_mesh *mesh, nf_vec3 a, nf_vec3 b, nf_vec3 c, nf_vec3 d);
void mesh_add_box(test_mesh *mesh, nf_box box, nf_mat4 transform);
// A box for each cell, with all its faces, so that there are seams everywhere.
void mesh_add_grid(test_mesh *mesh, const nf_height_grid *grid, nf_mat4 transform);
// Empties the mesh.
nf_triangle_tree *mesh_finish(test_mesh *mesh);

// Floors, steps and walls at random, with an open cell at (1, 1) and no way out.
nf_height_grid random_map(nf_random *random, float heights[MAP_SIDE * MAP_SIDE], float cell_size);
// Down to 10 cell sizes below zero, and up to 1,000 above.
nf_box cell_box(const nf_height_grid *grid, nf_cell cell);

#endif
