// Random programs: control flow against a plain evaluator, and arithmetic against itself on each instruction
// set.
#include "harness.h"
#include "support/testing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { VARIABLES = 4, ARRAY_LENGTH = 5, FUNCTIONS = 3, MOST_NODES = 1 << 14 };

typedef enum {
    NUMBER,
    VARIABLE,
    ELEMENT,
    UNIFORM,
    COUNTER,
    SUM,
    PRODUCT,
    MIXED,
    SHIFTED,
    CHOICE,
    ASSIGN,
    STORE,
    CALL,
    IF,
    LOOP,
    SWITCH,
    BREAK,
    CONTINUE,
    RETURN,
    DISCARD
} node_kind;

typedef struct node {
    node_kind kind;
    uint32_t number;
    const struct node *parts[4], *next;
} node;

typedef struct {
    uint32_t depth, loops, function;
    bool may_break;
} context;

static node nodes[MOST_NODES];
static size_t node_count, text_size;
static char text[1 << 18];
static uint32_t seed;
static rig program;

static uint32_t random_below(uint32_t limit) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 10) % limit;
}

static NF_PRINTF(1, 2) void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_size += (size_t)vsnprintf(text + text_size, sizeof text - text_size, format, arguments);
    va_end(arguments);
    assert_true(text_size < sizeof text);
}

static node *new_node(node_kind kind, uint32_t number) {
    assert_true(node_count < MOST_NODES);
    nodes[node_count] = (node){.kind = kind, .number = number};
    return &nodes[node_count++];
}

// Each of these writes a piece of GLSL and returns its tree. The last variable and the array are global.

static const node *expression(context at, uint32_t depth) {
    static const char *const middles[] = {[SUM] = " + ",
                                          [PRODUCT] = " * 3u + 5u * ",
                                          [MIXED] = " ^ ",
                                          [SHIFTED] = " / 8u - ",
                                          [CHOICE] = " % 3u == 0u ? "};
    node *it = new_node((node_kind)random_below(depth ? CHOICE + 1 : COUNTER + 1), random_below(VARIABLES));
    if ((it->kind == COUNTER && !at.loops) || (it->kind == ELEMENT && !depth)) it->kind = VARIABLE;
    if (it->kind == COUNTER) it->number %= at.loops;
    if (it->kind == NUMBER) say("%uu", it->number);
    if (it->kind == VARIABLE) say("v%u", it->number);
    if (it->kind == UNIFORM) say("u[%u]", it->number);
    if (it->kind == COUNTER) say("i%u", it->number);
    if (it->kind != ELEMENT && it->kind < SUM) return it;
    say(it->kind == ELEMENT ? "a[(u.x + " : "(");
    it->parts[0] = expression(at, depth - 1);
    if (it->kind == ELEMENT) {
        say(") %% 7u]");
        return it;
    }
    say("%s", middles[it->kind]);
    it->parts[1] = expression(at, depth - 1);
    if (it->kind == CHOICE) say(" : ");
    if (it->kind == CHOICE) it->parts[2] = expression(at, depth - 1);
    say(")");
    return it;
}

static const node *between(const char *before, context at, const char *after) {
    say("%s", before);
    const node *it = expression(at, random_below(4));
    say("%s", after);
    return it;
}

static const node *statements(context at);

static void compound(node *it, context at) {
    at.depth--;
    if (it->kind == IF) {
        it->parts[0] = between("if (", at, " % 3u == 0u)");
        it->parts[1] = statements(at);
        if (it->number % 2) say("else");
        if (it->number % 2) it->parts[2] = statements(at);
    } else if (it->kind == LOOP) {
        it->number = at.loops;
        say("for (uint i%u = 0u; i%u < ", at.loops, at.loops);
        it->parts[0] = between("(", at, " + 2u) % 7u; ");
        say("i%u++)", at.loops++);
        at.may_break = true;
        it->parts[1] = statements(at);
    } else {
        at.may_break = true;
        it->parts[0] = between("switch (", at, " % 4u) {");
        for (uint32_t i = 0; i < 3; i++) {
            say(i == it->number ? "default:" : "case %uu:", i);
            it->parts[1 + i] = statements(at);
        }
        say("}\n");
    }
}

