// Loads the models that tests write inline, and checks boxes.
#ifndef TESTS_MODEL_LOADING_H
#define TESTS_MODEL_LOADING_H

#include "support/testing.h"

#include <ninefold/pose.h>

#define QUIRKS NF_SOURCE_DIR "/tests/data/quirks/"
#define FAULTS NF_SOURCE_DIR "/tests/data/faults/"
#define EVERYTHING NF_SOURCE_DIR "/tests/data/x/everything.x"

#define X_TEXT "xof 0303txt 0032\n"
// The body of a mesh that fills the box from (0, 0, 0) to (2, 3, 0), and faces the default camera.
#define TRIANGLE "3; 0;0;0;, 0;3;0;, 2;0;0;; 1; 3;0,1,2;; "
#define IDENTITY "1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1;; "
#define MOVED(xyz) "FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, " xyz ",1;; } "
// Bytes that may hold zeros, as a pointer and a size.
#define BYTES(literal) literal, sizeof(literal) - 1

typedef struct {
    char text[8192]; // A line for each.
} warning_list;

nf_log warnings_into(warning_list *list);
// Fails the test unless it loads and keeps its promises.
nf_model *load_sound(nf_model_desc desc);
nf_model *load_text(const char *text);
// The material of the subset that holds the triangle with these two corners.
const nf_model_material *material_at(const nf_model *model, nf_vec3 corner, nf_vec3 other_corner);
void assert_vec3(nf_vec3 got, nf_vec3 want);
// `name` says which case failed.
void assert_box(const char *name, nf_box got, nf_box want);

#endif
