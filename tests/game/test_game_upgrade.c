// The example game gets a second version, as docs/game-shell.md tells its author to.
#define main starfall_main
int main(int argc, char **argv);
#include "examples/game.c" // NOLINT(bugprone-suspicious-include): its rules are static.
#undef main

#include "support/seat.h"

// The second version counts the ticks, and lists its modes the other way round.
typedef struct {
    starfall first;
    uint32_t ticks;
} sequel;

static void tick_sequel(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    tick(data, inputs);
    ((sequel *)data)->ticks++;
}

static void serialize_sequel(void *data, nf_archive *archive) {
    if (nf_archive_version(archive) >= 1) nf_archive_u32(archive, &((sequel *)data)->ticks);
    serialize(data, archive);
}

static bool upgrade(uint32_t version, nf_game_setup *setup, nf_bytes *level, nf_error *err) {
    (void)level, (void)err;
    if (version < 1) setup->mode = 1 - setup->mode;
    return true;
}

static nf_game_desc sequel_game(void) {
    static nf_game_mode swapped[2];
    swapped[0] = modes[TOGETHER];
    swapped[1] = modes[SOLO];
    nf_game_desc second = game;
    second.version = 1;
    second.has_oldest_version = true;
    second.upgrade = upgrade;
    second.modes = swapped;
    second.data_size = sizeof(sequel);
    second.tick = tick_sequel;
    second.serialize = serialize_sequel;
    return second;
}

static const sequel *state_of(const seat *s) { return nf_shell_game(s->shell)->data; }
static uint64_t first_hash(const seat *s) {
    return nf_archive_hash(serialize, nf_shell_game(s->shell)->data);
}

TEST(old_saves_go_on_as_if_the_game_had_never_stopped) {
    seat straight = {0}, s = {0};
    seat_open(&straight, &game, "straight");
    seat_tap(&straight, "Enter Enter");
    seat_hold(&straight, NF_KEY_LEFT, 200);
    seat_open(&s, &game, "saves");
    seat_tap(&s, "Enter Enter");
    seat_hold(&s, NF_KEY_LEFT, 200);
    seat_close(&s);

    nf_game_desc second = sequel_game();
    for (uint32_t runs = 1; runs <= 2; runs++) {
        seat_open(&s, &second, "saves");
        assert_string_equal(seat_note(&s), "One player · 0:03");
        seat_tap(&s, "Enter");
        seat_hold(&s, NF_KEY_RIGHT, 15);
        seat_hold(&straight, NF_KEY_RIGHT, 15);
        assert_int_equal(first_hash(&s), first_hash(&straight));
        assert_int_equal(state_of(&s)->ticks, 15 * runs);
        seat_close(&s);
        assert_string_equal(s.warnings, "");
    }
    seat_close(&straight);
}

static void tick_otherwise(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    tick_sequel(data, inputs);
    ((sequel *)data)->first.baskets[0]++;
}

TEST(an_old_replay_is_checked_as_its_own_version_hashed_it) {
    test_path path = scratch_path("first.replay");
    seat s = {.options.record = path.text};
    seat_open(&s, &game, "replays");
    seat_tap(&s, "Enter Enter");
    seat_hold(&s, NF_KEY_LEFT, 20);
    nf_game_result recorded = seat_close(&s);

    nf_game_desc second = sequel_game();
    s.options = (nf_options){.replay = path.text};
    seat_open(&s, &second, "replays");
    seat_wait(&s, 20);
    assert_int_equal(seat_close(&s).state_hash, recorded.state_hash);
    assert_string_equal(s.warnings, "");
    second.tick = tick_otherwise;
    seat_open(&s, &second, "replays");
    seat_wait(&s, 20);
    seat_close(&s);
    assert_contains(s.warnings, "another state than was recorded");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_saves_go_on_as_if_the_game_had_never_stopped),
        cmocka_unit_test(an_old_replay_is_checked_as_its_own_version_hashed_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
