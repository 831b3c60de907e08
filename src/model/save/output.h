// A file that is put together in memory. It remembers a failure, so that writers need check only once.
#ifndef NF_MODEL_SAVE_OUTPUT_H
#define NF_MODEL_SAVE_OUTPUT_H

#include "core/array.h"

// All zero is empty. free(output.bytes.items) ends it.
typedef struct {
    NF_ARRAY(uint8_t) bytes;
    nf_status status; // NF_ERR_MEMORY or NF_ERR_LIMIT, after which nothing more is added.
} nf_output;

void nf_output_bytes(nf_output *out, const void *data, size_t size);
void nf_output_text(nf_output *out, const char *text);
// Numbers are little-endian.
void nf_output_u16(nf_output *out, uint32_t value);
void nf_output_u32(nf_output *out, uint32_t value);
// One that is not finite is written as zero.
void nf_output_float(nf_output *out, float value);
// Replaces four bytes that were written earlier.
void nf_output_patch_u32(nf_output *out, size_t at, uint32_t value);
// Up to a multiple of four bytes.
void nf_output_pad(nf_output *out, uint8_t filler);
bool nf_output_check(const nf_output *out, nf_error *err);

#endif
