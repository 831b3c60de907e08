// LeapMan's rules: whole numbers only, with no clock, device or sound.
// x runs from the shaft's left wall and y down from its top. Platforms stay put, and the view sinks.
#ifndef LEAPMAN_WORLD_H
#define LEAPMAN_WORLD_H

#include <ninefold/game.h>
#include <ninefold/random.h>

// Lengths. A pixel is one of a 1280 by 720 picture.
enum {
    LEAP_PIXEL = 256,
    LEAP_SHAFT_WIDTH = 720 * LEAP_PIXEL,
    LEAP_VIEW_HEIGHT = 720 * LEAP_PIXEL,
    LEAP_CEILING = 52 * LEAP_PIXEL, // This and the next are from the top of the view.
    LEAP_PIT = 800 * LEAP_PIXEL,
    LEAP_FLOOR_HEIGHT = 448 * LEAP_PIXEL,
    LEAP_START_Y = 420 * LEAP_PIXEL, // Floor 0.
    LEAP_PLATFORM_HALF = 76 * LEAP_PIXEL,
    LEAP_BODY_HALF = 18 * LEAP_PIXEL,
    LEAP_BODY_HEIGHT = 52 * LEAP_PIXEL,
    LEAP_FOOTING = LEAP_PLATFORM_HALF + 14 * LEAP_PIXEL, // A player this far from its middle falls off.
    LEAP_GEM_RISE = 44 * LEAP_PIXEL,                     // Above its platform.
};

// Speeds, for a tick.
enum {
    LEAP_WALK = 6 * LEAP_PIXEL,
    LEAP_ACCELERATION = 2 * LEAP_PIXEL,
    LEAP_BELT = 5 * LEAP_PIXEL / 2,
    LEAP_GRAVITY = 3 * LEAP_PIXEL / 5,
    LEAP_FASTEST_FALL = 15 * LEAP_PIXEL,
    LEAP_BOUNCE = 10 * LEAP_PIXEL,
};

enum {
    LEAP_READY_TICKS = 90,    // Before the platforms start to rise.
    LEAP_REACTION_TICKS = 12, // What the shaft allows a player after each landing.
    LEAP_CRUMBLE_TICKS = 36,
    LEAP_BLINK_TICKS = 75,
    LEAP_ENDING_TICKS = 80, // From the deciding moment to the round's end.
};

enum {
    LEAP_FULL_LIFE = 12,
    LEAP_SPIKE_DAMAGE = 5,
    LEAP_GEMS_PER_BUBBLE = 10,
    LEAP_MILESTONE_FLOORS = 10,
    LEAP_FLOORS = 100,
    LEAP_ABYSS_FLOORS = 999,
    LEAP_MAX_PLATFORMS = 48,
};

typedef enum {
    LEAP_PLAIN,
    LEAP_SPRING,
    LEAP_SLIDE_LEFT,
    LEAP_SLIDE_RIGHT,
    LEAP_CRUMBLING,
    LEAP_SPIKED,
    LEAP_BOTTOM, // As wide as the shaft.
} leap_kind;

typedef struct {
    uint32_t number; // From 1, in the order of making.
    leap_kind kind;
    int32_t x, y;   // The middle of its top.
    int32_t struck; // Ticks since a spring last threw someone or a crumbling one was stepped on. Zero: never.
    bool has_gem;
    int32_t gem_x;
} leap_platform;

typedef enum { LEAP_PLAYING, LEAP_SPIKED_OUT, LEAP_FELL, LEAP_ARRIVED } leap_fate;

// What befell a player in a tick, as bits.
enum {
    LEAP_LANDED = 1,
    LEAP_HEALED = 2,
    LEAP_HURT = 4,
    LEAP_PUSHED = 8,
    LEAP_GOT_GEM = 16,
    LEAP_GOT_BUBBLE = 32,
    LEAP_LOST_BUBBLE = 64,
    LEAP_MET_FATE = 128,
    LEAP_REVIVED = 256,
    LEAP_HIT_CEILING = 512,
};

typedef struct {
    int32_t x, y;       // The feet.
    int32_t run, fall;  // Speeds.
    leap_platform last; // Where the player last landed, as it was then.
    bool standing;      // On that one, still.
    int32_t deepest;    // The y of the lowest landing.
    int32_t life, blink_ticks, gems;
    bool has_bubble; // It takes the next hit.
    leap_fate fate;
    uint32_t events;
} leap_player;

typedef struct {
    uint64_t seed;
    nf_difficulty difficulty;
    uint32_t players;
    int32_t floors; // To the bottom.
    bool rivals;    // The first to fall loses. False: a fallen player is back at the next milestone.
} leap_setup;

typedef struct {
    leap_setup setup;
    nf_random random;
    int32_t ticks, ending_ticks;
    int32_t scroll; // The y of the view's top.
    leap_player players[NF_MAX_PLAYERS];
    leap_platform route; // The last of the chain of safe platforms.
    uint32_t made, platform_count;
    leap_platform platforms[LEAP_MAX_PLATFORMS]; // A queue: the oldest first.
} leap_world;

typedef struct {
    int32_t ways[NF_MAX_PLAYERS]; // -1 is left, 1 is right.
} leap_input;

void leap_start(leap_world *world, leap_setup setup);
void leap_tick(leap_world *world, leap_input input);
// The result is settled. The world runs on for LEAP_ENDING_TICKS, in which no one is hurt or scores.
bool leap_is_decided(const leap_world *world);
// Between rivals, a draw is NF_UNFINISHED.
nf_outcome leap_outcome(const leap_world *world, uint32_t player);
// The floors descended by whoever has gone deepest.
int32_t leap_best_floor(const leap_world *world);
void leap_serialize(leap_world *world, nf_archive *archive);

static inline int32_t leap_floor_at(int32_t y) { return (y - LEAP_START_Y) / LEAP_FLOOR_HEIGHT; }
static inline int32_t leap_floor_y(int32_t floor) { return LEAP_START_Y + floor * LEAP_FLOOR_HEIGHT; }
static inline int32_t leap_clamp(int32_t value, int32_t low, int32_t high) {
    if (value < low) return low;
    return value > high ? high : value;
}
static inline int32_t leap_belt_speed(leap_kind kind) {
    if (kind == LEAP_SLIDE_LEFT) return -LEAP_BELT;
    return kind == LEAP_SLIDE_RIGHT ? LEAP_BELT : 0;
}
static inline bool leap_has_crumbled(const leap_platform *platform) {
    return platform->kind == LEAP_CRUMBLING && platform->struck >= LEAP_CRUMBLE_TICKS;
}

#endif
