#include "app/flags.h"

#include <getopt.h>
#include <string.h>

// getopt_long returns this plus the flag's place for a long name, and the letter for a short one.
enum { FIRST_LONG_CODE = 256 };

typedef struct {
    struct option names[NFI_MAX_FLAGS + 1];
    char letters[1 + 2 * NFI_MAX_FLAGS + 1];
} getopt_tables;

static getopt_tables make_tables(const nfi_flag_list *list) {
    getopt_tables tables = {.letters = ":"}; // The colon keeps getopt from printing.
    char *letter = tables.letters + 1;
    for (size_t i = 0; i < list->count; i++) {
        const nf_flag *flag = &list->all[i];
        bool takes_value = nfi_flag_value_name(flag) != NULL;
        tables.names[i] = (struct option){flag->name, takes_value ? required_argument : no_argument, NULL,
                                          FIRST_LONG_CODE + (int)i};
        if (flag->letter) *letter++ = flag->letter;
        if (flag->letter && takes_value) *letter++ = ':';
    }
    return tables;
}

static const nf_flag *find_flag(const nfi_flag_list *list, int code) {
    if (code >= FIRST_LONG_CODE) return &list->all[code - FIRST_LONG_CODE];
    for (size_t i = 0; code && i < list->count; i++)
        if (list->all[i].letter == code) return &list->all[i];
    return NULL;
}

static bool explain(const nfi_flag_list *list, const char *argument, nf_error *err) {
    const nf_flag *flag = find_flag(list, optopt);
    if (flag && nfi_flag_value_name(flag))
        return nf_fail(err, NF_ERR_ARGUMENT, "--%s needs a value: %s", flag->name, nfi_flag_value_name(flag));
    if (flag) return nf_fail(err, NF_ERR_ARGUMENT, "--%s takes no value", flag->name);
    if (optopt) return nf_fail(err, NF_ERR_ARGUMENT, "unknown flag '-%c'", optopt);
    return nf_fail(err, NF_ERR_ARGUMENT, "unknown flag '%s'", argument);
}

static bool read_flags(const nfi_flag_list *list, int argc, char **argv, nf_error *err) {
    getopt_tables tables = make_tables(list);
    optind = 0; // Zero, not one, makes getopt forget an earlier scan.
    for (int code; (code = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1;) {
        const nf_flag *flag = find_flag(list, code);
        if (!flag) return explain(list, argv[optind - 1], err);
        if (!nfi_flag_store(flag, nfi_flag_value_name(flag) ? optarg : NULL, err)) return false;
    }
    return true;
}

static bool check(const nf_options_desc *desc, const nf_options *options, nf_error *err) {
    if (options->operand_count < desc->min_operands)
        return nf_fail(err, NF_ERR_ARGUMENT, "expected %s", desc->operands ? desc->operands : "an argument");
    if (options->operand_count > desc->max_operands)
        return nf_fail(err, NF_ERR_ARGUMENT, "unexpected argument '%s'",
                       options->operands[desc->max_operands]);
    if (options->no_draw && !options->headless)
        return nf_fail(err, NF_ERR_ARGUMENT, "--no-draw needs --headless");
    if (options->no_draw && options->screenshot)
        return nf_fail(err, NF_ERR_ARGUMENT, "--screenshot needs a picture, which --no-draw leaves out");
    return true;
}

nf_options_result nf_options_parse(const nf_options_desc *desc, int argc, char **argv, nf_options *options,
                                   nf_error *err) {
    nfi_flag_list list;
    nfi_flag_list_fill(&list, desc, options);
    bool read = read_flags(&list, argc, argv, err);
    if (list.help) return NF_OPTIONS_HELP;
    if (list.version) return NF_OPTIONS_VERSION;
    if (!read) return NF_OPTIONS_WRONG;
    options->backend = (nf_backend)list.backend;
    if (list.has_isa) options->isa = (nf_isa)(NF_ISA_PORTABLE + list.isa);
    options->operands = argv + optind;
    options->operand_count = (uint32_t)(argc - optind);
    return check(desc, options, err) ? NF_OPTIONS_RUN : NF_OPTIONS_WRONG;
}
