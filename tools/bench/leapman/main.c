// Holds the longest thought of LeapMan's bot to a quarter of a frame.
#include "bot/bot.h"

#include <ninefold/clock.h>
#include <ninefold/program.h>

enum { SEEDS = 30, TRIES = 3 };

// The least of a few tries, so that another process taking the core does not count.
static double time_thought(const leap_bot *bot, const leap_world *world) {
    double least = INFINITY;
    for (uint32_t i = 0; i < TRIES; i++) {
        leap_bot copy = *bot;
        double began = nf_clock_seconds();
        leap_bot_way(&copy, world, 0);
        least = fmin(least, nf_clock_seconds() - began);
    }
    return least;
}

int main(int argc, char **argv) {
    nf_options_desc usage = {.program = "bench_leapman",
                             .about = "Times the longest thought of LeapMan's bot."};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &(nf_options){0}, &status)) return status;
    double longest = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        leap_world world;
        leap_start(&world, (leap_setup){seed, (nf_difficulty)(seed % 3), 1, LEAP_FLOORS});
        leap_bot bot = leap_bot_make(seed, NF_HARD);
        while (!leap_is_decided(&world)) {
            longest = fmax(longest, time_thought(&bot, &world));
            leap_tick(&world, (leap_input){{leap_bot_way(&bot, &world, 0)}});
        }
    }
    double share = longest * NF_TICKS_PER_SECOND;
    printf("LeapMan's bot: the longest thought in %d descents took %.2f ms, %.1f%% of a frame\n", SEEDS,
           longest * 1000, share * 100);
    return share < 0.25 ? NF_EXIT_DONE : NF_EXIT_FAILED;
}
