#include "shader/safe_names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

nfi_safe_name nfi_glsl_name(const char *name) {
    nfi_safe_name safe;
    if (strlen(name) < sizeof safe.text - 2 && !strstr(name, "__")) {
        snprintf(safe.text, sizeof safe.text, "_u%s", name);
        return safe;
    }
    uint64_t hash = 14695981039346656037u;
    for (; *name; name++) hash = (hash ^ (uint8_t)*name) * 1099511628211u;
    snprintf(safe.text, sizeof safe.text, "_h%016" PRIx64, hash);
    return safe;
}
