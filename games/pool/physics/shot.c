#include "shot.h"

#include "contact.h"

// Meetings this close together count as simultaneous.
#define SAME_MOMENT 1e-9

static bool moves(const pool_ball *ball) {
    return ball->motion == POOL_ROLLING || ball->motion == POOL_SLIDING;
}

static void cover_axis(double start, double velocity, double bend, double seconds, double *low,
                       double *high) {
    double end = start + (velocity + bend * seconds) * seconds;
    *low = start < end ? start : end;
    *high = start < end ? end : start;
    if (velocity * (velocity + 2 * bend * seconds) < 0) {
        double turn = start - velocity * velocity / (4 * bend);
        if (velocity > 0)
            *high = turn;
        else
            *low = turn;
    }
    *low -= POOL_BALL_RADIUS;
    *high += POOL_BALL_RADIUS;
}

static pool_extent extent_of(const pool_path *path) {
    pool_extent extent;
    cover_axis(path->start.x, path->velocity.x, path->bend.x, path->seconds, &extent.left, &extent.right);
    cover_axis(path->start.y, path->velocity.y, path->bend.y, path->seconds, &extent.bottom, &extent.top);
    return extent;
}

static bool overlap(const pool_extent *a, const pool_extent *b) {
    return a->left <= b->right && b->left <= a->right && a->bottom <= b->top && b->bottom <= a->top;
}

// The path is cut short at each contact that is found, so that later searches have less to look at.
static void consider(pool_event *next, pool_path *path, double seconds, pool_event_kind kind,
                     uint32_t other) {
    if (seconds > path->seconds) return;
    path->seconds = seconds;
    next->kind = kind;
    next->other = other;
}

static double contact_round(pool_path path, pool_vec centre, double radius) {
    path.start = vec_sub(path.start, centre);
    return pool_contact_circle(&path, radius);
}

static void find_table_contact(pool_event *next, pool_path *path) {
    enum { NOSES = 6 };
    const double mouth_reach = 0.125; // From a pocket's centre to beyond its jaws.
    for (uint32_t i = 0; i < NOSES; i++)
        consider(next, path, pool_contact_cushion(path, &POOL_CUSHION_LIST[i]), POOL_EVENT_CUSHION, i);
    pool_extent extent = extent_of(path);
    bool near_jaws = false;
    for (uint32_t i = 0; i < POOL_POCKETS; i++) {
        const pool_pocket *pocket = &POOL_POCKET_LIST[i];
        pool_vec at = pocket->centre;
        if (!overlap(&extent, &(pool_extent){at.x - mouth_reach, at.x + mouth_reach, at.y - mouth_reach,
                                             at.y + mouth_reach}))
            continue;
        near_jaws = true;
        for (uint32_t k = 0; k < 2; k++)
            consider(next, path, contact_round(*path, pocket->tips[k], POOL_BALL_RADIUS), POOL_EVENT_TIP,
                     2 * i + k);
        consider(next, path, contact_round(*path, at, POOL_POCKET_RADIUS), POOL_EVENT_POCKET, i);
    }
    for (uint32_t i = NOSES; near_jaws && i < POOL_CUSHIONS; i++)
        consider(next, path, pool_contact_cushion(path, &POOL_CUSHION_LIST[i]), POOL_EVENT_CUSHION, i);
}

static void plan_alone(pool_shot *shot, uint32_t number) {
    const pool_ball *ball = &shot->balls[number];
    pool_event *next = &shot->alone[number];
    pool_path path = {ball->position, ball->velocity, vec_scale(ball->acceleration, 0.5),
                      moves(ball) ? ball->until - ball->since : 0};
    *next = (pool_event){ball->until, POOL_EVENT_MOTION, number};
    pool_extent extent = extent_of(&path);
    if (moves(ball) && (extent.left < -POOL_HALF_LENGTH || extent.right > POOL_HALF_LENGTH ||
                        extent.bottom < -POOL_HALF_WIDTH || extent.top > POOL_HALF_WIDTH)) {
        find_table_contact(next, &path);
        if (next->kind != POOL_EVENT_MOTION) next->time = ball->since + path.seconds;
        extent = extent_of(&path);
    }
    shot->extents[number] = ball->motion == POOL_POCKETED ? (pool_extent){INFINITY, -INFINITY} : extent;
}

static void plan_meeting(pool_shot *shot, uint32_t one, uint32_t other) {
    uint32_t high = one > other ? one : other, low = one > other ? other : one;
    const pool_ball *a = &shot->balls[high], *b = &shot->balls[low];
    if (!moves(a) && !moves(b)) return;
    double now = shot->time, end = shot->alone[high].time < shot->alone[low].time ? shot->alone[high].time
                                                                                  : shot->alone[low].time;
    pool_path path = {vec_sub(pool_ball_position(a, now), pool_ball_position(b, now)),
                      vec_sub(pool_ball_velocity(a, now), pool_ball_velocity(b, now)),
                      vec_scale(vec_sub(a->acceleration, b->acceleration), 0.5), end > now ? end - now : 0};
    double seconds = pool_contact_circle(&path, POOL_BALL_DIAMETER);
    if (seconds == INFINITY) return;
    shot->partners[high] |= 1U << low;
    shot->meetings[high][low] = now + seconds;
}

