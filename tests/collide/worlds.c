#include "worlds.h"

void mesh_add_quad(test_mesh *mesh, nf_vec3 a, nf_vec3 b, nf_vec3 c, nf_vec3 d) {
    const nf_vec3 corners[] = {a, b, c, a, c, d};
    assert_true(mesh->count + NF_COUNT(corners) <= MAX_MESH_CORNERS);
    for (size_t i = 0; i < NF_COUNT(corners); i++) mesh->corners[mesh->count++] = corners[i];
}

void mesh_add_box(test_mesh *mesh, nf_box box, nf_mat4 transform) {
    static const uint8_t faces[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                        {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    nf_vec3 c[8];
    for (uint32_t i = 0; i < 8; i++) c[i] = nf_vec3_transform_point(box_corner(box, i), transform);
    for (size_t i = 0; i < 6; i++)
        mesh_add_quad(mesh, c[faces[i][0]], c[faces[i][1]], c[faces[i][2]], c[faces[i][3]]);
}

void mesh_add_grid(test_mesh *mesh, const nf_height_grid *grid, nf_mat4 transform) {
    for (int32_t row = 0; row < (int32_t)grid->rows; row++)
        for (int32_t column = 0; column < (int32_t)grid->columns; column++)
            mesh_add_box(mesh, cell_box(grid, (nf_cell){column, row}), transform);
}

nf_triangle_tree *mesh_finish(test_mesh *mesh) {
    nf_error err;
    nf_triangle_tree *tree = nf_triangle_tree_create(
        &(nf_triangle_tree_desc){.positions = mesh->corners, .position_count = mesh->count}, &err);
    assert_ok(tree, &err);
    mesh->count = 0;
    return tree;
}

nf_height_grid random_map(nf_random *random, float heights[MAP_SIDE * MAP_SIDE], float cell_size) {
    static const float kinds[] = {0, 0, 0, 0, 0, 0.1f, 0.2f, 0.35f, -0.3f, INFINITY};
    for (uint32_t i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
        bool edge = i / MAP_SIDE % (MAP_SIDE - 1) == 0 || i % MAP_SIDE % (MAP_SIDE - 1) == 0;
        heights[i] = edge ? INFINITY : kinds[nf_random_below(random, NF_COUNT(kinds))] * cell_size;
    }
    heights[MAP_SIDE + 1] = heights[MAP_SIDE + 2] = heights[2 * MAP_SIDE + 2] = 0;
    return (nf_height_grid){.heights = heights,
                            .columns = MAP_SIDE,
                            .rows = MAP_SIDE,
                            .cell_size = cell_size,
                            .outside_height = -INFINITY};
}

nf_box cell_box(const nf_height_grid *grid, nf_cell cell) {
    float size = grid->cell_size, x = (float)cell.column, z = (float)((int32_t)grid->rows - 1 - cell.row);
    float top = nf_min(grid->heights[cell.row * (int32_t)grid->columns + cell.column], 1000 * size);
    return (nf_box){{grid->origin.x + (x - 0.5f) * size, -10 * size, grid->origin.y + (z - 0.5f) * size},
                    {grid->origin.x + (x + 0.5f) * size, top, grid->origin.y + (z + 0.5f) * size}};
}
