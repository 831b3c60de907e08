// A game, as a descriptor. The shell (shell.h) runs it, and adds the menus, settings, best scores, saves,
// replays, flags and JSON. examples/game.c is a whole one.
//
// A round is one maze, one descent or one level. It is `start`, then a `tick` 60 times a second until
// `status` says that it is over. It must follow from its setup and its inputs alone.
#ifndef NINEFOLD_GAME_H
#define NINEFOLD_GAME_H

#include <ninefold/action.h>
#include <ninefold/app.h>
#include <ninefold/archive.h>
#include <ninefold/audio.h>
#include <ninefold/sprite.h>
#include <ninefold/text.h>

enum { NF_MAX_MODES = 8, NF_MAX_SETTINGS = 24, NF_SETUP_VALUES = 16 };

typedef enum { NF_EASY, NF_NORMAL, NF_HARD } nf_difficulty;
typedef enum { NF_UNFINISHED, NF_WON, NF_LOST } nf_outcome;

typedef enum {
    NF_SCORES_HIGHEST,
    NF_SCORES_LOWEST,  // Only wins count.
    NF_SCORES_FASTEST, // Only wins count, by the ticks that the round took.
    NF_SCORES_NONE,
} nf_scoring;

// A way to play, and a line of the title menu. --mode takes its name.
typedef struct {
    const char *name, *label; // "versus", "Two players".
    const char *about;        // A sentence. May be NULL.
    uint32_t players; // Inputs that the rules take, up to NF_MAX_PLAYERS. Zero: 1. Two at one mouse are one.
    bool second_is_bot;
    nf_scoring scoring;
    bool keep_seed;     // A restart plays the same seed again.
    bool no_difficulty; // The game has difficulties, but not in this mode.
} nf_game_mode;

// A whole number that the player chooses and the shell keeps. It is a flag too: --NAME VALUE, unless one of
// the game's own flags has that name. Its number is its place in the game's table.
typedef struct {
    const char *name, *label; // "field-of-view", "Field of view".
    const char *about;        // A sentence. May be NULL.
    const char *choices;      // "off|on", as typed after the flag; the value is the place from 0. Or NULL:
    int32_t min, max, step;   // a slider, from 0 or more. Zero step: 1.
    const char *unit;         // After a slider's number: "%". May be NULL.
    int32_t initial;
    bool for_rules; // It is chosen before a round and goes into its setup. False: it is among the options.
    uint32_t modes; // With `for_rules`, a bit for each mode that offers it. Zero: all.
} nf_game_setting;

// All that decides how a round starts. Replays and saves keep it; check `values` and `text` in `start`.
typedef struct {
    uint64_t seed;
    uint32_t mode;
    nf_difficulty difficulty;
    int32_t settings[NF_MAX_SETTINGS]; // Those `for_rules`. The others are zero.
    int64_t values[NF_SETUP_VALUES];   // The game's own, from `configure` or `next`: a level, a size.
    char text[1024];                   // Likewise: a level's path.
} nf_game_setup;

typedef struct {
    bool over;          // The round has ended. An outcome other than NF_UNFINISHED says so too.
    nf_outcome outcome; // For the first player.
    int64_t score;
    bool capture_mouse; // Mouse look is wanted now.
    // The rest is read once the round is over.
    char headline[64]; // Empty: "You win" or "Game over".
    char summary[512]; // Lines below it. One with a tab, "Steps\t120", is set as a row of a table.
    char board[48];    // Splits the best scores further than mode and difficulty: "Level 3".
    bool unranked;     // It does not enter the best scores.
} nf_game_status;

// What a game's callbacks see. It belongs to the shell, which keeps it up to date.
typedef struct {
    void *data; // The game's own `data_size` bytes, zero before `load`.
    nf_log log;
    const nf_options *options;
    nf_game_setup setup;     // This round's.
    const int32_t *settings; // As they are now. Not for the rules.
    uint64_t ticks;          // Of this round.
    uint32_t players;
    bool is_bot[NF_MAX_PLAYERS]; // Not for the rules: --autoplay changes it.
    bool is_backdrop;            // Bots are playing behind the title, or in a launcher: leave out the HUD.
    bool is_paused;              // No ticks run: a menu is open over the round, or it is over.

    nf_device *device; // NULL with --no-draw, as `canvas` is.
    nf_canvas *canvas;
    nf_audio *audio; // NULL, which is silent, without a window and during the backdrop's callbacks.

    // For drawing, and for `read_input`:
    nf_texture target; // A game that begins passes of its own must draw its picture to this.
    nf_size size;      // The picture's, in pixels.
    float aspect;
    float alpha;    // Draw this far from the state before the last tick to the one after.
    double seconds; // A clock for animation. It runs on under menus.
    float delta;    // Seconds since the last draw.
    // Mouse motion that no tick has had yet. Add it to the view, so that looks never lag.
    nf_vec2 pending_look;
    // The raw input, all at rest while a menu is open: for keys that only change the view.
    const nf_input *input;

    // The best score on this round's board when it started, or zero: a record to beat. Not for the rules.
    int64_t best_score;
    // This round's, from `make_level` or from its save or replay. Empty behind the title.
    nf_bytes level;
} nf_game;

typedef struct {
    const char *title, *text; // Paragraphs wrap. A line with a tab is a row of a table.
    // Draws a picture beside the text, on the canvas that is open. May be NULL.
    void (*illustrate)(const nf_game *game, nf_rect area);
} nf_help_page;

