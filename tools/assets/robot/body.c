// The robot's skeleton, and the one skinned mesh on it.
#include "robot.h"

static const float QUARTER_TURN = NF_PIF / 2;
static const float LEG_X = 0.17f, ANKLE_Y = 0.14f;
static const float ARM_X = 0.47f, SHOULDER_Y = 1.17f, ELBOW_Y = 0.94f, WRIST_Y = 0.72f;
static const float HEAD_Y = 1.6f, EYES_Y = 1.64f, CROWN_Y = 1.87f, KEY_Y = 1.02f;

robot_bones robot_add_bones(nf_builder *builder) {
    static const char *const names[2][6] = {{"ShoulderR", "ElbowR", "HandR", "ThighR", "KneeR", "FootR"},
                                            {"ShoulderL", "ElbowL", "HandL", "ThighL", "KneeL", "FootL"}};
    const float knee_y = ANKLE_Y + ROBOT_LEG_BONE, thigh_y = knee_y + ROBOT_LEG_BONE;
    robot_bones b;
    b.hips = nf_builder_add_bone(builder, "Hips", NF_MODEL_NONE, (nf_vec3){0, thigh_y, 0});
    b.chest = nf_builder_add_bone(builder, "Chest", b.hips, (nf_vec3){0, 0.78f, 0});
    b.key = nf_builder_add_bone(builder, "Key", b.chest, (nf_vec3){0, KEY_Y, 0.26f});
    b.head = nf_builder_add_bone(builder, "Head", b.chest, (nf_vec3){0, 1.32f, 0});
    b.eyes = nf_builder_add_bone(builder, "Eyes", b.head, (nf_vec3){0, EYES_Y, -0.31f});
    b.aerial = nf_builder_add_bone(builder, "Aerial", b.head, (nf_vec3){0, CROWN_Y, 0});
    for (uint32_t side = 0; side < 2; side++) {
        const char *const *name = names[side];
        float arm = robot_side(side) * ARM_X, leg = robot_side(side) * LEG_X;
        b.shoulder[side] = nf_builder_add_bone(builder, name[0], b.chest, (nf_vec3){arm, SHOULDER_Y, 0});
        b.elbow[side] = nf_builder_add_bone(builder, name[1], b.shoulder[side], (nf_vec3){arm, ELBOW_Y, 0});
        b.hand[side] = nf_builder_add_bone(builder, name[2], b.elbow[side], (nf_vec3){arm, WRIST_Y, 0});
        b.thigh[side] = nf_builder_add_bone(builder, name[3], b.hips, (nf_vec3){leg, thigh_y, 0});
        b.knee[side] = nf_builder_add_bone(builder, name[4], b.thigh[side], (nf_vec3){leg, knee_y, 0});
        b.foot[side] = nf_builder_add_bone(builder, name[5], b.knee[side], (nf_vec3){leg, ANKLE_Y, 0});
    }
    return b;
}

static nf_mesh_part add_block(nf_mesh *mesh, nf_vec3 at, nf_vec3 size, float bevel, uint32_t material) {
    return nf_mesh_add_box(mesh, size,
                           &(nf_mesh_shape){.at = at, .bevel = bevel, .rings = 3, .material = material});
}

static nf_mesh_part add_ball(nf_mesh *mesh, nf_vec3 at, float radius, uint32_t material) {
    return nf_mesh_add_sphere(mesh, radius, &(nf_mesh_shape){.at = at, .segments = 16, .material = material});
}

// A plate with round corners, and one picture across its front.
static nf_mesh_part add_plate(nf_mesh *mesh, nf_vec3 at, nf_vec2 size, float radius, uint32_t material) {
    enum { CORNER_POINTS = 6 };
    nf_vec2 outline[4 * CORNER_POINTS];
    for (uint32_t i = 0; i < NF_COUNT(outline); i++) {
        uint32_t corner = i / CORNER_POINTS;
        float angle = QUARTER_TURN * ((float)corner + (float)(i % CORNER_POINTS) / (CORNER_POINTS - 1));
        outline[i] = (nf_vec2){(size.x / 2 - radius) * robot_side(corner == 0 || corner == 3) +
                                   radius * nf_cosf(angle),
                               (size.y / 2 - radius) * robot_side(corner < 2) + radius * nf_sinf(angle)};
    }
    nf_mesh_part plate = nf_mesh_add_extrusion(mesh, outline, NF_COUNT(outline), 0.06f,
                                               &(nf_mesh_shape){.at = at, .material = material});
    return nf_mesh_map_uv(plate, &(nf_uv_desc){.mapping = NF_MAP_PLANE,
                                               .origin = at,
                                               .scale = {1 / size.x, 1 / size.y},
                                               .offset = {0.5f, 0.5f}});
}

