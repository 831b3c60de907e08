// One ball between two events, in closed form. Its acceleration is constant in each kind of motion.
#ifndef POOL_BALL_H
#define POOL_BALL_H

#include "table.h"

#define POOL_GRAVITY 9.81
#define POOL_SLIDING_FRICTION 0.2
#define POOL_ROLLING_FRICTION 0.01
#define POOL_SPIN_DECAY 10.9 // rad/s^2

typedef enum { POOL_STILL, POOL_SPINNING, POOL_ROLLING, POOL_SLIDING, POOL_POCKETED } pool_motion;

typedef struct {
    pool_motion motion;
    double since, until; // The rest holds at `since`. Left alone, the motion changes at `until`.
    pool_vec position, velocity, acceleration;
    pool_vec3 spin; // rad/s
} pool_ball;

// How fast the ball's lowest point moves over the cloth.
static inline pool_vec pool_ball_slip(const pool_ball *ball) {
    return vec_add_scaled(ball->velocity, vec_left(vec3_flat(ball->spin)), POOL_BALL_RADIUS);
}

static inline pool_vec pool_ball_position(const pool_ball *ball, double time) {
    double t = time - ball->since;
    return vec_add_scaled(ball->position, vec_add_scaled(ball->velocity, ball->acceleration, t / 2), t);
}

static inline pool_vec pool_ball_velocity(const pool_ball *ball, double time) {
    return vec_add_scaled(ball->velocity, ball->acceleration, time - ball->since);
}

// Sets `motion`, `acceleration` and `until` from the velocity and the spin.
void pool_ball_release(pool_ball *ball);
// The same motion at a time from `since` to `until`.
pool_ball pool_ball_at(const pool_ball *ball, double time);
// Takes the ball to `until` and starts its next motion.
void pool_ball_change_motion(pool_ball *ball);
// Ends a slide at once, with the velocity that it would have ended with.
void pool_ball_grip(pool_ball *ball);
// Joules for each kilogram.
double pool_ball_energy(const pool_ball *ball);

#endif
