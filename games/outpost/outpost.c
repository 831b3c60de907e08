#include "outpost.h"

#include "bot/bot.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

#define RADIANS_A_PIXEL 0.0022f // At a sensitivity of 100%.
#define STICK_TURN 3.4f         // Radians a second, likewise.

typedef struct {
    op_round round;
    op_bot bot;
    op_view view;
} outpost;

static const char *level_flag;

static op_view *view_of(const nf_game *game) { return &((outpost *)game->data)->view; }

static nf_launch configure(const nf_options *options, nf_game_setup *setup, nf_error *err) {
    (void)options;
    const char *level = level_flag;
    level_flag = NULL;
    if (!level) return NF_LAUNCH_TITLE;
    if (setup->mode == OP_ENDLESS) {
        nf_fail(err, NF_ERR_ARGUMENT, "the endless mode makes its own map, so it takes no --level");
        return NF_LAUNCH_MISUSED;
    }
    char *end;
    long number = strtol(level, &end, 10);
    if (!*end && (number < 1 || number > OP_LEVELS)) {
        nf_fail(err, NF_ERR_ARGUMENT, "--level takes a number from 1 to %d, or a file, not '%s'", OP_LEVELS,
                level);
        return NF_LAUNCH_MISUSED;
    }
    if (!*end) {
        setup->settings[OP_SET_LEVEL] = (int32_t)number - 1;
        return NF_LAUNCH_PLAY;
    }
    if (snprintf(setup->text, sizeof setup->text, "%s", level) >= (int)sizeof setup->text) {
        nf_fail(err, NF_ERR_LIMIT, "the level's path is longer than %d bytes", (int)sizeof setup->text - 1);
        return NF_LAUNCH_FAILED;
    }
    // A fault in the file is told on the command line, before any window opens.
    op_level trial;
    bool is_sound = op_level_load(&trial, level, setup->seed, (nf_log){0}, err);
    op_level_free(&trial);
    return is_sound ? NF_LAUNCH_PLAY : NF_LAUNCH_FAILED;
}

static bool load(const nf_game *game, nf_error *err) {
    outpost *self = game->data;
    return !game->device || op_view_open(&self->view, game, err);
}

static void end_round(outpost *self) {
    op_view_leave(&self->view);
    op_bot_close(&self->bot);
    op_round_close(&self->round);
}

static void unload(const nf_game *game) {
    outpost *self = game->data;
    end_round(self);
    if (game->device) op_view_close(&self->view);
}

static bool start(const nf_game *game, nf_error *err) {
    outpost *self = game->data;
    nf_game_setup setup = game->setup;
    // Behind the title goes any level but the last, which is dark and would give the boss away.
    if (game->is_backdrop) setup.settings[OP_SET_LEVEL] = (int32_t)(setup.seed % (OP_LEVELS - 1));
    end_round(self);
    bool is_open = game->is_backdrop ? op_round_open(&self->round, &setup, game->log, err)
                                     : op_round_open_on(&self->round, &setup, game->level, game->log, err);
    return is_open && op_bot_open(&self->bot, &self->round.world, err) &&
           (!game->device || op_view_enter(&self->view, &self->round.world, err));
}

static void tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    op_world_tick(&((outpost *)data)->round.world, &inputs[0]);
}

static void status(const void *data, nf_game_status *status) {
    op_round_status(&((const outpost *)data)->round, status);
}

static void serialize(void *data, nf_archive *archive) {
    op_world_serialize(&((outpost *)data)->round.world, archive);
}

static bool next(const void *data, nf_game_setup *setup) {
    return op_round_next(&((const outpost *)data)->round, setup);
}

static bool is_doomed(const void *data) {
    return ((const outpost *)data)->round.world.player.kit.health <= 0;
}

static void name_round(const nf_game_setup *setup, nf_round_name *name) {
    if (setup->mode == OP_ENDLESS)
        name->text[0] = '\0';
    else if (!setup->text[0])
        snprintf(name->text, sizeof name->text, "Level %d", (int)setup->settings[OP_SET_LEVEL] + 1);
}

static void bot(void *data, uint32_t player, nf_player_input *input) {
    (void)player;
    op_bot_play(&((outpost *)data)->bot, input);
}