// An upright ribbed tube that bends half way down.
static void add_hose(nf_mesh *mesh, nf_vec3 top, float length, float radius, uint32_t material,
                     uint32_t upper, uint32_t lower) {
    const float ribs_per_unit = 20, bend_reach = 0.11f;
    nf_vec3 bottom = {top.x, top.y - length, top.z}, middle = nf_vec3_lerp(top, bottom, 0.5f), up = {0, 1, 0};
    nf_mesh_part hose =
        nf_mesh_add_capsule(mesh, top, radius, bottom, radius,
                            &(nf_mesh_shape){.material = material, .segments = 12, .rings = 12});
    nf_mesh_map_uv(hose, &(nf_uv_desc){.mapping = NF_MAP_PLANE, .origin = top, .scale = {1, ribs_per_unit}});
    nf_mesh_blend(nf_mesh_bind(hose, upper), lower, nf_vec3_add_scaled(middle, up, bend_reach),
                  nf_vec3_add_scaled(middle, up, -bend_reach));
}

static void add_trunk(nf_mesh *mesh, const robot_bones *b, const robot_materials *m) {
    nf_mesh_bind(add_block(mesh, (nf_vec3){0, 0.68f, 0}, (nf_vec3){0.56f, 0.18f, 0.38f}, 0.07f, m->cream),
                 b->hips);

    nf_mesh_part chest =
        add_block(mesh, (nf_vec3){0, 1.02f, 0}, (nf_vec3){0.76f, 0.56f, 0.52f}, 0.1f, m->enamel);
    add_plate(mesh, (nf_vec3){0, 1.02f, -0.24f}, (nf_vec2){0.56f, 0.42f}, 0.07f, m->brass);
    add_plate(mesh, (nf_vec3){0, 1.02f, -0.25f}, (nf_vec2){0.52f, 0.38f}, 0.05f, m->panel);
    nf_mesh_add_cylinder(mesh, 0.16f, 0.12f, 0.1f,
                         &(nf_mesh_shape){.at = {0, 1.32f, 0}, .material = m->brass});
    nf_mesh_bind(nf_mesh_since(chest), b->chest);

    nf_mesh_part key = nf_mesh_add_cylinder(
        mesh, 0.03f, 0.03f, 0.26f,
        &(nf_mesh_shape){
            .at = {0, KEY_Y, 0.36f}, .turn = {QUARTER_TURN}, .material = m->brass, .segments = 10});
    for (uint32_t side = 0; side < 2; side++)
        nf_mesh_add_torus(mesh, 0.09f, 0.03f,
                          &(nf_mesh_shape){.at = {robot_side(side) * 0.11f, KEY_Y, 0.5f},
                                           .material = m->brass,
                                           .segments = 18,
                                           .rings = 8});
    nf_mesh_bind(nf_mesh_since(key), b->key);
}

static void add_head(nf_mesh *mesh, const robot_bones *b, const robot_materials *m) {
    nf_mesh_part head =
        add_block(mesh, (nf_vec3){0, HEAD_Y, 0}, (nf_vec3){0.82f, 0.54f, 0.58f}, 0.13f, m->cream);
    add_plate(mesh, (nf_vec3){0, HEAD_Y, -0.27f}, (nf_vec2){0.64f, 0.39f}, 0.1f, m->screen);
    for (uint32_t side = 0; side < 2; side++) {
        nf_mesh_shape ear = {.at = {robot_side(side) * 0.43f, HEAD_Y, 0},
                             .turn = {0, 0, -robot_side(side) * QUARTER_TURN},
                             .material = m->enamel};
        nf_mesh_map_uv(nf_mesh_add_cylinder(mesh, 0.14f, 0.11f, 0.08f, &ear),
                       &(nf_uv_desc){.mapping = NF_MAP_KEEP, .scale = {0.1f, 0.1f}});
        add_ball(mesh, (nf_vec3){robot_side(side) * 0.46f, HEAD_Y, 0}, 0.06f, m->brass);
    }
    add_ball(mesh, (nf_vec3){0, CROWN_Y - 0.02f, 0}, 0.07f, m->brass);
    nf_mesh_bind(nf_mesh_since(head), b->head);

    for (uint32_t side = 0; side < 2; side++) {
        nf_mesh_shape eye = {.at = {robot_side(side) * 0.14f, EYES_Y, -0.3f},
                             .scale = {0.72f, 1, 0.2f},
                             .material = m->glow,
                             .segments = 16};
        nf_mesh_bind(nf_mesh_add_sphere(mesh, 0.075f, &eye), b->eyes);
    }

    nf_mesh_part aerial = nf_mesh_add_cylinder(
        mesh, 0.016f, 0.01f, 0.18f,
        &(nf_mesh_shape){.at = {0, CROWN_Y + 0.09f, 0}, .material = m->brass, .segments = 8});
    add_ball(mesh, (nf_vec3){0, CROWN_Y + 0.2f, 0}, 0.05f, m->glow);
    nf_mesh_bind(nf_mesh_since(aerial), b->aerial);
}

