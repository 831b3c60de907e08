// A game's descriptor, with its zeros read as their defaults.
#ifndef NFI_ROUND_RULES_H
#define NFI_ROUND_RULES_H

#include <ninefold/game.h>

#include <string.h>

#define NFI_DIFFICULTY_WORDS "easy|normal|hard"

typedef struct {
    char text[48];
} nfi_word;

static inline uint32_t nfi_word_count(const char *words) {
    uint32_t count = 1;
    for (; *words; words++) count += *words == '|';
    return count;
}

// One of "easy|normal|hard", from 0. Empty past the last.
static inline nfi_word nfi_word_at(const char *words, uint32_t place) {
    nfi_word word = {""};
    for (; place && *words; words++) place -= *words == '|';
    size_t length = strcspn(words, "|");
    memcpy(word.text, words, length < sizeof word.text ? length : sizeof word.text - 1);
    return word;
}

// "hunt-and-kill" as "Hunt and kill".
static inline nfi_word nfi_word_shown(const char *words, uint32_t place) {
    nfi_word word = nfi_word_at(words, place);
    if (word.text[0] >= 'a' && word.text[0] <= 'z') word.text[0] = (char)(word.text[0] - 'a' + 'A');
    for (char *at = word.text + 1; *at; at++)
        if (*at == '-' && at[-1] >= 'a' && at[1] >= 'a') *at = ' ';
    return word;
}

static inline const char *nfi_title_of(const nf_game_desc *game) {
    return game->title ? game->title : game->name;
}
static inline const char *nfi_score_name_of(const nf_game_desc *game) {
    return game->score_name ? game->score_name : "Score";
}
static inline uint32_t nfi_mode_count(const nf_game_desc *game) {
    return game->mode_count ? (uint32_t)game->mode_count : 1;
}

static inline uint32_t nfi_oldest_version(const nf_game_desc *game) {
    return game->oldest_version || game->has_oldest_version ? game->oldest_version : game->version;
}

static inline nf_game_mode nfi_mode_of(const nf_game_desc *game, uint32_t index) {
    nf_game_mode mode =
        index < game->mode_count ? game->modes[index] : (nf_game_mode){.name = "play", .label = "Play"};
    if (!mode.label) mode.label = mode.name;
    if (!mode.players) mode.players = 1;
    if (mode.second_is_bot && mode.players < 2) mode.players = 2;
    mode.no_difficulty |= !game->has_difficulty;
    return mode;
}

static inline nf_game_setting nfi_setting_of(const nf_game_desc *game, size_t index) {
    nf_game_setting setting = game->settings[index];
    if (!setting.label) setting.label = setting.name;
    if (setting.step < 1) setting.step = 1;
    if (setting.choices) {
        setting.min = 0;
        setting.max = (int32_t)nfi_word_count(setting.choices) - 1;
    }
    if (setting.initial < setting.min) setting.initial = setting.min;
    return setting;
}

#endif
