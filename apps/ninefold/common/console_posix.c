// The streams need no care here.
#include "common/console.h"

void cli_console_open(void) {}

void cli_console_close(nf_exit status) { (void)status; }
