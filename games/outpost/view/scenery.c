// What stands on the terrain: props, doors, false walls, pickups and the exit's beacon.
#include "view/view.h"

#include <ninefold/asset.h>
#include <ninefold/builder.h>
#include <ninefold/scene_file.h>

#define SECRET_SHADE 0.72f // A secret wall is this much darker than its neighbours, for sharp eyes.
#define PICKUP_SCALE 1.35f
#define PICKUP_DISTANCE 45.0f // Beyond it they are specks, and are not drawn.

static nf_vec3 foot_of(const op_fixture *fixture) {
    nf_vec3 middle = nf_box_center(fixture->box);
    return (nf_vec3){middle.x, fixture->box.min.y, middle.z};
}

// A level has few kinds of prop and door, so the scene loads those, and frees them with itself.
static const nf_model *model_named(op_view *view, const char *name, nf_error *err) {
    return nf_scene_load_model(view->scene, nf_asset_path("outpost/models/%s.x", name).text, view->game->log,
                               err);
}

static nf_node add_lamplight(op_view *view, nf_vec3 position, nf_color color, nf_error *err) {
    nf_light light = {
        .kind = NF_LIGHT_POINT, .diffuse = color, .range = 13, .attenuation = {0.35f, 0, 0.03f}};
    return nf_node_add(view->scene, &(nf_node_desc){.position = position, .light = &light}, err);
}

static nf_node add_prop(op_view *view, const op_fixture *prop, nf_random *random, nf_error *err) {
    static const uint32_t container_paints[] = {0xE8B23A, 0x4FA37A, 0xD9683F, 0x6F9BD1};
    op_prop_kind kind = prop->kind;
    nf_node_desc node = {.position = foot_of(prop),
                         .model = model_named(view, op_prop_specs[kind].name, err),
                         .fixed = kind != OP_DISH && kind != OP_BARREL};
    if (!node.model) return (nf_node){0};
    if (kind != OP_CRATE && kind != OP_CONTAINER)
        node.rotation = op_facing(nf_random_between(random, -NF_PIF, NF_PIF));
    if (kind == OP_PALM || kind == OP_PINE)
        node.scale = (nf_vec3){1.15f, nf_random_between(random, 1, 1.5f), 1.15f};
    if (kind == OP_ROCK) node.look.tint = nf_color_hex(view->climate->rock);
    if (kind == OP_CONTAINER)
        node.look.tint = nf_color_hex(container_paints[nf_random_below(random, NF_COUNT(container_paints))]);
    nf_playback turning = {.clip = "idle"};
    if (kind == OP_DISH) node.play = &turning;
    if (view->climate->is_night && (kind == OP_LAMP || kind == OP_PYLON)) {
        nf_color color = nf_color_hex(kind == OP_LAMP ? 0xFFC880 : 0x50F0D0);
        if (!NF_HANDLE_SET(add_lamplight(view, op_above(node.position, 3.8f), color, err)))
            return (nf_node){0};
    }
    return nf_node_add(view->scene, &node, err);
}

static nf_node add_door(op_view *view, const op_fixture *door, nf_error *err) {
    static const char *const names[OP_KEYS] = {"door", "door_red", "door_blue", "door_gold"};
    nf_vec3 size = nf_box_size(door->box);
    nf_node_desc node = {.position = foot_of(door),
                         .rotation = op_facing(size.x > size.z ? 0 : NF_PIF / 2),
                         .model = model_named(view, names[door->kind], err)};
    return node.model ? nf_node_add(view->scene, &node, err) : (nf_node){0};
}

