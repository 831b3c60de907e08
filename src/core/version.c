#include <ninefold/core.h>

const char *nf_version(void) { return NF_VERSION_TEXT; }
