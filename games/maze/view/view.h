// The view: what it remembers between frames, and what its parts share. It only reads the rules.
#ifndef MAZE_VIEW_H
#define MAZE_VIEW_H

#include "setup.h"
#include "view/assets.h"

#include <ninefold/particles.h>

enum { MAZE_MAX_QUADS = 512 };
// The screen's edges that the HUD takes, in units.
enum { MAZE_TOP_BAR = 62, MAZE_BOTTOM_BAR = 38 };
enum { MAZE_RED = 0xE5322D, MAZE_GOLD = 0xFFD23E, MAZE_BLUE = 0x1E7BFF, MAZE_VIOLET = 0xD060FF };

// In cells from the maze's top left corner. A float could not tell neighbours apart in the longest maze.
typedef struct {
    double x, y;
} maze_spot;

// Columns and rows, from the first up to but without the end.
typedef struct {
    int32_t left, top, right, bottom;
} maze_span;

// The camera of the view from above.
typedef struct {
    maze_spot follow, center;
    float zoom, chosen_zoom; // Units to the cell.
    bool is_close;           // False: the whole maze is fitted to the window.
    bool was_chosen, is_dragged;
} maze_camera;

// All that starts again with each maze.
typedef struct {
    maze_camera camera;
    float age;    // Seconds drawn. At zero, all that eases is put in its place.
    float lift;   // From 0, at the runner's eyes, to 1, over the maze.
    float stride; // The phase of the walk, in steps.
    float bump, cheer;
    float map_size; // Of the map in first person: 0 small, 1 open.
    float popup_life;
    uint32_t popup_seconds; // What a rush's clock has just gained.
    uint32_t carve_sounds;
} maze_motion;

typedef struct {
    maze_assets assets;
    maze_motion motion;
    nf_particles *particles; // In cells. NULL with no device.
    nf_player_input input;   // The last tick's.
    nf_random random;
    bool is_map_open;
    nf_vertex quads[6 * MAZE_MAX_QUADS];
} maze_view;

// What one frame is drawn from.
typedef struct {
    const nf_game *game;
    nf_canvas *canvas;
    maze_view *view;
    const maze_round *round;
    const maze_grid *grid;
    const maze_rush *rush; // NULL in the other modes.
    const maze_look *look;
    const maze_scenery *scenery;
    nf_vec2 size; // The picture's, in units,
    float scale;  // of this many pixels each.
    float seconds;
    maze_spot runner;
} maze_scene;

typedef struct {
    maze_sprite sprite;
    bool flipped;
    float hop, lean, squash, wag; // In cells, radians, shares of its height and radians.
} maze_fox_pose;

maze_scene maze_scene_make(const nf_game *game, maze_view *view, const maze_round *round,
                           const maze_rush *rush);
void maze_view_reset(maze_view *view);
void maze_view_react(const maze_scene *scene);
void maze_view_draw(const maze_scene *scene);

// camera.c
void maze_camera_react(const maze_scene *scene);
void maze_camera_move(const maze_scene *scene);
nf_vec2 maze_camera_place(const maze_scene *scene, maze_spot spot);
maze_spot maze_camera_spot(const maze_scene *scene, nf_vec2 place);
// The cells in the picture, and one more on each side.
maze_span maze_camera_span(const maze_scene *scene);
// Where the mouse points, from the middle of the runner's cell.
nf_vec2 maze_camera_pointed(const maze_scene *scene);

// effects.c: the sounds and particles of the last tick's events.
void maze_effects_react(const maze_scene *scene);
maze_spot maze_particle_spot(const maze_scene *scene, const nf_particle *particle);

// fox.c. `facing` is as the camera sees it: north is away.
maze_fox_pose maze_pose_fox(const maze_scene *scene, maze_side facing);
// It stands on `feet`, on the open canvas.
void maze_draw_fox(nf_canvas *canvas, nf_sheet sprites, maze_fox_pose pose, nf_vec2 feet, float size);

// These three begin and end canvases of their own.
void maze_draw_above(const maze_scene *scene);
void maze_draw_inside(const maze_scene *scene);
void maze_draw_hud(const maze_scene *scene);

// chart.c: a maze too fine for tiles, as a picture; and over tiles, the dark on what is not seen.
void maze_draw_chart(const maze_scene *scene);
void maze_draw_darkness(const maze_scene *scene);

void maze_draw_minimap(const maze_scene *scene);
void maze_draw_goal_picture(const nf_game *game, const maze_assets *assets, nf_rect area);

// decor.c
// Lines from a cell's middle to the sides whose bits are set, `share` of a cell wide. They do not overlap.
void maze_draw_arms(nf_canvas *canvas, nf_vec2 at, float zoom, uint32_t sides, float share, nf_color color);
// The cells of `span` that the maze has.
maze_span maze_span_within(const maze_grid *grid, maze_span span);
// Whether the post at the top left of this cell carries its world's ornament.
bool maze_has_ornament(const maze_scene *scene, int32_t x, int32_t y);
// How many times its usual size an ornament stands in this cell outside the maze. Zero: none does.
float maze_landmark_size(const maze_scene *scene, int32_t x, int32_t y);
// The same 32 bits each time for one place in one maze.
uint32_t maze_scatter(const maze_scene *scene, int32_t x, int32_t y);
// How strongly the hint marks its step of this number, from 0 to 1.
float maze_hint_strength(const maze_scene *scene, uint32_t step);

enum { MAZE_LANTERN_SPACING = 3 };

static inline maze_spot maze_middle(const maze_grid *grid, uint32_t cell) {
    return (maze_spot){maze_column(grid, cell) + 0.5, maze_row(grid, cell) + 0.5};
}
static inline maze_spot maze_shifted(maze_spot spot, nf_vec2 by) {
    return (maze_spot){spot.x + by.x, spot.y + by.y};
}
static inline bool maze_is_seen(const maze_round *round, uint32_t cell) {
    return round->marks[cell] & MAZE_SEEN;
}
// Whether the view from above keeps the cell in the dark.
static inline bool maze_is_hidden(const maze_round *round, uint32_t cell) {
    if (round->carving) return !(round->grid.cells[cell] & (MAZE_OPENINGS | MAZE_REACHED));
    return round->plan.fog && !round->escaped && !maze_is_seen(round, cell) &&
           !(round->shows_solution && round->grid.cells[cell] & MAZE_ON_ROUTE);
}
static inline float maze_sensitivity(const nf_game *game) {
    return (float)game->settings[MAZE_SET_SENSITIVITY] / 100;
}
static inline nf_color maze_tint(uint32_t rgb, float opacity) {
    return nf_color_fade(nf_color_hex(rgb), opacity);
}
// The share of the way to its goal that a thing which eases at this rate goes in this frame.
static inline float maze_easing(const maze_scene *scene, float rate) {
    return scene->view->motion.age == 0 ? 1 : nf_approach_share(rate, scene->game->delta);
}

#endif
