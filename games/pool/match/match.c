#include "match.h"

#include <string.h>

#define SOFTEST 0.05 // The cue's speed at no power, in m/s.
#define LINGER 0.55  // Seconds after the last ball stops, in which one that drops is seen to fall.
#define USUAL_POWER 0.42f
#define BREAK_POWER 0.95f

enum { DECIDED_TICKS = 2 * NF_TICKS_PER_SECOND };

// The speed goes with the square of the power, so that soft strokes can be set finely.
pool_stroke pool_grip_stroke(pool_grip grip) {
    return (pool_stroke){SOFTEST + (POOL_MAX_CUE_SPEED - SOFTEST) * grip.power * grip.power, grip.heading,
                         grip.elevation, grip.left, grip.up};
}

pool_grip pool_grip_for(pool_stroke stroke) {
    double power = sqrt(fmax(stroke.speed - SOFTEST, 0) / (POOL_MAX_CUE_SPEED - SOFTEST));
    return pool_grip_limit((pool_grip){(float)stroke.heading, (float)stroke.elevation, (float)power,
                                       (float)stroke.left, (float)stroke.up});
}

pool_grip pool_grip_limit(pool_grip grip) {
    pool_stroke tip =
        pool_stroke_limit((pool_stroke){.left = nf_clamp(grip.left, -1, 1), .up = nf_clamp(grip.up, -1, 1)});
    return (pool_grip){isfinite(grip.heading) ? nf_wrap_angle(grip.heading) : 0,
                       nf_clamp(grip.elevation, 0, POOL_MAX_ELEVATION), nf_clamp(grip.power, 0, 1),
                       (float)tip.left, (float)tip.up};
}

static void enter(pool_match *match, pool_phase phase) {
    match->phase = phase;
    match->ticks = 0;
}

// A start for the player's own aim.
static float towards_nearest_ball(const pool_rack *rack) {
    pool_ball_set legal = pool_legal_balls(rack);
    pool_vec nearest = {2 * POOL_HALF_LENGTH + 1, 0};
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++) {
        pool_vec way = vec_sub(rack->places[ball], rack->places[POOL_CUE_BALL]);
        if (pool_set_has(legal, ball) && vec_length(way) < vec_length(nearest)) nearest = way;
    }
    return (float)vec_angle(nearest);
}

static void begin_turn(pool_match *match) {
    const pool_rack *rack = &match->rack;
    bool practice = rack->game == POOL_PRACTICE, cleared = !(rack->on_table & POOL_OBJECT_BALLS);
    match->grip = (pool_grip){.heading = towards_nearest_ball(rack),
                              .power = rack->breaking ? BREAK_POWER : USUAL_POWER};
    match->chosen_ball = 0;
    match->chosen_pocket = POOL_ANY_POCKET;
    match->declared = false;
    if (rack->winner != POOL_NOBODY || (practice && cleared && !match->arranged))
        enter(match, POOL_DECIDED);
    else if (rack->question)
        enter(match, POOL_ASKING);
    else
        enter(match, rack->hand && !rack->breaking && !practice ? POOL_PLACING : POOL_AIMING);
}

void pool_match_start(pool_match *match, pool_variant game, bool ideal, uint32_t breaker, uint64_t seed) {
    *match = (pool_match){pool_rack_new(game, ideal, breaker, seed)};
    begin_turn(match);
}

bool pool_match_allows(const pool_match *match, pool_verb verb) {
    const pool_rack *rack = &match->rack;
    bool aiming = match->phase == POOL_AIMING, placing = match->phase == POOL_PLACING,
         at_rest = aiming || placing || match->phase == POOL_ASKING, practice = rack->game == POOL_PRACTICE;
    switch (verb) {
    case POOL_AIM:
    case POOL_SHOOT: return aiming;
    case POOL_PICK_UP: return aiming && rack->hand;
    case POOL_CARRY:
    case POOL_PUT_DOWN: return placing;
    case POOL_CALL: return aiming && pool_needs_call(rack);
    case POOL_DECLARE: return aiming && (pool_needs_call(rack) || rack->may_push_out);
    case POOL_ANSWER: return match->phase == POOL_ASKING;
    case POOL_SKIP: return match->phase == POOL_PLAYING || match->phase == POOL_REVIEWING;
    case POOL_REVIEW: return match->has_shot && (at_rest || match->phase == POOL_DECIDED);
    case POOL_UNDO: return at_rest && match->history_count;
    case POOL_RACK_AGAIN: return at_rest && practice;
    default: return false;
    }
}

