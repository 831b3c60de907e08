#include "shell/store/store.h"

#include <windows.h>

// A file that only one may have open, and that goes with its handle, even in a crash.
bool nfi_store_try_lock(const nfi_store *store, nfi_store_lock *lock) {
    HANDLE file = CreateFileA(nfi_store_path(store, "lock").text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    lock->handle = (intptr_t)file;
    return file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
}

void nfi_store_unlock(nfi_store_lock lock) {
    if ((HANDLE)lock.handle != INVALID_HANDLE_VALUE) CloseHandle((HANDLE)lock.handle);
}
