// The keys of tracks, and the frames and the time that they are bound to.
#include "model/pose/track.h"
#include "model/x/read/x_reader.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_ROTATION, KEY_SCALE, KEY_POSITION, KEY_MATRIX, KEY_MATRIX_TOO };

enum {
    PICTURES_PER_SECOND = 30,
    // No exporter that counts 4800 ticks to the second puts keys this close; one that counts pictures does.
    MOST_TICKS_PER_PICTURE = 24,
};

static nf_quat read_rotation(x_lexer *lexer) {
    float wxyz[4];
    nfi_x_floats(lexer, wxyz, NF_COUNT(wxyz));
    return nf_quat_normalize(
        (nf_quat){-wxyz[1], -wxyz[2], -wxyz[3], wxyz[0]}); // The file holds the conjugate.
}

// Every kind of key starts with its tick.
static int compare_ticks(const void *a, const void *b) {
    float first, second;
    memcpy(&first, a, sizeof first);
    memcpy(&second, b, sizeof second);
    return (first > second) - (first < second);
}

static void sort_keys(void *keys, uint32_t count, size_t key_size) {
    const uint8_t *bytes = keys;
    for (size_t i = 1; i < count; i++) {
        if (compare_ticks(bytes + (i - 1) * key_size, bytes + i * key_size) <= 0) continue;
        qsort(keys, count, key_size, compare_ticks);
        return;
    }
}

// Reads a key's tick and its count of values, which must be `values`. False if the list has ended.
static bool start_key(x_lexer *lexer, uint32_t index, uint32_t count, uint32_t values, float *tick) {
    if (!nfi_x_has_item(lexer, index, count, "keys")) return false;
    *tick = nfi_x_float(lexer);
    uint32_t given = nfi_x_integer(lexer);
    return given == values ||
           nfi_x_fail(lexer, NF_ERR_FORMAT, "key %u has %u values, not %u", index, given, values);
}

static const nf_vec3_key *read_vector_keys(x_reader *reader, uint32_t *kept) {
    x_lexer *lexer = &reader->lexer;
    uint32_t count = nfi_x_count(lexer, 2 + 3, "keys"), i = 0;
    nf_vec3_key *keys = nfi_arena_take(&reader->model->arena, count, sizeof *keys);
    if (!nfi_x_check_memory(reader, keys != NULL)) return NULL;
    for (; start_key(lexer, i, count, 3, &keys[i].tick); i++) keys[i].value = nfi_x_vec3(lexer);
    sort_keys(keys, i, sizeof *keys);
    *kept = i;
    return keys;
}

static void read_rotation_keys(x_reader *reader, nf_model_track *track) {
    x_lexer *lexer = &reader->lexer;
    uint32_t count = nfi_x_count(lexer, 2 + 4, "keys"), i = 0;
    nf_quat_key *keys = nfi_arena_take(&reader->model->arena, count, sizeof *keys);
    if (!nfi_x_check_memory(reader, keys != NULL)) return;
    for (; start_key(lexer, i, count, 4, &keys[i].tick); i++) keys[i].value = read_rotation(lexer);
    sort_keys(keys, i, sizeof *keys);
    track->rotations = keys;
    track->rotation_count = i;
}

static void read_matrix_keys(x_reader *reader, nf_model_track *track) {
    x_lexer *lexer = &reader->lexer;
    uint32_t count = nfi_x_count(lexer, 2 + 16, "keys"), i = 0;
    nf_mat4_key *keys = count ? malloc(count * sizeof *keys) : NULL;
    if (!count || !nfi_x_check_memory(reader, keys != NULL)) return;
    for (; start_key(lexer, i, count, 16, &keys[i].tick); i++) keys[i].value = nfi_x_matrix(lexer);
    sort_keys(keys, i, sizeof *keys);
    if (i) nfi_x_check_memory(reader, nfi_track_set_matrices(track, keys, i, &reader->model->arena, NULL));
    free(keys);
}

void nfi_x_read_keys(x_reader *reader, nf_model_track *track) {
    uint32_t type = nfi_x_integer(&reader->lexer);
    switch (type) {
    case KEY_ROTATION: read_rotation_keys(reader, track); break;
    case KEY_SCALE: track->scales = read_vector_keys(reader, &track->scale_count); break;
    case KEY_POSITION: track->positions = read_vector_keys(reader, &track->position_count); break;
    case KEY_MATRIX:
    case KEY_MATRIX_TOO: read_matrix_keys(reader, track); break;
    default: nfi_x_warn(&reader->lexer, "keys of type %u are left out: the types run from 0 to 4", type);
    }
    if (type < KEY_MATRIX) track->matrix_count = 0;
    nfi_x_close_lexer(&reader->lexer);
}

void nfi_x_read_tick_rate(x_reader *reader) {
    float rate = nfi_x_has_number(&reader->lexer) ? nfi_x_float(&reader->lexer) : 0;
    if (rate > 0) reader->ticks_per_second = rate;
    nfi_x_close_lexer(&reader->lexer);
}

// Whether the file's longest clip would pass in a blink, or the densest track has keys too close for ticks.
static bool counts_pictures(const nf_model *model) {
    float longest = 0, most_keys = 0;
    for (size_t i = 0; i < model->clips.count; i++) {
        for (uint32_t k = 0; k < model->clips.items[i].track_count; k++) {
            const nf_model_track *track = &model->clips.items[i].tracks[k];
            longest = nf_max(longest, nfi_track_last_tick(track));
            most_keys = nf_max(most_keys, nf_max((float)track->rotation_count, (float)track->position_count));
            most_keys = nf_max(most_keys, (float)track->scale_count);
        }
    }
    return longest < NFI_DEFAULT_TICKS_PER_SECOND / 10.0f ||
           longest < (most_keys - 1) * MOST_TICKS_PER_PICTURE;
}

static void bind_track(const x_reader *reader, const nfi_name_table *frames, nf_model_track *track) {
    uint32_t found = NF_MODEL_NONE;
    if (track->frame != NF_MODEL_NONE)
        found = nfi_x_find(&reader->frame_names, reader->references.items[track->frame]);
    if (found == NF_MODEL_NONE) {
        track->frame = nfi_name_table_find(frames, track->frame_name);
    } else {
        track->frame = reader->frames.items[found].placed;
        track->frame_name = reader->frames.items[found].name;
    }
}

void nfi_x_bind_clips(x_reader *reader, const nfi_name_table *frames) {
    nf_model *model = reader->model;
    if (reader->loose_tracks.count && !model->clips.count)
        nfi_x_warn(&reader->lexer, "animations that no animation set holds are left out");
    float rate = reader->ticks_per_second > 0 ? reader->ticks_per_second : reader->desc->ticks_per_second;
    if (!(rate > 0) && counts_pictures(model)) rate = PICTURES_PER_SECOND;
    for (size_t i = 0; i < model->clips.count; i++) {
        nf_model_clip *clip = &model->clips.items[i];
        if (clip->ticks_per_second == 0) clip->ticks_per_second = rate;
        for (uint32_t k = 0; k < clip->track_count; k++)
            bind_track(reader, frames, (nf_model_track *)&clip->tracks[k]); // The reader's own.
    }
}
