// Sparks, smoke, marks and flashes of light.
#include "view/view.h"

#define TRACER_SECONDS 0.07f
#define BODY_DISTANCE 1.3f // Sparks this near the eye would blind the player.

enum { MUZZLE_FLARE, BLAST_FLARE };

static const nf_vec3 UP = {0, 1, 0};

static const struct {
    op_sprite sprite;
    nf_emitter emitter;
} recipes[OP_EMITTERS] = {
    [OP_SPARKS] = {OP_SPARK,
                   {.max_particles = 400,
                    .life_seconds = 0.45f,
                    .spread_radians = 1.2f,
                    .speed = 8,
                    .variation = 0.7f,
                    .gravity = {0, -14, 0},
                    .size = 0.09f,
                    .streak_seconds = 0.03f,
                    .additive = true}},
    [OP_CHIPS] = {OP_SMOKE,
                  {.life_seconds = 0.9f,
                   .spread_radians = 1.3f,
                   .speed = 8,
                   .variation = 0.6f,
                   .gravity = {0, -20, 0},
                   .size = 0.16f,
                   .color = {0.1f, 0.1f, 0.12f, 1},
                   .end_color = {0.1f, 0.1f, 0.12f, 1}}},
    [OP_DUST] = {OP_SMOKE,
                 {.max_particles = 48,
                  .life_seconds = 0.55f,
                  .spread_radians = 0.6f,
                  .speed = 2,
                  .variation = 0.5f,
                  .drag = 4,
                  .size = 0.2f,
                  .end_size = 0.8f,
                  .color = {0.85f, 0.82f, 0.76f, 0.6f}}},
    [OP_FLAMES] = {OP_FIREBALL,
                   {.max_particles = 48,
                    .life_seconds = 0.5f,
                    .spread_radians = NF_PIF,
                    .speed = 7,
                    .variation = 0.5f,
                    .gravity = {0, 5, 0},
                    .drag = 4,
                    .size = 1.3f,
                    .end_size = 3,
                    .additive = true}},
    [OP_FUMES] = {OP_SMOKE,
                  {.max_particles = 24,
                   .life_seconds = 1.3f,
                   .spread_radians = 1.2f,
                   .speed = 3.5f,
                   .variation = 0.5f,
                   .gravity = {0, 2, 0},
                   .drag = 2,
                   .size = 0.8f,
                   .end_size = 2.4f,
                   .color = {0.16f, 0.15f, 0.15f, 0.65f}}},
    [OP_TRAIL] = {OP_SMOKE,
                  {.max_particles = 120,
                   .life_seconds = 0.6f,
                   .spread_radians = NF_PIF,
                   .speed = 0.4f,
                   .variation = 0.3f,
                   .size = 0.2f,
                   .end_size = 0.8f,
                   .color = {0.85f, 0.85f, 0.85f, 0.5f}}},
    [OP_MOTES] = {OP_GLOW,
                  {.life_seconds = 0.5f,
                   .spread_radians = 1.4f,
                   .speed = 4,
                   .variation = 0.6f,
                   .drag = 3,
                   .size = 0.35f,
                   .end_size = 0.05f,
                   .color = {0.75f, 0.4f, 1, 1},
                   .additive = true}},
};

bool op_effects_build(op_view *view, nf_error *err) {
    op_effects *effects = &view->effects;
    *effects = (op_effects){0};
    for (op_emitter i = 0; i < OP_EMITTERS; i++) {
        nf_emitter emitter = recipes[i].emitter;
        emitter.texture = view->art.sprites[recipes[i].sprite];
        effects->emitters[i] = nf_node_add(view->scene, &(nf_node_desc){.emitter = &emitter}, err);
        if (!NF_HANDLE_SET(effects->emitters[i])) return false;
    }
    for (op_flare *flare = effects->flares; flare < effects->flares + OP_FLARES; flare++) {
        flare->node = nf_node_add(
            view->scene, &(nf_node_desc){.light = &(nf_light){.kind = NF_LIGHT_POINT}, .hidden = true}, err);
        if (!NF_HANDLE_SET(flare->node)) return false;
    }
    effects->weather = nf_node_add(view->scene, &(nf_node_desc){.emitter = &view->climate->weather}, err);
    return NF_HANDLE_SET(effects->weather);
}

static void burst(const op_view *view, op_emitter emitter, uint32_t count, nf_vec3 at, nf_vec3 direction) {
    nf_node_burst(view->scene, view->effects.emitters[emitter], count, &(nf_ray){at, direction});
}

static void light_up(op_view *view, uint32_t which, nf_vec3 at, nf_color color, float range, float seconds) {
    op_flare *flare = &view->effects.flares[which];
    *flare = (op_flare){flare->node, color, range, 1, 1 / seconds};
    nf_node_set_position(view->scene, flare->node, at);
}

static void leave_mark(op_view *view, const op_event *event, op_sprite sprite, float size) {
    float turn = nf_random_between(&view->effects.random, 0, 2 * NF_PIF);
    nf_scene_add_decal(view->scene, &(nf_decal){.position = event->at,
                                                .normal = event->toward,
                                                .size = size,
                                                .turn_radians = turn,
                                                .texture = view->art.sprites[sprite],
                                                .life_seconds = 25});
}

