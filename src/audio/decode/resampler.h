// Finds a stereo signal's value between its frames, with nothing left that NF_AUDIO_RATE cannot hold.
#ifndef NFI_AUDIO_DECODE_RESAMPLER_H
#define NFI_AUDIO_DECODE_RESAMPLER_H

#include "audio/decode/decoder.h"

#include <ninefold/audio.h>

enum {
    NFI_SINC_LOBES = 16,  // To each side.
    NFI_SINC_STEPS = 256, // In the table, to a lobe.
    NFI_MAX_REACH = NFI_SINC_LOBES * (NFI_MAX_FILE_RATE / NF_AUDIO_RATE + 2),
};

typedef struct {
    uint32_t reach;        // It reads this many frames to each side. Zero at NF_AUDIO_RATE, where it copies.
    float steps_per_frame; // Through the table.
    float sinc[NFI_SINC_LOBES * NFI_SINC_STEPS + 2];
} nfi_resampler;

void nfi_resampler_init(nfi_resampler *resampler, uint32_t file_rate);
// Writes the value at `fraction` of the way from the frame at `from` to the next.
void nfi_resample(const nfi_resampler *resampler, const float *from, float fraction, float to[2]);

#endif
