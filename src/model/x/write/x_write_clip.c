// Clips in a .x file.
#include "model/x/write/x_writer.h"

enum { ROTATION_KEYS, SCALE_KEYS, POSITION_KEYS, MATRIX_KEYS = 4 };
enum { USUAL_RATE = 4800, HIGHEST_RATE = 1000000 };

typedef struct {
    nfi_x_tokens *x;
    double tick_scale;
} key_writer;

static bool has_whole_ticks(const nf_model_track *track) {
    bool whole = true;
    for (uint32_t i = 0; i < track->scale_count; i++) whole = whole && fmodf(track->scales[i].tick, 1) == 0;
    for (uint32_t i = 0; i < track->position_count; i++)
        whole = whole && fmodf(track->positions[i].tick, 1) == 0;
    for (uint32_t i = 0; i < track->rotation_count; i++)
        whole = whole && fmodf(track->rotations[i].tick, 1) == 0;
    return whole;
}

// A file has one rate, and whole ticks. The model's own is kept where that loses nothing.
static uint32_t choose_rate(const nf_model_contents *c) {
    float rate = c->clips[0].ticks_per_second;
    bool fits = rate <= HIGHEST_RATE && fmodf(rate, 1) == 0;
    for (const nf_model_clip *clip = c->clips; clip < c->clips + c->clip_count; clip++) {
        fits = fits && clip->ticks_per_second == rate;
        for (uint32_t i = 0; fits && i < clip->track_count; i++) fits = has_whole_ticks(&clip->tracks[i]);
    }
    return fits ? (uint32_t)rate : USUAL_RATE;
}

static void open_keys(const key_writer *k, uint32_t type, uint32_t count) {
    nfi_x_open(k->x, "AnimationKey", "");
    nfi_x_put_whole(k->x, type, ";\n");
    nfi_x_put_whole(k->x, count, ";\n");
}

static void begin_key(const key_writer *k, float tick, uint32_t floats) {
    nfi_x_put_whole(k->x, (uint32_t)fmin(fmax(floor(tick * k->tick_scale + 0.5), 0), UINT32_MAX), ";");
    nfi_x_put_whole(k->x, floats, ";");
}

static const char *after_key(uint32_t index, uint32_t count) { return index + 1 < count ? ";;,\n" : ";;;\n"; }

static void write_vectors(const key_writer *k, uint32_t type, const nf_vec3_key *keys, uint32_t count) {
    if (!count) return;
    open_keys(k, type, count);
    for (uint32_t i = 0; i < count; i++) {
        nf_vec3 v = keys[i].value;
        begin_key(k, keys[i].tick, 3);
        nfi_x_put_floats(k->x, (float[]){v.x, v.y, v.z}, 3, ",", after_key(i, count));
    }
    nfi_x_close(k->x);
}

static void write_rotations(const key_writer *k, const nf_quat_key *keys, uint32_t count) {
    if (!count) return;
    open_keys(k, ROTATION_KEYS, count);
    for (uint32_t i = 0; i < count; i++) {
        nf_quat q = keys[i].value; // The format stores the conjugate.
        begin_key(k, keys[i].tick, 4);
        nfi_x_put_floats(k->x, (float[]){q.w, -q.x, -q.y, -q.z}, 4, ",", after_key(i, count));
    }
    nfi_x_close(k->x);
}

static void write_matrices(const key_writer *k, const nf_mat4_key *keys, uint32_t count) {
    open_keys(k, MATRIX_KEYS, count);
    for (uint32_t i = 0; i < count; i++) {
        begin_key(k, keys[i].tick, 16);
        nfi_x_put_matrix(k->x, keys[i].value, after_key(i, count));
    }
    nfi_x_close(k->x);
}

// Readers disagree on what a channel with no keys means, so where `rest` is given it gets that as its key.
static void write_channels(const key_writer *k, const nf_model_track *track, const nfi_transform *rest) {
    write_rotations(k, track->rotations, track->rotation_count);
    write_vectors(k, SCALE_KEYS, track->scales, track->scale_count);
    write_vectors(k, POSITION_KEYS, track->positions, track->position_count);
    if (!rest) return;
    if (!track->rotation_count) write_rotations(k, &(nf_quat_key){0, rest->rotation}, 1);
    if (!track->scale_count) write_vectors(k, SCALE_KEYS, &(nf_vec3_key){0, rest->scale}, 1);
    if (!track->position_count) write_vectors(k, POSITION_KEYS, &(nf_vec3_key){0, rest->position}, 1);
}

// `tracks_of` is all zero, and is left so. It counts each frame's tracks, as some files give a frame several.
static void write_tracks(nfi_x_writer *w, const key_writer *k, const nf_model_clip *clip,
                         uint32_t *tracks_of) {
    for (uint32_t i = 0; i < clip->track_count; i++)
        if (clip->tracks[i].frame != NF_MODEL_NONE) tracks_of[clip->tracks[i].frame]++;
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const nf_model_track *track = &clip->tracks[i];
        if (!track->rotation_count && !track->scale_count && !track->position_count) continue;
        bool placed = track->frame != NF_MODEL_NONE;
        nfi_x_open(k->x, "Animation", "");
        nfi_x_put_reference(k->x, placed ? w->frame_names[track->frame]
                                         : nfi_x_name(w, NULL, track->frame_name, "Absent"));
        if (track->matrix_count)
            write_matrices(k, track->matrices, track->matrix_count);
        else
            write_channels(k, track,
                           placed && tracks_of[track->frame] == 1
                               ? &w->save->model->rest_transforms[track->frame]
                               : NULL);
        nfi_x_close(k->x);
    }
    for (uint32_t i = 0; i < clip->track_count; i++)
        if (clip->tracks[i].frame != NF_MODEL_NONE) tracks_of[clip->tracks[i].frame] = 0;
}

void nfi_x_write_clips(nfi_x_writer *w) {
    const nf_model_contents *c = w->save->contents;
    uint32_t *tracks_of = c->clip_count ? NFI_SAVE_NEW(w->save, uint32_t, c->frame_count) : NULL;
    if (!tracks_of) return;
    uint32_t rate = choose_rate(c);
    nfi_x_open(&w->tokens, "AnimTicksPerSecond", "");
    nfi_x_put_whole(&w->tokens, rate, ";\n");
    nfi_x_close(&w->tokens);
    nfi_name_table taken = {0};
    for (const nf_model_clip *clip = c->clips; clip < c->clips + c->clip_count; clip++) {
        nfi_x_open(&w->tokens, "AnimationSet",
                   clip->name[0] ? nfi_x_name(w, &taken, clip->name, "Clip") : "");
        write_tracks(w, &(key_writer){&w->tokens, rate / (double)clip->ticks_per_second}, clip, tracks_of);
        nfi_x_close(&w->tokens);
    }
    nfi_name_table_free(&taken);
}
