// Light that hangs in the air, drawn by hand in one batch: missiles, tracers, wind-ups and markers.
#include "view/view.h"

#define BEAM_HEIGHT 40.0f
#define HALO_DISTANCE 40.0f
#define DAZZLE_DISTANCE 5.0f // Nearer than this, a missile's glow grows no larger on the screen.

// A soft spot, drawn out from one point to another, and turned to the camera.
static void add_streak(op_view *view, nf_vec3 from, nf_vec3 to, float width, nf_color color) {
    if (view->glow_vertex_count == NF_COUNT(view->glows)) return;
    nf_vec3 sight = nf_vec3_sub(from, view->camera.eye), along = nf_vec3_sub(to, from);
    nf_vec3 across = nf_vec3_scale(nf_vec3_normalize(nf_vec3_cross(along, sight)), width / 2);
    static const nf_vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (const nf_vec2 *uv = corners; uv < corners + NF_COUNT(corners); uv++) {
        nf_vec3 position = nf_vec3_add_scaled(nf_vec3_add_scaled(from, along, uv->y), across, 2 * uv->x - 1);
        view->glows[view->glow_vertex_count++] =
            (nf_vertex){.position = position, .color = nf_rgba_from_color(color), .uv = *uv};
    }
}

static void add_spot(op_view *view, nf_vec3 at, float width, nf_color color) {
    nf_vec3 sight = nf_vec3_sub(at, view->camera.eye);
    nf_vec3 up = nf_vec3_scale(nf_vec3_normalize(nf_vec3_cross(sight, op_right_of(sight))), width / 2);
    add_streak(view, nf_vec3_sub(at, up), nf_vec3_add(at, up), width, color);
}

static void add_missile(op_view *view, const op_missile *missile) {
    nf_vec3 at = op_shown_at(view, missile->position, missile->velocity),
            way = nf_vec3_normalize(missile->velocity);
    float distance = nf_vec3_distance(at, view->camera.eye);
    if (distance < 1.2f) return;
    nf_color color = op_missile_color(missile->kind);
    static const float widths[OP_MISSILE_KINDS] = {
        [OP_BOLT] = 0.6f, [OP_PLASMA] = 1.3f, [OP_ROCKET] = 0.8f, [OP_BOSS_ROCKET] = 1.1f};
    float width = widths[missile->kind] * nf_min(distance / DAZZLE_DISTANCE, 1);
    if (op_missile_specs[missile->kind].splash_damage) {
        nf_quat heading = nf_quat_rotation_yaw_pitch_roll(op_yaw_of(way), -op_pitch_of(way), 0);
        nf_mat4 world = nf_mat4_compose((nf_vec3){1.3f, 1.3f, 1.3f}, heading, at);
        nf_model_draw(view->game->device, view->art.rocket, &(nf_model_draw_desc){.world = &world});
        at = nf_vec3_add_scaled(at, way, -0.45f);
    }
    add_streak(view, nf_vec3_add_scaled(at, way, -2), nf_vec3_add_scaled(at, way, 0.6f), width * 0.7f, color);
    add_spot(view, at, width, color);
    add_spot(view, at, width * 0.35f, nf_color_hex(0xFFFFFF));
}

static void add_tracers(op_view *view) {
    for (op_tracer *tracer = view->effects.tracers; tracer < view->effects.tracers + OP_MAX_TRACERS;
         tracer++) {
        if (tracer->seconds <= 0) continue;
        nf_vec3 line = nf_vec3_sub(tracer->to, tracer->from);
        nf_vec3 head = nf_vec3_add_scaled(tracer->from, line, nf_min(7 / nf_vec3_length(line), 1));
        add_streak(view, tracer->from, head, 0.05f, tracer->color);
        tracer->from = nf_vec3_lerp(tracer->from, head, nf_min(view->delta * 40, 1));
        tracer->seconds -= view->delta;
    }
}

// A ball of light swells at the muzzle of one that is about to attack.
static void add_windup(op_view *view, uint32_t index) {
    const op_enemy *enemy = &view->world->enemies[index];
    if (enemy->state != OP_WINDING_UP) return;
    const op_attack_spec *attack = &op_attack_specs[enemy->attack];
    float share = (float)enemy->state_ticks / (float)attack->windup;
    float width = (0.3f + share) * op_enemy_specs[enemy->kind].height * 0.4f;
    nf_vec3 muzzle = op_actor_muzzle(view, index);
    add_spot(view, muzzle, width, op_missile_color(attack->missile));
    add_spot(view, muzzle, width * 0.4f, nf_color_fade(nf_color_hex(0xFFFFFF), share));
}

// A shaft of light that shows over the walls.
static void add_beam(op_view *view, nf_vec3 foot, float width, nf_color color) {
    float pulse = 0.6f + 0.15f * nf_sinf(view->seconds * 3);
    float nearness = nf_clamp((op_level_distance(foot, view->camera.eye) - 3) / 14, 0, 1);
    add_streak(view, op_above(foot, -BEAM_HEIGHT * 0.6f), op_above(foot, BEAM_HEIGHT), width,
               nf_color_fade(color, pulse * nearness));
}

static void add_markers(op_view *view) {
    const op_world *world = view->world;
    for (const op_pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++) {
        if (!pickup->is_present) continue;
        nf_color color = op_pickup_color(pickup->kind);
        if (op_pickup_specs[pickup->kind].key) add_beam(view, pickup->position, 0.7f, color);
        if (op_level_distance(pickup->position, view->camera.eye) < HALO_DISTANCE)
            add_spot(view, op_above(pickup->position, 0.7f), 1.4f, nf_color_fade(color, 0.3f));
    }
    if (!op_is_endless(world))
        add_beam(view, op_cell_floor(world->level, world->level->exit), 1.6f, nf_color_hex(0x50FF90));
}

static void add_lamps(op_view *view) {
    const op_world *world = view->world;
    for (const op_fixture *prop = world->fixtures; prop < world->fixtures + world->fixture_count; prop++) {
        if (prop->role != OP_PROP || (prop->kind != OP_LAMP && prop->kind != OP_PYLON)) continue;
        nf_color color = nf_color_hex(prop->kind == OP_LAMP ? 0xFFC880 : 0x50F0D0);
        add_spot(view, op_above(nf_box_center(prop->box), nf_box_size(prop->box).y * 0.42f), 2.6f,
                 nf_color_fade(color, 0.55f));
    }
}

void op_glows_draw(op_view *view) {
    const op_world *world = view->world;
    nf_lighting lighting = nf_scene_lighting(view->scene, op_player_box(&world->player));
    nf_device_set_lighting(view->game->device, &lighting);
    view->glow_vertex_count = 0;
    for (uint32_t i = 0; i < world->missile_count; i++) add_missile(view, &world->missiles[i]);
    for (uint32_t i = 0; i < world->enemy_count; i++) add_windup(view, i);
    add_tracers(view);
    add_markers(view);
    if (view->climate->is_night) add_lamps(view);
    if (!view->glow_vertex_count) return;
    // By day, added light would only turn white.
    nf_material light = {.shading = NF_SHADING_UNLIT,
                         .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                         .stages[0] = {.texture = view->art.sprites[OP_GLOW], .filter = NF_FILTER_BILINEAR},
                         .blend = view->climate->is_night ? NF_BLEND_ADD : NF_BLEND_ALPHA,
                         .cull = NF_CULL_NONE,
                         .no_depth_write = true,
                         .no_fog = true};
    nf_device_draw(
        view->game->device,
        &(nf_draw_desc){.vertices = view->glows, .count = view->glow_vertex_count, .material = &light});
}
