// Bindings by name, and lists of them.
#include "input/binding.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const mouse_names[NF_MOUSE_BUTTON_COUNT] = {"Left", "Middle", "Right", "Back", "Forward"};

static const char *const button_names[NF_PAD_BUTTON_COUNT] = {
    "A",    "B",    "X",    "Y", "LB", "RB", "Back", "Start", "Guide", "L3", "R3", [NF_PAD_UP] = "Up",
    "Down", "Left", "Right"};

// Each axis's positive end, then its negative one.
static const char *const axis_names[NF_AXIS_COUNT][2] = {{"Left Stick Right", "Left Stick Left"},
                                                         {"Left Stick Down", "Left Stick Up"},
                                                         {"Right Stick Right", "Right Stick Left"},
                                                         {"Right Stick Down", "Right Stick Up"},
                                                         {"Pad LT"},
                                                         {"Pad RT"}};

static const uint32_t code_counts[] = {[NF_BINDING_KEY] = NF_KEY_COUNT,
                                       [NF_BINDING_MOUSE] = NF_MOUSE_BUTTON_COUNT,
                                       [NF_BINDING_WHEEL] = 1,
                                       [NF_BINDING_PAD_BUTTON] = NF_PAD_BUTTON_COUNT,
                                       [NF_BINDING_PAD_AXIS] = NF_AXIS_COUNT};

// Every key, button and axis has one, where it has no better name.
static nf_binding_text numbered_name(nf_binding binding) {
    nf_binding_text name = {""};
    if (binding.kind == NF_BINDING_KEY) snprintf(name.text, sizeof name.text, "Key %u", binding.code);
    if (binding.kind == NF_BINDING_PAD_BUTTON)
        snprintf(name.text, sizeof name.text, "Pad Button %u", binding.code + 1);
    if (binding.kind == NF_BINDING_PAD_AXIS)
        snprintf(name.text, sizeof name.text, "Pad Axis %u%c", binding.code + 1,
                 binding.negative ? '-' : '+');
    return name;
}

nf_binding_text nf_binding_name(nf_binding binding) {
    nf_binding_text name = {""};
    const char *device = "", *part = NULL;
    if ((size_t)binding.kind >= NF_COUNT(code_counts) || binding.code >= code_counts[binding.kind])
        return name;
    switch (binding.kind) {
    case NF_BINDING_MOUSE: device = "Mouse ", part = mouse_names[binding.code]; break;
    case NF_BINDING_WHEEL: part = binding.negative ? "Wheel Down" : "Wheel Up"; break;
    case NF_BINDING_PAD_BUTTON: device = "Pad ", part = button_names[binding.code]; break;
    case NF_BINDING_PAD_AXIS: part = axis_names[binding.code][binding.negative]; break;
    default: part = nf_key_name((nf_key)binding.code);
    }
    if (binding.by_number || !part || !part[0] || strchr(part, '|')) return numbered_name(binding);
    snprintf(name.text, sizeof name.text, "%s%s", device, part);
    return name;
}

nf_binding nf_binding_from_name(const char *name) {
    nf_key key = nf_key_from_name(name);
    if (key != NF_KEY_NONE) return (nf_binding){NF_BINDING_KEY, key};
    for (nf_binding_kind kind = NF_BINDING_PAD_AXIS; kind != NF_BINDING_NONE && name[0]; kind--) {
        uint32_t ends = kind == NF_BINDING_PAD_AXIS || kind == NF_BINDING_WHEEL ? 2 : 1;
        for (uint32_t i = 0; i < code_counts[kind] * ends; i++) {
            nf_binding binding = {kind, i / ends, i % ends};
            nf_binding_text own = nf_binding_name(binding);
            bool numbered = !strcasecmp(name, numbered_name(binding).text);
            binding.by_number = numbered && kind == NF_BINDING_PAD_AXIS;
            if (numbered || !strcasecmp(name, own.text)) return binding;
        }
    }
    return (nf_binding){0};
}

bool nfi_bindings_parse(nf_binding bindings[NF_MAX_BINDINGS], const char *list, nf_error *err) {
    memset(bindings, 0, NF_MAX_BINDINGS * sizeof *bindings);
    for (uint32_t count = 0; list && *(list += strspn(list, "| ")); count++) {
        size_t length = strcspn(list, "|");
        while (list[length - 1] == ' ') length--;
        nf_binding_text name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)length, list);
        if (count == NF_MAX_BINDINGS)
            return nf_fail(err, NF_ERR_LIMIT, "an action has more than %d bindings", NF_MAX_BINDINGS);
        bindings[count] = nf_binding_from_name(name.text);
        if (!bindings[count].kind)
            return nf_fail(err, NF_ERR_ARGUMENT, "'%s' is no key, button or stick", name.text);
        list += length;
    }
    return true;
}

bool nfi_bindings_remove(nf_binding bindings[NF_MAX_BINDINGS], nf_binding gone) {
    if (!nfi_bindings_have(bindings, gone)) return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < NF_MAX_BINDINGS; i++)
        if (!nfi_binding_equal(bindings[i], gone)) bindings[kept++] = bindings[i];
    while (kept < NF_MAX_BINDINGS) bindings[kept++] = (nf_binding){0};
    return true;
}

nfi_bindings_text nfi_bindings_join(const nf_binding bindings[NF_MAX_BINDINGS], const char *between) {
    nfi_bindings_text list = {""};
    for (uint32_t i = 0; i < NF_MAX_BINDINGS; i++) {
        size_t used = strlen(list.text);
        if (bindings[i].kind)
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? between : "",
                     nf_binding_name(bindings[i]).text);
    }
    return list;
}
