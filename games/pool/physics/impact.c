#include "impact.h"

#define BALL_RESTITUTION 0.95
#define CUSHION_RESTITUTION 0.85
#define CUSHION_FRICTION 0.2
#define BALL_OVER_CUE_MASS (0.170097 / 0.567)
#define BALL_OVER_TIP_MASS 30.0 // The part of the cue that gives way sideways.
#define SPIN_PER_IMPULSE (2.5 / POOL_BALL_RADIUS)

static double least(double a, double b) { return a < b ? a : b; }
static double most(double a, double b) { return a > b ? a : b; }

// Against the slip: Coulomb's `limit`, or less if `share` of the slip is enough to stop it.
static pool_vec3 friction(pool_vec3 slip, double slip_speed, double limit, double share) {
    return vec3_scale(slip, limit < share * slip_speed ? -limit / slip_speed : -share);
}

pool_stroke pool_stroke_limit(pool_stroke stroke) {
    double offset = vec_length((pool_vec){stroke.left, stroke.up});
    double shrink = offset > POOL_MAX_TIP_OFFSET ? POOL_MAX_TIP_OFFSET / offset : 1;
    return (pool_stroke){least(most(stroke.speed, 0), POOL_MAX_CUE_SPEED), stroke.heading,
                         least(most(stroke.elevation, 0), NF_PI / 2), stroke.left * shrink,
                         stroke.up * shrink};
}

double pool_squirt(double left) {
    double across = 1 - left * left;
    return -nf_atan2(2.5 * left * sqrt(across), 1 + BALL_OVER_TIP_MASS + 2.5 * across);
}

void pool_strike(pool_ball *ball, pool_stroke stroke) {
    pool_vec heading = vec_heading(stroke.heading), slope = vec_heading(stroke.elevation);
    pool_vec3 left = vec3_level(vec_left(heading)),
              along = {heading.x * slope.x, heading.y * slope.x, -slope.y};
    double impulse = 2 * stroke.speed /
                     (1 + BALL_OVER_CUE_MASS + 2.5 * (stroke.left * stroke.left + stroke.up * stroke.up));
    pool_vec3 lever = vec3_add_scaled(vec3_scale(left, stroke.up), vec3_cross(along, left), -stroke.left);
    ball->spin = vec3_scale(lever, SPIN_PER_IMPULSE * impulse);
    ball->velocity = vec_scale(vec_heading(stroke.heading + pool_squirt(stroke.left)), impulse * slope.x);

    // A raised cue presses the ball into the cloth, which rubs it for that instant.
    pool_vec slip = pool_ball_slip(ball);
    pool_vec3 rub =
        friction(vec3_level(slip), vec_length(slip), POOL_SLIDING_FRICTION * impulse * slope.y, 2.0 / 7);
    ball->velocity = vec_add(ball->velocity, vec3_flat(rub));
    ball->spin = vec3_add_scaled(ball->spin, vec3_cross(rub, (pool_vec3){0, 0, 1}), SPIN_PER_IMPULSE);
}

void pool_collide_balls(pool_ball *a, pool_ball *b, bool ideal) {
    pool_vec3 normal = vec3_level(vec_unit(vec_sub(b->position, a->position)));
    pool_vec3 relative = vec3_level(vec_sub(a->velocity, b->velocity));
    double closing = vec3_dot(relative, normal);
    double impulse = (closing + most(closing * (ideal ? 1 : BALL_RESTITUTION), POOL_LEAST_PARTING)) / 2;
    pool_vec3 push = vec3_scale(normal, -impulse);
    if (!ideal) {
        pool_vec3 spins = vec3_cross(vec3_add_scaled(a->spin, b->spin, 1), normal);
        pool_vec3 slip =
            vec3_add_scaled(vec3_add_scaled(relative, normal, -closing), spins, POOL_BALL_RADIUS);
        double slip_speed = sqrt(vec3_dot(slip, slip)), grip = 0.009951 + 0.108 * nf_exp(-1.088 * slip_speed);
        pool_vec3 rub = friction(slip, slip_speed, grip * most(impulse, 0), 1.0 / 7),
                  twist = vec3_cross(normal, rub);
        push = vec3_add_scaled(push, rub, 1);
        a->spin = vec3_add_scaled(a->spin, twist, SPIN_PER_IMPULSE);
        b->spin = vec3_add_scaled(b->spin, twist, SPIN_PER_IMPULSE);
    }
    a->velocity = vec_add(a->velocity, vec3_flat(push));
    b->velocity = vec_sub(b->velocity, vec3_flat(push));
}

static pool_vec mirrored(pool_vec a, pool_vec normal) {
    return vec_add_scaled(a, normal, -2 * vec_dot(a, normal));
}

// Han's model: the nose touches the ball above its middle.
static void rebound(pool_ball *ball, pool_vec inward) {
    const double rise = POOL_NOSE_HEIGHT / POOL_BALL_RADIUS - 1, run = sqrt(1 - rise * rise);
    pool_vec3 normal = {inward.x * run, inward.y * run, rise}, velocity = vec3_level(ball->velocity);
    double closing = vec3_dot(velocity, normal), impulse = (1 + CUSHION_RESTITUTION) * most(closing, 0);
    pool_vec3 slip = vec3_add_scaled(vec3_add_scaled(velocity, normal, -closing),
                                     vec3_cross(ball->spin, normal), POOL_BALL_RADIUS);
    pool_vec3 rub = friction(slip, sqrt(vec3_dot(slip, slip)), CUSHION_FRICTION * impulse, 2.0 / 7);
    ball->velocity = vec_add(ball->velocity, vec3_flat(vec3_add_scaled(rub, normal, -impulse)));
    ball->spin = vec3_add_scaled(ball->spin, vec3_cross(normal, rub), SPIN_PER_IMPULSE);
}

void pool_collide_cushion(pool_ball *ball, pool_vec inward, bool ideal) {
    if (ideal) {
        // Spin is an axis, so it mirrors the other way round: a ball that rolled in rolls out.
        pool_vec axis = mirrored(vec3_flat(ball->spin), inward);
        ball->spin = (pool_vec3){-axis.x, -axis.y, -ball->spin.z};
        ball->velocity = mirrored(ball->velocity, inward);
    } else {
        rebound(ball, inward);
    }
    double too_slow = vec_dot(ball->velocity, inward) + POOL_LEAST_PARTING;
    if (too_slow > 0) ball->velocity = vec_add_scaled(ball->velocity, inward, -too_slow);
}
