// Reads JSON values into records, and says exactly where one is wrong.
#include "core/assert.h"
#include "core/error.h"
#include "scene/file/file_format.h"

#include <ctype.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each level of nodes is an object within an array. Finding a warning's line reads the text again.
enum { MAX_JSON_DEPTH = 2 * NFI_MAX_SCENE_DEPTH + 8, MAX_WARNINGS = 20 };

// ---- Places ----

static size_t line_of(const nfi_json_file *file, const char *at) {
    NFI_ASSERT(at >= file->text && at <= file->text + file->size + 1);
    size_t line = 1;
    for (const char *c = file->text; c < at; c++) line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return line;
}

// Past spaces, comments and the punctuation between values.
static const char *skip_blanks(const char *at) {
    for (;;) {
        at += strspn(at, " \t\r\n,:");
        const char *close = strncmp(at, "/*", 2) == 0 ? strstr(at, "*/") : NULL;
        if (close)
            at = close + 2;
        else if (strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\n");
        else
            return at;
    }
}

// Reads the value at *at and moves past it. *at becomes NULL if there is none.
static json_object *take_value(const nfi_json_file *file, json_tokener *tokener, const char **at) {
    json_tokener_reset(tokener);
    json_object *value = json_tokener_parse_ex(tokener, *at, (int)(file->text + file->size - *at) + 1);
    bool read = json_tokener_get_error(tokener) == json_tokener_success;
    *at = read ? skip_blanks(*at + json_tokener_get_parse_end(tokener)) : NULL;
    return value;
}

// json-c keeps no positions, so this follows the place through the text. A key that is missing gives
// its object's position.
static const char *find_place(const nfi_json_file *file, json_tokener *tokener, const nfi_json_place *place) {
    if (!place) return skip_blanks(file->text);
    const char *found = find_place(file, tokener, place->parent);
    const char *at = *found == '{' || *found == '[' ? skip_blanks(found + 1) : NULL;
    for (size_t index = 0; at && *at != '}' && *at != ']'; index++) {
        json_object *key = place->key ? take_value(file, tokener, &at) : NULL;
        bool matches = key ? strcmp(json_object_get_string(key), place->key) == 0 : index == place->index;
        json_object_put(key);
        if (at && matches) return at;
        if (at) json_object_put(take_value(file, tokener, &at));
    }
    return found;
}

static size_t line_of_place(const nfi_json_file *file, const nfi_json_place *place) {
    json_tokener *tokener = json_tokener_new_ex(MAX_JSON_DEPTH);
    if (!tokener) return 0;
    size_t line = line_of(file, find_place(file, tokener, place));
    json_tokener_free(tokener);
    return line;
}

typedef struct {
    char text[160];
} place_name;

// "nodes[2].light.range", or its last steps if it is deep.
static void name_place(const nfi_json_place *place, uint32_t steps, place_name *name) {
    if (!place || !steps) {
        snprintf(name->text, sizeof name->text, "%s", place ? "..." : "");
        return;
    }
    name_place(place->parent, steps - 1, name);
    size_t used = strlen(name->text);
    if (place->key)
        snprintf(name->text + used, sizeof name->text - used, "%s%s", used ? "." : "", place->key);
    else
        snprintf(name->text + used, sizeof name->text - used, "[%zu]", place->index);
}

static place_name place_name_of(const nfi_json_place *place) {
    place_name name = {"the file"};
    if (place) name_place(place, 10, &name);
    return name;
}

bool nfi_json_expected(const nfi_json_file *file, const nfi_json_place *place, json_object *found,
                       const char *expected) {
    enum { MOST_SHOWN = 40 };
    const char *text =
        found ? json_object_to_json_string_ext(found, JSON_C_TO_STRING_NOSLASHESCAPE) : "nothing";
    nf_fail(file->err, NF_ERR_FORMAT, "%s: expected %s, but found %.*s%s", place_name_of(place).text,
            expected, MOST_SHOWN, text, strlen(text) > MOST_SHOWN ? "..." : "");
    return nf_error_locate(file->err, file->path, line_of_place(file, place), 0);
}

bool nfi_json_blame(const nfi_json_file *file, const nfi_json_place *place) {
    NFI_ASSERT(file->err->code != NF_OK);
    nf_fail(file->err, file->err->code, "%s: %s", place_name_of(place).text,
            nf_error_describe(file->err).text);
    return nf_error_locate(file->err, file->path, line_of_place(file, place), 0);
}

json_object *nfi_json_parse(nfi_json_file *file) {
    if (strncmp(file->text, "\xEF\xBB\xBF", 3) == 0) {
        file->text += 3;
        file->size -= 3;
    }
    NFI_ASSERT(file->text[file->size] == 0); // json-c is given the end mark too.
    json_tokener *tokener = json_tokener_new_ex(MAX_JSON_DEPTH);
    if (!tokener) {
        nfi_fail_memory(file->err);
        return NULL;
    }
    json_object *top = json_tokener_parse_ex(tokener, file->text, (int)file->size + 1);
    enum json_tokener_error error = json_tokener_get_error(tokener);
    size_t used = json_tokener_get_parse_end(tokener);
    const char *end = file->text + (used < file->size ? used : file->size);
    json_tokener_free(tokener);
    if (strlen(file->text) != file->size)
        nf_fail(file->err, NF_ERR_FORMAT, "this is not plain text: save the scene as UTF-8");
    else if (error == json_tokener_error_depth)
        nf_fail(file->err, NF_ERR_LIMIT, "the nesting is past the limit of 1,024 levels");
    else if (error != json_tokener_success)
        nf_fail(file->err, NF_ERR_FORMAT, "this is not JSON: %s", json_tokener_error_desc(error));
    else if (!json_object_is_type(top, json_type_object) || *skip_blanks(end))
        nf_fail(file->err, NF_ERR_FORMAT, "expected one JSON object, in { }, and nothing after it");
    else
        return top;
    json_object_put(top);
    nf_error_locate(file->err, file->path, line_of(file, end), 0);
    return NULL;
}

// ---- Values ----

static bool read_number(json_object *value, double least, double most, double *number) {
    *number = json_object_get_double(value);
    return (json_object_is_type(value, json_type_double) || json_object_is_type(value, json_type_int)) &&
           *number >= least && *number <= most;
}

static bool read_float(json_object *value, double least, double most, float *to) {
    double number;
    if (!read_number(value, least, most, &number)) return false;
    *to = (float)number;
    return true;
}

static size_t length_of(json_object *value) {
    return json_object_is_type(value, json_type_array) ? json_object_array_length(value) : 0;
}

static bool read_floats(json_object *value, size_t count, float *to) {
    if (count == 1) return read_float(value, -FLT_MAX, FLT_MAX, to);
    size_t length = length_of(value), each = count == 16 && length == 4 ? 4 : 1; // A matrix may come in rows.
    for (size_t i = 0; i < length; i++)
        if (length * each != count || !read_floats(json_object_array_get_idx(value, i), each, to + i * each))
            return false;
    return length > 0;
}

static bool read_color(json_object *value, nf_color *color) {
    float parts[4] = {0, 0, 0, 1};
    const char *text = json_object_is_type(value, json_type_string) ? json_object_get_string(value) : "";
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits == 6 || digits == 8) && !text[digits + 1]) {
        for (size_t i = 0; i < digits / 2; i++)
            parts[i] = (float)strtoul((char[]){text[1 + 2 * i], text[2 + 2 * i], 0}, NULL, 16) / 255;
    } else if (!read_floats(value, length_of(value) == 4 ? 4 : 3, parts)) {
        return false;
    }
    *color = nf_color_nonzero((nf_color){parts[0], parts[1], parts[2], parts[3]});
    // Far past any real light: these are bytes.
    return nf_min(parts[0], nf_min(parts[1], parts[2])) >= 0 &&
           nf_max(parts[0], nf_max(parts[1], parts[2])) <= 32;
}

