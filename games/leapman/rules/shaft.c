#include "shaft.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_DROP = 112 * LEAP_PIXEL,
    DROP_STEP = 4 * LEAP_PIXEL,
    DROP_VARIETY = 28 * LEAP_PIXEL,
    LONGEST_DROP_AGAINST_BELT = 240 * LEAP_PIXEL,
    HEADROOM = 96 * LEAP_PIXEL,  // More than a spring's throw.
    WALL_GAP = 48 * LEAP_PIXEL,  // A gap by a wall is none, or wide enough to drop through.
    AIM_SLACK = 24 * LEAP_PIXEL, // How far from a platform's middle the route lets a player land.
    QUEUE_DEPTH = LEAP_VIEW_HEIGHT + 400 * LEAP_PIXEL,
    START_UP_TICKS = LEAP_WALK / LEAP_ACCELERATION,
    REACH_PERCENT = 80,
    TOP_SPEED_FLOOR = 300,
    PLACING_TRIES = 6,
};

static const struct {
    int32_t first, hundredth, top; // Speeds at those floors, in hundredths of a pixel.
    int32_t floors_ahead;          // Its mix of platforms is that of so many floors further down.
} paces[] = {
    [NF_EASY] = {140, 250, 380, -20},
    [NF_NORMAL] = {185, 335, 440, 10},
    [NF_HARD] = {250, 410, 480, 50},
};

// At the top, and from floor 100 on.
static const int32_t weights[LEAP_BOTTOM][2] = {
    [LEAP_PLAIN] = {52, 18},      [LEAP_SPRING] = {12, 16},   [LEAP_SLIDE_LEFT] = {7, 12},
    [LEAP_SLIDE_RIGHT] = {7, 12}, [LEAP_CRUMBLING] = {8, 26}, [LEAP_SPIKED] = {36, 100},
};

static int32_t blend(int32_t from, int32_t to, int32_t part, int32_t whole) {
    return from + (to - from) * leap_clamp(part, 0, whole) / whole;
}

int32_t leap_scroll_speed(nf_difficulty difficulty, int32_t y) {
    int32_t floor = leap_floor_at(y);
    int32_t speed = blend(paces[difficulty].first, paces[difficulty].hundredth, floor, LEAP_FLOORS);
    return blend(speed, paces[difficulty].top, floor - LEAP_FLOORS, TOP_SPEED_FLOOR - LEAP_FLOORS) *
           LEAP_PIXEL / 100;
}

static int32_t roll(leap_world *world, int32_t low, int32_t high) {
    return low + (int32_t)nf_random_below(&world->random, (uint32_t)(high - low + 1));
}

static bool chance(leap_world *world, int32_t percent) { return roll(world, 0, 99) < percent; }

// The route has no spikes, and no special kind twice running.
static leap_kind pick_kind(leap_world *world, bool for_route) {
    int32_t floor = leap_floor_at(world->route.y) + paces[world->setup.difficulty].floors_ahead;
    int32_t sums[LEAP_BOTTOM], sum = 0;
    for (leap_kind kind = LEAP_PLAIN; kind < LEAP_BOTTOM; kind++) {
        bool barred = for_route && (kind == LEAP_SPIKED || (kind != LEAP_PLAIN && kind == world->route.kind));
        if (!barred) sum += blend(weights[kind][0], weights[kind][1], floor, LEAP_FLOORS);
        sums[kind] = sum;
    }
    leap_kind kind = LEAP_PLAIN;
    for (int32_t drawn = roll(world, 0, sum - 1); drawn >= sums[kind];) kind++;
    return kind;
}

static leap_platform enqueue(leap_world *world, leap_platform platform, int32_t gem_percent) {
    platform.number = ++world->made;
    platform.has_gem = chance(world, gem_percent);
    // Near an end, where it is out of the way, and can be snatched from over spikes.
    int32_t side = chance(world, 50) ? -1 : 1;
    platform.gem_x = platform.x + side * (LEAP_PLATFORM_HALF - LEAP_BODY_HALF);
    world->platforms[world->platform_count++] = platform;
    return platform;
}

// The nearest place that leaves no narrow gap by a wall.
static int32_t fit_between_walls(int32_t x) {
    const int32_t flush = LEAP_PLATFORM_HALF, clear = flush + WALL_GAP;
    if (x < flush + WALL_GAP / 2) return flush;
    if (x > LEAP_SHAFT_WIDTH - flush - WALL_GAP / 2) return LEAP_SHAFT_WIDTH - flush;
    return leap_clamp(x, clear, LEAP_SHAFT_WIDTH - clear);
}

// Ticks from a landing near the middle until the feet are clear of that side. A spring's are in its flight.
static int32_t leaving_ticks(leap_kind kind, int32_t side) {
    if (kind == LEAP_SPRING) return 0;
    int32_t belt = side * leap_belt_speed(kind);
    int32_t way = LEAP_FOOTING + AIM_SLACK - belt * LEAP_REACTION_TICKS;
    return LEAP_REACTION_TICKS + START_UP_TICKS + way / (LEAP_WALK + belt);
}

static int32_t flight_ticks(int32_t speed, int32_t drop) {
    int32_t ticks = 0;
    for (int32_t y = 0; y < drop; ticks++) {
        speed = leap_clamp(speed + LEAP_GRAVITY, -LEAP_BOUNCE, LEAP_FASTEST_FALL);
        y += speed;
    }
    return ticks;
}

