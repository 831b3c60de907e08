// The files that this process has read, for nf_file_check_output. Any thread may use it.
#ifndef NF_CORE_READ_LEDGER_H
#define NF_CORE_READ_LEDGER_H

#include <ninefold/file.h>

// Enters the file at `path`, unless it is a pipe or a device. False only if memory runs out.
bool nfi_read_ledger_add(const char *path, nf_error *err);

#endif
