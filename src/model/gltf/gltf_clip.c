// Clips in glTF.
#include "model/gltf/gltf_writer.h"

typedef enum { TRANSLATION, ROTATION, SCALE, PATH_COUNT } path;

typedef struct {
    nfi_gltf *g;
    const nf_model_clip *clip;
    uint32_t clip_index;
    json_object *animation;
    nfi_name_table absent; // The nodes that stand for frames which the model does not have.
    uint32_t *last_clip;   // For each node and path, the last clip that moved it.
} clip_writer;

static uint32_t key_count(const nf_model_track *track, path which) {
    if (which == ROTATION) return track->rotation_count;
    return which == SCALE ? track->scale_count : track->position_count;
}

static float key_tick(const nf_model_track *track, path which, uint32_t i) {
    if (which == ROTATION) return track->rotations[i].tick;
    return which == SCALE ? track->scales[i].tick : track->positions[i].tick;
}

static float key_seconds(const clip_writer *w, const nf_model_track *track, path which, uint32_t i) {
    return nf_max(key_tick(track, which, i) / w->clip->ticks_per_second, 0);
}

// Times must rise, so of keys at one time the first moves back by the least amount, and the last stays.
// Returns false for a key that is left out.
static bool place_key(const clip_writer *w, const nf_model_track *track, path which, uint32_t i,
                      float *seconds) {
    *seconds = key_seconds(w, track, which, i);
    if (i + 1 == key_count(track, which) || key_seconds(w, track, which, i + 1) > *seconds) return true;
    *seconds = nextafterf(*seconds, -1);
    return *seconds > (i ? key_seconds(w, track, which, i - 1) : 0);
}

static void put_values(const clip_writer *w, const nf_model_track *track, path which) {
    nf_quat last = {0};
    for (uint32_t i = 0; i < key_count(track, which); i++) {
        float seconds;
        if (!place_key(w, track, which, i, &seconds)) continue;
        if (which != ROTATION) {
            nf_vec3 v = which == SCALE ? track->scales[i].value : nfi_mirror_vec3(track->positions[i].value);
            nfi_gltf_put_floats(w->g, (float[]){v.x, v.y, v.z}, 3);
            continue;
        }
        nf_quat q = nfi_mirror_quat(nf_quat_normalize(track->rotations[i].value));
        // Not every player takes the shorter arc by itself.
        float sign = q.x * last.x + q.y * last.y + q.z * last.z + q.w * last.w < 0 ? -1 : 1;
        last = (nf_quat){sign * q.x, sign * q.y, sign * q.z, sign * q.w};
        nfi_gltf_put_floats(w->g, (float[]){last.x, last.y, last.z, last.w}, 4);
    }
}

static void write_channel(const clip_writer *w, const nf_model_track *track, uint32_t node, path which) {
    static const char *const names[] = {"translation", "rotation", "scale"};
    nfi_gltf *g = w->g;
    uint32_t index;
    json_object *sampler = nfi_gltf_append_object(g, w->animation, "samplers", &index);
    size_t start = g->buffer.bytes.count;
    for (uint32_t i = 0; i < key_count(track, which); i++) {
        float seconds;
        if (place_key(w, track, which, i, &seconds)) nfi_output_float(&g->buffer, seconds);
    }
    nfi_gltf_set_whole(g, sampler, "input",
                       nfi_gltf_add_accessor(g, start, NFI_GLTF_FLOAT, 1, NFI_GLTF_OTHER_DATA, true));
    start = g->buffer.bytes.count;
    put_values(w, track, which);
    nfi_gltf_set_whole(g, sampler, "output",
                       nfi_gltf_add_accessor(g, start, NFI_GLTF_FLOAT, which == ROTATION ? 4 : 3,
                                             NFI_GLTF_OTHER_DATA, false));
    json_object *channel = nfi_gltf_append_object(g, w->animation, "channels", NULL);
    nfi_gltf_set_whole(g, channel, "sampler", index);
    json_object *target = nfi_gltf_set(g, channel, "target", json_object_new_object());
    nfi_gltf_set_whole(g, target, "node", node);
    nfi_gltf_set(g, target, "path", json_object_new_string(names[which]));
}

// A track for a frame of another model gets an empty node, so that it can still be applied there by name.
static uint32_t node_of(clip_writer *w, const nf_model_track *track) {
    if (track->frame != NF_MODEL_NONE) return nfi_gltf_frame_node(w->g, track->frame);
    uint32_t node = nfi_name_table_find(&w->absent, track->frame_name);
    if (node != NF_MODEL_NONE) return node;
    node = nfi_gltf_add_node(w->g, track->frame_name, w->g->root);
    if (!nfi_name_table_add(&w->absent, track->frame_name, node)) w->g->save->out_of_memory = true;
    return node;
}

static void write_track(clip_writer *w, const nf_model_track *track) {
    uint32_t node = node_of(w, track);
    for (path which = TRANSLATION; which < PATH_COUNT && !w->g->save->out_of_memory; which++) {
        uint32_t *last = &w->last_clip[(size_t)node * PATH_COUNT + which];
        if (!key_count(track, which) || *last == w->clip_index) continue;
        *last = w->clip_index;
        write_channel(w, track, node, which);
    }
}

static void write_clip(clip_writer *w) {
    const nf_model_clip *clip = w->clip;
    w->animation = nfi_gltf_append_object(w->g, w->g->document, "animations", NULL);
    nfi_gltf_set_text(w->g, w->animation, "name", clip->name);
    bool sheared = false;
    for (uint32_t i = clip->track_count; i--;) { // Backwards, as a later track wins over an earlier one.
        write_track(w, &clip->tracks[i]);
        sheared = sheared || clip->tracks[i].matrix_count;
    }
    if (sheared) nfi_save_warn_lost(w->g->save, "clip", clip->name, "the shear in its keys");
    if (json_object_object_get(w->animation, "channels")) return;
    // An animation must move something.
    write_track(w, &(nf_model_track){.frame_name = "Still",
                                     .frame = NF_MODEL_NONE,
                                     .positions = &(nf_vec3_key){0},
                                     .position_count = 1});
}

void nfi_gltf_write_clips(nfi_gltf *g) {
    const nf_model_contents *c = g->save->contents;
    size_t most_nodes = g->nodes.count + 1;
    for (uint32_t i = 0; i < c->clip_count; i++) most_nodes += c->clips[i].track_count;
    clip_writer w = {.g = g, .last_clip = nfi_save_new_indices(g->save, most_nodes * PATH_COUNT)};
    for (; w.clip_index < c->clip_count && !g->save->out_of_memory; w.clip_index++) {
        w.clip = &c->clips[w.clip_index];
        write_clip(&w);
    }
    nfi_name_table_free(&w.absent);
}
