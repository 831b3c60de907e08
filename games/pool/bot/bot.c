#include "bot.h"

typedef struct {
    double error; // As a share of the computer pool tournaments' standard one.
    double most_spin;
    double foresight; // How much the next shot counts.
    uint32_t pot_ideas, loose_ideas, field, first_tries;
    bool banks;
} skill;

static const skill SKILLS[] = {
    [POOL_BOT_EASY] = {4.5, 0.15, 0.1, 30, 30, 8, 4, false},
    [POOL_BOT_NORMAL] = {1.7, 0.35, 0.6, 120, 100, 16, 5, true},
    [POOL_BOT_HARD] = {0.4, 0.5, 1, 400, 300, POOL_BOT_FIELD, 6, true},
};

enum { BREAK_IDEAS = 4, CORRECTIONS = 2, SHOT_OVERHEAD = 8 };

// The sum of four is near enough to a bell curve, and has no freak tail.
static double gaussian(nf_random *random) {
    double sum = -2;
    for (uint32_t i = 0; i < 4; i++) sum += nf_random_unit(random);
    return sum * sqrt(3);
}

static pool_stroke with_error(pool_bot *bot, pool_stroke stroke) {
    const double degree = NF_PI / 180, tip = 0.0005 / POOL_BALL_RADIUS;
    double error = SKILLS[bot->strength].error;
    stroke.heading += gaussian(&bot->random) * error * 0.125 * degree;
    stroke.speed *= 1 + gaussian(&bot->random) * error * 0.035;
    stroke.left += gaussian(&bot->random) * error * tip;
    stroke.up += gaussian(&bot->random) * error * tip;
    return pool_stroke_limit(stroke);
}

// Roughly the chance of winning, for the player who has just shot.
static double worth(const pool_bot *bot, const pool_rack *after) {
    uint32_t me = bot->rack.turn;
    if (after->winner != POOL_NOBODY) return after->winner == me ? 1.1 : -0.6;
    if (after->turn != me && after->hand != POOL_HAND_NONE) return after->fouls[me] > 1 ? -0.2 : -0.05;
    double foresight = SKILLS[bot->strength].foresight,
           outlook = 0.5 + (pool_outlook(after) - 0.5) * foresight;
    // After a push-out the other player takes the better side of the table.
    if (after->question == POOL_ASK_PUSH_OUT) return 0.45 * fmin(outlook, 1 - outlook);
    return after->turn == me ? 0.45 + 0.55 * outlook : 0.45 * (1 - outlook);
}

static pool_rack placed(const pool_bot *bot, const pool_plan *plan) {
    pool_rack rack = bot->rack;
    rack.places[POOL_CUE_BALL] = plan->cue_place;
    return rack;
}

// Aims at the ghost ball, then moves it by as much as throw and swerve sent the ball astray.
static bool aim_pot(const pool_bot *bot, pool_idea *idea, uint32_t *work) {
    pool_rack rack = placed(bot, &idea->plan);
    pool_stroke *stroke = &idea->plan.stroke;
    double wanted = vec_angle(idea->direction), aimed = wanted;
    for (uint32_t i = 0;; i++) {
        pool_vec ghost = pool_ghost_ball(&rack, idea->plan.call.ball, vec_heading(aimed));
        stroke->heading = vec_angle(vec_sub(ghost, idea->plan.cue_place)) - pool_squirt(stroke->left);
        if (i == CORRECTIONS) return true;
        pool_shot shot;
        pool_event event = {0};
        pool_rack_strike(&rack, *stroke, &shot);
        while (event.kind != POOL_EVENT_BALLS && pool_shot_step(&shot, INFINITY, &event)) ++*work;
        if (event.kind != POOL_EVENT_BALLS || event.other != idea->plan.call.ball) return false;
        pool_ball sent = shot.balls[event.other];
        pool_ball_grip(&sent);
        aimed -= nf_atan2(vec_cross(idea->direction, sent.velocity), vec_dot(idea->direction, sent.velocity));
    }
}

// Pots and other shots each keep their own part of the field, as their promise is not measured alike.
static void enter(pool_bot *bot, pool_candidate candidate) {
    uint32_t size = SKILLS[bot->strength].field, room = candidate.pots ? size - size / 4 : size / 4,
             count = 0;
    pool_candidate *worst = NULL;
    for (pool_candidate *other = bot->field; other < bot->field + bot->field_count; other++) {
        if (other->pots != candidate.pots) continue;
        count++;
        if (!worst || other->promise < worst->promise) worst = other;
    }
    if (count < room)
        bot->field[bot->field_count++] = candidate;
    else if (worst && candidate.promise > worst->promise)
        *worst = candidate;
}

// A loose shot that happens to drop a legal ball is called as such: that is how kicks and combinations are
// found.
static void call_what_drops(const pool_rack *rack, const pool_sighting *seen, pool_call *call) {
    pool_ball_set dropped = seen->pocketed & pool_legal_balls(rack);
    if (!dropped || call->ball) return;
    call->ball = (uint32_t)__builtin_ctz(dropped);
    call->pocket = seen->pockets[call->ball];
}

