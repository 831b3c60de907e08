// A shot, event by event. Nothing depends on when it is looked at, so the frame rate changes nothing.
#ifndef POOL_SHOT_H
#define POOL_SHOT_H

#include "impact.h"

enum {
    POOL_MAX_BALLS = 32,
    POOL_MAX_EVENTS = 20000, // Some twenty times the longest shot seen. At the cap, every ball stops.
};

typedef enum {
    POOL_EVENT_MOTION, // From sliding to rolling, and so on.
    POOL_EVENT_BALLS,
    POOL_EVENT_CUSHION,
    POOL_EVENT_TIP,
    POOL_EVENT_POCKET,
} pool_event_kind;

typedef struct {
    double time;
    pool_event_kind kind;
    uint32_t ball, other; // `other` is a ball, a cushion, a tip or a pocket.
    double speed;         // At which the two closed: a measure of how loud it is.
} pool_event;

typedef struct {
    double left, right, bottom, top;
} pool_extent;

// Plain data, so a copy goes on by itself. Read `balls`, `time` and `event_count`.
typedef struct {
    pool_ball balls[POOL_MAX_BALLS]; // Each as of its own last event. See pool_ball_at.
    uint32_t ball_count, event_count;
    double time; // The last event's.
    bool ideal;

    pool_event alone[POOL_MAX_BALLS];                // Each ball's next event, if no other ball comes first.
    pool_extent extents[POOL_MAX_BALLS];             // All that it covers until then.
    uint32_t partners[POOL_MAX_BALLS];               // A bit for each lower ball that it is due to meet,
    double meetings[POOL_MAX_BALLS][POOL_MAX_BALLS]; // and when.
} pool_shot;

// Takes each ball's position, velocity and spin, and whether its motion is POOL_POCKETED.
void pool_shot_begin(pool_shot *shot, const pool_ball *balls, uint32_t count, bool ideal);
// Plays the next event if it comes by `time`, which may be infinite. Until then each ball can be
// sampled at any moment since the last event.
bool pool_shot_step(pool_shot *shot, double time, pool_event *event);
// Whether every ball has stopped, its spin too.
bool pool_shot_over(const pool_shot *shot);

#endif
