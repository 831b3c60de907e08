// The flags that one program takes: its own, then the shared ones that it asked for.
#ifndef NFI_APP_FLAGS_H
#define NFI_APP_FLAGS_H

#include <ninefold/options.h>

enum { NFI_MAX_OWN_FLAGS = 64, NFI_MAX_FLAGS = NFI_MAX_OWN_FLAGS + 32 };

// The flags point into this struct and into the options, so it must not move.
typedef struct {
    nf_flag all[NFI_MAX_FLAGS];
    size_t count;
    uint32_t backend, isa;
    bool has_isa, help, version;
} nfi_flag_list;

void nfi_flag_list_fill(nfi_flag_list *list, const nf_options_desc *desc, nf_options *options);
// What --help calls the flag's value, or NULL if it takes none.
const char *nfi_flag_value_name(const nf_flag *flag);
// Checks a value and stores it. `text` is NULL for a flag that takes none.
bool nfi_flag_store(const nf_flag *flag, const char *text, nf_error *err);

#endif
