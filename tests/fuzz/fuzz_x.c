// Any bytes give a sound model, or an error with a cause.
#include "fuzzer.h"

#include "model/invariants.h"
#include "model/x/lexer/x_body.h"

#include <stdio.h>
#include <stdlib.h>

static void ignore_warning(void *user, const nf_error *warning) {
    (void)user;
    (void)warning;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const uint32_t code_pages[] = {0, 0, 0, 932, 936, 1251};
    if (!nfi_x_recognize(data, size)) return -1; // It could go on to assimp.
    nf_error err = {0};
    // With no path, no texture is looked for on the disk.
    nf_model *model = nf_model_load(&(nf_model_desc){.data = data,
                                                     .size = size,
                                                     .codepage = code_pages[size % NF_COUNT(code_pages)],
                                                     .log = {ignore_warning}},
                                    &err);
    const char *fault = model ? model_fault(model) : NULL;
    if (!model && !err.cause[0]) fault = "an error has no cause";
    nf_model_destroy(model);
    if (!fault) return 0;
    fprintf(stderr, "%s\n", fault);
    abort();
}
