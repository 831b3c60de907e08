// Turns a stance into the bones' keys.
#include "robot.h"

static const struct {
    const char *name;
    uint32_t parent;
} BONES[BONE_COUNT] = {
    {"hips", NF_MODEL_NONE}, {"waist", ROOT},
    {"chest", WAIST},        {"head", CHEST},
    {"arm_right", CHEST},    {"arm_left", CHEST},
    {"forearm_right", ARM},  {"forearm_left", ARM_LEFT},
    {"hand_right", FOREARM}, {"hand_left", FOREARM_LEFT},
    {"thigh_right", ROOT},   {"thigh_left", ROOT},
    {"shin_right", THIGH},   {"shin_left", THIGH_LEFT},
    {"foot_right", SHIN},    {"foot_left", SHIN_LEFT},
    {"tail", ROOT},
};

static nf_vec3 on_side(nf_vec3 v, uint32_t side) { return (nf_vec3){side == LEFT ? -v.x : v.x, v.y, v.z}; }

static nf_quat turn_on_side(nf_vec3 degrees, uint32_t side) {
    return turn_degrees(side == LEFT ? (nf_vec3){degrees.x, -degrees.y, -degrees.z} : degrees);
}

static nf_quat undone(nf_quat q) { return (nf_quat){-q.x, -q.y, -q.z, q.w}; }

skeleton skeleton_create(nf_builder *builder, const figure *f, const nf_model_mesh *mesh) {
    const robot *r = f->robot;
    float unit = figure_unit(f);
    skeleton s = {builder, f, mesh};
    for (uint32_t b = 0; b < BONE_COUNT; b++) {
        nf_vec3 at =
            b > ARM && b < TAIL && (b - ARM) % SIDES ? on_side(r->joints[b - 1], LEFT) : r->joints[b];
        if (r->left_elbow.y > 0 && b == FOREARM_LEFT) at = r->left_elbow;
        if (r->left_wrist.y > 0 && b == HAND_LEFT) at = r->left_wrist;
        if (b == TAIL && at.y == 0) at = r->joints[ROOT];
        s.joints[b] = nf_vec3_scale(at, unit);
        nf_builder_add_bone(builder, BONES[b].name, BONES[b].parent, s.joints[b]);
    }
    nf_vec3 muzzle = nf_vec3_scale(r->muzzle, unit);
    nf_builder_add_bone(builder, "muzzle", r->muzzle_bone, muzzle);
    if (r->two_muzzles)
        nf_builder_add_bone(builder, "muzzle_left", r->muzzle_bone + LEFT, on_side(muzzle, LEFT));
    return s;
}

// The turn that takes +z along a bone, and +y along the axis of its hinge.
static nf_quat heading(nf_vec3 along, nf_vec3 hinge) {
    return undone(nf_quat_from_matrix(nf_mat4_look_at((nf_vec3){0}, along, hinge)));
}

// Bends a leg so that its ankle reaches `goal`, which is given in the hips' space at rest.
static void reach(const skeleton *s, uint32_t side, nf_vec3 goal, nf_quat foot, nf_quat *turns) {
    nf_vec3 hip = s->joints[THIGH + side], knee = s->joints[SHIN + side];
    nf_vec3 thigh = nf_vec3_sub(knee, hip), shin = nf_vec3_sub(s->joints[FOOT + side], knee);
    nf_vec3 hinge = nf_vec3_cross(shin, thigh), way = nf_vec3_normalize(nf_vec3_sub(goal, hip));
    float upper = nf_vec3_length(thigh), lower = nf_vec3_length(shin);
    float span = nf_clamp(nf_vec3_distance(goal, hip), 0.3f * upper, 0.999f * (upper + lower));
    float along = (span * span + upper * upper - lower * lower) / (2 * span);
    nf_vec3 out = nf_vec3_normalize(nf_vec3_cross(hinge, way)), new_hinge = nf_vec3_cross(way, out);
    nf_vec3 new_thigh =
        nf_vec3_add_scaled(nf_vec3_scale(way, along), out, sqrtf(nf_max(upper * upper - along * along, 0)));
    nf_vec3 new_shin = nf_vec3_sub(nf_vec3_scale(way, span), new_thigh);
    nf_quat thigh_turn = nf_quat_multiply(undone(heading(thigh, hinge)), heading(new_thigh, new_hinge));
    nf_quat shin_turn = nf_quat_multiply(undone(heading(shin, hinge)), heading(new_shin, new_hinge));
    turns[THIGH + side] = thigh_turn;
    turns[SHIN + side] = nf_quat_multiply(shin_turn, undone(thigh_turn));
    turns[FOOT + side] = nf_quat_multiply(foot, undone(shin_turn));
}

