// What the files that lower a tree share. Each calls only those above it here; lower.c stands on all.
//
// The tree is run symbolically. Each scalar of each variable has a cell, which holds the value that it would
// have at this point, and `live` is the value that says whether a lane gets here at all. A jump records both
// as an arrival, and the arrivals are joined where they meet.
#ifndef NFI_SHADER_LOWER_LOWERING_H
#define NFI_SHADER_LOWER_LOWERING_H

#include "shader/ir/builder.h"
#include "shader/lower/constants.h"

// Where jumps go: the end of a loop, a turn, a switch, a function or the shader.
typedef struct {
    uint32_t cell_count, closed_count;
    size_t first_arrival;
    nfi_value entry; // `live` as it was opened.
} nfi_meeting;

typedef struct {
    const nfi_meeting *meeting;
    nfi_value mask;
    const nfi_value *cells;
} nfi_arrival;

typedef struct {
    uint32_t cell, stamp; // The stamp is that of the last search that found the variable changed.
} nfi_variable_state;

typedef struct {
    uint32_t weight, stamp;
    bool searches;
} nfi_function_state;

typedef struct {
    const nfi_variable *variable;
} nfi_in_scope;

typedef struct {
    uint32_t first, count;
} nfi_table;

typedef struct nfi_lowering {
    nfi_task *task;
    nfi_builder b;
    nfi_arena scratch;
    const nfi_program *program;
    nfi_stage stage;
    nfi_ir_options options;
    nfi_value *cells, *spare; // The spare words stand in when memory runs out.
    uint32_t cell_count, result_cell;
    nfi_value live;
    nfi_variable_state *variables;
    nfi_function_state *functions;
    NFI_ARRAY(nfi_in_scope) scope;
    NFI_ARRAY(nfi_arrival) arrivals;
    NFI_ARRAY(uint32_t) table_words;
    NFI_ARRAY(nfi_table) tables;
    NFI_ARRAY(nfi_look_up) look_ups;
    const nfi_meeting *on_break, *on_continue, *on_return, *on_discard;
    uint32_t depth, loop_depth, copies, stamp;
    size_t work;
} nfi_lowering;

typedef struct {
    uint32_t cell_count;
    size_t variable_count;
} nfi_scope_mark;

typedef struct {
    nfi_value condition, entry, arm_entry, first_live;
    const nfi_value *cells; // As they were before the branch, and then as the first arm left them.
    uint32_t closed_count;
    bool is_guarded, first_is_whole;
} nfi_branch;

typedef struct {
    const nfi_function *function;
    nfi_scope_mark scope;
    nfi_place place;
    nfi_meeting end;
    const nfi_meeting *outer_end;
    uint32_t outer_result;
} nfi_frame;

typedef struct {
    nfi_value selector, unmatched;
    const nfi_value *cells; // As they were before the switch.
    nfi_scope_mark scope;
    nfi_meeting end;
    const nfi_meeting *outer_end;
} nfi_switch;

typedef struct {
    uint32_t *cells, count;
} nfi_cell_list;

typedef struct {
    nfi_value entry, *carries;
    nfi_cell_list changed;
    nfi_meeting end;
} nfi_loop;

// A variable or a value, or a part of one.
typedef struct {
    nfi_type type;
    nfi_value *words;        // NULL: it is in a uniform buffer.
    const uint32_t *offsets; // Where in `words` it may start, and which of those it does.
    uint32_t offset_count;
    nfi_value choice;
    bool is_swizzled;
    uint8_t components[4];
    nfi_binding binding; // In a buffer: where it starts, before `choice` is added.
    bool row_major;
} nfi_reference;

// state.c
bool nfi_lowering_open(nfi_lowering *l, nfi_task *task);
void nfi_lowering_close(nfi_lowering *l);
// Counts work towards its limit. False once lowering has failed.
bool nfi_spend(nfi_lowering *l, size_t work);
// One level deeper. False once lowering has failed; otherwise the caller lowers l->depth again.
bool nfi_go_deeper(nfi_lowering *l);
// Zeroed, and never NULL.
nfi_value *nfi_words(nfi_lowering *l, uint32_t count);
nfi_value *nfi_copy_words(nfi_lowering *l, const nfi_value *words, uint32_t count);

