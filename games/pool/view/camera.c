// The camera orbits a point, and glides from one view to the next.
#include "../game.h"

#define USUAL_ASPECT (POOL_SCREEN.x / POOL_SCREEN.y)
#define STRAIGHT_DOWN (NF_PIF / 2)
#define WATCH_DELAY 0.35 // Seconds for which the cue's view stays after the stroke.

static const pool_orbit OVERHEAD = {{0, 0, 0.035f}, NF_PIF / 2, STRAIGHT_DOWN, 5, 0.425f};

bool pool_camera_is_overhead(const nf_game *game) {
    const pool_session *self = game->data;
    return !game->is_backdrop && (self->view.camera.kind == POOL_OVERHEAD_VIEW ||
                                  (self->match.phase == POOL_PLACING && pool_person_plays(game)));
}

// The whole table, from the side that the camera is on.
static pool_orbit watching(float heading) {
    pool_vec way = vec_heading(heading);
    double lengthwise = fabs(way.x), diagonal = fabs(way.x * way.y);
    return (pool_orbit){pool_to_world(vec_scale(way, -0.32 * lengthwise), 0), heading,
                        (float)(0.8 - 0.2 * lengthwise), (float)(2.95 - 0.25 * lengthwise + 0.7 * diagonal),
                        0.72f};
}

static pool_orbit behind_cue(const pool_session *self, pool_vec ball, float heading) {
    // It stays above a raised cue.
    float pitch = nf_max(self->view.camera.cue_pitch, 0.14f + 0.8f * self->view.camera.cue_elevation);
    return (pool_orbit){pool_to_world(vec_add_scaled(ball, vec_heading(heading), 0.42), 0), heading, pitch,
                        1.05f + 0.55f * pitch, 0.72f};
}

// The bot is watched from a long side, where the table fills the picture.
static pool_orbit spectating(float heading) {
    return watching(copysignf(NF_PIF / 2, nf_wrap_angle(heading)));
}

// Low over the cloth, on the cue ball and the ball that it hits.
static pool_orbit following(const pool_session *self) {
    const pool_figure *figures = self->view.reel.figures;
    nf_vec3 cue_ball = figures[POOL_CUE_BALL].position,
            other = figures[self->match.verdict.first_hit].position;
    nf_vec3 middle = nf_vec3_lerp(cue_ball, other, 0.5f);
    return (pool_orbit){{middle.x, 0, middle.z},
                        self->match.struck.heading + 0.5f,
                        0.42f,
                        0.85f + 0.85f * nf_vec3_distance(cue_ball, other),
                        0.72f};
}

// The title's menu is on the left, so the table is held to the right.
static pool_orbit touring(const nf_game *game) {
    float heading = 0.45f + (float)fmod(game->seconds * 0.045, 2 * NF_PI);
    return (pool_orbit){pool_to_world(vec_scale(vec_left(vec_heading(heading)), 0.55), 0.12), heading, 0.27f,
                        3, 0.8f};
}

static pool_orbit wanted_orbit(const nf_game *game, float heading, bool *is_behind_cue) {
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    const pool_camera *camera = &self->view.camera;
    if (game->is_backdrop) return touring(game);
    if (pool_camera_is_overhead(game)) return OVERHEAD;
    if (camera->kind == POOL_FREE_VIEW) return camera->free;
    bool just_struck = match->phase == POOL_PLAYING && pool_match_shot_time(match, 1) < WATCH_DELAY;
    *is_behind_cue = pool_person_plays(game) &&
                     (match->phase == POOL_AIMING || match->phase == POOL_STRIKING || just_struck);
    if (*is_behind_cue) return behind_cue(self, match->rack.places[POOL_CUE_BALL], heading);
    if (match->phase == POOL_REVIEWING) return following(self);
    return pool_person_plays(game) ? watching(camera->now.heading) : spectating(camera->now.heading);
}