// The look and sound of the menus. Sounds and music are names for nf_asset_path; NULL is silence.
typedef struct {
    nf_color accent;               // Bright. Zero: amber.
    nf_color background;           // Dark. Zero: midnight blue.
    nf_color text;                 // Zero: near white.
    const char *font, *title_font; // As nf_text_style.font.
    bool square;                   // Corners are not rounded.
    const char *move_sound, *accept_sound, *back_sound;
    const char *title_music; // NULL: as `music`.
    const char *music;       // Played just before each round's `start`, which may put on another.
} nf_theme;

typedef struct {
    char text[64];
} nf_round_name;

// What follows the command line.
typedef enum {
    NF_LAUNCH_TITLE,
    NF_LAUNCH_PLAY,    // Straight into a round, as --headless, --autoplay, --replay and --mode go.
    NF_LAUNCH_DONE,    // The flags asked for a job, such as an export, and it is done.
    NF_LAUNCH_FAILED,  // *err says why.
    NF_LAUNCH_MISUSED, // Wrong usage, and *err says how.
} nf_launch;

// Constant, and borrowed with all that it points to for as long as the game runs. Only `name`, `start`,
// `tick`, `status` and `serialize` are required.
typedef struct {
    const char *name;    // "maze": in file names and replays.
    const char *title;   // "Maze".
    const char *tagline; // A line below the title, and in --help.
    uint32_t version;    // Raise it when the rules or `serialize` change, and see `oldest_version`.
    size_t data_size;
    nf_vec2 size; // The virtual size, with NF_FIT_EXPAND, that `pointer` is in. Zero: 1280 by 720.
    nf_theme theme;

    const nf_action *actions; // Esc, F1, F2, F5, F9, Pad Start and an unbound P are the shell's.
    size_t action_count;
    const nf_game_mode *modes; // None: one, for one player.
    size_t mode_count;
    const nf_game_setting *settings;
    size_t setting_count;
    const nf_help_page *help; // The shell adds a page of the controls.
    size_t help_count;
    const nf_flag *flags;
    size_t flag_count;
    bool has_difficulty;
    bool can_save; // F5 saves and F9 loads; leaving a round saves it, and the title offers to continue.
    const char *score_name; // "Floors". NULL: "Score".

    // After the flags are read and before anything opens. Changes to *setup hold for every new round.
    nf_launch (*configure)(const nf_options *options, nf_game_setup *setup, nf_error *err);
    // Once, for assets. `unload` runs even after a `load` that failed, and must free what is on the device.
    bool (*load)(const nf_game *game, nf_error *err);
    void (*unload)(const nf_game *game);

    // The rules. `start` sets up a round from game->setup, in place of any earlier one.
    bool (*start)(const nf_game *game, nf_error *err);
    void (*tick)(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]);
    void (*status)(const void *data, nf_game_status *status); // It starts zeroed. Called after every tick.
    // All of the rules' state and nothing of the view's or a bot's. A load calls it just after `start`.
    nf_serializer serialize;
    // When a round is over: true if another follows, with *setup, a copy of this one's, changed for it.
    bool (*next)(const void *data, nf_game_setup *setup);

    // Fills *input, which starts zeroed; the shell adds the presses and releases. It may keep notes in
    // `data`, but not in the rules' state. With a bot, a round plays behind the title.
    void (*bot)(void *data, uint32_t player, nf_player_input *input);
    // Adjusts a person's input before it is recorded, with what the rules must not know: scale `look` by
    // the sensitivity, or put the place that the camera sees under the mouse in `values`.
    void (*read_input)(const nf_game *game, uint32_t player, nf_player_input *input);

    // The view; never with --no-draw. `react` follows each tick, to turn its events into sounds and sparks.
    void (*react)(const nf_game *game);
    // A pass on game->target is open, cleared to the theme's background. End any canvas that you begin.
    void (*draw)(const nf_game *game);
    // Behind the title, in place of a round between bots.
    void (*draw_backdrop)(const nf_game *game);

    // Reads or generates what a new round is played on, for `start` to find in game->level. Saves and
    // replays hold it, so they outlast its file. Give bytes from malloc or nf_file_read, or leave it empty.
    bool (*make_level)(const nf_game_setup *setup, nf_bytes *level, nf_error *err);
    // Saves and replays from this version on still open: `serialize` tells them by nf_archive_version. Any
    // other is refused, and left as it is. Zero: only `version`, unless `has_oldest_version` is set.
    uint32_t oldest_version;
    bool has_oldest_version;
    // Brings the setup and the level of a file of an older `version` up to date, before they are checked.
    // It may free and replace the level. One that is left empty comes from `make_level`.
    bool (*upgrade)(uint32_t version, nf_game_setup *setup, nf_bytes *level, nf_error *err);
    // True once the round is as good as lost, as in a last fall. It is then not saved.
    bool (*is_doomed)(const void *data);
    // Says where a saved game stands, for the menus: "Level 3". *name starts as the last part of setup->text.
    void (*name_round)(const nf_game_setup *setup, nf_round_name *name);
    bool fixed_function; // The game uses no shader, so NF_BACKEND_AUTO may take Direct3D 9.
} nf_game_desc;

// What to press for an action, as it is bound now and on what the player last touched: for hints.
NF_API nf_binding_text nf_game_binding(const nf_game *game, uint32_t player, uint32_t action);
// Shows a line at the top of the screen for a few seconds.
NF_API void nf_game_notify(const nf_game *game, const char *format, ...) NF_PRINTF(2, 3);

#endif
