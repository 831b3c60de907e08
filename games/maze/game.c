// Joins the rules and the view to the shell.
#include "game.h"

#include "maze.h"

static maze_scene scene_of(const nf_game *game) {
    maze_data *self = game->data;
    return maze_scene_make(game, &self->view, &self->round, self->mode == MAZE_RUSH ? &self->rush : NULL);
}

static bool load(const nf_game *game, nf_error *err) {
    maze_data *self = game->data;
    if (!game->device) return true;
    return maze_assets_load(&self->view.assets, game, err) &&
           (self->view.particles = nf_particles_create(NULL, err));
}

static void unload(const nf_game *game) {
    maze_data *self = game->data;
    nf_particles_destroy(self->view.particles);
    maze_assets_free(&self->view.assets, game);
    maze_round_free(&self->round);
}

// Each world in turn.
static maze_plan backdrop_plan(maze_data *self, uint64_t seed) {
    return (maze_plan){.recipe = {.size = {11, 9}, .algorithm = MAZE_BACKTRACKER, .seed = seed},
                       .world = (maze_world)(self->backdrops++ % MAZE_WORLD_COUNT),
                       .first_person = true};
}

static bool make_level(const nf_game_setup *setup, nf_bytes *level, nf_error *err) {
    maze_plan plan;
    if (setup->mode == MAZE_RUSH) return true;
    if (!maze_plan_from_setup(setup, &plan, err)) return false;
    *level = maze_plan_store(plan, err);
    return level->data;
}

static bool start(const nf_game *game, nf_error *err) {
    maze_data *self = game->data;
    maze_plan plan;
    if (!maze_plan_from_setup(&game->setup, &plan, err)) return false;
    if (game->level.size && !maze_plan_restore(&plan, game->level, err)) return false;
    if (game->is_backdrop) plan = backdrop_plan(self, game->setup.seed);
    self->mode = (maze_mode)game->setup.mode;
    self->earlier_stars = (uint32_t)game->setup.values[MAZE_VALUE_STARS];
    // A rush goes through every world, and must not stop to load one.
    for (maze_world world = MAZE_GARDEN; game->device && world < MAZE_WORLD_COUNT; world++)
        if ((world == plan.world || self->mode == MAZE_RUSH) &&
            !maze_assets_load_world(&self->view.assets, game, world, err))
            return false;
    maze_view_reset(&self->view);
    return self->mode == MAZE_RUSH ? maze_rush_start(&self->rush, &self->round, game->setup.seed, err)
                                   : maze_round_start(&self->round, &plan, err);
}

static void tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    maze_data *self = data;
    self->view.input = inputs[0];
    if (self->mode == MAZE_RUSH)
        maze_rush_tick(&self->rush, &self->round, &inputs[0]);
    else
        maze_round_tick(&self->round, &inputs[0]);
}

static void describe_rush(const maze_data *self, nf_game_status *status) {
    status->outcome = NF_LOST;
    status->unranked = self->rush.saw_solution || self->round.saw_solution;
    snprintf(status->headline, sizeof status->headline, "Time is up");
    snprintf(status->summary, sizeof status->summary, "Mazes escaped\t%u\nGems\t%u%s", self->rush.escapes,
             self->rush.gems, status->unranked ? "\nNot ranked: the solution was shown." : "");
}

