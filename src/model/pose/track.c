#include "model/pose/track.h"

#include "core/error.h"

#include <string.h>

// How far, as a share of a row's length, a matrix may be from its scale and rotation and not count as
// sheared.
#define SHEAR_TOLERANCE 2e-3f

static nf_vec3 matrix_row(const nf_mat4 *matrix, size_t row) {
    return (nf_vec3){matrix->m[row][0], matrix->m[row][1], matrix->m[row][2]};
}

nfi_transform nfi_transform_from_matrix(nf_mat4 matrix) {
    nfi_transform parts;
    if (nf_mat4_decompose(matrix, &parts.scale, &parts.rotation, &parts.position)) {
        parts.rotation = nf_quat_normalize(parts.rotation);
        return parts;
    }
    nf_vec3 scale = {nf_vec3_length(matrix_row(&matrix, 0)), nf_vec3_length(matrix_row(&matrix, 1)),
                     nf_vec3_length(matrix_row(&matrix, 2))};
    return (nfi_transform){scale, matrix_row(&matrix, 3), nf_quat_identity()};
}

bool nfi_matrix_shears(const nf_mat4 *matrix, nfi_transform parts) {
    nf_mat4 rebuilt = nf_mat4_compose(parts.scale, parts.rotation, parts.position);
    for (size_t i = 0; i < 3; i++) {
        nf_vec3 row = matrix_row(matrix, i);
        if (nf_vec3_distance(row, matrix_row(&rebuilt, i)) > SHEAR_TOLERANCE * nf_vec3_length(row))
            return true;
    }
    return false;
}

bool nfi_track_set_matrices(nf_model_track *track, const nf_mat4_key *keys, uint32_t count, nfi_arena *arena,
                            nf_error *err) {
    nf_vec3_key *scales = nfi_arena_take(arena, count, sizeof *scales);
    nf_vec3_key *positions = nfi_arena_take(arena, count, sizeof *positions);
    nf_quat_key *rotations = nfi_arena_take(arena, count, sizeof *rotations);
    if (!scales || !positions || !rotations) return nfi_fail_memory(err);
    bool sheared = false;
    for (uint32_t i = 0; i < count; i++) {
        nfi_transform parts = nfi_transform_from_matrix(keys[i].value);
        scales[i] = (nf_vec3_key){keys[i].tick, parts.scale};
        positions[i] = (nf_vec3_key){keys[i].tick, parts.position};
        rotations[i] = (nf_quat_key){keys[i].tick, parts.rotation};
        sheared = sheared || nfi_matrix_shears(&keys[i].value, parts);
    }
    track->scales = scales;
    track->positions = positions;
    track->rotations = rotations;
    track->scale_count = track->position_count = track->rotation_count = count;
    track->matrices = sheared ? nfi_arena_copy(arena, keys, count, sizeof *keys) : NULL;
    track->matrix_count = track->matrices ? count : 0;
    return !sheared || track->matrices || nfi_fail_memory(err);
}

float nfi_track_last_tick(const nf_model_track *track) {
    float last = 0;
    if (track->scale_count) last = nf_max(last, track->scales[track->scale_count - 1].tick);
    if (track->position_count) last = nf_max(last, track->positions[track->position_count - 1].tick);
    if (track->rotation_count) last = nf_max(last, track->rotations[track->rotation_count - 1].tick);
    return last;
}

// The keys on either side of a moment, and the share of the way between them.
typedef struct {
    uint32_t from, to;
    float t;
} key_span;

// Every kind of key starts with its tick.
static float tick_of(const void *keys, size_t key_size, uint32_t index) {
    float tick;
    memcpy(&tick, (const uint8_t *)keys + index * key_size, sizeof tick);
    return tick;
}

static key_span find_span(const void *keys, size_t key_size, uint32_t count, float tick) {
    uint32_t from = 0, to = count - 1;
    if (tick >= tick_of(keys, key_size, to)) return (key_span){to, to, 0};
    if (tick <= tick_of(keys, key_size, from)) return (key_span){0};
    while (to - from > 1) {
        uint32_t middle = from + (to - from) / 2;
        if (tick_of(keys, key_size, middle) <= tick)
            from = middle;
        else
            to = middle;
    }
    float start = tick_of(keys, key_size, from);
    return (key_span){from, to, (tick - start) / (tick_of(keys, key_size, to) - start)};
}

static nf_vec3 sample_vectors(const nf_vec3_key *keys, uint32_t count, float tick) {
    key_span span = find_span(keys, sizeof *keys, count, tick);
    return nf_vec3_lerp(keys[span.from].value, keys[span.to].value, span.t);
}

void nfi_track_sample(const nf_model_track *track, float tick, nfi_transform *transform) {
    if (track->scale_count) transform->scale = sample_vectors(track->scales, track->scale_count, tick);
    if (track->position_count)
        transform->position = sample_vectors(track->positions, track->position_count, tick);
    if (track->rotation_count) {
        const nf_quat_key *keys = track->rotations;
        key_span span = find_span(keys, sizeof *keys, track->rotation_count, tick);
        nf_quat from = keys[span.from].value;
        transform->rotation = span.t > 0 ? nf_quat_slerp(from, keys[span.to].value, span.t) : from;
    }
}

nf_mat4 nfi_track_sample_matrix(const nf_model_track *track, float tick) {
    key_span span = find_span(track->matrices, sizeof *track->matrices, track->matrix_count, tick);
    const nf_mat4 *from = &track->matrices[span.from].value, *to = &track->matrices[span.to].value;
    nf_mat4 between;
    for (size_t row = 0; row < 4; row++)
        for (size_t column = 0; column < 4; column++)
            between.m[row][column] = nf_lerp(from->m[row][column], to->m[row][column], span.t);
    return between;
}