static node *statement(context at, bool is_last) {
    static const node_kind kinds[] = {ASSIGN, ASSIGN, ASSIGN, STORE, CALL, IF, IF, IF, LOOP, LOOP, SWITCH};
    static const node_kind jumps[] = {BREAK,    BREAK,  BREAK,  BREAK,  CONTINUE,
                                      CONTINUE, RETURN, RETURN, DISCARD};
    node *it = new_node(kinds[random_below(at.depth ? NF_COUNT(kinds) : 5)], random_below(VARIABLES));
    if (is_last && at.depth < 3 && !random_below(3)) it->kind = jumps[random_below(NF_COUNT(jumps))];
    if ((it->kind == BREAK && !at.may_break) || (it->kind == CONTINUE && !at.loops) ||
        (it->kind == CALL && !at.function) || (it->kind == DISCARD && random_below(4)))
        it->kind = ASSIGN;
    if (it->kind == ASSIGN) {
        say("v%u", it->number);
        it->parts[0] = between(" = ", at, ";\n");
    } else if (it->kind == STORE) {
        it->parts[0] = between("a[(u.x + ", at, ") % 7u]");
        it->parts[1] = between(" += ", at, ";\n");
    } else if (it->kind == CALL) {
        it->number = random_below(at.function);
        say("v0 = f%u", it->number);
        it->parts[0] = between("(", at, ", v1);\n");
    } else if (it->kind == RETURN) {
        it->parts[0] = between("return ", at, ";\n");
    } else if (it->kind >= BREAK) {
        say("%s;\n", (const char *[]){"break", "continue", "", "discard"}[it->kind - BREAK]);
    } else {
        compound(it, at);
    }
    return it;
}

static const node *statements(context at) {
    say(" {\n");
    uint32_t count = 1 + random_below(3);
    node *first = statement(at, count == 1), *last = first;
    while (--count) {
        node *next = statement(at, count == 1);
        last->next = next;
        last = next;
    }
    say("}\n");
    return first;
}

// The evaluator.

static const uint32_t UNIFORMS[4] = {1, 6, 40, 0x9e3779b9};
static const node *bodies[FUNCTIONS];
static uint32_t global, array[ARRAY_LENGTH];

typedef struct {
    uint32_t v[VARIABLES - 1], counters[8], result;
} frame;

static uint32_t *variable(frame *f, uint32_t number) {
    return number == VARIABLES - 1 ? &global : &f->v[number];
}
static uint32_t value_of(const node *it, frame *f);

static uint32_t *element(const node *index, frame *f) {
    uint32_t at = (UNIFORMS[0] + value_of(index, f)) % 7;
    return &array[at < ARRAY_LENGTH ? at : ARRAY_LENGTH - 1];
}

static uint32_t value_of(const node *it, frame *f) {
    const node *a = it->parts[0], *b = it->parts[1];
    switch (it->kind) {
    case NUMBER: return it->number;
    case VARIABLE: return *variable(f, it->number);
    case ELEMENT: return *element(a, f);
    case UNIFORM: return UNIFORMS[it->number];
    case COUNTER: return f->counters[it->number];
    case SUM: return value_of(a, f) + value_of(b, f);
    case PRODUCT: return value_of(a, f) * 3 + 5 * value_of(b, f);
    case MIXED: return value_of(a, f) ^ value_of(b, f);
    case SHIFTED: return value_of(a, f) / 8 - value_of(b, f);
    default: return value_of(value_of(a, f) % 3 == 0 ? b : it->parts[2], f);
    }
}

// These return the jump that ended them, or NUMBER for none.
static node_kind run(const node *it, frame *f);

static node_kind call(uint32_t function, uint32_t argument, frame *caller) {
    frame f = {.v = {argument, caller->v[1]}};
    node_kind jump = run(bodies[function], &f);
    caller->v[0] = jump == RETURN ? f.result : f.v[0] + f.v[2];
    caller->v[1] = f.v[1];
    return jump == DISCARD ? DISCARD : NUMBER;
}

static node_kind run_loop(const node *it, frame *f) {
    uint32_t *counter = &f->counters[it->number];
    for (*counter = 0; *counter < (value_of(it->parts[0], f) + 2) % 7; ++*counter) {
        node_kind jump = run(it->parts[1], f);
        if (jump == BREAK) break;
        if (jump > CONTINUE) return jump;
    }
    return NUMBER;
}

static node_kind run_switch(const node *it, frame *f) {
    uint32_t first = value_of(it->parts[0], f) % 4;
    node_kind jump = NUMBER;
    for (uint32_t i = first < 3 ? first : it->number; i < 3 && !jump; i++) jump = run(it->parts[1 + i], f);
    return jump == BREAK ? NUMBER : jump;
}

