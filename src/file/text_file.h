// Files that people type.
#ifndef NFI_FILE_TEXT_FILE_H
#define NFI_FILE_TEXT_FILE_H

#include <ninefold/file.h>

// As nf_file_read, but UTF-16 with its mark, which Excel and PowerShell write, comes as UTF-8.
nf_bytes nfi_text_file_read(const char *path, nf_error *err);

#endif