// The height of the lowest vertex that hangs from `limb`, before the hips are moved.
static float lowest_point(const skeleton *s, const nf_quat *turns, uint32_t limb) {
    float lowest = INFINITY;
    for (uint32_t i = 0; i < s->mesh->vertex_count; i++) {
        nf_vec3 at = s->mesh->vertices[i].position;
        bool hangs = false;
        for (uint32_t b = s->mesh->bones[s->mesh->skin[i].bones[0]].frame; b != NF_MODEL_NONE;
             b = BONES[b].parent) {
            at = nf_vec3_add(s->joints[b], nf_vec3_rotate(nf_vec3_sub(at, s->joints[b]), turns[b]));
            hangs |= b == limb;
        }
        if (hangs) lowest = nf_min(lowest, at.y);
    }
    return lowest;
}

static void plant_feet(const skeleton *s, const stance *pose, nf_vec3 move, nf_quat *turns) {
    nf_vec3 hips = s->joints[ROOT];
    nf_quat to_hips = undone(turns[ROOT]);
    for (uint32_t side = 0; side < SIDES; side++) {
        nf_vec3 ankle = nf_vec3_add_scaled(s->joints[FOOT + side], on_side(pose->foot[side], side),
                                           figure_unit(s->figure));
        nf_vec3 goal =
            nf_vec3_add(hips, nf_vec3_rotate(nf_vec3_sub(ankle, nf_vec3_add(hips, move)), to_hips));
        reach(s, side, goal, nf_quat_multiply(turn_degrees((nf_vec3){pose->toe[side], 0, 0}), to_hips),
              turns);
    }
}

// Returns the hips' rise. A heel that digs in is lifted, or it would hold the whole body in the air; and a
// body that rests on its pack lets its legs down again.
static float settle(const skeleton *s, stance pose, nf_vec3 move, nf_quat *turns) {
    for (uint32_t side = 0; side < SIDES; side++)
        pose.foot[side].y -= nf_min(move.y + lowest_point(s, turns, FOOT + side), 0) / figure_unit(s->figure);
    for (uint32_t pass = 0; pass < 2; pass++) {
        plant_feet(s, &pose, move, turns);
        move.y = -lowest_point(s, turns, ROOT);
    }
    return move.y;
}

void skeleton_key(const skeleton *s, const stance *pose, bool grounded) {
    nf_vec3 move = nf_vec3_scale(pose->move, figure_unit(s->figure));
    nf_quat turns[BONE_COUNT] = {[ROOT] = turn_degrees(pose->hips),
                                 [HEAD] = turn_degrees(pose->head),
                                 [TAIL] = turn_degrees(pose->tail)};
    turns[WAIST] = turns[CHEST] = turn_degrees(nf_vec3_scale(pose->chest, 0.5f));
    for (uint32_t side = 0; side < SIDES; side++) {
        turns[ARM + side] = turn_on_side(pose->arm[side], side);
        turns[FOREARM + side] = turn_degrees((nf_vec3){0.8f * pose->elbow[side], 0, 0});
        turns[HAND + side] = turn_degrees((nf_vec3){0.2f * pose->elbow[side], 0, 0});
    }
    plant_feet(s, pose, move, turns);
    if (grounded) move.y = settle(s, *pose, move, turns);
    nf_builder_key_move(s->builder, ROOT, pose->seconds, move);
    for (uint32_t b = 0; b < BONE_COUNT; b++) nf_builder_key_turn(s->builder, b, pose->seconds, turns[b]);
}
