// A match as bytes, and an order as an input. Both come from files, so neither is trusted.
#include "match.h"

#define LONGEST_SHOT 600.0 // Seconds; far beyond any real one.
#define ROUNDING 1e-5

void pool_order_write(pool_order order, nf_player_input *input) {
    pool_grip grip = order.grip;
    *input = order.verb == POOL_AIM || order.verb == POOL_SHOOT
                 ? (nf_player_input){.values = {(float)order.verb, grip.heading, grip.elevation, grip.power,
                                                grip.left, grip.up}}
                 : (nf_player_input){.values = {(float)order.verb, (float)order.ball, (float)order.choice,
                                                (float)order.place.x, (float)order.place.y}};
}

static uint32_t whole_below(float value, uint32_t limit) {
    return value >= 0 && value < (float)limit ? (uint32_t)value : 0;
}

pool_order pool_order_read(const nf_player_input *input) {
    const float *v = input->values, far = 100;
    return (pool_order){(pool_verb)whole_below(v[0], POOL_VERBS),
                        {v[1], v[2], v[3], v[4], v[5]},
                        whole_below(v[1], POOL_BALLS),
                        whole_below(v[2], POOL_ANY_POCKET + 1),
                        {nf_clamp(v[3], -far, far), nf_clamp(v[4], -far, far)}};
}

static void check_places(const pool_rack *rack, nf_archive *archive) {
    if (rack->winner == POOL_NOBODY && !pool_set_has(rack->on_table, POOL_CUE_BALL))
        nf_archive_reject(archive, "the cue ball is missing");
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++) {
        pool_vec place = rack->places[ball];
        bool on_table = pool_set_has(rack->on_table, ball);
        if (!(vec_length(place) < 2 * POOL_HALF_LENGTH) || (on_table && !pool_table_holds(place, ROUNDING)))
            nf_archive_reject(archive, "a ball is off the table");
        for (uint32_t other = 0; on_table && other < ball; other++)
            if (pool_set_has(rack->on_table, other) &&
                vec_distance(place, rack->places[other]) < POOL_BALL_DIAMETER - ROUNDING)
                nf_archive_reject(archive, "two balls overlap");
    }
}

static void archive_rack(pool_rack *rack, nf_archive *archive) {
    NF_ARCHIVE_ENUM(archive, rack->game, POOL_PRACTICE + 1);
    nf_archive_bool(archive, &rack->ideal);
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++) {
        nf_archive_double(archive, &rack->places[ball].x);
        nf_archive_double(archive, &rack->places[ball].y);
    }
    nf_archive_below(archive, &rack->on_table, 1U << POOL_BALLS);
    nf_archive_below(archive, &rack->turn, POOL_NOBODY);
    nf_archive_below(archive, &rack->winner, POOL_NOBODY + 1);
    for (uint32_t player = 0; player < 2; player++) {
        nf_archive_below(archive, &rack->groups[player], 1U << POOL_BALLS);
        nf_archive_u32(archive, &rack->fouls[player]);
    }
    NF_ARCHIVE_ENUM(archive, rack->hand, POOL_HAND_ANYWHERE + 1);
    NF_ARCHIVE_ENUM(archive, rack->question, POOL_ASK_PUSH_OUT + 1);
    nf_archive_bool(archive, &rack->breaking);
    nf_archive_bool(archive, &rack->may_push_out);
    nf_archive_u64(archive, &rack->random.state);
    if (nf_archive_loading(archive)) check_places(rack, archive);
}

static void archive_grip(pool_grip *grip, nf_archive *archive) {
    float *const fields[] = {&grip->heading, &grip->elevation, &grip->power, &grip->left, &grip->up};
    for (size_t i = 0; i < NF_COUNT(fields); i++) {
        nf_archive_float(archive, fields[i]);
        if (!(fabsf(*fields[i]) < 2 * NF_PIF)) nf_archive_reject(archive, "the cue is out of range");
    }
}

static void archive_shot(pool_match *match, nf_archive *archive) {
    archive_rack(&match->before, archive);
    archive_grip(&match->struck, archive);
    nf_archive_below(archive, &match->call.ball, POOL_BALLS);
    nf_archive_below(archive, &match->call.pocket, POOL_POCKETS);
    nf_archive_bool(archive, &match->call.push_out);
    nf_archive_double(archive, &match->seconds);
    if (!(match->seconds < LONGEST_SHOT)) nf_archive_reject(archive, "the shot never ends");
    nf_archive_u32(archive, &match->showings);
    nf_archive_bool(archive, &match->has_verdict);
    pool_verdict *verdict = &match->verdict;
    NF_ARCHIVE_ENUM(archive, verdict->result, POOL_LOST_THREE_FOULS + 1);
    NF_ARCHIVE_ENUM(archive, verdict->foul, POOL_FOUL_BEHIND_STRING + 1);
    nf_archive_below(archive, &verdict->shooter, POOL_NOBODY);
    nf_archive_below(archive, &verdict->first_hit, POOL_BALLS);
    nf_archive_bool(archive, &verdict->took_group);
    nf_archive_bool(archive, &verdict->on_two_fouls);
}

void pool_match_serialize(pool_match *match, nf_archive *archive) {
    archive_rack(&match->rack, archive);
    NF_ARCHIVE_ENUM(archive, match->phase, POOL_PHASES);
    NF_ARCHIVE_ENUM(archive, match->interrupted, POOL_PHASES);
    nf_archive_u32(archive, &match->ticks);
    archive_grip(&match->grip, archive);
    nf_archive_below(archive, &match->chosen_ball, POOL_BALLS);
    nf_archive_below(archive, &match->chosen_pocket, POOL_ANY_POCKET + 1);
    nf_archive_bool(archive, &match->declared);
    nf_archive_bool(archive, &match->has_shot);
    if (match->has_shot)
        archive_shot(match, archive);
    else if (pool_match_allows(match, POOL_SKIP))
        nf_archive_reject(archive, "a shot is running that was never struck");
    for (pool_tally *tally = match->tallies; tally < match->tallies + NF_COUNT(match->tallies); tally++) {
        nf_archive_u32(archive, &tally->shots);
        nf_archive_u32(archive, &tally->pots);
        nf_archive_u32(archive, &tally->fouls);
    }
    nf_archive_bool(archive, &match->arranged);
    nf_archive_below(archive, &match->history_count, POOL_UNDO_DEPTH + 1);
    for (uint32_t i = 0; i < match->history_count; i++) archive_rack(&match->history[i], archive);
}
