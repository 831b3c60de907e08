// What a command tells the user: warnings and errors on standard error, and its JSON.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "common/json.h"

#include <ninefold/program.h>

// All zero is an empty report. End it with cli_report_done or cli_report_failed.
typedef struct {
    json_object *warnings;
} cli_report;

// Prints each warning as "ninefold: FILE:LINE: cause", and keeps it for the JSON.
nf_log cli_report_log(cli_report *report);
// Prints `result` with the report's "warnings" added, and frees it. NULL, without --json: prints nothing.
nf_exit cli_report_done(cli_report *report, json_object *result);
// Prints the error as a warning is printed.
nf_exit cli_report_failed(cli_report *report, const nf_error *err);

#endif
