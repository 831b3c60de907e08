// Paths are UTF-8 here because the program's manifest makes that its code page.
#include "core/system.h"

#include <direct.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { PATH_SIZE = 4096, MOST_BYTES_A_WRITE = 1 << 24, REPLACE_ATTEMPTS = 10, REPLACE_PAUSE_MS = 20 };

uint32_t nf_system_processors(void) {
    DWORD_PTR allowed, all;
    bool known = GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed;
    return known ? (uint32_t)__builtin_popcountll(allowed) : 1;
}

static bool is_folder(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

// Windows says of a folder only that access is denied.
FILE *nf_system_open(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file && is_folder(path)) errno = EISDIR;
    return file;
}

// Asks for no access, so that it gets in no other program's way. It opens folders too.
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// Opening a named pipe only to look at it would use up its connection.
static bool is_pipe_name(const char *path) { return _strnicmp(path, "\\\\.\\pipe\\", 9) == 0; }

bool nfi_system_identify(const char *path, nfi_file_identity *identity) {
    HANDLE file = is_pipe_name(path) ? INVALID_HANDLE_VALUE : open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) return false;
    BY_HANDLE_FILE_INFORMATION about;
    bool ordinary = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about) &&
                    !(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    CloseHandle(file);
    if (ordinary)
        *identity = (nfi_file_identity){.volume = about.dwVolumeSerialNumber,
                                        .number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    return ordinary;
}

// The system gives "\\?\C:\..." or "\\?\UNC\server\...", which take no forward slashes.
static char *without_long_prefix(char *path) {
    if (strncmp(path, "\\\\?\\UNC\\", 8) != 0) return path + 4;
    path[6] = '\\';
    return path + 6;
}

char *nf_system_full_path(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        errno = ENOENT;
        return NULL;
    }
    char final[PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleA(file, final, sizeof final, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    // Some volumes, such as RAM disks, cannot name their files.
    char *full =
        length && length < sizeof final ? strdup(without_long_prefix(final)) : _fullpath(NULL, path, 0);
    for (char *slash = full; slash && (slash = strchr(slash, '\\'));) *slash = '/';
    return full;
}

bool nf_system_make_folder(const char *path) { return is_folder(path) || _mkdir(path) == 0; }

// A DLL lies beside its program, so its place tells nothing more.
char *nf_system_library_path(void) { return NULL; }

size_t nf_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length && !strchr("/\\:", path[length - 1])) length--;
    return length;
}

static bool fail_to_write(nf_error *err) {
    DWORD code = GetLastError();
    char reason[256];
    DWORD length = FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, code, 0,
                                  reason, sizeof reason, NULL);
    while (length && strchr(".\r\n", reason[length - 1])) length--;
    bool absent = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND;
    return nf_fail(err, absent ? NF_ERR_NOT_FOUND : NF_ERR_IO, "cannot write: %.*s", (int)length, reason);
}

static bool write_all(HANDLE file, const uint8_t *data, size_t size) {
    for (DWORD written; size; data += written, size -= written)
        if (!WriteFile(file, data, (DWORD)min(size, MOST_BYTES_A_WRITE), &written, NULL)) return false;
    return true;
}

// The draft lies in the same folder, because only there is a move atomic.
static HANDLE open_draft(const char *path, char *draft) {
    int folder_length = (int)nf_folder_length(path);
    for (unsigned attempt = 0;; attempt++) {
        if (snprintf(draft, PATH_SIZE, "%.*s.nf-%lu-%u.part", folder_length, path, GetCurrentProcessId(),
                     attempt) >= PATH_SIZE) {
            SetLastError(ERROR_FILENAME_EXCED_RANGE);
            return INVALID_HANDLE_VALUE;
        }
        HANDLE file = CreateFileA(draft, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS) return file;
    }
}

// Virus scanners and the search indexer hold a new file open for a moment.
static bool move_into_place(const char *draft, const char *path) {
    for (uint32_t attempt = 1;; attempt++) {
        if (MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
        bool held = GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!held || attempt == REPLACE_ATTEMPTS) return false;
        Sleep(REPLACE_PAUSE_MS);
    }
}

static bool replace(const char *path, const uint8_t *data, size_t size, nf_error *err) {
    char draft[PATH_SIZE];
    HANDLE file = open_draft(path, draft);
    if (file == INVALID_HANDLE_VALUE) return fail_to_write(err);
    bool done = (write_all(file, data, size) && FlushFileBuffers(file)) || fail_to_write(err);
    CloseHandle(file);
    if (done && !move_into_place(draft, path)) done = fail_to_write(err);
    if (!done) DeleteFileA(draft);
    return done;
}

static bool write_file(const char *path, const uint8_t *data, size_t size, nf_error *err) {
    if (is_folder(path)) {
        errno = EISDIR;
        return nf_fail_system(err, "write");
    }
    HANDLE old =
        CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (old == INVALID_HANDLE_VALUE) return replace(path, data, size, err);
    // A device or a pipe, such as NUL, must be written to and never replaced.
    bool on_disk = GetFileType(old) == FILE_TYPE_DISK;
    bool done = on_disk || write_all(old, data, size) || fail_to_write(err);
    CloseHandle(old);
    return on_disk ? replace(path, data, size, err) : done;
}

bool nf_file_write(const char *path, const void *data, size_t size, nf_error *err) {
    return write_file(path, data, size, err) || nf_error_locate(err, path, 0, 0);
}
