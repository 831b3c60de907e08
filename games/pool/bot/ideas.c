#include "ideas.h"

enum { NOSES = 6, PLACES_FOR_A_LINE = 4 };

static double between(nf_random *random, double low, double high) {
    return low + (high - low) * nf_random_unit(random);
}

static pool_vec turned(pool_vec direction, double radians) {
    return vec_heading(vec_angle(direction) + radians);
}

static pool_vec any_cue_place(const pool_rack *rack, nf_random *random) {
    if (rack->hand == POOL_HAND_NONE) return rack->places[POOL_CUE_BALL];
    pool_vec place;
    place.x = between(random, -POOL_HALF_LENGTH,
                      rack->hand == POOL_HAND_ANYWHERE ? POOL_HALF_LENGTH : POOL_HEAD_STRING);
    place.y = between(random, -POOL_HALF_WIDTH, POOL_HALF_WIDTH);
    return pool_rack_may_place(rack, place) ? place : rack->places[POOL_CUE_BALL];
}

static void add_aim(pool_aims *aims, pool_aim aim) {
    if (aim.margin <= 0) return;
    uint32_t at = aims->count < POOL_MAX_AIMS ? aims->count++ : POOL_MAX_AIMS;
    for (; at && aims->items[at - 1].margin < aim.margin; at--)
        if (at < POOL_MAX_AIMS) aims->items[at] = aims->items[at - 1];
    if (at < POOL_MAX_AIMS) aims->items[at] = aim;
}

static void add_line(pool_aims *aims, const pool_rack *rack, const pool_line *line, bool banks,
                     nf_random *random) {
    for (uint32_t i = 0; i < (rack->hand == POOL_HAND_NONE ? 1 : PLACES_FOR_A_LINE); i++) {
        pool_vec place = any_cue_place(rack, random);
        if (rack->hand == POOL_HAND_ANYWHERE) {
            pool_vec approach = turned(line->direction, between(random, -0.6, 0.6));
            pool_vec near = vec_add_scaled(pool_ghost_ball(rack, line->ball, line->direction), approach,
                                           -between(random, 0.12, 0.35));
            if (pool_rack_may_place(rack, near)) place = near;
        }
        add_aim(aims,
                (pool_aim){place, *line, pool_aim_margin(rack, place, line) * (banks ? 0.5 : 1), banks});
    }
}

pool_aims pool_find_aims(const pool_rack *rack, bool banks, nf_random *random) {
    pool_aims aims = {.count = 0};
    for (pool_ball_set left = pool_legal_balls(rack); left; left &= left - 1)
        for (uint32_t pocket = 0, ball = (uint32_t)__builtin_ctz(left); pocket < POOL_POCKETS; pocket++) {
            pool_line line;
            if (pool_line_to_pocket(rack, ball, pocket, &line)) add_line(&aims, rack, &line, false, random);
            for (uint32_t nose = 0; banks && nose < NOSES; nose++)
                if (pool_line_off_cushion(rack, ball, nose, pocket, &line))
                    add_line(&aims, rack, &line, true, random);
        }
    return aims;
}

// Soft strokes are tried more often than hard ones, as they differ more from each other.
static double any_speed(nf_random *random, double softest, double hardest) {
    double share = nf_random_unit(random);
    return softest + (hardest - softest) * share * share;
}

pool_idea pool_pot_idea(const pool_aim *aim, double most_spin, nf_random *random) {
    pool_idea idea = {{.cue_place = aim->cue_place, .call = {aim->line.ball, aim->line.pocket}},
                      aim->line.direction,
                      aim->margin};
    idea.plan.stroke.speed = any_speed(random, 0.35 + 0.15 * aim->line.distance, 3.4);
    idea.plan.stroke.up = between(random, -most_spin, most_spin);
    if (nf_random_below(random, 2)) idea.plan.stroke.left = between(random, -most_spin, most_spin) * 0.7;
    idea.plan.stroke = pool_stroke_limit(idea.plan.stroke);
    // A real cushion is no mirror, so banks are tried a little to either side of one's line.
    if (aim->banks) idea.direction = turned(idea.direction, between(random, -0.09, 0.09));
    return idea;
}

pool_idea pool_loose_idea(const pool_rack *rack, nf_random *random) {
    pool_idea idea = {{any_cue_place(rack, random)}};
    pool_ball_set legal = pool_legal_balls(rack);
    for (uint32_t skip = nf_random_below(random, (uint32_t)__builtin_popcount(legal)); skip--;)
        legal &= legal - 1;
    pool_stroke *stroke = &idea.plan.stroke;
    stroke->speed = any_speed(random, 0.3, 2.6);
    stroke->up = between(random, -0.3, 0.3);
    stroke->heading = between(random, -NF_PI, NF_PI);
    if (legal && nf_random_below(random, 2)) {
        pool_vec span = vec_sub(rack->places[__builtin_ctz(legal)], idea.plan.cue_place);
        pool_vec beside =
            vec_scale(vec_left(vec_unit(span)), between(random, -0.95, 0.95) * POOL_BALL_DIAMETER);
        stroke->heading = vec_angle(vec_add(span, beside));
    }
    idea.plan.call.push_out = rack->may_push_out && !nf_random_below(random, 4);
    return idea;
}

pool_idea pool_break_idea(const pool_rack *rack, nf_random *random) {
    pool_idea idea = {{{POOL_HEAD_STRING - POOL_BALL_RADIUS, between(random, -0.4, 0.4)}}};
    uint32_t apex = 1;
    for (uint32_t ball = 2; ball < POOL_BALLS; ball++)
        if (pool_set_has(rack->on_table, ball) && rack->places[ball].x < rack->places[apex].x) apex = ball;
    idea.plan.stroke = (pool_stroke){between(random, 5.5, POOL_MAX_CUE_SPEED),
                                     vec_angle(vec_sub(rack->places[apex], idea.plan.cue_place))};
    return idea;
}
