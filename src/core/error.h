// The forms of failure that only the library needs.
#ifndef NF_CORE_ERROR_H
#define NF_CORE_ERROR_H

#include <ninefold/core.h>

#include <stdarg.h>

// As nf_fail, for functions that take a format themselves.
bool nf_fail_list(nf_error *err, nf_status code, const char *format, va_list arguments) NF_PRINTF(3, 0);
// NF_ERR_MEMORY. Returns false.
bool nf_fail_memory(nf_error *err);

#endif