static size_t common_start(const char *a, const char *b) {
    size_t length = 0;
    while (a[length] && tolower((unsigned char)a[length]) == tolower((unsigned char)b[length])) length++;
    return length;
}

static bool read_choice(json_object *value, const char *words, uint32_t *choice) {
    const char *word = value ? json_object_get_string(value) : "";
    for (*choice = 0; *words; ++*choice) {
        size_t length = strcspn(words, "|");
        if (strlen(word) == length && common_start(word, words) == length) return true;
        words += length + (words[length] == '|');
    }
    return false;
}

// From the scene file's folder, with either kind of slash.
static const char *resolve_path(nfi_json_file *file, const char *given) {
    const char *name = file->path;
    for (const char *slash; (slash = strpbrk(name, "/\\"));) name = slash + 1;
    bool absolute = *given == '/' || *given == '\\' || given[1] == ':';
    size_t folder = absolute ? 0 : (size_t)(name - file->path), size = folder + strlen(given) + 1;
    char *path = nfi_arena_take(&file->arena, size, 1);
    if (!path) return NULL;
    snprintf(path, size, "%.*s%s", (int)folder, file->path, given);
    for (char *slash = path + folder; (slash = strchr(slash, '\\'));) *slash = '/';
    return path;
}

// False if the value is not of the field's kind.
static bool read_plain(json_object *value, const nfi_field *field, void *to) {
    NFI_ASSERT(field->type != NFI_FIELD_RECORD);
    NFI_ASSERT(field->type != NFI_FIELD_NUMBERS || field->size == field->count * sizeof(float));
    NFI_ASSERT(field->type != NFI_FIELD_CHOICE || field->size == sizeof(uint32_t));
    float *floats = to;
    double number;
    switch (field->type) {
    case NFI_FIELD_NUMBERS: return read_floats(value, field->count, to);
    case NFI_FIELD_SIZE: return read_float(value, 0, FLT_MAX, to);
    case NFI_FIELD_DEGREES:
        if (!read_float(value, 0, field->count, floats)) return false;
        *floats = nf_radians(*floats);
        return true;
    case NFI_FIELD_SCALE:
        if (!read_floats(value, 1, floats)) return read_floats(value, 3, floats);
        floats[1] = floats[2] = floats[0];
        return floats[0] != 0;
    case NFI_FIELD_COLOR: return read_color(value, to);
    case NFI_FIELD_WHOLE:
        if (!read_number(value, 0, field->count, &number) || number != floor(number)) return false;
        *(uint32_t *)to = (uint32_t)number;
        return true;
    case NFI_FIELD_TAG:
        *(uint64_t *)to = json_object_get_uint64(value);
        return json_object_is_type(value, json_type_int) && json_object_get_int64(value) >= 0;
    case NFI_FIELD_BOOL:
    case NFI_FIELD_NOT:
        *(bool *)to = json_object_get_boolean(value) != (field->type == NFI_FIELD_NOT);
        return json_object_is_type(value, json_type_boolean);
    case NFI_FIELD_CHOICE: return read_choice(value, field->words, to);
    case NFI_FIELD_TEXT:
    case NFI_FIELD_PATH:
        *(const char **)to = json_object_get_string(value);
        return json_object_is_type(value, json_type_string) &&
               (field->type == NFI_FIELD_TEXT || json_object_get_string_len(value) > 0);
    default: *(json_object **)to = value; return true;
    }
}

