// Joins the match, the bot and the view to the shell.
#include "game.h"

#include "pool.h"

enum { MOST_RACKS = 9 };

static bool start(const nf_game *game, nf_error *err) {
    pool_session *self = game->data;
    const nf_game_setup *setup = &game->setup;
    for (uint32_t player = 0; player < 2; player++) {
        if (setup->values[player] < 0 || setup->values[player] >= MOST_RACKS)
            return nf_fail(err, NF_ERR_FORMAT, "the match's score is out of range");
        self->racks_won[player] = (uint32_t)setup->values[player];
    }
    self->mode = (pool_mode)setup->mode;
    self->racks_to_win = (uint32_t)setup->settings[POOL_SETTING_RACKS];
    self->strength = (pool_strength)setup->difficulty;
    self->seed = setup->seed;
    self->robot.has_begun = false;
    pool_variant kind = setup->settings[POOL_SETTING_GAME] ? POOL_NINE_BALL : POOL_EIGHT_BALL;
    if (self->mode == POOL_ALONE) kind = POOL_PRACTICE;
    uint32_t breaker = (self->racks_won[0] + self->racks_won[1]) % 2;
    pool_match_start(&self->match, kind, setup->settings[POOL_SETTING_PHYSICS] != 0, breaker, setup->seed);
    pool_view_start(game);
    return true;
}

static void tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    pool_session *self = data;
    uint32_t seat = pool_seat(self);
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++)
        pool_match_obey(&self->match, pool_order_read(&inputs[player]),
                        player == seat && seat == pool_seat(self));
    pool_match_tick(&self->match);
}

static bool match_goes_on(const pool_session *self) {
    uint32_t winner = self->match.rack.winner;
    return winner != POOL_NOBODY && self->racks_won[winner] + 1 < self->racks_to_win;
}

static void sum_up_rack(const pool_session *self, nf_game_status *status) {
    const pool_match *match = &self->match;
    const pool_tally *first = &match->tallies[0], *second = &match->tallies[1];
    uint32_t winner = match->rack.winner;
    bool to_you = self->mode == POOL_AGAINST_BOT && winner == 0;
    snprintf(status->headline, sizeof status->headline, "%s win%s the %s", pool_player_name(self, winner),
             to_you ? "" : "s", self->racks_to_win > 1 && !match_goes_on(self) ? "match" : "rack");
    snprintf(status->summary, sizeof status->summary,
             "%s%sRacks\t%u – %u\nShots\t%u – %u\nBalls pocketed\t%u – %u\nFouls\t%u – %u",
             match->verdict.result == POOL_WON ? "" : pool_explain(match->verdict).text,
             match->verdict.result == POOL_WON ? "" : "\n", self->racks_won[0] + (winner == 0),
             self->racks_won[1] + (winner == 1), first->shots, second->shots, first->pots, second->pots,
             first->fouls, second->fouls);
    snprintf(status->board, sizeof status->board, "%s%s",
             match->rack.game == POOL_NINE_BALL ? "9-ball" : "8-ball", match->rack.ideal ? ", ideal" : "");
    status->unranked = match->verdict.result != POOL_WON;
}

static void status(const void *data, nf_game_status *status) {
    const pool_session *self = data;
    const pool_match *match = &self->match;
    status->score = match->tallies[0].shots;
    if (match->phase != POOL_OVER) return;
    status->outcome = match->rack.winner == 1 ? NF_LOST : NF_WON;
    if (match->rack.winner != POOL_NOBODY) {
        sum_up_rack(self, status);
        return;
    }
    snprintf(status->headline, sizeof status->headline, "Table cleared");
    snprintf(status->summary, sizeof status->summary, "Cue ball pocketed\t%u", match->tallies[0].fouls);
}

static void serialize(void *data, nf_archive *archive) {
    pool_match_serialize(&((pool_session *)data)->match, archive);
}

static bool next(const void *data, nf_game_setup *setup) {
    const pool_session *self = data;
    if (!match_goes_on(self)) return false;
    nf_random seeds = nf_random_seeded(setup->seed);
    setup->seed = nf_random_below(&seeds, UINT32_MAX);
    setup->values[self->match.rack.winner]++;
    return true;
}

// A lost rack is worth saving while its match goes on, and between two people one of them has won it.
static bool is_doomed(const void *data) {
    const pool_session *self = data;
    return self->mode == POOL_AGAINST_BOT && self->racks_won[1] + 1 >= self->racks_to_win &&
           pool_match_sure_winner(&self->match) == 1;
}

