#include "setup.h"

#include "grid/export.h"

enum { USUAL_WIDTH = 25, USUAL_HEIGHT = 12, MOST_STARS = 3 };

const nf_game_mode MAZE_MODES[] = {
    [MAZE_JOURNEY] = {"journey", "Journey",
                      "Mazes that grow, through four worlds. Each has three stars to win.",
                      .scoring = NF_SCORES_FASTEST, .keep_seed = true},
    [MAZE_EXPLORER] = {"explorer", "Explorer", "In first person, with a map of only what you have seen.",
                       .scoring = NF_SCORES_FASTEST, .keep_seed = true},
    [MAZE_RUSH] = {"rush", "Rush", "Maze after maze against the clock. Gems and escapes buy time."},
    [MAZE_CUSTOM] = {"custom", "Make a maze", "Choose its size and its algorithm, and watch it being carved.",
                     .scoring = NF_SCORES_FASTEST},
};

#define FOR_CUSTOM .for_rules = true, .modes = 1 << MAZE_CUSTOM

const nf_game_setting MAZE_SETTINGS[] = {
    [MAZE_SET_WIDTH] = {"width", "Width", "In cells. --cells makes larger ones.", .min = 1, .max = 120,
                        .initial = USUAL_WIDTH, FOR_CUSTOM},
    [MAZE_SET_HEIGHT] = {"height", "Height", "In cells.", .min = 1, .max = 60, .initial = USUAL_HEIGHT,
                         FOR_CUSTOM},
    [MAZE_SET_ALGORITHM] = {"algorithm", "Algorithm",
                            "The backtracker makes long corridors; the others, many short dead ends.",
                            MAZE_ALGORITHM_WORDS, FOR_CUSTOM},
    [MAZE_SET_LOOPS] = {"loops", "Loops", "The share of dead ends that are opened.", .max = 100, .step = 5,
                        .unit = "%", FOR_CUSTOM},
    [MAZE_SET_WORLD] = {"world", "World", NULL, "garden|desert|glacier|night", FOR_CUSTOM},
    [MAZE_SET_VIEW] = {"view", "View", "One key switches it at any time.", "above|first-person", FOR_CUSTOM},
    [MAZE_SET_FOG] = {"fog", "Fog", "From above, too, you see only where you have looked.", "off|on",
                      FOR_CUSTOM},
    [MAZE_SET_CARVING] = {"carving", "Watch it being carved",
                          "See the algorithm at work, and then play its maze.", "off|on", FOR_CUSTOM},
    [MAZE_SET_TRAIL] = {"trail", "Trail", "Marks where you have been.", "off|on", .initial = 1},
    [MAZE_SET_SENSITIVITY] = {"sensitivity", "Mouse sensitivity", .min = 20, .max = 300, .step = 10,
                              .unit = "%", .initial = 100},
    [MAZE_SET_FIELD_OF_VIEW] = {"field-of-view", "Field of view", "From top to bottom, in first person.",
                                .min = 50, .max = 100, .step = 5, .unit = "°", .initial = 70},
    [MAZE_SET_MOTION] = {"motion", "Camera motion", "Head bob, and the swoop between the views.", "off|on",
                         .initial = 1},
    [MAZE_SET_FINE_LIGHT] = {"shadows", "Shadows and fine light", "Off is faster in first person.", "off|on",
                             .initial = 1},
};

typedef struct {
    nf_size cells;
    uint32_t algorithm, loops, level;
    bool has_recipe, solution;
    const char *export_path;
} flag_values;

static flag_values typed;

const nf_flag MAZE_FLAGS[] = {
    {"cells", "WxH", "The maze's size, up to 100 million cells", .seen = &typed.has_recipe,
     .size = &typed.cells, .min = 1},
    {"width", "N", "Its width alone", .seen = &typed.has_recipe, .whole = &typed.cells.width, .min = 1},
    {"height", "N", "Its height alone", .seen = &typed.has_recipe, .whole = &typed.cells.height, .min = 1},
    {"algorithm", MAZE_ALGORITHM_WORDS, "What carves it", .seen = &typed.has_recipe,
     .choice = &typed.algorithm},
    {"loops", "PERCENT", "Open this share of its dead ends", .seen = &typed.has_recipe, .whole = &typed.loops,
     .max = 100},
    {"level", "N", "Start the journey, or the explorer's, here", .whole = &typed.level, .min = 1,
     .max = MAZE_MAX_LEVEL},
    {"export", "FILE", "Write the maze as .txt, .png or .svg, and exit", .text = &typed.export_path},
    {"solution", NULL, "Show the solution, in the export or in play", .seen = &typed.solution},
};

static bool has_custom_settings(const nf_game_setup *setup) {
    for (uint32_t i = 0; i < MAZE_SETTING_COUNT; i++)
        if (MAZE_SETTINGS[i].for_rules && setup->settings[i] != MAZE_SETTINGS[i].initial) return true;
    return false;
}

