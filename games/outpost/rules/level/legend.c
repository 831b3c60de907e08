#include "rules/level/legend.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LOWEST_HEIGHT = -10, GREATEST_HEIGHT = 60, WALL_HEIGHT = 5 };

const op_legend op_usual_legend = {{
    ['.'] = {OP_FLOOR, OP_GROUND},
    ['_'] = {OP_FLOOR, OP_PATH},
    ['2'] = {OP_FLOOR, OP_PATH, 0.5f},
    ['3'] = {OP_FLOOR, OP_PATH, 1},
    ['4'] = {OP_FLOOR, OP_PATH, 1.5f},
    ['5'] = {OP_FLOOR, OP_PATH, 2},
    ['6'] = {OP_FLOOR, OP_PATH, 2.5f},
    ['~'] = {OP_FLOOR, OP_WATER, -0.4f},
    ['i'] = {OP_FLOOR, OP_ICE},
    ['^'] = {OP_FLOOR, OP_ACID, -0.3f},
    ['#'] = {OP_WALL, 0, WALL_HEIGHT},
    ['%'] = {OP_WALL, 1, 6.25f},
    ['&'] = {OP_WALL, 2, WALL_HEIGHT},
    ['M'] = {OP_WALL, 1, 10},
    ['T'] = {OP_WALL, 0, 12.5f},
    ['-'] = {OP_WALL, 2, 1.15f},
    ['D'] = {OP_DOOR, OP_NO_KEY},
    ['R'] = {OP_DOOR, OP_RED_KEY},
    ['B'] = {OP_DOOR, OP_BLUE_KEY},
    ['G'] = {OP_DOOR, OP_GOLD_KEY},
    ['?'] = {OP_SECRET},
    ['!'] = {OP_AMBUSH},
    ['c'] = {OP_PROP, OP_CRATE},
    ['o'] = {OP_PROP, OP_BARREL},
    ['l'] = {OP_PROP, OP_LAMP},
    ['m'] = {OP_PROP, OP_MAST},
    ['d'] = {OP_PROP, OP_DISH},
    ['q'] = {OP_PROP, OP_ROCK},
    ['y'] = {OP_PROP, OP_CACTUS},
    ['t'] = {OP_PROP, OP_PALM},
    ['f'] = {OP_PROP, OP_PINE},
    ['I'] = {OP_PROP, OP_COLUMN},
    ['C'] = {OP_PROP, OP_CONTAINER},
    ['O'] = {OP_PROP, OP_TANK},
    ['Y'] = {OP_PROP, OP_PYLON},
    ['+'] = {OP_PICKUP, OP_HEALTH},
    ['a'] = {OP_PICKUP, OP_ARMOUR},
    ['h'] = {OP_PICKUP, OP_SHELLS},
    ['*'] = {OP_PICKUP, OP_BULLETS},
    ['k'] = {OP_PICKUP, OP_ROCKETS},
    ['7'] = {OP_PICKUP, OP_SHOTGUN_PICKUP},
    ['8'] = {OP_PICKUP, OP_RIFLE_PICKUP},
    ['9'] = {OP_PICKUP, OP_LAUNCHER_PICKUP},
    ['r'] = {OP_PICKUP, OP_RED_PICKUP},
    ['b'] = {OP_PICKUP, OP_BLUE_PICKUP},
    ['g'] = {OP_PICKUP, OP_GOLD_PICKUP},
    ['U'] = {OP_ENEMY, OP_GRUNT},
    ['N'] = {OP_ENEMY, OP_RUNNER},
    ['P'] = {OP_ENEMY, OP_GUNNER},
    ['H'] = {OP_ENEMY, OP_BRUTE},
    ['X'] = {OP_ENEMY, OP_BOSS},
    ['S'] = {OP_START},
    ['E'] = {OP_EXIT},
}};

static const struct {
    const char *word;
    op_meaning meaning;
} terrain_words[] = {
    {"floor", {OP_FLOOR, OP_GROUND}},
    {"path", {OP_FLOOR, OP_PATH}},
    {"water", {OP_FLOOR, OP_WATER, -0.4f}},
    {"ice", {OP_FLOOR, OP_ICE}},
    {"acid", {OP_FLOOR, OP_ACID, -0.3f}},
    {"wall", {OP_WALL, 0, WALL_HEIGHT}},
    {"wall1", {OP_WALL, 0, WALL_HEIGHT}},
    {"wall2", {OP_WALL, 1, WALL_HEIGHT}},
    {"wall3", {OP_WALL, 2, WALL_HEIGHT}},
    {"door", {OP_DOOR, OP_NO_KEY}},
    {"door_red", {OP_DOOR, OP_RED_KEY}},
    {"door_blue", {OP_DOOR, OP_BLUE_KEY}},
    {"door_gold", {OP_DOOR, OP_GOLD_KEY}},
    {"secret", {OP_SECRET}},
    {"ambush", {OP_AMBUSH}},
    {"start", {OP_START}},
    {"exit", {OP_EXIT}},
};

static op_meaning meaning_of(const char *word) {
    for (size_t i = 0; i < NF_COUNT(terrain_words); i++)
        if (!strcmp(word, terrain_words[i].word)) return terrain_words[i].meaning;
    for (uint32_t kind = 0; kind < OP_PROP_KINDS; kind++)
        if (!strcmp(word, op_prop_specs[kind].name)) return (op_meaning){OP_PROP, kind};
    for (uint32_t kind = 0; kind < OP_PICKUP_KINDS; kind++)
        if (!strcmp(word, op_pickup_specs[kind].name)) return (op_meaning){OP_PICKUP, kind};
    for (uint32_t kind = 0; kind < OP_ENEMY_KINDS; kind++)
        if (!strcmp(word, op_enemy_specs[kind].name)) return (op_meaning){OP_ENEMY, kind};
    return (op_meaning){OP_UNUSED};
}

static bool read_height(const char *text, op_meaning *meaning, nf_error *err) {
    if (meaning->role != OP_FLOOR && meaning->role != OP_WALL)
        return nf_fail(err, NF_ERR_FORMAT, "only a wall or a floor takes a height, so remove '%s'", text);
    char *end;
    meaning->height = strtof(text, &end);
    if (*end || !(meaning->height >= LOWEST_HEIGHT && meaning->height <= GREATEST_HEIGHT))
        return nf_fail(err, NF_ERR_FORMAT, "'%s' is not a height from %d to %d metres, such as 7.5", text,
                       LOWEST_HEIGHT, GREATEST_HEIGHT);
    return true;
}

bool op_legend_define(op_legend *legend, char symbol, const char *words, nf_error *err) {
    if (symbol <= ' ' || symbol > '~' || strchr("01,;:=/\"'{}[]", symbol))
        return nf_fail(err, NF_ERR_FORMAT, "'%c' cannot be given a meaning: choose another symbol", symbol);
    char word[32] = "";
    int used = 0;
    sscanf(words, "%31s %n", word, &used);
    op_meaning meaning = meaning_of(word);
    if (meaning.role == OP_UNUSED)
        return nf_fail(err, NF_ERR_FORMAT,
                       "'%s' is not a kind of cell, such as floor, wall2, door_red, crate, health or grunt",
                       word);
    if (words[used] && !read_height(words + used, &meaning, err)) return false;
    if ((symbol == '.' && meaning.role != OP_FLOOR) || (symbol == '#' && meaning.role != OP_WALL))
        return nf_fail(err, NF_ERR_FORMAT, "'.' must stay a floor, and '#' a wall");
    legend->of[(uint8_t)symbol] = meaning;
    return true;
}