// Its texture lies as the grid's does, so that it matches the walls beside it. It is marked solid, or a
// spot of shadow under it would give it away.
static nf_node add_false_wall(op_view *view, const op_fixture *wall, nf_error *err) {
    const op_level *level = view->world->level;
    nf_vec3 size = nf_box_size(wall->box);
    nf_mesh *mesh = nf_mesh_create(err);
    nf_mesh_map_uv(nf_mesh_add_box(mesh, size, &(nf_mesh_shape){.at = {0, size.y / 2, 0}}),
                   &(nf_uv_desc){.origin = {OP_CELL / 2, -wall->box.min.y, OP_CELL / 2},
                                 .scale = {1 / OP_CELL, 1 / OP_CELL}});
    nf_model *model = nf_model_from_mesh(mesh, NULL, err);
    nf_material material = op_wall_material(view, op_level_nearest_wall(level, wall->cell).kind);
    material.diffuse = op_dimmed(nf_color_hex(0xD8D8D8), wall->role == OP_SECRET ? SECRET_SHADE : 1);
    nf_node_desc desc = {
        .position = foot_of(wall), .model = model, .look.material = &material, .solid = NF_SOLID_MESH};
    nf_node node = model ? nf_node_add(view->scene, &desc, err) : (nf_node){0};
    nf_model_destroy(model);
    nf_mesh_destroy(mesh);
    return node;
}

static bool add_beacon(op_view *view, nf_error *err) {
    const op_level *level = view->world->level;
    nf_node_desc node = {.position = op_cell_floor(level, level->exit),
                         .rotation = op_facing(op_level_open_yaw(level, level->exit, 4)),
                         .model = view->art.beacon,
                         .play = &(nf_playback){.clip = "idle"}};
    return NF_HANDLE_SET(nf_node_add(view->scene, &node, err));
}

bool op_scenery_build(op_view *view, nf_error *err) {
    const op_world *world = view->world;
    nf_random random = {0};
    for (uint32_t i = 0; i < world->fixture_count; i++) {
        const op_fixture *fixture = &world->fixtures[i];
        switch (fixture->role) {
        case OP_PROP: view->fixtures[i] = add_prop(view, fixture, &random, err); break;
        case OP_DOOR: view->fixtures[i] = add_door(view, fixture, err); break;
        default: view->fixtures[i] = add_false_wall(view, fixture, err);
        }
        if (!NF_HANDLE_SET(view->fixtures[i])) return false;
    }
    return op_is_endless(world) || add_beacon(view, err);
}

static void update_fixture(op_view *view, uint32_t index) {
    const op_fixture *fixture = &view->world->fixtures[index];
    if (fixture->opening == view->openings[index]) return;
    view->openings[index] = fixture->opening;
    float sunk = fixture->role == OP_PROP ? 0 : nf_box_size(fixture->box).y * fixture->opening;
    nf_node_set_position(view->scene, view->fixtures[index], op_above(foot_of(fixture), -sunk));
    nf_node_set_hidden(view->scene, view->fixtures[index], fixture->opening >= 1);
}

static void update_pickup(op_view *view, uint32_t index) {
    const op_pickup *pickup = &view->world->pickups[index];
    op_exhibit *exhibit = &view->exhibits[index];
    if (!pickup->is_present || exhibit->kind != pickup->kind) {
        nf_node_remove(view->scene, exhibit->node);
        *exhibit = (op_exhibit){.kind = pickup->kind};
    }
    if (!pickup->is_present) return;
    if (!NF_HANDLE_SET(exhibit->node)) {
        bool is_scrap = pickup->amount < op_pickup_specs[pickup->kind].amount;
        float scale = is_scrap ? 0.9f : PICKUP_SCALE;
        nf_node_desc node = {.scale = {scale, scale, scale},
                             .model = view->art.pickups[pickup->kind],
                             .look.glow = nf_color_hex(0x303030)};
        exhibit->node = nf_node_add(view->scene, &node, NULL);
    }
    bool is_far = op_level_distance(pickup->position, view->camera.eye) > PICKUP_DISTANCE;
    float turn = view->seconds * 1.6f + (float)index;
    nf_node_set_hidden(view->scene, exhibit->node, is_far);
    if (!is_far)
        nf_node_place(view->scene, exhibit->node,
                      op_above(pickup->position, 0.35f + 0.08f * nf_sinf(turn * 1.5f)), op_facing(turn));
}

void op_scenery_update(op_view *view) {
    for (uint32_t i = 0; i < view->world->fixture_count; i++) update_fixture(view, i);
    for (uint32_t i = 0; i < view->world->pickup_count; i++) update_pickup(view, i);
}
