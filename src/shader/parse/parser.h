// The parser, which checks each construct as it reads it. Each file calls only those above it here.
//
// After an error every token is the end, and nothing here returns NULL unless it says so: a spare node stands
// in.
#ifndef NFI_SHADER_PARSE_PARSER_H
#define NFI_SHADER_PARSE_PARSER_H

#include "shader/lower/constants.h"
#include "shader/tree.h"

// clang-format off
#define NFI_KEYWORDS(X) \
    X(INVARIANT, "invariant") X(SMOOTH, "smooth") X(FLAT, "flat") X(LAYOUT, "layout") \
    X(CENTROID, "centroid") X(CONST, "const") X(IN, "in") X(OUT, "out") X(INOUT, "inout") \
    X(UNIFORM, "uniform") X(LOWP, "lowp") X(MEDIUMP, "mediump") X(HIGHP, "highp") X(PRECISION, "precision") \
    X(STRUCT, "struct") X(BREAK, "break") X(CONTINUE, "continue") X(DO, "do") X(FOR, "for") \
    X(WHILE, "while") X(SWITCH, "switch") X(CASE, "case") X(DEFAULT, "default") X(IF, "if") X(ELSE, "else") \
    X(DISCARD, "discard") X(RETURN, "return") X(TRUE, "true") X(FALSE, "false")
// clang-format on

// The qualifiers come first, up to KEYWORD_HIGHP.
typedef enum {
    KEYWORD_NONE,
#define X(id, spelling) KEYWORD_##id,
    NFI_KEYWORDS(X)
#undef X
        KEYWORD_TYPE,
    KEYWORD_RESERVED,
} nfi_keyword;

// One of `variable`, `structure` and `function` is set, or none for the name of a uniform block.
struct nfi_symbol {
    nfi_name *name;
    nfi_variable *variable;
    const nfi_struct *structure;
    nfi_function *function; // The first of its overloads.
    bool is_member;         // Of `variable`, a uniform block with no name of its own.
    uint32_t field, depth;
    nfi_symbol *hidden, *previous;
};

// For float, int, and each sampler.
typedef struct {
    nfi_precision of[2 + 16];
} nfi_precisions;

typedef struct {
    nfi_symbol *last_symbol;
    nfi_precisions precisions;
} nfi_scope;

typedef struct {
    nfi_place place;
    nfi_storage storage;
    nfi_precision precision;
    bool is_inout, is_invariant, is_flat, is_centroid, has_interpolation, has_layout;
    bool has_location, has_packing, has_order, row_major;
    uint32_t location;
    nfi_packing packing;
} nfi_qualifiers;

// A type as it is written.
typedef struct {
    nfi_type type;
    bool is_unsized;
    nfi_struct *defined; // If this is where the struct is defined.
} nfi_specifier;

typedef struct {
    nfi_statement *first, *last;
} nfi_statements;

enum { NFI_TYPE_KEYWORDS = 48 };

typedef struct {
    nfi_task *task;
    nfi_names *names;
    nfi_shader *shader;
    nfi_folder *folder;
    const nfi_token *token;
    bool lenient;
    nfi_type keyword_types[NFI_TYPE_KEYWORDS];
    nfi_scope scope;
    uint32_t scope_depth, nesting, loops, switches, struct_count, global_count;
    nfi_qualifiers block_defaults;
    nfi_function *function; // The one being read.
    nfi_struct **last_struct;
    nfi_variable **last_global;
    nfi_function **last_function;
    nfi_expr spare_expr;
    nfi_statement spare_statement;
    nfi_variable spare_variable;
    nfi_symbol spare_symbol;
} nfi_parser;

// cursor.c
const nfi_token *nfi_peek(const nfi_parser *p, size_t ahead);
const nfi_token *nfi_advance(nfi_parser *p);
nfi_keyword nfi_peek_keyword(const nfi_parser *p, size_t ahead);
bool nfi_accept(nfi_parser *p, nfi_token_kind kind);
bool nfi_accept_keyword(nfi_parser *p, nfi_keyword keyword);
bool nfi_expect(nfi_parser *p, nfi_token_kind kind);
// Rejects the next token: "expected WHAT, not TOKEN".
bool nfi_expected(nfi_parser *p, const char *what);
// A name that the shader may give to something.
nfi_name *nfi_expect_name(nfi_parser *p);
// The place of the last token that was read.
nfi_place nfi_here(const nfi_parser *p);
// One level deeper. False past the limit; otherwise the caller lowers p->nesting again.
bool nfi_descend(nfi_parser *p);

// scopes.c
nfi_scope nfi_scope_begin(nfi_parser *p);
void nfi_scope_end(nfi_parser *p, nfi_scope outer);
nfi_symbol *nfi_declare(nfi_parser *p, nfi_name *name);
bool nfi_names_type(const nfi_token *token);
// A numbered variable that no name leads to yet.
nfi_variable *nfi_new_variable(nfi_parser *p, const char *name, nfi_type type);
void nfi_add_global(nfi_parser *p, nfi_variable *variable);
// The precision that is written, or else the default. Rejects one that the type cannot have or must have.
nfi_precision nfi_settle_precision(nfi_parser *p, nfi_type type, nfi_precision written);
void nfi_set_default_precision(nfi_parser *p, nfi_type type, nfi_precision precision);

