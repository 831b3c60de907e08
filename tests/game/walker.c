#include "walker.h"

static bool start(const nf_game *game, nf_error *err) {
    if (game->setup.text[0]) return nf_fail(err, NF_ERR_NOT_FOUND, "no level is called %s", game->setup.text);
    *(walker *)game->data = (walker){.stride = game->setup.settings[STRIDE],
                                     .level = (uint32_t)game->setup.values[0],
                                     .mixed = game->setup.seed};
    return true;
}

static void tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    walker *self = data;
    for (uint32_t i = 0; i < NF_MAX_PLAYERS; i++) {
        const nf_player_input *in = &inputs[i];
        self->places[i] += self->stride * (nf_action_held(in, WALK_RIGHT) - nf_action_held(in, WALK_LEFT));
        self->jumps += nf_action_pressed(in, JUMP);
        float sum = in->look.x + 3 * in->look.y + 5 * in->wheel + 7 * in->values[7] +
                    nf_action_axis(in, WALK_LEFT, WALK_RIGHT);
        self->mixed = self->mixed * 31 + (uint64_t)(int64_t)(sum * 255) + in->released;
    }
    self->pointer = inputs[0].pointer;
}

static void status(const void *data, nf_game_status *status) {
    const walker *self = data;
    if (self->places[0] >= GOAL) status->outcome = NF_WON;
    if (self->places[0] <= PIT) status->outcome = NF_LOST;
    status->score = self->jumps + 1;
    snprintf(status->summary, sizeof status->summary, "Well walked\nJumps\t%u", self->jumps);
}

static void serialize(void *data, nf_archive *archive) {
    walker *self = data;
    for (uint32_t i = 0; i < NF_MAX_PLAYERS; i++) nf_archive_i32(archive, &self->places[i]);
    nf_archive_u32(archive, &self->jumps);
    nf_archive_u64(archive, &self->mixed);
    nf_archive_vec2(archive, &self->pointer);
}

static bool next(const void *data, nf_game_setup *setup) {
    setup->values[0]++;
    return ((const walker *)data)->places[0] >= GOAL;
}

static void bot(void *data, uint32_t player, nf_player_input *input) {
    walker *self = data;
    (void)player;
    nf_action_push(input, WALK_RIGHT, 0.8f);
    nf_action_push(input, JUMP, ++self->bot_calls % 10 < 5);
    input->values[7] = (float)(self->bot_calls % 7) / 3;
}

static void react(const nf_game *game) { ((walker *)game->data)->reactions++; }

static void draw(const nf_game *game) {
    nf_canvas_begin(game->canvas, &(nf_canvas_view){.size = {GOAL, GOAL}});
    nf_canvas_rect(game->canvas, (nf_rect){(float)((walker *)game->data)->places[0], 0, 10, GOAL},
                   (nf_color){1, 0, 0, 1});
    nf_canvas_end(game->canvas, NULL);
}

static const nf_action actions[] = {{"left", "Left", {"Left|A|Left Stick Left", "A|Left Stick Left"}},
                                    {"right", "Right", {"Right|D|Left Stick Right", "D|Left Stick Right"}},
                                    {"jump", "Jump", {"Space|Mouse Left|Pad A", "W|Pad A"}}};
static const nf_game_mode modes[] = {
    {"solo", "Solo"},
    {"race", "Race", .players = 2, .scoring = NF_SCORES_FASTEST},
    {"bot", "Against the bot", .second_is_bot = true, .scoring = NF_SCORES_NONE}};
static const nf_game_setting settings[] = {
    {"stride", "Stride", .min = 1, .max = 5, .initial = 1, .for_rules = true},
    {"bob", "Head bob", .choices = "off|on", .initial = 1}};
static const nf_help_page help[] = {
    {.title = "Walking", .text = "Go right.\n\nGoal\tA hundred steps away.\n"}};

const nf_game_desc walker_game = {.name = "walker",
                                  .version = 2,
                                  .data_size = sizeof(walker),
                                  .actions = actions,
                                  .action_count = NF_COUNT(actions),
                                  .modes = modes,
                                  .mode_count = NF_COUNT(modes),
                                  .settings = settings,
                                  .setting_count = NF_COUNT(settings),
                                  .help = help,
                                  .help_count = NF_COUNT(help),
                                  .has_difficulty = true,
                                  .can_save = true,
                                  .start = start,
                                  .tick = tick,
                                  .status = status,
                                  .serialize = serialize,
                                  .next = next,
                                  .bot = bot,
                                  .react = react,
                                  .draw = draw};

const walker *seat_state(const seat *s) { return nf_shell_game(s->shell)->data; }

test_path seat_file(const seat *s, const char *name) {
    test_path path;
    snprintf(path.text, sizeof path.text, "%.900s/walker/%s", s->folder.text, name);
    return path;
}

void write_file(const seat *s, const char *name, const char *text) {
    assert_true(nf_file_write(seat_file(s, name).text, text, strlen(text), NULL));
}

void assert_file_has(const seat *s, const char *name, const char *part) {
    nf_error err;
    nf_bytes bytes = nf_file_read(seat_file(s, name).text, &err);
    assert_ok(bytes.data, &err);
    assert_contains((const char *)bytes.data, part);
    nf_bytes_free(&bytes);
}

run run_game(const nf_game_desc *game, const char *flags, const char *last) {
    char words[2048], *argv[32];
    int argc = 0;
    snprintf(words, sizeof words, "walker --headless --seed 1 %s", flags);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) argv[argc++] = word;
    if (last) argv[argc++] = (char *)last;
    run done = {0};
    nf_game_report report;
    done.status = nf_game_run(game, "walker", argc, argv, seat_log(&done.log), &report, &done.err);
    done.result = report.result;
    if (report.output.data) snprintf(done.output, sizeof done.output, "%s", (const char *)report.output.data);
    nf_bytes_free(&report.output);
    return done;
}
