#include "file/draft_name.h"

#include "file/system.h"

#include <stdlib.h>
#include <string.h>

static const char START[] = ".nf-", DIGITS[] = "0123456789", END[] = ".part";

bool nfi_draft_name(char draft[NFI_DRAFT_PATH_SIZE], const char *path, uint32_t process, uint32_t attempt) {
    return snprintf(draft, NFI_DRAFT_PATH_SIZE, "%.*s%s%u-%u%s", (int)nfi_folder_length(path), path, START,
                    process, attempt, END) < NFI_DRAFT_PATH_SIZE;
}

uint32_t nfi_draft_writer(const char *name) {
    if (strncmp(name, START, strlen(START)) != 0) return 0;
    const char *process = name + strlen(START), *dash = process + strspn(process, DIGITS);
    size_t attempt_length = *dash == '-' ? strspn(dash + 1, DIGITS) : 0;
    if (!attempt_length || strcmp(dash + 1 + attempt_length, END) != 0 || dash == process) return 0;
    return (uint32_t)strtoul(process, NULL, 10);
}
