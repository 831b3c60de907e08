// Floods a level to see that it can be won, and gives a plain map what it lacks.
#include "rules/level/level.h"

#include <stdlib.h>
#include <string.h>

#define JUMP_CLIMB 1.9f // A jump and a step together.
#define UNREACHED UINT32_MAX

enum { ALL_KEYS = (1 << OP_KEYS) - 1 };
enum { GUARD_STEPS = 8, SAFE_STEPS = 6, CELLS_TO_AN_ENEMY = 28, MOST_ADDED_ENEMIES = 200 };

// How far a walker gets.
typedef struct {
    float climb, drop;
    uint32_t keys;       // A bit for each op_key.
    bool breaks_through; // Secret walls and barrels give way.
} walker;

static const walker player = {JUMP_CLIMB, INFINITY, 1u << OP_NO_KEY, true};
static const walker robot = {OP_STEP, OP_STEP, 1u << OP_NO_KEY, false};

typedef struct {
    op_level *level;
    const op_thing **thing_at;
    uint32_t *steps;   // To each cell, from where the last flood began.
    uint32_t *reached; // The cells that it reached, nearest first.
    uint32_t reached_count;
} survey;

static bool lets_past(const op_thing *thing, walker who) {
    switch (thing ? thing->role : OP_UNUSED) {
    case OP_DOOR: return who.keys >> thing->kind & 1;
    case OP_SECRET: return who.breaks_through;
    case OP_AMBUSH: return who.breaks_through && who.keys != player.keys;
    case OP_PROP: return op_prop_specs[thing->kind].height <= who.climb;
    default: return true;
    }
}

static void spread(survey *s, nf_cell from, walker who) {
    const op_level *level = s->level;
    s->reached_count = 1;
    s->reached[0] = op_cell_index(level, from);
    s->steps[s->reached[0]] = 0;
    for (uint32_t next = 0; next < s->reached_count; next++) {
        uint32_t here = s->reached[next];
        for (size_t i = 0; i < NF_COUNT(op_sides); i++) {
            nf_cell side = op_cell_add(op_cell_of_index(level, here), op_sides[i]);
            float rise = op_terrain_at(level, side).height - level->heights[here];
            if (rise > who.climb || -rise > who.drop) continue;
            uint32_t there = op_cell_index(level, side);
            if (s->steps[there] != UNREACHED || !lets_past(s->thing_at[there], who)) continue;
            s->steps[there] = s->steps[here] + 1;
            s->reached[s->reached_count++] = there;
        }
    }
}

static void forget(survey *s) { memset(s->steps, 0xFF, op_cell_count(s->level) * sizeof *s->steps); }

static void flood(survey *s, nf_cell from, walker who) {
    forget(s);
    spread(s, from, who);
}

static uint32_t steps_to(const survey *s, nf_cell cell) { return s->steps[op_cell_index(s->level, cell)]; }

static op_key key_of(const op_thing *thing) {
    return thing && thing->role == OP_PICKUP ? op_pickup_specs[thing->kind].key : OP_NO_KEY;
}

static bool is_bare_floor(const survey *s, uint32_t index) {
    return !s->thing_at[index] && op_terrain_at(s->level, op_cell_of_index(s->level, index)).role == OP_FLOOR;
}

static void add_thing(survey *s, op_role role, uint32_t kind, uint32_t index) {
    op_level *level = s->level;
    if (level->thing_count == OP_MAX_THINGS) return;
    level->things[level->thing_count] = (op_thing){role, kind, op_cell_of_index(level, index)};
    s->thing_at[index] = &level->things[level->thing_count++];
}

static bool place_farthest(survey *s, op_role role, nf_cell *cell) {
    for (uint32_t i = s->reached_count; i--;) {
        if (!is_bare_floor(s, s->reached[i])) continue;
        add_thing(s, role, 0, s->reached[i]);
        *cell = op_cell_of_index(s->level, s->reached[i]);
        return true;
    }
    return false;
}

// A cell of the largest open space.
static nf_cell find_main_floor(survey *s) {
    nf_cell best = OP_NOWHERE;
    uint32_t largest = 0;
    forget(s);
    for (uint32_t i = 0; i < op_cell_count(s->level); i++) {
        if (s->steps[i] != UNREACHED || !is_bare_floor(s, i)) continue;
        spread(s, op_cell_of_index(s->level, i), robot);
        if (s->reached_count <= largest) continue;
        largest = s->reached_count;
        best = op_cell_of_index(s->level, i);
    }
    return best;
}

static bool place_start(survey *s) {
    op_level *level = s->level;
    nf_cell from = op_level_contains(level, level->exit) ? level->exit : find_main_floor(s);
    if (!op_level_contains(level, from)) return false;
    flood(s, from, robot);
    return place_farthest(s, OP_START, &level->start);
}

// Floods from the start, and again with each key that comes within reach, if it is among those `allowed`.
// Those that it took become the level's quest.
static void flood_with_keys(survey *s, uint32_t allowed) {
    op_level *level = s->level;
    walker who = player;
    op_key *quest = level->quest;
    for (uint32_t before = 0; who.keys != before;) {
        before = who.keys;
        flood(s, level->start, who);
        for (uint32_t i = 0; i < s->reached_count; i++) {
            op_key key = key_of(s->thing_at[s->reached[i]]);
            if (!((allowed & ~who.keys) >> key & 1)) continue;
            who.keys |= 1u << key;
            *quest++ = key;
        }
    }
    *quest = OP_NO_KEY;
}

