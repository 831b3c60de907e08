// Files that people type.
#ifndef NFI_FILE_TEXT_FILE_H
#define NFI_FILE_TEXT_FILE_H

#include <ninefold/file.h>

// Whether the bytes start with UTF-16's mark, in either order.
bool nfi_text_is_utf16(const uint8_t *data, size_t size);
// Such bytes as terminated UTF-8, without the mark. On failure `data` is NULL.
nf_bytes nfi_text_from_utf16(const uint8_t *data, size_t size, nf_error *err);
// As nf_file_read, but UTF-16 with its mark, which Excel and PowerShell write, comes as UTF-8.
nf_bytes nfi_text_file_read(const char *path, nf_error *err);

#endif
