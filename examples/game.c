// A whole game on the shell: catch the stars and dodge the rocks. The shell adds the menus, settings, best
// scores, saves and replays. Try --help, or --headless --autoplay --json.
#include <ninefold/ninefold.h>

enum { LEFT, RIGHT };    // The actions.
enum { SOLO, TOGETHER }; // The modes.
enum { LIVES, TRAILS };  // The settings.
enum { WIDTH = 1280, HEIGHT = 720, GROUND = 640, REACH = 62, SPEED = 11, GOAL = 50, DROPS = 7 };

typedef struct {
    nf_vec2 at;
    float fall; // A tick.
    bool is_rock;
} drop;

typedef struct {
    nf_random random;
    uint32_t players, lives, caught, difficulty;
    float baskets[NF_MAX_PLAYERS], moved[NF_MAX_PLAYERS];
    drop drops[DROPS];
} starfall;

static drop new_drop(starfall *self) {
    drop made = {.fall = 2.5f + (float)self->difficulty + (float)self->caught / 16};
    made.at.x = nf_random_between(&self->random, REACH, WIDTH - REACH);
    made.at.y = nf_random_between(&self->random, -HEIGHT, -REACH);
    made.is_rock = nf_random_below(&self->random, 3) == 0;
    return made;
}

static bool start(const nf_game *game, nf_error *err) {
    (void)err;
    starfall *self = game->data;
    *self =
        (starfall){nf_random_seeded(game->setup.seed), game->players, (uint32_t)game->setup.settings[LIVES],
                   .difficulty = game->setup.difficulty, .baskets = {WIDTH * 0.6f, WIDTH * 0.4f}};
    for (uint32_t i = 0; i < DROPS; i++) self->drops[i] = new_drop(self);
    return true;
}

static void tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    starfall *self = data;
    for (uint32_t i = 0; i < self->players; i++) {
        float to = nf_clamp(self->baskets[i] + SPEED * nf_action_axis(&inputs[i], LEFT, RIGHT), REACH,
                            WIDTH - REACH);
        self->moved[i] = to - self->baskets[i];
        self->baskets[i] = to;
    }
    for (drop *one = self->drops; one < self->drops + DROPS; one++) {
        bool lands = one->at.y < GROUND - 30 && one->at.y + one->fall >= GROUND - 30, hit = false;
        one->at.y += one->fall;
        for (uint32_t i = 0; i < self->players; i++)
            hit |= lands && fabsf(self->baskets[i] - one->at.x) < REACH;
        if (hit && one->is_rock && self->lives) self->lives--;
        if (hit && !one->is_rock) self->caught++;
        if (hit || one->at.y > HEIGHT) *one = new_drop(self);
    }
}

static void status(const void *data, nf_game_status *status) {
    const starfall *self = data;
    status->score = 10 * self->caught + (self->caught >= GOAL ? 100 * self->lives : 0);
    status->outcome = self->caught >= GOAL ? NF_WON : self->lives ? NF_UNFINISHED : NF_LOST;
    if (status->outcome)
        snprintf(status->summary, sizeof status->summary, "Stars\t%u of %d\nLives left\t%u", self->caught,
                 GOAL, self->lives);
}

// What `start` takes from the setup and never changes need not be here.
static void serialize(void *data, nf_archive *archive) {
    starfall *self = data;
    nf_archive_u64(archive, &self->random.state);
    nf_archive_u32(archive, &self->lives);
    nf_archive_u32(archive, &self->caught);
    for (uint32_t i = 0; i < self->players; i++) nf_archive_float(archive, &self->baskets[i]);
    for (drop *one = self->drops; one < self->drops + DROPS; one++) {
        nf_archive_vec2(archive, &one->at);
        nf_archive_float(archive, &one->fall);
        nf_archive_bool(archive, &one->is_rock);
    }
}

static void bot(void *data, uint32_t player, nf_player_input *input) {
    const starfall *self = data;
    float x = self->baskets[player], way = 0, lowest = -HEIGHT;
    for (const drop *one = self->drops; one < self->drops + DROPS; one++) {
        bool threatens = one->is_rock && one->at.y > GROUND - 160 && fabsf(one->at.x - x) < REACH + 2 * SPEED;
        if (one->at.y > GROUND - 30 || one->at.y < lowest || (one->is_rock && !threatens)) continue;
        lowest = one->at.y;
        way = !threatens ? (one->at.x - x) / SPEED : x < one->at.x ? -1 : 1;
    }
    nf_action_push(input, way < 0 ? LEFT : RIGHT, fabsf(way));
}