static void add_arm(nf_mesh *mesh, const robot_bones *b, const robot_materials *m, uint32_t side) {
    float x = robot_side(side) * ARM_X;
    nf_mesh_bind(add_ball(mesh, (nf_vec3){x * 0.94f, SHOULDER_Y, 0}, 0.115f, m->cream), b->shoulder[side]);
    add_hose(mesh, (nf_vec3){x, SHOULDER_Y, 0}, SHOULDER_Y - WRIST_Y, 0.055f, m->hose, b->shoulder[side],
             b->elbow[side]);
    nf_mesh_part hand = nf_mesh_add_cylinder(
        mesh, 0.09f, 0.07f, 0.07f,
        &(nf_mesh_shape){.at = {x, WRIST_Y + 0.02f, 0}, .material = m->brass, .segments = 16});
    nf_mesh_shape mitten = {.material = m->cream, .segments = 12, .rings = 1};
    nf_mesh_add_capsule(mesh, (nf_vec3){x, WRIST_Y - 0.07f, 0}, 0.08f, (nf_vec3){x, WRIST_Y - 0.14f, 0.01f},
                        0.07f, &mitten);
    nf_mesh_add_capsule(mesh, (nf_vec3){x, WRIST_Y - 0.06f, -0.05f}, 0.035f,
                        (nf_vec3){x, WRIST_Y - 0.11f, -0.11f}, 0.03f, &mitten);
    nf_mesh_bind(nf_mesh_since(hand), b->hand[side]);
}

static void add_leg(nf_mesh *mesh, const robot_bones *b, const robot_materials *m, uint32_t side) {
    float x = robot_side(side) * LEG_X, length = 2 * ROBOT_LEG_BONE;
    add_hose(mesh, (nf_vec3){x, ANKLE_Y + length, 0}, length, 0.07f, m->hose, b->thigh[side], b->knee[side]);
    nf_mesh_part foot =
        add_block(mesh, (nf_vec3){x, 0.1f, -0.06f}, (nf_vec3){0.25f, 0.17f, 0.4f}, 0.075f, m->enamel);
    nf_mesh_map_uv(foot,
                   &(nf_uv_desc){.mapping = NF_MAP_KEEP, .scale = {0.2f, 0.2f}, .offset = {0.4f, 0.4f}});
    add_block(mesh, (nf_vec3){x, 0.03f, -0.06f}, (nf_vec3){0.27f, 0.06f, 0.42f}, 0.028f, m->cream);
    nf_mesh_add_cylinder(mesh, 0.105f, 0.085f, 0.06f,
                         &(nf_mesh_shape){.at = {x, 0.2f, 0}, .material = m->brass, .segments = 16});
    nf_mesh_bind(nf_mesh_since(foot), b->foot[side]);
}

void robot_add_body(nf_builder *builder, const robot_bones *bones, const robot_materials *materials) {
    nf_mesh *mesh = nf_mesh_create(NULL); // The builder reports a mesh that has failed.
    add_trunk(mesh, bones, materials);
    add_head(mesh, bones, materials);
    for (uint32_t side = 0; side < 2; side++) {
        add_arm(mesh, bones, materials, side);
        add_leg(mesh, bones, materials, side);
    }
    nf_builder_add_mesh(builder, "Robot", mesh, NF_MODEL_NONE);
    nf_mesh_destroy(mesh);
}
