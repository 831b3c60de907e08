// The kinds of thing in the game, and the tables that tune them. Lengths are in metres and times in ticks.
#ifndef OUTPOST_KINDS_H
#define OUTPOST_KINDS_H

#include <ninefold/game.h>

#define OP_CELL 2.5f
#define OP_STEP 0.56f // The most that anyone climbs without a jump.
#define OP_TICK (1.0f / NF_TICKS_PER_SECOND)

enum { OP_SECOND = NF_TICKS_PER_SECOND, OP_MAX_HEALTH = 100, OP_MAX_ARMOUR = 100 };

typedef enum { OP_COURTYARD, OP_DESERT, OP_HARBOUR, OP_SNOW, OP_JUNGLE, OP_REACTOR, OP_THEMES } op_theme;
typedef enum { OP_GROUND, OP_PATH, OP_WATER, OP_ICE, OP_ACID, OP_SURFACES } op_surface;
typedef enum { OP_NO_KEY, OP_RED_KEY, OP_BLUE_KEY, OP_GOLD_KEY, OP_KEYS } op_key;
typedef enum { OP_PISTOL, OP_SHOTGUN, OP_RIFLE, OP_LAUNCHER, OP_WEAPONS } op_weapon;
typedef enum {
    OP_NO_MISSILE,
    OP_BOLT,
    OP_PLASMA,
    OP_ROCKET,
    OP_BOSS_ROCKET,
    OP_MISSILE_KINDS
} op_missile_kind;
typedef enum { OP_GRUNT, OP_RUNNER, OP_GUNNER, OP_BRUTE, OP_BOSS, OP_ENEMY_KINDS } op_enemy_kind;

typedef enum {
    OP_HEALTH,
    OP_ARMOUR,
    OP_SHELLS,
    OP_BULLETS,
    OP_ROCKETS,
    OP_SHOTGUN_PICKUP,
    OP_RIFLE_PICKUP,
    OP_LAUNCHER_PICKUP,
    OP_RED_PICKUP,
    OP_BLUE_PICKUP,
    OP_GOLD_PICKUP,
    OP_PICKUP_KINDS
} op_pickup_kind;

typedef enum {
    OP_CRATE,
    OP_BARREL,
    OP_LAMP,
    OP_MAST,
    OP_DISH,
    OP_ROCK,
    OP_CACTUS,
    OP_PALM,
    OP_PINE,
    OP_COLUMN,
    OP_CONTAINER,
    OP_TANK,
    OP_PYLON,
    OP_PROP_KINDS
} op_prop_kind;

typedef enum {
    OP_NO_ATTACK,
    OP_BURST,
    OP_CLAW,
    OP_PLASMA_FAN,
    OP_SLAM,
    OP_CHARGE,
    OP_STOMP,
    OP_BARRAGE,
    OP_SALVO,
    OP_ATTACKS
} op_attack;

typedef struct {
    const char *name, *label;
    uint32_t refire, pellets;
    int32_t damage;      // Of each pellet.
    float spread, bloom; // In radians: always, and added by each shot until the aim settles.
    op_missile_kind missile;
    uint32_t max_ammo; // Zero: it never runs out.
} op_weapon_spec;

typedef struct {
    float speed; // Metres a second.
    int32_t damage, splash_damage;
    float splash_radius;
} op_missile_spec;

typedef struct {
    float min_range, max_range;
    uint32_t windup, strikes, interval, recovery;
    op_missile_kind missile; // None: a blow, of `damage` within `reach`.
    uint32_t fan;            // Missiles in each strike,
    float fan_radians;       // and the angle between them.
    int32_t damage;
    float reach;
    float advance; // The attacker's speed as it winds up, as a share of its usual one.
} op_attack_spec;

typedef struct {
    const char *name;
    int32_t health;
    float height, radius, speed;
    float near_range, far_range; // It fights from between these.
    float flinch;                // The chance that a hit interrupts it.
    uint32_t cooldown;
    op_attack attacks[3];
    bool takes_cover;
    op_pickup_kind loot;
    uint32_t loot_amount, score;
} op_enemy_spec;

typedef struct {
    const char *name, *label;
    uint32_t amount;
    op_weapon weapon; // That it gives, or gives ammunition for.
    op_key key;
} op_pickup_spec;

typedef struct {
    const char *name;
    float radius, height;
} op_prop_spec;

typedef struct {
    float damage, cooldown, ammo; // Factors.
    float aim_error;              // In radians.
    uint32_t max_attackers;
} op_difficulty_spec;

extern const char *const op_theme_names[OP_THEMES], *const op_key_names[OP_KEYS];
extern const op_weapon_spec op_weapon_specs[OP_WEAPONS];
extern const op_missile_spec op_missile_specs[OP_MISSILE_KINDS];
extern const op_attack_spec op_attack_specs[OP_ATTACKS];
extern const op_enemy_spec op_enemy_specs[OP_ENEMY_KINDS];
extern const op_pickup_spec op_pickup_specs[OP_PICKUP_KINDS];
extern const op_prop_spec op_prop_specs[OP_PROP_KINDS];
extern const op_difficulty_spec op_difficulty_specs[NF_HARD + 1];

static inline bool op_is_weapon_pickup(op_pickup_kind kind) {
    return kind >= OP_SHOTGUN_PICKUP && kind <= OP_LAUNCHER_PICKUP;
}

#endif
