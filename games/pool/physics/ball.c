#include "ball.h"

#define NO_SPEED 1e-9

static void spin_as_rolling(pool_ball *ball) {
    ball->spin.x = -ball->velocity.y * (1 / POOL_BALL_RADIUS);
    ball->spin.y = ball->velocity.x * (1 / POOL_BALL_RADIUS);
}

void pool_ball_release(pool_ball *ball) {
    const double sliding = POOL_SLIDING_FRICTION * POOL_GRAVITY,
                 rolling = POOL_ROLLING_FRICTION * POOL_GRAVITY;
    pool_vec slip = pool_ball_slip(ball);
    double slip_speed = vec_length(slip), speed = vec_length(ball->velocity);
    if (slip_speed > NO_SPEED) {
        ball->motion = POOL_SLIDING;
        ball->acceleration = vec_scale(slip, -sliding / slip_speed);
        ball->until = ball->since + 2 * slip_speed / (7 * sliding);
    } else if (speed > NO_SPEED) {
        ball->motion = POOL_ROLLING;
        ball->acceleration = vec_scale(ball->velocity, -rolling / speed);
        ball->until = ball->since + speed / rolling;
    } else if (fabs(ball->spin.z) > NO_SPEED) {
        *ball = (pool_ball){.motion = POOL_SPINNING,
                            .since = ball->since,
                            .until = ball->since + fabs(ball->spin.z) / POOL_SPIN_DECAY,
                            .position = ball->position,
                            .spin.z = ball->spin.z};
    } else {
        *ball = (pool_ball){POOL_STILL, ball->since, INFINITY, ball->position};
    }
}

pool_ball pool_ball_at(const pool_ball *ball, double time) {
    pool_ball later = *ball;
    double t = time - ball->since, lost = POOL_SPIN_DECAY * t;
    later.since = time;
    later.position = pool_ball_position(ball, time);
    later.velocity = pool_ball_velocity(ball, time);
    later.spin.z = fabs(ball->spin.z) > lost ? ball->spin.z - copysign(lost, ball->spin.z) : 0;
    if (ball->motion == POOL_ROLLING) spin_as_rolling(&later);
    if (ball->motion == POOL_SLIDING) {
        later.spin.x += ball->acceleration.y * (2.5 / POOL_BALL_RADIUS) * t;
        later.spin.y -= ball->acceleration.x * (2.5 / POOL_BALL_RADIUS) * t;
    }
    return later;
}

void pool_ball_change_motion(pool_ball *ball) {
    *ball = pool_ball_at(ball, ball->until);
    // What has ended is made exactly zero, so that rounding cannot start it again.
    if (ball->motion == POOL_ROLLING) ball->velocity = (pool_vec){0};
    if (ball->motion == POOL_SPINNING) ball->spin.z = 0;
    spin_as_rolling(ball);
    pool_ball_release(ball);
}

void pool_ball_grip(pool_ball *ball) {
    ball->velocity = vec_add_scaled(ball->velocity, pool_ball_slip(ball), -2.0 / 7);
    spin_as_rolling(ball);
}

double pool_ball_energy(const pool_ball *ball) {
    return vec_dot(ball->velocity, ball->velocity) / 2 +
           POOL_BALL_RADIUS * POOL_BALL_RADIUS * vec3_dot(ball->spin, ball->spin) / 5;
}