static void describe_escape(const maze_data *self, nf_game_status *status) {
    static const char *const verdicts[] = {"★ ☆ ☆   You got out", "★ ★ ☆   Well run", "★ ★ ★   Perfect"};
    const maze_round *round = &self->round;
    const maze_recipe *recipe = &round->plan.recipe;
    uint32_t stars = maze_stars(round);
    status->outcome = NF_WON;
    status->unranked = round->saw_solution || round->hints || round->plan.shows_carving;
    snprintf(status->headline, sizeof status->headline, "%s", verdicts[stars - 1]);
    char last[64] = "";
    if (round->saw_solution || round->hints)
        snprintf(last, sizeof last, "\nNot ranked: %s.",
                 round->saw_solution ? "the solution was shown" : "a hint was taken");
    else if (round->plan.level > 1)
        snprintf(last, sizeof last, "\nStars so far\t%u", self->earlier_stars + stars);
    snprintf(status->summary, sizeof status->summary,
             "Par\t%s, %s\nGems\t%u of %u\nSteps\t%u (shortest way: %u)%s",
             nf_ticks_text(maze_par_ticks(round), 0).text,
             round->ticks <= maze_par_ticks(round) ? "beaten" : "missed", maze_gems_taken(round),
             round->gem_count, round->steps, round->shortest_steps, last);
    if (round->plan.level)
        snprintf(status->board, sizeof status->board, "Level %u", round->plan.level);
    else
        snprintf(status->board, sizeof status->board, "%u×%u %s%s%s", recipe->size.width, recipe->size.height,
                 maze_algorithm_name(recipe->algorithm), recipe->loops ? " loops" : "",
                 round->plan.fog ? " fog" : "");
}

static void status(const void *data, nf_game_status *status) {
    const maze_data *self = data;
    const maze_round *round = &self->round;
    bool is_rush = self->mode == MAZE_RUSH;
    status->score = is_rush ? maze_rush_score(&self->rush) : maze_score(round);
    status->capture_mouse = round->first_person && !round->carving;
    if (round->failed) {
        status->outcome = NF_LOST;
        snprintf(status->headline, sizeof status->headline, "Out of memory for the maze");
    } else if (is_rush && !self->rush.ticks_left) {
        describe_rush(self, status);
    } else if (!is_rush && round->escaped) {
        describe_escape(self, status);
    }
}

static void serialize(void *data, nf_archive *archive) {
    maze_data *self = data;
    if (self->mode == MAZE_RUSH)
        maze_rush_serialize(&self->rush, &self->round, archive);
    else if (!self->round.failed)
        maze_round_serialize(&self->round, archive);
}

static bool next(const void *data, nf_game_setup *setup) {
    const maze_data *self = data;
    uint32_t level = self->round.plan.level;
    if (self->mode == MAZE_RUSH || !self->round.escaped || !level || level == MAZE_MAX_LEVEL) return false;
    setup->seed = maze_next_seed(setup->seed);
    setup->values[MAZE_VALUE_LEVELS_DONE] = level;
    setup->values[MAZE_VALUE_STARS] += maze_stars(&self->round);
    return true;
}

static bool is_doomed(const void *data) {
    const maze_data *self = data;
    return self->mode == MAZE_RUSH && maze_rush_is_doomed(&self->rush, &self->round);
}

static void name_round(const nf_game_setup *setup, nf_round_name *name) {
    maze_plan plan;
    if (setup->mode == MAZE_RUSH || !maze_plan_from_setup(setup, &plan, NULL)) return;
    if (plan.level)
        snprintf(name->text, sizeof name->text, "Level %u", plan.level);
    else
        snprintf(name->text, sizeof name->text, "%u×%u", plan.recipe.size.width, plan.recipe.size.height);
}

static void bot(void *data, uint32_t player, nf_player_input *input) {
    (void)player;
    maze_bot_play(&((maze_data *)data)->round, input);
}

static void read_input(const nf_game *game, uint32_t player, nf_player_input *input) {
    (void)player;
    maze_scene scene = scene_of(game);
    bool inside = scene.round->first_person;
    input->look = nf_vec2_scale(input->look, inside ? maze_sensitivity(game) : 0);
    input->pointer = (nf_vec2){0};
    if (inside || !nf_action_held(input, MAZE_POINT)) return;
    nf_vec2 pointed = maze_camera_pointed(&scene);
    input->values[MAZE_POINTER_X] = pointed.x;
    input->values[MAZE_POINTER_Y] = pointed.y;
}

static void react(const nf_game *game) {
    maze_scene scene = scene_of(game);
    if (!scene.round->failed) maze_view_react(&scene);
}

static void draw(const nf_game *game) {
    maze_scene scene = scene_of(game);
    if (!scene.round->failed) maze_view_draw(&scene);
}

static void illustrate_goal(const nf_game *game, nf_rect area) {
    maze_draw_goal_picture(game, &((maze_data *)game->data)->view.assets, area);
}

