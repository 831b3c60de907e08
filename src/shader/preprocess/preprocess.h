// The preprocessor: source pieces in, the parser's tokens out.
#ifndef NFI_SHADER_PREPROCESS_PREPROCESS_H
#define NFI_SHADER_PREPROCESS_PREPROCESS_H

#include "shader/shader.h"
#include "shader/tokens.h"

// The tokens end with TOKEN_END. The caller frees tokens->items, after a failure too.
bool nfi_preprocess(nfi_task *task, nfi_names *names, const nfi_shader_desc *desc, nfi_tokens *tokens);

#endif
