// Ties the rules, the bot and the view to the engine's shell.
#include "leapman.h"

#include "session.h"
#include "view/help.h"

#include <string.h>

static bool load(const nf_game *game, nf_error *err) {
    leap_session *self = game->data;
    leap_view *view = &self->view;
    if (!game->device) return true;
    return leap_assets_load(&view->assets, game, err) &&
           leap_effects_open(&view->effects, view->assets.props, err);
}

static void unload(const nf_game *game) {
    leap_session *self = game->data;
    leap_effects_close(&self->view.effects);
    if (game->device) leap_assets_unload(&self->view.assets, game);
}

// Behind the title, the treasure lies within the first zone.
static int32_t depth_of(const nf_game *game) {
    if (game->is_backdrop) return LEAP_MILESTONE_FLOORS - 1;
    return game->setup.mode == LEAP_ABYSS ? LEAP_ABYSS_FLOORS : LEAP_FLOORS;
}

static bool start(const nf_game *game, nf_error *err) {
    leap_session *self = game->data;
    const nf_game_setup *setup = &game->setup;
    bool against_bot = setup->mode == LEAP_AGAINST_BOT;
    leap_start(&self->world, (leap_setup){.seed = setup->seed,
                                          .difficulty = setup->difficulty,
                                          .players = game->players,
                                          .floors = depth_of(game),
                                          .rivals = against_bot || setup->mode == LEAP_VERSUS});
    if (!self->world.setup.rivals) memset(self->wins, 0, sizeof self->wins); // The title's round is one such.
    self->bots[0] = leap_bot_make(setup->seed + 1, NF_HARD);
    self->bots[1] = leap_bot_make(setup->seed + 2, against_bot ? setup->difficulty : NF_HARD);
    leap_view_start(&self->view, &self->world, against_bot ? LEAP_ROBOT : LEAP_FROG);
    return !game->device || leap_assets_load_zones(&self->view.assets, game->device,
                                                   game->is_backdrop ? LEAP_WELL : LEAP_ZONE_COUNT - 1, err);
}

static void tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    leap_session *self = data;
    leap_input input;
    for (uint32_t i = 0; i < NF_MAX_PLAYERS; i++)
        input.ways[i] = nf_action_held(&inputs[i], LEAP_RIGHT) - nf_action_held(&inputs[i], LEAP_LEFT);
    leap_tick(&self->world, input);
    for (uint32_t i = 0; i < NF_MAX_PLAYERS; i++)
        self->wins[i] += self->world.ending_ticks == 1 && leap_outcome(&self->world, i) == NF_WON;
}

static const char *name_of(const leap_session *self, uint32_t player) {
    return leap_hero_name(self->view.round.actors[player].hero);
}

static void write_headline(const leap_session *self, nf_game_status *status) {
    const leap_world *world = &self->world;
    if (world->setup.rivals && status->outcome) {
        snprintf(status->headline, sizeof status->headline, "%s wins!",
                 name_of(self, status->outcome == NF_LOST));
        return;
    }
    const char *headline = world->players[0].fate == LEAP_FELL ? "Lost in the dark" : "Spiked!";
    if (world->setup.players == 2) headline = world->setup.rivals ? "A draw" : "Both down";
    if (status->outcome == NF_WON) headline = "Treasure!";
    snprintf(status->headline, sizeof status->headline, "%s", headline);
}

static void write_summary(const leap_session *self, nf_game_status *status) {
    const leap_world *world = &self->world;
    int32_t floor = leap_best_floor(world);
    nf_time_text time = nf_ticks_text((uint64_t)world->ticks, 0);
    if (world->setup.rivals)
        snprintf(status->summary, sizeof status->summary, "Wins\t%s %u, %s %u\nFloors\t%d\nTime\t%s",
                 name_of(self, 0), self->wins[0], name_of(self, 1), self->wins[1], floor, time.text);
    else
        snprintf(status->summary, sizeof status->summary, "Reached\t%s\nGems\t%d\nTime\t%s",
                 leap_zone_name(leap_zone_at(floor)), world->players[0].gems + world->players[1].gems,
                 time.text);
}

