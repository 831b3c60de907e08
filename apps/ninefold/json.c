#include "json.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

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
    // iconv finds where the valid text ends. UTF-16 is the target because it cannot hold what JSON forbids.
    iconv_t checker = iconv_open("UTF-16LE", "UTF-8");
    char *text = (char *)json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE);
    for (size_t left = strlen(text); left;) {
        char scratch[4096], *out = scratch, *start = text;
        size_t room = sizeof scratch;
        bool invalid = iconv(checker, &text, &left, &out, &room) == (size_t)-1 && errno != E2BIG;
        fwrite(start, 1, (size_t)(text - start), stdout);
        if (!invalid) continue;
        fputs("\\ufffd", stdout);
        text++;
        left--;
    }
    putchar('\n');
    iconv_close(checker);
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
