#include "common/json.h"

#include <stdio.h>

json_object *cli_json_text(const char *text) { return text ? json_object_new_string(text) : NULL; }

static json_object *number_with_digits(double number, int digits) {
    char text[32];
    snprintf(text, sizeof text, "%.*g", digits, number + 0.0); // Adding zero turns -0 into 0.
    return isfinite(number) ? json_object_new_double_s(number, text) : NULL;
}

json_object *cli_json_number(double number) { return number_with_digits(number, 9); }

json_object *cli_json_vec3(nf_vec3 v) {
    json_object *array = json_object_new_array();
    json_object_array_add(array, cli_json_number(v.x));
    json_object_array_add(array, cli_json_number(v.y));
    json_object_array_add(array, cli_json_number(v.z));
    return array;
}

json_object *cli_json_box(nf_box box) {
    if (box.min.x > box.max.x) return NULL;
    json_object *object = json_object_new_object();
    json_object_object_add(object, "min", cli_json_vec3(box.min));
    json_object_object_add(object, "max", cli_json_vec3(box.max));
    return object;
}

json_object *cli_json_timing(nf_timing timing) {
    json_object *object = json_object_new_object();
    json_object_object_add(object, "median", number_with_digits(timing.median, 4));
    json_object_object_add(object, "p99", number_with_digits(timing.p99, 4));
    return object;
}

void cli_json_print(json_object *object) {
    enum { REPLACEMENT = 0xFFFD };
    // A file's name may be any bytes, but JSON must be valid UTF-8.
    for (const char *text = json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE); *text;) {
        const char *start = text;
        if (nf_utf8_next(&text) == REPLACEMENT)
            fputs("\\ufffd", stdout);
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
    putchar('\n');
}

json_object *cli_json_frame(const nf_frame *frame, uint64_t entities, uint64_t drawn) {
    json_object *object = json_object_new_object();
    nf_backend backend = nf_device_get_caps(frame->device).backend;
    json_object_object_add(object, "backend", cli_json_text(nf_backend_name(backend)));
    json_object_object_add(object, "entities", json_object_new_uint64(entities));
    json_object_object_add(object, "drawn", json_object_new_uint64(drawn));
    json_object_object_add(object, "batches",
                           json_object_new_uint64(nf_device_get_stats(frame->device).batches));
    json_object_object_add(object, "frame_ms", cli_json_timing(nf_app_get_stats(frame->app).frame_ms));
    return object;
}
