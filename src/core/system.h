// What each operating system does in its own way. nf_file_write is one such thing too.
#ifndef NF_CORE_SYSTEM_H
#define NF_CORE_SYSTEM_H

#include <ninefold/file.h>

#include <stdio.h>

// How many the process may run on.
uint32_t nf_system_processors(void);
// For reading bytes. NULL, with errno set, on failure.
FILE *nf_system_open(const char *path);
// The absolute path of what exists, with forward slashes. The caller frees it. NULL on failure.
char *nf_system_full_path(const char *path);
// Makes one folder, unless it is there. False, with errno set, on failure.
bool nf_system_make_folder(const char *path);
// The full path of the shared library that this code is in. The caller frees it. NULL if there is none.
char *nf_system_library_path(void);
// The length of a path up to and with its last separator.
size_t nf_folder_length(const char *path);
// "cannot ACTION: " and errno's reason. Returns false.
bool nf_fail_system(nf_error *err, const char *action);

#endif