static void scatter(survey *s, nf_random *random, op_role role, uint32_t kind, uint32_t least_steps) {
    enum { TRIES = 20 };
    for (uint32_t i = 0; i < TRIES; i++) {
        uint32_t index = s->reached[nf_random_below(random, s->reached_count)];
        if (!is_bare_floor(s, index) || s->steps[index] < least_steps) continue;
        add_thing(s, role, kind, index);
        return;
    }
}

static void populate(survey *s, uint64_t seed) {
    static const op_enemy_kind squad[] = {OP_GRUNT,  OP_RUNNER, OP_GRUNT,  OP_GUNNER, OP_GRUNT,
                                          OP_RUNNER, OP_GRUNT,  OP_RUNNER, OP_BRUTE};
    static const op_pickup_kind supplies[] = {OP_HEALTH, OP_SHELLS, OP_HEALTH,  OP_RIFLE_PICKUP,   OP_ARMOUR,
                                              OP_HEALTH, OP_SHELLS, OP_BULLETS, OP_LAUNCHER_PICKUP};
    nf_random random = nf_random_seeded(seed);
    uint32_t count = 1 + s->reached_count / CELLS_TO_AN_ENEMY;
    uint32_t half_way = s->steps[s->reached[s->reached_count - 1]] / 2;
    s->level->weapons |= 1u << OP_SHOTGUN;
    for (uint32_t i = 0; i < count && i < MOST_ADDED_ENEMIES; i++) {
        scatter(s, &random, OP_ENEMY, squad[i % NF_COUNT(squad)],
                half_way < SAFE_STEPS ? half_way : SAFE_STEPS);
        scatter(s, &random, OP_PICKUP, supplies[i % NF_COUNT(supplies)], 1);
    }
}

static bool has_enemies_or_pickups(const op_level *level) {
    for (const op_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->role == OP_ENEMY || thing->role == OP_PICKUP) return true;
    return false;
}

static bool check_reached(const survey *s, nf_cell cell, const char *what, const char *noun, nf_error *err) {
    return steps_to(s, cell) != UNREACHED ||
           nf_fail(err, NF_ERR_FORMAT, "row %d, column %d: the %s%s cannot be reached from the start",
                   cell.row + 1, cell.column + 1, what, noun);
}

static bool is_boss(const op_thing *thing) { return thing->role == OP_ENEMY && thing->kind == OP_BOSS; }

static bool check_goals(const survey *s, nf_error *err) {
    const op_level *level = s->level;
    for (const op_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        op_key key = key_of(thing);
        if (key && !check_reached(s, thing->cell, op_key_names[key], " key", err)) return false;
        if (is_boss(thing) && !check_reached(s, thing->cell, "", "boss", err)) return false;
    }
    return check_reached(s, level->exit, "", "exit", err);
}

static bool reaches_guards_and_exit(const survey *s) {
    const op_level *level = s->level;
    for (const op_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->is_guard && steps_to(s, thing->cell) == UNREACHED) return false;
    return steps_to(s, level->exit) != UNREACHED;
}

// A key that only opens a side room is left out, so that the compass never insists on it.
static void name_quest(survey *s) {
    uint32_t needed = ALL_KEYS;
    for (op_key key = OP_RED_KEY; key < OP_KEYS; key++) {
        flood_with_keys(s, needed & ~(1u << key));
        if (reaches_guards_and_exit(s)) needed &= ~(1u << key);
    }
    flood_with_keys(s, needed);
}

static void name_guards(survey *s) {
    op_level *level = s->level;
    flood(s, level->exit, robot);
    for (op_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        thing->is_guard =
            is_boss(thing) || (thing->role == OP_ENEMY && steps_to(s, thing->cell) <= GUARD_STEPS);
}

static bool run_survey(survey *s, uint64_t seed, nf_error *err) {
    static const char no_room[] = "the map has too little floor for a start and an exit";
    op_level *level = s->level;
    for (const op_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        s->thing_at[op_cell_index(level, thing->cell)] = thing;
    if (!op_level_contains(level, level->start) && !place_start(s))
        return nf_fail(err, NF_ERR_FORMAT, no_room);
    flood_with_keys(s, ALL_KEYS);
    if (!op_level_contains(level, level->exit) && !place_farthest(s, OP_EXIT, &level->exit))
        return nf_fail(err, NF_ERR_FORMAT, no_room);
    if (!check_goals(s, err)) return false;
    if (!has_enemies_or_pickups(level)) populate(s, seed);
    name_guards(s);
    name_quest(s);
    return true;
}

bool op_level_survey(op_level *level, uint64_t seed, nf_error *err) {
    size_t count = op_cell_count(level);
    survey s = {level, calloc(count, sizeof(const op_thing *)), calloc(count, sizeof *s.steps),
                calloc(count, sizeof *s.reached)};
    bool done = s.thing_at && s.steps && s.reached ? run_survey(&s, seed, err)
                                                   : nf_fail(err, NF_ERR_MEMORY, "out of memory");
    free(s.thing_at);
    free(s.steps);
    free(s.reached);
    return done;
}
