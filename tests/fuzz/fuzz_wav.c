// Any bytes give an effect and a piece of music that can be read through, or an error with a cause.
#include "fuzzer.h"

#include "audio/decode/samples.h"
#include "audio/decode/stream.h"

#include <stdlib.h>
#include <string.h>

// libsndfile does not free a Vorbis header that it finds damaged.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) { return "leak:libvorbis"; }

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    nf_bytes file = {.data = calloc(size + 1, 1), .size = size};
    if (!file.data) abort();
    memcpy(file.data, data, size);
    nf_error err = {0};
    nfi_samples *samples = nfi_samples_decode(file, &err);
    if (samples ? !samples->frame_count : !err.cause[0]) abort();
    free(samples);
    nfi_stream *stream = nfi_stream_open(file, &err);
    if (stream) {
        static float frames[2 * 4096];
        nfi_stream_start(stream, size % 2);
        nfi_stream_read(stream, frames, NF_COUNT(frames) / 2);
    }
    nfi_stream_close(stream);
    free(file.data);
    return 0;
}
