// What the shell needs of bindings, beyond action.h.
#ifndef NFI_INPUT_BINDING_H
#define NFI_INPUT_BINDING_H

#include <ninefold/action.h>

static inline bool nfi_binding_equal(nf_binding a, nf_binding b) {
    return a.kind == b.kind && a.code == b.code && a.negative == b.negative && a.by_number == b.by_number;
}
static inline bool nfi_bindings_have(const nf_binding bindings[NF_MAX_BINDINGS], nf_binding binding) {
    for (uint32_t i = 0; binding.kind && i < NF_MAX_BINDINGS; i++)
        if (nfi_binding_equal(bindings[i], binding)) return true;
    return false;
}
static inline bool nfi_binding_on_pad(nf_binding binding) {
    return binding.kind == NF_BINDING_PAD_BUTTON || binding.kind == NF_BINDING_PAD_AXIS;
}
static inline const char *nfi_action_label(const nf_action *action) {
    return action->label ? action->label : action->name;
}

// Replaces an action's bindings with those of a list such as "Left|Pad Left". NULL is an empty list.
bool nfi_bindings_parse(nf_binding bindings[NF_MAX_BINDINGS], const char *list, nf_error *err);
// Closes the gap. False if it was not among them.
bool nfi_bindings_remove(nf_binding bindings[NF_MAX_BINDINGS], nf_binding gone);

typedef struct {
    char text[NF_MAX_BINDINGS * (sizeof(nf_binding_text) + 4)];
} nfi_bindings_text;

// Their names, with `between` (up to 4 bytes) between them.
nfi_bindings_text nfi_bindings_join(const nf_binding bindings[NF_MAX_BINDINGS], const char *between);

#endif
