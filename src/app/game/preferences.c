#include "app/game/preferences.h"

#include "app/game/binding.h"

#include <strings.h>

#define FILE_NAME "settings.json"

static const char *const volume_keys[NF_VOLUME_COUNT] = {"volume", "music_volume", "effects_volume"};
static const char *const player_keys[NF_MAX_PLAYERS] = {"player_1", "player_2"};

bool nf_preferences_init(nf_preferences *preferences, const nf_game_desc *game, nf_error *err) {
    *preferences = (nf_preferences){.volumes = {NF_FULL_VOLUME, 70, NF_FULL_VOLUME}, .difficulty = NF_NORMAL};
    for (size_t i = 0; i < game->setting_count; i++)
        preferences->settings[i] = nf_setting_of(game, i).initial;
    return nf_controls_init(&preferences->controls, game->actions, game->action_count, err);
}

// Each take_ function leaves the value as it is if the key is absent. A number is brought into range.
static bool take_number(json_object *object, const char *key, int32_t min, int32_t max, int32_t *value,
                        nf_error *err) {
    json_object *member;
    if (!nf_store_member(object, key, json_type_int, &member, err)) return false;
    int32_t number = member ? json_object_get_int(member) : *value;
    *value = number < min ? min : number > max ? max : number;
    return true;
}

static bool take_word(json_object *object, const char *key, const char *words, int32_t *value,
                      nf_error *err) {
    json_object *member;
    if (!nf_store_member(object, key, json_type_string, &member, err)) return false;
    if (!member) return true;
    for (*value = 0; *value < (int32_t)nf_word_count(words); ++*value)
        if (!strcasecmp(json_object_get_string(member), nf_word_at(words, (uint32_t)*value).text))
            return true;
    return nf_fail(err, NF_ERR_FORMAT, "\"%s\" should be one of %s", key, words);
}

typedef struct {
    const nf_game_desc *game;
    nf_preferences preferences;
} reading;

static bool take_general(json_object *document, reading *read, nf_error *err) {
    nf_preferences *preferences = &read->preferences;
    for (uint32_t i = 0; i < NF_VOLUME_COUNT; i++)
        if (!take_number(document, volume_keys[i], 0, NF_FULL_VOLUME, &preferences->volumes[i], err))
            return false;
    int32_t width = 0, height = 0, difficulty = NF_NORMAL;
    json_object *fullscreen, *mode;
    if (!take_number(document, "width", 0, NF_MAX_IMAGE_SIDE, &width, err) ||
        !take_number(document, "height", 0, NF_MAX_IMAGE_SIDE, &height, err) ||
        !take_word(document, "difficulty", NF_DIFFICULTY_WORDS, &difficulty, err) ||
        !nf_store_member(document, "fullscreen", json_type_boolean, &fullscreen, err) ||
        !nf_store_member(document, "mode", json_type_string, &mode, err))
        return false;
    if (width && height) preferences->resolution = (nf_size){(uint32_t)width, (uint32_t)height};
    preferences->difficulty = (nf_difficulty)difficulty;
    preferences->fullscreen = json_object_get_boolean(fullscreen);
    for (uint32_t i = 0; mode && i < read->game->mode_count; i++)
        if (!strcasecmp(json_object_get_string(mode), read->game->modes[i].name)) preferences->mode = i;
    return true;
}

static bool take_settings(json_object *document, reading *read, nf_error *err) {
    json_object *settings;
    if (!nf_store_member(document, "settings", json_type_object, &settings, err)) return false;
    for (size_t i = 0; i < read->game->setting_count; i++) {
        nf_game_setting setting = nf_setting_of(read->game, i);
        int32_t *value = &read->preferences.settings[i];
        if (!(setting.choices ? take_word(settings, setting.name, setting.choices, value, err)
                              : take_number(settings, setting.name, setting.min, setting.max, value, err)))
            return false;
    }
    return true;
}

static bool take_controls(json_object *document, reading *read, uint32_t player, nf_error *err) {
    json_object *actions, *list;
    if (!nf_store_member(document, player_keys[player], json_type_object, &actions, err)) return false;
    for (size_t i = 0; i < read->game->action_count; i++) {
        if (!nf_store_member(actions, read->game->actions[i].name, json_type_string, &list, err))
            return false;
        if (list && !nf_bindings_parse(read->preferences.controls.bindings[player][i],
                                       json_object_get_string(list), err))
            return false;
    }
    return true;
}

static bool take_all(json_object *document, void *into, nf_error *err) {
    return take_general(document, into, err) && take_settings(document, into, err) &&
           take_controls(document, into, 0, err) && take_controls(document, into, 1, err);
}

void nf_preferences_load(nf_preferences *preferences, const nf_game_desc *game, const nf_store *store) {
    reading read = {game, *preferences};
    if (nf_store_read(store, FILE_NAME, take_all, &read)) *preferences = read.preferences;
}

// Only what the player has changed, so that a later version's better defaults reach the rest.
static json_object *describe_controls(const nf_controls *controls, const nf_game_desc *game,
                                      uint32_t player) {
    json_object *actions = json_object_new_object();
    for (size_t i = 0; i < game->action_count; i++) {
        nf_binding usual[NF_MAX_BINDINGS];
        nf_bindings_parse(usual, game->actions[i].bindings[player], NULL);
        nf_bindings_text now = nf_bindings_join(controls->bindings[player][i], "|");
        if (strcmp(now.text, nf_bindings_join(usual, "|").text) != 0)
            nf_store_add(actions, game->actions[i].name, json_object_new_string(now.text));
    }
    return actions;
}

bool nf_preferences_save(const nf_preferences *preferences, const nf_game_desc *game, const nf_store *store,
                         nf_error *err) {
    json_object *document = nf_store_document();
    for (uint32_t i = 0; i < NF_VOLUME_COUNT; i++)
        nf_store_add(document, volume_keys[i], json_object_new_int(preferences->volumes[i]));
    nf_store_add(document, "fullscreen", json_object_new_boolean(preferences->fullscreen));
    nf_store_add(document, "width", json_object_new_int64(preferences->resolution.width));
    nf_store_add(document, "height", json_object_new_int64(preferences->resolution.height));
    nf_store_add(document, "difficulty",
                 json_object_new_string(nf_word_at(NF_DIFFICULTY_WORDS, preferences->difficulty).text));
    nf_store_add(document, "mode", json_object_new_string(nf_mode_of(game, preferences->mode).name));
    json_object *settings = nf_store_add(document, "settings", json_object_new_object());
    for (size_t i = 0; i < game->setting_count; i++) {
        const nf_game_setting *setting = &game->settings[i];
        int32_t value = preferences->settings[i];
        nf_store_add(settings, setting->name,
                     setting->choices
                         ? json_object_new_string(nf_word_at(setting->choices, (uint32_t)value).text)
                         : json_object_new_int(value));
    }
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++)
        nf_store_add(document, player_keys[player], describe_controls(&preferences->controls, game, player));
    return nf_store_write(store, FILE_NAME, document, err);
}