static void draw_drop(const nf_game *game, drop one) {
    nf_vec2 at = {one.at.x, one.at.y - one.fall * (1 - game->alpha)};
    nf_color color = nf_color_hex(one.is_rock ? 0x8A7F96 : 0xFFD95A);
    if (!one.is_rock && game->settings[TRAILS])
        nf_canvas_panel(
            game->canvas,
            &(nf_panel){{at.x - 4, at.y - 110, 8, 110}, nf_color_fade(color, 0), nf_color_fade(color, 0.5f)});
    if (!one.is_rock) nf_canvas_glow(game->canvas, at, 46, nf_color_fade(color, 0.4f));
    nf_vec2 points[5];
    for (uint32_t i = 0; i < 5; i++) {
        float angle = at.y / 60 + (float)i * 2 * NF_PIF / 5;
        points[i] = (nf_vec2){at.x + 24 * nf_cosf(angle), at.y + 24 * nf_sinf(angle)};
    }
    if (one.is_rock) nf_canvas_polygon(game->canvas, points, 5, color);
    for (uint32_t i = 0; i < 5 && !one.is_rock; i++) {
        nf_vec2 spike[] = {points[i], nf_vec2_lerp(at, points[(i + 1) % 5], 0.4f),
                           nf_vec2_lerp(at, points[(i + 2) % 5], 0.2f),
                           nf_vec2_lerp(at, points[(i + 3) % 5], 0.2f),
                           nf_vec2_lerp(at, points[(i + 4) % 5], 0.4f)};
        nf_canvas_polygon(game->canvas, spike, 5, color);
    }
}

static void draw(const nf_game *game) {
    const starfall *self = game->data;
    nf_canvas *canvas = game->canvas;
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = {WIDTH, HEIGHT}});
    nf_rect all = nf_canvas_bounds(canvas);
    nf_canvas_panel(canvas, &(nf_panel){all, nf_color_hex(0x141A3C), nf_color_hex(0x7A3E78)});
    for (uint32_t i = 0; i < DROPS; i++) draw_drop(game, self->drops[i]);
    nf_canvas_rect(canvas, (nf_rect){all.x, GROUND, all.width, all.height}, nf_color_hex(0x1B1533));
    for (uint32_t i = 0; i < self->players; i++) {
        float x = self->baskets[i] - self->moved[i] * (1 - game->alpha);
        nf_canvas_arc(canvas, (nf_vec2){x, GROUND - 56}, 50, 0.3f, NF_PIF - 0.3f, 12,
                      nf_color_hex(i ? 0xFF8FA3 : 0x6FE3D0));
    }
    if (!game->is_backdrop)
        nf_canvas_print(canvas, (nf_vec2){32, 20}, &(nf_text_style){32, .bold = true}, "★ %u / %d    ♥ %u",
                        self->caught, GOAL, self->lives);
    nf_canvas_end(canvas, NULL);
}

static const nf_action actions[] = {
    [LEFT] = {"left", "Move left", {"Left|A|Pad Left|Left Stick Left", "A|Pad Left|Left Stick Left"}},
    [RIGHT] = {"right", "Move right", {"Right|D|Pad Right|Left Stick Right", "D|Pad Right|Left Stick Right"}},
};
static const nf_game_mode modes[] = {
    [SOLO] = {"solo", "One player", "Fifty stars, and the sky falls faster with each."},
    [TOGETHER] = {"together", "Two players", "Two baskets that share their lives.", .players = 2},
};
static const nf_game_setting settings[] = {
    [LIVES] = {"lives", "Lives", .min = 1, .max = 9, .initial = 3, .for_rules = true},
    [TRAILS] = {"trails", "Star trails", .choices = "off|on", .initial = 1},
};
static const nf_help_page help[] = {
    {"How to play",
     "Move the basket under the stars as they fall. Fifty of them win the night.\n\n"
     "Stars\tTen points each. One that you miss costs nothing.\n"
     "Rocks\tEach takes a life. Every life that you keep to the end is worth a hundred points."},
};

static const nf_game_desc game = {
    .name = "starfall",
    .title = "Starfall",
    .tagline = "Catch the stars. Mind the rocks.",
    .data_size = sizeof(starfall),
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
    .bot = bot,
    .draw = draw,
};

int main(int argc, char **argv) { return nf_game_main(&game, argv[0], argc, argv); }
