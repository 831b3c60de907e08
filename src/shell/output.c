#include "shell/output.h"

#include "core/error.h"
#include "round/rules.h"
#include "shell/store/store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool make_line(nf_bytes *output, const char *start, const char *rest, nf_error *err) {
    size_t size = strlen(start) + strlen(rest) + 1;
    char *line = malloc(size + 1);
    if (!line) return nfi_fail_memory(err);
    snprintf(line, size + 1, "%s%s\n", start, rest);
    *output = (nf_bytes){.data = (uint8_t *)line, .size = size};
    return true;
}

bool nfi_output_version(nf_bytes *output, nf_error *err) {
    return make_line(output, "ninefold ", nf_version(), err);
}

// Takes the object. It is not whole if memory ran out for a part.
static bool make_json_line(nf_bytes *output, json_object *object, bool is_whole, nf_error *err) {
    const char *text = is_whole ? json_object_to_json_string_ext(object, JSON_C_TO_STRING_SPACED) : NULL;
    bool done = text ? make_line(output, text, "", err) : nfi_fail_memory(err);
    json_object_put(object);
    return done;
}

bool nfi_output_seed(nf_bytes *output, uint64_t seed, nf_error *err) {
    json_object *object = json_object_new_object();
    return make_json_line(output, object, nfi_store_add(object, "seed", json_object_new_uint64(seed)), err);
}

static json_object *in_thousandths(double number) {
    json_object *value = json_object_new_double(number);
    if (value) json_object_set_serializer(value, json_object_double_to_json_string, "%.3f", NULL);
    return value;
}

static bool add_timing(json_object *parent, const char *key, nf_timing timing) {
    json_object *object = nfi_store_add(parent, key, json_object_new_object());
    return nfi_store_add(object, "median", in_thousandths(timing.median)) &&
           nfi_store_add(object, "p99", in_thousandths(timing.p99));
}

bool nfi_output_result(nf_game_report *report, nf_app_stats stats, const char *backend, nf_error *err) {
    const nf_game_result *result = &report->result;
    nfi_word hash, outcome = nfi_word_at("unfinished|won|lost", result->outcome);
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64, result->state_hash);
    json_object *object = json_object_new_object();
    bool is_whole = nfi_store_add(object, "ticks", json_object_new_uint64(result->ticks)) &&
                    nfi_store_add(object, "state_hash", json_object_new_string(hash.text)) &&
                    nfi_store_add(object, "outcome", json_object_new_string(outcome.text)) &&
                    nfi_store_add(object, "score", json_object_new_int64(result->score)) &&
                    nfi_store_add(object, "seed", json_object_new_uint64(result->seed)) &&
                    nfi_store_add(object, "backend", json_object_new_string(backend)) &&
                    add_timing(object, "frame_ms", stats.frame_ms) &&
                    add_timing(object, "draw_ms", stats.draw_ms);
    return make_json_line(&report->output, object, is_whole, err);
}