static const nf_action actions[] = {
    [MAZE_UP] = {"up", "Up, or forward", {"Up|W|Pad Up|Left Stick Up"}},
    [MAZE_RIGHT] = {"right", "Right, or step right", {"D|Left Stick Right"}},
    [MAZE_DOWN] = {"down", "Down, or back", {"Down|S|Pad Down|Left Stick Down"}},
    [MAZE_LEFT] = {"left", "Left, or step left", {"A|Left Stick Left"}},
    [MAZE_TURN_LEFT] = {"turn-left", "Left, or turn left", {"Left|Pad Left|Right Stick Left"}},
    [MAZE_TURN_RIGHT] = {"turn-right", "Right, or turn right", {"Right|Pad Right|Right Stick Right"}},
    [MAZE_POINT] = {"point", "Run to the pointer", {"Mouse Left"}},
    [MAZE_SWITCH_VIEW] = {"switch-view", "Switch the view", {"Tab|V|Pad Y"}},
    [MAZE_HINT] = {"hint", "Hint", {"H|Pad X"}},
    [MAZE_SOLUTION] = {"solution", "Solution", {"F3|Pad Back"}},
    [MAZE_ZOOM_IN] = {"zoom-in", "Zoom in", {"Wheel Up|E|Keypad +|=|Pad RB"}},
    [MAZE_ZOOM_OUT] = {"zoom-out", "Zoom out", {"Wheel Down|Q|Keypad -|-|Pad LB"}},
    [MAZE_OVERVIEW] = {"overview", "The whole maze", {"M|Pad B"}},
};

static const nf_help_page help[] = {
    {"The way out",
     "Lead the fox from the red mat at the top left to the red flag at the bottom right. Each maze has "
     "three stars.\n\n"
     "Way out\tReach the flag.\n"
     "Gems\tTake them all. They lie down side paths.\n"
     "Par\tBeat the time shown under the clock.\n\n"
     "Press a turn early, and the fox takes it at the next opening. Or click where it should run.",
     illustrate_goal},
    {"When you are lost",
     "Hint\tShows the next ten steps. It takes three seconds off par, or off the clock in a rush.\n"
     "Solution\tShows the whole way, and leaves only the first star.\n"
     "Trail\tAn orange line marks where you have been.\n"
     "First person\tA red beam stands over the exit and a violet one over each gem. The castle lies to the "
     "north, and the map fills in as you look around.\n"
     "Large mazes\tZoom with the wheel, and drag with the right button to scroll."},
};

const nf_game_desc maze_game = {
    .name = "maze",
    .title = "Maze",
    .tagline = "One fox, four worlds, and always a way out.",
    .version = 2,
    .oldest_version = 1,
    .data_size = sizeof(maze_data),
    .theme = {.accent = {1, 0.66f, 0.24f, 1},
              .background = {0.05f, 0.11f, 0.12f, 1},
              .move_sound = "maze/sounds/menu_move.wav",
              .accept_sound = "maze/sounds/menu_select.wav",
              .back_sound = "maze/sounds/menu_back.wav",
              .music = "maze/music.ogg"},
    .actions = actions,
    .action_count = NF_COUNT(actions),
    .modes = MAZE_MODES,
    .mode_count = MAZE_MODE_COUNT,
    .settings = MAZE_SETTINGS,
    .setting_count = MAZE_SETTING_COUNT,
    .help = help,
    .help_count = NF_COUNT(help),
    .flags = MAZE_FLAGS,
    .flag_count = MAZE_FLAG_COUNT,
    .can_save = true,
    .configure = maze_configure,
    .load = load,
    .unload = unload,
    .start = start,
    .tick = tick,
    .status = status,
    .serialize = serialize,
    .next = next,
    .bot = bot,
    .read_input = read_input,
    .react = react,
    .draw = draw,
    .make_level = make_level,
    .is_doomed = is_doomed,
    .name_round = name_round,
    .fixed_function = true,
};

nf_exit maze_main(int argc, char **argv) { return nf_game_main(&maze_game, "ninefold maze", argc, argv); }