static bool take_flags(const flag_values *flags, nf_game_setup *setup, nf_error *err) {
    bool is_custom = flags->has_recipe || has_custom_settings(setup) || (flags->export_path && !flags->level);
    if (is_custom && setup->mode == MAZE_JOURNEY) setup->mode = MAZE_CUSTOM;
    if (flags->level && setup->mode != MAZE_JOURNEY && setup->mode != MAZE_EXPLORER)
        return nf_fail(err, NF_ERR_ARGUMENT,
                       "--level is for the journey and the explorer, which choose their own mazes");
    if ((flags->has_recipe || has_custom_settings(setup)) && setup->mode != MAZE_CUSTOM)
        return nf_fail(err, NF_ERR_ARGUMENT,
                       "--mode %s chooses its own mazes: leave it out to make one of yours",
                       MAZE_MODES[setup->mode].name);
    if (flags->solution && setup->mode == MAZE_RUSH && !flags->export_path)
        return nf_fail(err, NF_ERR_ARGUMENT, "--solution is not for a rush");
    setup->values[MAZE_VALUE_LEVELS_DONE] = flags->level ? flags->level - 1 : 0;
    setup->values[MAZE_VALUE_SOLUTION] = flags->solution;
    // The whole recipe, so that a command line gives the same maze whatever settings are stored.
    if (flags->has_recipe) {
        setup->values[MAZE_VALUE_WIDTH] = flags->cells.width ? flags->cells.width : USUAL_WIDTH;
        setup->values[MAZE_VALUE_HEIGHT] = flags->cells.height ? flags->cells.height : USUAL_HEIGHT;
        setup->values[MAZE_VALUE_ALGORITHM] = flags->algorithm;
        setup->values[MAZE_VALUE_LOOPS] = flags->loops;
    }
    return true;
}

nf_launch maze_configure(const nf_options *options, nf_game_setup *setup, nf_error *err) {
    (void)options;
    flag_values flags = typed;
    typed = (flag_values){0};
    maze_plan plan;
    if (!take_flags(&flags, setup, err) || !maze_plan_from_setup(setup, &plan, err)) return NF_LAUNCH_MISUSED;
    if (!flags.export_path)
        return setup->mode != MAZE_JOURNEY || flags.level || flags.solution ? NF_LAUNCH_PLAY
                                                                            : NF_LAUNCH_TITLE;
    if (maze_export(&plan.recipe, flags.export_path, flags.solution, err)) return NF_LAUNCH_DONE;
    return err->code == NF_ERR_ARGUMENT ? NF_LAUNCH_MISUSED : NF_LAUNCH_FAILED;
}

static maze_plan custom_plan(const nf_game_setup *setup) {
    const int32_t *settings = setup->settings;
    const int64_t *values = setup->values;
    bool from_flags = values[MAZE_VALUE_WIDTH];
    return (maze_plan){
        .recipe = {{(uint32_t)(from_flags ? values[MAZE_VALUE_WIDTH] : settings[MAZE_SET_WIDTH]),
                    (uint32_t)(from_flags ? values[MAZE_VALUE_HEIGHT] : settings[MAZE_SET_HEIGHT])},
                   (maze_algorithm)(from_flags ? values[MAZE_VALUE_ALGORITHM] : settings[MAZE_SET_ALGORITHM]),
                   (uint32_t)(from_flags ? values[MAZE_VALUE_LOOPS] : settings[MAZE_SET_LOOPS]),
                   setup->seed},
        .world = (maze_world)settings[MAZE_SET_WORLD],
        .first_person = settings[MAZE_SET_VIEW],
        .shows_carving = settings[MAZE_SET_CARVING],
        .fog = settings[MAZE_SET_FOG]};
}

bool maze_plan_from_setup(const nf_game_setup *setup, maze_plan *plan, nf_error *err) {
    uint64_t done = (uint64_t)setup->values[MAZE_VALUE_LEVELS_DONE];
    if (done >= MAZE_MAX_LEVEL || (uint64_t)setup->values[MAZE_VALUE_STARS] > MOST_STARS * done)
        return nf_fail(err, NF_ERR_FORMAT, "the level or its stars are out of range");
    switch (setup->mode) {
    case MAZE_JOURNEY: *plan = maze_journey_plan((uint32_t)done + 1, setup->seed); break;
    case MAZE_EXPLORER: *plan = maze_explorer_plan((uint32_t)done + 1, setup->seed); break;
    case MAZE_RUSH: *plan = maze_rush_plan(1, setup->seed); break;
    default: *plan = custom_plan(setup);
    }
    plan->shows_solution = setup->values[MAZE_VALUE_SOLUTION];
    return maze_check_recipe(&plan->recipe, err);
}
