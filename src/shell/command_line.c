// A game as a whole program: its flags and its loop.
#include "shell/shell.h"

#include "core/error.h"
#include "shell/output.h"

typedef struct {
    nf_flag flags[NFI_MAX_GAME_FLAGS + NF_MAX_SETTINGS + 3];
    size_t count;
    char mode_words[NF_MAX_MODES * sizeof(nfi_word)];
    uint32_t mode, difficulty, settings[NF_MAX_SETTINGS];
    bool has_mode, has_difficulty, has_setting[NF_MAX_SETTINGS];
    const char *load;
} flag_table;

// Of two with one name, nf_options_parse takes the first.
static void add_flag(flag_table *table, nf_flag flag) { table->flags[table->count++] = flag; }

static void fill_table(flag_table *table, const nf_game_desc *game) {
    for (size_t i = 0; i < game->flag_count; i++) add_flag(table, game->flags[i]);
    for (size_t i = 0; i < game->mode_count; i++) {
        size_t used = strlen(table->mode_words);
        snprintf(table->mode_words + used, sizeof table->mode_words - used, "%s%s", i ? "|" : "",
                 game->modes[i].name);
    }
    if (game->mode_count)
        add_flag(table, (nf_flag){.name = "mode",
                                  .value = table->mode_words,
                                  .help = "Go straight into a round of this kind",
                                  .seen = &table->has_mode,
                                  .choice = &table->mode});
    if (game->has_difficulty)
        add_flag(table, (nf_flag){.name = "difficulty",
                                  .value = NFI_DIFFICULTY_WORDS,
                                  .help = "How hard the game is",
                                  .seen = &table->has_difficulty,
                                  .choice = &table->difficulty});
    for (size_t i = 0; i < game->setting_count; i++) {
        nf_game_setting setting = nfi_setting_of(game, i);
        nf_flag flag = {.name = setting.name,
                        .value = setting.choices ? setting.choices : "N",
                        .help = setting.label,
                        .seen = &table->has_setting[i],
                        .min = setting.min,
                        .max = setting.max};
        if (setting.choices)
            flag.choice = &table->settings[i];
        else
            flag.whole = &table->settings[i];
        add_flag(table, flag);
    }
    if (game->can_save)
        add_flag(table, (nf_flag){.name = "load",
                                  .value = "FILE",
                                  .help = "Go on from a saved game, and change no file",
                                  .text = &table->load});
}

static nf_launch make_plan(const nf_game_desc *game, const flag_table *table, const nf_options *options,
                           nfi_launch_plan *plan, nf_error *err) {
    *plan = nfi_shell_plan(game, options);
    plan->setup.mode = table->mode;
    if (table->has_difficulty) plan->setup.difficulty = (nf_difficulty)table->difficulty;
    for (size_t i = 0; i < game->setting_count; i++)
        if (table->has_setting[i]) plan->setup.settings[i] = (int32_t)table->settings[i];
    const nf_game_setup before = plan->setup;
    nf_launch launch = game->configure ? game->configure(options, &plan->setup, err) : NF_LAUNCH_TITLE;
    for (size_t i = 0; i < game->setting_count; i++)
        plan->given_settings |=
            (uint32_t)(table->has_setting[i] || plan->setup.settings[i] != before.settings[i]) << i;
    plan->has_difficulty = table->has_difficulty || plan->setup.difficulty != before.difficulty;
    plan->has_seed |= plan->setup.seed != before.seed;
    plan->play = launch == NF_LAUNCH_PLAY || table->has_mode;
    plan->load = table->load;
    if (!plan->load || launch > NF_LAUNCH_PLAY || !(plan->play || options->replay)) return launch;
    nf_fail(err, NF_ERR_ARGUMENT, "--load goes on from its own round, so it takes no %s",
            options->replay ? "--replay" : "flag that chooses another");
    return NF_LAUNCH_MISUSED;
}

