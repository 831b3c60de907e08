// The level's walls and floors, as the scene's grid.
#include "view/view.h"

#include <ninefold/asset.h>
#include <ninefold/builder.h>
#include <ninefold/scene_grid.h>

#define ACID_COLOR 0x6CF03C
#define RIPPLES_A_SECOND 0.22f

enum { PLAIN_STEPS = 20 };

static bool load_texture(nf_texture *texture, const op_view *view, op_theme theme, const char *kind,
                         size_t index, nf_error *err) {
    nf_path path =
        nf_asset_path("outpost/textures/%s_%s%u.png", op_theme_names[theme], kind, (unsigned)index + 1);
    *texture = nf_texture_load(view->game->device, path.text, err);
    return NF_HANDLE_SET(*texture);
}

static bool load_paints(op_view *view, nf_error *err) {
    op_paints *paints = &view->paints;
    op_theme theme = view->world->level->theme;
    for (size_t i = 0; i < NF_COUNT(paints->walls); i++)
        if (!load_texture(&paints->walls[i], view, theme, "wall", i, err)) return false;
    for (size_t i = 0; i < NF_COUNT(paints->grounds); i++)
        if (!load_texture(&paints->grounds[i], view, theme, "ground", i, err)) return false;
    paints->ripples = nf_texture_create(view->game->device,
                                        &(nf_texture_desc){.size = {OP_RIPPLE_SIDE, OP_RIPPLE_SIDE}}, err);
    return NF_HANDLE_SET(paints->ripples) && load_texture(&paints->ice, view, OP_SNOW, "wall", 1, err);
}

nf_material op_wall_material(const op_view *view, uint32_t look) {
    return (nf_material){.stages[0].texture = view->paints.walls[look]};
}

static nf_material floor_material(const op_view *view, op_surface surface) {
    const op_paints *paints = &view->paints;
    nf_stage ripples = {.texture = paints->ripples, .combine = NF_COMBINE_MODULATE_2X};
    switch (surface) {
    case OP_WATER: return (nf_material){.diffuse = nf_color_hex(view->climate->water), .stages[0] = ripples};
    case OP_ACID:
        return (nf_material){
            .diffuse = nf_color_hex(ACID_COLOR), .shading = NF_SHADING_UNLIT, .stages[0] = ripples};
    case OP_ICE: return (nf_material){.stages[0].texture = paints->ice};
    default: return (nf_material){.stages[0].texture = paints->grounds[surface]};
    }
}

static bool set_grid(op_view *view, nf_error *err) {
    const op_level *level = view->world->level;
    nf_grid_kind kinds[OP_SYMBOLS];
    nf_material sides[OP_SYMBOLS], tops[OP_SYMBOLS];
    uint32_t count = 0;
    for (uint32_t symbol = 0; symbol < OP_SYMBOLS; symbol++) {
        op_meaning meaning = level->legend.of[symbol];
        bool is_wall = meaning.role == OP_WALL;
        if ((!is_wall && meaning.role != OP_FLOOR) ||
            !nf_grid_map_find(&level->terrain, (char)symbol, &(nf_cell){0}))
            continue;
        view->paints.has_ripples |= !is_wall && (meaning.kind == OP_WATER || meaning.kind == OP_ACID);
        sides[count] = op_wall_material(view, is_wall ? meaning.kind : view->climate->terrace_wall);
        tops[count] = is_wall ? sides[count] : floor_material(view, meaning.kind);
        kinds[count] = (nf_grid_kind){(char)symbol, meaning.height, &sides[count], &tops[count]};
        count++;
    }
    return nf_scene_set_grid(
        view->scene,
        &(nf_grid_desc){.map = &level->terrain, .cell_size = OP_CELL, .kinds = kinds, .kind_count = count},
        err);
}

static op_meaning lowest_edge(const op_level *level) {
    op_meaning lowest = {.role = OP_WALL, .height = INFINITY};
    for (uint32_t i = 0; i < op_cell_count(level); i++) {
        nf_cell cell = op_cell_of_index(level, i);
        bool is_inner =
            op_level_contains(level, op_cell_add(cell, (nf_cell){1, 1})) && cell.row && cell.column;
        if (!is_inner && level->heights[i] < lowest.height) lowest = op_terrain_at(level, cell);
    }
    return lowest;
}

