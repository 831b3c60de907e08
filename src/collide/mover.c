// What drives a character's body: running, friction, jumping and crouching.
#include "collide/slide.h"
#include "math/precise.h"

#include <ninefold/mover.h>

static float or_default(float value, float fallback) { return value == 0 ? fallback : nf_max(value, 0); }

static nf_mover_desc with_defaults(const nf_mover_desc *desc) {
    nf_mover_desc d = desc ? *desc : (nf_mover_desc){0};
    if (!(d.height > 0)) d.height = 1.75f;
    float unit = d.height / 56;
    d.width = or_default(d.width, 30 * unit);
    d.crouch_height =
        d.crouch_height < 0 ? d.height : nf_min(or_default(d.crouch_height, 40 * unit), d.height);
    d.step_height = or_default(d.step_height, 18 * unit);
    d.run_speed = or_default(d.run_speed, 320 * unit);
    d.crouch_speed = or_default(d.crouch_speed, d.run_speed / 2);
    d.jump_speed = or_default(d.jump_speed, 270 * unit);
    d.gravity = or_default(d.gravity, 800 * unit);
    d.stop_speed = or_default(d.stop_speed, d.run_speed * 100 / 320);
    d.friction = or_default(d.friction, 6);
    d.acceleration = or_default(d.acceleration, 10);
    d.air_acceleration = or_default(d.air_acceleration, 1);
    // Neither quite flat nor quite upright, so that a floor is always ground and a wall never is.
    d.max_slope_radians =
        nf_clamp(or_default(d.max_slope_radians, nf_radians(45.6f)), nf_radians(1), nf_radians(89));
    return d;
}

static nf_vec3 half_size(const nf_mover_desc *d, bool crouched) {
    return (nf_vec3){d->width / 2, (crouched ? d->crouch_height : d->height) / 2, d->width / 2};
}

static nf_vec3 finite_or_zero(nf_vec3 v) { return isfinite(dvec_length(dvec_from(v))) ? v : (nf_vec3){0}; }

static nfi_body make_body(const nf_mover *mover, const nf_mover_desc *d, nf_world world) {
    // Far from the origin the gap must grow, to stay several floats wide.
    static const float gap_in_heights = 1.0f / 448, gap_in_offsets = 1e-6f;
    nf_vec3 at = mover->position;
    float offset = nf_max(fabsf(at.x), nf_max(fabsf(at.y), fabsf(at.z)));
    return (nfi_body){.world = world,
                      .half_size = half_size(d, mover->crouched),
                      .gap = nf_max(d->height * gap_in_heights, offset * gap_in_offsets),
                      .step_height = d->step_height,
                      .least_ground_y = nf_cosf(d->max_slope_radians),
                      .feet = at,
                      .velocity = finite_or_zero(mover->velocity)};
}

static nf_vec3 after_friction(nf_vec3 velocity, const nf_mover_desc *d, float wanted_speed, float seconds) {
    // Braking for the stop speed would otherwise outweigh a stick that is pushed only a little.
    float stop_speed = wanted_speed > 0 ? nf_min(d->stop_speed, wanted_speed) : d->stop_speed;
    float speed = nf_vec3_length(velocity), left = speed - nf_max(speed, stop_speed) * d->friction * seconds;
    return left > 0 ? nf_vec3_scale(velocity, left / speed) : (nf_vec3){0};
}

static void steer(nfi_body *body, const nf_mover_desc *d, nf_vec3 move, float top_speed, float seconds) {
    move = finite_or_zero((nf_vec3){move.x, 0, move.z});
    nf_vec3 heading = nf_vec3_normalize(move);
    float wanted = nf_min(nf_vec3_length(move), 1) * top_speed;
    if (body->on_ground) body->velocity = after_friction(body->velocity, d, wanted, seconds);
    float gain = (body->on_ground ? d->acceleration : d->air_acceleration) * wanted * seconds;
    body->velocity = nf_vec3_add_scaled(body->velocity, heading,
                                        nf_clamp(wanted - nf_vec3_dot(body->velocity, heading), 0, gain));
}

nf_mover nf_mover_step(nf_mover mover, const nf_mover_desc *desc, nf_mover_input input, nf_world world,
                       float seconds) {
    if (!(seconds > 0 && isfinite(seconds))) return mover;
    nf_mover_desc d = with_defaults(desc);
    nf_mover next = {.position = mover.position, .crouched = mover.crouched || input.crouch};
    nfi_body body = make_body(&mover, &d, world);
    body.half_size = half_size(&d, next.crouched);
    next.stuck = !nfi_body_free(&body, false);
    if (next.stuck) return next;
    if (next.crouched && !input.crouch)
        next.crouched = nfi_body_sweep(&body, (nf_vec3){.y = d.height - d.crouch_height}).found;
    body.half_size = half_size(&d, next.crouched);

    float fall_speed = -body.velocity.y;
    if (fall_speed >= 0) nfi_body_settle(&body, mover.on_ground);
    next.jumped = body.on_ground && input.jump && d.jump_speed > 0;
    bool landed = body.on_ground && !mover.on_ground;
    if (next.jumped) {
        body.velocity.y = d.jump_speed;
        body.on_ground = false;
    }
    steer(&body, &d, input.move, next.crouched ? d.crouch_speed : d.run_speed, seconds);

    nf_vec3 safe = body.feet;
    bool flew = !body.on_ground;
    nfi_body_move(&body, d.gravity, seconds);
    // Fewer gaps than this could be mere settling into a sharp corner.
    bool is_moving = nf_vec3_distance(body.feet, safe) > 8 * body.gap && nf_vec3_length(body.velocity) > 0;
    next.position = nfi_body_free(&body, is_moving) ? body.feet : safe;
    next.velocity = body.velocity;
    next.on_ground = body.on_ground;
    next.blocked = body.blocked;
    next.stepped = body.stepped;
    if (landed || (flew && body.on_ground)) next.landing_speed = nf_max(fall_speed, 0);
    return next;
}

nf_box nf_mover_box(nf_mover mover, const nf_mover_desc *desc) {
    nf_mover_desc d = with_defaults(desc);
    nf_vec3 half = half_size(&d, mover.crouched), at = mover.position;
    return (nf_box){{at.x - half.x, at.y, at.z - half.z}, {at.x + half.x, at.y + 2 * half.y, at.z + half.z}};
}