static void run_loop(nf_app *app, nf_shell *shell) {
    const nf_frame *frame = nf_app_frame(app);
    while (nf_app_poll(app)) {
        while (nf_app_tick(app)) nf_shell_tick(shell, frame);
        if (nf_shell_screen(shell) == NF_SCREEN_CLOSED) nf_app_quit(app);
        if (nf_app_begin_frame(app)) nf_shell_draw(shell, frame, (nf_texture){0});
        nf_app_end_frame(app);
    }
}

static nf_exit play(const nf_game_desc *game, const nfi_launch_plan *plan, const nf_options *options,
                    nf_log log, nf_game_report *report, nf_error *err) {
    nf_app *app = nf_app_open(&(nf_app_desc){.title = nfi_title_of(game),
                                             .fixed_function = game->fixed_function,
                                             .options = *options,
                                             .own_passes = true,
                                             .keep_escape = true,
                                             .log = log},
                              err);
    if (!app) return NF_EXIT_FAILED;
    const nf_frame *frame = nf_app_frame(app);
    nf_audio *audio = options->headless ? NULL : nf_audio_open(&(nf_audio_desc){.log = log});
    nf_shell *shell = nfi_shell_launch(&(nf_shell_desc){.game = game, .audio = audio}, plan, frame, err);
    if (shell) run_loop(app, shell);
    bool done = shell && nf_shell_close(shell, &report->result, err);
    nf_audio_close(audio);
    nf_app_stats stats = nf_app_get_stats(app);
    const char *backend = frame->device ? nf_backend_name(nf_device_get_caps(frame->device).backend) : "none";
    if (!nf_app_close(app, done ? err : NULL) || !done) return NF_EXIT_FAILED;
    return !options->json || nfi_output_result(report, stats, backend, err) ? NF_EXIT_DONE : NF_EXIT_FAILED;
}

static nf_launch done_if(bool succeeded) { return succeeded ? NF_LAUNCH_DONE : NF_LAUNCH_FAILED; }

nf_launch nfi_game_read_flags(const nf_game_desc *game, const char *program, int argc, char **argv,
                              nf_options *options, nfi_launch_plan *plan, nf_bytes *output, nf_error *err) {
    if (!nfi_shell_check(game, err)) return NF_LAUNCH_FAILED;
    flag_table table = {0};
    fill_table(&table, game);
    nf_options_desc usage = {
        .program = program,
        .about = game->tagline ? game->tagline : nfi_title_of(game),
        .notes = game->can_save ? "Esc pauses, F1 shows the controls, F2 restarts, F5 saves and F9 loads."
                                : "Esc pauses, F1 shows the controls and F2 restarts.",
        .shared = NF_FLAGS_APP | NF_FLAGS_GAME | NF_FLAGS_JSON,
        .flags = table.flags,
        .flag_count = table.count};
    switch (nf_options_parse(&usage, argc, argv, options, err)) {
    case NF_OPTIONS_WRONG: return NF_LAUNCH_MISUSED;
    case NF_OPTIONS_VERSION: return done_if(nfi_output_version(output, err));
    case NF_OPTIONS_HELP:
        *output = nf_options_help(&usage);
        return done_if(output->data || nfi_fail_memory(err));
    case NF_OPTIONS_RUN: break;
    }
    nf_launch launch = make_plan(game, &table, options, plan, err);
    if (launch == NF_LAUNCH_DONE && options->json)
        return done_if(nfi_output_seed(output, plan->setup.seed, err));
    return launch == NF_LAUNCH_TITLE ? NF_LAUNCH_PLAY : launch;
}

nf_exit nf_game_run(const nf_game_desc *game, const char *program, int argc, char **argv, nf_log log,
                    nf_game_report *report, nf_error *err) {
    *report = (nf_game_report){0};
    nf_options options = {0};
    nfi_launch_plan plan;
    switch (nfi_game_read_flags(game, program, argc, argv, &options, &plan, &report->output, err)) {
    case NF_LAUNCH_MISUSED: return NF_EXIT_USAGE;
    case NF_LAUNCH_FAILED: return NF_EXIT_FAILED;
    case NF_LAUNCH_DONE: return NF_EXIT_DONE;
    default: return play(game, &plan, &options, log, report, err);
    }
}
