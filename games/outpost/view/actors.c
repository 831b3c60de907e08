// Each enemy's model, playing the clip that suits its state.
#include "view/view.h"

#define FADE_SECONDS 0.14f
#define FLASH_SECONDS 0.12f
#define WALKING_SPEED 0.4f  // Slower than this, it stands.
#define WRECK_SECONDS 20.0f // Then a wreck sinks out of sight.
#define SINKING_SPEED 0.4f

// Metres a second at which each kind's `walk` covers the ground.
static const float stride_speeds[OP_ENEMY_KINDS] = {3, 6, 2, 3, 2};
static const char IDLE[] = "idle", WALK[] = "walk", ATTACK[] = "attack", PAIN[] = "pain", DEATH[] = "death";

static const char *clip_for(const op_enemy *enemy) {
    switch (enemy->state) {
    case OP_DEAD: return DEATH;
    case OP_FLINCHING: return PAIN;
    case OP_STRIKING: return enemy->attack == OP_CHARGE ? WALK : ATTACK;
    case OP_WINDING_UP:
    case OP_RECOVERING: return ATTACK;
    default: return nf_vec3_length(op_flat(enemy->body.velocity)) > WALKING_SPEED ? WALK : IDLE;
    }
}

// How far into its clip an enemy's state is. Each strike of an attack plays the blow again.
static uint32_t ticks_into_clip(const op_enemy *enemy) {
    const op_attack_spec *attack = &op_attack_specs[enemy->attack];
    if (enemy->state == OP_RECOVERING) return attack->windup + enemy->state_ticks;
    if (enemy->state != OP_STRIKING) return enemy->state_ticks;
    return attack->windup + (attack->interval ? enemy->state_ticks % attack->interval : 0);
}

static void animate(const op_view *view, op_actor *actor, const op_enemy *enemy, nf_pose *pose) {
    const char *clip = clip_for(enemy);
    bool loops = clip == IDLE || clip == WALK;
    uint32_t ticks = ticks_into_clip(enemy), began = loops ? 0 : view->world->ticks - ticks;
    if (clip != actor->clip || began != actor->clip_tick) {
        // A charge's wind-up stops short of the blow, which comes at the end of the run.
        bool is_rearing = enemy->state == OP_WINDING_UP && enemy->attack == OP_CHARGE;
        nf_playback playback = {.clip = clip,
                                .seconds = (double)ticks * OP_TICK,
                                .speed = is_rearing ? 0.7f : 1,
                                .mode = loops ? NF_PLAY_LOOP : NF_PLAY_ONCE};
        float fade = clip == actor->clip ? 0.03f : FADE_SECONDS;
        nf_pose_play(pose, &playback, actor->clip ? fade : 0, NULL);
        actor->clip = clip;
        actor->clip_tick = began;
    }
    if (clip != WALK) return;
    nf_vec3 velocity = op_flat(enemy->body.velocity);
    float pace = nf_min(nf_vec3_length(velocity) / stride_speeds[enemy->kind], 2.5f);
    nf_pose_set_speed(pose,
                      nf_vec3_dot(velocity, op_direction(enemy->yaw, 0)) < -WALKING_SPEED ? -pace : pace);
}

// From 0 to 1, as an attack comes nearer.
static float threat_of(const op_enemy *enemy) {
    if (enemy->state == OP_WINDING_UP)
        return (float)enemy->state_ticks / (float)op_attack_specs[enemy->attack].windup;
    return enemy->state == OP_STRIKING && enemy->attack == OP_CHARGE ? 1 : 0;
}

// It flashes white when it is hit, reddens as it winds up, and darkens as a wreck.
static nf_look look_of(const op_view *view, const op_actor *actor, const op_enemy *enemy) {
    float threat = threat_of(enemy);
    float white = 0.8f * actor->flash + (view->climate->is_night && op_is_alive(enemy) ? 0.2f : 0);
    float soot = enemy->state == OP_DEAD ? nf_min((float)enemy->state_ticks / OP_SECOND, 1) : 0;
    return (nf_look){.tint = op_dimmed(nf_color_hex(0xFFFFFF), 1 - 0.5f * soot),
                     .glow = {white + 0.5f * threat, white + 0.1f * threat, white, 1}};
}

static void update_actor(op_view *view, op_actor *actor, const op_enemy *enemy) {
    float sunk = enemy->state == OP_DEAD
                     ? nf_max((float)enemy->state_ticks * OP_TICK - WRECK_SECONDS, 0) * SINKING_SPEED
                     : 0;
    bool is_gone = enemy->state == OP_ABSENT || sunk > op_enemy_specs[enemy->kind].height / 2;
    if (is_gone || actor->kind != enemy->kind) {
        nf_node_remove(view->scene, actor->node);
        *actor = (op_actor){.kind = enemy->kind};
    }
    if (is_gone) return;
    if (!NF_HANDLE_SET(actor->node))
        actor->node =
            nf_node_add(view->scene, &(nf_node_desc){.model = view->art.enemies[enemy->kind]}, NULL);
    nf_pose *pose = nf_node_pose(view->scene, actor->node);
    if (!pose) return;
    animate(view, actor, enemy, pose);
    nf_vec3 feet = op_shown_at(view, enemy->body.position, enemy->body.velocity);
    nf_node_place(view->scene, actor->node, op_above(feet, -sunk), op_facing(enemy->yaw));
    nf_look look = look_of(view, actor, enemy);
    nf_node_set_look(view->scene, actor->node, &look);
    actor->flash = nf_max(actor->flash - view->delta / FLASH_SECONDS, 0);
}

void op_actors_update(op_view *view) {
    for (uint32_t i = 0; i < view->world->enemy_count; i++)
        update_actor(view, &view->actors[i], &view->world->enemies[i]);
}

nf_vec3 op_actor_muzzle(op_view *view, uint32_t enemy) {
    nf_node node = view->actors[enemy].node;
    const nf_pose *pose = nf_node_pose(view->scene, node);
    if (!pose) return op_enemy_chest(&view->world->enemies[enemy]);
    nf_mat4 muzzle = nf_pose_frame_matrix(pose, nf_model_find_frame(nf_pose_model(pose), "muzzle"));
    return nf_vec3_transform_point((nf_vec3){0},
                                   nf_mat4_multiply(muzzle, nf_node_world_matrix(view->scene, node)));
}
