// Models for the tests of `view` and `render`.
#ifndef TESTS_VIEWER_FIXTURES_H
#define TESTS_VIEWER_FIXTURES_H

#include "support/testing.h"

#include <stdio.h>

// A square from -size to size that faces -z and glows in `color`, such as "1;0;0". Its clip, Slide, has no
// rate and moves it 2 to the right in 30 ticks.
static inline test_path write_square(const char *name, double size, const char *color) {
    char text[2048];
    int length = snprintf(text, sizeof text,
                          "xof 0303txt 0032\n"
                          "Frame Square { FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1;; }\n"
                          "Mesh { 4; %g;%g;0;, %g;%g;0;, %g;%g;0;, %g;%g;0;; 1; 4;0,1,2,3;;\n"
                          "MeshMaterialList { 1;1;0;; Material { 0;0;0;1;; 1; 0;0;0;; %s;; } } } }\n"
                          "AnimationSet Slide { Animation { {Square}\n"
                          "AnimationKey { 2; 2; 0;3;0,0,0;;, 30;3;2,0,0;;; } } }\n",
                          -size, -size, -size, size, size, size, size, -size, color);
    return scratch_file(name, text, (size_t)length);
}

#endif
