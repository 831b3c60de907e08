// A file is written as a draft, which then takes its place. Until the draft is whole it is marked for
// deletion, so the system removes it if the process is killed.
#include "file/draft_name.h"
#include "file/system.h"

#include <errno.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { MOST_BYTES_A_WRITE = 1 << 24, REPLACE_ATTEMPTS = 10, REPLACE_PAUSE_MS = 20 };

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

static bool has_ended(DWORD id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    if (!process) return GetLastError() == ERROR_INVALID_PARAMETER;
    bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

// A draft that is open, here or on another machine, cannot be deleted.
static void remove_abandoned_drafts(const char *path) {
    int folder_length = (int)nfi_folder_length(path);
    char draft[NFI_DRAFT_PATH_SIZE];
    snprintf(draft, sizeof draft, "%.*s.nf-*.part", folder_length, path);
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(draft, &found);
    if (search == INVALID_HANDLE_VALUE) return;
    do {
        uint32_t writer = nfi_draft_writer(found.cFileName);
        if (writer && has_ended(writer) &&
            snprintf(draft, sizeof draft, "%.*s%s", folder_length, path, found.cFileName) <
                NFI_DRAFT_PATH_SIZE)
            DeleteFileA(draft);
    } while (FindNextFileA(search, &found));
    FindClose(search);
}

static HANDLE open_draft(const char *path, char *draft) {
    // Threads start apart, because a name that is marked for deletion is refused as if it were forbidden.
    for (uint32_t attempt = GetCurrentThreadId(); nfi_draft_name(draft, path, GetCurrentProcessId(), attempt);
         attempt++) {
        HANDLE file =
            CreateFileA(draft, GENERIC_WRITE | DELETE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS) return file;
    }
    SetLastError(ERROR_FILENAME_EXCED_RANGE);
    return INVALID_HANDLE_VALUE;
}

static bool mark_for_deletion(HANDLE file, bool marked) {
    FILE_DISPOSITION_INFO disposition = {marked};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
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
    remove_abandoned_drafts(path);
    char draft[NFI_DRAFT_PATH_SIZE];
    HANDLE file = open_draft(path, draft);
    if (file == INVALID_HANDLE_VALUE) return fail_to_write(err);
    bool marked = mark_for_deletion(file, true);
    bool done = (write_all(file, data, size) && FlushFileBuffers(file) &&
                 (!marked || mark_for_deletion(file, false))) ||
                fail_to_write(err);
    CloseHandle(file);
    if (done && !move_into_place(draft, path)) done = fail_to_write(err);
    if (!done) DeleteFileA(draft);
    return done;
}

static bool write_file(const char *path, const uint8_t *data, size_t size, nf_error *err) {
    DWORD attributes = GetFileAttributesA(path);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY) {
        errno = EISDIR;
        return nfi_fail_system(err, "write");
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
