// One function names a state's fields, and so hashes it, saves it and loads it, alike on every system:
//
//     static void serialize(void *data, nf_archive *archive) {
//         hero *self = data;
//         nf_archive_vec2(archive, &self->position);
//         nf_archive_below(archive, &self->coin_count, MAX_COINS + 1);
//         for (uint32_t i = 0; i < self->coin_count; i++) nf_archive_vec2(archive, &self->coins[i]);
//     }
//
// Fields change only in a load. After a failure in one, the rest read as zero.
#ifndef NINEFOLD_ARCHIVE_H
#define NINEFOLD_ARCHIVE_H

#include <ninefold/file.h>
#include <ninefold/vector.h>

typedef struct nf_archive nf_archive;
typedef void (*nf_serializer)(void *data, nf_archive *archive);

// 64-bit FNV-1a of the bytes that a save would hold. It allocates nothing.
NF_API uint64_t nf_archive_hash(nf_serializer serialize, void *data);
// The caller frees the bytes. On failure their `data` is NULL.
NF_API nf_bytes nf_archive_save(nf_serializer serialize, void *data, nf_error *err);
// Too few bytes, too many, or a value out of range is a failure, which leaves the state partly loaded.
NF_API bool nf_archive_load(nf_serializer serialize, void *data, const void *bytes, size_t size,
                            nf_error *err);

// True in a load: the time to rebuild what is derived from the fields.
NF_API bool nf_archive_loading(const nf_archive *archive);
// The game's `version` that these bytes are in. It is an older one when the shell loads an old save, or
// hashes the end of an old replay, so pass a field that came with version 2 only `if (version >= 2)`.
// The three functions above give UINT32_MAX, which is later than any.
NF_API uint32_t nf_archive_version(const nf_archive *archive);
// Makes a load fail, for a value that makes no sense.
NF_API void nf_archive_reject(nf_archive *archive, const char *cause);

NF_API void nf_archive_bool(nf_archive *archive, bool *value);
NF_API void nf_archive_u32(nf_archive *archive, uint32_t *value);
NF_API void nf_archive_i32(nf_archive *archive, int32_t *value);
NF_API void nf_archive_u64(nf_archive *archive, uint64_t *value); // An nf_random's `state` too.
NF_API void nf_archive_i64(nf_archive *archive, int64_t *value);
NF_API void nf_archive_float(nf_archive *archive, float *value);
NF_API void nf_archive_double(nf_archive *archive, double *value);
NF_API void nf_archive_vec2(nf_archive *archive, nf_vec2 *value);
NF_API void nf_archive_vec3(nf_archive *archive, nf_vec3 *value);
// Single bytes only, never a struct: its padding and byte order differ between systems.
NF_API void nf_archive_bytes(nf_archive *archive, uint8_t *bytes, size_t count);
// A terminated string in a buffer of `capacity` bytes.
NF_API void nf_archive_text(nf_archive *archive, char *text, size_t capacity);
// An index or a count. A load fails unless it is below `limit`.
NF_API void nf_archive_below(nf_archive *archive, uint32_t *value, uint32_t limit);

// The same for a field of an enum's type, or of any small unsigned one.
#define NF_ARCHIVE_ENUM(archive, field, limit)        \
    do {                                              \
        uint32_t nf_number = (uint32_t)(field);       \
        nf_archive_below(archive, &nf_number, limit); \
        (field) = (__typeof__(field))nf_number;       \
    } while (0)

#endif
