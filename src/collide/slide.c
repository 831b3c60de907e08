#include "collide/slide.h"

#include "core/assert.h"
#include "math/precise.h"

enum { MAX_PLANES = 8, MAX_PUSHES = 12 };

// A velocity along a surface leaves it at this slope, so that rounding cannot make it meet that surface
// again.
static const float clearing_slope = 1e-5f;
static const nf_vec3 up = {0, 1, 0};

typedef struct {
    nf_vec3 normals[MAX_PLANES];
    size_t count;
} planes;

static nf_vec3 level(nf_vec3 v) { return (nf_vec3){v.x, 0, v.z}; }

static nf_sweep sweep_of(const nfi_body *body, nf_vec3 motion) {
    return (nf_sweep){
        {nf_vec3_add_scaled(body->feet, up, body->half_size.y), body->half_size}, motion, body->gap};
}

nf_hit nfi_body_sweep(const nfi_body *body, nf_vec3 motion) {
    return nf_world_sweep(body->world, sweep_of(body, motion));
}

static nf_hit advance(nfi_body *body, nf_vec3 motion) {
    nf_hit hit = nfi_body_sweep(body, motion);
    body->feet = nf_vec3_add_scaled(body->feet, motion, hit.fraction);
    return hit;
}

bool nfi_body_free(nfi_body *body, bool is_moving) {
    nf_vec3 start = body->feet;
    // A sweep may leave half of the gap. Winning back more keeps a slide smooth, but at rest it would be
    // jitter.
    float skin = body->gap * (is_moving ? 0.75f : 0.5f);
    for (uint32_t i = 0; i < MAX_PUSHES; i++) {
        nf_sweep grown = sweep_of(body, (nf_vec3){0});
        grown.shape.half_size = nf_vec3_add(body->half_size, (nf_vec3){skin, skin, skin});
        nf_hit overlap = nf_world_sweep(body->world, grown);
        if (!overlap.inside) return true;
        // Swept while it is still outside, so that one wall cannot push it into another.
        nf_vec3 n = overlap.normal;
        float clearance = (body->gap - skin) * (fabsf(n.x) + fabsf(n.y) + fabsf(n.z));
        nf_vec3 push = nf_vec3_scale(n, overlap.depth + clearance);
        nf_hit hit = advance(body, push);
        if (hit.inside)
            body->feet = nf_vec3_add(body->feet, push);
        else if (hit.fraction == 0)
            return true;
    }
    if (!nfi_body_sweep(body, (nf_vec3){0}).inside) return true;
    body->feet = start;
    return false;
}

static bool enters_none(const planes *met, dvec way) {
    double tolerance = dvec_length(way) * 1e-7;
    for (size_t i = 0; i < met->count; i++)
        if (dvec_dot(way, dvec_from(met->normals[i])) < -tolerance) return false;
    return true;
}

// The velocity nearest the wanted one that enters no plane: along a face, along a crease, or none.
// It never points against the wanted one, which is why a corner cannot throw the body back and forth.
static nf_vec3 allowed_velocity(const planes *met, nf_vec3 wanted) {
    NFI_ASSERT(met->count <= MAX_PLANES);
    dvec want = dvec_from(wanted), best = {0}, outward = {0};
    if (enters_none(met, want)) return wanted;
    for (size_t i = 0; i < met->count; i++) {
        dvec a = dvec_unit(dvec_from(met->normals[i]));
        for (size_t j = 0; j <= i; j++) {
            dvec b = dvec_from(met->normals[j]), crease = dvec_unit(dvec_cross(a, b));
            dvec way = j == i ? dvec_add_scaled(want, a, -dvec_dot(want, a))
                              : dvec_scale(crease, dvec_dot(want, crease));
            if (dvec_dot(way, way) <= dvec_dot(best, best) || !enters_none(met, way)) continue;
            best = way;
            outward = dvec_unit(dvec_add(a, b));
        }
    }
    return dvec_round(dvec_add_scaled(best, outward, dvec_length(best) * clearing_slope));
}

// Whether it would stay where it is: on a gentle slope, at the foot of a steep one, or wedged between
// several.
static bool find_support(nfi_body *body, nf_hit hit) {
    float steepest_sine = sqrtf(1 - body->least_ground_y * body->least_ground_y);
    planes met = {0};
    for (nfi_body slipping = *body; hit.found && !hit.inside && met.count < MAX_PLANES;) {
        body->ground = hit.normal;
        if (hit.normal.y >= body->least_ground_y) return true;
        met.normals[met.count++] = hit.normal;
        nf_vec3 downhill = allowed_velocity(&met, (nf_vec3){0, -1, 0});
        body->ground = up;
        if (nf_vec3_length(downhill) < steepest_sine) return true;
        hit = advance(&slipping, nf_vec3_scale(downhill, 4 * body->gap));
    }
    return false;
}

