// Any text, as a user's shader, gives programs or an error that lies outside the engine's own GLSL.
#include "fuzzer.h"

#include "shader/compose/compose.h"
#include "shader/compose/engine_files.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    nfi_shader_source source = {.name = "fuzz.glsl", .text = size ? (const char *)data : "", .size = size};
    nfi_sources sources = {0};
    nfi_composed composed;
    nf_error err = {0};
    if (nfi_compose(&composed, source, &sources, &err)) {
        const nfi_program *plain = composed.programs[NFI_VARIANT_PLAIN],
                          *tested = composed.programs[NFI_VARIANT_ALPHA_TEST];
        if (tested &&
            (tested->uniform_count != plain->uniform_count || tested->sampler_count != plain->sampler_count))
            abort();
    } else if (!err.cause[0] || nfi_is_engine_file(err.file)) {
        abort();
    }
    nfi_composed_free(&composed);
    nfi_sources_free(&sources);
    return 0;
}