static nf_vec2 as_preferred(const nf_game *game, nf_vec2 radians) {
    float sensitivity = (float)game->settings[OP_SET_SENSITIVITY] / 100;
    return (nf_vec2){radians.x * sensitivity,
                     radians.y * (game->settings[OP_SET_INVERT] ? -sensitivity : sensitivity)};
}

// A stick's push is squared, for fine aim near its middle.
static void read_input(const nf_game *game, uint32_t player, nf_player_input *input) {
    (void)player;
    nf_vec2 stick = {nf_action_axis(input, OP_TURN_LEFT, OP_TURN_RIGHT),
                     0.7f * nf_action_axis(input, OP_LOOK_UP, OP_LOOK_DOWN)};
    nf_vec2 turn = nf_vec2_scale(stick, nf_vec2_length(stick) * STICK_TURN * OP_TICK);
    input->look = as_preferred(game, nf_vec2_add(nf_vec2_scale(input->look, RADIANS_A_PIXEL), turn));
    if (nf_action_pressed(input, OP_MAP)) view_of(game)->hud.shows_map ^= true;
}

static void react(const nf_game *game) { op_view_react(view_of(game)); }

static void draw(const nf_game *game) {
    nf_vec2 pending = game->is_bot[0] ? (nf_vec2){0} : nf_vec2_scale(game->pending_look, RADIANS_A_PIXEL);
    op_view_draw(view_of(game), as_preferred(game, pending));
}

static void show_mission(const nf_game *game, nf_rect area) {
    op_gallery_show(view_of(game), OP_SHOW_MISSION, area);
}
static void show_weapons(const nf_game *game, nf_rect area) {
    op_gallery_show(view_of(game), OP_SHOW_WEAPONS, area);
}
static void show_robots(const nf_game *game, nf_rect area) {
    op_gallery_show(view_of(game), OP_SHOW_ROBOTS, area);
}

static const nf_action actions[OP_ACTIONS] = {
    [OP_FORWARD] = {"forward", "Forward", {"W|Up|Left Stick Up"}},
    [OP_BACK] = {"back", "Back", {"S|Down|Left Stick Down"}},
    [OP_LEFT] = {"left", "Step left", {"A|Left Stick Left"}},
    [OP_RIGHT] = {"right", "Step right", {"D|Left Stick Right"}},
    [OP_JUMP] = {"jump", "Jump", {"Space|Pad A"}},
    [OP_CROUCH] = {"crouch", "Crouch", {"C|Left Ctrl|Pad B"}},
    [OP_FIRE] = {"fire", "Fire", {"Mouse Left|F|Pad RT"}},
    [OP_NEXT_WEAPON] = {"next-weapon", "Next weapon", {"Wheel Down|E|Pad RB"}},
    [OP_PREVIOUS_WEAPON] = {"previous-weapon", "Previous weapon", {"Wheel Up|Q|Pad LB"}},
    [OP_CHOOSE_WEAPON + OP_PISTOL] = {"pistol", "Pistol", {"1|Pad Up"}},
    [OP_CHOOSE_WEAPON + OP_SHOTGUN] = {"shotgun", "Shotgun", {"2|Pad Right"}},
    [OP_CHOOSE_WEAPON + OP_RIFLE] = {"rifle", "Rifle", {"3|Pad Down"}},
    [OP_CHOOSE_WEAPON + OP_LAUNCHER] = {"launcher", "Launcher", {"4|Pad Left"}},
    [OP_MAP] = {"map", "Map", {"Tab|M|Pad Back"}},
    [OP_TURN_LEFT] = {"turn-left", "Turn left", {"Left|Right Stick Left"}},
    [OP_TURN_RIGHT] = {"turn-right", "Turn right", {"Right|Right Stick Right"}},
    [OP_LOOK_UP] = {"look-up", "Look up", {"PageUp|Right Stick Up"}},
    [OP_LOOK_DOWN] = {"look-down", "Look down", {"PageDown|Right Stick Down"}},
};

static const nf_game_mode modes[] = {
    [OP_CAMPAIGN] = {"campaign", "Campaign", "Six outposts, from the courtyard to the reactor.",
                     .keep_seed = true},
    [OP_ENDLESS] = {"endless", "Endless", "Wave after wave, on a map made from the seed."},
};

