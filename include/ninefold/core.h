// Errors, warnings and the version. The library never prints, exits or aborts.
#ifndef NINEFOLD_CORE_H
#define NINEFOLD_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define NF_LINKAGE extern "C"
#else
#define NF_LINKAGE extern
#endif

#if defined(NF_BUILDING_DLL)
#define NF_API NF_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define NF_API NF_LINKAGE __attribute__((visibility("default")))
#else
#define NF_API NF_LINKAGE
#endif

// To GCC on Windows, `printf` means Microsoft's old one, and the library uses a standard one.
#if defined(__clang__)
#define NF_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#elif defined(__GNUC__)
#define NF_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define NF_PRINTF(format_at, first_at)
#endif

// The number of items in an array whose size the compiler knows.
#define NF_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef enum {
    NF_OK,
    NF_ERR_ARGUMENT,    // The caller passed something impossible.
    NF_ERR_HANDLE,      // A handle is zero, stale or of another device.
    NF_ERR_MEMORY,      // An allocation failed.
    NF_ERR_NOT_FOUND,   // No such file, or no such name.
    NF_ERR_IO,          // The system refused a read or a write.
    NF_ERR_FORMAT,      // The input breaks its format's rules.
    NF_ERR_TRUNCATED,   // The input ends early.
    NF_ERR_LIMIT,       // The input is past a documented limit.
    NF_ERR_UNSUPPORTED, // Valid, but this build or device cannot do it.
    NF_ERR_DEVICE,      // A window, graphics or sound device failed.
} nf_status;

// Every `nf_error *` parameter may be NULL, and is written only on failure.
typedef struct {
    nf_status code;
    char file[4096];     // Empty if no file is at fault.
    char cause[512];     // For people: "face 12 uses vertex 90 of 64".
    size_t line, offset; // The line from 1 and the offset in bytes; zero where unknown.
} nf_error;

// Where warnings go. All zero: nowhere.
typedef struct {
    void (*warn)(void *user, const nf_error *warning); // The warning is borrowed for the call.
    void *user;
} nf_log;

typedef struct {
    char text[4700];
} nf_error_line;

// "FILE:LINE: cause", "FILE: byte OFFSET: cause" or as much of that as is known.
NF_API nf_error_line nf_error_describe(const nf_error *err);
// Fills *err with no place. Returns false, so that a failing function can end with `return nf_fail(...)`.
NF_API bool nf_fail(nf_error *err, nf_status code, const char *format, ...) NF_PRINTF(3, 4);
// Adds the place to an error that has just been filled. Returns false.
NF_API bool nf_error_locate(nf_error *err, const char *file, size_t line, size_t offset);
// Sends a warning to `log`. `file` may be NULL and `line` zero.
NF_API void nf_warn(nf_log log, const char *file, size_t line, const char *format, ...) NF_PRINTF(4, 5);

// Decodes the UTF-8 character at *text and moves past it. A byte that starts no valid one is U+FFFD.
NF_API uint32_t nf_utf8_next(const char **text);

// The library's version, as "MAJOR.MINOR.PATCH".
NF_API const char *nf_version(void);

#endif