pool_call pool_match_call(const pool_match *match, const pool_forecast *forecast) {
    if (!pool_needs_call(&match->rack)) return (pool_call){.push_out = match->declared};
    if (match->declared) return (pool_call){0};
    return (pool_call){match->chosen_ball ? match->chosen_ball : forecast->call.ball,
                       match->chosen_pocket == POOL_ANY_POCKET ? forecast->call.pocket
                                                               : match->chosen_pocket};
}

// Balls that only spin on the spot are not waited for.
static double seconds_of(const pool_rack *rack, pool_stroke stroke) {
    pool_shot shot;
    pool_rack_strike(rack, stroke, &shot);
    bool moving = true;
    for (pool_event event; moving && pool_shot_step(&shot, INFINITY, &event);) {
        moving = false;
        for (uint32_t i = 0; i < shot.ball_count; i++)
            moving |= shot.balls[i].motion == POOL_ROLLING || shot.balls[i].motion == POOL_SLIDING;
    }
    return shot.time;
}

static void remember(pool_match *match) {
    if (match->rack.game != POOL_PRACTICE) return;
    if (match->history_count == POOL_UNDO_DEPTH)
        memmove(match->history, match->history + 1, --match->history_count * sizeof *match->history);
    match->history[match->history_count++] = match->rack;
}

static void strike(pool_match *match) {
    pool_stroke stroke = pool_grip_stroke(match->grip);
    pool_forecast forecast = pool_foresee(&match->rack, stroke);
    remember(match);
    match->has_shot = true;
    match->has_verdict = false;
    match->before = match->rack;
    match->struck = match->grip;
    match->call = pool_match_call(match, &forecast);
    match->seconds = seconds_of(&match->rack, stroke);
    match->showings++;
    enter(match, POOL_PLAYING);
}

static void judge(pool_match *match) {
    pool_rack *rack = &match->rack;
    pool_shot shot;
    pool_sighting seen = {0};
    pool_rack_strike(rack, pool_grip_stroke(match->struck), &shot);
    for (pool_event event; pool_shot_step(&shot, INFINITY, &event);) pool_watch(&seen, rack, &shot, &event);
    match->verdict = pool_judge(rack, match->call, &seen, &shot);
    match->has_verdict = true;
    pool_tally *tally = &match->tallies[match->verdict.shooter];
    tally->shots++;
    tally->fouls += match->verdict.foul != POOL_NO_FOUL;
    if (!match->verdict.foul) tally->pots += (uint32_t)__builtin_popcount(seen.pocketed);
    begin_turn(match);
}

static void end_showing(pool_match *match) {
    if (match->phase == POOL_PLAYING)
        judge(match);
    else
        enter(match, match->interrupted);
}

uint32_t pool_match_sure_winner(const pool_match *match) {
    pool_match ahead = *match;
    if (ahead.phase == POOL_STRIKING) strike(&ahead);
    if (ahead.phase == POOL_PLAYING) judge(&ahead);
    return ahead.rack.winner;
}

// The nearest place within the cushions and the player's rights, beside any ball that lies there.
static pool_vec settle(const pool_rack *rack, uint32_t ball, pool_vec place) {
    const double hair = 1e-5, end = POOL_HALF_LENGTH - POOL_BALL_RADIUS - hair,
                 side = POOL_HALF_WIDTH - POOL_BALL_RADIUS - hair;
    place.x =
        fmin(fmax(place.x, -end), rack->hand == POOL_HAND_BEHIND_STRING ? POOL_HEAD_STRING - hair : end);
    place.y = fmin(fmax(place.y, -side), side);
    for (uint32_t other = 0; other < POOL_BALLS; other++) {
        pool_vec away = vec_sub(place, rack->places[other]);
        if (other != ball && pool_set_has(rack->on_table, other) && vec_length(away) < POOL_BALL_DIAMETER)
            return vec_add_scaled(rack->places[other], vec_unit(away), POOL_BALL_DIAMETER + hair);
    }
    return place;
}