nf_node op_add_backcloth(op_view *view, nf_mesh *mesh, nf_material material, nf_error *err) {
    nf_model *model = nf_model_from_mesh(mesh, NULL, err);
    nf_node_desc desc = {.model = model, .look = {.material = &material, .no_shadow = true}};
    nf_node node = model ? nf_node_add(view->scene, &desc, err) : (nf_node){0};
    nf_model_destroy(model);
    nf_mesh_destroy(mesh);
    return node;
}

// Where no wall closes the map, its floor runs on into the haze: the harbour's sea.
static bool add_plain(op_view *view, nf_error *err) {
    const op_level *level = view->world->level;
    op_meaning edge = lowest_edge(level);
    if (edge.role != OP_FLOOR) return true;
    nf_vec2 size = {(float)level->terrain.columns * OP_CELL, (float)level->terrain.rows * OP_CELL};
    float reach = view->climate->fog_end;
    nf_mesh *mesh = nf_mesh_create(err);
    for (int32_t i = 0; i < 9; i++) {
        nf_vec2 side = {(float)(i % 3 - 1), (float)(int32_t)(i / 3 - 1)};
        nf_vec3 middle = {(size.x - OP_CELL + side.x * (size.x + reach)) / 2, edge.height,
                          (size.y - OP_CELL + side.y * (size.y + reach)) / 2};
        if (side.x != 0 || side.y != 0)
            nf_mesh_add_plane(mesh, (nf_vec2){side.x != 0 ? reach : size.x, side.y != 0 ? reach : size.y},
                              &(nf_mesh_shape){.at = middle, .segments = PLAIN_STEPS, .rings = PLAIN_STEPS});
    }
    nf_mesh_map_uv(nf_mesh_all(mesh),
                   &(nf_uv_desc){.scale = {1 / OP_CELL, 1 / OP_CELL}, .offset = {0.5f, 0.5f}});
    return NF_HANDLE_SET(op_add_backcloth(view, mesh, floor_material(view, edge.kind), err));
}

bool op_terrain_build(op_view *view, nf_error *err) {
    return load_paints(view, err) && set_grid(view, err) && add_plain(view, err);
}

// Waves that bend each other, each with a whole number of crests to the tile, so that it repeats.
void op_terrain_update(op_view *view) {
    enum { SIDE = OP_RIPPLE_SIDE, WRAP = SIDE - 1 };
    op_paints *paints = &view->paints;
    if (!paints->has_ripples) return;
    float slow[SIDE], fast[SIDE], phase = view->seconds * RIPPLES_A_SECOND;
    for (uint32_t i = 0; i < SIDE; i++) {
        slow[i] = nf_sinf(2 * NF_PIF * ((float)i / SIDE + phase));
        fast[i] = nf_sinf(2 * NF_PIF * ((float)i / SIDE - 1.7f * phase));
    }
    for (uint32_t y = 0; y < SIDE; y++)
        for (uint32_t x = 0; x < SIDE; x++) {
            float swell = slow[(x + 2 * y) & WRAP] + fast[(3 * x - y) & WRAP] * 0.7f +
                          fast[(y - 2 * x) & WRAP] * 0.8f + slow[(5 * y - 2 * x) & WRAP] * 0.4f;
            float crest = nf_max(1 - fabsf(swell), 0);
            uint8_t shade = (uint8_t)(120 + 5 * swell + 34 * crest * crest);
            paints->ripple_pixels[y * SIDE + x] = (nf_rgba){shade, shade, shade, 255};
        }
    nf_texture_update(view->game->device, paints->ripples, 0, 0,
                      &(nf_image){SIDE, SIDE, paints->ripple_pixels}, NULL);
}

void op_terrain_free(op_view *view) {
    op_paints *paints = &view->paints;
    nf_device *device = view->game->device;
    for (size_t i = 0; i < NF_COUNT(paints->walls); i++) nf_texture_destroy(device, paints->walls[i]);
    for (size_t i = 0; i < NF_COUNT(paints->grounds); i++) nf_texture_destroy(device, paints->grounds[i]);
    nf_texture_destroy(device, paints->ice);
    nf_texture_destroy(device, paints->ripples);
    *paints = (op_paints){0};
}
