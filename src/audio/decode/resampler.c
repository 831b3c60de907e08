#include "audio/decode/resampler.h"

#include "core/assert.h"

#include <math.h>
#include <string.h>

enum { TABLE_END = NFI_SINC_LOBES * NFI_SINC_STEPS };

// Of the lower rate's highest tone. The filter falls off gradually, so it must start a little early.
static const float PASSED_SHARE = 0.92f;

void nfi_resampler_init(nfi_resampler *resampler, uint32_t file_rate) {
    resampler->reach = 0;
    if (file_rate == NF_AUDIO_RATE) return;
    float lobes_per_frame = PASSED_SHARE * nf_min((float)NF_AUDIO_RATE / (float)file_rate, 1);
    resampler->reach = (uint32_t)ceilf(NFI_SINC_LOBES / lobes_per_frame);
    NFI_ASSERT(resampler->reach <= NFI_MAX_REACH); // The decoder limits the rate.
    resampler->steps_per_frame = lobes_per_frame * NFI_SINC_STEPS;
    resampler->sinc[0] = 1;
    for (uint32_t i = 1; i < TABLE_END; i++) {
        double angle = M_PI * i / NFI_SINC_STEPS, turn = angle / NFI_SINC_LOBES;
        double blackman = 0.42 + 0.5 * cos(turn) + 0.08 * cos(2 * turn);
        resampler->sinc[i] = (float)(sin(angle) / angle * blackman);
    }
    resampler->sinc[TABLE_END] = resampler->sinc[TABLE_END + 1] = 0;
}

void nfi_resample(const nfi_resampler *resampler, const float *from, float fraction, float to[2]) {
    if (!resampler->reach) {
        memcpy(to, from, 2 * sizeof *to);
        return;
    }
    float left = 0, right = 0, total = 0;
    ptrdiff_t reach = (ptrdiff_t)resampler->reach;
    for (ptrdiff_t i = 1 - reach; i <= reach; i++) {
        float place = nf_min(fabsf((float)i - fraction) * resampler->steps_per_frame, TABLE_END);
        int32_t step = (int32_t)place;
        const float *near = &resampler->sinc[step];
        float weight = near[0] + (near[1] - near[0]) * (place - (float)step);
        left += weight * from[2 * i];
        right += weight * from[2 * i + 1];
        total += weight;
    }
    to[0] = left / total;
    to[1] = right / total;
}
