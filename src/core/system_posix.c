#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity and dladdr1.
#include "core/system.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

uint32_t nf_system_processors(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : 1;
}

FILE *nf_system_open(const char *path) { return fopen(path, "rb"); }

bool nfi_system_identify(const char *path, nfi_file_identity *identity) {
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode)) return false;
    *identity = (nfi_file_identity){.volume = about.st_dev, .number = about.st_ino};
    return true;
}

char *nf_system_full_path(const char *path) { return realpath(path, NULL); }

bool nf_system_make_folder(const char *path) {
    struct stat about;
    return (stat(path, &about) == 0 && S_ISDIR(about.st_mode)) || mkdir(path, 0777) == 0;
}

char *nf_system_library_path(void) {
    static const char inside = 0;
    Dl_info about;
    struct link_map *object;
    // The program itself has an empty name.
    bool shared = dladdr1(&inside, &about, (void **)&object, RTLD_DL_LINKMAP) && object->l_name[0];
    return shared ? realpath(object->l_name, NULL) : NULL;
}

size_t nf_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

static bool write_all(int file, const uint8_t *data, size_t size) {
    while (size) {
        ssize_t written = write(file, data, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        data += written;
        size -= (size_t)written;
    }
    return true;
}

// A device or a pipe, such as /dev/stdout, must be written to and never replaced.
static bool write_in_place(const char *path, const uint8_t *data, size_t size, nf_error *err) {
    int file = open(path, O_WRONLY);
    bool done = (file >= 0 && write_all(file, data, size)) || nf_fail_system(err, "write");
    if (file >= 0) close(file);
    return done;
}

// The draft lies in the same folder, because only there is a rename atomic.
static int open_draft(const char *path, char *draft, size_t draft_size) {
    int folder_length = (int)nf_folder_length(path);
    for (unsigned attempt = 0;; attempt++) {
        if ((size_t)snprintf(draft, draft_size, "%.*s.nf-%ld-%u.part", folder_length, path, (long)getpid(),
                             attempt) >= draft_size) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int file = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

static bool replace(const char *path, const struct stat *old, const uint8_t *data, size_t size,
                    nf_error *err) {
    char draft[4096];
    int file = old && access(path, W_OK) != 0 ? -1 : open_draft(path, draft, sizeof draft);
    if (file < 0) return nf_fail_system(err, "write");
    if (old) fchmod(file, old->st_mode & 0777);
    bool done = (write_all(file, data, size) && fsync(file) == 0) || nf_fail_system(err, "write");
    if (close(file) != 0 || (done && rename(draft, path) != 0)) done = nf_fail_system(err, "write");
    if (!done) remove(draft);
    return done;
}

bool nf_file_write(const char *path, const void *data, size_t size, nf_error *err) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, data, size, err) || nf_error_locate(err, path, 0, 0);
    char *linked = exists ? realpath(path, NULL) : NULL; // A symbolic link stays one.
    bool done = replace(linked ? linked : path, exists ? &old : NULL, data, size, err);
    free(linked);
    return done || nf_error_locate(err, path, 0, 0);
}
