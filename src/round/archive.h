// archive.h's functions, for one version of a game.
#ifndef NFI_ROUND_ARCHIVE_H
#define NFI_ROUND_ARCHIVE_H

#include <ninefold/archive.h>

uint64_t nfi_archive_hash(uint32_t version, nf_serializer serialize, void *data);
nf_bytes nfi_archive_save(uint32_t version, nf_serializer serialize, void *data, nf_error *err);
bool nfi_archive_load(uint32_t version, nf_serializer serialize, void *data, const void *bytes, size_t size,
                      nf_error *err);

#endif
