// Reads the .test files of Khronos's conformance suite for OpenGL ES.
#ifndef TESTS_SHADER_KHRONOS_CASES_H
#define TESTS_SHADER_KHRONOS_CASES_H

#include "core/arena.h"
#include "shader/types.h"

enum { MOST_VALUES = 16, MOST_ROWS = 64 };

typedef enum { VALUE_INPUT, VALUE_OUTPUT, VALUE_UNIFORM } value_role;
typedef enum {
    EXPECT_PASS,
    EXPECT_COMPILE_FAIL,
    EXPECT_LINK_FAIL,
    EXPECT_BUILD,
    EXPECT_EITHER_FAIL
} expectation;

typedef struct {
    value_role role;
    const char *name;
    nfi_type type;
    uint32_t row_count; // With one, it is the same in every row.
    uint32_t rows[MOST_ROWS][16];
} case_value;

typedef struct {
    char name[512];
    expectation expect;
    const char *both, *vertex, *fragment;
    case_value values[MOST_VALUES];
    uint32_t value_count;
} khronos_case;

typedef struct {
    const char *at;
    const char *groups[16]; // The file's name first.
    uint32_t depth;
    nfi_arena arena;
} case_reader;

// False at the end. Ends the program if the file is malformed.
bool read_case(case_reader *reader, khronos_case *found);

#endif
