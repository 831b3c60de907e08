// Fields for which zero is a real value, such as a volume that fades or a size that shrinks.
#ifndef NINEFOLD_OPTIONAL_H
#define NINEFOLD_OPTIONAL_H

#include <ninefold/vector.h>

// C lets a bare number initialise a union's first member. A pointer to this takes none, so the compiler
// refuses `.gain = 0.5f` and names the cure.
typedef struct nf_use_nf_given nf_use_nf_given;

// For a whole number, compilers before GCC 14 and Clang 15 only warn, though the standard forbids it too.
#if defined(__GNUC__) && !defined(__cplusplus)
#pragma GCC diagnostic error "-Wint-conversion"
#endif

// C11 has structs with no name, and C++ has them as an extension.
#ifdef __GNUC__
#define NF_ANONYMOUS __extension__
#else
#define NF_ANONYMOUS
#endif

// Left out, it asks for the default. Write `nf_given(x)`, or in a constant `{.given = true, .value = x}`.
typedef union {
    const nf_use_nf_given *guard;
    NF_ANONYMOUS struct {
        bool given;
        float value;
    };
} nf_optional_float;

typedef union {
    const nf_use_nf_given *guard;
    NF_ANONYMOUS struct {
        bool given;
        nf_vec2 value;
    };
} nf_optional_vec2;

static inline nf_optional_float nf_given(float value) {
    nf_optional_float optional;
    optional.given = true;
    optional.value = value;
    return optional;
}
static inline nf_optional_vec2 nf_given_vec2(nf_vec2 value) {
    nf_optional_vec2 optional;
    optional.given = true;
    optional.value = value;
    return optional;
}
static inline nf_optional_vec2 nf_given_xy(float x, float y) {
    nf_vec2 value = {x, y};
    return nf_given_vec2(value);
}

#endif
