// Runs a copy of the shot to the moment that is drawn. Nothing here feeds back into the physics.
#include "view.h"

#define TURN_STEP 0.01 // Seconds. Spin changes little in this time.
#define FALL_SECONDS 0.5
#define POCKET_DEPTH 0.15
#define LONGEST_HEARD 0.3 // A longer jump is a skip or a resumed game, and is silent.

enum { MOST_SOUNDS_AT_ONCE = 10 };

typedef struct {
    nf_audio *audio;
    const nf_sound *sounds;
    double start, speed; // Of the stretch of the shot that is being played.
    uint32_t count;
} speaker;

void pool_reel_start(pool_reel *reel, uint64_t seed) {
    nf_random random = nf_random_seeded(seed);
    *reel = (pool_reel){0};
    for (uint32_t i = 0; i < POOL_BALLS; i++) {
        float yaw = nf_random_between(&random, 0.8f, 2.3f), pitch = nf_random_between(&random, 0.3f, 1.3f);
        reel->figures[i].turn =
            nf_quat_rotation_yaw_pitch_roll(yaw, pitch, nf_random_between(&random, -1, 1));
        reel->turns_at_strike[i] = reel->figures[i].turn;
    }
}

static void sound_at(speaker *out, pool_sound sound, double time, pool_vec place, double volume,
                     double pitch) {
    if (volume < 0.02 || out->count++ >= MOST_SOUNDS_AT_ONCE) return;
    nf_sound_play(out->audio, out->sounds[sound],
                  &(nf_sound_play_desc){.gain = nf_given((float)fmin(volume, 1.3)),
                                        .pitch = (float)(pitch * (out->speed < 1 ? 0.75 : 1)),
                                        .delay_seconds = (float)(fmax(time - out->start, 0) / out->speed),
                                        .has_position = true,
                                        .position = pool_to_world(place, POOL_BALL_RADIUS),
                                        .near_distance = 2.5f});
}

static void sound_event(speaker *out, const pool_shot *shot, const pool_event *event) {
    const double hard_hit = 1.2, loudest = 4; // In m/s.
    pool_vec place = shot->balls[event->ball].position;
    double force = sqrt(fmax(event->speed, 0) / loudest),
           variety = 0.95 + 0.012 * ((event->ball + 3 * event->other) % 9);
    if (event->kind == POOL_EVENT_BALLS && event->speed > 2 * POOL_LEAST_PARTING)
        sound_at(out, event->speed > hard_hit ? POOL_SOUND_HARD_CLICK : POOL_SOUND_SOFT_CLICK, event->time,
                 place, 1.2 * force, variety);
    else if (event->kind == POOL_EVENT_CUSHION || event->kind == POOL_EVENT_TIP)
        sound_at(out, POOL_SOUND_CUSHION, event->time, place, force, variety);
    else if (event->kind == POOL_EVENT_POCKET)
        sound_at(out, POOL_SOUND_POCKET, event->time, place, 0.55 + 0.6 * force, variety);
}

// A mirror reverses the sense of a turn, hence the sign.
static nf_quat turned(nf_quat turn, pool_vec3 spin, double seconds) {
    nf_vec3 axis = pool_to_world(vec3_flat(spin), spin.z);
    float angle = -nf_vec3_length(axis) * (float)seconds;
    return angle == 0 ? turn : nf_quat_normalize(nf_quat_multiply(turn, nf_quat_rotation_axis(axis, angle)));
}

static void note_drop(pool_reel *reel, const pool_ball *before, const pool_event *event) {
    reel->drops[event->ball] = *event;
    reel->entries[event->ball] = pool_ball_velocity(before, event->time);
}

static void run_to(pool_reel *reel, double time, speaker *out) {
    pool_shot *shot = &reel->shot;
    while (reel->time < time) {
        double end = fmin(reel->time + TURN_STEP, time);
        pool_ball before[POOL_BALLS];
        for (uint32_t i = 0; i < shot->ball_count; i++) {
            before[i] = shot->balls[i];
            pool_vec3 spin =
                before[i].motion == POOL_POCKETED
                    ? vec3_level(vec_scale(vec_left(vec_unit(reel->entries[i])), 12))
                    : pool_ball_at(&before[i], fmin((reel->time + end) / 2, before[i].until)).spin;
            if (reel->figures[i].shown)
                reel->figures[i].turn = turned(reel->figures[i].turn, spin, end - reel->time);
        }
        for (pool_event event; pool_shot_step(shot, end, &event);) {
            if (event.kind == POOL_EVENT_POCKET) note_drop(reel, &before[event.ball], &event);
            sound_event(out, shot, &event);
        }
        reel->time = end;
    }
}

