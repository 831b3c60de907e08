// The players' names and the referee's announcements.
#include "../game.h"

#include <stdio.h>

const char *pool_player_name(const pool_session *session, uint32_t player) {
    static const char *const bots[] = {"Rookie", "Regular", "Shark"};
    if (session->mode == POOL_TWO_PLAYERS) return player ? "Player 2" : "Player 1";
    return player ? bots[session->strength] : "You";
}

// "You have" or "Shark has", and then the rest.
static pool_sentence about(const pool_session *session, uint32_t player, const char *you_do,
                           const char *one_does, const char *rest) {
    pool_sentence sentence;
    snprintf(sentence.text, sizeof sentence.text, "%s %s%s", pool_player_name(session, player),
             session->mode != POOL_TWO_PLAYERS && player == 0 ? you_do : one_does, rest);
    return sentence;
}

static pool_sentence what_follows(const pool_session *session) {
    const pool_match *match = &session->match;
    const pool_rack *rack = &match->rack;
    if (rack->winner != POOL_NOBODY) return about(session, rack->winner, "win", "wins", ".");
    if (rack->game == POOL_PRACTICE) return (pool_sentence){""};
    if (rack->question) return about(session, rack->turn, "choose", "chooses", ".");
    if (rack->breaking) return about(session, rack->turn, "break", "breaks", ".");
    if (rack->hand)
        return about(session, rack->turn, "have", "has",
                     rack->hand == POOL_HAND_ANYWHERE ? " ball in hand." : " ball in hand, behind the line.");
    if (match->has_verdict && match->verdict.took_group)
        return about(session, rack->turn, "have", "has",
                     rack->groups[rack->turn] == POOL_SOLIDS ? " the solids." : " the stripes.");
    if (match->has_verdict && match->verdict.shooter == rack->turn) return (pool_sentence){""};
    return about(session, rack->turn, "play", "plays", " next.");
}

pool_sentence pool_announcement(const pool_session *session) {
    const pool_match *match = &session->match;
    pool_sentence reason = {""}, sequel = what_follows(session), whole;
    if (match->has_verdict && match->verdict.result != POOL_WON) reason = pool_explain(match->verdict);
    snprintf(whole.text, sizeof whole.text, "%.100s%s%.50s", reason.text,
             *reason.text && *sequel.text ? " " : "", sequel.text);
    return whole;
}
