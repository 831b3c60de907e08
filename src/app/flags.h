// The flags that one program takes: its own, then the shared ones that it asked for.
#ifndef NF_APP_FLAGS_H
#define NF_APP_FLAGS_H

#include <ninefold/options.h>

enum { NF_MAX_OWN_FLAGS = 64, NF_MAX_FLAGS = NF_MAX_OWN_FLAGS + 32 };

// The flags point into this struct and into the options, so it must not move.
typedef struct {
    nf_flag all[NF_MAX_FLAGS];
    size_t count;
    uint32_t backend, isa;
    bool has_isa, help, version;
} nf_flag_list;

void nf_flag_list_fill(nf_flag_list *list, const nf_options_desc *desc, nf_options *options);
// What --help calls the flag's value, or NULL if it takes none.
const char *nf_flag_value_name(const nf_flag *flag);
// Checks a value and stores it. `text` is NULL for a flag that takes none.
bool nf_flag_store(const nf_flag *flag, const char *text, nf_error *err);

#endif
