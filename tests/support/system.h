// What the tests' support does in another way on each operating system.
#ifndef TESTS_SYSTEM_H
#define TESTS_SYSTEM_H

#include "support/process.h"

// A new, empty one. Its path is absolute, with forward slashes.
test_path system_make_folder(void);
// Sets `child->id`. The program has no input, writes to the child's files, and ends when this one does.
void system_start(process *child, const char *const *arguments);
// Sets `child->status` if it has ended.
bool system_reap(process *child);
void system_stop(const process *child);

#endif
