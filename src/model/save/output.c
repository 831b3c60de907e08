#include "model/save/output.h"

#include <ninefold/file.h>

#include "core/error.h"

#include <math.h>
#include <string.h>

void nf_output_bytes(nf_output *out, const void *data, size_t size) {
    if (out->status != NF_OK || !size) return;
    if (size > NF_MAX_FILE_BYTES - out->bytes.count) {
        out->status = NF_ERR_LIMIT;
    } else if (!NF_ARRAY_RESERVE(&out->bytes, out->bytes.count + size)) {
        out->status = NF_ERR_MEMORY;
    } else {
        memcpy(out->bytes.items + out->bytes.count, data, size);
        out->bytes.count += size;
    }
}

void nf_output_text(nf_output *out, const char *text) { nf_output_bytes(out, text, strlen(text)); }

void nf_output_u16(nf_output *out, uint32_t value) {
    nf_output_bytes(out, (uint8_t[]){(uint8_t)value, (uint8_t)(value >> 8)}, 2);
}

void nf_output_u32(nf_output *out, uint32_t value) {
    nf_output_u16(out, value);
    nf_output_u16(out, value >> 16);
}

void nf_output_float(nf_output *out, float value) {
    uint32_t bits = 0;
    if (isfinite(value)) memcpy(&bits, &value, sizeof bits);
    nf_output_u32(out, bits);
}

void nf_output_patch_u32(nf_output *out, size_t at, uint32_t value) {
    for (size_t i = 0; out->status == NF_OK && i < 4; i++)
        out->bytes.items[at + i] = (uint8_t)(value >> 8 * i);
}

void nf_output_pad(nf_output *out, uint8_t filler) {
    nf_output_bytes(out, (uint8_t[]){filler, filler, filler}, (4 - out->bytes.count % 4) % 4);
}

bool nf_output_check(const nf_output *out, nf_error *err) {
    if (out->status == NF_ERR_LIMIT)
        return nf_fail(err, NF_ERR_LIMIT, "the file would be past the limit of 1 GiB");
    return out->status == NF_OK || nf_fail_memory(err);
}
