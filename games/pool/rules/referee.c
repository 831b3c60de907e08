#include "referee.h"

enum { EIGHT = 8, NINE = 9, RAILS_FOR_A_BREAK = 4, FOULS_TO_LOSE = 3 };

// A ball that has moved less than this was frozen to the cushion, and so was not driven to it.
#define FROZEN 1e-6

pool_ball_set pool_legal_balls(const pool_rack *rack) {
    pool_ball_set balls = rack->on_table & POOL_OBJECT_BALLS, own = rack->groups[rack->turn];
    if (rack->game == POOL_NINE_BALL) return balls & (0U - balls);
    if (rack->game == POOL_PRACTICE || rack->breaking) return balls;
    if (own) return balls & own ? balls & own : 1U << EIGHT;
    // On an open table, a group that has wholly gone may be claimed.
    return balls & POOL_SOLIDS && balls & POOL_STRIPES ? balls & ~(1U << EIGHT) : balls;
}

bool pool_needs_call(const pool_rack *rack) { return rack->game == POOL_EIGHT_BALL && !rack->breaking; }

void pool_watch(pool_sighting *seen, const pool_rack *rack, const pool_shot *shot, const pool_event *event) {
    pool_vec place = shot->balls[event->ball].position;
    if (event->ball == POOL_CUE_BALL && !seen->first_hit) {
        seen->crossed_string |= place.x >= POOL_HEAD_STRING;
        if (event->kind == POOL_EVENT_BALLS) seen->first_hit = event->other;
    }
    if (event->kind == POOL_EVENT_POCKET) {
        seen->pocketed |= 1U << event->ball;
        seen->pockets[event->ball] = (uint8_t)event->other;
    }
    if ((event->kind == POOL_EVENT_CUSHION || event->kind == POOL_EVENT_TIP) &&
        vec_distance(place, rack->places[event->ball]) > FROZEN) {
        seen->reached_rail |= 1U << event->ball;
        seen->rail_after_hit |= seen->first_hit != 0;
    }
}

static bool is_weak_break(const pool_rack *rack, const pool_sighting *seen) {
    return rack->breaking && !(seen->pocketed & POOL_OBJECT_BALLS) &&
           __builtin_popcount(seen->reached_rail & POOL_OBJECT_BALLS) < RAILS_FOR_A_BREAK;
}

static pool_foul find_foul(const pool_rack *rack, const pool_sighting *seen, bool pushes_out) {
    if (pool_set_has(seen->pocketed, POOL_CUE_BALL)) return POOL_FOUL_SCRATCH;
    if (pushes_out || rack->game == POOL_PRACTICE) return POOL_NO_FOUL;
    if (!seen->first_hit) return POOL_FOUL_NO_HIT;
    if (!pool_set_has(pool_legal_balls(rack), seen->first_hit)) return POOL_FOUL_WRONG_BALL;
    if (rack->hand == POOL_HAND_BEHIND_STRING && !seen->crossed_string &&
        rack->places[seen->first_hit].x < POOL_HEAD_STRING)
        return POOL_FOUL_BEHIND_STRING;
    if (rack->breaking)
        return rack->game == POOL_NINE_BALL && is_weak_break(rack, seen) ? POOL_FOUL_WEAK_BREAK
                                                                         : POOL_NO_FOUL;
    return seen->rail_after_hit || seen->pocketed ? POOL_NO_FOUL : POOL_FOUL_NO_RAIL;
}

static pool_result judge_eight_ball_break(const pool_rack *rack, const pool_sighting *seen, pool_foul foul) {
    if (pool_set_has(seen->pocketed, EIGHT)) return POOL_EIGHT_ON_BREAK;
    if (is_weak_break(rack, seen)) return POOL_WEAK_BREAK;
    if (foul) return POOL_FOULED;
    return seen->pocketed ? POOL_PLAYS_ON : POOL_MISSED;
}

static pool_result judge_eight_ball(const pool_rack *rack, pool_call call, const pool_sighting *seen,
                                    pool_foul foul) {
    if (rack->breaking) return judge_eight_ball_break(rack, seen, foul);
    pool_ball_set legal = pool_legal_balls(rack);
    bool as_called = call.ball < POOL_BALLS && pool_set_has(seen->pocketed & legal, call.ball) &&
                     seen->pockets[call.ball] == call.pocket;
    if (pool_set_has(seen->pocketed, EIGHT)) {
        if (!pool_set_has(legal, EIGHT)) return POOL_LOST_EIGHT_EARLY;
        if (foul) return POOL_LOST_EIGHT_ON_FOUL;
        return as_called && call.ball == EIGHT ? POOL_WON : POOL_LOST_EIGHT_UNCALLED;
    }
    if (foul) return POOL_FOULED;
    if (as_called) return POOL_PLAYS_ON;
    if (!call.ball) return POOL_SAFETY;
    return seen->pocketed ? POOL_UNCALLED : POOL_MISSED;
}

static pool_result judge_nine_ball(const pool_rack *rack, bool pushes_out, const pool_sighting *seen,
                                   pool_foul foul) {
    if (foul) return rack->fouls[rack->turn] + 1 >= FOULS_TO_LOSE ? POOL_LOST_THREE_FOULS : POOL_FOULED;
    if (pushes_out) return POOL_PUSHED_OUT;
    if (pool_set_has(seen->pocketed, NINE)) return POOL_WON;
    return seen->pocketed ? POOL_PLAYS_ON : POOL_MISSED;
}

