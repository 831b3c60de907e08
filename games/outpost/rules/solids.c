// What stands in the way: of a body, a shot or a look, and of a path.
#include "rules/steps.h"

// A shut door costs more than any noise carries, so it keeps sound in but does not stop a walker.
enum { WATER_TOLL = 1, ACID_TOLL = 8, DOOR_TOLL = 12 };

// A hit's `part` is a cell of the terrain, or this plus the index of a fixture.
enum { FIRST_FIXTURE_PART = OP_MAX_SIDE * OP_MAX_SIDE };

static nf_hit sweep_fixtures_within(const op_world *world, nf_sweep sweep, nf_box bounds, nf_hit best) {
    const op_level *level = world->level;
    nf_cell low = op_cell_at(level, bounds.min), high = op_cell_at(level, bounds.max);
    for (nf_cell cell = {.row = high.row}; cell.row <= low.row; cell.row++)
        for (cell.column = low.column; cell.column <= high.column; cell.column++) {
            if (!op_level_contains(level, cell)) continue;
            uint32_t index = world->fixture_at[op_cell_index(level, cell)];
            if (index == OP_NONE || world->fixtures[index].opening >= 1) continue;
            const op_fixture *fixture = &world->fixtures[index];
            nf_box box = fixture->box;
            if (fixture->role != OP_PROP) box.max.y = nf_lerp(box.max.y, box.min.y, fixture->opening);
            if (!nf_box_overlaps(box, bounds)) continue;
            box.min.y -= OP_CELL; // So that nothing is ever pushed out by way of the ground.
            nf_hit hit = nf_sweep_shape(sweep, nf_shape_box(box));
            hit.part = FIRST_FIXTURE_PART + index;
            best = nf_hit_first(best, hit);
        }
    return best;
}

// A long sweep looks for fixtures a stretch at a time, so that it visits only the cells near its way.
static nf_hit sweep_solids(const void *context, nf_sweep sweep) {
    const op_world *world = context;
    nf_hit best = nf_world_sweep(nf_height_grid_world(&world->level->grid), sweep);
    uint32_t stretches = 1 + (uint32_t)nf_clamp(nf_vec3_length(sweep.motion) / (2 * OP_CELL), 0, OP_MAX_SIDE);
    nf_sweep stretch = sweep;
    stretch.motion = nf_vec3_scale(sweep.motion, 1 / (float)stretches);
    for (uint32_t i = 0; i < stretches && (!best.found || (float)i <= best.fraction * (float)stretches);
         i++) {
        stretch.shape.center = nf_vec3_add_scaled(sweep.shape.center, stretch.motion, (float)i);
        best = sweep_fixtures_within(world, sweep, nf_sweep_bounds(stretch), best);
    }
    return best;
}

nf_world op_world_solids(const op_world *world) { return (nf_world){sweep_solids, world}; }

bool op_in_sight(const op_world *world, nf_vec3 from, nf_vec3 to) {
    return nf_world_line_of_sight(op_world_solids(world), from, to);
}

op_fixture *op_fixture_hit(op_world *world, nf_hit hit) {
    uint32_t index = hit.part - FIRST_FIXTURE_PART;
    return hit.found && index < world->fixture_count ? &world->fixtures[index] : NULL;
}

static uint8_t terrain_toll(op_meaning terrain) {
    if (terrain.role == OP_WALL) return NF_TOLL_BLOCKED;
    if (terrain.kind == OP_ACID) return ACID_TOLL;
    return terrain.kind == OP_WATER ? WATER_TOLL : 0;
}

void op_world_write_tolls(const op_world *world, uint32_t keys, uint8_t *tolls) {
    const op_level *level = world->level;
    for (uint32_t i = 0; i < op_cell_count(level); i++)
        tolls[i] = terrain_toll(level->legend.of[(uint8_t)level->terrain.cells[i]]);
    for (const op_fixture *fixture = world->fixtures; fixture < world->fixtures + world->fixture_count;
         fixture++) {
        bool will_open = fixture->role == OP_DOOR && keys >> fixture->kind & 1;
        if (fixture->opening < 1)
            tolls[op_cell_index(level, fixture->cell)] = will_open ? DOOR_TOLL : NF_TOLL_BLOCKED;
    }
}
