// What the job pool asks of the system.
#ifndef NFI_CORE_PROCESSORS_H
#define NFI_CORE_PROCESSORS_H

#include <stdint.h>

// How many the process may run on.
uint32_t nfi_processor_count(void);

#endif
