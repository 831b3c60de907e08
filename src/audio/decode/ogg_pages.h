// What the pages of an Ogg file tell without decoding.
#ifndef NFI_AUDIO_DECODE_OGG_PAGES_H
#define NFI_AUDIO_DECODE_OGG_PAGES_H

#include <ninefold/file.h>

// The bytes up to the next of several files that were joined end to end. All of anything but Ogg.
size_t nfi_ogg_link_length(nf_bytes file);
// Whether it is Ogg, and ends before its first whole page of sound.
bool nfi_ogg_ends_in_headers(nf_bytes file);

#endif
