// All that is seen, heard and touched. Nothing here changes the match, but by giving it orders.
#ifndef POOL_VIEW_H
#define POOL_VIEW_H

#include "../match/match.h"

#include <ninefold/game.h>
#include <ninefold/scene.h>

// The physics is right-handed with z up, and the engine left-handed with y up. Swapping the two axes is the
// mirror that takes one to the other, so left stays left.
static inline nf_vec3 pool_to_world(pool_vec place, double height) {
    return (nf_vec3){(float)place.x, (float)height, (float)place.y};
}

// How many times `way` fits between a place and a line that lies `margin` beyond the cushions' noses.
static inline double pool_steps_to_rail(pool_vec from, pool_vec way, double margin) {
    return fmin((POOL_HALF_LENGTH + margin - copysign(1, way.x) * from.x) / fmax(fabs(way.x), 1e-6),
                (POOL_HALF_WIDTH + margin - copysign(1, way.y) * from.y) / fmax(fabs(way.y), 1e-6));
}

#define POOL_RADIUS ((float)POOL_BALL_RADIUS)
#define POOL_CUE_LENGTH 1.47f

// The two triangles of a quad, whose corners are numbered across and then down.
enum { POOL_QUAD = 6 };
static const uint32_t POOL_QUAD_CORNERS[POOL_QUAD] = {0, 1, 3, 0, 3, 2};

// ---- reel.c: the balls as they are shown ----

typedef enum {
    POOL_SOUND_CUE,
    POOL_SOUND_SOFT_CLICK,
    POOL_SOUND_HARD_CLICK,
    POOL_SOUND_CUSHION,
    POOL_SOUND_POCKET,
    POOL_SOUND_RACK,
    POOL_SOUND_FOUL,
    POOL_SOUND_WIN,
    POOL_SOUND_LOSE,
    POOL_SOUNDS
} pool_sound;

typedef struct {
    bool shown;
    nf_vec3 position;
    nf_quat turn;
    float depth; // From 0 on the cloth to 1 at the bottom of a pocket.
} pool_figure;

typedef struct {
    pool_figure figures[POOL_BALLS];
    nf_quat turns_at_strike[POOL_BALLS];
    bool running;
    uint32_t showing;
    double time;
    pool_shot shot;
    pool_event drops[POOL_BALLS]; // Of the balls that have dropped in this shot.
    pool_vec entries[POOL_BALLS]; // Their velocities at the edge.
} pool_reel;

// Turns the balls every way, as they come out of the triangle.
void pool_reel_start(pool_reel *reel, uint64_t seed);
// Moves the figures on to this moment of the match, and plays the sounds on the way. `audio` may be NULL.
void pool_reel_follow(pool_reel *reel, const pool_match *match, float alpha, nf_audio *audio,
                      const nf_sound *sounds);

// ---- camera.c ----

typedef enum { POOL_CUE_VIEW, POOL_OVERHEAD_VIEW, POOL_FREE_VIEW, POOL_VIEWS } pool_view_kind;

typedef struct {
    nf_vec3 target;
    float heading, pitch, distance, fov; // The heading is that in which it looks, as a stroke's.
} pool_orbit;

typedef struct {
    pool_view_kind kind;
    pool_orbit now, free;
    float cue_pitch;
    float cue_elevation; // It lags, so that the camera does not bob as the cue swings over balls.
    bool has_started;
} pool_camera;

// Whether the table is seen from above, by choice or because a ball is being placed.
bool pool_camera_is_overhead(const nf_game *game);
void pool_camera_move(const nf_game *game, float heading, float cue_elevation);
nf_camera pool_camera_get(const nf_game *game);
// The place on the table, at the height of the balls' centres, under a point of the screen. False if none.
bool pool_camera_pick(const nf_game *game, nf_vec2 point, pool_vec *place);
// The length that one of the screen's units covers at a place in the room.
float pool_camera_unit_at(const nf_game *game, nf_vec3 place);
// Where a place in the room is on the screen. False if it is behind the camera.
bool pool_camera_project(const nf_game *game, nf_vec3 place, nf_vec2 *point);

// ---- layout.c: where things are on the screen, for the mouse and the HUD alike ----

#define POOL_SCREEN ((nf_vec2){1280, 720})
#define POOL_TIP_DIAL 0.7f // The tip's offset, in radii, at the rim of its dial.

