#include "rules/level/kinds.h"

const char *const op_theme_names[OP_THEMES] = {"courtyard", "desert", "harbour", "snow", "jungle", "reactor"};
const char *const op_key_names[OP_KEYS] = {"plain", "red", "blue", "gold"};

const op_weapon_spec op_weapon_specs[OP_WEAPONS] = {
    [OP_PISTOL] = {"pistol", "Pistol", .refire = 18, .pellets = 1, .damage = 18},
    [OP_SHOTGUN] = {"shotgun", "Shotgun", .refire = 48, .pellets = 10, .damage = 10, .spread = 0.085f,
                    .max_ammo = 40},
    [OP_RIFLE] = {"rifle", "Rifle", .refire = 6, .pellets = 1, .damage = 14, .spread = 0.004f,
                  .bloom = 0.008f, .max_ammo = 240},
    [OP_LAUNCHER] = {"launcher", "Launcher", .refire = 48, .missile = OP_ROCKET, .max_ammo = 20},
};

const op_missile_spec op_missile_specs[OP_MISSILE_KINDS] = {
    [OP_BOLT] = {.speed = 30, .damage = 6},
    [OP_PLASMA] = {.speed = 12, .damage = 15},
    [OP_ROCKET] = {.speed = 30, .damage = 50, .splash_damage = 110, .splash_radius = 5},
    [OP_BOSS_ROCKET] = {.speed = 17, .damage = 8, .splash_damage = 24, .splash_radius = 3.5f},
};

// Each wind-up ends when the blow lands in the enemy's `attack` clip.
const op_attack_spec op_attack_specs[OP_ATTACKS] = {
    [OP_BURST] = {0, 26, .windup = 30, .strikes = 3, .interval = 6, .recovery = 12, OP_BOLT, .fan = 1},
    [OP_CLAW] = {0, 3.8f, .windup = 21, .strikes = 1, .recovery = 21, .damage = 12, .reach = 2.9f,
                 .advance = 0.7f},
    [OP_PLASMA_FAN] = {0, 32, .windup = 54, .strikes = 1, .recovery = 30, OP_PLASMA, 3, 0.13f},
    [OP_SLAM] = {0, 3.2f, .windup = 42, .strikes = 1, .recovery = 36, .damage = 28, .reach = 3.8f},
    // A charge strikes on each tick of its run, until it meets something.
    [OP_CHARGE] = {6, 17, .windup = 42, .strikes = 80, .interval = 1, .recovery = 50, .damage = 24,
                   .reach = 2.3f},
    [OP_STOMP] = {0, 4.5f, .windup = 54, .strikes = 1, .recovery = 30, .damage = 30, .reach = 5.5f},
    [OP_BARRAGE] = {4, 34, .windup = 54, .strikes = 3, .interval = 16, .recovery = 20, OP_PLASMA, 7, 0.2f},
    [OP_SALVO] = {7, 34, .windup = 54, .strikes = 4, .interval = 12, .recovery = 20, OP_BOSS_ROCKET, 1},
};

const op_enemy_spec op_enemy_specs[OP_ENEMY_KINDS] = {
    [OP_GRUNT] = {"grunt", .health = 50, .height = 1.9f, .radius = 0.45f, .speed = 3.4f, .near_range = 5,
                  .far_range = 15, .flinch = 0.65f, .cooldown = 70, .attacks = {OP_BURST},
                  .takes_cover = true, .loot = OP_BULLETS, .loot_amount = 8, .score = 100},
    [OP_RUNNER] = {"runner", .health = 34, .height = 1.3f, .radius = 0.45f, .speed = 6.8f, .far_range = 2.7f,
                   .flinch = 0.75f, .cooldown = 16, .attacks = {OP_CLAW}, .score = 75},
    [OP_GUNNER] = {"gunner", .health = 85, .height = 2.5f, .radius = 0.45f, .speed = 2.4f, .near_range = 12,
                   .far_range = 24, .flinch = 0.35f, .cooldown = 80, .attacks = {OP_PLASMA_FAN},
                   .loot = OP_SHELLS, .loot_amount = 2, .score = 200},
    [OP_BRUTE] = {"brute", .health = 300, .height = 2.4f, .radius = 0.8f, .speed = 3, .far_range = 2.9f,
                  .flinch = 0.04f, .cooldown = 50, .attacks = {OP_SLAM, OP_CHARGE}, .loot = OP_ARMOUR,
                  .loot_amount = 20, .score = 400},
    [OP_BOSS] = {"boss", .health = 3000, .height = 3.8f, .radius = 1.1f, .speed = 2.4f, .near_range = 7,
                 .far_range = 16, .cooldown = 70, .attacks = {OP_STOMP, OP_BARRAGE, OP_SALVO},
                 .loot = OP_HEALTH, .loot_amount = 50, .score = 5000},
};

const op_pickup_spec op_pickup_specs[OP_PICKUP_KINDS] = {
    [OP_HEALTH] = {"health", "Health", 25},
    [OP_ARMOUR] = {"armour", "Armour", 50},
    [OP_SHELLS] = {"shells", "Shells", 8, OP_SHOTGUN},
    [OP_BULLETS] = {"bullets", "Bullets", 40, OP_RIFLE},
    [OP_ROCKETS] = {"rockets", "Rockets", 4, OP_LAUNCHER},
    [OP_SHOTGUN_PICKUP] = {"shotgun", "Shotgun", 10, OP_SHOTGUN},
    [OP_RIFLE_PICKUP] = {"rifle", "Rifle", 60, OP_RIFLE},
    [OP_LAUNCHER_PICKUP] = {"launcher", "Launcher", 5, OP_LAUNCHER},
    [OP_RED_PICKUP] = {"key_red", "Red key", .key = OP_RED_KEY},
    [OP_BLUE_PICKUP] = {"key_blue", "Blue key", .key = OP_BLUE_KEY},
    [OP_GOLD_PICKUP] = {"key_gold", "Gold key", .key = OP_GOLD_KEY},
};

const op_prop_spec op_prop_specs[OP_PROP_KINDS] = {
    [OP_CRATE] = {"crate", 0.6f, 1.2f},
    [OP_BARREL] = {"barrel", 0.42f, 1.2f},
    [OP_LAMP] = {"lamp", 0.2f, 4},
    [OP_MAST] = {"mast", 0.55f, 9},
    [OP_DISH] = {"dish", 0.7f, 4.5f},
    [OP_ROCK] = {"rock", 0.8f, 1.3f},
    [OP_CACTUS] = {"cactus", 0.3f, 2.8f},
    [OP_PALM] = {"palm", 0.25f, 5.5f},
    [OP_PINE] = {"pine", 0.3f, 5.5f},
    [OP_COLUMN] = {"column", 0.5f, 3},
    [OP_CONTAINER] = {"container", 1.2f, 2.4f},
    [OP_TANK] = {"tank", 1, 3.6f},
    [OP_PYLON] = {"pylon", 0.65f, 5},
};

const op_difficulty_spec op_difficulty_specs[NF_HARD + 1] = {
    [NF_EASY] = {.damage = 0.5f, .cooldown = 1.5f, .ammo = 1.5f, .aim_error = 0.07f, .max_attackers = 2},
    [NF_NORMAL] = {.damage = 1, .cooldown = 1, .ammo = 1, .aim_error = 0.04f, .max_attackers = 4},
    [NF_HARD] = {.damage = 1.4f, .cooldown = 0.6f, .ammo = 1, .aim_error = 0.025f, .max_attackers = 6},
};