static node_kind run(const node *it, frame *f) {
    node_kind jump = NUMBER;
    for (; it && !jump; it = it->next) {
        switch (it->kind) {
        case ASSIGN: *variable(f, it->number) = value_of(it->parts[0], f); break;
        case STORE: *element(it->parts[0], f) += value_of(it->parts[1], f); break;
        case CALL: jump = call(it->number, value_of(it->parts[0], f), f); break;
        case IF: jump = run(it->parts[value_of(it->parts[0], f) % 3 == 0 ? 1 : 2], f); break;
        case LOOP: jump = run_loop(it, f); break;
        case SWITCH: jump = run_switch(it, f); break;
        case RETURN: f->result = value_of(it->parts[0], f); return RETURN;
        default: jump = it->kind;
        }
    }
    return jump;
}

// A derivative has all the code built again, which must not change the result.
static void write_program(bool has_derivative) {
    node_count = text_size = 0;
    say("uniform uvec4 u; flat in uvec2 start; layout(location = 0) out uvec4 result; uint v3, a[5];\n");
    for (uint32_t i = 0; i < FUNCTIONS; i++) {
        say("uint f%u(uint v0, inout uint v1) { uint v2;", i);
        bodies[i] = statements((context){.depth = 3, .function = i});
        say("return v0 + v2; }\n");
    }
    say("void main() { uint v1 = start.y; v3 = start.x >> 4; result.x = f2(start.x, v1);\n"
        "result.yzw = uvec3(v1, v3, a[0] + 3u * a[1] + 5u * a[2] + 7u * a[3] + 11u * a[4]);\n");
    say(has_derivative ? "gl_FragDepth = dFdx(float(result.x + result.w) * gl_FragCoord.x); }" : "}");
}

static uint32_t start_of(uint32_t lane, uint32_t which) { return (lane + 977 * which) * 2654435761u >> 12; }

static void check_lane(uint32_t lane, const char *set) {
    frame f = {.v = {0, start_of(lane, 1)}};
    global = start_of(lane, 0) >> 4;
    memset(array, 0, sizeof array);
    bool is_discarded = call(FUNCTIONS - 1, start_of(lane, 0), &f) == DISCARD;
    uint32_t want[] = {f.v[0], f.v[1], global,
                       array[0] + 3 * array[1] + 5 * array[2] + 7 * array[3] + 11 * array[4]};
    const uint32_t *discarded = rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_DISCARDED);
    bool is_right = is_discarded == (discarded && discarded[lane]);
    for (uint32_t i = 0; i < 4 && !is_discarded; i++)
        is_right &= rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_USER + i)[lane] == want[i];
    if (is_right) return;
    fputs(text, stderr);
    fail_msg("lane %u is wrong with %s", lane, set);
}

TEST(control_flow_does_what_a_plain_evaluator_does) {
    instruction_set sets[3];
    size_t set_count = list_instruction_sets(sets);
    for (uint32_t round = 0; round < 400; round++) {
        nf_error err;
        rig_form form = round / 4 % 2 ? RIG_FUSED : RIG_BEST;
        seed = round * 0x9e3779b9u;
        write_program(round % 2);
        assert_ok(rig_open(&program, &(rig_desc){.sources = {NULL, text}, .form = form}, &err), &err);
        assert_true(rig_set(&program, "u", UNIFORMS, 1));
        uint32_t count = round % 4 ? NFI_BATCH_LANES : 1 + random_below(NFI_BATCH_LANES);
        for (size_t set = 0; set < set_count; set++) {
            for (uint32_t i = 0; i < 2 * count; i++)
                rig_input(&program, NFI_STAGE_FRAGMENT, NFI_HERE, NFI_SLOT_USER + i % 2)[i / 2] =
                    start_of(i / 2, i % 2);
            assert_ok(rig_run(&program, NFI_STAGE_FRAGMENT, sets[set].run, count, &err), &err);
            for (uint32_t lane = 0; lane < count; lane++) check_lane(lane, sets[set].name);
        }
        rig_close(&program);
    }
}

// Arithmetic.

