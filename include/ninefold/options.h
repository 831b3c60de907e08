// The command line: the flags that Ninefold's programs share, and a table for a program's own.
#ifndef NINEFOLD_OPTIONS_H
#define NINEFOLD_OPTIONS_H

#include <ninefold/device.h>

// The shared flags, in groups to combine with |.
enum {
    NF_FLAGS_DEVICE = 1,    // --backend --isa --threads --no-jit --size
    NF_FLAGS_LOOP = 2,      // --headless --frames --screenshot
    NF_FLAGS_WINDOW = 4,    // --fullscreen --no-vsync
    NF_FLAGS_GAME = 8,      // --no-draw --seed --autoplay --record --replay
    NF_FLAGS_CODEPAGE = 16, // --codepage
    NF_FLAGS_POSE = 32,     // --clip --time
    NF_FLAGS_CAMERA = 64,   // --eye --at --no-cull
    NF_FLAGS_JSON = 128,    // --json
    NF_FLAGS_APP = NF_FLAGS_DEVICE | NF_FLAGS_LOOP | NF_FLAGS_WINDOW,
};

// Zero is what a flag's absence means. Text is borrowed from argv.
typedef struct {
    nf_backend backend;
    nf_isa isa;
    uint32_t threads;
    nf_size size;
    bool headless;          // No window and no waiting: one tick a frame.
    uint64_t frames;        // Stop after this many. Zero: never.
    const char *screenshot; // Where to save the last frame, as a PNG.
    bool fullscreen, no_vsync;
    bool no_draw; // With `headless`: no device either.
    bool has_seed, autoplay;
    uint64_t seed;
    const char *record, *replay;
    uint32_t codepage;
    const char *clip; // A number from 0, or a name.
    bool has_time, has_eye, has_at, no_cull;
    double time; // In seconds.
    nf_vec3 eye, at;
    bool json;
    char **operands; // The arguments that are not flags.
    uint32_t operand_count;
    bool no_jit; // The software back end interprets shaders.
} nf_options;

// A flag of a program's own. Set at most one of the pointers after `seen`; with none it takes no value.
// What a pointer leads to is written only if the flag is given, so put the default there first.
typedef struct {
    const char *name;  // "cells", for --cells.
    const char *value; // What --help calls the value: "WxH", or for a choice "easy|normal|hard".
    const char *help;
    char letter; // 'o', for -o. Zero: none.
    bool *seen;  // Set if the flag is given. May be NULL.
    const char **text;
    uint32_t *choice; // The place, from 0, among the words of `value`.
    uint32_t *whole;
    uint64_t *whole64;
    double *number;
    nf_size *size;   // WxH.
    nf_vec3 *vector; // X,Y,Z.
    double min, max; // The range of a number, or of each side of a size. Zero max: no upper limit.
} nf_flag;

typedef struct {
    const char *program;  // "ninefold view". Its first word starts each message.
    const char *operands; // For the usage line: "FILE".
    const char *about;    // A sentence or a paragraph, before the flags.
    const char *notes;    // After the flags: keys, examples. May be NULL.
    uint32_t shared;      // NF_FLAGS_ groups. --help and --version are always there.
    const nf_flag *flags; // Up to 64 of the program's own. One with a shared flag's name replaces it.
    size_t flag_count;
    uint32_t min_operands, max_operands;
} nf_options_desc;

typedef enum {
    NF_OPTIONS_RUN,
    NF_OPTIONS_HELP,    // --help was given.
    NF_OPTIONS_VERSION, // --version was given.
    NF_OPTIONS_WRONG,   // Wrong usage, and *err says how.
} nf_options_result;

// Reads argv from argv[1] on, and may reorder it. Fields of *options whose flag is absent keep their value.
// It uses getopt_long, so only one thread may be in it.
NF_API nf_options_result nf_options_parse(const nf_options_desc *desc, int argc, char **argv,
                                          nf_options *options, nf_error *err);
// The text for --help. The caller frees it. `data` is NULL if memory runs out.
NF_API nf_bytes nf_options_help(const nf_options_desc *desc);

#endif
