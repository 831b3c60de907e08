#include "audio/decode/stream.h"

#include "audio/decode/resampler.h"
#include "core/assert.h"
#include "core/error.h"

#include <stdlib.h>
#include <string.h>

// The resampler's reach to both sides, a block, and as much again as one frame of ours can step over.
enum { WINDOW_FRAMES = 3 * NFI_MAX_REACH + NFI_DECODER_BLOCK };

typedef struct {
    bool loop, decoded_all;
    uint64_t file_frame;             // The decoder's next.
    size_t cursor, filled;           // In the window.
    uint32_t fraction;               // Past the cursor, in parts of NF_AUDIO_RATE, so that it never drifts.
    float window[2 * WINDOW_FRAMES]; // The file's frames round the cursor, and then silence.
} playing;

struct nfi_stream {
    nfi_decoder *decoder;
    nfi_sound_facts facts;
    nfi_resampler resampler;
    playing now;
};

nfi_stream *nfi_stream_open(nf_bytes file, nf_error *err) {
    nfi_stream *stream = calloc(1, sizeof *stream);
    if (!stream) {
        nfi_fail_memory(err);
        return NULL;
    }
    stream->decoder = nfi_decoder_open(file, &stream->facts, err);
    if (!stream->decoder) {
        free(stream);
        return NULL;
    }
    nfi_resampler_init(&stream->resampler, stream->facts.rate);
    return stream;
}

void nfi_stream_close(nfi_stream *stream) {
    if (!stream) return;
    nfi_decoder_close(stream->decoder);
    free(stream);
}

void nfi_stream_start(nfi_stream *stream, bool loop) {
    stream->now =
        (playing){.loop = loop, .cursor = stream->resampler.reach, .filled = stream->resampler.reach};
    stream->now.decoded_all = !nfi_decoder_seek(stream->decoder, 0);
}

static size_t decode_block(nfi_stream *stream) {
    playing *now = &stream->now;
    uint64_t wanted = NFI_DECODER_BLOCK, loop_end = now->loop ? stream->facts.loop_end : 0;
    if (loop_end && loop_end - now->file_frame < wanted) wanted = loop_end - now->file_frame;
    NFI_ASSERT(now->filled + wanted <= WINDOW_FRAMES);
    size_t got =
        wanted ? nfi_decoder_read(stream->decoder, now->window + 2 * now->filled, (size_t)wanted) : 0;
    now->file_frame += got;
    now->filled += got;
    return got;
}

static bool go_round(nfi_stream *stream) {
    stream->now.file_frame = stream->facts.loop_start;
    return stream->now.loop && nfi_decoder_seek(stream->decoder, stream->facts.loop_start);
}

static void slide_window(nfi_stream *stream) {
    playing *now = &stream->now;
    NFI_ASSERT(now->cursor >= stream->resampler.reach);
    size_t past = now->cursor - stream->resampler.reach;
    if (past > now->filled) past = now->filled;
    now->cursor -= past;
    now->filled -= past;
    memmove(now->window, now->window + 2 * past, now->filled * 2 * sizeof(float));
    now->decoded_all = !decode_block(stream) && !(go_round(stream) && decode_block(stream));
    if (now->decoded_all)
        memset(now->window + 2 * now->filled, 0, (WINDOW_FRAMES - now->filled) * 2 * sizeof(float));
}

size_t nfi_stream_read(nfi_stream *stream, float *frames, size_t count) {
    playing *now = &stream->now;
    for (size_t i = 0; i < count; i++) {
        while (!now->decoded_all && now->cursor + stream->resampler.reach >= now->filled)
            slide_window(stream);
        if (now->cursor >= now->filled) return i;
        nfi_resample(&stream->resampler, now->window + 2 * now->cursor, (float)now->fraction / NF_AUDIO_RATE,
                     frames + 2 * i);
        now->fraction += stream->facts.rate;
        now->cursor += now->fraction / NF_AUDIO_RATE;
        now->fraction %= NF_AUDIO_RATE;
    }
    return count;
}
