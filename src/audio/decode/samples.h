// An effect, decoded whole.
#ifndef NFI_AUDIO_DECODE_SAMPLES_H
#define NFI_AUDIO_DECODE_SAMPLES_H

#include <ninefold/file.h>

// Pairs of left and right at NF_AUDIO_RATE. There is at least one.
typedef struct {
    const float *frames;
    size_t frame_count;
    // Near its ends, what a change of rate gives depends on whether silence lies beyond them or the sound
    // itself. A loop plays these in place of its first and last `seam_count` frames.
    const float *loop_head, *loop_tail;
    size_t seam_count;
} nfi_samples;

// One block, for `free`. May mend the file's header. NULL on failure.
nfi_samples *nfi_samples_decode(nf_bytes file, nf_error *err);

#endif
