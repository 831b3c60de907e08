// Measures how Outpost's tick grows with its enemies, the bot's slowest thought, and memory over an hour.
// bench_peer/compare.py measures its frames.
#include "bot/bot.h"
#include "outpost.h"
#include "rules/campaign.h"

#include <ninefold/clock.h>

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { ROUNDS = 5, MINUTE = 60 * OP_SECOND };

static nf_error err;

static void require(bool succeeded) {
    if (!succeeded) exit(nf_program_fail("bench_outpost", &err));
}

// ---- Crowds ----

static bool is_free(const op_level *level, nf_cell cell) {
    for (uint32_t i = 0; i < level->thing_count; i++)
        if (op_same_cell(level->things[i].cell, cell)) return false;
    return op_terrain_at(level, cell).role == OP_FLOOR;
}

static void add_enemies(op_level *level, uint32_t count, nf_random *random) {
    while (count) {
        nf_cell cell = op_cell_of_index(level, nf_random_below(random, op_cell_count(level)));
        if (is_free(level, cell))
            level->things[level->thing_count++] = (op_thing){OP_ENEMY, count-- % OP_BOSS, cell};
    }
}

// Every enemy hunts a player who runs in circles and cannot die.
static double seconds_a_tick(uint32_t enemies, uint64_t seed) {
    enum { SIDE = 48, TICKS = 20 * OP_SECOND };
    static op_world world;
    op_level level;
    nf_random random = nf_random_seeded(seed);
    require(op_arena_generate(&level, seed, SIDE, &err));
    add_enemies(&level, enemies, &random);
    require(op_world_open(&world, &(op_world_desc){&level, seed, NF_NORMAL}, &err));
    for (uint32_t i = 0; i < enemies; i++) world.enemies[i].state = OP_SEARCHING;
    nf_player_input input = {.look = {0.01f, 0}};
    nf_action_push(&input, OP_FORWARD, 1);
    double start = nf_clock_seconds();
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        world.player.kit.health = OP_MAX_HEALTH;
        op_world_tick(&world, &input);
    }
    double seconds = (nf_clock_seconds() - start) / TICKS;
    op_world_close(&world);
    op_level_free(&level);
    return seconds;
}

static bool measure_crowds(void) {
    enum { SEEDS = 4, MOST_RATIO = 12 };
    double few = 0, many = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        double best_few = INFINITY, best_many = INFINITY;
        for (uint32_t round = 0; round < ROUNDS; round++) {
            best_few = fmin(best_few, seconds_a_tick(20, seed));
            best_many = fmin(best_many, seconds_a_tick(200, seed));
        }
        few += best_few / SEEDS;
        many += best_many / SEEDS;
    }
    printf("a tick takes %.3f ms with 20 enemies and %.3f ms with 200: x%.1f (at most %d)\n", few * 1000,
           many * 1000, many / few, MOST_RATIO);
    return many / few <= MOST_RATIO;
}

// ---- The bot ----

// Each tick counts with its best of the rounds, which play alike, so that an interruption is not blamed on
// it.
static double slowest_tick(int32_t level) {
    enum { MOST_TICKS = 5 * MINUTE };
    static op_round game;
    static double best[MOST_TICKS];
    double slowest = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        op_bot bot;
        require(op_round_open(&game, &(nf_game_setup){.seed = 1, .settings[OP_SET_LEVEL] = level},
                              (nf_log){0}, &err) &&
                op_bot_open(&bot, &game.world, &err));
        slowest = 0;
        for (uint32_t tick = 0; tick < MOST_TICKS && game.world.outcome == NF_UNFINISHED; tick++) {
            nf_player_input input = {0};
            double start = nf_clock_seconds();
            op_bot_play(&bot, &input);
            op_world_tick(&game.world, &input);
            best[tick] = fmin(nf_clock_seconds() - start, round ? best[tick] : INFINITY);
            slowest = fmax(slowest, best[tick]);
        }
        op_bot_close(&bot);
        op_round_close(&game);
    }
    return slowest;
}

static bool measure_bot(void) {
    double slowest = 0;
    for (int32_t level = 0; level < OP_LEVELS; level++) slowest = fmax(slowest, slowest_tick(level));
    printf("the slowest tick of the campaign, with the bot's thinking, takes %.2f ms (a frame has 16.7)\n",
           slowest * 1000);
    return slowest < OP_TICK / 4;
}

// ---- Memory ----

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

// Enter takes the first choice of the screen after a level: the next one, or the same again.
static void press_on(nf_input *input, bool is_over) {
    nf_input_settle(input);
    if (is_over) nf_input_apply(input, &(nf_event){.kind = NF_EVENT_KEY, .key = NF_KEY_ENTER, .down = true});
    nf_input_apply(input, &(nf_event){NF_EVENT_KEY, NF_KEY_ENTER});
}

// The bot plays the campaign, and then its last level over and over. A frame is drawn every few seconds.
static bool measure_memory(void) {
    enum { DRAW_EVERY = 3 * OP_SECOND, MOST_MEGABYTES = 200, MOST_GROWTH = 2 };
    static nf_input input;
    nf_options options = {.headless = true, .autoplay = true, .has_seed = true, .seed = 1};
    nf_frame frame = {.device = nf_device_open(&(nf_device_desc){.backend = NF_BACKEND_SOFTWARE}, &err),
                      .options = &options,
                      .input = &input,
                      .delta = DRAW_EVERY * OP_TICK};
    require(frame.device);
    // Bots save nothing, so the folder is never made. It keeps the user's own settings out of the measure.
    nf_shell_desc desc = {.game = &outpost_game, .menus = true, .data_folder = "build/bench_outpost_data"};
    nf_shell *shell = nf_shell_open(&desc, &frame, &err);
    require(shell);
    double peaks[2];
    for (size_t half = 0; half < NF_COUNT(peaks); half++) {
        for (uint32_t tick = 0; tick < 30 * MINUTE; tick++) {
            press_on(&input, nf_shell_screen(shell) == NF_SCREEN_OVER);
            nf_shell_tick(shell, &frame);
            if (tick % DRAW_EVERY) continue;
            nf_shell_draw(shell, &frame, (nf_texture){0});
            require(nf_device_present(frame.device, &err));
        }
        peaks[half] = peak_megabytes();
    }
    require(nf_shell_game(shell)->setup.settings[OP_SET_LEVEL] == OP_LEVELS - 1 ||
            nf_fail(&err, NF_ERR_ARGUMENT, "the bot did not reach the last level"));
    require(nf_shell_close(shell, NULL, &err));
    nf_device_close(frame.device);
    printf("memory peaks at %.1f MB after half an hour of play and %.1f MB after an hour (at most %d)\n",
           peaks[0], peaks[1], MOST_MEGABYTES);
    return peaks[1] < MOST_MEGABYTES && peaks[1] - peaks[0] < MOST_GROWTH;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        bool (*measure)(void);
    } parts[] = {{"memory", measure_memory}, {"crowds", measure_crowds}, {"bot", measure_bot}};
    bool passed = true;
    for (size_t i = 0; i < NF_COUNT(parts); i++)
        if (argc < 2 || !strcmp(argv[1], parts[i].name)) passed &= parts[i].measure();
    return !passed;
}
