// The closed forms of the model, and a small-step integrator that shares no code with the events.
#include "support/testing.h"

#include "physics/shot.h"

#define R POOL_BALL_RADIUS
#define DEGREES (180 / NF_PI)

static pool_shot played(const pool_ball *balls, uint32_t count, bool ideal, uint32_t events) {
    pool_shot shot;
    pool_shot_begin(&shot, balls, count, ideal);
    for (pool_event event; events-- && pool_shot_step(&shot, INFINITY, &event);) continue;
    return shot;
}

TEST(lone_balls_stop_where_the_closed_forms_say) {
    static const struct {
        pool_ball ball;
        double metres, seconds;
    } rows[] = {{{.position = {-1, 0}, .velocity = {0.5, 0}, .spin = {0, 0.5 / R, 0}}, 1.2742, 5.0968},
                {{.position = {-1, 0}, .velocity = {0.6, 0}}, 0.9811, 4.4561},
                {{.position = {-1, 0}, .spin = {0, 0, 20}}, 0, 1.8349}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        pool_shot shot = played(&rows[i].ball, 1, false, UINT32_MAX);
        assert_true(pool_shot_over(&shot));
        assert_near(shot.balls[0].position.x + 1, rows[i].metres, 1e-4);
        assert_near(shot.time, rows[i].seconds, 1e-4);
    }
}

TEST(a_slide_ends_two_sevenths_of_its_slip_slower) {
    static const struct {
        pool_ball ball;
        pool_vec velocity;
        double seconds;
    } rows[] = {{{.velocity = {0.6, 0}}, {0.42857, 0}, 0.08737},
                {{.velocity = {1, 0}, .spin = {0, -1 / R, 0}}, {0.42857, 0}, 0.29125},
                {{.velocity = {1, 0}, .spin = {50, 0, 0}}, {0.71429, -0.40821}, 0.25396}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        pool_shot shot = played(&rows[i].ball, 1, false, 1);
        assert_int_equal(shot.balls[0].motion, POOL_ROLLING);
        assert_near(vec_distance(shot.balls[0].velocity, rows[i].velocity), 0, 1e-5);
        assert_near(shot.time, rows[i].seconds, 1e-5);
    }
}

typedef struct {
    pool_ball cue, object;
} pair;

static pair cut(double speed, double degrees, bool rolling, bool ideal) {
    pair balls = {{.velocity = {speed, 0}, .spin.y = rolling ? speed / R : 0},
                  {.position = vec_scale(vec_heading(degrees / DEGREES), 2 * R)}};
    pool_collide_balls(&balls.cue, &balls.object, ideal);
    return balls;
}

TEST(balls_part_by_the_known_rules) {
    pair full = cut(1, 0, false, false), stun = cut(1, 30, false, true);
    assert_near(full.cue.velocity.x, 0.025, 1e-9);
    assert_near(full.object.velocity.x, 0.975, 1e-9);
    assert_near(vec_dot(stun.cue.velocity, stun.object.velocity), 0, 1e-12);
    assert_near(vec_length(stun.cue.velocity), 0.5, 1e-9);
    assert_near(vec_length(stun.object.velocity), 0.8660, 1e-4);

    static const double turns[][2] = {{0.5, 33.67}, {0.25, 27.27}, {0.75, 27.63}};
    for (size_t i = 0; i < NF_COUNT(turns); i++) {
        pair rolled = cut(1, asin(1 - turns[i][0]) * DEGREES, true, true);
        pool_ball_grip(&rolled.cue);
        assert_near(-vec_angle(rolled.cue.velocity) * DEGREES, turns[i][1], 0.01);
    }
    static const double throws[][2] = {{0.5, 4.835}, {1, 4.154}, {3, 1.780}};
    for (size_t i = 0; i < NF_COUNT(throws); i++)
        assert_near(30 - vec_angle(cut(throws[i][0], 30, false, false).object.velocity) * DEGREES,
                    throws[i][1], 0.001);
}

TEST(cushions_rebound_as_in_hans_model) {
    static const struct {
        pool_vec3 spin;
        pool_vec velocity;
    } rows[] = {{{0, 0, 0}, {-0.7360, 0}}, {{0, 1 / R, 0}, {-0.8113, 0}}, {{0, 0, 20}, {-0.7360, -0.1572}}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        pool_ball ball = {.velocity = {1, 0}, .spin = rows[i].spin};
        pool_collide_cushion(&ball, (pool_vec){1, 0}, false);
        assert_near(vec_distance(ball.velocity, rows[i].velocity), 0, 1e-4);
    }
    pool_ball ideal = {.velocity = {1, 0.5}, .spin = {-0.5 / R, 1 / R, 0}};
    pool_collide_cushion(&ideal, (pool_vec){1, 0}, true);
    assert_near(vec_distance(ideal.velocity, (pool_vec){-1, 0.5}), 0, 1e-12);
    assert_near(vec_length(pool_ball_slip(&ideal)), 0, 1e-12);
}

static pool_ball struck(pool_stroke stroke) {
    pool_ball ball = {0};
    pool_strike(&ball, stroke);
    return ball;
}

