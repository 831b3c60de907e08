// The fixtures' turn: once set off, doors and false walls sink and stay down, and barrels blow up.
#include "rules/steps.h"

#define BARREL_RADIUS 5.5f

enum { DOOR_TICKS = 24, WALL_TICKS = 60, FUSE_TICKS = 8, BARREL_DAMAGE = 150, AMBUSH_NOISE = 24 };

static float ticks_to_open(op_role role) {
    switch (role) {
    case OP_PROP: return FUSE_TICKS;
    case OP_DOOR: return DOOR_TICKS;
    default: return WALL_TICKS;
    }
}

void op_fixtures_tick(op_world *world) {
    bool way_cleared = false, ambush_sprung = false;
    for (op_fixture *fixture = world->fixtures; fixture < world->fixtures + world->fixture_count; fixture++) {
        if (!fixture->is_opened || fixture->opening >= 1) continue;
        fixture->opening = nf_min(fixture->opening + 1 / ticks_to_open(fixture->role), 1);
        if (fixture->opening < 1) continue;
        way_cleared = true;
        ambush_sprung |= fixture->role == OP_AMBUSH;
        if (fixture->role == OP_PROP)
            op_explode(world, nf_box_center(fixture->box), BARREL_DAMAGE, BARREL_RADIUS, true);
    }
    if (!way_cleared) return;
    op_world_write_tolls(world, 1u << OP_NO_KEY, world->tolls);
    world->field_is_stale = true;
    if (ambush_sprung) op_make_noise(world, AMBUSH_NOISE);
}
