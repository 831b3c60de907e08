#include <ninefold/rig.h>

// Short of a right angle, at which "up" would be undefined.
#define MAX_PITCH (NF_PIF / 2 - 0.01f)
#define ZOOM_PER_STEP 0.9f

static nf_vec3 looking(float yaw, float pitch) {
    float level = nf_cosf(pitch);
    return (nf_vec3){nf_sinf(yaw) * level, nf_sinf(pitch), nf_cosf(yaw) * level};
}

static nf_vec3 rightward(float yaw) { return (nf_vec3){nf_cosf(yaw), 0, -nf_sinf(yaw)}; }

static void turn(float *yaw, float *pitch, float by_yaw, float by_pitch) {
    // Wrapped, so that the yaw keeps its precision however long one spins.
    *yaw = nf_wrap_angle(*yaw + by_yaw);
    *pitch = nf_clamp(*pitch + by_pitch, -MAX_PITCH, MAX_PITCH);
}

static nf_camera placed(nf_camera lens, nf_vec3 eye, nf_vec3 at) {
    lens.eye = eye;
    lens.at = at;
    lens.up = (nf_vec3){0};
    return lens;
}

nf_first_person nf_first_person_from_camera(nf_camera camera) {
    nf_vec3 way = nf_vec3_sub(camera.at, camera.eye);
    nf_first_person person = {.eye = camera.eye};
    nf_first_person_turn(&person, nf_atan2f(way.x, way.z),
                         nf_atan2f(way.y, nf_vec2_length((nf_vec2){way.x, way.z})));
    return person;
}

void nf_first_person_turn(nf_first_person *person, float yaw, float pitch) {
    turn(&person->yaw, &person->pitch, yaw, pitch);
}

nf_vec3 nf_first_person_forward(nf_first_person person) { return looking(person.yaw, person.pitch); }

nf_vec3 nf_first_person_heading(nf_first_person person, nf_vec2 move) {
    move = nf_vec2_scale(move, 1 / nf_max(nf_vec2_length(move), 1));
    return nf_vec3_add_scaled(nf_vec3_scale(looking(person.yaw, 0), move.y), rightward(person.yaw), move.x);
}

nf_camera nf_first_person_camera(nf_first_person person, nf_camera lens) {
    // Far from the origin a step of one unit would round to a coarse direction.
    float reach = nf_max(nf_vec3_length(person.eye), 1);
    return placed(lens, person.eye, nf_vec3_add_scaled(person.eye, nf_first_person_forward(person), reach));
}

nf_orbit nf_orbit_from_camera(nf_camera camera) {
    nf_first_person person = nf_first_person_from_camera(camera);
    return (nf_orbit){camera.at, person.yaw, person.pitch, nf_vec3_distance(camera.eye, camera.at)};
}

void nf_orbit_turn(nf_orbit *orbit, float yaw, float pitch) { turn(&orbit->yaw, &orbit->pitch, yaw, pitch); }

void nf_orbit_pan(nf_orbit *orbit, nf_camera lens, nf_vec2 drag) {
    // The projection's second diagonal entry is two over the height that is seen at distance 1.
    float height = 2 / nf_camera_projection(lens, 1).m[1][1] * (lens.ortho_height > 0 ? 1 : orbit->distance);
    nf_vec3 right = rightward(orbit->yaw), up = nf_vec3_cross(looking(orbit->yaw, orbit->pitch), right);
    orbit->target = nf_vec3_add_scaled(orbit->target, right, -drag.x * height);
    orbit->target = nf_vec3_add_scaled(orbit->target, up, drag.y * height);
}

void nf_orbit_zoom(nf_orbit *orbit, float steps) {
    float distance = nf_max(orbit->distance * nf_powf(ZOOM_PER_STEP, steps), orbit->min_distance);
    if (orbit->max_distance > 0) distance = nf_min(distance, orbit->max_distance);
    if (isnormal(distance)) orbit->distance = distance; // From zero or infinity there is no way back.
}

nf_camera nf_orbit_camera(nf_orbit orbit, nf_camera lens) {
    return placed(lens, nf_vec3_add_scaled(orbit.target, looking(orbit.yaw, orbit.pitch), -orbit.distance),
                  orbit.target);
}

// The exact solution of a lag behind a goal that moves in a straight line, so any step gives one path.
static nf_vec3 trail(nf_vec3 now, nf_vec3 old_goal, nf_vec3 goal, float lags) {
    double kept = nf_exp(-lags);
    nf_vec3 old_gap = nf_vec3_sub(now, old_goal), travel = nf_vec3_sub(goal, old_goal);
    return nf_vec3_add_scaled(nf_vec3_add_scaled(goal, old_gap, (float)kept), travel,
                              (float)((kept - 1) / lags));
}

void nf_follow_update(nf_follow *follow, nf_vec3 target, float target_yaw, float seconds) {
    nf_vec3 eye_goal =
        nf_vec3_add(target, nf_vec3_transform_direction(follow->offset, nf_mat4_rotation_y(target_yaw)));
    if (!follow->started || follow->lag_seconds <= 0) {
        follow->eye = eye_goal;
        follow->at = target;
    } else if (seconds > 0) {
        float lags = seconds / follow->lag_seconds;
        follow->eye = trail(follow->eye, follow->last_eye_goal, eye_goal, lags);
        follow->at = trail(follow->at, follow->last_target, target, lags);
    }
    follow->started = true;
    follow->last_eye_goal = eye_goal;
    follow->last_target = target;
}

nf_camera nf_follow_camera(nf_follow follow, nf_camera lens) { return placed(lens, follow.eye, follow.at); }
