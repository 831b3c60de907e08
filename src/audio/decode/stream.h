// A piece of music, decoded and brought to NF_AUDIO_RATE as it plays.
#ifndef NFI_AUDIO_DECODE_STREAM_H
#define NFI_AUDIO_DECODE_STREAM_H

#include <ninefold/file.h>

typedef struct nfi_stream nfi_stream;

// Takes the file, and fails, as nfi_decoder_open does.
nfi_stream *nfi_stream_open(nf_bytes file, nf_error *err);
// Ignores NULL.
void nfi_stream_close(nfi_stream *stream);
// From the top.
void nfi_stream_start(nfi_stream *stream, bool loop);
// Writes pairs of left and right, and returns how many: fewer than `count` only at the end.
size_t nfi_stream_read(nfi_stream *stream, float *frames, size_t count);

#endif
