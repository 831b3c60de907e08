#include "core/error.h"

#include <stdio.h>

bool nfi_fail_list(nf_error *err, nf_status code, const char *format, va_list arguments) {
    if (!err) return false;
    // The arguments may point into *err, as when one cause is wrapped in another.
    nf_error filled = {.code = code};
    vsnprintf(filled.cause, sizeof filled.cause, format, arguments);
    *err = filled;
    return false;
}

bool nf_fail(nf_error *err, nf_status code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nfi_fail_list(err, code, format, arguments);
    va_end(arguments);
    return false;
}

bool nfi_fail_memory(nf_error *err) { return nf_fail(err, NF_ERR_MEMORY, "out of memory"); }

bool nf_error_locate(nf_error *err, const char *file, size_t line, size_t offset) {
    if (!err) return false;
    if (file != err->file) snprintf(err->file, sizeof err->file, "%s", file ? file : "");
    err->line = line;
    err->offset = offset;
    return false;
}

void nf_warn(nf_log log, const char *file, size_t line, const char *format, ...) {
    if (!log.warn) return;
    nf_error warning;
    va_list arguments;
    va_start(arguments, format);
    nfi_fail_list(&warning, NF_OK, format, arguments);
    va_end(arguments);
    nf_error_locate(&warning, file, line, 0);
    log.warn(log.user, &warning);
}

nf_error_line nf_error_describe(const nf_error *err) {
    nf_error_line out;
    if (!err->file[0])
        snprintf(out.text, sizeof out.text, "%s", err->cause);
    else if (err->line)
        snprintf(out.text, sizeof out.text, "%s:%zu: %s", err->file, err->line, err->cause);
    else if (err->offset)
        snprintf(out.text, sizeof out.text, "%s: byte %zu: %s", err->file, err->offset, err->cause);
    else
        snprintf(out.text, sizeof out.text, "%s: %s", err->file, err->cause);
    return out;
}
