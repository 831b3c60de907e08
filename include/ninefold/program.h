// What a main function needs: help, messages and exit statuses. The library never prints, so these few
// functions, which do, are compiled into the program that calls them.
#ifndef NINEFOLD_PROGRAM_H
#define NINEFOLD_PROGRAM_H

#include <ninefold/app.h>

#include <stdio.h>
#include <string.h>

// An exit status. It is an int, so that main returns it as it is.
typedef int nf_exit;
enum { NF_EXIT_DONE, NF_EXIT_FAILED, NF_EXIT_USAGE };

// Prints "PROGRAM: FILE:LINE: cause" to standard error, with the first word of `program`.
static inline nf_exit nf_program_fail(const char *program, const nf_error *err) {
    fprintf(stderr, "%.*s: %s\n", (int)strcspn(program, " "), program, nf_error_describe(err).text);
    return NF_EXIT_FAILED;
}

// The same for wrong usage, with a pointer to --help.
static inline nf_exit nf_program_misused(const char *program, const nf_error *err) {
    nf_program_fail(program, err);
    fprintf(stderr, "Try '%s --help'.\n", program);
    return NF_EXIT_USAGE;
}

static inline void nf_program_print_warning(void *program, const nf_error *warning) {
    nf_program_fail((const char *)program, warning);
}

// A log that prints warnings as nf_program_fail does. It borrows `program`.
static inline nf_log nf_program_log(const char *program) {
    nf_log log = {nf_program_print_warning, (void *)program};
    return log;
}

// Parses the command line, and answers --help, --version and wrong usage. False: exit with *status.
static inline bool nf_program_parse(const nf_options_desc *desc, int argc, char **argv, nf_options *options,
                                    nf_exit *status) {
    nf_error err;
    nf_options_result result = nf_options_parse(desc, argc, argv, options, &err);
    *status = result == NF_OPTIONS_WRONG ? nf_program_misused(desc->program, &err) : NF_EXIT_DONE;
    if (result == NF_OPTIONS_VERSION) printf("ninefold %s\n", nf_version());
    if (result == NF_OPTIONS_HELP) {
        nf_bytes help = nf_options_help(desc);
        if (!help.data || fputs((const char *)help.data, stdout) < 0) *status = NF_EXIT_FAILED;
        nf_bytes_free(&help);
    }
    return result == NF_OPTIONS_RUN;
}

// A whole main function: takes the NF_FLAGS_APP flags, runs the loop and reports what went wrong.
static inline nf_exit nf_program_run(int argc, char **argv, const nf_app_desc *desc) {
    nf_options_desc usage = {argv[0], NULL, desc->title, NULL, NF_FLAGS_APP, NULL, 0, 0, 0};
    nf_app_desc app = *desc;
    nf_exit status;
    nf_error err;
    if (!nf_program_parse(&usage, argc, argv, &app.options, &status)) return status;
    if (!app.log.warn) app.log = nf_program_log(argv[0]);
    return nf_app_run(&app, &err) ? NF_EXIT_DONE : nf_program_fail(argv[0], &err);
}

#endif
