// The numbers in meaning.h's formulas, which the JIT spells out too. Terms go from the highest power down.
#ifndef NFI_SHADER_IR_SERIES_H
#define NFI_SHADER_IR_SERIES_H

// Adding it rounds a small number to a whole one, which is then in the sum's low bits.
#define ROUNDING_BIAS 0x1.8p23f
#define INVERSE_PI 0.31830988618f
#define ROOT_OF_HALF_BITS 0x3f3504f3

// The first two are short enough to be multiplied exactly.
static const float PI_PARTS[] = {3.140625f, 0x1.fbp-11f, 6.2783295730e-7f};
// (sin(r) - r) / r^3, in r^2.
static const float SINE_TERMS[] = {2.6083159810e-6f, -1.9810690719e-4f, 8.3330785856e-3f, -0.16666659713f};
// (2^f - 1) / f.
static const float POWER_TERMS[] = {1.5353361883e-4f, 1.3398874403e-3f, 9.6184373577e-3f,
                                    5.5503324712e-2f, 0.24022647914f,   0.69314720286f};
// log2((1 + r) / (1 - r)) / r, in r^2.
static const float LOGARITHM_TERMS[] = {0.4374550283f, 0.5764790177f, 0.9618012905f, 2.8853900433f};

#endif
