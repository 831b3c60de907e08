#include "referee.h"

#include <stdio.h>

pool_sentence pool_explain(pool_verdict verdict) {
    static const char *const fouls[] = {
        [POOL_FOUL_SCRATCH] = "the cue ball dropped",
        [POOL_FOUL_NO_HIT] = "the cue ball hit nothing",
        [POOL_FOUL_NO_RAIL] = "no ball reached a rail after the hit",
        [POOL_FOUL_WEAK_BREAK] = "fewer than four balls reached a rail",
        [POOL_FOUL_BEHIND_STRING] = "the cue ball did not cross the head string",
    };
    static const char *const results[] = {
        [POOL_PLAYS_ON] = "",
        [POOL_MISSED] = "No ball dropped.",
        [POOL_UNCALLED] = "That was not the called shot.",
        [POOL_SAFETY] = "A safety.",
        [POOL_PUSHED_OUT] = "A push-out.",
        [POOL_FOULED] = "",
        [POOL_WEAK_BREAK] = "A weak break: fewer than four balls reached a rail.",
        [POOL_EIGHT_ON_BREAK] = "The 8 dropped on the break.",
        [POOL_WON] = "The rack is won.",
        [POOL_LOST_EIGHT_EARLY] = "The 8 dropped too early, which loses.",
        [POOL_LOST_EIGHT_ON_FOUL] = "The 8 dropped on a foul, which loses.",
        [POOL_LOST_EIGHT_UNCALLED] = "The 8 dropped in a pocket that was not called, which loses.",
        [POOL_LOST_THREE_FOULS] = "Three fouls in a row lose.",
    };
    char foul[64] = "";
    if (verdict.foul == POOL_FOUL_WRONG_BALL)
        snprintf(foul, sizeof foul, "Foul: the %u was hit first.", verdict.first_hit);
    else if (verdict.foul)
        snprintf(foul, sizeof foul, "Foul: %s.", fouls[verdict.foul]);
    const char *result = verdict.on_two_fouls ? "One more foul loses the rack." : results[verdict.result];
    pool_sentence sentence;
    snprintf(sentence.text, sizeof sentence.text, "%s%s%s", foul, *foul && *result ? " " : "", result);
    return sentence;
}
