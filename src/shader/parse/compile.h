// The road from text to a checked tree, with a stop between the preprocessor and the parser.
#ifndef NFI_SHADER_PARSE_COMPILE_H
#define NFI_SHADER_PARSE_COMPILE_H

#include "shader/preprocess/preprocess.h"

// Changes the tokens in place. False once it has failed the task.
typedef bool nfi_token_edit(nfi_task *task, nfi_names *names, nfi_stage stage, nfi_tokens *tokens);

// As nfi_shader_compile. `edit` may be NULL.
nfi_shader *nfi_shader_compile_edited(const nfi_shader_desc *desc, nfi_token_edit *edit, nf_error *err);

#endif