static void formula(uint32_t depth) {
    static const char *const forms[] = {"(@ + @)",
                                        "(@ - @)",
                                        "(@ * @)",
                                        "(@ + @)",
                                        "(@ - @)",
                                        "(@ * @)",
                                        "(@ / @)",
                                        "min(@, @)",
                                        "max(@, @)",
                                        "abs(@)",
                                        "(-@)",
                                        "fract(@)",
                                        "mod(@, @)",
                                        "mod(@, 4.0)",
                                        "length(vec2(@, @))",
                                        "length(vec3(@, @, @))",
                                        "dot(vec3(@, @, @), x.wzy)",
                                        "dot(x.xyw, x.xyw)",
                                        "(distance(x.xy, vec2(@, @)) - @)",
                                        "(length(x.xyz - x.w) - length(x.xz - x.w))",
                                        "float(@ < @ || @ > @)",
                                        "float(@ < @ && @ > @)",
                                        "abs(-@)",
                                        "mix(@, @, @)",
                                        "clamp(@, 0.0, 1.0)",
                                        "sin(@)",
                                        "cos(@)",
                                        "exp2(@)",
                                        "log2(@)",
                                        "sqrt(@)",
                                        "floor(@)",
                                        "ceil(@)",
                                        "round(@)",
                                        "trunc(@)",
                                        "sign(@)",
                                        "atan(@, @)",
                                        "(@ < @ ? @ : @)",
                                        "float(int(@) / int(@))",
                                        "float(uint(@) % uint(@))",
                                        "float(int(@) >> int(@))",
                                        "float(floatBitsToUint(@))",
                                        "float(packHalf2x16(vec2(@, @)))"};
    if (!depth || !random_below(8)) {
        say("x.%c", "xyzw"[random_below(4)]);
        return;
    }
    for (const char *at = forms[random_below(random_below(2) ? 10 : NF_COUNT(forms))]; *at; at++) {
        if (*at == '@')
            formula(depth - 1);
        else
            say("%c", *at);
    }
}

static float operand(uint32_t lane, uint32_t component) {
    static const float odd[] = {0.0f, -0.0f, 1,      -1,    0.5f,  INFINITY, -INFINITY,
                                NAN,  -NAN,  1e-40f, 3e38f, -3e9f, 0x1p23f};
    uint32_t hash = (lane * 4 + component + 1) * 2654435761u >> 8;
    return hash % 4 ? (float)(hash % 4001) / 250 - 8 : odd[hash / 4 % NF_COUNT(odd)];
}

static uint32_t result_at(uint32_t lane) {
    uint32_t word = rig_output(&program, NFI_STAGE_VERTEX, NFI_SLOT_POSITION)[lane];
    return isnan(float_of(word)) ? word_of(NAN) : word;
}

TEST(arithmetic_has_the_same_bits_on_each_instruction_set_in_each_form_and_once_a_draw) {
    instruction_set sets[3];
    size_t set_count = list_instruction_sets(sets);
    uint32_t hash = 0;
    for (uint32_t round = 0; round < 600; round++) {
        nf_error err;
        uint32_t want[NFI_BATCH_LANES];
        seed = round * 0x9e3779b9u;
        text_size = 0;
        say("\n#if 0\nin\n#else\nuniform\n#endif\nvec4 x; void main() { gl_Position.x = ");
        formula(1 + round % 4);
        say("; }");
        assert_ok(rig_open(&program, &(rig_desc){.sources = {text}}, &err), &err);
        for (uint32_t lane = 0; lane < NFI_BATCH_LANES; lane++) {
            rig_set(&program, "x",
                    (float[]){operand(lane, 0), operand(lane, 1), operand(lane, 2), operand(lane, 3)}, 1);
            assert_ok(rig_run(&program, NFI_STAGE_VERTEX, NULL, 1, &err), &err);
            want[lane] = result_at(0);
            hash = (hash ^ hash >> 13 ^ want[lane]) * 16777619u;
        }
        rig_close(&program);
        *strchr(text, '0') = '1'; // Now x is an input.
        for (size_t way = 0; way < RIG_FORMS * set_count; way++) {
            assert_ok(
                rig_open(&program, &(rig_desc){.sources = {text}, .form = (rig_form)(way % RIG_FORMS)}, &err),
                &err);
            for (uint32_t i = 0; i < 4 * NFI_BATCH_LANES; i++)
                rig_input(&program, NFI_STAGE_VERTEX, NFI_HERE, NFI_SLOT_USER + i % 4)[i / 4] =
                    word_of(operand(i / 4, i % 4));
            assert_ok(rig_run(&program, NFI_STAGE_VERTEX, sets[way / RIG_FORMS].run, NFI_BATCH_LANES, &err),
                      &err);
            for (uint32_t lane = 0; lane < NFI_BATCH_LANES; lane++)
                if (result_at(lane) != want[lane])
                    fail_msg("%s: lane %u has %08x, not %08x: %s", sets[way / RIG_FORMS].name, lane,
                             result_at(lane), want[lane], text);
            rig_close(&program);
        }
    }
    assert_int_equal(hash, 0x6e05fc3e); // The same on every system.
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_flow_does_what_a_plain_evaluator_does),
        cmocka_unit_test(arithmetic_has_the_same_bits_on_each_instruction_set_in_each_form_and_once_a_draw)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