TEST(the_cue_gives_follow_squirt_and_masse) {
    assert_near(struck((pool_stroke){1}).velocity.x, 1.5385, 1e-4);
    pool_ball follow = struck((pool_stroke){.speed = 1, .up = 0.4}),
              side = struck((pool_stroke){.speed = 1, .left = 0.5});
    assert_near(follow.velocity.x, 1.1765, 1e-4);
    assert_near(vec_length(pool_ball_slip(&follow)), 0, 1e-12);
    assert_near(vec_length(side.velocity), 1.0390, 1e-4);
    assert_near(vec_angle(side.velocity) * DEGREES, -1.886, 1e-3);
    assert_near(side.spin.z * R, -1.2987, 1e-4);
    pool_ball masse = struck((pool_stroke){1, 0, 75 / DEGREES, 0.3, -0.35});
    pool_ball_grip(&masse);
    assert_near(vec_angle(masse.velocity) * DEGREES, 107.80, 0.01);
}

TEST(a_firm_stroke_runs_the_table_four_times) {
    pool_shot shot;
    pool_shot_begin(&shot, &(pool_ball){.position = {POOL_HEAD_STRING, 0}, .velocity = {7, 0}}, 1, false);
    double metres = 0, last = POOL_HEAD_STRING;
    for (pool_event event; pool_shot_step(&shot, INFINITY, &event);) {
        metres += fabs(shot.balls[0].position.x - last);
        last = shot.balls[0].position.x;
    }
    assert_near(metres / (2 * POOL_HALF_LENGTH), 4.16, 0.005);
}

// Newton's laws for one ball over one short step.
static void nudge(pool_ball *ball, double dt) {
    pool_vec slip = {ball->velocity.x - R * ball->spin.y, ball->velocity.y + R * ball->spin.x};
    double slip_speed = hypot(slip.x, slip.y), speed = hypot(ball->velocity.x, ball->velocity.y);
    ball->position = vec_add_scaled(ball->position, ball->velocity, dt);
    ball->spin.z -= copysign(fmin(10.9 * dt, fabs(ball->spin.z)), ball->spin.z);
    if (slip_speed > 1e-9) {
        pool_vec change = vec_scale(slip, -fmin(0.2 * 9.81 * dt / slip_speed, 2.0 / 7));
        ball->velocity = vec_add(ball->velocity, change);
        ball->spin.x += 2.5 / R * change.y;
        ball->spin.y -= 2.5 / R * change.x;
    } else if (speed > 0) {
        ball->velocity = vec_scale(ball->velocity, fmax(1 - 0.01 * 9.81 * dt / speed, 0));
        ball->spin = (pool_vec3){-ball->velocity.y / R, ball->velocity.x / R, ball->spin.z};
    }
}

static void integrate(pool_ball balls[2], double seconds) {
    const double dt = 1e-5;
    for (uint32_t step = 0; step < seconds / dt; step++) {
        for (pool_ball *ball = balls; ball < balls + 2; ball++) {
            nudge(ball, dt);
            pool_vec at = ball->position;
            if (fabs(at.x) > POOL_HALF_LENGTH - R && at.x * ball->velocity.x > 0)
                pool_collide_cushion(ball, (pool_vec){copysign(1, at.x), 0}, false);
            if (fabs(at.y) > POOL_HALF_WIDTH - R && at.y * ball->velocity.y > 0)
                pool_collide_cushion(ball, (pool_vec){0, copysign(1, at.y)}, false);
        }
        pool_vec gap = vec_sub(balls[1].position, balls[0].position);
        if (vec_dot(gap, gap) < 4 * R * R && vec_dot(gap, vec_sub(balls[0].velocity, balls[1].velocity)) > 0)
            pool_collide_balls(&balls[0], &balls[1], false);
    }
}

TEST(small_steps_agree_with_the_events) {
    static const pool_ball rows[][2] = {
        {{.position = {-0.5, 0}, .velocity = {0.8, 1.3}, .spin = {10, -20, 15}}, {.position = {-1, 0.4}}},
        {{.position = {-0.5, 0}, .velocity = {1.5, 0}}, {.position = {0.2, 0.012}}},
        {{.position = {0, 0}, .velocity = {1.5, 0}, .spin = {0, -70, 0}}, {.position = {0.3, 0}}},
        {{.position = {-0.4, 0.1}, .velocity = {0.9, -0.1}},
         {.position = {0.4, 0}, .velocity = {-0.6, 0.05}}},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        pool_shot shot = played(rows[i], 2, false, UINT32_MAX);
        pool_ball stepped[2] = {rows[i][0], rows[i][1]};
        integrate(stepped, shot.time + 0.1);
        for (size_t k = 0; k < 2; k++)
            assert_near(vec_distance(stepped[k].position, shot.balls[k].position), 0, 0.002);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lone_balls_stop_where_the_closed_forms_say),
        cmocka_unit_test(a_slide_ends_two_sevenths_of_its_slip_slower),
        cmocka_unit_test(balls_part_by_the_known_rules),
        cmocka_unit_test(cushions_rebound_as_in_hans_model),
        cmocka_unit_test(the_cue_gives_follow_squirt_and_masse),
        cmocka_unit_test(a_firm_stroke_runs_the_table_four_times),
        cmocka_unit_test(small_steps_agree_with_the_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
