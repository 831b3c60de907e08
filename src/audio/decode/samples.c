#include "audio/decode/samples.h"

#include "audio/decode/resampler.h"
#include "core/assert.h"
#include "core/error.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_BYTES = 2 * sizeof(float) };

// At the file's rate, with NFI_MAX_REACH frames of room before and after.
typedef struct {
    float *room;
    size_t count, capacity;
} source;

static float *frame_of(const source *from, ptrdiff_t index) {
    return from->room + 2 * (NFI_MAX_REACH + index);
}

static bool refuse_length(const char *more_than, double seconds, nf_error *err) {
    return nf_fail(err, NF_ERR_LIMIT, "it lasts %s%.0f seconds, and an effect may last %d: load it as music",
                   more_than, seconds, NF_MAX_SOUND_SECONDS);
}

// Memory follows what is decoded, since the header's length may be missing or untrue.
static bool read_all(nfi_decoder *decoder, nfi_sound_facts facts, source *all, nf_error *err) {
    size_t most = (size_t)facts.rate * NF_MAX_SOUND_SECONDS;
    if (facts.frame_count > most) return refuse_length("", (double)facts.frame_count / facts.rate, err);
    for (size_t got = 1; got; all->count += got) {
        if (all->count > most) return refuse_length("more than ", NF_MAX_SOUND_SECONDS, err);
        if (all->count + NFI_DECODER_BLOCK > all->capacity) {
            all->capacity += all->capacity / 2 + NFI_DECODER_BLOCK;
            float *grown = realloc(all->room, (all->capacity + 2 * (size_t)NFI_MAX_REACH) * FRAME_BYTES);
            if (!grown) return nfi_fail_memory(err);
            all->room = grown;
        }
        got = nfi_decoder_read(decoder, frame_of(all, (ptrdiff_t)all->count), NFI_DECODER_BLOCK);
    }
    return all->count || nf_fail(err, NF_ERR_TRUNCATED, "the file holds no samples");
}

static void surround_with_silence(const source *from) {
    memset(frame_of(from, -NFI_MAX_REACH), 0, (size_t)NFI_MAX_REACH * FRAME_BYTES);
    memset(frame_of(from, (ptrdiff_t)from->count), 0, (size_t)NFI_MAX_REACH * FRAME_BYTES);
}

static void surround_with_itself(const source *from) {
    ptrdiff_t count = (ptrdiff_t)from->count;
    for (ptrdiff_t i = 0; i < NFI_MAX_REACH; i++) {
        memcpy(frame_of(from, count + i), frame_of(from, i), FRAME_BYTES);
        memcpy(frame_of(from, -1 - i), frame_of(from, count - 1 - i), FRAME_BYTES);
    }
}

// Writes frames `first` to `end` of `total`, which span the source exactly, so that a loop closes.
static void resample_part(const nfi_resampler *resampler, const source *from, size_t total, size_t first,
                          size_t end, float *to) {
    for (uint64_t i = first; i < end; i++, to += 2) {
        uint64_t place = i * from->count;
        nfi_resample(resampler, frame_of(from, (ptrdiff_t)(place / total)),
                     (float)(place % total) / (float)total, to);
    }
}

static nfi_samples *convert(const source *from, uint32_t rate, nf_error *err) {
    NFI_ASSERT(from->count && from->count <= from->capacity);
    nfi_resampler resampler;
    nfi_resampler_init(&resampler, rate);
    size_t count = (size_t)(((uint64_t)from->count * NF_AUDIO_RATE + rate / 2) / rate);
    if (count == 0) count = 1;
    size_t seam = resampler.reach ? (size_t)(resampler.reach + 1) * NF_AUDIO_RATE / rate + 1 : 0;
    if (seam > count) seam = count;
    nfi_samples *samples = malloc(sizeof *samples + (count + 2 * seam) * FRAME_BYTES);
    if (!samples) {
        nfi_fail_memory(err);
        return NULL;
    }
    float *frames = (float *)(samples + 1), *head = frames + 2 * count, *tail = head + 2 * seam;
    surround_with_silence(from);
    resample_part(&resampler, from, count, 0, count, frames);
    surround_with_itself(from);
    resample_part(&resampler, from, count, 0, seam, head);
    resample_part(&resampler, from, count, count - seam, count, tail);
    *samples = (nfi_samples){
        .frames = frames, .frame_count = count, .loop_head = head, .loop_tail = tail, .seam_count = seam};
    return samples;
}

nfi_samples *nfi_samples_decode(nf_bytes file, nf_error *err) {
    nfi_sound_facts facts;
    nfi_decoder *decoder = nfi_decoder_open(file, &facts, err);
    if (!decoder) return NULL;
    source all = {0};
    nfi_samples *samples = read_all(decoder, facts, &all, err) ? convert(&all, facts.rate, err) : NULL;
    free(all.room);
    nfi_decoder_close(decoder);
    return samples;
}
