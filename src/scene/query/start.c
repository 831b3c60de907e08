// Where a visitor to a scene starts, and how tall one is.
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"

#include <ninefold/scene_file.h>
#include <ninefold/scene_query.h>

// In heights of a person.
#define EYE_HEIGHT 0.9f
#define NEAR_PLANE 0.04f
// In cells.
#define PERSON_IN_GRID 0.6f
#define SIGHT_IN_GRID 50

static const nfi_scene_node *first_camera(const nf_scene *scene) {
    const nfi_scene_node *node = &scene->root;
    while (node && node->kind != NFI_NODE_CAMERA) node = nfi_node_next(node, &scene->root);
    return node;
}

float nf_scene_person_height(const nf_scene *scene) {
    if (!scene) return 0;
    if (scene->environment.person_height > 0) return scene->environment.person_height;
    if (scene->grid) return scene->grid->cell_size * PERSON_IN_GRID;
    const nfi_scene_node *camera = first_camera(scene);
    if (camera) {
        nf_ray down = {nf_node_camera(scene, camera->handle).eye, {0, -1, 0}};
        nf_hit ground = nf_world_sweep(nf_scene_world(scene), nf_sweep_from_ray(down, INFINITY));
        if (ground.found && ground.distance > 0) return ground.distance / EYE_HEIGHT;
    }
    return 1.75f; // Metres.
}

static bool is_floor(const nfi_scene_grid *grid, int32_t x, int32_t z) {
    const nfi_cell_kind *kind = nfi_grid_kind_at(grid, x, z);
    return kind && kind->height <= 0 && !kind->asset;
}

static bool find_start(const nfi_scene_grid *grid, int32_t *x, int32_t *z) {
    nf_cell cell;
    size_t columns = grid->map.columns, count = columns * grid->map.rows;
    for (size_t i =
             nf_grid_map_find(&grid->map, 'S', &cell) ? (size_t)cell.row * columns + (size_t)cell.column : 0;
         i < count; i++) {
        *x = (int32_t)(i % columns);
        *z = (int32_t)(grid->map.rows - 1 - i / columns);
        if (grid->map.cells[i] == 'S' || is_floor(grid, *x, *z)) return true;
    }
    return false;
}

// Faces along the longest clear way, of the eight.
static nf_camera stand_in_grid(const nf_scene *scene, int32_t x, int32_t z) {
    static const int32_t ways[8][2] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}};
    const nfi_scene_grid *grid = scene->grid;
    nf_camera camera = {.eye = nfi_grid_middle(grid, x, z)};
    camera.eye.y = nfi_grid_kind_at(grid, x, z)->height + nf_scene_person_height(scene) * EYE_HEIGHT;
    float longest = -1;
    for (size_t i = 0; i < NF_COUNT(ways); i++) {
        nf_vec3 way = {(float)ways[i][0], 0, (float)ways[i][1]};
        nf_sweep look = nf_sweep_from_ray((nf_ray){camera.eye, way}, grid->cell_size * SIGHT_IN_GRID);
        look.shape.radius = grid->cell_size / 8; // Too wide for the gap where two walls touch.
        float clear = nf_world_sweep(nf_scene_world(scene), look).distance;
        if (clear <= longest) continue;
        longest = clear;
        camera.at = nf_vec3_add_scaled(camera.eye, way, grid->cell_size);
    }
    return camera;
}

nf_camera nf_scene_camera(const nf_scene *scene, float aspect) {
    if (!scene) return (nf_camera){0};
    const nfi_scene_node *node = first_camera(scene);
    int32_t x, z;
    if (!node && !(scene->grid && find_start(scene->grid, &x, &z)))
        return nf_camera_fit(nf_scene_bounds(scene), (nf_vec3){0}, aspect);
    nf_camera camera = node ? nf_node_camera(scene, node->handle) : stand_in_grid(scene, x, z);
    float height = nf_scene_person_height(scene);
    if (camera.near_z == 0) camera.near_z = height * NEAR_PLANE;
    if (camera.far_z != 0) return camera;
    if (scene->grid)
        camera.far_z = scene->grid->cell_size * SIGHT_IN_GRID;
    else
        camera.far_z =
            nf_max(2 * nf_vec3_length(nf_box_size(nf_box_add_point(nf_scene_bounds(scene), camera.eye))),
                   50 * height);
    return camera;
}