static void settle_within(nfi_body *body, float drop) {
    nfi_body lowered = *body;
    body->on_ground = find_support(&lowered, advance(&lowered, nf_vec3_scale(up, -drop - 2 * body->gap)));
    if (!body->on_ground) return;
    if (body->feet.y - lowered.feet.y > 2 * body->gap) body->stepped += lowered.feet.y - body->feet.y;
    body->feet = lowered.feet;
    body->ground = lowered.ground;
    body->velocity.y = 0;
}

void nfi_body_settle(nfi_body *body, bool reach_a_step) {
    settle_within(body, reach_a_step ? body->step_height : 0);
}

// How much the ground rises for each unit along x and z.
static nf_vec3 gradient(nf_vec3 ground) { return nf_vec3_scale(level(ground), -1 / ground.y); }

// Follows the ground. Anything steeper counts as an upright wall, so it is not climbed and slipped off in
// turn.
static void walk(nfi_body *body, float seconds) {
    NFI_ASSERT(body->ground.y > 0); // Its gradient divides by this.
    nf_vec3 wanted = level(body->velocity);
    planes walls = {0}, grounds = {{body->ground}, 1};
    body->velocity = wanted;
    while (walls.count < MAX_PLANES && grounds.count < MAX_PLANES) {
        nf_vec3 motion = nf_vec3_scale(body->velocity, seconds), slope = gradient(grounds.normals[0]);
        if (motion.x == 0 && motion.z == 0) return;
        for (size_t i = 1; i < grounds.count; i++)
            if (nf_vec3_dot(gradient(grounds.normals[i]), motion) > nf_vec3_dot(slope, motion))
                slope = gradient(grounds.normals[i]);
        motion.y = nf_vec3_dot(slope, motion);
        if (motion.y != 0) motion.y += nf_vec3_length(motion) * clearing_slope / 2;
        nf_hit hit = advance(body, motion);
        if (!hit.found || hit.inside) return;
        seconds *= 1 - hit.fraction;
        if (hit.normal.y >= body->least_ground_y) {
            grounds.normals[grounds.count++] = hit.normal;
            continue;
        }
        body->blocked = true;
        walls.normals[walls.count++] =
            nf_vec3_normalize(nf_vec3_add_scaled(level(hit.normal), slope, hit.normal.y));
        body->velocity = level(allowed_velocity(&walls, wanted));
    }
    body->velocity = (nf_vec3){0};
}

// The mean of the first and last velocity gives the exact arc at any tick length.
static void fly(nfi_body *body, float gravity, float seconds) {
    NFI_ASSERT(!body->on_ground && gravity >= 0);
    nf_vec3 mean = nf_vec3_add_scaled(body->velocity, up, -gravity * seconds / 2);
    nf_vec3 last = nf_vec3_add_scaled(body->velocity, up, -gravity * seconds);
    for (planes met = {0}; met.count < MAX_PLANES;) {
        body->velocity = allowed_velocity(&met, last);
        nf_hit hit = advance(body, nf_vec3_scale(allowed_velocity(&met, mean), seconds));
        if (!hit.found || hit.inside) return;
        seconds *= 1 - hit.fraction;
        if (hit.normal.y >= body->least_ground_y) {
            body->on_ground = true;
            body->ground = hit.normal;
            walk(body, seconds);
            return;
        }
        body->blocked = body->blocked || hit.normal.y > -body->least_ground_y;
        met.normals[met.count++] = hit.normal;
    }
    body->velocity = (nf_vec3){0};
}

// Makes the same move from a step higher, and keeps it if that gets farther and ends on ground.
static void try_step(nfi_body *body, nfi_body start, float seconds) {
    nfi_body over = start;
    nfi_body_settle(&over, true);
    if (start.velocity.y > 0 && !over.on_ground) return;
    over = start;
    advance(&over, nf_vec3_scale(up, start.step_height));
    float raised = over.feet.y - start.feet.y;
    over.ground = up;
    walk(&over, seconds);
    nf_vec3 heading = nf_vec3_normalize(level(start.velocity));
    if (nf_vec3_dot(nf_vec3_sub(over.feet, body->feet), heading) < start.gap / 4) return;
    settle_within(&over, raised);
    if (!over.on_ground) return;
    over.stepped = start.stepped + over.feet.y - start.feet.y;
    if (start.velocity.y > 0) {
        over.velocity.y = body->velocity.y;
        over.on_ground = false;
    }
    *body = over;
}

void nfi_body_move(nfi_body *body, float gravity, float seconds) {
    NFI_ASSERT(seconds > 0);
    NFI_ASSERT(body->least_ground_y > 0 && body->least_ground_y < 1); // A floor is ground, and a wall is not.
    nfi_body start = *body;
    if (body->on_ground)
        walk(body, seconds);
    else
        fly(body, gravity, seconds);
    if (body->on_ground || start.velocity.y <= 0) nfi_body_settle(body, body->on_ground);
    if (body->blocked && body->step_height > 0) try_step(body, start, seconds);
}
