// ninefold convert: one model, or a collection, as .glb or .x.
#include "commands.h"
#include "common/report.h"

#include <ninefold/file.h>
#include <ninefold/model_save.h>

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATH_SIZE = 4096, TO_GLB = 0, TO_X };

static const char program[] = "ninefold convert";

typedef struct {
    nf_options options;
    const char *folder, *root;
    uint32_t format;
    bool format_given, binary, compressed, replace;
    double tick_rate;
    uint32_t input_count; // The first of the operands.
    cli_report report;
    json_object *converted, *failed;
    json_object *taken; // The outputs so far, as keys in lower case: some disks do not tell cases apart.
} conversion;

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

static bool names_model(const char *path) { return has_ending(path, ".glb") || has_ending(path, ".x"); }

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

static bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

// An output of a collection may have the name of an input that is still to come.
static bool note_inputs(const conversion *c, nf_error *err) {
    for (uint32_t i = 0; i < c->input_count; i++)
        if (!nf_file_note_input(c->options.operands[i], err)) return false;
    return true;
}

// `convert *.x` in a folder of two models looks just like IN and OUT.
static bool check_replacement(const conversion *c, const char *input, const char *output, nf_error *err) {
    struct stat about;
    bool holds_something = stat(output, &about) == 0 && S_ISREG(about.st_mode) && about.st_size > 0;
    if (c->replace || !holds_something || !has_ending(input, strrchr(output, '.'))) return true;
    nf_fail(err, NF_ERR_ARGUMENT,
            "this model exists, and has the input's own format. Give --replace to overwrite it, or -o FOLDER "
            "to convert both");
    return nf_error_locate(err, output, 0, 0);
}

static json_object *entry_for(json_object *list, const char *input) {
    json_object *entry = json_object_new_object();
    json_object_object_add(entry, "input", cli_json_text(input));
    json_object_array_add(list, entry);
    return entry;
}

static bool convert_one(conversion *c, const char *input, const char *output, nf_error *err) {
    if (!nf_file_check_output(output, err)) return false;
    nf_log log = cli_report_log(&c->report);
    nf_model_desc desc = {
        .path = input, .codepage = c->options.codepage, .ticks_per_second = (float)c->tick_rate, .log = log};
    nf_model_save_desc form = {
        .path = output, .binary = c->binary, .compressed = c->compressed, .log = log, .root = c->root};
    nf_model *model = nf_model_load(&desc, err);
    // Only now are the files known that the model names.
    bool saved = model && nf_file_check_output(output, err) && nf_model_save(model, &form, err);
    nf_model_destroy(model);
    if (saved) json_object_object_add(entry_for(c->converted, input), "output", cli_json_text(output));
    return saved;
}

// The input's name with the format's ending, and with a number if an earlier input had that name too.
static bool name_output(conversion *c, const char *input, char output[PATH_SIZE], nf_error *err) {
    const char *name = input;
    while (strpbrk(name, SEPARATORS)) name = strpbrk(name, SEPARATORS) + 1;
    const char *dot = strrchr(name, '.'),
               *separator = strchr(SEPARATORS, c->folder[strlen(c->folder) - 1]) ? "" : "/";
    int stem = (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name));
    char number[16] = "", key[PATH_SIZE];
    for (uint32_t n = 2;; n++) {
        if (snprintf(output, PATH_SIZE, "%s%s%.*s%s%s", c->folder, separator, stem, name, number,
                     c->format == TO_X ? ".x" : ".glb") >= PATH_SIZE) {
            nf_fail(err, NF_ERR_LIMIT, "the output's path is too long");
            return nf_error_locate(err, input, 0, 0);
        }
        for (size_t i = 0; i == 0 || key[i - 1]; i++) key[i] = (char)tolower((unsigned char)output[i]);
        if (!json_object_object_get_ex(c->taken, key, NULL)) break;
        snprintf(number, sizeof number, "_%u", n);
    }
    json_object_object_add(c->taken, key, NULL);
    return true;
}

static void convert_collection(conversion *c) {
    bool shows_progress = isatty(STDERR_FILENO);
    for (uint32_t i = 0; i < c->input_count; i++) {
        const char *input = c->options.operands[i];
        char output[PATH_SIZE];
        nf_error err;
        if (shows_progress) fprintf(stderr, "[%u/%u] %s\n", i + 1, c->input_count, input);
        if (name_output(c, input, output, &err) && convert_one(c, input, output, &err)) continue;
        nf_program_fail(program, &err);
        json_object_object_add(entry_for(c->failed, input), "error",
                               cli_json_text(nf_error_describe(&err).text));
    }
    size_t converted = json_object_array_length(c->converted);
    if (shows_progress || converted < c->input_count)
        fprintf(stderr, "ninefold: converted %zu of %u\n", converted, c->input_count);
}

