#include "forecast.h"

#define SLOWEST 0.9 // A softer stroke is shown as this one, so that its line still reaches across the table.
#define REBOUND_LENGTH 0.28

enum { CURVE_STEPS = 16 };

// Follows the cue ball's present motion up to `end`, and takes its length off *room.
static void extend(pool_trail *trail, const pool_ball *ball, double end, double *room) {
    uint32_t steps = ball->motion == POOL_SLIDING ? CURVE_STEPS : 1;
    if (!trail->count) trail->points[trail->count++] = ball->position;
    for (uint32_t i = 1; i <= steps && *room > 0 && trail->count < POOL_TRAIL_POINTS; i++) {
        pool_vec last = trail->points[trail->count - 1],
                 step =
                     vec_sub(pool_ball_position(ball, ball->since + (end - ball->since) * i / steps), last);
        double length = vec_length(step);
        trail->points[trail->count++] = vec_add_scaled(last, step, length > *room ? *room / length : 1);
        *room -= length;
    }
}

// Plays on to the cue ball's next contact. The result is a change of motion if it stops without one.
static pool_event follow(pool_shot *shot, pool_trail *trail, double room) {
    pool_event event;
    for (pool_ball ball = shot->balls[POOL_CUE_BALL]; room > 0 && pool_shot_step(shot, INFINITY, &event);) {
        if (event.ball != POOL_CUE_BALL) continue;
        extend(trail, &ball, event.time, &room);
        if (event.kind != POOL_EVENT_MOTION) return event;
        ball = shot->balls[POOL_CUE_BALL];
    }
    return (pool_event){.kind = POOL_EVENT_MOTION};
}

static pool_vec rolling_direction(pool_ball ball) {
    pool_ball_grip(&ball);
    return vec_unit(ball.velocity);
}

// The one that the ball passes nearest, of those ahead of it.
static uint32_t likeliest_pocket(const pool_ball *ball) {
    const double table_diagonal = 3;
    pool_vec path = vec_scale(rolling_direction(*ball), table_diagonal);
    uint32_t best = 0;
    for (uint32_t i = 1; i < POOL_POCKETS; i++)
        if (vec_gap_squared(POOL_POCKET_LIST[i].centre, ball->position, path) <
            vec_gap_squared(POOL_POCKET_LIST[best].centre, ball->position, path))
            best = i;
    return best;
}

pool_forecast pool_foresee(const pool_rack *rack, pool_stroke stroke) {
    pool_forecast forecast = {0};
    pool_shot shot;
    stroke.speed = fmax(stroke.speed, SLOWEST);
    pool_rack_strike(rack, stroke, &shot);
    pool_event contact = follow(&shot, &forecast.approach, INFINITY);
    if (contact.kind == POOL_EVENT_BALLS) {
        forecast.ball = contact.other;
        forecast.direction = rolling_direction(shot.balls[contact.other]);
    }
    pool_shot onward = shot;
    follow(&onward, &forecast.rebound, REBOUND_LENGTH);
    while (contact.kind != POOL_EVENT_BALLS && pool_shot_step(&shot, INFINITY, &contact)) {
    }
    if (contact.kind == POOL_EVENT_BALLS)
        forecast.call = (pool_call){contact.other, likeliest_pocket(&shot.balls[contact.other])};
    return forecast;
}
