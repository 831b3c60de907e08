// A game's `serialize` puts all of its rules back, over a later state of the same round.
#include "round/round.h"
#include "support/testing.h"

#include <maze.h>
#include <outpost.h>
#include <stdlib.h>

enum { STRETCH_TICKS = 30, ROUND_TICKS = 2400 };

static void run_stretch_twice(nfi_round *round) {
    nf_error err;
    nfi_round_moment moment;
    nfi_tick_inputs inputs[STRETCH_TICKS];
    assert_ok(nfi_round_save(round, &moment, &err), &err);
    uint32_t count = 0;
    for (; count < STRETCH_TICKS && !nfi_round_is_over(round); count++) {
        inputs[count] = nfi_round_gather(round, NULL, NULL);
        assert_ok(nfi_round_advance(round, &inputs[count], &err), &err);
    }
    uint64_t hash = nfi_round_hash(round);
    assert_ok(nfi_round_load(round, &moment, &err), &err);
    for (uint32_t i = 0; i < count; i++) assert_ok(nfi_round_advance(round, &inputs[i], &err), &err);
    if (nfi_round_hash(round) != hash)
        fail_msg("%s goes another way from tick %u", round->desc->name, (unsigned)moment.ticks);
    nf_bytes_free(&moment.state);
}

static void play_with_bots(const nf_game_desc *desc) {
    nf_error err;
    nfi_recording from = {.setup = {.seed = 7, .difficulty = NF_NORMAL}};
    for (size_t i = 0; i < desc->setting_count; i++) from.setup.settings[i] = nfi_setting_of(desc, i).initial;
    nf_game game = {
        .data = calloc(1, desc->data_size), .options = &(nf_options){0}, .settings = from.setup.settings};
    nfi_round round = {.desc = desc, .game = &game};
    assert_ok(!desc->load || desc->load(&game, &err), &err);
    assert_ok(nfi_round_start(&round,
                              &(nfi_round_desc){.kind = NFI_ROUND_PLAYED, .from = &from, .autoplay = true},
                              NULL, &err),
              &err);
    while (game.ticks < ROUND_TICKS && !nfi_round_is_over(&round)) run_stretch_twice(&round);
    assert_true(game.ticks > STRETCH_TICKS);
    nfi_round_end(&round);
    if (desc->unload) desc->unload(&game);
    nf_bytes_free(&game.level);
    free(game.data);
}

TEST(games_that_can_be_saved_go_the_same_way_after_a_load) {
    const nf_game_desc *const games[] = {&maze_game, &outpost_game};
    for (size_t i = 0; i < NF_COUNT(games); i++) play_with_bots(games[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_that_can_be_saved_go_the_same_way_after_a_load)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
