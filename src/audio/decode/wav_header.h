// Mends the sizes in a WAV file's header. A program that writes to a pipe cannot go back to fill them in, and
// one that is killed does not.
#ifndef NFI_AUDIO_DECODE_WAV_HEADER_H
#define NFI_AUDIO_DECODE_WAV_HEADER_H

#include <ninefold/file.h>

// In place. Leaves a file of any other kind alone.
void nfi_wav_mend_sizes(nf_bytes file);
// The length that a compressed file states, which leaves out the filling of its last block. Zero: none.
size_t nfi_wav_stated_frames(nf_bytes file);

#endif
