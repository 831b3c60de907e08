#include "simulate.h"

#include "physics/shot.h"

#include <json.h>
#include <string.h>

#define FASTEST 50.0        // m/s
#define FASTEST_SPIN 5000.0 // rad/s: a little more than a cue can give at that speed.
#define TYPED_ROUNDING 2e-5 // Of metres, and of metres a second, written with five decimals.

enum { LONGEST_LINE = 64 << 10 };

typedef struct {
    pool_ball balls[POOL_MAX_BALLS];
    uint32_t count;
} layout;

static bool read_numbers(json_object *list, const char *key, size_t count, double *numbers, nf_error *err) {
    if (!json_object_is_type(list, json_type_array) || json_object_array_length(list) != count)
        return nf_fail(err, NF_ERR_FORMAT, "\"%s\" must be a list of %zu numbers", key, count);
    for (size_t i = 0; i < count; i++) {
        json_object *item = json_object_array_get_idx(list, i);
        bool number = json_object_is_type(item, json_type_double) || json_object_is_type(item, json_type_int);
        numbers[i] = number ? json_object_get_double(item) : NAN;
        if (!isfinite(numbers[i]))
            return nf_fail(err, NF_ERR_FORMAT, "\"%s\" holds something that is not a finite number", key);
    }
    return true;
}

static bool read_ball(json_object *from, pool_ball *ball, nf_error *err) {
    double position[2] = {NAN}, velocity[2] = {0}, spin[3] = {0};
    bool pocketed = false, read = true;
    if (!json_object_is_type(from, json_type_object))
        return nf_fail(err, NF_ERR_FORMAT, "it must be an object with a \"position\"");
    json_object_iter entry;
    json_object_object_foreachC(from, entry) {
        if (strcmp(entry.key, "position") == 0)
            read = read_numbers(entry.val, entry.key, 2, position, err);
        else if (strcmp(entry.key, "velocity") == 0)
            read = read_numbers(entry.val, entry.key, 2, velocity, err);
        else if (strcmp(entry.key, "spin") == 0)
            read = read_numbers(entry.val, entry.key, 3, spin, err);
        else if (strcmp(entry.key, "pocketed") == 0)
            pocketed = json_object_get_boolean(entry.val);
        else if (strcmp(entry.key, "id") != 0 && strcmp(entry.key, "name") != 0)
            read = nf_fail(err, NF_ERR_FORMAT,
                           "\"%s\" is not one of position, velocity, spin, pocketed, id and name", entry.key);
        if (!read) return false;
    }
    if (isnan(position[0])) return nf_fail(err, NF_ERR_FORMAT, "it has no \"position\"");
    *ball = (pool_ball){.motion = pocketed ? POOL_POCKETED : POOL_STILL,
                        .position = {position[0], position[1]},
                        .velocity = {velocity[0], velocity[1]},
                        .spin = {spin[0], spin[1], spin[2]}};
    return true;
}

static bool check_ball(const layout *table, pool_ball *ball, nf_error *err) {
    if (ball->motion == POOL_POCKETED) return true;
    if (!pool_table_holds(ball->position, TYPED_ROUNDING))
        return nf_fail(err, NF_ERR_ARGUMENT, "(%g, %g) is off the table", ball->position.x, ball->position.y);
    if (vec_length(ball->velocity) > FASTEST)
        return nf_fail(err, NF_ERR_LIMIT, "its speed is above the limit of %g m/s", FASTEST);
    if (vec3_dot(ball->spin, ball->spin) > FASTEST_SPIN * FASTEST_SPIN)
        return nf_fail(err, NF_ERR_LIMIT, "its spin is above the limit of %g rad/s", FASTEST_SPIN);
    for (const pool_ball *other = table->balls; other < ball; other++) {
        double overlap = POOL_BALL_DIAMETER - vec_distance(ball->position, other->position);
        if (other->motion != POOL_POCKETED && overlap > TYPED_ROUNDING)
            return nf_fail(err, NF_ERR_ARGUMENT, "it overlaps ball %u by %.3g mm",
                           (uint32_t)(other - table->balls), overlap * 1000);
    }
    // A spin that was typed to make the ball roll does so, however it was rounded.
    if (vec_length(pool_ball_slip(ball)) < TYPED_ROUNDING) pool_ball_grip(ball);
    return true;
}

