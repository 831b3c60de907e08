// What the engine believes of its own state. A caller's mistake or a bad file is an error, never an
// assertion.
#ifndef NFI_CORE_ASSERT_H
#define NFI_CORE_ASSERT_H

#ifdef NFI_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define NFI_ASSERT(condition) assert(condition)
#else
// Compiled but never run, so that it cannot rot, and its variables count as used.
#define NFI_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
