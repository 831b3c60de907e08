// A file is written as a draft, which then takes its place. Where the file system allows, the draft has no
// name until it is whole, so a kill leaves nothing. A named one is locked for as long as its writer lives.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for O_TMPFILE and flock.
#include "file/draft_name.h"
#include "file/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// A write into a vast folder must not take time in proportion to it.
enum { MOST_ENTRIES_SWEPT = 4096 };

typedef struct {
    const char *path;
    const struct stat *old; // NULL if the file is new.
    const uint8_t *data;
    size_t size;
    char folder[NFI_DRAFT_PATH_SIZE], draft[NFI_DRAFT_PATH_SIZE];
} replacement;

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
    bool done = (file >= 0 && write_all(file, data, size)) || nfi_fail_system(err, "write");
    if (file >= 0) close(file);
    return done;
}

static bool is_named(int file, int folder, const char *name) {
    struct stat held, named;
    return fstat(file, &held) == 0 && fstatat(folder, name, &named, AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISREG(held.st_mode) && held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

static void remove_if_abandoned(int folder, const char *name) {
    int file = openat(folder, name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return;
    if (flock(file, LOCK_EX | LOCK_NB) == 0 && is_named(file, folder, name)) unlinkat(folder, name, 0);
    close(file);
}

static void remove_abandoned_drafts(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) return;
    const struct dirent *entry;
    for (uint32_t seen = 0; seen < MOST_ENTRIES_SWEPT && (entry = readdir(listing)); seen++)
        if (nfi_draft_writer(entry->d_name)) remove_if_abandoned(dirfd(listing), entry->d_name);
    closedir(listing);
}

static bool name_draft(replacement *r, uint32_t attempt) {
    if (nfi_draft_name(r->draft, r->path, (uint32_t)getpid(), attempt)) return true;
    errno = ENAMETOOLONG;
    return false;
}

static bool fill(const replacement *r, int file) {
    if (r->old) fchmod(file, r->old->st_mode & 0777);
    return write_all(file, r->data, r->size) && fsync(file) == 0;
}

static bool link_as(int file, const char *path) {
    char handle[32];
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
    return linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

// A link cannot replace a file, so the draft needs a name for a moment.
static bool link_as_draft(replacement *r, int file) {
    flock(file, LOCK_EX);
    for (uint32_t attempt = 0; name_draft(r, attempt); attempt++) {
        if (link_as(file, r->draft)) return true;
        if (errno != EEXIST) break;
    }
    return false;
}

static int open_named_draft(replacement *r) {
    for (uint32_t attempt = 0; name_draft(r, attempt); attempt++) {
        int file = open(r->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file < 0 && errno == EEXIST) continue;
        // Until it is locked, another writer may take it for abandoned.
        if (file < 0 || flock(file, LOCK_EX) != 0 || is_named(file, AT_FDCWD, r->draft)) return file;
        close(file);
    }
    return -1;
}

// Closes the draft, and removes it unless it has become the file.
static bool settle_draft(const replacement *r, int file, bool is_whole, nf_error *err) {
    bool done = (is_whole && rename(r->draft, r->path) == 0) || nfi_fail_system(err, "write");
    if (!done) unlink(r->draft);
    close(file);
    return done;
}

static bool replace_by_named_draft(replacement *r, nf_error *err) {
    int file = open_named_draft(r);
    return file < 0 ? nfi_fail_system(err, "write") : settle_draft(r, file, fill(r, file), err);
}

static bool replace(const char *path, const struct stat *old, const uint8_t *data, size_t size,
                    nf_error *err) {
    if (old && access(path, W_OK) != 0) return nfi_fail_system(err, "write");
    replacement r = {.path = path, .old = old, .data = data, .size = size};
    if (!name_draft(&r, 0)) return nfi_fail_system(err, "write");
    snprintf(r.folder, sizeof r.folder, "%.*s.", (int)nfi_folder_length(path), path);
    remove_abandoned_drafts(r.folder);
    int file = open(r.folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (file < 0) return replace_by_named_draft(&r, err);
    bool is_whole = fill(&r, file) || nfi_fail_system(err, "write");
    bool is_placed = is_whole && !old && link_as(file, path);
    if (is_whole && !is_placed && link_as_draft(&r, file)) return settle_draft(&r, file, true, err);
    close(file);
    return is_placed || (is_whole && replace_by_named_draft(&r, err)); // Linking needs /proc.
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
