// A TrueType font for tests, in which every Chinese character and mark is the same block, an em wide.
#ifndef TESTS_CANVAS_BLOCK_FONT_H
#define TESTS_CANVAS_BLOCK_FONT_H

#include "support/testing.h"

// The block's side, in ems.
#define BLOCK_FONT_SIDE 0.8

// Writes it to the scratch folder. It has one Latin letter, "Q", and the family "Blocks".
test_path block_font_write(void);

#endif
