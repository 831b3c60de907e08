#include "model/file_view.h"

#ifdef _WIN32

nf_file_view nf_file_view_open(const char *path, nf_error *err) {
    return (nf_file_view){nf_file_read(path, err)};
}

void nf_file_view_close(nf_file_view *view) { nf_bytes_free(&view->bytes); }

#else

#include "core/read_ledger.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// Copying a large file costs half as much as parsing it. A small one is copied all the same, because a
// copy does not mind another program cutting the file short meanwhile.
enum { LEAST_MAPPED_SIZE = 8 << 20 };

static bool is_worth_mapping(const struct stat *about) {
    return S_ISREG(about->st_mode) && about->st_size >= LEAST_MAPPED_SIZE &&
           (uint64_t)about->st_size <= NF_MAX_FILE_BYTES;
}

static nf_bytes map_file(const char *path) {
    struct stat about;
    // Opening a pipe only to look at it would end its writer.
    int file = stat(path, &about) == 0 && is_worth_mapping(&about) ? open(path, O_RDONLY) : -1;
    if (file < 0) return (nf_bytes){0};
    void *data = fstat(file, &about) == 0 ? mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_PRIVATE, file, 0)
                                          : MAP_FAILED;
    close(file);
    return data == MAP_FAILED ? (nf_bytes){0} : (nf_bytes){data, (size_t)about.st_size};
}

nf_file_view nf_file_view_open(const char *path, nf_error *err) {
    if (!nfi_read_ledger_add(path, err)) return (nf_file_view){0};
    nf_bytes mapped = map_file(path);
    return mapped.data ? (nf_file_view){mapped, true} : (nf_file_view){nf_file_read(path, err)};
}

void nf_file_view_close(nf_file_view *view) {
    if (view->mapped)
        munmap(view->bytes.data, view->bytes.size);
    else
        nf_bytes_free(&view->bytes);
    *view = (nf_file_view){0};
}

#endif
