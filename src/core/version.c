#include <ninefold/core.h>

const char *nf_version(void) { return NFI_VERSION_TEXT; }