static void status(const void *data, nf_game_status *status) {
    const leap_session *self = data;
    status->score = leap_best_floor(&self->world);
    status->over = self->world.ending_ticks >= LEAP_ENDING_TICKS;
    if (!status->over) return;
    status->outcome = leap_outcome(&self->world, 0);
    write_headline(self, status);
    write_summary(self, status);
}

static void serialize(void *data, nf_archive *archive) {
    leap_session *self = data;
    leap_serialize(&self->world, archive);
}

static void bot(void *data, uint32_t player, nf_player_input *input) {
    leap_session *self = data;
    int32_t way = leap_bot_way(&self->bots[player], &self->world, player);
    if (way) nf_action_push(input, way < 0 ? LEAP_LEFT : LEAP_RIGHT, 1);
}

// While both keys are down the newer counts, so that a quick turn does not stall.
static void read_input(const nf_game *game, uint32_t player, nf_player_input *input) {
    leap_session *self = game->data;
    uint32_t *older = &self->older_action[player];
    if (nf_action_pressed(input, LEAP_LEFT)) *older = LEAP_RIGHT;
    if (nf_action_pressed(input, LEAP_RIGHT)) *older = LEAP_LEFT;
    if (nf_action_held(input, LEAP_LEFT) && nf_action_held(input, LEAP_RIGHT))
        nf_action_push(input, *older, 0);
}

static void react(const nf_game *game) {
    leap_session *self = game->data;
    leap_view_react(&self->view, &self->world, game);
}

static void draw(const nf_game *game) {
    leap_session *self = game->data;
    leap_view_draw(&self->view, &self->world, game);
}

static const nf_action actions[] = {
    [LEAP_LEFT] = {"left", "Run left", {"Left|A|Pad Left|Left Stick Left", "A|Z|Pad Left|Left Stick Left"}},
    [LEAP_RIGHT] = {"right",
                    "Run right",
                    {"Right|D|Pad Right|Left Stick Right", "D|X|Pad Right|Left Stick Right"}},
};

static const nf_game_mode modes[] = {
    [LEAP_SOLO] = {"solo", "One player", "A treasure lies a hundred floors down."},
    [LEAP_ABYSS] = {"abyss", "The abyss", "It is 999 floors deep, and the pace goes on rising."},
    [LEAP_TOGETHER] = {"together", "Two together", "Friends: a fallen one is back at every tenth floor.",
                       .players = 2},
    [LEAP_VERSUS] = {"versus", "Two as rivals", "Push and shove. The first one out loses.", .players = 2,
                     .scoring = NF_SCORES_NONE},
    [LEAP_AGAINST_BOT] = {"bot", "Against the bot", "Outlast Bolt, or beat it to the treasure.", .players = 2,
                          .second_is_bot = true, .scoring = NF_SCORES_NONE},
};

static const nf_game_setting settings[] = {
    [LEAP_SHAKE] = {.name = "shake",
                    .label = "Shake and flash",
                    .about = "The screen jolts and reddens when spikes strike.",
                    .choices = "off|on",
                    .initial = 1},
};

const nf_game_desc leapman_game = {
    .name = "leapman",
    .title = "LeapMan",
    .tagline = "The only way out is down.",
    .version = 1,
    .data_size = sizeof(leap_session),
    .theme = {.accent = {1, 0.776f, 0.18f, 1},
              .background = {0.11f, 0.07f, 0.19f, 1},
              .text = {1, 0.96f, 0.9f, 1},
              .move_sound = "leapman/sounds/menu_move.wav",
              .accept_sound = "leapman/sounds/menu_select.wav",
              .back_sound = "leapman/sounds/menu_back.wav",
              .music = "leapman/music.ogg"},
    .actions = actions,
    .action_count = NF_COUNT(actions),
    .modes = modes,
    .mode_count = NF_COUNT(modes),
    .settings = settings,
    .setting_count = NF_COUNT(settings),
    .help = leap_help,
    .help_count = LEAP_HELP_PAGES,
    .has_difficulty = true,
    .score_name = "Floors",
    .load = load,
    .unload = unload,
    .start = start,
    .tick = tick,
    .status = status,
    .serialize = serialize,
    .bot = bot,
    .read_input = read_input,
    .react = react,
    .draw = draw,
    .fixed_function = true,
};

nf_exit leapman_main(int argc, char **argv) {
    return nf_game_main(&leapman_game, "ninefold leapman", argc, argv);
}