static const nf_game_setting settings[OP_SETTINGS] = {
    [OP_SET_LEVEL] = {"level", "Level",
                      .choices =
                          "The Courtyard|Dust Canyon|Container Port|Whiteout|The Green Temple|Reactor Heart",
                      .for_rules = true, .modes = 1u << OP_CAMPAIGN},
    [OP_SET_SENSITIVITY] = {"sensitivity", "Look sensitivity", .min = 10, .max = 400, .step = 10, .unit = "%",
                            .initial = 100},
    [OP_SET_INVERT] = {"invert-look", "Invert up and down", .choices = "off|on"},
    [OP_SET_FIELD_OF_VIEW] = {"field-of-view", "Field of view", .min = 70, .max = 120, .step = 5, .unit = "°",
                              .initial = 95},
    [OP_SET_HEAD_BOB] = {"head-bob", "Head bob and shake", .choices = "off|on", .initial = 1},
    [OP_SET_MINIMAP] = {"minimap", "Corner map", .choices = "off|on", .initial = 1},
    [OP_SET_SHADOWS] = {"shadows", "Shadows", .choices = "off|spots|full", .initial = 2},
    [OP_SET_SMOOTH_EDGES] = {"smooth-edges", "Smooth edges", .choices = "off|on"},
};

static const nf_help_page help[] = {
    {"The mission",
     "Find the keys, destroy the robots that guard the beacon, and step onto it. The compass "
     "points the way, and shafts of light mark the keys and the beacon.\n\n"
     "Doors\tThey open as you come near, if you hold their key.\n"
     "Secrets\tA darker stretch of wall gives way to a push or a shot.\n"
     "Barrels\tThey explode. Robots like to stand beside them.\n"
     "F3\tShows how little of the level the engine has to draw.",
     show_mission},
    {"Weapons",
     "Pistol\tExact, and never empty. A bullet to the head counts double.\n"
     "Shotgun\tTen pellets. Up close, one shot fells most robots.\n"
     "Rifle\tTen shots a second. Short bursts and a crouch keep it true.\n"
     "Launcher\tA rocket with a wide blast, which can hurt you too.",
     show_weapons},
    {"Robots",
     "Each one glows and gives a sound before it attacks. That is the time to move.\n\n"
     "Grunt\tOrange. Fires bursts, and takes cover when it is hurt.\n"
     "Runner\tRed and low. Fast and frail, and it comes in packs.\n"
     "Gunner\tWhite and tall. Keeps its distance; step between its plasma.\n"
     "Brute\tYellow. Charges in a straight line, so step aside.\n"
     "Overseer\tTheir maker. Keep moving, and keep a pillar near.",
     show_robots},
};

static const nf_flag flags[] = {
    {.name = "level",
     .value = "N|FILE",
     .help = "Start at a level of the campaign, from 1, or at a map of your own",
     .text = &level_flag},
};

const nf_game_desc outpost_game = {
    .name = "outpost",
    .title = "Outpost",
    .tagline = "The robots have turned. Take the frontier back.",
    .version = 2,
    .oldest_version = 1,
    .data_size = sizeof(outpost),
    .theme = {.accent = {1, 0.72f, 0.24f, 1},
              .background = {0.03f, 0.05f, 0.09f, 1},
              .square = true,
              .move_sound = "outpost/sounds/menu_move.wav",
              .accept_sound = "outpost/sounds/menu_select.wav",
              .back_sound = "outpost/sounds/menu_back.wav",
              .music = "outpost/music.ogg"},
    .actions = actions,
    .action_count = NF_COUNT(actions),
    .modes = modes,
    .mode_count = NF_COUNT(modes),
    .settings = settings,
    .setting_count = NF_COUNT(settings),
    .help = help,
    .help_count = NF_COUNT(help),
    .flags = flags,
    .flag_count = NF_COUNT(flags),
    .has_difficulty = true,
    .can_save = true,
    .configure = configure,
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
    .make_level = op_round_make_level,
    .upgrade = op_round_upgrade,
    .is_doomed = is_doomed,
    .name_round = name_round,
    .fixed_function = true,
};

nf_exit outpost_main(int argc, char **argv) {
    return nf_game_main(&outpost_game, "ninefold outpost", argc, argv);
}
