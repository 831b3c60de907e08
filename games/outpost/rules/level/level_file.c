// Reads a level's file. Its properties and its legend are taken out, and the engine reads the map that is
// left.
#include "rules/level/level.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, LONGEST_NOTE = 512 };

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static char *lower_case(char *text) {
    for (char *c = text; *c; c++) *c = (char)tolower((unsigned char)*c);
    return text;
}

// A spreadsheet pads a line with separators, and may quote it.
static char *trim(char *text) {
    size_t length = strlen(text);
    while (length && strchr(" \t,;\"", text[length - 1])) text[--length] = '\0';
    return text + strspn(text, " \t,;\"");
}

typedef struct {
    op_level *level;
    const char *path;
    size_t line;
    nf_log log;
} reader;

static bool check_version(const reader *r, char *value, nf_error *err) {
    (void)r;
    return strtod(value, NULL) == FORMAT_VERSION ||
           nf_fail(err, NF_ERR_UNSUPPORTED, "the level is of version '%s', and this game reads version %d",
                   value, FORMAT_VERSION);
}

static bool copy_text(const reader *r, char *to, size_t size, const char *value) {
    if (snprintf(to, size, "%s", value) >= (int)size)
        nf_warn(r->log, r->path, r->line, "only the first %d bytes of this are shown", (int)size - 1);
    return true;
}

static bool set_name(const reader *r, char *value, nf_error *err) {
    (void)err;
    return copy_text(r, r->level->name, sizeof r->level->name, value);
}

static bool set_briefing(const reader *r, char *value, nf_error *err) {
    (void)err;
    return copy_text(r, r->level->briefing, sizeof r->level->briefing, value);
}

// The place of a word among names, or `count`.
static uint32_t find_name(char *word, const char *const *names, uint32_t count) {
    uint32_t place = 0;
    lower_case(word);
    while (place < count && strcmp(word, names[place]) != 0) place++;
    return place;
}

static bool set_theme(const reader *r, char *value, nf_error *err) {
    r->level->theme = find_name(value, op_theme_names, OP_THEMES);
    return r->level->theme < OP_THEMES ||
           nf_fail(err, NF_ERR_FORMAT,
                   "unknown theme '%s'; expected courtyard, desert, harbour, snow, jungle or reactor", value);
}

static bool set_facing(const reader *r, char *value, nf_error *err) {
    static const char *const ways[] = {"north", "east", "south", "west"};
    uint32_t quarters = find_name(value, ways, NF_COUNT(ways));
    r->level->has_facing = true;
    r->level->facing = (float)quarters * NF_PIF / 2;
    return quarters < NF_COUNT(ways) ||
           nf_fail(err, NF_ERR_FORMAT, "unknown way '%s'; expected north, east, south or west", value);
}

static bool issue_weapons(const reader *r, char *names, nf_error *err) {
    lower_case(names);
    while (*names) {
        size_t length = strcspn(names, " \t,;");
        op_weapon weapon = 0;
        while (weapon < OP_WEAPONS && (strlen(op_weapon_specs[weapon].name) != length ||
                                       strncmp(names, op_weapon_specs[weapon].name, length) != 0))
            weapon++;
        if (weapon == OP_WEAPONS)
            return nf_fail(err, NF_ERR_FORMAT, "unknown weapon '%.*s'; expected shotgun, rifle or launcher",
                           (int)length, names);
        r->level->weapons |= 1u << weapon;
        names += length + strspn(names + length, " \t,;");
    }
    return true;
}

static const struct {
    const char *key;
    bool (*set)(const reader *r, char *value, nf_error *err);
} properties[] = {
    {"version", check_version}, {"name", set_name},     {"briefing", set_briefing},
    {"theme", set_theme},       {"facing", set_facing}, {"weapons", issue_weapons},
};

// Blanks out the line if it is a property or a part of the legend. Either may have ':' or '='.
static bool take_note(const reader *r, char *line, size_t length, nf_error *err) {
    char copy[LONGEST_NOTE];
    snprintf(copy, sizeof copy, "%.*s", (int)length, line);
    char *comment = strstr(copy, "//");
    if (comment) *comment = '\0';
    char *sign = strpbrk(copy, ":=");
    if (!sign) return true;
    bool has_colon = *sign == ':';
    *sign = '\0';
    char *key = trim(copy), *value = trim(sign + 1);
    if (strlen(key) == 1 && isalpha((unsigned char)*value)) {
        memset(line, ' ', length);
        return op_legend_define(&r->level->legend, *key, lower_case(value), err);
    }
    lower_case(key);
    for (size_t i = 0; i < NF_COUNT(properties); i++) {
        if (strcmp(key, properties[i].key) != 0) continue;
        memset(line, ' ', length);
        return properties[i].set(r, value, err);
    }
    // What is left may be a row with a wrong symbol, or declare a C array: the map's reader knows both.
    if (!has_colon || !isalpha((unsigned char)*key) || strpbrk(key, "#._")) return true;
    memset(line, ' ', length);
    nf_warn(r->log, r->path, r->line,
            "'%s' is ignored: a level has a version, name, briefing, theme, facing and weapons", key);
    return true;
}

static bool take_notes(reader *r, char *text, nf_error *err) {
    if (!strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK))) text += strlen(BYTE_ORDER_MARK);
    for (r->line = 1; *text; r->line++) {
        size_t length = strcspn(text, "\r\n");
        if (!take_note(r, text, length, err)) return nf_error_locate(err, r->path, r->line, 0);
        text += length;
        text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0';
    }
    return true;
}

static nf_grid_map read_map(const reader *r, nf_bytes file, nf_error *err) {
    char symbols[OP_SYMBOLS] = "", *next = symbols;
    for (int symbol = 1; symbol < OP_SYMBOLS; symbol++)
        if (r->level->legend.of[symbol].role != OP_UNUSED && !strchr(".#SE", symbol)) *next++ = (char)symbol;
    return nf_grid_map_load(&(nf_grid_map_desc){.path = r->path,
                                                .text = (const char *)file.data,
                                                .size = file.size,
                                                .symbols = symbols,
                                                .log = r->log},
                            err);
}

bool op_level_read(op_level *level, nf_bytes text, const char *path, uint64_t seed, nf_log log,
                   nf_error *err) {
    *level = (op_level){.name = "Uncharted Ground", .legend = op_usual_legend};
    reader r = {.level = level, .path = path, .log = log};
    nf_bytes copy = {.data = calloc(text.size + 1, 1), .size = text.size}; // Its notes get blanked out.
    if (!copy.data) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    if (text.size) memcpy(copy.data, text.data, text.size);
    if (take_notes(&r, (char *)copy.data, err)) level->terrain = read_map(&r, copy, err);
    nf_bytes_free(&copy);
    if (!level->terrain.cells) return false;
    return (op_level_sort_cells(level, err) && op_level_survey(level, seed, err)) ||
           nf_error_locate(err, path, 0, 0);
}

bool op_level_load(op_level *level, const char *path, uint64_t seed, nf_log log, nf_error *err) {
    *level = (op_level){0};
    nf_bytes text = nf_file_read(path, err);
    bool done = text.data && op_level_read(level, text, path, seed, log, err);
    nf_bytes_free(&text);
    return done;
}
