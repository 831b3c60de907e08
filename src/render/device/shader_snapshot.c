#include "render/device/shader_snapshot.h"

#include "core/assert.h"
#include "render/device/device_shaders.h"

#include <stdlib.h>
#include <string.h>

// A snapshot's words are the shader's, and then its samplers.
_Static_assert(sizeof(nf_sampler) % sizeof(uint32_t) == 0, "a sampler is whole words");

static size_t sampler_bytes(const nfi_shader_build *build) {
    return nfi_linked(build)->sampler_count * sizeof(nf_sampler);
}

static bool keep_values(nfi_snapshots *snapshots, const nfi_device_shader *shader) {
    const nfi_shader_build *build = &shader->code->build;
    size_t end = snapshots->words.count + build->word_count + sampler_bytes(build) / sizeof(uint32_t);
    if (!NFI_ARRAY_RESERVE(&snapshots->words, end + 1)) return false;
    uint32_t *to = snapshots->words.items + snapshots->words.count;
    memcpy(to, shader->values.words, build->word_count * sizeof *to);
    memcpy(to + build->word_count, shader->values.samplers, sampler_bytes(build));
    snapshots->words.count = end;
    return true;
}

static bool is_same(const nfi_shader_snapshot *a, const nfi_shader_snapshot *b) {
    return a->shader.index == b->shader.index && a->shader.generation == b->shader.generation &&
           a->revision == b->revision && a->value_changes == b->value_changes;
}

uint32_t nfi_snapshots_take(nfi_snapshots *snapshots, const nf_device *device, nf_shader shader) {
    // A stale handle is kept too, so that its draw is the error.
    const nfi_device_shader *found = nfi_device_find_shader(device, shader, NULL);
    nfi_shader_snapshot now = {.shader = shader,
                               .revision = found ? found->code->revision : 0,
                               .value_changes = found ? found->value_changes : 0,
                               .first_word = snapshots->words.count};
    size_t count = snapshots->all.count;
    if (count && is_same(&now, &snapshots->all.items[count - 1])) return (uint32_t)count;
    if ((found && !keep_values(snapshots, found)) || !NFI_ARRAY_PUSH(&snapshots->all, now)) return 0;
    return (uint32_t)snapshots->all.count;
}

static void exchange_bytes(void *first, void *second, size_t size) {
    for (uint8_t *a = first, *b = second; size--; a++, b++) {
        uint8_t kept = *a;
        *a = *b;
        *b = kept;
    }
}

nf_shader nfi_snapshots_exchange(nfi_snapshots *snapshots, nf_device *device, uint32_t number) {
    NFI_ASSERT(number <= snapshots->all.count);
    if (!number) return (nf_shader){0};
    const nfi_shader_snapshot *snapshot = &snapshots->all.items[number - 1];
    nfi_device_shader *found = nfi_device_find_shader(device, snapshot->shader, NULL);
    if (found && found->code->revision == snapshot->revision &&
        found->value_changes != snapshot->value_changes) {
        const nfi_shader_build *build = &found->code->build;
        uint32_t *kept = snapshots->words.items + snapshot->first_word;
        exchange_bytes(kept, found->values.words, build->word_count * sizeof *kept);
        exchange_bytes(kept + build->word_count, found->values.samplers, sampler_bytes(build));
    }
    return snapshot->shader;
}

void nfi_snapshots_clear(nfi_snapshots *snapshots) { snapshots->all.count = snapshots->words.count = 0; }

void nfi_snapshots_free(nfi_snapshots *snapshots) {
    free(snapshots->all.items);
    free(snapshots->words.items);
}
