// The name that a file has while it is being written: ".nf-PROCESS-ATTEMPT.part".
#ifndef NFI_FILE_DRAFT_NAME_H
#define NFI_FILE_DRAFT_NAME_H

#include <ninefold/core.h>

enum { NFI_DRAFT_PATH_SIZE = 4096 };

// A draft lies in the folder of `path`, because only there is a rename atomic. False if it is too long.
bool nfi_draft_name(char draft[NFI_DRAFT_PATH_SIZE], const char *path, uint32_t process, uint32_t attempt);
// The process in a draft's name, or zero for any other name.
uint32_t nfi_draft_writer(const char *name);

#endif
