// Mipmaps for an alpha test. Plain ones average a thin bar's alpha below the reference, and the bar vanishes.
#ifndef NFI_IMAGE_CUT_OUT_H
#define NFI_IMAGE_CUT_OUT_H

#include <ninefold/image.h>

typedef struct {
    uint8_t reference; // The least alpha that passes. Not zero.
    bool blended;      // What passes is then blended by its alpha.
} nfi_alpha_test;

// A copy of `plain`, which has all its mipmaps. In each level of the copy, read bilinearly and alone, about
// the same share passes the test as in the first, in the colours of what passes there. The chain ends early
// where a level has too few texels for that. The caller frees it. No pixels if memory runs out.
nf_image nfi_cut_out_mipmaps(const nf_image *plain, nfi_alpha_test test, nf_error *err);

#endif