// flow.c
// Adds cells for a variable, or for a result if it is NULL. With no `words` they are zero. Returns the first.
uint32_t nfi_add_cells(nfi_lowering *l, const nfi_variable *variable, const nfi_value *words, uint32_t count);
nfi_scope_mark nfi_mark_scope(const nfi_lowering *l);
void nfi_leave_scope(nfi_lowering *l, nfi_scope_mark mark);
nfi_meeting nfi_open_meeting(const nfi_lowering *l);
// The lanes in `mask` go there, with the cells as they are.
void nfi_arrive(nfi_lowering *l, const nfi_meeting *meeting, nfi_value mask);
// The lanes that are live go there.
void nfi_jump(nfi_lowering *l, const nfi_meeting *meeting);
// Joins the arrivals with the lanes that are live. Returns whether no lane has gone anywhere else.
bool nfi_meet(nfi_lowering *l, const nfi_meeting *meeting);
// A region round what follows, for the lanes that are live. Pass what the first returns to the second.
bool nfi_begin_guard(nfi_lowering *l);
void nfi_end_guard(nfi_lowering *l, bool is_guarded);
nfi_branch nfi_begin_branch(nfi_lowering *l, nfi_value condition);
void nfi_begin_other_arm(nfi_lowering *l, nfi_branch *branch);
// Returns the operation that joins the two arms' values.
nfi_op nfi_end_branch(nfi_lowering *l, const nfi_branch *branch);

// frames.c. The end returns the result, and changes the arguments whose parameters copy out.
void nfi_begin_call(nfi_lowering *l, nfi_frame *frame, const nfi_function *function,
                    nfi_value *const *arguments);
nfi_value *nfi_end_call(nfi_lowering *l, const nfi_frame *frame, nfi_value **arguments);

// switches.c
void nfi_begin_switch(nfi_lowering *l, nfi_switch *it, const nfi_statement *first, nfi_value selector);
// Makes the lanes of a row of labels live. Returns the statement after them.
const nfi_statement *nfi_enter_cases(nfi_lowering *l, nfi_switch *it, const nfi_statement *label);
void nfi_end_switch(nfi_lowering *l, const nfi_switch *it);

// survey.c: stamps the variables that the code may change with l->stamp, and weighs it with its calls
// inlined.
typedef struct {
    uint32_t weight;
    bool jumps; // It may well be left early.
    bool
        searches; // Outside its own loops, an index picks from an array that is neither uniform nor constant.
} nfi_survey;
void nfi_survey_expression(nfi_lowering *l, const nfi_expr *expr, nfi_survey *survey);
void nfi_survey_statements(nfi_lowering *l, const nfi_statement *first, nfi_survey *survey);

// loops.c
uint32_t nfi_most_unrolled_turns(const nfi_lowering *l, nfi_survey body);
// Those of the variables that the last survey found changed.
nfi_cell_list nfi_changed_cells(nfi_lowering *l);
void nfi_break_unless(nfi_lowering *l, nfi_value goes_on);
// False, with nothing to end, if no lane gets here. The lanes that are live at the end go round again.
bool nfi_begin_loop(nfi_lowering *l, nfi_loop *it, nfi_place place, nfi_cell_list changed);
void nfi_end_loop(nfi_lowering *l, const nfi_loop *it);

// operators.c
nfi_value nfi_convert(nfi_builder *b, nfi_value value, nfi_base from, nfi_base to);
// Any binary operator on two scalars of that base.
nfi_value nfi_scalar_operator(nfi_builder *b, nfi_token_kind op, nfi_base base, nfi_value x, nfi_value y);
nfi_value *nfi_lower_operator(nfi_lowering *l, const nfi_expr *expr, const nfi_value *left,
                              const nfi_value *right);

// references.c
nfi_reference nfi_refer_to_words(nfi_type type, nfi_value *words);
nfi_reference nfi_refer_to_variable(const nfi_lowering *l, const nfi_variable *variable);
// Narrows it by a field, a swizzle or an index, whose value is `index`.
void nfi_enter_part(nfi_lowering *l, nfi_reference *it, const nfi_expr *expr, nfi_value index);
nfi_value *nfi_read(nfi_lowering *l, const nfi_reference *reference);
void nfi_write(nfi_lowering *l, const nfi_reference *reference, const nfi_value *words);

// values.c
nfi_value *nfi_lower_constant(nfi_lowering *l, const nfi_expr *expr);
nfi_value *nfi_lower_unary(nfi_builder *b, const nfi_expr *expr, nfi_value *words);
nfi_value *nfi_lower_step(nfi_lowering *l, const nfi_expr *expr, const nfi_reference *target);
nfi_value *nfi_lower_constructor(nfi_lowering *l, const nfi_expr *expr, nfi_value *const *arguments);

// geometry.c, textures.c and builtins.c
void nfi_lower_geometry(nfi_builder *b, const nfi_expr *expr, nfi_value *const *arguments, nfi_value *result);
void nfi_lower_texture(nfi_lowering *l, const nfi_expr *expr, nfi_value *const *arguments, nfi_value *result);
nfi_value *nfi_lower_modf(nfi_lowering *l, nfi_value *x, const nfi_reference *target);
nfi_value *nfi_lower_builtin(nfi_lowering *l, const nfi_expr *expr, nfi_value *const *arguments);

// walk.c. Each returns the words of the value, which are the caller's to change.
nfi_value *nfi_lower_expression(nfi_lowering *l, const nfi_expr *expr);
nfi_value *nfi_inline(nfi_lowering *l, const nfi_function *function, nfi_value **arguments);

#endif
