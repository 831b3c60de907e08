// Reads a sound file from memory, as stereo at the file's own rate. SDL_mixer gives only the device's rate,
// through a converter that loses the end of a file.
#ifndef NFI_AUDIO_DECODE_DECODER_H
#define NFI_AUDIO_DECODE_DECODER_H

#include <ninefold/file.h>

enum { NFI_MIN_FILE_RATE = 1000, NFI_MAX_FILE_RATE = 384000, NFI_DECODER_BLOCK = 512 };

typedef struct nfi_decoder nfi_decoder;

typedef struct {
    uint32_t rate;
    uint64_t frame_count;          // As the header has it, which may be wrong. Zero: unknown.
    uint64_t loop_start, loop_end; // The part that the file marks for repeating. An end of zero: the file's.
} nfi_sound_facts;

// Reads a sound or music file, and refuses an empty one.
nf_bytes nfi_sound_file_read(const char *path, nf_error *err);
// Borrows the bytes, and may mend their header. NULL on failure, with NF_ERR_FORMAT and the library's words
// if it cannot read them.
nfi_decoder *nfi_decoder_open(nf_bytes file, nfi_sound_facts *facts, nf_error *err);
// Ignores NULL.
void nfi_decoder_close(nfi_decoder *decoder);
// Writes up to `count` frames, and NFI_DECODER_BLOCK at most. Zero at the end, or where the file is damaged.
size_t nfi_decoder_read(nfi_decoder *decoder, float *frames, size_t count);
// Goes to a frame; of an MP3 file, only to the first.
bool nfi_decoder_seek(nfi_decoder *decoder, uint64_t frame);

#endif