void pool_camera_move(const nf_game *game, float heading, float cue_elevation) {
    pool_camera *camera = &((pool_session *)game->data)->view.camera;
    camera->cue_elevation = nf_lerp(cue_elevation, camera->cue_elevation, nf_expf(-3 * game->delta));
    pool_orbit *now = &camera->now;
    bool is_behind_cue = false;
    pool_orbit wanted = wanted_orbit(game, heading, &is_behind_cue);
    // Once it has arrived it follows the hand closely. On the way it takes its time.
    bool in_hand =
        (is_behind_cue || camera->kind == POOL_FREE_VIEW) && fabsf(now->distance - wanted.distance) < 0.12f;
    float rate = is_behind_cue ? 4.5f : 2.4f;
    if (pool_camera_is_overhead(game)) rate = 8;
    if (in_hand) rate = 18;
    float share = camera->has_started ? nf_approach_share(rate, game->delta) : 1;
    camera->has_started = true;
    *now = (pool_orbit){nf_vec3_lerp(now->target, wanted.target, share),
                        now->heading + share * nf_wrap_angle(wanted.heading - now->heading),
                        nf_lerp(now->pitch, wanted.pitch, share),
                        nf_lerp(now->distance, wanted.distance, share), nf_lerp(now->fov, wanted.fov, share)};
}

nf_camera pool_camera_get(const nf_game *game) {
    const pool_orbit *orbit = &((const pool_session *)game->data)->view.camera.now;
    pool_vec way = vec_heading(orbit->heading), slope = vec_heading(orbit->pitch);
    nf_vec3 forward = pool_to_world(vec_scale(way, slope.x), -slope.y);
    // A narrow window shows more above and below, not less at the sides.
    float widening = nf_clamp(USUAL_ASPECT / game->aspect, 1, 4);
    return (nf_camera){.eye = nf_vec3_add_scaled(orbit->target, forward, -orbit->distance),
                       .at = orbit->target,
                       .up = pool_to_world(vec_scale(way, slope.y), slope.x),
                       .fov_radians = 2 * nf_atan2f(nf_tanf(orbit->fov / 2) * widening, 1),
                       .near_z = orbit->distance / 16,
                       .far_z = 20};
}

// The screen's units are square, with this many to one of the camera's plane at distance 1.
static float focal_length(const nf_game *game, nf_camera camera) {
    return nf_max(POOL_SCREEN.y, POOL_SCREEN.x / game->aspect) / 2 / nf_tanf(camera.fov_radians / 2);
}

bool pool_camera_pick(const nf_game *game, nf_vec2 point, pool_vec *place) {
    nf_camera camera = pool_camera_get(game);
    nf_vec3 seen = {point.x - POOL_SCREEN.x / 2, POOL_SCREEN.y / 2 - point.y, focal_length(game, camera)};
    nf_vec3 way = nf_vec3_transform_direction(seen, nf_mat4_transpose(nf_camera_view(camera)));
    if (!(way.y < 0)) return false;
    nf_vec3 hit = nf_vec3_add_scaled(camera.eye, way, ((float)POOL_BALL_RADIUS - camera.eye.y) / way.y);
    *place = (pool_vec){hit.x, hit.z};
    return true;
}

float pool_camera_unit_at(const nf_game *game, nf_vec3 place) {
    nf_camera camera = pool_camera_get(game);
    return nf_vec3_distance(camera.eye, place) / focal_length(game, camera);
}

bool pool_camera_project(const nf_game *game, nf_vec3 place, nf_vec2 *point) {
    nf_camera camera = pool_camera_get(game);
    nf_vec3 seen = nf_vec3_transform_point(place, nf_camera_view(camera));
    if (!(seen.z > camera.near_z)) return false;
    float scale = focal_length(game, camera) / seen.z;
    *point = (nf_vec2){POOL_SCREEN.x / 2 + seen.x * scale, POOL_SCREEN.y / 2 - seen.y * scale};
    return true;
}