// Plans one ball's meetings with the first `count` balls, but for `except`.
static void plan_meetings(pool_shot *shot, uint32_t number, uint32_t count, uint32_t except) {
    const pool_extent extent = shot->extents[number];
    shot->partners[number] = 0;
    for (uint32_t other = 0; other < count; other++) {
        shot->partners[other] &= ~(1U << number);
        if (overlap(&extent, &shot->extents[other]) && other != number && other != except)
            plan_meeting(shot, number, other);
    }
}

void pool_shot_begin(pool_shot *shot, const pool_ball *balls, uint32_t count, bool ideal) {
    shot->ball_count = count;
    shot->event_count = 0;
    shot->time = 0;
    shot->ideal = ideal;
    for (uint32_t i = 0; i < count; i++) {
        pool_ball *ball = &shot->balls[i];
        *ball = (pool_ball){POOL_POCKETED, 0, INFINITY, balls[i].position};
        if (balls[i].motion != POOL_POCKETED) {
            ball->velocity = balls[i].velocity;
            ball->spin = balls[i].spin;
            pool_ball_release(ball);
        }
        plan_alone(shot, i);
        plan_meetings(shot, i, i, i);
    }
}

static double closing_speed(const pool_shot *shot, uint32_t one, uint32_t other, double time) {
    const pool_ball *a = &shot->balls[one], *b = &shot->balls[other];
    return vec_dot(vec_sub(pool_ball_velocity(a, time), pool_ball_velocity(b, time)),
                   vec_sub(pool_ball_position(b, time), pool_ball_position(a, time))) /
           POOL_BALL_DIAMETER;
}

// Of simultaneous meetings the slowest goes first. That lets the blow of a break spread through a
// frozen rack; in any other order most of the balls would hardly move.
static pool_event next_event(const pool_shot *shot) {
    const pool_event *alone = &shot->alone[0];
    pool_event meeting = {.time = INFINITY};
    for (uint32_t high = 1; high < shot->ball_count; high++) {
        if (shot->alone[high].time < alone->time) alone = &shot->alone[high];
        for (uint32_t partners = shot->partners[high]; partners; partners &= partners - 1) {
            uint32_t low = (uint32_t)__builtin_ctz(partners);
            double time = shot->meetings[high][low];
            if (time > meeting.time + SAME_MOMENT) continue;
            double speed = closing_speed(shot, low, high, time);
            if (time < meeting.time - SAME_MOMENT || speed < meeting.speed)
                meeting = (pool_event){time, POOL_EVENT_BALLS, low, high, speed};
        }
    }
    return meeting.time <= alone->time ? meeting : *alone;
}

static void play_alone(pool_shot *shot, pool_event *event) {
    pool_ball *ball = &shot->balls[event->ball];
    if (event->kind == POOL_EVENT_MOTION) {
        pool_ball_change_motion(ball);
        return;
    }
    *ball = pool_ball_at(ball, event->time);
    if (event->kind == POOL_EVENT_POCKET) {
        event->speed = vec_length(ball->velocity);
        *ball = (pool_ball){POOL_POCKETED, event->time, INFINITY, ball->position};
        return;
    }
    pool_vec inward =
        event->kind == POOL_EVENT_CUSHION
            ? POOL_CUSHION_LIST[event->other].inward
            : vec_unit(vec_sub(POOL_POCKET_LIST[event->other / 2].tips[event->other % 2], ball->position));
    event->speed = vec_dot(ball->velocity, inward);
    pool_collide_cushion(ball, inward, shot->ideal);
    pool_ball_release(ball);
}

static void play_meeting(pool_shot *shot, const pool_event *event) {
    pool_ball *a = &shot->balls[event->ball], *b = &shot->balls[event->other];
    *a = pool_ball_at(a, event->time);
    *b = pool_ball_at(b, event->time);
    pool_collide_balls(a, b, shot->ideal);
    pool_ball_release(a);
    pool_ball_release(b);
    plan_alone(shot, event->other);
}

static void stop_all(pool_shot *shot) {
    for (uint32_t i = 0; i < shot->ball_count; i++) {
        pool_ball *ball = &shot->balls[i];
        if (ball->motion != POOL_POCKETED)
            *ball = (pool_ball){POOL_STILL, shot->time, INFINITY, pool_ball_position(ball, shot->time)};
        shot->alone[i].time = INFINITY;
        shot->partners[i] = 0;
    }
}

bool pool_shot_step(pool_shot *shot, double time, pool_event *event) {
    if (!shot->ball_count) return false;
    pool_event next = next_event(shot);
    if (next.time == INFINITY || next.time > time) return false;
    if (next.time > shot->time) shot->time = next.time;
    next.time = shot->time;
    bool meeting = next.kind == POOL_EVENT_BALLS;
    if (meeting)
        play_meeting(shot, &next);
    else
        play_alone(shot, &next);
    plan_alone(shot, next.ball);
    if (meeting) plan_meetings(shot, next.other, shot->ball_count, next.ball);
    plan_meetings(shot, next.ball, shot->ball_count, next.ball);
    if (++shot->event_count == POOL_MAX_EVENTS) stop_all(shot);
    *event = next;
    return true;
}

bool pool_shot_over(const pool_shot *shot) {
    for (uint32_t i = 0; i < shot->ball_count; i++)
        if (shot->alone[i].time != INFINITY) return false;
    return true;
}
