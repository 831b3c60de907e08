// The program's standard streams, on a system where it may have no terminal.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <ninefold/program.h>

// Call them first and last in main. After a failure with no terminal, the second shows what was printed.
void cli_console_open(void);
void cli_console_close(nf_exit status);

#endif
