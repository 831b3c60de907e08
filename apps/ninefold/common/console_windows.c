// This is a console program, so that a terminal waits for it and pipes it. The console that a double click
// makes for it is closed at once, and errors are then kept for a message box.
#include "common/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { MOST_SHOWN = 1500 };

static UINT terminal_code_page;
static bool keeps_errors;

static bool is_console(DWORD stream) { return GetConsoleMode(GetStdHandle(stream), &(DWORD){0}); }

static bool is_redirected(DWORD stream) {
    return !is_console(stream) && GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// "D" deletes the file when it is closed.
static bool keep_errors(void) {
    char folder[MAX_PATH], path[MAX_PATH];
    return GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "nf", 0, path) &&
           freopen(path, "w+bD", stderr);
}

static void restore_code_page(void) { SetConsoleOutputCP(terminal_code_page); }

static BOOL WINAPI restore_on_interrupt(DWORD event) {
    (void)event;
    restore_code_page();
    return FALSE;
}

void cli_console_open(void) {
    DWORD process;
    if (GetConsoleProcessList(&process, 1) > 1) {
        terminal_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
    } else if (!is_redirected(STD_ERROR_HANDLE) && !is_redirected(STD_OUTPUT_HANDLE)) {
        FreeConsole();
        keeps_errors = freopen("NUL", "wb", stdout) && keep_errors();
    }
    // Files and pipes get the same bytes as on any other system.
    if (is_redirected(STD_OUTPUT_HANDLE)) _setmode(_fileno(stdout), _O_BINARY);
    if (is_redirected(STD_ERROR_HANDLE)) _setmode(_fileno(stderr), _O_BINARY);
}

// The last lines, since the fatal error follows any warnings.
static void show_errors(void) {
    char text[MOST_SHOWN + 1], *start = text;
    bool cut = fseek(stderr, -MOST_SHOWN, SEEK_END) == 0;
    if (!cut) rewind(stderr);
    size_t length = fread(text, 1, MOST_SHOWN, stderr);
    text[length] = '\0';
    char *line_end = strchr(text, '\n');
    if (cut && line_end && line_end[1]) start = line_end + 1;
    if (length) MessageBoxA(NULL, start, "Ninefold", MB_ICONERROR | MB_SETFOREGROUND);
}

void cli_console_close(nf_exit status) {
    fflush(stderr);
    if (terminal_code_page) restore_code_page();
    if (keeps_errors && status != NF_EXIT_DONE) show_errors();
}
