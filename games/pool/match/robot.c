#include "robot.h"

enum {
    EVENTS_A_TICK = 1500,
    LOOK_TICKS = 50,    // It waits this long at least, so that the referee's words can be read,
    ANSWER_TICKS = 120, // and this long over a question.
};

// It eases in, and arrives exactly.
static float approach(float from, float to, float least_step) {
    float step = nf_max(0.1f * fabsf(to - from), least_step);
    return fabsf(to - from) <= step ? to : from + copysignf(step, to - from);
}

// The ball glides to its place, and jumps there if others are in the way for long.
static pool_order place_ball(const pool_match *match, pool_vec wanted) {
    const uint32_t patience = 3 * NF_TICKS_PER_SECOND;
    pool_vec at = match->rack.places[POOL_CUE_BALL];
    double distance = vec_distance(at, wanted);
    if (distance < 1e-4 || match->ticks > patience + 1) return (pool_order){POOL_PUT_DOWN};
    double step = fmax(0.1 * distance, 0.004);
    pool_vec way = vec_unit(vec_sub(wanted, at));
    while (step < distance && !pool_rack_may_place(&match->rack, vec_add_scaled(at, way, step)))
        step += POOL_BALL_RADIUS;
    return (pool_order){.verb = POOL_CARRY,
                        .place = step < distance && match->ticks < patience ? vec_add_scaled(at, way, step)
                                                                            : wanted};
}

// The cue swings round first, and is then drawn back.
static pool_order play_stroke(pool_grip now, pool_grip wanted) {
    float turn = nf_wrap_angle(wanted.heading - now.heading), rest = approach(turn, 0, 0.002f);
    pool_grip next = {wanted.heading - rest, approach(now.elevation, wanted.elevation, 0.01f),
                      approach(now.power, fabsf(rest) > 0 ? 0 : wanted.power, 0.006f),
                      approach(now.left, wanted.left, 0.02f), approach(now.up, wanted.up, 0.02f)};
    bool ready = rest == 0 && next.power == wanted.power;
    return (pool_order){ready ? POOL_SHOOT : POOL_AIM, ready ? wanted : next};
}

static pool_order follow_plan(pool_robot *robot, const pool_match *match) {
    pool_plan *plan = &robot->brain.plan;
    const pool_rack *rack = &match->rack;
    if (match->phase == POOL_PLACING) {
        pool_order order = place_ball(match, plan->cue_place);
        if (order.verb == POOL_PUT_DOWN) plan->cue_place = rack->places[POOL_CUE_BALL];
        return order;
    }
    if (rack->hand && vec_distance(rack->places[POOL_CUE_BALL], plan->cue_place) > 0)
        return (pool_order){POOL_PICK_UP};
    bool calls = pool_needs_call(rack),
         declares = calls ? !plan->call.ball : plan->call.push_out && rack->may_push_out;
    if (declares != match->declared) return (pool_order){POOL_DECLARE};
    if (calls && !declares && match->chosen_pocket != plan->call.pocket)
        return (pool_order){.verb = POOL_CALL, .ball = plan->call.ball, .choice = plan->call.pocket};
    return play_stroke(match->grip, pool_grip_for(plan->stroke));
}

pool_order pool_robot_order(pool_robot *robot, const pool_match *match, pool_strength strength,
                            uint64_t seed) {
    if (match->phase == POOL_ASKING)
        return (pool_order){.verb = match->ticks < ANSWER_TICKS ? POOL_WAIT : POOL_ANSWER,
                            .choice = pool_bot_answer(&match->rack)};
    if (match->phase != POOL_AIMING && match->phase != POOL_PLACING) return (pool_order){POOL_WAIT};
    uint32_t shots = match->tallies[0].shots + match->tallies[1].shots;
    if (!robot->has_begun || robot->shots != shots) {
        *robot = (pool_robot){.has_begun = true, .shots = shots};
        nf_random mixer = nf_random_seeded(seed);
        pool_bot_begin(&robot->brain, &match->rack, strength, nf_random_bits(&mixer) + shots);
    }
    bool decided = pool_bot_think(&robot->brain, EVENTS_A_TICK);
    if (++robot->ticks > LOOK_TICKS && decided) return follow_plan(robot, match);
    pool_grip resting = match->grip;
    resting.power = approach(resting.power, 0, 0.02f);
    return (pool_order){POOL_AIM, resting};
}
