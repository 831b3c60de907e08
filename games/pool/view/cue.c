// Where the cue is shown.
#include "view.h"

#define RESTING_GAP 0.012f
#define FULL_DRAW 0.2f // How far it comes back at full power.

typedef struct {
    pool_vec ball; // Where the ball that it is aimed at lay.
    pool_grip grip;
    float gap; // From the ball to the tip. Negative: it has followed through.
    float opacity;
} stance;

// It is drawn back by the power, speeds up into the ball, follows through and fades.
static stance stance_now(const pool_match *match, pool_grip grip, float alpha) {
    float ticks = nf_max((float)match->ticks - 1 + alpha, 0), drawn = RESTING_GAP + FULL_DRAW * grip.power;
    stance cue = {match->rack.places[POOL_CUE_BALL], grip, drawn};
    if (match->phase == POOL_AIMING) cue.opacity = nf_min((ticks + 1) / 12, 1);
    if (match->phase == POOL_STRIKING) {
        float share = nf_min(ticks / POOL_STRIKE_TICKS, 1);
        cue.gap = drawn * (1 - share * share * share);
        cue.opacity = 1;
    }
    if (pool_match_allows(match, POOL_SKIP)) {
        float seconds = (float)pool_match_shot_time(match, alpha), power = match->struck.power;
        float through = 0.09f * power * nf_cosf(match->struck.elevation) * nf_cosf(match->struck.elevation);
        cue = (stance){match->before.places[POOL_CUE_BALL], match->struck,
                       -through * nf_approach_share(25 * power, seconds), nf_clamp(2 - seconds * 4, 0, 1)};
    }
    return cue;
}

// The least elevation at which the cue clears the rail and the balls behind the cue ball. It is only shown.
static float clearing_angle(const stance *cue, const pool_figure *figures) {
    const double nose_top = 0.044, rail_top = 0.056, ball_top = POOL_BALL_DIAMETER + 0.012, nearest = 0.03;
    pool_vec back = vec_scale(vec_heading(cue->grip.heading), -1);
    double height = POOL_BALL_RADIUS * (1 + cue->grip.up), to_rail = pool_steps_to_rail(cue->ball, back, 0);
    double slope = fmax((nose_top - height) / fmax(to_rail, nearest),
                        (rail_top - height) / (fmax(to_rail, 0) + POOL_CUSHION_WIDTH));
    slope = fmax(slope, 0.075);
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++) {
        pool_vec off = vec_sub((pool_vec){figures[ball].position.x, figures[ball].position.z}, cue->ball);
        double along = vec_dot(off, back),
               overlap = (POOL_BALL_RADIUS + 0.02 - fabs(vec_cross(back, off))) / 0.015;
        if (figures[ball].shown && along > 0 && overlap > 0)
            slope = fmax(slope, fmin(overlap, 1) * (ball_top - height) / fmax(along - 0.015, nearest));
    }
    return (float)nf_atan2(slope, 1);
}

static nf_mat4 cue_matrix(const stance *cue, float elevation) {
    pool_grip grip = cue->grip;
    pool_vec way = vec_heading(grip.heading), slope = vec_heading(elevation);
    nf_vec3 back = pool_to_world(vec_scale(way, -slope.x), slope.y), left = pool_to_world(vec_left(way), 0),
            up = pool_to_world(vec_scale(way, slope.y), slope.x),
            tip = pool_to_world(cue->ball, POOL_BALL_RADIUS);
    tip =
        nf_vec3_add_scaled(nf_vec3_add_scaled(tip, left, grip.left * POOL_RADIUS), up, grip.up * POOL_RADIUS);
    tip = nf_vec3_add_scaled(tip, back, POOL_RADIUS + cue->gap);
    nf_vec3 side = nf_vec3_cross(back, up);
    return (nf_mat4){{{side.x, side.y, side.z, 0},
                      {back.x, back.y, back.z, 0},
                      {up.x, up.y, up.z, 0},
                      {tip.x, tip.y, tip.z, 1}}};
}

pool_cue pool_cue_now(const pool_match *match, pool_grip grip, float alpha, const pool_figure *figures) {
    stance now = stance_now(match, grip, alpha);
    float elevation = nf_max(now.grip.elevation, clearing_angle(&now, figures));
    return (pool_cue){cue_matrix(&now, elevation), elevation, now.opacity};
}

// It fades near the camera, where it would fill the picture.
float pool_cue_opacity_from(const pool_cue *cue, nf_vec3 eye) {
    nf_vec3 tip = nf_vec3_transform_point((nf_vec3){0}, cue->world),
            back = nf_vec3_transform_direction((nf_vec3){0, 1, 0}, cue->world);
    float along = nf_clamp(nf_vec3_dot(nf_vec3_sub(eye, tip), back), 0, POOL_CUE_LENGTH);
    float distance = nf_vec3_distance(eye, nf_vec3_add_scaled(tip, back, along));
    return cue->opacity * nf_clamp((distance - 0.05f) / 0.15f, 0.25f, 1);
}