// vocabulary.c: keywords, and the built-in functions and variables.
void nfi_declare_vocabulary(nfi_parser *p);

// nodes.c
nfi_expr *nfi_new_expr(nfi_parser *p, nfi_expr_kind kind, nfi_type type, nfi_expr *const *operands,
                       uint32_t count);
// Gives it its value if all its operands have one.
nfi_expr *nfi_try_folding(nfi_parser *p, nfi_expr *expr);
nfi_expr *nfi_make_literal(nfi_parser *p, nfi_base base, uint32_t word);
nfi_expr *nfi_make_variable(nfi_parser *p, nfi_variable *variable);
nfi_expr *nfi_make_field(nfi_parser *p, nfi_expr *whole, uint32_t field);
nfi_expr *nfi_make_member(nfi_parser *p, nfi_expr *whole, const char *name);
nfi_expr *nfi_make_index(nfi_parser *p, nfi_expr *whole, nfi_expr *index);
void nfi_check_writable(nfi_parser *p, const nfi_expr *expr);
void nfi_check_type(nfi_parser *p, const nfi_expr *expr, nfi_type wanted, const char *what);
nfi_type nfi_array_of(nfi_parser *p, nfi_type element, uint32_t length);
nfi_statement *nfi_add_statement(nfi_parser *p, nfi_statements *list, nfi_statement_kind kind);

// operators.c
nfi_expr *nfi_make_unary(nfi_parser *p, nfi_token_kind op, nfi_expr *operand);
nfi_expr *nfi_make_step(nfi_parser *p, nfi_expr_kind kind, nfi_token_kind op, nfi_expr *operand);
nfi_expr *nfi_make_binary(nfi_parser *p, nfi_token_kind op, nfi_expr *left, nfi_expr *right);
nfi_expr *nfi_make_assignment(nfi_parser *p, nfi_token_kind op, nfi_expr *left, nfi_expr *right);
nfi_expr *nfi_make_choice(nfi_parser *p, nfi_expr *condition, nfi_expr *yes, nfi_expr *no);

// signatures.c: the result's type, or void if the function has no form that takes these.
nfi_type nfi_builtin_result(nfi_parser *p, nfi_builtin builtin, nfi_expr *const *arguments, uint32_t count);

// calls.c
nfi_expr *nfi_make_constructor(nfi_parser *p, nfi_specifier specifier, nfi_expr *const *arguments,
                               uint32_t count);
nfi_expr *nfi_make_call(nfi_parser *p, const nfi_name *name, nfi_expr *const *arguments, uint32_t count);

// expressions.c
nfi_expr *nfi_parse_expression(nfi_parser *p);
nfi_expr *nfi_parse_assignment(nfi_parser *p);
// A constant int or uint.
nfi_expr *nfi_parse_constant_integer(nfi_parser *p, const char *what);
// A keyword or a struct's name, with any size.
nfi_specifier nfi_parse_named_type(nfi_parser *p);
// Adds a `[size]` or a `[]` if one comes next.
nfi_specifier nfi_parse_array_suffix(nfi_parser *p, nfi_specifier specifier);

// qualifiers.c
nfi_qualifiers nfi_parse_qualifiers(nfi_parser *p);
// Whether it has any but a storage and a precision.
bool nfi_has_interface_qualifiers(const nfi_qualifiers *q);
void nfi_check_qualified(nfi_parser *p, const nfi_qualifiers *q, nfi_type type);

// specifiers.c
nfi_specifier nfi_parse_specifier(nfi_parser *p);
// Rejects void, and an array with no size.
nfi_type nfi_complete_type(nfi_parser *p, nfi_specifier specifier);
// Reads from the opening brace. `block` is NULL for a struct. NULL on failure.
nfi_struct *nfi_parse_members(nfi_parser *p, const char *name, const nfi_qualifiers *block);

// functions.c: reads from the first parameter. Returns the function if its body comes next, otherwise NULL.
nfi_function *nfi_parse_function_head(nfi_parser *p, const nfi_qualifiers *q, nfi_specifier result,
                                      nfi_name *name);

// declarations.c. A local variable adds a statement to `list`, which is NULL outside functions. The result is
// that of nfi_parse_function_head, or NULL.
nfi_function *nfi_parse_declaration(nfi_parser *p, nfi_statements *list);
bool nfi_declaration_is_next(const nfi_parser *p);

// statements.c
void nfi_parse_function_body(nfi_parser *p, nfi_function *function);

// call_graph.c
void nfi_check_call_graph(nfi_parser *p);

// parser.c
void nfi_parse(nfi_task *task, nfi_names *names, const nfi_token *tokens, bool lenient, nfi_shader *shader);

#endif