static bool is_in_pocket(pool_vec place) {
    for (uint32_t i = 0; i < POOL_POCKETS; i++)
        if (vec_distance(place, POOL_POCKET_LIST[i].centre) < POOL_POCKET_RADIUS) return true;
    return false;
}

static void carry(pool_match *match, uint32_t ball, pool_vec wanted) {
    pool_rack *rack = &match->rack;
    pool_vec place = settle(rack, ball, wanted);
    if (ball == POOL_CUE_BALL) {
        if (!pool_rack_may_place(rack, place)) return;
        rack->places[ball] = place;
        match->grip.heading = towards_nearest_ball(rack);
    } else if (rack->game == POOL_PRACTICE) {
        match->arranged = true;
        if (is_in_pocket(wanted)) {
            rack->on_table &= ~(1U << ball);
        } else if (pool_rack_has_room(rack, ball, place)) {
            rack->places[ball] = place;
            rack->on_table |= 1U << ball;
        }
    }
}

// The stroke comes back with the balls, so that it can be tried again a little differently.
static void undo(pool_match *match) {
    bool of_last_shot = match->has_verdict;
    match->rack = match->history[--match->history_count];
    match->arranged = true;
    match->has_verdict = false;
    begin_turn(match);
    if (of_last_shot) match->grip = match->struck;
}

static void rack_again(pool_match *match) {
    remember(match);
    match->rack = pool_rack_new(POOL_PRACTICE, match->rack.ideal, 0, nf_random_bits(&match->rack.random));
    match->tallies[0] = (pool_tally){0};
    match->arranged = match->has_verdict = false;
    begin_turn(match);
}

static void answer(pool_match *match, pool_answer given) {
    if (!pool_may_answer(&match->rack, given)) return;
    pool_give_answer(&match->rack, given);
    match->has_verdict = false;
    begin_turn(match);
}

void pool_match_obey(pool_match *match, pool_order order, bool own_turn) {
    if (!pool_match_allows(match, order.verb) ||
        !(own_turn || order.verb == POOL_SKIP || order.verb == POOL_REVIEW))
        return;
    switch (order.verb) {
    case POOL_SHOOT: enter(match, POOL_STRIKING); // fall through
    case POOL_AIM: match->grip = pool_grip_limit(order.grip); break;
    case POOL_PICK_UP: enter(match, POOL_PLACING); break;
    case POOL_CARRY: carry(match, order.ball, order.place); break;
    case POOL_PUT_DOWN: enter(match, POOL_AIMING); break;
    case POOL_CALL:
        match->chosen_ball =
            order.ball && pool_set_has(pool_legal_balls(&match->rack), order.ball) ? order.ball : 0;
        match->chosen_pocket = order.choice;
        match->declared = false;
        break;
    case POOL_DECLARE: match->declared = !match->declared; break;
    case POOL_ANSWER: answer(match, (pool_answer)order.choice); break;
    case POOL_SKIP: end_showing(match); break;
    case POOL_REVIEW:
        match->interrupted = match->phase;
        match->showings++;
        enter(match, POOL_REVIEWING);
        break;
    case POOL_UNDO: undo(match); break;
    default: rack_again(match); break;
    }
}

double pool_match_shot_time(const pool_match *match, float alpha) {
    double seconds = fmax((double)match->ticks - 1 + alpha, 0) / NF_TICKS_PER_SECOND;
    return match->phase == POOL_REVIEWING ? seconds * POOL_REVIEW_SPEED : seconds;
}

void pool_match_tick(pool_match *match) {
    match->ticks++;
    if (match->phase == POOL_STRIKING && match->ticks > POOL_STRIKE_TICKS)
        strike(match);
    else if (match->phase == POOL_DECIDED && match->ticks > DECIDED_TICKS)
        enter(match, POOL_OVER);
    else if (pool_match_allows(match, POOL_SKIP) && pool_match_shot_time(match, 0) > match->seconds + LINGER)
        end_showing(match);
}
