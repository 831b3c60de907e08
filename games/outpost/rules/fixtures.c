// Doors, false walls and barrels: their shapes, and what sets them off.
#include "rules/steps.h"

#define DOOR_HEIGHT 3.0f
#define DOOR_THICKNESS 0.3f
#define DOOR_REACH 3.4f // A door senses someone this near its middle.

enum { SECRET_SCORE = 500 };

// Whether the way through a door runs north and south, so that the door lies east and west.
static bool spans_east_west(const op_level *level, nf_cell cell) {
    int32_t walls = 0;
    for (size_t i = 0; i < NF_COUNT(op_sides); i++)
        if (op_terrain_at(level, op_cell_add(cell, op_sides[i])).role == OP_WALL)
            walls += op_sides[i].row ? -1 : 1;
    return walls >= 0;
}

static nf_vec3 size_of(const op_level *level, const op_thing *thing) {
    if (thing->role == OP_PROP) {
        const op_prop_spec *prop = &op_prop_specs[thing->kind];
        return (nf_vec3){2 * prop->radius, prop->height, 2 * prop->radius};
    }
    if (thing->role == OP_DOOR)
        return spans_east_west(level, thing->cell) ? (nf_vec3){OP_CELL, DOOR_HEIGHT, DOOR_THICKNESS}
                                                   : (nf_vec3){DOOR_THICKNESS, DOOR_HEIGHT, OP_CELL};
    float top = op_level_nearest_wall(level, thing->cell).height;
    return (nf_vec3){OP_CELL, nf_max(top - op_terrain_at(level, thing->cell).height, DOOR_HEIGHT), OP_CELL};
}

op_fixture op_fixture_make(const op_level *level, const op_thing *thing) {
    nf_vec3 foot = op_cell_floor(level, thing->cell), size = size_of(level, thing);
    nf_box box = {{foot.x - size.x / 2, foot.y, foot.z - size.z / 2},
                  {foot.x + size.x / 2, foot.y + size.y, foot.z + size.z / 2}};
    return (op_fixture){thing->role, thing->kind, thing->cell, box};
}

void op_fixture_open(op_world *world, op_fixture *fixture) {
    if (fixture->is_opened) return;
    fixture->is_opened = true;
    if (fixture->role == OP_SECRET) {
        world->tally.secrets++;
        world->tally.score += SECRET_SCORE;
    }
    if (fixture->role != OP_PROP)
        op_announce(world, (op_event){OP_EVENT_OPENED, (uint32_t)(fixture - world->fixtures),
                                      nf_box_center(fixture->box)});
}

void op_fixtures_approach(op_world *world, nf_vec3 position, uint32_t keys) {
    nf_cell middle = op_cell_at(world->level, position);
    for (int32_t i = 0; i < 9; i++) {
        nf_cell cell = op_cell_add(middle, (nf_cell){i % 3 - 1, i / 3 - 1});
        if (!op_level_contains(world->level, cell)) continue;
        uint32_t index = world->fixture_at[op_cell_index(world->level, cell)];
        op_fixture *door = index == OP_NONE ? NULL : &world->fixtures[index];
        if (door && door->role == OP_DOOR && keys >> door->kind & 1 &&
            op_level_distance(position, nf_box_center(door->box)) < DOOR_REACH)
            op_fixture_open(world, door);
    }
}

void op_fixtures_spring_ambush(op_world *world, nf_vec3 center, float radius) {
    for (op_fixture *wall = world->fixtures; wall < world->fixtures + world->fixture_count; wall++)
        if (wall->role == OP_AMBUSH && op_level_distance(center, nf_box_center(wall->box)) < radius)
            op_fixture_open(world, wall);
}
