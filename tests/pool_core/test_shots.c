// What must hold in every shot. The argument is the number of shots.
#include "support/testing.h"

#include "rules/rack.h"

#include <stdlib.h>

#define MICROMETRE 1e-6

static unsigned long shot_count = 1000;

static double between(nf_random *random, double low, double high) {
    return low + (high - low) * nf_random_unit(random);
}

// Anywhere, on a cushion, in the jaws, or frozen to the ball before.
static pool_vec any_place(const pool_rack *rack, uint32_t ball, nf_random *random) {
    const double x = POOL_HALF_LENGTH - POOL_BALL_RADIUS, y = POOL_HALF_WIDTH - POOL_BALL_RADIUS;
    pool_vec place = {between(random, -x, x), 0}, way = vec_heading(nf_random_below(random, 12) * NF_PI / 6);
    place.y = between(random, -y, y);
    switch (nf_random_below(random, 6)) {
    case 0: return (pool_vec){place.x, copysign(y, place.y)};
    case 1: return (pool_vec){copysign(x, place.x), place.y};
    case 2:
        return vec_add_scaled(POOL_POCKET_LIST[nf_random_below(random, POOL_POCKETS)].centre, way,
                              between(random, 0.063, 0.12));
    case 3: return place;
    default: return ball ? vec_add_scaled(rack->places[ball - 1], way, POOL_BALL_DIAMETER) : place;
    }
}

static bool fits(const pool_rack *rack, uint32_t ball) {
    for (uint32_t other = 0; other < ball; other++)
        if (vec_distance(rack->places[ball], rack->places[other]) < POOL_BALL_DIAMETER - 1e-12) return false;
    return pool_table_holds(rack->places[ball], 1e-12);
}

static void begin_any_shot(pool_shot *shot, uint64_t seed) {
    nf_random random = nf_random_seeded(seed);
    pool_rack rack = pool_rack_new(seed % 8 < 4 ? POOL_EIGHT_BALL : POOL_NINE_BALL, seed % 17 == 0, 0, seed);
    if (seed % 4 == 0) {
        pool_ball balls[POOL_BALLS] = {{.position = {-0.7, between(&random, -0.5, 0.5)}}};
        for (uint32_t i = 1; i < POOL_BALLS; i++)
            balls[i] = (pool_ball){.motion = pool_set_has(rack.on_table, i) ? POOL_STILL : POOL_POCKETED,
                                   .position = rack.places[i]};
        pool_vec aim = vec_unit(vec_sub((pool_vec){0.6, between(&random, -0.03, 0.03)}, balls[0].position));
        balls[0].velocity = vec_scale(aim, between(&random, 4, 12));
        pool_shot_begin(shot, balls, POOL_BALLS, rack.ideal);
        return;
    }
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++) do
            rack.places[ball] = any_place(&rack, ball, &random);
        while (!fits(&rack, ball));
    pool_stroke stroke = {between(&random, 0.05, POOL_MAX_CUE_SPEED)};
    stroke.heading = nf_random_below(&random, 2) ? between(&random, -NF_PI, NF_PI)
                                                 : nf_random_below(&random, 12) * NF_PI / 6;
    stroke.elevation = nf_random_below(&random, 3) ? 0 : between(&random, 0, 1.5);
    stroke.left = between(&random, -0.5, 0.5);
    stroke.up = between(&random, -0.5, 0.5);
    pool_rack_strike(&rack, stroke, shot);
}

static double energy_at(const pool_shot *shot, double time) {
    double sum = 0;
    for (uint32_t i = 0; i < shot->ball_count; i++) {
        pool_ball ball = pool_ball_at(&shot->balls[i], time);
        sum += pool_ball_energy(&ball);
    }
    return sum;
}

static void check_places(const pool_shot *shot, double time, uint64_t seed) {
    const double nearest = POOL_BALL_DIAMETER - MICROMETRE;
    pool_vec places[POOL_MAX_BALLS];
    uint32_t count = 0;
    for (const pool_ball *ball = shot->balls; ball < shot->balls + shot->ball_count; ball++) {
        if (ball->motion == POOL_POCKETED) continue;
        pool_vec place = pool_ball_position(ball, time);
        if (!pool_table_holds(place, MICROMETRE))
            fail_msg("shot %u: a ball is at %g, %g", (uint32_t)seed, place.x, place.y);
        for (uint32_t other = 0; other < count; other++)
            if (vec_dot(vec_sub(place, places[other]), vec_sub(place, places[other])) < nearest * nearest)
                fail_msg("shot %u: two balls overlap at %g s", (uint32_t)seed, time);
        places[count++] = place;
    }
}

TEST(balls_stay_apart_and_on_the_table_and_lose_energy) {
    // Lifting a parting speed from nothing to the least one, for each kilogram.
    const double most_added = POOL_LEAST_PARTING * POOL_LEAST_PARTING / 2 + 1e-12;
    uint32_t longest = 0;
    for (uint64_t seed = 0; seed < shot_count; seed++) {
        pool_shot shot;
        begin_any_shot(&shot, seed);
        double energy = energy_at(&shot, 0);
        // Between events too, where a missed contact would show and then be gone.
        for (double time = 0; !pool_shot_over(&shot);) {
            pool_event event;
            bool happened = pool_shot_step(&shot, time, &event);
            check_places(&shot, happened ? event.time : time, seed);
            if (!happened) {
                time += 0.002 + time * 0.02;
                continue;
            }
            double now = energy_at(&shot, event.time);
            if (now > energy + most_added)
                fail_msg("shot %u: energy rose by %g J/kg", (uint32_t)seed, now - energy);
            energy = now;
        }
        if (shot.event_count > longest) longest = shot.event_count;
    }
    print_message("the longest of %lu shots had %u events\n", shot_count, longest);
    assert_in_range(longest, 100, POOL_MAX_EVENTS - 1);
}

TEST(a_break_scatters_a_frozen_rack) {
    enum { BREAKS = 50 };
    uint32_t stayed = 0;
    for (uint32_t seed = 0; seed < BREAKS; seed++) {
        pool_rack rack = pool_rack_new(POOL_EIGHT_BALL, false, 0, seed);
        pool_shot shot;
        pool_rack_strike(&rack, (pool_stroke){6, (seed - BREAKS / 2.0) * 2e-4}, &shot);
        for (pool_event event; pool_shot_step(&shot, INFINITY, &event);) continue;
        for (uint32_t ball = 1; ball < POOL_BALLS; ball++)
            stayed += vec_distance(shot.balls[ball].position, rack.places[ball]) < 0.2;
    }
    assert_in_range(stayed, 0, 2 * BREAKS);
}

int main(int argc, char **argv) {
    if (argc > 1) shot_count = strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(balls_stay_apart_and_on_the_table_and_lose_energy),
                                       cmocka_unit_test(a_break_scatters_a_frozen_rack)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
