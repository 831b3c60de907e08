// Shows a world and plays its sounds. It only reads the world. What lasts, such as a door or a wreck, it
// takes from the state on each frame, so a loaded game looks right; what passes, it takes from the events.
#ifndef OUTPOST_VIEW_H
#define OUTPOST_VIEW_H

#include "rules/campaign.h"
#include "view/art.h"
#include "view/climate.h"
#include "view/hud.h"
#include "view/sounds.h"

#include <ninefold/mesh.h>

enum { OP_MAX_TRACERS = 48, OP_FLARES = 2, OP_MAX_GLOWS = 1024, OP_RIPPLE_SIDE = 64 };

// What the terrain is painted with.
typedef struct {
    nf_texture walls[OP_WALL_LOOKS], grounds[2], ice, ripples;
    nf_rgba ripple_pixels[OP_RIPPLE_SIDE * OP_RIPPLE_SIDE];
    bool has_ripples;
} op_paints;

// An enemy's node.
typedef struct {
    nf_node node;
    op_enemy_kind kind;
    const char *clip;
    uint32_t clip_tick; // When the attack or the flinch that it shows began.
    float flash;        // From 1, just after a hit, to 0.
} op_actor;

// A pickup's node.
typedef struct {
    nf_node node;
    op_pickup_kind kind;
} op_exhibit;

typedef struct {
    nf_vec3 from, to;
    nf_color color;
    float seconds; // Left.
} op_tracer;

// A brief light.
typedef struct {
    nf_node node;
    nf_color color;
    float range, strength, fade; // Strength falls from 1 to 0, by `fade` a second.
} op_flare;

typedef enum {
    OP_SPARKS,
    OP_CHIPS,
    OP_DUST,
    OP_FLAMES,
    OP_FUMES,
    OP_TRAIL,
    OP_MOTES,
    OP_EMITTERS
} op_emitter;

typedef struct {
    nf_node emitters[OP_EMITTERS], weather;
    op_flare flares[OP_FLARES];
    op_tracer tracers[OP_MAX_TRACERS];
    uint32_t next_tracer;
    nf_random random;
} op_effects;

// How the camera strays from the player's eyes.
typedef struct {
    float stride; // Radians through the walk: a step is pi.
    float pace;   // From 0, standing, to 1.
    float sag;    // Metres below the eyes, after a stair, a crouch or a landing.
    float kick;   // Radians of recoil.
    float shake;  // From 0 to 1.
    float eye_height;
} op_eye;

typedef struct {
    nf_pose *poses[OP_WEAPONS];
    float flash_seconds, flash_turn;
    nf_vec2 sway, last_angles;
    float sunlight; // From 0, in shadow, to 1.
    nf_vec3 muzzle; // Where it seems to be, in the world.
} op_hand;

typedef enum { OP_NO_SHOW, OP_SHOW_MISSION, OP_SHOW_WEAPONS, OP_SHOW_ROBOTS } op_show;

// The moving picture beside a page of help.
typedef struct {
    nf_texture picture;
    op_show wanted, painted;
    double began; // By the game's clock.
} op_gallery;

typedef enum { OP_NOT_INSPECTING, OP_INSPECTING, OP_FRUSTUM_FROZEN, OP_INSPECTIONS } op_inspection;

struct op_view {
    const nf_game *game;
    op_art art;
    op_sounds sounds;
    op_hand hand;
    op_gallery gallery;

    // The round's. `scene` is NULL between rounds.
    const op_world *world;
    const op_climate *climate;
    nf_scene *scene;
    op_paints paints;
    nf_node skyline; // It keeps its place round the camera.
    op_actor *actors;
    op_exhibit *exhibits;
    nf_node *fixtures;
    float *openings; // As the fixtures are shown.
    op_effects effects;
    op_eye eye;
    op_hud hud;
    op_inspection inspection;
    nf_camera frozen_camera;

    // The frame's.
    nf_camera camera;
    float delta;    // Seconds, and zero in a pause.
    float seconds;  // Their sum.
    float lateness; // How many seconds the picture lies before the world's state.
    nf_vertex glows[6 * OP_MAX_GLOWS];
    uint32_t glow_vertex_count;
};

// Start it zeroed, and close it even after a failure.
bool op_view_open(op_view *view, const nf_game *game, nf_error *err);
void op_view_close(op_view *view);
// Borrows the world until the next op_view_leave.
bool op_view_enter(op_view *view, const op_world *world, nf_error *err);
void op_view_leave(op_view *view);
void op_view_react(op_view *view);
// `pending_look` is in radians.
void op_view_draw(op_view *view, nf_vec2 pending_look);

// terrain.c
bool op_terrain_build(op_view *view, nf_error *err);
void op_terrain_update(op_view *view);
void op_terrain_free(op_view *view);
nf_material op_wall_material(const op_view *view, uint32_t look);
// Adds a mesh as a node that casts no shadow, and destroys the mesh. The zero node on failure.
nf_node op_add_backcloth(op_view *view, nf_mesh *mesh, nf_material material, nf_error *err);

// skyline.c
bool op_skyline_build(op_view *view, nf_error *err);

// gallery.c
bool op_gallery_open(op_view *view, nf_error *err);
void op_gallery_paint(op_view *view);
// On the canvas that is open.
void op_gallery_show(op_view *view, op_show show, nf_rect area);

// scenery.c: fixtures, pickups and the exit.
bool op_scenery_build(op_view *view, nf_error *err);
void op_scenery_update(op_view *view);

// actors.c
void op_actors_update(op_view *view);
// Where an enemy's shot or blow is seen to start.
nf_vec3 op_actor_muzzle(op_view *view, uint32_t enemy);

// effects.c
bool op_effects_build(op_view *view, nf_error *err);
void op_effects_react(op_view *view, const op_event *event);
void op_effects_trail_missiles(op_view *view);
void op_effects_update(op_view *view);

// glows.c: missiles, tracers, wind-ups and markers, over the scene.
void op_glows_draw(op_view *view);

// eye.c
void op_eye_follow(op_view *view);
void op_eye_react(op_view *view, const op_event *event);
nf_camera op_eye_camera(op_view *view, nf_vec2 pending_look);

// hand.c
void op_hand_react(op_view *view, const op_event *event);
void op_hand_draw(op_view *view);

// Where something that moves was at the moment that the picture shows.
static inline nf_vec3 op_shown_at(const op_view *view, nf_vec3 position, nf_vec3 velocity) {
    return nf_vec3_add_scaled(position, velocity, -view->lateness);
}
// Moves a value towards another, by 63% of the way in `lag` seconds.
static inline float op_ease(const op_view *view, float value, float goal, float lag) {
    return nf_lerp(goal, value, nf_expf(-view->delta / lag));
}
static inline nf_quat op_facing(float yaw) { return nf_quat_rotation_yaw_pitch_roll(yaw, 0, 0); }

#endif
