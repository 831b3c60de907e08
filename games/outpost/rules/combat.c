// What a shot meets, missiles in flight, and explosions.
#include "rules/steps.h"

#define HIT_MARGIN 0.1f     // Enemies are this much wider to a shot than they look.
#define BLAST_STANDOFF 0.2f // A blast starts this far off the wall that set it off.
#define OWN_BLAST_SHARE 0.4f
#define BLAST_PUSH 9.0f // Metres a second, at the centre.
#define SKY_HEIGHT 80.0f

static nf_box hit_box(const op_enemy *enemy) {
    const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
    nf_vec3 reach = {spec->radius + HIT_MARGIN, 0, spec->radius + HIT_MARGIN};
    return (nf_box){nf_vec3_sub(enemy->body.position, reach),
                    op_above(nf_vec3_add(enemy->body.position, reach), spec->height + HIT_MARGIN)};
}

// Makes *best the hit on the box, if that comes first.
static bool meets_first(nf_hit *best, nf_vec3 from, nf_vec3 motion, nf_box box) {
    float fraction;
    if (!nf_ray_hits_box((nf_ray){from, motion}, box, &fraction) ||
        fraction > (best->found ? best->fraction : 1))
        return false;
    *best = (nf_hit){.found = true,
                     .fraction = fraction,
                     .position = nf_vec3_add_scaled(from, motion, fraction),
                     .normal = nf_vec3_normalize(nf_vec3_scale(motion, -1)),
                     .part = OP_NONE};
    return true;
}

op_shot op_trace(op_world *world, nf_vec3 from, nf_vec3 motion) {
    op_shot shot = {nf_world_sweep(op_world_solids(world), (nf_sweep){{from}, motion})};
    for (op_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        if (op_is_alive(enemy) && meets_first(&shot.hit, from, motion, hit_box(enemy))) shot.enemy = enemy;
    return shot;
}

// From 1 at the centre to 0 at the radius, and 0 behind a wall.
static float blast_share(const op_world *world, nf_vec3 center, float radius, nf_box target) {
    nf_vec3 nearest = nf_vec3_min(nf_vec3_max(center, target.min), target.max);
    float share = 1 - nf_vec3_distance(center, nearest) / radius;
    return share > 0 && op_in_sight(world, center, nf_box_center(target)) ? share : 0;
}

static void blast_fixtures(op_world *world, nf_vec3 center, float radius) {
    for (op_fixture *barrel = world->fixtures; barrel < world->fixtures + world->fixture_count; barrel++) {
        if (barrel->role != OP_PROP || barrel->kind != OP_BARREL) continue;
        nf_vec3 lid = op_above(nf_box_center(barrel->box), nf_box_size(barrel->box).y);
        if (blast_share(world, center, radius, (nf_box){lid, lid}) > 0) op_fixture_open(world, barrel);
    }
}

void op_explode(op_world *world, nf_vec3 center, int32_t damage, float radius, bool hurts_enemies) {
    op_announce(world, (op_event){.kind = OP_EVENT_EXPLOSION, .at = center});
    for (op_enemy *enemy = world->enemies; hurts_enemies && enemy < world->enemies + world->enemy_count;
         enemy++) {
        float share = op_is_alive(enemy) ? blast_share(world, center, radius, hit_box(enemy)) : 0;
        if (share > 0)
            op_enemy_hurt(world, enemy, (int32_t)(share * (float)damage), op_enemy_chest(enemy), false);
    }
    nf_box player = op_player_box(&world->player);
    float share = blast_share(world, center, radius, player);
    nf_vec3 away = nf_vec3_normalize(nf_vec3_sub(nf_box_center(player), center));
    world->player.body.velocity = nf_vec3_add_scaled(world->player.body.velocity, away, share * BLAST_PUSH);
    op_player_hurt(world, (int32_t)(share * (float)damage * (hurts_enemies ? OWN_BLAST_SHARE : 1)), center);
    blast_fixtures(world, center, radius);
}

void op_missile_launch(op_world *world, op_missile_kind kind, nf_vec3 from, nf_vec3 direction) {
    if (world->missile_count < OP_MAX_MISSILES)
        world->missiles[world->missile_count++] =
            (op_missile){kind, from, nf_vec3_scale(direction, op_missile_specs[kind].speed)};
}

// The player's missiles hurt enemies, and theirs hurt the player.
static nf_hit strike(op_world *world, const op_missile *missile, nf_vec3 motion) {
    int32_t damage = op_missile_specs[missile->kind].damage;
    if (missile->kind == OP_ROCKET) {
        op_shot shot = op_trace(world, missile->position, motion);
        if (shot.enemy) op_enemy_hurt(world, shot.enemy, damage, shot.hit.position, false);
        return shot.hit;
    }
    nf_hit hit = nf_world_sweep(op_world_solids(world), (nf_sweep){{missile->position}, motion});
    if (meets_first(&hit, missile->position, motion, op_player_box(&world->player)))
        op_player_hurt(world, damage, nf_vec3_sub(missile->position, missile->velocity));
    return hit;
}

// Returns whether it flies on.
static bool fly(op_world *world, op_missile *missile) {
    const op_missile_spec *spec = &op_missile_specs[missile->kind];
    nf_vec3 motion = nf_vec3_scale(missile->velocity, OP_TICK);
    nf_hit hit = strike(world, missile, motion);
    if (!hit.found) {
        missile->position = nf_vec3_add(missile->position, motion);
        return missile->position.y < SKY_HEIGHT;
    }
    op_announce(world, (op_event){OP_EVENT_MISSILE_HIT, missile->kind, hit.position, hit.normal,
                                  hit.part < op_cell_count(world->level)});
    if (spec->splash_damage)
        op_explode(world, nf_vec3_add_scaled(hit.position, hit.normal, BLAST_STANDOFF), spec->splash_damage,
                   spec->splash_radius, missile->kind == OP_ROCKET);
    return false;
}

void op_missiles_tick(op_world *world) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->missile_count; i++)
        if (fly(world, &world->missiles[i])) world->missiles[kept++] = world->missiles[i];
    world->missile_count = kept;
}