static bool fail_field(const nfi_json_file *file, const nfi_json_place *place, json_object *value,
                       const nfi_field *field) {
    static const char *const kinds[] = {
        [NFI_FIELD_NUMBERS] = "a number",
        [NFI_FIELD_SIZE] = "a number that is not negative",
        [NFI_FIELD_DEGREES] = "an angle in degrees",
        [NFI_FIELD_SCALE] = "a number other than 0, or a list of 3 numbers",
        [NFI_FIELD_COLOR] = "a colour, as \"#rrggbb\" or [red, green, blue] from 0 to 1",
        [NFI_FIELD_WHOLE] = "a whole number",
        [NFI_FIELD_TAG] = "a whole number that is not negative",
        [NFI_FIELD_BOOL] = "true or false",
        [NFI_FIELD_NOT] = "true or false",
        [NFI_FIELD_CHOICE] = "one of ",
        [NFI_FIELD_TEXT] = "text in quotes",
        [NFI_FIELD_PATH] = "a file's path in quotes",
    };
    NFI_ASSERT(field->type < NF_COUNT(kinds)); // A record or a raw value is never wrong here.
    char expected[160];
    if (field->type == NFI_FIELD_NUMBERS && field->count > 1)
        snprintf(expected, sizeof expected, "a list of %u numbers", field->count);
    else if (field->count > 1 && field->type != NFI_FIELD_SCALE)
        snprintf(expected, sizeof expected, "%s from 0 to %u", kinds[field->type], field->count);
    else
        snprintf(expected, sizeof expected, "%s%s", kinds[field->type], field->words ? field->words : "");
    return nfi_json_expected(file, place, value, expected);
}