// The least drop that is more than the view sinks during the hop.
static int32_t safe_drop(const leap_world *world, const leap_platform *from, int32_t side) {
    int32_t speed = leap_scroll_speed(world->setup.difficulty, from->y), drop = LEAST_DROP;
    int32_t leaving = leaving_ticks(from->kind, side), launch = from->kind == LEAP_SPRING ? -LEAP_BOUNCE : 0;
    while (drop < speed * (leaving + flight_ticks(launch, drop))) drop += DROP_STEP;
    return drop;
}

// The only side that a platform flush with a wall can be left by. Zero: either.
static int32_t open_side(const leap_platform *platform) {
    return (platform->x == LEAP_PLATFORM_HALF) - (platform->x == LEAP_SHAFT_WIDTH - LEAP_PLATFORM_HALF);
}

// Running against a belt takes so long that, at speed, the next platform would lie out of sight.
static bool is_too_slow(const leap_world *world, const leap_platform *from, int32_t side) {
    return side * leap_belt_speed(from->kind) < 0 && safe_drop(world, from, side) > LONGEST_DROP_AGAINST_BELT;
}

static int32_t pick_side(leap_world *world) {
    const leap_platform *from = &world->route;
    if (open_side(from)) return open_side(from);
    int32_t side = chance(world, 50 + 30 * leap_belt_speed(from->kind) / LEAP_BELT) ? 1 : -1;
    return is_too_slow(world, from, side) ? -side : side;
}

static bool is_crowded(const leap_world *world, const leap_platform *extra) {
    for (uint32_t i = 0; i < world->platform_count; i++) {
        const leap_platform *other = &world->platforms[i];
        if (abs(other->x - extra->x) < 2 * LEAP_PLATFORM_HALF + WALL_GAP &&
            abs(other->y - extra->y) < HEADROOM)
            return true;
    }
    return false;
}

// Puts a platform of any kind beside the hop from `edge` of `from` to the route's end, if there is room.
// The first try is under the other edge, so that the choice of side matters.
static void add_extra(leap_world *world, const leap_platform *from, int32_t edge) {
    const leap_platform *to = &world->route;
    int32_t left = (edge < to->x ? edge : to->x) - LEAP_FOOTING - AIM_SLACK;
    int32_t right = (edge > to->x ? edge : to->x) + LEAP_FOOTING + AIM_SLACK;
    int32_t highest = from->y + HEADROOM / 4, lowest = to->kind == LEAP_SPRING ? to->y - HEADROOM : to->y;
    if (lowest < highest) return;
    leap_platform extra = {.kind = pick_kind(world, false)};
    for (int32_t try = 0; try < PLACING_TRIES; try++) {
        extra.x =
            fit_between_walls(try ? roll(world, 0, LEAP_SHAFT_WIDTH) : from->x - (edge - from->x) * 3 / 2);
        extra.y = roll(world, highest, lowest);
        if ((extra.x > left && extra.x < right) || is_crowded(world, &extra)) continue;
        enqueue(world, extra, 40);
        return;
    }
}

static void extend_route(leap_world *world) {
    leap_platform from = world->route;
    int32_t side = pick_side(world), edge = from.x + side * LEAP_FOOTING;
    int32_t drop = safe_drop(world, &from, side) + roll(world, 0, DROP_VARIETY);
    int32_t bottom = leap_floor_y(world->setup.floors);
    if (from.y + drop > bottom - LEAST_DROP) {
        world->route = enqueue(world, (leap_platform){0, LEAP_BOTTOM, LEAP_SHAFT_WIDTH / 2, bottom}, 0);
        return;
    }
    int32_t reach = LEAP_WALK * flight_ticks(0, drop) * REACH_PERCENT / 100;
    leap_platform next = {.kind = pick_kind(world, true), .y = from.y + drop};
    next.x = fit_between_walls(edge + side * roll(world, reach / 5, reach));
    if (is_too_slow(world, &next, open_side(&next))) next.kind = LEAP_PLAIN;
    world->route = enqueue(world, next, 14);
    add_extra(world, &from, edge);
    if (drop > LEAST_DROP + HEADROOM / 2) add_extra(world, &from, edge);
}

// Every shaft opens with a diamond of plain platforms: it is fair to both players, and catches a newcomer
// who holds a key down.
void leap_shaft_start(leap_world *world) {
    enum { MIDDLE = LEAP_SHAFT_WIDTH / 2, STEP = 132 * LEAP_PIXEL };
    static const leap_platform opening[] = {
        {.x = MIDDLE, .y = LEAP_START_Y},
        {.x = LEAP_PLATFORM_HALF, .y = LEAP_START_Y + STEP},
        {.x = LEAP_SHAFT_WIDTH - LEAP_PLATFORM_HALF, .y = LEAP_START_Y + STEP},
        {.x = MIDDLE, .y = LEAP_START_Y + 2 * STEP}};
    for (size_t i = 0; i < NF_COUNT(opening); i++) world->route = enqueue(world, opening[i], 0);
    leap_shaft_advance(world);
}

void leap_shaft_advance(leap_world *world) {
    enum { MOST_IN_A_HOP = 3 };
    while (world->platform_count && world->platforms[0].y < world->scroll - HEADROOM)
        memmove(world->platforms, world->platforms + 1, --world->platform_count * sizeof *world->platforms);
    while (world->route.kind != LEAP_BOTTOM && world->route.y < world->scroll + QUEUE_DEPTH &&
           world->platform_count + MOST_IN_A_HOP <= LEAP_MAX_PLATFORMS)
        extend_route(world);
}
