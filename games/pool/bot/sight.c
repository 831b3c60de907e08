#include "sight.h"

#define THINNEST_CUT 0.17 // The cosine of 80 degrees.
// An aim with this margin, about a ninth of a degree, counts as an even chance. The chance rises
// slowly from there, so that an easy next shot is worth more than a merely possible one.
#define FAIR_MARGIN 0.002

static bool is_clear(const pool_rack *rack, uint32_t ball, pool_vec from, pool_vec to) {
    pool_vec span = vec_sub(to, from);
    for (pool_ball_set left = rack->on_table & POOL_OBJECT_BALLS & ~(1U << ball); left; left &= left - 1)
        if (vec_gap_squared(rack->places[__builtin_ctz(left)], from, span) <
            POOL_BALL_DIAMETER * POOL_BALL_DIAMETER)
            return false;
    return true;
}

// The point to aim at, and the room on each side of it, for a ball that comes from `from`.
static double pocket_room(uint32_t number, pool_vec from, pool_vec *target) {
    const pool_pocket *pocket = &POOL_POCKET_LIST[number];
    bool corner = number < 4;
    pool_vec mouth = vec_scale(vec_add(pocket->tips[0], pocket->tips[1]), 0.5),
             axis = vec_unit(vec_sub(pocket->centre, mouth));
    // A corner's facings turn a ball in, so it takes one along the rail. A side pocket's throw it out.
    *target = vec_add_scaled(mouth, axis, corner ? 0.012 : 0);
    if (vec_distance(from, *target) < POOL_BALL_DIAMETER) *target = pocket->centre;
    double facing = vec_dot(vec_unit(vec_sub(*target, from)), axis);
    if (!corner) return 0.065 * facing - POOL_BALL_RADIUS;
    return facing > 0.6 ? 0.034 * facing : 0;
}

static bool make_line(pool_line *line, uint32_t ball, uint32_t pocket, pool_vec span, double room) {
    double distance = vec_length(span);
    *line = (pool_line){ball, pocket, vec_unit(span), distance, room / (distance + room)};
    return room > 0;
}

bool pool_line_to_pocket(const pool_rack *rack, uint32_t ball, uint32_t pocket, pool_line *line) {
    pool_vec from = rack->places[ball], target;
    double room = pocket_room(pocket, from, &target);
    return make_line(line, ball, pocket, vec_sub(target, from), room) && is_clear(rack, ball, from, target);
}

bool pool_line_off_cushion(const pool_rack *rack, uint32_t ball, uint32_t cushion, uint32_t pocket,
                           pool_line *line) {
    const pool_cushion *nose = &POOL_CUSHION_LIST[cushion];
    pool_vec from = rack->places[ball], target;
    double before = vec_dot(vec_sub(nose->from, from), nose->inward) - POOL_BALL_RADIUS;
    double room = pocket_room(pocket, vec_add_scaled(from, nose->inward, 2 * before), &target);
    double after = vec_dot(vec_sub(nose->from, target), nose->inward) - POOL_BALL_RADIUS;
    if (before < POOL_BALL_DIAMETER || after < POOL_HALF_WIDTH) return false;
    pool_vec span = vec_sub(vec_add_scaled(target, nose->inward, 2 * after), from);
    pool_vec bounce = vec_add_scaled(from, span, before / (before + after));
    return vec_dot(vec_sub(bounce, nose->from), vec_sub(bounce, nose->to)) < 0 &&
           make_line(line, ball, pocket, span, room) && is_clear(rack, ball, from, bounce) &&
           is_clear(rack, ball, bounce, target);
}

pool_vec pool_ghost_ball(const pool_rack *rack, uint32_t ball, pool_vec direction) {
    return vec_add_scaled(rack->places[ball], direction, -POOL_BALL_DIAMETER);
}

double pool_aim_margin(const pool_rack *rack, pool_vec cue, const pool_line *line) {
    pool_vec ghost = pool_ghost_ball(rack, line->ball, line->direction), span = vec_sub(ghost, cue);
    double distance = vec_length(span), cut = vec_dot(span, line->direction) / distance;
    if (!(cut > THINNEST_CUT) || !is_clear(rack, line->ball, cue, ghost)) return 0;
    // A cue ball that is very near is hard to steer afterwards, so nearness counts only so far.
    return line->margin * cut * POOL_BALL_DIAMETER / (distance + 0.15);
}

double pool_outlook(const pool_rack *rack) {
    // The best three pots count, so that there is a choice of ways on.
    static const double weights[] = {1, 0.33, 0.15};
    double best[NF_COUNT(weights)] = {0};
    for (pool_ball_set left = pool_legal_balls(rack); left; left &= left - 1) {
        double chance = 0;
        for (uint32_t pocket = 0; pocket < POOL_POCKETS; pocket++) {
            pool_line line;
            if (!pool_line_to_pocket(rack, (uint32_t)__builtin_ctz(left), pocket, &line)) continue;
            double margin = pool_aim_margin(rack, rack->places[POOL_CUE_BALL], &line);
            chance = fmax(chance, margin / (margin + FAIR_MARGIN));
        }
        for (size_t i = 0; i < NF_COUNT(best); i++) {
            double pushed_down = fmin(best[i], chance);
            best[i] = fmax(best[i], chance);
            chance = pushed_down;
        }
    }
    double failure = 1;
    for (size_t i = 0; i < NF_COUNT(best); i++) failure *= 1 - weights[i] * best[i];
    return 1 - failure;
}
