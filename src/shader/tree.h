// A shader as the parser leaves it: every name resolved, every type known, every rule checked.
#ifndef NFI_SHADER_TREE_H
#define NFI_SHADER_TREE_H

#include "shader/builtins.h"
#include "shader/shader.h"
#include "shader/tokens.h"

typedef struct nfi_expr nfi_expr;
typedef struct nfi_statement nfi_statement;
typedef struct nfi_function nfi_function;

typedef enum { STORAGE_PLAIN, STORAGE_CONST, STORAGE_IN, STORAGE_OUT, STORAGE_UNIFORM } nfi_storage;
typedef enum { PACKING_SHARED, PACKING_PACKED, PACKING_STD140 } nfi_packing;

typedef struct nfi_variable {
    const char *name; // Empty for a parameter or a uniform block that has none.
    nfi_type type;
    nfi_place place;
    nfi_storage storage;
    nfi_precision precision;
    nfi_packing packing; // Of a uniform block. Each is laid out as std140; stages must still agree.
    uint32_t number;     // Below the shader's variable_count.
    uint32_t location;   // Its `layout(location = )`, or the slot of a built-in one.
    bool has_location, is_builtin, is_flat, is_centroid, is_invariant, is_used;
    bool copies_in, copies_out; // Of a parameter.
    const nfi_expr *initial;    // NULL: zero.
    const uint32_t *value;      // Of a constant.
    struct nfi_variable *next;  // The next global, or the next parameter.
} nfi_variable;

typedef enum {
    EXPR_LITERAL,
    EXPR_VARIABLE,
    EXPR_FIELD,
    EXPR_SWIZZLE,
    EXPR_INDEX,
    EXPR_UNARY,
    EXPR_BINARY,
    EXPR_ASSIGN,   // `op` is TOKEN_ASSIGN, or the binary operator of a compound assignment.
    EXPR_PRE_STEP, // `op` is TOKEN_PLUS for ++ and TOKEN_MINUS for --.
    EXPR_POST_STEP,
    EXPR_CHOICE,
    EXPR_SEQUENCE,
    EXPR_CONSTRUCT,
    EXPR_CALL,
    EXPR_BUILTIN,
} nfi_expr_kind;

struct nfi_expr {
    nfi_expr_kind kind;
    nfi_type type;
    nfi_place place;
    const uint32_t *value; // The words of a constant expression, otherwise NULL. True is all ones.
    nfi_expr **operands;
    uint32_t count, depth;
    bool has_effects, has_calls; // In it or beneath it. A call counts as an effect.
    union {
        nfi_token_kind op;
        nfi_variable *variable;
        nfi_function *function;
        nfi_builtin builtin;
        uint32_t field;
        uint8_t components[4];
    };
};

typedef enum {
    STATEMENT_BLOCK,
    STATEMENT_DECLARE,
    STATEMENT_EXPRESSION,
    STATEMENT_IF,
    STATEMENT_LOOP, // What a loop declares stands before it, in a block round both.
    STATEMENT_SWITCH,
    STATEMENT_CASE, // With no expression: default.
    STATEMENT_BREAK,
    STATEMENT_CONTINUE,
    STATEMENT_RETURN,
    STATEMENT_DISCARD,
} nfi_statement_kind;

struct nfi_statement {
    nfi_statement_kind kind;
    nfi_place place;
    const nfi_expr *expr, *step; // A loop may lack either.
    const nfi_variable *variable;
    const nfi_statement *body; // The first of a block or a switch; the block of an if or a loop.
    const nfi_statement *otherwise;
    bool tests_last;
    nfi_statement *next;
};

typedef struct nfi_call {
    nfi_function *callee;
    nfi_place place;
    struct nfi_call *next;
} nfi_call;

struct nfi_function {
    const char *name;
    nfi_type result;
    nfi_place place;
    nfi_variable *parameters;
    const nfi_statement *body; // NULL if only declared.
    nfi_call *calls;
    uint32_t number, parameter_count;
    uint32_t height; // Of the deepest chain of calls from it, itself included.
    bool is_being_checked, is_reached;
    nfi_function *next, *next_overload;
};

struct nfi_shader {
    nfi_arena arena;
    nfi_stage stage;
    nfi_struct *structs;
    nfi_variable *globals; // The built-in ones first.
    nfi_function *functions, *main;
    uint32_t variable_count, function_count;
    bool packs; // It calls one of the functions that pack or unpack.
    nfi_place end;
};

static inline bool nfi_is_block(const nfi_variable *variable) {
    return variable->type.structure && variable->type.structure->is_block;
}

// Whether an expression writes to its operand of that number.
bool nfi_writes_operand(const nfi_expr *expr, uint32_t index);
// The variable that an expression names a part of. NULL if there is none.
nfi_variable *nfi_root_variable(const nfi_expr *expr);

#endif
