// The bars at the top and the bottom of the screen.
#include "view/view.h"

#include <inttypes.h>
#include <stdio.h>

enum { MARGIN = 18, UPPER_LINE = 22, LOWER_LINE = 46, ROOMY_WIDTH = 900 };

static const nf_color FAINT = {0.8f, 0.85f, 0.86f, 1}, WARNING = {1, 0.45f, 0.38f, 1};

static nf_text_style big(nf_align align) {
    return (nf_text_style){.size = 21, .bold = true, .align = align, .vertical_align = NF_ALIGN_CENTER};
}
static nf_text_style small(nf_align align) {
    return (nf_text_style){.size = 14, .color = FAINT, .align = align, .vertical_align = NF_ALIGN_CENTER};
}

static void draw_names(const maze_scene *scene) {
    const maze_plan *plan = &scene->round->plan;
    nf_text_style upper = big(NF_ALIGN_START), lower = small(NF_ALIGN_START);
    upper.fit_width = lower.fit_width = scene->size.x / 2 - 90;
    if (plan->level)
        nf_canvas_print(scene->canvas, (nf_vec2){MARGIN, UPPER_LINE}, &upper, "%s %u · %s",
                        scene->rush ? "Maze" : "Level", plan->level, scene->look->name);
    else
        nf_canvas_text(scene->canvas, (nf_vec2){MARGIN, UPPER_LINE}, &upper, scene->look->name);
    char how[48] = "";
    if (scene->size.x >= ROOMY_WIDTH)
        snprintf(how, sizeof how, "%s%s · ", maze_algorithm_name(plan->recipe.algorithm),
                 plan->recipe.loops ? " with loops" : "");
    nf_canvas_print(scene->canvas, (nf_vec2){MARGIN, LOWER_LINE}, &lower, "%u × %u · %sseed %" PRIu64,
                    plan->recipe.size.width, plan->recipe.size.height, how, plan->recipe.seed);
}

static void draw_clock(const maze_scene *scene) {
    const maze_round *round = scene->round;
    const maze_motion *motion = &scene->view->motion;
    nf_text_style upper = big(NF_ALIGN_CENTER), lower = small(NF_ALIGN_CENTER);
    nf_vec2 above = {scene->size.x / 2, UPPER_LINE}, below = {above.x, LOWER_LINE + 2};
    upper.size = 28;
    if (round->carving) {
        uint32_t cells = maze_cell_count(scene->grid);
        nf_canvas_print(scene->canvas, above, &upper, "%u%%",
                        (uint32_t)(100ull * (cells - round->carver.left) / cells));
        nf_canvas_text(scene->canvas, below, &lower, "carved");
    } else if (scene->rush) {
        if (scene->rush->ticks_left < 5 * NF_TICKS_PER_SECOND) upper.color = WARNING;
        nf_canvas_text(scene->canvas, above, &upper, nf_ticks_text(scene->rush->ticks_left, 1).text);
        if (scene->game->best_score)
            nf_canvas_print(scene->canvas, below, &lower, "score %" PRId64 " · best %" PRId64,
                            maze_rush_score(scene->rush), scene->game->best_score);
        else
            nf_canvas_print(scene->canvas, below, &lower, "score %" PRId64, maze_rush_score(scene->rush));
        nf_text_style gain = {.size = 28,
                              .color = maze_tint(0x9CF06A, nf_min(3 * motion->popup_life, 1)),
                              .bold = true,
                              .vertical_align = NF_ALIGN_CENTER};
        if (motion->popup_life > 0)
            nf_canvas_print(scene->canvas, (nf_vec2){above.x + 66, UPPER_LINE + 14 * motion->popup_life},
                            &gain, "+%u s", motion->popup_seconds);
    } else {
        bool is_late = round->ticks > maze_par_ticks(round);
        if (is_late) lower.color = WARNING;
        nf_canvas_text(scene->canvas, above, &upper, nf_ticks_text(round->ticks, 1).text);
        nf_canvas_print(scene->canvas, below, &lower, "%s %s", is_late ? "past par," : "par",
                        nf_ticks_text(maze_par_ticks(round), 0).text);
    }
}

// Returns its left edge.
static float draw_count(const maze_scene *scene, float right, maze_sprite icon, const char *number,
                        const char *label) {
    const float icon_size = 32;
    nf_text_style upper = big(NF_ALIGN_START), lower = small(NF_ALIGN_START);
    float left = right - nf_max(nf_canvas_measure(scene->canvas, &upper, number).x, 48);
    nf_canvas_text(scene->canvas, (nf_vec2){left, UPPER_LINE}, &upper, number);
    nf_canvas_text(scene->canvas, (nf_vec2){left, LOWER_LINE}, &lower, label);
    nf_canvas_sprite(scene->canvas,
                     &(nf_sprite){.sheet = scene->view->assets.sprites,
                                  .frame = icon,
                                  .position = {left - 8, MAZE_TOP_BAR / 2.0f},
                                  .extent = nf_given_xy(icon_size, icon_size),
                                  .pivot = {1, 0.5f},
                                  .tint = nf_color_hex(icon == MAZE_SPRITE_PAW ? 0xFFA850 : 0xFFFFFF)});
    return left - icon_size - 30;
}

