// The state of a level in play. It follows from the level, the seed and each tick's input alone; the view
// and the bot only read it.
#ifndef OUTPOST_WORLD_H
#define OUTPOST_WORLD_H

#include "rules/level/level.h"

#include <ninefold/mover.h>
#include <ninefold/rig.h>
#include <ninefold/route.h>

enum { OP_MAX_MISSILES = 512, OP_MAX_EVENTS = 256, OP_SWITCH_TICKS = 20, OP_WAVE_SLOTS = 40 };

#define OP_NONE UINT32_MAX // As an index.

// The actions. The rules take nf_player_input.look in radians, with the turning actions already in it.
enum {
    OP_FORWARD,
    OP_BACK,
    OP_LEFT,
    OP_RIGHT,
    OP_JUMP,
    OP_CROUCH,
    OP_FIRE,
    OP_NEXT_WEAPON,
    OP_PREVIOUS_WEAPON,
    OP_CHOOSE_WEAPON, // One for each weapon.
    OP_MAP = OP_CHOOSE_WEAPON + OP_WEAPONS,
    OP_TURN_LEFT,
    OP_TURN_RIGHT,
    OP_LOOK_UP,
    OP_LOOK_DOWN,
    OP_ACTIONS
};

// What the player takes from level to level.
typedef struct {
    int32_t health, armour;
    uint32_t weapons; // A bit for each.
    uint32_t ammo[OP_WEAPONS];
} op_kit;

typedef struct {
    nf_mover body;
    float yaw, pitch;
    op_kit kit;
    uint32_t keys; // A bit for each op_key.
    op_weapon weapon, wanted_weapon;
    uint32_t switching, reloading; // Ticks left.
    float bloom;                   // Radians of spread that rapid fire has added.
    nf_cell trail;                 // The last cell that it stood in and an enemy could too.
} op_player;

typedef enum {
    OP_ABSENT, // A free slot.
    OP_PATROLLING,
    OP_FIGHTING,
    OP_HIDING,
    OP_SEARCHING,
    OP_WINDING_UP,
    OP_STRIKING,
    OP_RECOVERING,
    OP_FLINCHING,
    OP_DEAD,
    OP_ENEMY_STATES
} op_enemy_state;

typedef struct {
    op_enemy_kind kind;
    op_enemy_state state;
    uint32_t state_ticks; // How long it has been in that state.
    nf_mover body;
    float yaw;
    int32_t health;
    bool is_guard, sees_player;
    uint32_t unseen_ticks, cooldown;
    op_attack attack;
    nf_vec3 aim;                  // Where it last saw the player's chest.
    nf_cell home, goal, waypoint; // Where it patrols round, where it is bound, and its next step there.
    float side;                   // Which way it circles: -1 or 1.
    uint32_t detour_ticks;        // Left of a sidestep round something that the grid does not show.
    bool is_walking;              // It followed a path in the last tick.
} op_enemy;

// A solid that is not terrain: a door, a false wall or a prop.
typedef struct {
    op_role role;
    uint32_t kind;
    nf_cell cell;
    nf_box box;     // When it is shut and whole.
    bool is_opened; // It is sinking, or has sunk. For a barrel, its fuse is lit.
    float opening;  // From 0 to 1, when it is gone.
} op_fixture;

typedef struct {
    op_pickup_kind kind;
    nf_vec3 position;
    uint32_t amount;
    bool is_present;
} op_pickup;

typedef struct {
    op_missile_kind kind;
    nf_vec3 position, velocity;
} op_missile;

typedef enum {
    OP_EVENT_FIRED, // `which` weapon.
    OP_EVENT_DRY_FIRED,
    OP_EVENT_SWITCHED,
    OP_EVENT_TRACER,      // A bullet flew `at` here.
    OP_EVENT_RICOCHET,    // A bullet met a solid, facing `toward`.
    OP_EVENT_MISSILE_HIT, // `which` kind, facing `toward`.
    OP_EVENT_EXPLOSION,
    OP_EVENT_PLAYER_HURT, // From `at`, by `which` points.
    OP_EVENT_PICKED_UP,   // `which` kind.
    OP_EVENT_OPENED,      // `which` fixture.
    OP_EVENT_LOCKED,      // `which` key is needed.
    OP_EVENT_JAMMED,
    OP_EVENT_WAVE,
    OP_EVENT_ENEMY_ARRIVED, // In this and the rest, `which` enemy.
    OP_EVENT_ENEMY_ALERTED,
    OP_EVENT_ENEMY_WINDS_UP,
    OP_EVENT_ENEMY_STRIKES,
    OP_EVENT_ENEMY_HIT,
    OP_EVENT_ENEMY_HEADSHOT,
    OP_EVENT_ENEMY_FLINCHED,
    OP_EVENT_ENEMY_DIED,
} op_event_kind;