static bool read_layout(json_object *shot, layout *table, nf_error *err) {
    json_object *balls = json_object_object_get(shot, "balls");
    if (!json_object_is_type(balls, json_type_array))
        return nf_fail(err, NF_ERR_FORMAT, "expected an object with a list of \"balls\"");
    size_t count = json_object_array_length(balls);
    if (count > POOL_MAX_BALLS)
        return nf_fail(err, NF_ERR_LIMIT, "%zu balls; the limit is %d", count, POOL_MAX_BALLS);
    for (table->count = 0; table->count < count; table->count++) {
        pool_ball *ball = &table->balls[table->count];
        if (!read_ball(json_object_array_get_idx(balls, table->count), ball, err) ||
            !check_ball(table, ball, err))
            return nf_fail(err, err->code, "ball %u: %s", table->count, err->cause);
    }
    return true;
}

// Only numbers and fixed words are written, so nothing needs escaping.
static void write_result(FILE *results, const pool_shot *shot) {
    fprintf(results, "{\"seconds\": %.9g, \"events\": %u, \"balls\": [", shot->time, shot->event_count);
    for (const pool_ball *ball = shot->balls; ball < shot->balls + shot->ball_count; ball++)
        fprintf(results, "%s{\"position\": [%.10g, %.10g], \"pocketed\": %s}",
                ball == shot->balls ? "" : ", ", ball->position.x, ball->position.y,
                ball->motion == POOL_POCKETED ? "true" : "false");
    fputs("]}\n", results);
    fflush(results); // A program at the other end of a pipe may wait for it before it sends more.
}

static bool simulate_line(const char *line, json_tokener *parser, FILE *results, bool ideal, nf_error *err) {
    json_tokener_reset(parser);
    json_object *parsed = json_tokener_parse_ex(parser, line, -1);
    if (json_tokener_get_error(parser) != json_tokener_success)
        return nf_fail(err, NF_ERR_FORMAT, "not one line of JSON: %s",
                       json_tokener_error_desc(json_tokener_get_error(parser)));
    layout table = {.count = 0};
    bool read = line[json_tokener_get_parse_end(parser)]
                    ? nf_fail(err, NF_ERR_FORMAT, "more follows the shot; give one to a line")
                    : read_layout(parsed, &table, err);
    json_object_put(parsed);
    if (!read) return false;
    pool_shot shot;
    pool_shot_begin(&shot, table.balls, table.count, ideal);
    for (pool_event event; pool_shot_step(&shot, INFINITY, &event);) continue;
    if (shot.event_count == POOL_MAX_EVENTS)
        return nf_fail(err, NF_ERR_LIMIT, "the shot passed the limit of %d events", POOL_MAX_EVENTS);
    write_result(results, &shot);
    return true;
}

// Lines end with LF, CRLF or CR. Returns the length, which may be more than was kept, or -1 at the end.
static ptrdiff_t read_line(FILE *shots, char line[LONGEST_LINE + 1], bool *after_return) {
    ptrdiff_t length = 0;
    int next = getc(shots);
    if (next == '\n' && *after_return) next = getc(shots);
    if (next == EOF) return -1;
    for (; next != EOF && next != '\n' && next != '\r'; next = getc(shots), length++)
        if (length < LONGEST_LINE) line[length] = (char)(next ? next : 1); // A NUL must not end it early.
    line[length < LONGEST_LINE ? length : LONGEST_LINE] = '\0';
    *after_return = next == '\r';
    return length;
}

bool pool_simulate(FILE *shots, FILE *results, bool ideal, nf_log errors) {
    const char *name = "standard input";
    json_tokener *parser = json_tokener_new();
    if (!parser) {
        nf_warn(errors, name, 0, "out of memory");
        return false;
    }
    char line[LONGEST_LINE + 1] = "";
    bool all_good = true, after_return = false;
    size_t number = 0;
    for (ptrdiff_t length; (length = read_line(shots, line, &after_return)) >= 0;) {
        const char *text = line + (length >= 3 && memcmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
        number++;
        nf_error err;
        if (length > LONGEST_LINE)
            nf_fail(&err, NF_ERR_LIMIT, "the line is past the limit of %d bytes", LONGEST_LINE);
        else if (strncmp(line, "\xff\xfe", 2) == 0 || strncmp(line, "\xfe\xff", 2) == 0)
            nf_fail(&err, NF_ERR_FORMAT, "this is UTF-16; save it as UTF-8");
        else if (!text[strspn(text, " \t")] || simulate_line(text, parser, results, ideal, &err))
            continue;
        nf_warn(errors, name, number, "%s", err.cause);
        all_good = false;
    }
    json_tokener_free(parser);
    if (ferror(shots) || ferror(results))
        nf_warn(errors, NULL, 0, "cannot %s", ferror(shots) ? "read the shots" : "write the results");
    return all_good && !ferror(shots) && !ferror(results);
}
