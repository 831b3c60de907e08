#include "support/testing.h"

#include <ninefold/options.h>

#include <stdio.h>
#include <string.h>

typedef struct {
    char line[512], *argv[64];
    nf_options options;
    nf_size cells;
    uint32_t difficulty;
    const char *output;
    bool loops;
    nf_error err;
} parsed;

static nf_options_result parse(parsed *out, uint32_t shared, const char *line) {
    *out = (parsed){.difficulty = 1, .argv = {"game"}};
    snprintf(out->line, sizeof out->line, "%s", line);
    int argc = 1;
    for (char *word = strtok(out->line, ";"); word; word = strtok(NULL, ";")) out->argv[argc++] = word;
    const nf_flag flags[] = {
        {"cells", "WxH", "The size", .size = &out->cells, .min = 1, .max = 1000},
        {"difficulty", "easy|normal|hard", "How hard", .choice = &out->difficulty},
        {"output", "FILE", "Where to", 'o', .text = &out->output},
        {"loops", NULL, "Add loops", .seen = &out->loops},
    };
    nf_options_desc desc = {.program = "game",
                            .operands = "FILE",
                            .shared = shared,
                            .flags = flags,
                            .flag_count = NF_COUNT(flags),
                            .min_operands = 1,
                            .max_operands = 2};
    return nf_options_parse(&desc, argc, out->argv, &out->options, &out->err);
}

TEST(every_shared_flag_reaches_its_field) {
    parsed p;
    const nf_options *o = &p.options;
    assert_int_equal(
        parse(&p, UINT32_MAX,
              "--backend;opengl;a.x;--isa=avx2;--threads;3;--size;640x360;--headless;--frames;9;"
              "--screenshot;s.png;--fullscreen;--no-vsync;--seed;18446744073709551615;--autoplay;"
              "--record;r;--replay;p;--codepage;932;--clip;Walk;--time;0;--eye;-1,2.5,3e1;"
              "--at;0,0,0;--no-cull;--json;--;--b.x"),
        NF_OPTIONS_RUN);
    assert_true(o->backend == NF_BACKEND_OPENGL && o->isa == NF_ISA_AVX2 && o->threads == 3);
    assert_true(o->size.width == 640 && o->size.height == 360 && o->frames == 9 && o->codepage == 932);
    assert_true(o->headless && o->fullscreen && o->no_vsync && o->autoplay && o->no_cull && o->json);
    assert_true(o->has_seed && o->seed == UINT64_MAX && o->has_time && o->time == 0 && o->has_at);
    assert_true(o->has_eye && o->eye.x == -1 && o->eye.y == 2.5f && o->eye.z == 30);
    assert_string_equal(o->screenshot, "s.png");
    assert_string_equal(o->record, "r");
    assert_string_equal(o->replay, "p");
    assert_string_equal(o->clip, "Walk");
    assert_int_equal(o->operand_count, 2);
    assert_string_equal(o->operands[0], "a.x");
    assert_string_equal(o->operands[1], "--b.x");
}

TEST(own_flags_keep_their_defaults_and_take_values_as_people_type_them) {
    parsed p;
    assert_int_equal(parse(&p, 0, "a"), NF_OPTIONS_RUN);
    assert_true(p.difficulty == 1 && !p.loops && !p.output && p.options.isa == NF_ISA_BEST);
    static const char *const lines[] = {"a;--cells;11x7", "a;--cells=11X7", "a;--cells;11×7",
                                        "a;--cells; 11 x 7 "};
    for (size_t i = 0; i < NF_COUNT(lines); i++) {
        assert_ok(parse(&p, 0, lines[i]) == NF_OPTIONS_RUN, &p.err);
        assert_true(p.cells.width == 11 && p.cells.height == 7);
    }
    assert_int_equal(parse(&p, NF_FLAGS_CAMERA, "-o;b;--difficulty;HARD;--loops;a;--eye;1, 2, 3"),
                     NF_OPTIONS_RUN);
    assert_true(p.difficulty == 2 && p.loops && p.options.eye.z == 3);
    assert_string_equal(p.output, "b");
}

TEST(wrong_usage_is_named) {
    static const struct {
        const char *line, *want;
    } rows[] = {
        {"", "expected FILE"},
        {"a;b;c", "unexpected argument 'c'"},
        {"a;--wat", "unknown flag '--wat'"},
        {"a;-q", "unknown flag '-q'"},
        {"a;--json", "unknown flag '--json'"},
        {"a;--cells", "--cells needs a value: WxH"},
        {"a;-o", "--output needs a value: FILE"},
        {"a;--output=", "--output takes FILE, not ''"},
        {"a;--loops=1", "--loops takes no value"},
        {"a;--cells;0x5", "--cells takes WxH, each from 1 to 1000, not '0x5'"},
        {"a;--cells;5", "not '5'"},
        {"a;--size;16385x1", "from 1 to 16384"},
        {"a;--difficulty;har", "--difficulty takes easy|normal|hard, not 'har'"},
        {"a;--frames;-1", "--frames takes a whole number from 1 up, not '-1'"},
        {"a;--frames;1.5", "not '1.5'"},
        {"a;--seed;18446744073709551616", "--seed takes"},
        {"a;--threads;4294967297", "--threads takes"},
        {"a;--time;nan", "--time takes a number from 0 up"},
        {"a;--time;1,5", "not '1,5'"},
        {"a;--eye;1,2", "three numbers"},
        {"a;--eye;1,2,1e99", "three numbers"},
        {"a;--no-draw", "--no-draw needs --headless"},
        {"a;--no-draw;--headless;--screenshot;s.png", "--screenshot needs a picture"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        parsed p;
        if (parse(&p, ~(uint32_t)NF_FLAGS_JSON, rows[i].line) != NF_OPTIONS_WRONG)
            fail_msg("took %s", rows[i].line);
        assert_contains(p.err.cause, rows[i].want);
    }
}

TEST(help_lists_the_flags_that_are_taken) {
    parsed p;
    assert_int_equal(parse(&p, 0, "--help"), NF_OPTIONS_HELP);
    assert_int_equal(parse(&p, 0, "-h"), NF_OPTIONS_HELP);
    assert_int_equal(parse(&p, 0, "--version"), NF_OPTIONS_VERSION);
    const nf_flag flags[] = {{.name = "json",
                              .value = "FILE",
                              .help = "Replaces the shared flag",
                              .letter = 'j',
                              .text = &p.output}};
    nf_bytes help = nf_options_help(&(nf_options_desc){.program = "go far",
                                                       .operands = "MAP",
                                                       .about = "Goes.",
                                                       .notes = "Keys.",
                                                       .shared = NF_FLAGS_JSON,
                                                       .flags = flags,
                                                       .flag_count = 1});
    assert_string_equal(help.data, "Usage: go far MAP [FLAGS]\n\nGoes.\n\nFlags:\n"
                                   "  -j, --json FILE        Replaces the shared flag\n"
                                   "  -h, --help             Show this help\n"
                                   "  --version              Show the version\n\nKeys.\n");
    nf_bytes_free(&help);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shared_flag_reaches_its_field),
        cmocka_unit_test(own_flags_keep_their_defaults_and_take_values_as_people_type_them),
        cmocka_unit_test(wrong_usage_is_named),
        cmocka_unit_test(help_lists_the_flags_that_are_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
