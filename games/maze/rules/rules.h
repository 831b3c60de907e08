// One maze being played. It follows from its plan and each tick's input, and from nothing else.
#ifndef MAZE_RULES_H
#define MAZE_RULES_H

#include "grid/carve.h"

#include <ninefold/action.h>
#include <ninefold/app.h>
#include <ninefold/archive.h>

// From above the turns move left and right too; in first person, left and right step sideways.
enum {
    MAZE_UP,
    MAZE_RIGHT,
    MAZE_DOWN,
    MAZE_LEFT,
    MAZE_TURN_LEFT,
    MAZE_TURN_RIGHT,
    MAZE_POINT,
    MAZE_SWITCH_VIEW,
    MAZE_HINT,
    MAZE_SOLUTION,
    MAZE_ZOOM_IN,
    MAZE_ZOOM_OUT,
    MAZE_OVERVIEW,
};

// nf_player_input.values: where the mouse points, in cells from the middle of the runner's cell.
enum { MAZE_POINTER_X, MAZE_POINTER_Y };

enum {
    MAZE_MAX_GEMS = 9,
    MAZE_MAX_LEVEL = 999,
    MAZE_HINT_CELLS = 10,
    MAZE_HINT_PRICE = 3 * NF_TICKS_PER_SECOND
};

enum { MAZE_RUSH_GEM_TICKS = NF_TICKS_PER_SECOND };

// In cells.
#define MAZE_TOP_SPEED 0.15f // A tick.
#define MAZE_WALL_THICKNESS 0.21f
// In radians for each pixel of `look`, and as far as the eyes go up and down.
#define MAZE_LOOK_SPEED 0.0026f
#define MAZE_MAX_PITCH 1.0f

typedef enum { MAZE_GARDEN, MAZE_DESERT, MAZE_GLACIER, MAZE_NIGHT, MAZE_WORLD_COUNT } maze_world;

typedef struct {
    maze_recipe recipe;
    maze_world world;
    uint32_t level; // Of the journey, from 1. Zero: a maze by itself.
    bool first_person, shows_carving, shows_solution;
    bool fog;             // From above, too, only what has been seen is shown.
    const uint8_t *cells; // Packed, and borrowed until the carving ends. NULL: the recipe makes them.
} maze_plan;

// A cell's marks. The low four bits are the sides that have been walked through.
enum { MAZE_WALKED = 15, MAZE_SEEN = 16, MAZE_LEADS_TO_GEM = 32 };

// What happened in the last tick.
enum {
    MAZE_STEPPED = 1,
    MAZE_BUMPED = 2,
    MAZE_TOOK_GEM = 4,
    MAZE_HINTED = 8,
    MAZE_SWITCHED = 16,
    MAZE_CARVED = 32,
    MAZE_ESCAPED = 64,
    MAZE_BEGAN = 128, // A rush has gone on to its next maze.
};

// A place is a cell and an offset, so that it is as exact in the largest maze as in the smallest.
typedef struct {
    uint32_t cell;
    nf_vec2 offset;   // From the cell's middle, up to half a cell, with y southwards.
    nf_vec2 velocity; // The last tick's move, in cells.
    float yaw, pitch; // Clockwise from north, and upwards.
    float spin;       // How far keys or a stick turned it in the last tick.
    float pace;       // From 0 to 1. It builds while running, and adds speed.
    maze_side facing;
    bool running;        // From above: on the way to the middle of a cell.
    maze_side turn;      // The side pressed last, until it has been taken.
    uint32_t turn_ticks; // For how much longer that is remembered once it is let go.
    bool has_goal;
    uint32_t goal; // The cell that was clicked.
} maze_runner;

typedef struct {
    uint32_t cell;
    bool taken;
} maze_gem;

typedef struct {
    maze_plan plan;
    maze_grid grid;
    uint8_t *marks;
    maze_carver carver;
    bool carving, failed; // It fails if memory runs out as the carving ends.
    uint32_t carve_ticks;

    maze_runner runner;
    bool first_person, shows_solution, saw_solution, escaped;
    uint32_t ticks, steps, hints, hint_ticks;
    maze_gem gems[MAZE_MAX_GEMS];
    uint32_t gem_count;
    uint32_t shortest_steps, tour_steps; // Of the best way out, and of one that takes every gem.
    uint32_t events;
} maze_round;

// Maze after maze against one clock, which each gem and each escape winds up.
typedef struct {
    uint64_t seed;
    uint32_t escapes, gems;
    uint32_t ticks_left;
    uint32_t rest_ticks; // Since the last escape. The clock stands until the next maze.
    bool saw_solution;   // Of an earlier maze.
} maze_rush;

// Levels, from 1: each is larger than the last, in a world that changes every few.
maze_plan maze_journey_plan(uint32_t level, uint64_t seed);
maze_plan maze_explorer_plan(uint32_t level, uint64_t seed);
maze_plan maze_rush_plan(uint32_t level, uint64_t seed);
// The seed of the level after one with this seed.
uint64_t maze_next_seed(uint64_t seed);

// A plan with its cells, as saves and replays hold it. The caller frees the bytes; on failure there are none.
nf_bytes maze_plan_store(maze_plan plan, nf_error *err);
// The plan borrows the bytes.
bool maze_plan_restore(maze_plan *plan, nf_bytes stored, nf_error *err);

// Replaces what *round, which may be all zero, holds.
bool maze_round_start(maze_round *round, const maze_plan *plan, nf_error *err);
void maze_round_free(maze_round *round);
void maze_round_tick(maze_round *round, const nf_player_input *input);
void maze_round_serialize(maze_round *round, nf_archive *archive);

uint32_t maze_gems_taken(const maze_round *round);
// The time to beat, less the price of the hints so far.
uint64_t maze_par_ticks(const maze_round *round);
// One for getting out, one for every gem, one for par. Only the first once the solution was shown.
uint32_t maze_stars(const maze_round *round);
int64_t maze_score(const maze_round *round);

bool maze_rush_start(maze_rush *rush, maze_round *round, uint64_t seed, nf_error *err);
void maze_rush_tick(maze_rush *rush, maze_round *round, const nf_player_input *input);
void maze_rush_serialize(maze_rush *rush, maze_round *round, nf_archive *archive);
// Whether the clock must run out in this maze, however well it is run.
bool maze_rush_is_doomed(const maze_rush *rush, const maze_round *round);
// The ticks that getting out of this maze adds to the clock.
uint32_t maze_rush_reward(const maze_round *round);
int64_t maze_rush_score(const maze_rush *rush);

// These move the runner for one tick, perhaps to an offset beyond its cell. They return true on a bump.
bool maze_run_from_above(maze_runner *runner, const maze_grid *grid, const nf_player_input *input);
bool maze_walk_inside(maze_runner *runner, const maze_grid *grid, const nf_player_input *input);
// Hides gems down branches of the solution, and measures the tour.
void maze_hide_gems(maze_round *round);
// What a player would press to take every gem and get out.
void maze_bot_play(const maze_round *round, nf_player_input *input);

static inline nf_vec2 maze_side_vector(maze_side side) {
    return (nf_vec2){(float)maze_side_x(side), (float)maze_side_y(side)};
}

#endif