static void name_round(const nf_game_setup *setup, nf_round_name *name) {
    if (setup->mode == POOL_ALONE) return;
    const char *game = setup->settings[POOL_SETTING_GAME] ? "9-ball" : "8-ball";
    if (setup->settings[POOL_SETTING_RACKS] > 1)
        snprintf(name->text, sizeof name->text, "%s, %d – %d", game, (int)setup->values[0],
                 (int)setup->values[1]);
    else
        snprintf(name->text, sizeof name->text, "%s", game);
}

// The one that stands in for a person is the strongest.
static void bot(void *data, uint32_t player, nf_player_input *input) {
    pool_session *self = data;
    if (player != pool_seat(self)) return;
    pool_order_write(
        pool_robot_order(&self->robot, &self->match, player ? self->strength : POOL_BOT_HARD, self->seed),
        input);
}

static const nf_game_mode modes[] = {
    [POOL_AGAINST_BOT] = {"bot", "Play the computer", "8-ball or 9-ball, against one of three opponents.",
                          .players = 2, .second_is_bot = true, .scoring = NF_SCORES_LOWEST},
    [POOL_TWO_PLAYERS] = {"two", "Two players", "Take turns at one mouse, keyboard or gamepad.",
                          .scoring = NF_SCORES_NONE, .no_difficulty = true},
    [POOL_ALONE] = {"practice", "Practice", "No rules. Put the balls anywhere, and take shots back.",
                    .scoring = NF_SCORES_NONE, .no_difficulty = true},
};

enum { CONTESTS = 1 << POOL_AGAINST_BOT | 1 << POOL_TWO_PLAYERS };

static const nf_game_setting settings[] = {
    [POOL_SETTING_GAME] = {"game", "Game", "8-ball: your group, then the 8. 9-ball: the lowest ball first.",
                           "8-ball|9-ball", .for_rules = true, .modes = CONTESTS},
    [POOL_SETTING_RACKS] = {"racks", "Racks to win", "The players break in turn.", .min = 1,
                            .max = MOST_RACKS, .initial = 1, .for_rules = true, .modes = CONTESTS},
    [POOL_SETTING_PHYSICS] = {"physics", "Physics",
                              "Ideal balls are perfectly elastic, and ideal cushions mirror.", "real|ideal",
                              .for_rules = true},
    [POOL_SETTING_AIM_LINE] = {"aim-line", "Aim line", "With a ghost ball at the first contact.", "off|on",
                               .initial = 1},
    [POOL_SETTING_SENSITIVITY] = {"sensitivity", "Aiming speed", .min = 20, .max = 300, .step = 10,
                                  .unit = "%", .initial = 100},
    [POOL_SETTING_SMOOTH_EDGES] = {"smooth-edges", "Smooth edges", .choices = "off|on", .initial = 1},
    [POOL_SETTING_HINTS] = {"hints", "Hints", "A line that says what to press.", "off|on", .initial = 1},
};

const nf_game_desc pool_game = {
    .name = "pool",
    .title = "Pool's Up",
    .tagline = "8-ball and 9-ball, with exact physics.",
    .version = 1,
    .data_size = sizeof(pool_session),
    .theme = {.accent = {0.93f, 0.75f, 0.36f, 1},
              .background = {0.075f, 0.055f, 0.045f, 1},
              .text = {0.98f, 0.95f, 0.89f, 1},
              .title_font = "serif",
              .move_sound = "pool/sounds/menu_move.wav",
              .accept_sound = "pool/sounds/menu_select.wav",
              .back_sound = "pool/sounds/menu_back.wav",
              .music = "pool/music.ogg"},
    .actions = pool_actions,
    .action_count = POOL_ACTIONS,
    .modes = modes,
    .mode_count = NF_COUNT(modes),
    .settings = settings,
    .setting_count = NF_COUNT(settings),
    .help = pool_help,
    .help_count = POOL_HELP_PAGES,
    .has_difficulty = true,
    .can_save = true,
    .score_name = "Shots",
    .load = pool_view_load,
    .unload = pool_view_unload,
    .start = start,
    .tick = tick,
    .status = status,
    .serialize = serialize,
    .next = next,
    .bot = bot,
    .read_input = pool_controls_read,
    .react = pool_view_react,
    .draw = pool_view_draw,
    .is_doomed = is_doomed,
    .name_round = name_round,
    .fixed_function = true,
};