// Something that happened in the last tick, for the view. The rules never read one.
typedef struct {
    op_event_kind kind;
    uint32_t which;
    nf_vec3 at, toward;
    bool leaves_mark; // What was hit is terrain.
} op_event;

typedef struct {
    uint32_t kills, secrets, shots, hits, score;
} op_tally;

typedef struct {
    uint32_t cell, next;
} op_listing;

// Borrows the level. It must not move while it is open.
typedef struct {
    const op_level *level;
    const op_difficulty_spec *difficulty;
    nf_random random;
    uint32_t ticks;
    nf_outcome outcome;
    uint32_t ending_ticks; // Since the player died.
    op_tally tally;
    op_player player;
    op_enemy *enemies;
    op_fixture *fixtures;
    op_pickup *pickups; // The level's, then a place for each enemy's loot.
    uint32_t enemy_count, fixture_count, pickup_count, secret_count;
    op_missile missiles[OP_MAX_MISSILES];
    uint32_t missile_count;
    uint8_t *explored;                    // For each cell, 1 once the player has been near it.
    uint32_t wave, wave_left, wave_timer; // The endless mode's: enemies yet to come, and ticks to the next.

    // The rest is worked out from that, and is not saved.
    uint32_t *fixture_at; // For each cell.
    uint8_t *tolls;       // What each cell costs an enemy.
    nf_flow_field *field; // Leads to the player's trail.
    bool field_is_stale;
    nf_pathfinder *finder;   // For every other goal.
    uint32_t *first_in_cell; // Starts a list of the enemies there,
    op_listing *roll;        // which goes on through this.
    uint32_t attackers;
    op_event events[OP_MAX_EVENTS];
    uint32_t event_count;
} op_world;

typedef struct {
    const op_level *level;
    uint64_t seed;
    nf_difficulty difficulty;
    op_kit kit; // Its health is not used: every level starts with all of it.
} op_world_desc;

// The caller closes the world even after a failure.
bool op_world_open(op_world *world, const op_world_desc *desc, nf_error *err);
void op_world_close(op_world *world);
void op_world_tick(op_world *world, const nf_player_input *input);
void op_world_serialize(op_world *world, nf_archive *archive);

// The terrain and the fixtures, for movers, shots and sight.
nf_world op_world_solids(const op_world *world);
// Whether a hit on those met something that can be seen, and not the unseen wall round the map.
static inline bool op_hit_shows(nf_hit hit) { return hit.found && hit.part != UINT32_MAX; }
// What each cell costs to walk into, for one who holds these keys.
void op_world_write_tolls(const op_world *world, uint32_t keys, uint8_t *tolls);

nf_first_person op_player_view(const op_player *player);
nf_box op_player_box(const op_player *player);
bool op_player_can_fire(const op_player *player, op_weapon weapon);
// Whether it would do the player any good.
bool op_player_wants(const op_player *player, op_pickup_kind kind);
nf_vec3 op_enemy_eye(const op_enemy *enemy);
nf_vec3 op_enemy_chest(const op_enemy *enemy);

typedef enum { OP_FIND_KEY, OP_DESTROY_BOSS, OP_DESTROY_GUARDS, OP_REACH_EXIT, OP_SURVIVE } op_goal;

typedef struct {
    op_goal goal;
    op_key key;
    uint32_t count; // Of the guards, or of the wave's enemies, that are left.
    bool has_place;
    nf_vec3 place;
} op_objective;

// What the player should do next.
op_objective op_world_objective(const op_world *world);
// A boss that has joined the fight, or NULL.
const op_enemy *op_boss_at_war(const op_world *world);

static inline bool op_is_endless(const op_world *world) {
    return !op_level_contains(world->level, world->level->exit);
}
static inline bool op_is_alive(const op_enemy *enemy) {
    return enemy->state != OP_ABSENT && enemy->state != OP_DEAD;
}
static inline nf_vec3 op_above(nf_vec3 point, float height) {
    return (nf_vec3){point.x, point.y + height, point.z};
}
static inline nf_vec3 op_flat(nf_vec3 vector) { return (nf_vec3){vector.x, 0, vector.z}; }
// From one point to another, over the map.
static inline nf_vec3 op_level_offset(nf_vec3 from, nf_vec3 to) { return op_flat(nf_vec3_sub(to, from)); }
static inline float op_level_distance(nf_vec3 a, nf_vec3 b) { return nf_vec3_length(op_level_offset(a, b)); }
static inline float op_yaw_of(nf_vec3 direction) { return nf_atan2f(direction.x, direction.z); }
static inline float op_pitch_of(nf_vec3 direction) {
    return nf_atan2f(direction.y, nf_vec2_length((nf_vec2){direction.x, direction.z}));
}
static inline nf_vec3 op_direction(float yaw, float pitch) {
    return nf_first_person_forward((nf_first_person){.yaw = yaw, .pitch = pitch});
}
static inline nf_vec3 op_right_of(nf_vec3 direction) { return (nf_vec3){direction.z, 0, -direction.x}; }

#endif