static void add_tracer(op_view *view, const op_event *event) {
    op_effects *effects = &view->effects;
    nf_color color = nf_color_lerp(op_weapon_color(event->which), nf_color_hex(0xFFF0C0), 0.4f);
    effects->tracers[effects->next_tracer++ % OP_MAX_TRACERS] =
        (op_tracer){view->hand.muzzle, event->at, color, TRACER_SECONDS};
}

static void blow_up(op_view *view, nf_vec3 at, uint32_t size) {
    burst(view, OP_FLAMES, 2 * size, at, UP);
    burst(view, OP_FUMES, size, at, UP);
    burst(view, OP_SPARKS, 20 + 4 * size, at, UP);
    burst(view, OP_CHIPS, 14, at, UP);
    light_up(view, BLAST_FLARE, op_above(at, 1), nf_color_hex(0xFF9A40), 5 + 2 * (float)size, 0.35f);
}

static void show_strike(op_view *view, uint32_t index) {
    const op_enemy *enemy = &view->world->enemies[index];
    const op_attack_spec *attack = &op_attack_specs[enemy->attack];
    nf_vec3 muzzle = op_actor_muzzle(view, index);
    if (attack->missile) {
        light_up(view, BLAST_FLARE, muzzle, op_missile_color(attack->missile), 6, 0.12f);
        burst(view, attack->missile == OP_PLASMA ? OP_MOTES : OP_SPARKS, 4, muzzle,
              op_direction(enemy->yaw, 0));
    } else if (enemy->attack != OP_CLAW) {
        for (uint32_t i = 0; i < 12; i++) {
            nf_vec3 outwards = op_direction((float)i * NF_PIF / 6, 0.3f);
            burst(view, OP_DUST, 1, nf_vec3_add_scaled(enemy->body.position, outwards, attack->reach * 0.6f),
                  outwards);
        }
        burst(view, OP_CHIPS, 12, enemy->body.position, UP);
    }
}

void op_effects_react(op_view *view, const op_event *event) {
    switch (event->kind) {
    case OP_EVENT_FIRED:
        light_up(view, MUZZLE_FLARE, op_above(event->at, 0.2f), nf_color_hex(0xB08850), 9, 0.08f);
        break;
    case OP_EVENT_TRACER: add_tracer(view, event); break;
    case OP_EVENT_RICOCHET:
        burst(view, OP_SPARKS, 3, event->at, event->toward);
        burst(view, OP_DUST, 1, event->at, event->toward);
        if (event->leaves_mark) leave_mark(view, event, OP_BULLET_MARK, 0.22f);
        break;
    case OP_EVENT_MISSILE_HIT:
        if (nf_vec3_distance(event->at, view->camera.eye) < BODY_DISTANCE) break;
        burst(view, event->which == OP_PLASMA ? OP_MOTES : OP_SPARKS, 7, event->at, event->toward);
        if (event->leaves_mark)
            leave_mark(view, event, OP_SCORCH, op_missile_specs[event->which].splash_damage ? 2.6f : 0.5f);
        break;
    case OP_EVENT_EXPLOSION: blow_up(view, event->at, 5); break;
    case OP_EVENT_ENEMY_ARRIVED: burst(view, OP_MOTES, 40, event->at, UP); break;
    case OP_EVENT_ENEMY_STRIKES: show_strike(view, event->which); break;
    case OP_EVENT_ENEMY_HIT:
    case OP_EVENT_ENEMY_HEADSHOT:
        view->actors[event->which].flash = 1;
        burst(view, OP_SPARKS, event->kind == OP_EVENT_ENEMY_HIT ? 5 : 14, event->at, UP);
        break;
    case OP_EVENT_ENEMY_DIED:
        blow_up(view, event->at, view->world->enemies[event->which].kind == OP_BOSS ? 12 : 1);
        break;
    default: break;
    }
}

void op_effects_trail_missiles(op_view *view) {
    const op_world *world = view->world;
    for (const op_missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++)
        if (op_missile_specs[missile->kind].splash_damage &&
            nf_vec3_distance(missile->position, view->camera.eye) > 3)
            burst(view, OP_TRAIL, 1, missile->position, UP);
}

void op_effects_update(op_view *view) {
    op_effects *effects = &view->effects;
    for (op_flare *flare = effects->flares; flare < effects->flares + OP_FLARES; flare++) {
        nf_light light = {.kind = NF_LIGHT_POINT,
                          .diffuse = op_dimmed(flare->color, flare->strength),
                          .range = flare->range,
                          .attenuation = {0.6f, 0, 8 / (flare->range * flare->range + 1)}};
        nf_node_set_light(view->scene, flare->node, &light);
        nf_node_set_hidden(view->scene, flare->node, flare->strength <= 0);
        flare->strength = nf_max(flare->strength - flare->fade * view->delta, 0);
    }
    // The weather falls where the player is about to be.
    nf_vec3 ahead = nf_vec3_add_scaled(view->camera.eye, op_direction(view->world->player.yaw, 0), 7);
    nf_node_set_position(view->scene, effects->weather, op_above(ahead, 3));
}
