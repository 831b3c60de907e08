// Whole descents over many seeds. The argument is how many the search takes at each difficulty.
#include "support/testing.h"

#include "bot/bot.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PLATFORMS = 16384, WAIT_STEP_TICKS = 12, MOST_WAITS = 24, BAND = 16 * LEAP_PIXEL };

static uint64_t seed_count = 20;

// A depth-first search over key presses, with the real tick. It knows nothing of the generator's route.
typedef struct {
    leap_world world; // Just after a landing and the delay, and then after each wait.
    uint32_t next_hop, waits;
} step;

static step steps[MOST_PLATFORMS / 2];
static uint64_t tried[MOST_PLATFORMS]; // For each platform, a bit for each band of the view.

static bool is_unharmed(const leap_world *world) {
    return world->players[0].life == LEAP_FULL_LIFE && !world->players[0].blink_ticks;
}

// False if the player is hurt or no longer over the platform.
static bool linger(leap_world *world, int32_t ticks, bool hands_off) {
    const leap_player *player = world->players;
    leap_platform start = player->last;
    for (; ticks; ticks--)
        leap_tick(world, (leap_input){{hands_off ? 0 : leap_steer(player, (leap_hop){0, start.x})}});
    return is_unharmed(world) && player->last.number == start.number;
}

static bool is_new(const leap_world *world) {
    const leap_player *player = world->players;
    uint64_t band = 1ull << (player->y - world->scroll) / BAND, *seen = &tried[player->last.number];
    bool fresh = !(*seen & band);
    *seen |= band;
    return fresh;
}

// Whether the bottom can be reached with no harm at all, by a player who lets go after each landing.
static bool can_be_survived(const leap_world *start) {
    memset(tried, 0, sizeof tried);
    steps[0] = (step){*start};
    for (size_t depth = 1; depth;) {
        step *top = &steps[depth - 1];
        leap_hop hops[LEAP_MAX_HOPS];
        if (top->next_hop >= leap_list_hops(&top->world, top->world.players, hops)) {
            top->next_hop = 0;
            if (++top->waits > MOST_WAITS || !linger(&top->world, WAIT_STEP_TICKS, false)) depth--;
            continue;
        }
        leap_world after = top->world;
        if (!leap_play_hop(&after, 0, hops[top->next_hop++]) || !is_unharmed(&after)) continue;
        if (after.players[0].fate == LEAP_ARRIVED) return true;
        assert_true(after.made < MOST_PLATFORMS && depth < NF_COUNT(steps));
        if (is_new(&after) && linger(&after, LEAP_REACTION_TICKS, true)) steps[depth++] = (step){after};
    }
    return false;
}

static leap_world start_alone(uint64_t seed, nf_difficulty difficulty, int32_t floors) {
    leap_world world;
    leap_start(&world, (leap_setup){seed, difficulty, 1, floors});
    return world;
}

TEST(no_sequence_is_a_trap) {
    for (nf_difficulty difficulty = NF_EASY; difficulty <= NF_HARD; difficulty++) {
        for (uint64_t seed = 1; seed <= seed_count; seed++) {
            leap_world world = start_alone(seed, difficulty, seed % 20 ? LEAP_FLOORS : LEAP_ABYSS_FLOORS);
            if (!can_be_survived(&world)) fail_msg("seed %u, difficulty %d", (unsigned)seed, difficulty);
        }
    }
}

TEST(the_search_finds_a_trap_that_is_there) {
    leap_world world = start_alone(1, NF_NORMAL, LEAP_FLOORS);
    for (uint32_t i = 1; i < world.platform_count; i++)
        world.platforms[i] =
            (leap_platform){i + 1, LEAP_SPIKED, 2 * LEAP_PIXEL + (int32_t)i % 8 * 100 * LEAP_PIXEL,
                            LEAP_START_Y + 150 * LEAP_PIXEL};
    assert_false(can_be_survived(&world));
}

static int by_size(const void *a, const void *b) { return *(const int32_t *)a - *(const int32_t *)b; }

static int32_t median_floors(nf_difficulty skill) {
    int32_t floors[100];
    const size_t count = NF_COUNT(floors);
    for (size_t seed = 0; seed < count; seed++) {
        leap_world world = start_alone(seed + 1, NF_NORMAL, LEAP_FLOORS);
        leap_bot bot = leap_bot_make(seed, skill);
        while (!leap_is_decided(&world)) leap_tick(&world, (leap_input){{leap_bot_way(&bot, &world, 0)}});
        floors[seed] = leap_best_floor(&world);
    }
    qsort(floors, count, sizeof *floors, by_size);
    print_message("skill %d: least %d, quartiles %d %d %d\n", skill, floors[0], floors[count / 4],
                  floors[count / 2], floors[count * 3 / 4]);
    return floors[(count - 1) / 2];
}

TEST(the_bot_descends_fifty_floors_and_its_skills_differ) {
    int32_t hard = median_floors(NF_HARD), normal = median_floors(NF_NORMAL);
    assert_true(hard >= 50);
    assert_true(normal >= 50 && normal < hard);
    assert_true(median_floors(NF_EASY) < normal);
}

TEST(an_idle_player_soon_dies) {
    for (uint64_t seed = 0; seed < 150; seed++) {
        leap_world world = start_alone(seed, (nf_difficulty)(seed % 3), LEAP_FLOORS);
        while (!leap_is_decided(&world)) leap_tick(&world, (leap_input){0});
        assert_int_equal(leap_outcome(&world, 0), NF_LOST);
        assert_in_range(leap_best_floor(&world), 0, 15);
    }
}

// Bots play one world. In the other, the players have changed places and keys.
TEST(swapping_the_players_swaps_the_result) {
    uint32_t wins[NF_MAX_PLAYERS] = {0}, pushes = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        leap_world world;
        leap_start(&world, (leap_setup){.seed = seed,
                                        .difficulty = NF_HARD,
                                        .players = 2,
                                        .floors = LEAP_FLOORS,
                                        .rivals = seed % 4 != 0});
        leap_world swapped = world;
        swapped.players[0] = world.players[1];
        swapped.players[1] = world.players[0];
        leap_bot bots[] = {leap_bot_make(seed, NF_EASY), leap_bot_make(seed + 100, NF_EASY)};
        while (!leap_is_decided(&world)) {
            int32_t first = leap_bot_way(&bots[0], &world, 0), second = leap_bot_way(&bots[1], &world, 1);
            leap_tick(&world, (leap_input){{first, second}});
            leap_tick(&swapped, (leap_input){{second, first}});
            pushes += (world.players[0].events & LEAP_PUSHED) != 0;
        }
        for (uint32_t i = 0; i < NF_MAX_PLAYERS; i++) {
            const leap_player *a = &world.players[i], *b = &swapped.players[1 - i];
            assert_true(a->x == b->x && a->y == b->y && a->life == b->life && a->gems == b->gems);
            assert_int_equal(leap_outcome(&world, i), leap_outcome(&swapped, 1 - i));
            wins[i] += leap_outcome(&world, i) == NF_WON;
        }
    }
    assert_true(wins[0] && wins[1] && pushes);
}

int main(int argc, char **argv) {
    if (argc > 1) seed_count = strtoull(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sequence_is_a_trap),
        cmocka_unit_test(the_search_finds_a_trap_that_is_there),
        cmocka_unit_test(the_bot_descends_fifty_floors_and_its_skills_differ),
        cmocka_unit_test(an_idle_player_soon_dies),
        cmocka_unit_test(swapping_the_players_swaps_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