// It flies on until it meets the pocket's back, and settles towards the middle as it falls.
static void show_falling(pool_figure *figure, const pool_reel *reel, uint32_t ball) {
    const double room = POOL_POCKET_RADIUS - POOL_BALL_RADIUS;
    double t = reel->time - reel->drops[ball].time, drop = fmin(0.3 * POOL_GRAVITY * t * t, POCKET_DEPTH);
    pool_vec centre = POOL_POCKET_LIST[reel->drops[ball].other].centre,
             off = vec_sub(vec_add_scaled(reel->shot.balls[ball].position, reel->entries[ball], t), centre);
    bool past_middle = vec_dot(off, reel->entries[ball]) > 0;
    double most = past_middle ? room : fmax(room, POOL_POCKET_RADIUS - 0.3 * t);
    off = vec_scale(vec_unit(off), fmin(vec_length(off), most));
    figure->shown = reel->drops[ball].kind == POOL_EVENT_POCKET && t < FALL_SECONDS;
    figure->position = pool_to_world(vec_add(centre, off), POOL_BALL_RADIUS - drop);
    figure->depth = (float)fmax(drop / POCKET_DEPTH * 0.7, t / FALL_SECONDS);
}

static void show_shot(pool_reel *reel) {
    for (uint32_t i = 0; i < reel->shot.ball_count; i++) {
        pool_figure *figure = &reel->figures[i];
        const pool_ball *ball = &reel->shot.balls[i];
        if (ball->motion == POOL_POCKETED)
            show_falling(figure, reel, i);
        else
            *figure = (pool_figure){
                true, pool_to_world(pool_ball_position(ball, reel->time), POOL_BALL_RADIUS), figure->turn};
    }
}

static void show_rack(pool_reel *reel, const pool_rack *rack) {
    for (uint32_t i = 0; i < POOL_BALLS; i++)
        reel->figures[i] =
            (pool_figure){pool_set_has(rack->on_table, i), pool_to_world(rack->places[i], POOL_BALL_RADIUS),
                          reel->figures[i].turn};
}

static void begin_showing(pool_reel *reel, const pool_match *match) {
    for (uint32_t i = 0; i < POOL_BALLS; i++) {
        if (match->phase == POOL_REVIEWING) reel->figures[i].turn = reel->turns_at_strike[i];
        reel->turns_at_strike[i] = reel->figures[i].turn;
        reel->drops[i] = (pool_event){0};
    }
    show_rack(reel, &match->before);
    pool_rack_strike(&match->before, pool_grip_stroke(match->struck), &reel->shot);
    reel->showing = match->showings;
    reel->running = true;
    reel->time = 0;
}

void pool_reel_follow(pool_reel *reel, const pool_match *match, float alpha, nf_audio *audio,
                      const nf_sound *sounds) {
    speaker out = {.sounds = sounds, .speed = match->phase == POOL_REVIEWING ? POOL_REVIEW_SPEED : 1};
    if (!pool_match_allows(match, POOL_SKIP)) {
        if (reel->running) run_to(reel, match->seconds, &out);
        reel->running = false;
        show_rack(reel, &match->rack);
        return;
    }
    bool is_new = !reel->running || reel->showing != match->showings;
    if (is_new) begin_showing(reel, match);
    double time = fmin(pool_match_shot_time(match, alpha), match->seconds + 2 * FALL_SECONDS);
    out.start = reel->time;
    out.audio = time - reel->time < LONGEST_HEARD ? audio : NULL;
    if (is_new)
        sound_at(&out, POOL_SOUND_CUE, 0, match->before.places[POOL_CUE_BALL], 0.2 + match->struck.power, 1);
    run_to(reel, time, &out);
    show_shot(reel);
}
