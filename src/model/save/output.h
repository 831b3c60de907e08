// A file that is put together in memory. It remembers a failure, so that writers need check only once.
#ifndef NFI_MODEL_SAVE_OUTPUT_H
#define NFI_MODEL_SAVE_OUTPUT_H

#include "core/array.h"

// All zero is empty. free(output.bytes.items) ends it.
typedef struct {
    NFI_ARRAY(uint8_t) bytes;
    nf_status status; // NF_ERR_MEMORY or NF_ERR_LIMIT, after which nothing more is added.
} nfi_output;

void nfi_output_bytes(nfi_output *out, const void *data, size_t size);
void nfi_output_text(nfi_output *out, const char *text);
// Numbers are little-endian.
void nfi_output_u16(nfi_output *out, uint32_t value);
void nfi_output_u32(nfi_output *out, uint32_t value);
// One that is not finite is written as zero.
void nfi_output_float(nfi_output *out, float value);
// Replaces four bytes that were written earlier.
void nfi_output_patch_u32(nfi_output *out, size_t at, uint32_t value);
// Up to a multiple of four bytes.
void nfi_output_pad(nfi_output *out, uint8_t filler);
bool nfi_output_check(const nfi_output *out, nf_error *err);

#endif
