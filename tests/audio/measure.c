#include "measure.h"

float peak(const float *frames, size_t count, side channel) {
    float most = 0;
    for (size_t i = 0; i < count; i++) most = nf_max(most, fabsf(frames[2 * i + channel]));
    return most;
}

float largest_step(const float *frames, size_t count, side channel) {
    float most = 0;
    for (size_t i = 1; i < count; i++)
        most = nf_max(most, fabsf(frames[2 * i + channel] - frames[2 * (i - 1) + channel]));
    return most;
}

double tone_level(const float *frames, size_t count, side channel, double hertz) {
    double real = 0, imaginary = 0;
    for (size_t i = 0; i < count; i++) {
        double angle = 2 * NF_PI * hertz * (double)i / NF_AUDIO_RATE;
        real += frames[2 * i + channel] * cos(angle);
        imaginary += frames[2 * i + channel] * sin(angle);
    }
    return 2 * hypot(real, imaginary) / (double)count;
}
