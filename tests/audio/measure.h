// Measurements of one channel of stereo frames.
#ifndef TESTS_AUDIO_MEASURE_H
#define TESTS_AUDIO_MEASURE_H

#include <ninefold/audio.h>

typedef enum { LEFT, RIGHT } side;

float peak(const float *frames, size_t count, side channel);
// The largest difference between neighbours: a click shows as a large one.
float largest_step(const float *frames, size_t count, side channel);
// The amplitude of the sine of that frequency.
double tone_level(const float *frames, size_t count, side channel, double hertz);

#endif
