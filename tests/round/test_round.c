// A round with no shell.
#include "round/round.h"
#include "support/testing.h"

enum { GOAL = 50, PUSH = 0 };

// The rules count the ticks in which a key is held, and the view its own reactions.
typedef struct {
    uint32_t count, reactions;
} counter;

static bool start(const nf_game *game, nf_error *err) {
    (void)err;
    *(counter *)game->data = (counter){0};
    return true;
}

static void tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    ((counter *)data)->count += nf_action_held(&inputs[0], PUSH);
}

static void status(const void *data, nf_game_status *status) {
    status->score = ((const counter *)data)->count;
    if (status->score == GOAL) status->outcome = NF_WON;
}

static void serialize(void *data, nf_archive *archive) { nf_archive_u32(archive, &((counter *)data)->count); }
static void react(const nf_game *game) { ((counter *)game->data)->reactions++; }

static const nf_action push = {.name = "push", .bindings = {"Space"}};
static const nf_game_desc counter_game = {.name = "counter",
                                          .start = start,
                                          .tick = tick,
                                          .status = status,
                                          .serialize = serialize,
                                          .react = react};

static counter state;
static nf_game game;
static nfi_round played;
static nf_controls controls;
static nf_error err;

static int begin(void **fixture) {
    (void)fixture;
    // Only a game with a device reacts.
    game = (nf_game){
        .data = &state,
        .size = {8, 8},
        .device = nf_device_open(&(nf_device_desc){.size = {8, 8}, .backend = NF_BACKEND_SOFTWARE}, &err)};
    played = (nfi_round){.desc = &counter_game, .game = &game};
    nfi_round_desc desc = {.kind = NFI_ROUND_PLAYED, .from = &(nfi_recording){0}, .record = true};
    return !(game.device && nf_controls_init(&controls, &push, 1, &err) &&
             nfi_round_start(&played, &desc, NULL, &err));
}

static int end(void **fixture) {
    (void)fixture;
    nfi_round_end(&played);
    nf_device_close(game.device);
    return 0;
}

static nfi_tick_inputs step(bool holds_key) {
    nf_input raw = {.keys[NF_KEY_SPACE].down = holds_key};
    nfi_tick_inputs inputs = nfi_round_gather(&played, &controls, &raw);
    assert_ok(nfi_round_advance(&played, &inputs, &err), &err);
    nfi_round_react(&played);
    return inputs;
}

TEST(it_is_played_to_its_end_with_a_reaction_to_each_tick) {
    while (!nfi_round_is_over(&played)) step(game.ticks % 2);
    assert_int_equal(game.ticks, 2 * GOAL);
    assert_int_equal(state.reactions, 2 * GOAL);
    assert_int_equal(played.status.outcome, NF_WON);
}

TEST(ticks_run_again_to_the_same_hash_in_silence) {
    enum { SAVED_AT = 20 };
    while (game.ticks < SAVED_AT) step(true);
    nfi_round_moment moment;
    assert_ok(nfi_round_save(&played, &moment, &err), &err);
    uint64_t saved_hash = nfi_round_hash(&played);
    nfi_tick_inputs inputs[GOAL - SAVED_AT];
    for (size_t i = 0; i < NF_COUNT(inputs); i++) inputs[i] = step(true);
    uint64_t final_hash = nfi_round_hash(&played);
    assert_true(nfi_round_is_over(&played) && final_hash != saved_hash);

    assert_ok(nfi_round_load(&played, &moment, &err), &err);
    assert_true(game.ticks == SAVED_AT && !nfi_round_is_over(&played));
    assert_int_equal(nfi_round_hash(&played), saved_hash);
    for (size_t i = 0; i < NF_COUNT(inputs); i++)
        assert_ok(nfi_round_advance(&played, &inputs[i], &err), &err);
    assert_int_equal(nfi_round_hash(&played), final_hash);
    assert_true(game.ticks == GOAL && nfi_round_is_over(&played));
    assert_int_equal(state.reactions, GOAL);
    nf_bytes_free(&moment.state);
}

TEST(a_replay_holds_only_the_ticks_that_stood) {
    while (game.ticks < 10) step(true);
    nfi_round_moment moment;
    assert_ok(nfi_round_save(&played, &moment, &err), &err);
    while (game.ticks < 30) step(false);
    assert_ok(nfi_round_load(&played, &moment, &err), &err);
    while (game.ticks < 15) step(game.ticks > 11);
    test_path path = scratch_path("counter.replay");
    assert_ok(nfi_round_write_replay(&played, path.text, &err), &err);
    nfi_round_end(&played);

    nfi_recording replay;
    assert_ok(nfi_recording_read(&replay, NFI_RECORDING_REPLAY, &counter_game, path.text, &err), &err);
    assert_ok(
        nfi_round_start(&played, &(nfi_round_desc){.kind = NFI_ROUND_REPLAYED, .from = &replay}, NULL, &err),
        &err);
    while (!nfi_round_is_over(&played)) step(false);
    assert_int_equal(game.ticks, 15);
    assert_int_equal(played.status.score, 13);
    assert_int_equal(nfi_round_hash(&played), replay.final_hash);
    nfi_recording_free(&replay);
    nf_bytes_free(&moment.state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(it_is_played_to_its_end_with_a_reaction_to_each_tick, begin, end),
        cmocka_unit_test_setup_teardown(ticks_run_again_to_the_same_hash_in_silence, begin, end),
        cmocka_unit_test_setup_teardown(a_replay_holds_only_the_ticks_that_stood, begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
