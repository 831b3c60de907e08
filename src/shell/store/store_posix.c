#include "shell/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

// The lock is on the folder itself, so that it leaves no file behind.
bool nfi_store_try_lock(const nfi_store *store, nfi_store_lock *lock) {
    int folder = open(store->folder.text, O_RDONLY | O_CLOEXEC);
    lock->handle = folder;
    if (folder < 0 || flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    close(folder);
    return false;
}

void nfi_store_unlock(nfi_store_lock lock) {
    if (lock.handle >= 0) close((int)lock.handle);
}
