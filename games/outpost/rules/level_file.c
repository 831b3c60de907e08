// Reads a level's file. Its properties and its legend are taken out, and the engine reads the map that is
// left.
#include "rules/level.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NOTE = 512 }; // A longer line can only be a row of the map.

static const char BLANKS[] = " \t", BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static char *lower_case(char *text) {
    for (char *c = text; *c; c++) *c = (char)tolower((unsigned char)*c);
    return text;
}

// A spreadsheet pads a line with separators, and may quote it.
static char *trim(char *text) {
    size_t length = strlen(text);
    while (length && strchr(" \t,;\"", text[length - 1])) text[--length] = '\0';
    return text + strspn(text, " \t\"");
}

static bool set_theme(op_level *level, const char *name, nf_error *err) {
    for (level->theme = 0; level->theme < OP_THEMES; level->theme++)
        if (!strcmp(name, op_theme_names[level->theme])) return true;
    return nf_fail(err, NF_ERR_FORMAT,
                   "unknown theme '%s'; expected courtyard, desert, harbour, snow, jungle or reactor", name);
}

static bool issue_weapons(op_level *level, const char *names, nf_error *err) {
    while (*names) {
        size_t length = strcspn(names, " \t,;");
        op_weapon weapon = 0;
        while (weapon < OP_WEAPONS && (strlen(op_weapon_specs[weapon].name) != length ||
                                       strncmp(names, op_weapon_specs[weapon].name, length) != 0))
            weapon++;
        if (weapon == OP_WEAPONS)
            return nf_fail(err, NF_ERR_FORMAT, "unknown weapon '%.*s'; expected shotgun, rifle or launcher",
                           (int)length, names);
        level->weapons |= 1u << weapon;
        names += length + strspn(names + length, " \t,;");
    }
    return true;
}

typedef struct {
    op_level *level;
    const char *path;
    size_t line;
    nf_log log;
} reader;

static bool set_property(const reader *r, const char *key, char *value, nf_error *err) {
    op_level *level = r->level;
    if (!strcmp(key, "theme")) return set_theme(level, lower_case(value), err);
    if (!strcmp(key, "weapons")) return issue_weapons(level, lower_case(value), err);
    if (!strcmp(key, "name"))
        snprintf(level->name, sizeof level->name, "%s", value);
    else if (!strcmp(key, "briefing"))
        snprintf(level->briefing, sizeof level->briefing, "%s", value);
    else
        nf_warn(r->log, r->path, r->line, "'%s' is ignored: a level has a name, theme, briefing and weapons",
                key);
    return true;
}

// Blanks out the line if it is a comment, a property or a part of the legend.
static bool take_note(const reader *r, char *line, size_t length, nf_error *err) {
    char copy[LONGEST_NOTE];
    if (length >= sizeof copy) return true;
    snprintf(copy, sizeof copy, "%.*s", (int)length, line);
    char *text = trim(copy), *comment = strstr(text, "//");
    if (comment) *comment = '\0';
    if (!*text) return true;
    char *colon = strchr(text, ':'), *after_symbol = text + 1 + strspn(text + 1, BLANKS);
    bool is_legend = *after_symbol == '=' && isalpha((unsigned char)*trim(after_symbol + 1));
    bool is_property =
        colon && isalpha((unsigned char)*text) && strcspn(text, "#._") > (size_t)(colon - text);
    if (!is_legend && !is_property) return true;
    memset(line, ' ', length);
    if (is_legend) return op_legend_define(&r->level->legend, *text, lower_case(trim(after_symbol + 1)), err);
    *colon = '\0';
    return set_property(r, lower_case(trim(text)), trim(colon + 1), err);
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
    for (uint8_t symbol = 1; symbol < OP_SYMBOLS; symbol++)
        if (r->level->legend.of[symbol].role != OP_UNUSED && !strchr(".#SE", symbol)) *next++ = (char)symbol;
    return nf_grid_map_load(&(nf_grid_map_desc){r->path, (const char *)file.data, file.size, symbols, r->log},
                            err);
}

bool op_level_load(op_level *level, const char *path, uint64_t seed, nf_log log, nf_error *err) {
    *level = (op_level){.name = "Uncharted", .legend = op_usual_legend};
    reader r = {level, path, .log = log};
    nf_bytes file = nf_file_read(path, err);
    if (file.data && take_notes(&r, (char *)file.data, err)) level->terrain = read_map(&r, file, err);
    nf_bytes_free(&file);
    if (!level->terrain.cells) return false;
    return (op_level_sort_cells(level, err) && op_level_survey(level, seed, err)) ||
           nf_error_locate(err, path, 0, 0);
}