static void try_idea(pool_bot *bot, pool_idea idea, uint32_t *work) {
    pool_rack rack = placed(bot, &idea.plan);
    pool_shot shot;
    pool_sighting seen = {0};
    pool_rack_strike(&rack, idea.plan.stroke, &shot);
    for (pool_event event; pool_shot_step(&shot, INFINITY, &event); ++*work)
        pool_watch(&seen, &rack, &shot, &event);
    call_what_drops(&rack, &seen, &idea.plan.call);
    pool_verdict verdict = pool_judge(&rack, idea.plan.call, &seen, &shot);
    pool_candidate candidate = {idea.plan, verdict.result == POOL_PLAYS_ON || verdict.result == POOL_WON,
                                worth(bot, &rack)};
    if (candidate.pots) {
        // An untold margin is a fluke's, and a long shot's outcome is the less certain.
        double margin = idea.margin > 0 ? idea.margin : 0.0004, stray = SKILLS[bot->strength].error * 0.0022;
        candidate.promise *= margin / sqrt(margin * margin + stray * stray);
    }
    candidate.promise -= 0.002 * shot.event_count;
    enter(bot, candidate);
}

static uint32_t idea_count(const pool_bot *bot) {
    const skill *own = &SKILLS[bot->strength];
    return bot->rack.breaking ? BREAK_IDEAS : own->pot_ideas + own->loose_ideas;
}

static void try_next_idea(pool_bot *bot, uint32_t *work) {
    const skill *own = &SKILLS[bot->strength];
    uint32_t number = bot->ideas_tried++;
    if (bot->rack.breaking) {
        try_idea(bot, pool_break_idea(&bot->rack, &bot->random), work);
    } else if (number < own->pot_ideas && bot->aims.count) {
        // The lesser of two draws, so that easier aims get more of the tries.
        uint32_t one = nf_random_below(&bot->random, bot->aims.count),
                 other = nf_random_below(&bot->random, bot->aims.count);
        pool_idea idea =
            pool_pot_idea(&bot->aims.items[one < other ? one : other], own->most_spin, &bot->random);
        if (aim_pot(bot, &idea, work)) try_idea(bot, idea, work);
    } else {
        try_idea(bot, pool_loose_idea(&bot->rack, &bot->random), work);
    }
}

// An insertion sort, because qsort may order equals differently from one system to the next.
static void drop_worse_half(pool_bot *bot) {
    for (uint32_t i = 1; i < bot->field_count; i++) {
        pool_candidate moving = bot->field[i];
        uint32_t at = i;
        for (; at && bot->field[at - 1].total < moving.total; at--) bot->field[at] = bot->field[at - 1];
        bot->field[at] = moving;
    }
    bot->field_count = (bot->field_count + 1) / 2;
    bot->next_candidate = 0;
    bot->tries_wanted *= 2;
}

static void rehearse(pool_bot *bot, uint32_t *work) {
    pool_candidate *candidate = &bot->field[bot->next_candidate];
    pool_rack rack = placed(bot, &candidate->plan);
    pool_play(&rack, with_error(bot, candidate->plan.stroke), candidate->plan.call, work);
    candidate->total += worth(bot, &rack);
    if (++candidate->tries == bot->tries_wanted && ++bot->next_candidate == bot->field_count)
        drop_worse_half(bot);
}

void pool_bot_begin(pool_bot *bot, const pool_rack *rack, pool_strength strength, uint64_t seed) {
    *bot = (pool_bot){.rack = *rack,
                      .strength = strength,
                      .random = nf_random_seeded(seed),
                      .tries_wanted = SKILLS[strength].first_tries};
    if (!rack->breaking) bot->aims = pool_find_aims(rack, SKILLS[strength].banks, &bot->random);
}

bool pool_bot_think(pool_bot *bot, uint32_t events) {
    for (uint32_t work = 0; !bot->decided && work < events; work += SHOT_OVERHEAD) {
        if (bot->ideas_tried < idea_count(bot)) {
            try_next_idea(bot, &work);
        } else if (bot->field_count > 1) {
            rehearse(bot, &work);
        } else {
            bot->plan = bot->field[0].plan;
            bot->plan.stroke = with_error(bot, bot->plan.stroke);
            bot->decided = true;
        }
    }
    return bot->decided;
}

pool_answer pool_bot_answer(const pool_rack *rack) {
    if (rack->question == POOL_ASK_WEAK_BREAK) return POOL_BREAK_AGAIN;
    if (pool_outlook(rack) > 0.4 || rack->hand != POOL_HAND_NONE) return POOL_PLAY_ON;
    return rack->question == POOL_ASK_PUSH_OUT ? POOL_HAND_BACK : POOL_BREAK_AGAIN;
}
