// Paths are UTF-8 here because the program's manifest makes that its code page.
#include "file/system.h"

#include <direct.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { PATH_SIZE = 4096 };

// Large pages need a privilege here.
void nfi_system_expect_filling(uint8_t *memory, size_t size) {
    (void)memory;
    (void)size;
}

static bool is_folder(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

// Windows says of a folder only that access is denied.
FILE *nfi_system_open(const char *path) {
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

nfi_file_stamp nfi_system_stamp(const char *path) {
    HANDLE file = is_pipe_name(path) ? INVALID_HANDLE_VALUE : open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) return (nfi_file_stamp){0};
    BY_HANDLE_FILE_INFORMATION about;
    bool ordinary = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about) &&
                    !(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    CloseHandle(file);
    if (!ordinary) return (nfi_file_stamp){0};
    return (nfi_file_stamp){
        .is_ordinary = true,
        .identity = {.volume = about.dwVolumeSerialNumber,
                     .number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow},
        .size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
        .changed_at =
            (uint64_t)about.ftLastWriteTime.dwHighDateTime << 32 | about.ftLastWriteTime.dwLowDateTime};
}

// The system gives "\\?\C:\..." or "\\?\UNC\server\...", which take no forward slashes.
static char *without_long_prefix(char *path) {
    if (strncmp(path, "\\\\?\\UNC\\", 8) != 0) return path + 4;
    path[6] = '\\';
    return path + 6;
}

char *nfi_system_full_path(const char *path) {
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

bool nfi_system_make_folder(const char *path) { return is_folder(path) || _mkdir(path) == 0; }

// A DLL lies beside its program, so its place tells nothing more.
char *nfi_system_library_path(void) { return NULL; }

size_t nfi_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length && !strchr("/\\:", path[length - 1])) length--;
    return length;
}
