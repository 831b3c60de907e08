#include "common/report.h"

static json_object *warnings_of(cli_report *report) {
    if (!report->warnings) report->warnings = json_object_new_array();
    return report->warnings;
}

static void keep_warning(void *report, const nf_error *warning) {
    nf_program_fail("ninefold", warning);
    json_object_array_add(warnings_of(report), cli_json_text(nf_error_describe(warning).text));
}

nf_log cli_report_log(cli_report *report) { return (nf_log){keep_warning, report}; }

nf_exit cli_report_done(cli_report *report, json_object *result) {
    if (result) {
        json_object_object_add(result, "warnings", json_object_get(warnings_of(report)));
        cli_json_print(result);
        json_object_put(result);
    }
    json_object_put(report->warnings);
    *report = (cli_report){0};
    return NF_EXIT_DONE;
}

nf_exit cli_report_failed(cli_report *report, const nf_error *err) {
    cli_report_done(report, NULL);
    return nf_program_fail("ninefold", err);
}
