// Whatever people or bots do, a game takes back each state that it saves, and goes on from it as it would
// have.
#include "round/round.h"
#include "support/testing.h"

#include <maze.h>
#include <ninefold/random.h>
#include <outpost.h>
#include <pool.h>
#include <stdlib.h>

enum { TICKS_BETWEEN_STARTS = 100, ROUND_TICKS = 3000 };

typedef struct {
    nf_options options;
    nf_game game;
    nfi_round round;
} player;

static void open_game(player *self, const nf_game_desc *desc, const nf_game_setup *setup) {
    nf_error err;
    *self = (player){.round = {.desc = desc, .game = &self->game}};
    self->game =
        (nf_game){.data = calloc(1, desc->data_size), .options = &self->options, .settings = setup->settings};
    assert_ok(!desc->load || desc->load(&self->game, &err), &err);
}

static void start(player *self, const nfi_recording *from) {
    nf_error err;
    nfi_round_desc desc = {.kind = NFI_ROUND_PLAYED, .from = from, .autoplay = true};
    assert_ok(nfi_round_start(&self->round, &desc, NULL, &err), &err);
}

static void close_game(player *self) {
    nfi_round_end(&self->round);
    if (self->round.desc->unload) self->round.desc->unload(&self->game);
    nf_bytes_free(&self->game.level);
    free(self->game.data);
}

// The values suit Pool's Up, whose orders are a verb and a few small numbers.
static void mash(nf_player_input *input, size_t action_count, nf_random *random) {
    uint32_t before = input->held, action = nf_random_below(random, (uint32_t)action_count);
    if (!nf_random_below(random, 3)) nf_action_push(input, action, !nf_random_below(random, 3));
    input->pressed = input->held & ~before;
    input->released = before & ~input->held;
    input->look = (nf_vec2){nf_random_between(random, -20, 20), nf_random_between(random, -5, 5)};
    input->values[0] = (float)nf_random_below(random, 60);
    for (size_t i = 1; i < NF_INPUT_VALUES; i++) input->values[i] = nf_random_between(random, -1, 2);
}

static void play_beside_a_twin(const nf_game_desc *desc, uint32_t mode, bool by_bots) {
    nf_error err;
    nfi_recording from = {.setup = {.seed = 3 + mode, .mode = mode, .difficulty = NF_EASY}};
    for (size_t i = 0; i < desc->setting_count; i++) from.setup.settings[i] = nfi_setting_of(desc, i).initial;
    player original, twin, loader;
    open_game(&original, desc, &from.setup);
    open_game(&twin, desc, &from.setup);
    open_game(&loader, desc, &from.setup);
    start(&original, &from);
    start(&loader, &from);
    nf_random random = nf_random_seeded(mode);
    nfi_tick_inputs inputs = {0};
    while (original.game.ticks < ROUND_TICKS && !nfi_round_is_over(&original.round)) {
        nfi_round_moment moment;
        assert_ok(nfi_round_save(&original.round, &moment, &err), &err);
        if (moment.ticks % TICKS_BETWEEN_STARTS == 0) {
            nfi_recording save = {.version = desc->version,
                                  .setup = from.setup,
                                  .level = original.game.level,
                                  .first_tick = moment.ticks,
                                  .state = moment.state};
            nfi_round_end(&twin.round);
            start(&twin, &save);
        }
        assert_ok(nfi_round_load(&loader.round, &moment, &err), &err);
        nf_bytes_free(&moment.state);
        if (by_bots) inputs = nfi_round_gather(&original.round, NULL, NULL);
        for (size_t seat = 0; !by_bots && seat < NF_MAX_PLAYERS; seat++)
            mash(&inputs.seats[seat], desc->action_count, &random);
        assert_ok(nfi_round_advance(&original.round, &inputs, &err), &err);
        assert_ok(nfi_round_advance(&twin.round, &inputs, &err), &err);
        if (!nfi_round_is_over(&loader.round))
            assert_ok(nfi_round_advance(&loader.round, &inputs, &err), &err);
        if (nfi_round_hash(&twin.round) != nfi_round_hash(&original.round))
            fail_msg("%s, mode %u: a save goes another way at tick %u", desc->name, mode,
                     (unsigned)moment.ticks);
    }
    assert_true(original.game.ticks > TICKS_BETWEEN_STARTS);
    close_game(&original);
    close_game(&twin);
    close_game(&loader);
}

static void try_each_mode(const nf_game_desc *desc) {
    for (uint32_t mode = 0; mode < desc->mode_count; mode++) {
        play_beside_a_twin(desc, mode, false);
        play_beside_a_twin(desc, mode, true);
    }
}

TEST(maze_takes_back_its_saves) { try_each_mode(&maze_game); }
TEST(pool_takes_back_its_saves) { try_each_mode(&pool_game); }
TEST(outpost_takes_back_its_saves) { try_each_mode(&outpost_game); }

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(maze_takes_back_its_saves),
                                       cmocka_unit_test(pool_takes_back_its_saves),
                                       cmocka_unit_test(outpost_takes_back_its_saves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
