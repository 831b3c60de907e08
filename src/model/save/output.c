#include "model/save/output.h"

#include <ninefold/file.h>

#include "core/assert.h"
#include "core/bytes.h"
#include "core/error.h"

#include <math.h>
#include <string.h>

void nfi_output_bytes(nfi_output *out, const void *data, size_t size) {
    if (out->status != NF_OK || !size) return;
    if (size > NF_MAX_FILE_BYTES - out->bytes.count) {
        out->status = NF_ERR_LIMIT;
    } else if (!NFI_ARRAY_RESERVE(&out->bytes, out->bytes.count + size)) {
        out->status = NF_ERR_MEMORY;
    } else {
        memcpy(out->bytes.items + out->bytes.count, data, size);
        out->bytes.count += size;
    }
}

void nfi_output_text(nfi_output *out, const char *text) { nfi_output_bytes(out, text, strlen(text)); }

void nfi_output_u16(nfi_output *out, uint32_t value) {
    uint8_t bytes[2];
    nfi_put_le(bytes, value, sizeof bytes);
    nfi_output_bytes(out, bytes, sizeof bytes);
}

void nfi_output_u32(nfi_output *out, uint32_t value) {
    uint8_t bytes[4];
    nfi_put_le32(bytes, value);
    nfi_output_bytes(out, bytes, sizeof bytes);
}

void nfi_output_float(nfi_output *out, float value) {
    uint32_t bits = 0;
    if (isfinite(value)) memcpy(&bits, &value, sizeof bits);
    nfi_output_u32(out, bits);
}

void nfi_output_patch_u32(nfi_output *out, size_t at, uint32_t value) {
    NFI_ASSERT(out->status != NF_OK || at + sizeof value <= out->bytes.count);
    if (out->status == NF_OK) nfi_put_le32(out->bytes.items + at, value);
}

void nfi_output_pad(nfi_output *out, uint8_t filler) {
    nfi_output_bytes(out, (uint8_t[]){filler, filler, filler}, (4 - out->bytes.count % 4) % 4);
}

bool nfi_output_check(const nfi_output *out, nf_error *err) {
    if (out->status == NF_ERR_LIMIT)
        return nf_fail(err, NF_ERR_LIMIT, "the file would be past the limit of 1 GiB");
    return out->status == NF_OK || nfi_fail_memory(err);
}