// If every legal ball lies behind the head string, the one nearest to it is spotted.
static void free_a_legal_ball(pool_rack *rack) {
    pool_ball_set legal = pool_legal_balls(rack);
    uint32_t nearest = 0;
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++)
        if (pool_set_has(legal, ball) && (!nearest || rack->places[ball].x > rack->places[nearest].x))
            nearest = ball;
    if (nearest && rack->places[nearest].x < POOL_HEAD_STRING) pool_rack_spot(rack, nearest, POOL_FOOT_SPOT);
}

static void give_cue_ball(pool_rack *rack, pool_hand hand) {
    rack->hand = hand;
    if (hand == POOL_HAND_BEHIND_STRING) free_a_legal_ball(rack);
    if (!pool_set_has(rack->on_table, POOL_CUE_BALL) ||
        !pool_rack_may_place(rack, rack->places[POOL_CUE_BALL]))
        pool_rack_spot(rack, POOL_CUE_BALL, POOL_HEAD_STRING - POOL_BALL_DIAMETER);
}

static pool_question question_after(pool_result result) {
    switch (result) {
    case POOL_WEAK_BREAK: return POOL_ASK_WEAK_BREAK;
    case POOL_EIGHT_ON_BREAK: return POOL_ASK_EIGHT_ON_BREAK;
    case POOL_PUSHED_OUT: return POOL_ASK_PUSH_OUT;
    default: return POOL_ASK_NOTHING;
    }
}

static void apply(pool_rack *rack, pool_verdict verdict) {
    pool_result result = verdict.result;
    bool broke = rack->breaking, practice = rack->game == POOL_PRACTICE;
    rack->breaking = false;
    rack->hand = POOL_HAND_NONE;
    rack->fouls[verdict.shooter] = verdict.foul ? rack->fouls[verdict.shooter] + 1 : 0;
    if (result >= POOL_WON) {
        rack->winner = result == POOL_WON ? verdict.shooter : 1 - verdict.shooter;
        return;
    }
    uint32_t last_ball = rack->game == POOL_NINE_BALL ? NINE : EIGHT;
    if (!practice && !pool_set_has(rack->on_table, last_ball))
        pool_rack_spot(rack, last_ball, POOL_FOOT_SPOT);
    if (!practice && (verdict.foul || (result != POOL_PLAYS_ON && result != POOL_EIGHT_ON_BREAK)))
        rack->turn = 1 - rack->turn;
    rack->may_push_out = rack->game == POOL_NINE_BALL && broke && !verdict.foul;
    rack->question = question_after(result);
    if (verdict.foul || practice)
        give_cue_ball(rack,
                      broke && rack->game == POOL_EIGHT_BALL ? POOL_HAND_BEHIND_STRING : POOL_HAND_ANYWHERE);
}

pool_verdict pool_judge(pool_rack *rack, pool_call call, const pool_sighting *seen, const pool_shot *shot) {
    bool pushes_out = call.push_out && rack->may_push_out;
    pool_verdict verdict = {
        .foul = find_foul(rack, seen, pushes_out), .shooter = rack->turn, .first_hit = seen->first_hit};
    if (rack->game == POOL_EIGHT_BALL)
        verdict.result = judge_eight_ball(rack, call, seen, verdict.foul);
    else if (rack->game == POOL_NINE_BALL)
        verdict.result = judge_nine_ball(rack, pushes_out, seen, verdict.foul);
    else
        verdict.result = verdict.foul ? POOL_FOULED : POOL_PLAYS_ON;

    verdict.took_group = pool_needs_call(rack) && verdict.result == POOL_PLAYS_ON && !rack->groups[0];
    if (verdict.took_group) {
        rack->groups[rack->turn] = call.ball < EIGHT ? POOL_SOLIDS : POOL_STRIPES;
        rack->groups[1 - rack->turn] = call.ball < EIGHT ? POOL_STRIPES : POOL_SOLIDS;
    }
    for (uint32_t ball = 0; ball < shot->ball_count; ball++) rack->places[ball] = shot->balls[ball].position;
    rack->on_table &= ~seen->pocketed;
    apply(rack, verdict);
    verdict.on_two_fouls = rack->game == POOL_NINE_BALL && rack->fouls[verdict.shooter] == FOULS_TO_LOSE - 1;
    return verdict;
}

pool_verdict pool_play(pool_rack *rack, pool_stroke stroke, pool_call call, uint32_t *work) {
    pool_shot shot;
    pool_sighting seen = {0};
    pool_rack_strike(rack, stroke, &shot);
    for (pool_event event; pool_shot_step(&shot, INFINITY, &event);) pool_watch(&seen, rack, &shot, &event);
    *work += shot.event_count;
    return pool_judge(rack, call, &seen, &shot);
}

bool pool_may_answer(const pool_rack *rack, pool_answer answer) {
    switch (rack->question) {
    case POOL_ASK_NOTHING: return false;
    case POOL_ASK_WEAK_BREAK: return answer <= POOL_HAND_BACK;
    case POOL_ASK_EIGHT_ON_BREAK: return answer == POOL_PLAY_ON || answer == POOL_BREAK_AGAIN;
    case POOL_ASK_PUSH_OUT: return answer == POOL_PLAY_ON || answer == POOL_HAND_BACK;
    }
    return false;
}

void pool_give_answer(pool_rack *rack, pool_answer answer) {
    if (!pool_may_answer(rack, answer)) return;
    if (answer == POOL_HAND_BACK) rack->turn = 1 - rack->turn;
    if (answer != POOL_PLAY_ON && rack->question != POOL_ASK_PUSH_OUT)
        *rack = pool_rack_new(rack->game, rack->ideal, rack->turn, nf_random_bits(&rack->random));
    rack->question = POOL_ASK_NOTHING;
}
