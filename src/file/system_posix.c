#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dladdr and madvise.
#include "file/system.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>

// Most of the time of a large read goes on faulting in small pages.
void nfi_system_expect_filling(uint8_t *memory, size_t size) {
    const size_t huge_page = 2 << 20, before = -(uintptr_t)memory % huge_page;
    if (size >= before + huge_page)
        madvise(memory + before, (size - before) / huge_page * huge_page, MADV_HUGEPAGE);
}

FILE *nfi_system_open(const char *path) { return fopen(path, "rb"); }

nfi_file_stamp nfi_system_stamp(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode)) return (nfi_file_stamp){0};
    return (nfi_file_stamp){.is_ordinary = true,
                            .identity = {.volume = about.st_dev, .number = about.st_ino},
                            .size = (uint64_t)about.st_size,
                            .changed_at = (uint64_t)about.st_mtim.tv_sec * 1000000000 +
                                          (uint64_t)about.st_mtim.tv_nsec};
}

char *nfi_system_full_path(const char *path) { return realpath(path, NULL); }

bool nfi_system_make_folder(const char *path) {
    struct stat about;
    return (stat(path, &about) == 0 && S_ISDIR(about.st_mode)) || mkdir(path, 0777) == 0;
}

char *nfi_system_library_path(void) {
    static const char inside = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the system gives this address as a number.
    const void *in_program = (const void *)getauxval(AT_PHDR);
    Dl_info own, program;
    bool shared = dladdr(&inside, &own) && dladdr(in_program, &program) && own.dli_fbase != program.dli_fbase;
    return shared ? realpath(own.dli_fname, NULL) : NULL;
}

size_t nfi_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}