static void keep_zero(float *numbers, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (numbers[i] != 0) return;
    for (uint32_t i = 0; i < count; i++) numbers[i] = NF_ALMOST_ZERO;
}

bool nfi_json_read_field(nfi_json_file *file, const nfi_json_place *place, json_object *value,
                         const nfi_field *field, void *record) {
    void *to = (char *)record + field->offset;
    if (field->type == NFI_FIELD_RECORD) {
        bool is_switch = json_object_is_type(value, json_type_boolean);
        *(nfi_presence *)to = is_switch && !json_object_get_boolean(value) ? NFI_REFUSED : NFI_PRESENT;
        if (json_object_is_type(value, json_type_string) && field->fields->type == NFI_FIELD_PATH)
            return nfi_json_read_field(file, place, value, field->fields, to);
        return is_switch || nfi_json_read(file, place, value, field->fields, to);
    }
    if (!read_plain(value, field, to)) return fail_field(file, place, value, field);
    if (field->true_zero) keep_zero(to, field->count);
    if (field->type != NFI_FIELD_PATH) return true;
    const char **path = to;
    return (*path = resolve_path(file, *path)) || nfi_fail_memory(file->err);
}

static void warn_unknown(nfi_json_file *file, const nfi_json_place *place, const nfi_field *fields) {
    if (++file->warnings > MAX_WARNINGS) {
        if (file->warnings == MAX_WARNINGS + 1) nf_warn(file->log, file->path, 0, "more unknown keys follow");
        return;
    }
    const nfi_field *nearest = fields;
    for (; fields->key; fields++)
        if (common_start(place->key, fields->key) > common_start(place->key, nearest->key)) nearest = fields;
    bool is_near = common_start(place->key, nearest->key) >= 3;
    nf_warn(file->log, file->path, line_of_place(file, place), "%s: unknown key%s%s%s",
            place_name_of(place).text, is_near ? "; is it \"" : "", is_near ? nearest->key : "",
            is_near ? "\"?" : "");
}

bool nfi_json_read(nfi_json_file *file, const nfi_json_place *place, json_object *object,
                   const nfi_field *fields, void *record) {
    if (!json_object_is_type(object, json_type_object))
        return nfi_json_expected(file, place, object, "an object, in { }");
    json_object_iter member;
    json_object_object_foreachC(object, member) {
        const nfi_field *field = fields;
        while (field->key && strcmp(field->key, member.key) != 0) field++;
        nfi_json_place here = {place, member.key};
        if (!field->key)
            warn_unknown(file, &here, fields);
        else if (member.val && !nfi_json_read_field(file, &here, member.val, field, record))
            return false;
    }
    return true;
}