static void draw_counts(const maze_scene *scene) {
    const maze_round *round = scene->round;
    char word[32];
    snprintf(word, sizeof word, "%u", round->steps);
    float right = draw_count(scene, scene->size.x - MARGIN, MAZE_SPRITE_PAW, word, "steps");
    snprintf(word, sizeof word, "%u/%u", maze_gems_taken(round), round->gem_count);
    if (round->gem_count) right = draw_count(scene, right, MAZE_SPRITE_GEM, word, "gems");
    snprintf(word, sizeof word, "%" PRId64, scene->game->setup.values[MAZE_VALUE_STARS] + maze_stars(round));
    if (round->plan.level && !scene->rush && scene->size.x >= ROOMY_WIDTH)
        draw_count(scene, right, MAZE_SPRITE_STAR, word, "stars");
}

typedef struct {
    uint32_t action;
    const char *label;
} key_hint;

// Returns the width. It only measures unless `is_drawn`.
static float set_keys(const maze_scene *scene, const key_hint *hints, size_t count, float left,
                      bool is_drawn) {
    const float padding = 8, gap = 7, between = 24;
    nf_text_style key_style = small(NF_ALIGN_START), label_style = small(NF_ALIGN_START);
    key_style.color = (nf_color){1, 1, 1, 1};
    nf_vec2 at = {left, scene->size.y - MAZE_BOTTOM_BAR / 2.0f};
    for (const key_hint *hint = hints; hint < hints + count; hint++) {
        nf_binding_text key = nf_game_binding(scene->game, 0, hint->action);
        float cap = nf_canvas_measure(scene->canvas, &key_style, key.text).x + 2 * padding;
        float width = cap + gap + nf_canvas_measure(scene->canvas, &label_style, hint->label).x;
        if (!key.text[0] || at.x - left + width > scene->size.x - 2 * MARGIN) continue;
        if (is_drawn) {
            nf_canvas_panel(scene->canvas, &(nf_panel){.rect = {at.x, at.y - 11, cap, 22},
                                                       .color = {1, 1, 1, 0.12f},
                                                       .radius = 5,
                                                       .border = 1,
                                                       .border_color = {1, 1, 1, 0.4f}});
            nf_canvas_text(scene->canvas, (nf_vec2){at.x + padding, at.y}, &key_style, key.text);
            nf_canvas_text(scene->canvas, (nf_vec2){at.x + cap + gap, at.y}, &label_style, hint->label);
        }
        at.x += width + between;
    }
    return at.x - left - between;
}

static void draw_keys(const maze_scene *scene) {
    const maze_round *round = scene->round;
    bool inside = round->first_person && !round->carving;
    const char *other_view = inside ? "From above" : "First person";
    const char *other_zoom = scene->view->motion.camera.is_close ? "Whole maze" : "Close up";
    const key_hint hints[] = {{MAZE_SWITCH_VIEW, round->carving ? "Skip" : other_view},
                              {MAZE_OVERVIEW, inside ? "Map" : other_zoom},
                              {MAZE_HINT, "Hint"},
                              {MAZE_SOLUTION, round->shows_solution ? "Hide the solution" : "Solution"}};
    size_t count = round->carving ? 2 : NF_COUNT(hints);
    float width = set_keys(scene, hints, count, 0, false), left = roundf((scene->size.x - width) / 2);
    nf_canvas_panel(scene->canvas, &(nf_panel){.rect = {left - 12, scene->size.y - MAZE_BOTTOM_BAR + 3,
                                                        width + 24, MAZE_BOTTOM_BAR - 6},
                                               .color = maze_tint(scene->look->shade, 0.8f),
                                               .radius = 10});
    set_keys(scene, hints, count, left, true);
}

// They spring up one by one, in the moment before the result's card covers them.
static void draw_stars_won(const maze_scene *scene) {
    enum { STARS = 3, SIZE = 120 };
    float since = scene->view->motion.cheer;
    for (uint32_t i = 0; i < STARS; i++) {
        float t = nf_clamp((since - 0.11f * (float)i) / 0.22f, 0, 1), aside = (float)i - 1;
        float size = SIZE * (t + 0.6f * t * nf_sinf(t * NF_PIF)) * nf_ease((1 - since) / 0.2f);
        if (size <= 0) continue;
        nf_canvas_sprite(scene->canvas,
                         &(nf_sprite){.sheet = scene->view->assets.sprites,
                                      .frame = MAZE_SPRITE_STAR,
                                      .position = {scene->size.x / 2 + aside * SIZE * 1.1f,
                                                   scene->size.y * 0.42f + 24 * fabsf(aside)},
                                      .extent = nf_given_xy(size, size),
                                      .pivot = {0.5f, 0.5f},
                                      .radians = 0.2f * aside,
                                      .tint = i < maze_stars(scene->round) ? nf_color_hex(0xFFFFFF)
                                                                           : maze_tint(0x202838, 0.75f)});
    }
}

void maze_draw_hud(const maze_scene *scene) {
    const maze_round *round = scene->round;
    nf_canvas_begin(scene->canvas, &(nf_canvas_view){.size = scene->size});
    nf_canvas_rect(scene->canvas, (nf_rect){0, 0, scene->size.x, MAZE_TOP_BAR},
                   maze_tint(scene->look->shade, 0.8f));
    draw_names(scene);
    draw_clock(scene);
    if (!round->carving) draw_counts(scene);
    if (!scene->game->is_paused) draw_keys(scene);
    if (round->escaped && !scene->rush) draw_stars_won(scene);
    if (round->first_person && !round->carving && !round->escaped) maze_draw_minimap(scene);
    nf_canvas_end(scene->canvas, NULL);
}
