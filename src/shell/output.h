// What a game's command line prints: one line, which the caller frees.
#ifndef NFI_SHELL_OUTPUT_H
#define NFI_SHELL_OUTPUT_H

#include <ninefold/shell.h>

bool nfi_output_version(nf_bytes *output, nf_error *err);
// The JSON of a run whose flags asked for a job and no round.
bool nfi_output_seed(nf_bytes *output, uint64_t seed, nf_error *err);
// The JSON of report->result, into report->output.
bool nfi_output_result(nf_game_report *report, nf_app_stats stats, const char *backend, nf_error *err);

#endif