typedef enum {
    POOL_ACTION_LEFT,
    POOL_ACTION_RIGHT,
    POOL_ACTION_UP,
    POOL_ACTION_DOWN,
    POOL_ACTION_FINE,
    POOL_ACTION_SHOOT,
    POOL_ACTION_POINT,
    POOL_ACTION_PULL,
    POOL_ACTION_TIP_LEFT,
    POOL_ACTION_TIP_RIGHT,
    POOL_ACTION_TIP_UP,
    POOL_ACTION_TIP_DOWN,
    POOL_ACTION_CENTRE,
    POOL_ACTION_RAISE,
    POOL_ACTION_LOWER,
    POOL_ACTION_PLACE,
    POOL_ACTION_CALL_POCKET,
    POOL_ACTION_CALL_BALL,
    POOL_ACTION_DECLARE,
    POOL_ACTION_VIEW,
    POOL_ACTION_LOOK,
    POOL_ACTION_AIM_LINE,
    POOL_ACTION_REVIEW,
    POOL_ACTION_UNDO,
    POOL_ACTIONS
} pool_action;

enum { POOL_MAX_BUTTONS = 8, POOL_ICON_SIZE = 32 };

typedef struct {
    nf_rect rect;
    const char *label;
    pool_action action; // Which does the same.
    pool_order order;   // POOL_WAIT: it changes the view.
    bool lit;
} pool_button;

typedef struct {
    nf_rect screen, plates[2], power, tip, elevation, question;
    bool has_gauges;
    pool_button buttons[POOL_MAX_BUTTONS]; // The answers to a question come first.
    uint32_t button_count, answer_count;
    nf_vec2 icons[POOL_BALLS]; // Their centres. Zero: not shown.
} pool_layout;

pool_layout pool_layout_of(const nf_game *game);

// ---- controls.c ----

typedef enum {
    POOL_DRAG_NONE,
    POOL_DRAG_AIM,
    POOL_DRAG_CUE,
    POOL_DRAG_POWER,
    POOL_DRAG_TIP,
    POOL_DRAG_ELEVATION,
    POOL_DRAG_BALL,
    POOL_DRAG_CAMERA
} pool_drag;

typedef struct {
    pool_drag drag;
    nf_vec2 pointer, pressed_at;
    float travel;       // Of the pointer, since it was pressed.
    float power_before; // It comes back if a pull is cancelled.
    uint32_t turning_ticks, carried, answer;
    bool on_mouse, line_flipped;
} pool_controls;

extern const nf_action pool_actions[POOL_ACTIONS];

// Replaces a person's input with the order that it means.
void pool_controls_read(const nf_game *game, uint32_t player, nf_player_input *input);

// ---- cue.c ----

typedef struct {
    nf_mat4 world; // Of a model with its tip at the origin and its butt along +y.
    float elevation, opacity;
} pool_cue;

pool_cue pool_cue_now(const pool_match *match, pool_grip grip, float alpha, const pool_figure *figures);
float pool_cue_opacity_from(const pool_cue *cue, nf_vec3 eye);

// ---- stage.c, reflection.c, shadows.c, guide.c, hud.c, view.c ----

enum { POOL_REFLECTION_SIZE = 96 };

typedef struct {
    nf_scene *scene;
    nf_node ceiling;
    const nf_model *ball, *far_ball, *cue;
    nf_texture skins[POOL_BALLS], shadow, surroundings, reflection, icons;
    nf_lighting lighting; // The spot lamps come first, and there is room for one more light.
} pool_stage;

typedef struct {
    pool_stage stage;
    nf_sound sounds[POOL_SOUNDS];
    pool_reel reel;
    pool_camera camera;
    pool_controls controls;
    pool_grip grips[2]; // Before the last tick and after it.
    pool_phase phase;   // After the last tick.
    double announced_at;
    bool has_failed;
} pool_view;

bool pool_stage_load(pool_stage *stage, nf_device *device, nf_log log, nf_error *err);
void pool_stage_unload(pool_stage *stage, nf_device *device);
bool pool_stage_draw(const nf_game *game, const pool_cue *cue, nf_error *err);

// A spot of the vertices' colour that fades to its rim: for shadows and lines.
nf_material pool_soft_material(const pool_stage *stage);
// Begins a pass of its own.
void pool_reflection_draw(const pool_stage *stage, nf_device *device, nf_camera camera);
void pool_shadows_draw(const pool_view *view, nf_device *device, const pool_cue *cue);

// The aim line and the rings, among the balls; then the ghost ball and the call, on the open canvas.
void pool_guide_draw_lines(const nf_game *game, const pool_forecast *forecast);
void pool_guide_draw_marks(const nf_game *game, const pool_forecast *forecast);
void pool_hud_draw(const nf_game *game);
void pool_hud_ball(const nf_game *game, uint32_t ball, nf_vec2 centre, float size, float opacity);
void pool_hud_cue_ball(nf_canvas *canvas, nf_vec2 centre, float radius);

bool pool_view_load(const nf_game *game, nf_error *err);
void pool_view_unload(const nf_game *game);
void pool_view_start(const nf_game *game);
void pool_view_react(const nf_game *game);
void pool_view_draw(const nf_game *game);

#endif
