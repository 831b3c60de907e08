// A process's id is its handle here.
#include "support/system.h"

#include <stdio.h>
#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { COMMAND_SIZE = 32768 };

int setenv(const char *name, const char *value, int overwrite) {
    return overwrite || !getenv(name) ? _putenv_s(name, value) : 0;
}

int unsetenv(const char *name) { return _putenv_s(name, ""); }

// Under Wine the build's own paths have no drive, so this stays on the drive that they mean.
test_path system_make_folder(void) {
    char name[64];
    test_path folder;
    snprintf(name, sizeof name, "ninefold-test-%lu-%lu", GetCurrentProcessId(), GetTickCount());
    assert_true(GetFullPathNameA(name, sizeof folder.text, folder.text, NULL) &&
                CreateDirectoryA(name, NULL));
    for (char *slash = folder.text; (slash = strchr(slash, '\\'));) *slash = '/';
    return folder;
}

void limit_file_size(size_t bytes) {
    (void)bytes;
    skip();
}

// Within quotes, backslashes are doubled only where a quote follows them.
static char *quote(char *to, const char *word) {
    *to++ = '"';
    for (; *word; *to++ = *word++) {
        char after_backslashes = word[strspn(word, "\\")];
        if (*word == '"' || (*word == '\\' && (!after_backslashes || after_backslashes == '"'))) *to++ = '\\';
    }
    *to++ = '"';
    *to++ = ' ';
    return to;
}

static HANDLE open_inherited(const char *path, DWORD access) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL);
}

// The job closes with this program, and takes its members with it.
static void join_job(HANDLE member) {
    static HANDLE job;
    if (!job) job = CreateJobObjectA(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, member);
}

void system_start(process *child, const char *const *arguments) {
    char command[COMMAND_SIZE], *end = command;
    for (const char *const *word = arguments; *word; word++) {
        assert_true((size_t)(end - command) + 2 * strlen(*word) + 4 < sizeof command);
        end = quote(end, *word);
    }
    *end = '\0';
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = open_inherited("NUL", GENERIC_READ),
                          .hStdOutput = open_inherited(child->out_file.text, GENERIC_WRITE),
                          .hStdError = open_inherited(child->err_file.text, GENERIC_WRITE)};
    PROCESS_INFORMATION started;
    if (!CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &started))
        fail_msg("cannot start %s (error %lu)", arguments[0], GetLastError());
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    CloseHandle(started.hThread);
    join_job(started.hProcess);
    child->id = (pid_t)started.hProcess;
}

bool system_reap(process *child) {
    DWORD status;
    if (WaitForSingleObject((HANDLE)child->id, 0) != WAIT_OBJECT_0) return false;
    GetExitCodeProcess((HANDLE)child->id, &status);
    CloseHandle((HANDLE)child->id);
    child->status = (int)status;
    return true;
}

void system_stop(const process *child) { TerminateProcess((HANDLE)child->id, 1); }
