// The forms of failure that only the library needs.
#ifndef NFI_CORE_ERROR_H
#define NFI_CORE_ERROR_H

#include <ninefold/core.h>

#include <stdarg.h>

// As nf_fail, for functions that take a format themselves.
bool nfi_fail_list(nf_error *err, nf_status code, const char *format, va_list arguments) NF_PRINTF(3, 0);
// NF_ERR_MEMORY. Returns false.
bool nfi_fail_memory(nf_error *err);

#endif
