// The parts of a tick. Only the rules call these, and each file only those above it.
#ifndef OUTPOST_STEPS_H
#define OUTPOST_STEPS_H

#include "rules/world.h"

// events.c
void op_announce(op_world *world, op_event event);

// solids.c
// The fixture that a hit on op_world_solids met, or NULL.
op_fixture *op_fixture_hit(op_world *world, nf_hit hit);
bool op_in_sight(const op_world *world, nf_vec3 from, nf_vec3 to);

// fixtures.c
op_fixture op_fixture_make(const op_level *level, const op_thing *thing);
// Sinks a door or a false wall, or lights a barrel's fuse.
void op_fixture_open(op_world *world, op_fixture *fixture);
// Opens the doors near someone who holds these keys.
void op_fixtures_approach(op_world *world, nf_vec3 position, uint32_t keys);
void op_fixtures_spring_ambush(op_world *world, nf_vec3 center, float radius);

// player.c
op_player op_player_make(const op_level *level, op_kit kit);
void op_player_tick(op_world *world, const nf_player_input *input);
// `from` is where the harm came from.
void op_player_hurt(op_world *world, int32_t damage, nf_vec3 from);

// pickups.c
void op_pickups_tick(op_world *world);

// enemy.c
op_enemy op_enemy_make(op_world *world, op_enemy_kind kind, nf_cell cell);
void op_enemy_enter(op_enemy *enemy, op_enemy_state state);
void op_enemy_announce(op_world *world, const op_enemy *enemy, op_event_kind kind);
nf_cell op_enemy_cell(const op_world *world, const op_enemy *enemy);

// enemy_walk.c
// The flow field to the player's trail, built again if need be.
const nf_flow_field *op_player_field(op_world *world);
void op_enemy_head_for(op_world *world, op_enemy *enemy, nf_cell goal);
// These give a direction, which is zero when there is nowhere to go.
nf_vec3 op_enemy_follow_path(op_world *world, op_enemy *enemy);
nf_vec3 op_enemy_manoeuvre(op_world *world, op_enemy *enemy);
// `pace` is a share of its usual speed.
void op_enemy_move(op_world *world, op_enemy *enemy, nf_vec3 direction, float pace);
void op_enemy_face(op_enemy *enemy, nf_vec3 direction);
// Where it would slide to, if it stopped walking now.
nf_vec3 op_enemy_halt(const op_enemy *enemy);

// enemy_react.c
// Enters a state of alarm. One that was on patrol cries out, and takes a moment to react.
void op_enemy_wake(op_world *world, op_enemy *enemy, op_enemy_state state);
// Sends it to look where the player is now.
void op_enemy_alert(op_world *world, op_enemy *enemy);
// Alerts those within this many cells' walk of the player. A shut door deadens it.
void op_make_noise(op_world *world, float reach);
void op_enemy_hurt(op_world *world, op_enemy *enemy, int32_t damage, nf_vec3 at, bool in_the_head);

// combat.c
typedef struct {
    nf_hit hit;
    op_enemy *enemy; // NULL if it met a solid, or nothing.
} op_shot;

// The first enemy or solid along a line.
op_shot op_trace(op_world *world, nf_vec3 from, nf_vec3 motion);
void op_explode(op_world *world, nf_vec3 center, int32_t damage, float radius, bool hurts_enemies);
void op_missile_launch(op_world *world, op_missile_kind kind, nf_vec3 from, nf_vec3 direction);
void op_missiles_tick(op_world *world);

// weapons.c
void op_weapons_tick(op_world *world, const nf_player_input *input);

// fixtures_turn.c
void op_fixtures_tick(op_world *world);

// enemy_attack.c
bool op_enemy_is_attacking(const op_enemy *enemy);
bool op_enemy_begin_attack(op_world *world, op_enemy *enemy);
void op_enemy_carry_on_attack(op_world *world, op_enemy *enemy);

// enemy_mind.c
void op_enemy_think(op_world *world, op_enemy *enemy);

// enemy_turn.c
void op_enemies_tick(op_world *world);

// objective.c
void op_objective_tick(op_world *world);

// waves.c
void op_waves_tick(op_world *world);

#endif
