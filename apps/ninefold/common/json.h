// Builds and prints the JSON of --json. Each cli_json_ value belongs to what it is added to.
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <ninefold/app.h>

#include <json-c/json.h>

// null for NULL.
json_object *cli_json_text(const char *text);
// With a float's nine digits at most; null if it is not finite.
json_object *cli_json_number(double number);
// [x, y, z].
json_object *cli_json_vec3(nf_vec3 v);
// {"min": [...], "max": [...]}; null if it is empty.
json_object *cli_json_box(nf_box box);
// {"median": ..., "p99": ...}.
json_object *cli_json_timing(nf_timing timing);
// The object that view, render and bench share: backend, entities, drawn, batches and frame_ms.
json_object *cli_json_frame(const nf_frame *frame, uint64_t entities, uint64_t drawn);
// Prints one line to standard output. Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
void cli_json_print(json_object *object);

#endif
