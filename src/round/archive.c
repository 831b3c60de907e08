#include "round/archive.h"

#include "core/array.h"
#include "core/assert.h"
#include "core/bytes.h"
#include "core/error.h"

#include <stdlib.h>
#include <string.h>

#define FNV_START UINT64_C(0xCBF29CE484222325)
#define FNV_PRIME UINT64_C(0x100000001B3)

struct nf_archive {
    enum { HASHING, SAVING, LOADING } job;
    uint32_t version;
    bool failed;
    nf_error *err;
    uint64_t hash;
    NFI_ARRAY(uint8_t) saved;
    const uint8_t *unread;
    size_t left;
};

static void fail(nf_archive *archive, nf_status code, const char *cause) {
    if (!archive->failed) nf_fail(archive->err, code, "%s", cause);
    archive->failed = true;
}

bool nf_archive_loading(const nf_archive *archive) { return archive->job == LOADING; }

uint32_t nf_archive_version(const nf_archive *archive) { return archive->version; }

void nf_archive_reject(nf_archive *archive, const char *cause) {
    if (archive->job == LOADING) fail(archive, NF_ERR_FORMAT, cause);
}

static void load_bytes(nf_archive *archive, uint8_t *bytes, size_t count) {
    if (count > archive->left) fail(archive, NF_ERR_TRUNCATED, "the state ends early");
    if (archive->failed) {
        memset(bytes, 0, count);
        return;
    }
    memcpy(bytes, archive->unread, count);
    archive->unread += count;
    archive->left -= count;
}

static void save_bytes(nf_archive *archive, const uint8_t *bytes, size_t count) {
    // One more, for the zero that follows all nf_bytes.
    if (!archive->failed && !NFI_ARRAY_RESERVE(&archive->saved, archive->saved.count + count + 1))
        archive->failed = !nfi_fail_memory(archive->err);
    if (archive->failed) return;
    memcpy(archive->saved.items + archive->saved.count, bytes, count);
    archive->saved.count += count;
}

void nf_archive_bytes(nf_archive *archive, uint8_t *bytes, size_t count) {
    if (count && archive->job == LOADING) load_bytes(archive, bytes, count);
    if (count && archive->job == SAVING) save_bytes(archive, bytes, count);
    if (archive->job != HASHING) return;
    uint64_t hash = archive->hash;
    for (size_t i = 0; i < count; i++) hash = (hash ^ bytes[i]) * FNV_PRIME;
    archive->hash = hash;
}

// Passes `size` bytes, the lowest first, and returns the value as it now is.
static uint64_t pass(nf_archive *archive, uint64_t value, size_t size) {
    uint8_t bytes[sizeof value];
    NFI_ASSERT(size <= sizeof bytes);
    nfi_put_le(bytes, value, size);
    nf_archive_bytes(archive, bytes, size);
    return archive->job == LOADING ? nfi_get_le(bytes, size) : value;
}

void nf_archive_bool(nf_archive *archive, bool *value) { *value = pass(archive, *value, 1) != 0; }
void nf_archive_u32(nf_archive *archive, uint32_t *value) {
    *value = (uint32_t)pass(archive, *value, sizeof *value);
}
void nf_archive_u64(nf_archive *archive, uint64_t *value) { *value = pass(archive, *value, sizeof *value); }
void nf_archive_i32(nf_archive *archive, int32_t *value) { nf_archive_u32(archive, (uint32_t *)value); }
void nf_archive_i64(nf_archive *archive, int64_t *value) { nf_archive_u64(archive, (uint64_t *)value); }

// Processors differ in the bits of the NaN that they make, so all count as one.
void nf_archive_float(nf_archive *archive, float *value) {
    uint32_t bits = UINT32_C(0x7FC00000);
    if (!isnan(*value)) memcpy(&bits, value, sizeof bits);
    nf_archive_u32(archive, &bits);
    if (archive->job == LOADING) memcpy(value, &bits, sizeof bits);
}

void nf_archive_double(nf_archive *archive, double *value) {
    uint64_t bits = UINT64_C(0x7FF8000000000000);
    if (!isnan(*value)) memcpy(&bits, value, sizeof bits);
    nf_archive_u64(archive, &bits);
    if (archive->job == LOADING) memcpy(value, &bits, sizeof bits);
}

void nf_archive_vec2(nf_archive *archive, nf_vec2 *value) {
    nf_archive_float(archive, &value->x);
    nf_archive_float(archive, &value->y);
}

void nf_archive_vec3(nf_archive *archive, nf_vec3 *value) {
    nf_archive_float(archive, &value->x);
    nf_archive_float(archive, &value->y);
    nf_archive_float(archive, &value->z);
}

void nf_archive_below(nf_archive *archive, uint32_t *value, uint32_t limit) {
    nf_archive_u32(archive, value);
    if (archive->job != LOADING || *value < limit) return;
    nf_archive_reject(archive, "a value in the state is out of range");
    *value = 0;
}

void nf_archive_text(nf_archive *archive, char *text, size_t capacity) {
    uint32_t length = (uint32_t)strnlen(text, capacity - 1);
    nf_archive_below(archive, &length, (uint32_t)capacity);
    nf_archive_bytes(archive, (uint8_t *)text, length);
    if (archive->job == LOADING) text[length] = '\0';
}

uint64_t nfi_archive_hash(uint32_t version, nf_serializer serialize, void *data) {
    nf_archive archive = {.job = HASHING, .version = version, .hash = FNV_START};
    serialize(data, &archive);
    return archive.hash;
}

nf_bytes nfi_archive_save(uint32_t version, nf_serializer serialize, void *data, nf_error *err) {
    nf_archive archive = {.job = SAVING, .version = version, .err = err};
    serialize(data, &archive);
    save_bytes(&archive, (const uint8_t *)"", 1);
    if (!archive.failed) return (nf_bytes){archive.saved.items, archive.saved.count - 1};
    free(archive.saved.items);
    return (nf_bytes){0};
}

bool nfi_archive_load(uint32_t version, nf_serializer serialize, void *data, const void *bytes, size_t size,
                      nf_error *err) {
    nf_archive archive = {.job = LOADING, .version = version, .err = err, .unread = bytes, .left = size};
    serialize(data, &archive);
    if (archive.left) nf_archive_reject(&archive, "the state is longer than it should be");
    return !archive.failed;
}

uint64_t nf_archive_hash(nf_serializer serialize, void *data) {
    return nfi_archive_hash(UINT32_MAX, serialize, data);
}

nf_bytes nf_archive_save(nf_serializer serialize, void *data, nf_error *err) {
    return nfi_archive_save(UINT32_MAX, serialize, data, err);
}

bool nf_archive_load(nf_serializer serialize, void *data, const void *bytes, size_t size, nf_error *err) {
    return nfi_archive_load(UINT32_MAX, serialize, data, bytes, size, err);
}
