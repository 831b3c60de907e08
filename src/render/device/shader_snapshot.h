// Shaders' values as they were at some moments, for draws that are put off.
#ifndef NFI_RENDER_DEVICE_SHADER_SNAPSHOT_H
#define NFI_RENDER_DEVICE_SHADER_SNAPSHOT_H

#include "core/array.h"

#include <ninefold/shader.h>

typedef struct {
    nf_shader shader;
    uint32_t revision;
    uint64_t value_changes;
    size_t first_word;
} nfi_shader_snapshot;

// All zero is empty. Snapshots are numbered from 1, and 0 stands for no shader.
typedef struct {
    NFI_ARRAY(nfi_shader_snapshot) all;
    NFI_ARRAY(uint32_t) words;
} nfi_snapshots;

// The number of one that has the shader's present values: the last, or a new one. Zero if memory runs out.
uint32_t nfi_snapshots_take(nfi_snapshots *snapshots, const nf_device *device, nf_shader shader);
// Exchanges a snapshot's values with its shader's, so a second call undoes it, and returns the shader. One
// that has since been reloaded keeps its values.
nf_shader nfi_snapshots_exchange(nfi_snapshots *snapshots, nf_device *device, uint32_t number);
void nfi_snapshots_clear(nfi_snapshots *snapshots);
void nfi_snapshots_free(nfi_snapshots *snapshots);

#endif
