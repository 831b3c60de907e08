// Memory that holds machine code. It is never writable and executable at once.
#ifndef NFI_RENDER_SOFTWARE_SHADER_PAGES_H
#define NFI_RENDER_SOFTWARE_SHADER_PAGES_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *start; // NULL: none.
    size_t size;
} nfi_pages;

// An executable copy of the code, or none if the system refuses.
nfi_pages nfi_pages_create(const uint8_t *code, size_t size);
// Ignores none.
void nfi_pages_destroy(nfi_pages pages);

#endif