// Sets *output for one model, and leaves it NULL for a collection.
static bool check_usage(conversion *c, const char **output, nf_error *err) {
    c->input_count = c->options.operand_count;
    if (c->folder && !c->folder[0]) return nf_fail(err, NF_ERR_ARGUMENT, "-o needs a folder's name");
    if (c->root && !is_folder(c->root))
        return nf_fail(err, NF_ERR_ARGUMENT, "--root takes a folder, and '%s' is none", c->root);
    if (!c->folder && c->input_count != 2)
        return nf_fail(err, NF_ERR_ARGUMENT, "give IN and OUT, or any number of inputs and -o FOLDER");
    if (!c->folder) *output = c->options.operands[--c->input_count];
    if (c->folder && c->input_count == 1 && names_model(c->folder) && !is_folder(c->folder))
        *output = c->folder;
    if (*output && !names_model(*output))
        return nf_fail(err, NF_ERR_ARGUMENT, "'%s' ends in neither .glb nor .x; a folder comes after -o",
                       *output);
    bool flags_want_x = c->format_given ? c->format == TO_X : c->binary || c->compressed;
    bool wants_x = *output ? has_ending(*output, ".x") : flags_want_x;
    if (c->format_given && wants_x != (c->format == TO_X))
        return nf_fail(err, NF_ERR_ARGUMENT, "--to and the ending of '%s' disagree", *output);
    if (!wants_x && (c->binary || c->compressed))
        return nf_fail(err, NF_ERR_ARGUMENT, "--binary and --compressed are for .x files");
    c->format = wants_x ? TO_X : TO_GLB;
    return true;
}

static bool convert_alone(conversion *c, const char *output, nf_error *err) {
    const char *input = c->options.operands[0];
    return nf_file_check_output(output, err) && check_replacement(c, input, output, err) &&
           convert_one(c, input, output, err);
}

static nf_exit run(conversion *c, const char *output) {
    nf_error err;
    if (!note_inputs(c, &err) || !(output ? convert_alone(c, output, &err) : nf_folder_make(c->folder, &err)))
        return cli_report_failed(&c->report, &err);
    if (!output) convert_collection(c);
    json_object *result = c->options.json ? json_object_new_object() : NULL;
    if (result) {
        json_object_object_add(result, "converted", json_object_get(c->converted));
        json_object_object_add(result, "failed", json_object_get(c->failed));
    }
    cli_report_done(&c->report, result);
    return json_object_array_length(c->failed) ? NF_EXIT_FAILED : NF_EXIT_DONE;
}

nf_exit convert_main(int argc, char **argv) {
    conversion c = {0};
    const nf_flag flags[] = {
        {"output", "FOLDER", "Convert every input into this folder, which is made if need be", 'o',
         .text = &c.folder},
        {"to", "glb|x", "The format for -o (default: glb)", .seen = &c.format_given, .choice = &c.format},
        {"binary", NULL, "Write .x as binary, not text", .seen = &c.binary},
        {"compressed", NULL, "Compress .x, text or binary", .seen = &c.compressed},
        {"replace", NULL, "Overwrite an OUT that is a model of IN's own format", .seen = &c.replace},
        {"root", "FOLDER", "Files that a model names may be copied from anywhere under this folder",
         .text = &c.root},
        {"tick-rate", "N", "Ticks a second, for a .x file that gives none (default: by its keys)",
         .number = &c.tick_rate, .min = 0.001, .max = 1e9},
    };
    nf_options_desc usage = {
        .program = program,
        .operands = "IN OUT | IN... -o FOLDER",
        .about = "Writes a model as .glb, with its textures inside, or as .x, with its textures beside it.\n"
                 "IN is a .x, glTF, GLB, FBX, OBJ or Collada file, and OUT's ending chooses the format.",
        .notes =
            "In a collection, a bad file is reported and passed over, and the exit status is then 1.\n"
            "No file that is read is overwritten. Without --root, a file that a model names is copied only\n"
            "from under the model's folder, or from a folder such as textures beside that.",
        .shared = NF_FLAGS_CODEPAGE | NF_FLAGS_JSON,
        .flags = flags,
        .flag_count = NF_COUNT(flags),
        .min_operands = 1,
        .max_operands = UINT32_MAX};
    nf_exit status;
    nf_error err;
    const char *output = NULL;
    if (!nf_program_parse(&usage, argc, argv, &c.options, &status)) return status;
    if (!check_usage(&c, &output, &err)) return nf_program_misused(program, &err);
    c.converted = json_object_new_array();
    c.failed = json_object_new_array();
    c.taken = json_object_new_object();
    status = run(&c, output);
    json_object_put(c.converted);
    json_object_put(c.failed);
    json_object_put(c.taken);
    return status;
}
