#include "shell/store/preferences.h"

#include "core/error.h"
#include "input/binding.h"

#include <strings.h>

#define NAME "settings"

static const char *const volume_keys[NFI_VOLUME_COUNT] = {"volume", "music_volume", "effects_volume"};
static const char *const player_keys[NF_MAX_PLAYERS] = {"player_1", "player_2"};

bool nfi_preferences_init(nfi_preferences *preferences, const nf_game_desc *game, nf_error *err) {
    *preferences =
        (nfi_preferences){.volumes = {NFI_FULL_VOLUME, 70, NFI_FULL_VOLUME}, .difficulty = NF_NORMAL};
    for (size_t i = 0; i < game->setting_count; i++)
        preferences->settings[i] = nfi_setting_of(game, i).initial;
    return nf_controls_init(&preferences->controls, game->actions, game->action_count, err);
}

// It is brought into range.
static void take_number(const nfi_document *document, json_object *object, const char *key, int32_t min,
                        int32_t max, int32_t *value) {
    int64_t number;
    if (!nfi_value_number(document, object, key, &number)) return;
    if (number < min) number = min;
    *value = number > max ? max : (int32_t)number;
}

static void take_general(const nfi_document *document, const nf_game_desc *game,
                         nfi_preferences *preferences) {
    json_object *root = document->root;
    for (uint32_t i = 0; i < NFI_VOLUME_COUNT; i++)
        take_number(document, root, volume_keys[i], 0, NFI_FULL_VOLUME, &preferences->volumes[i]);
    int32_t width = 0, height = 0, difficulty = NF_NORMAL, fullscreen = 0;
    take_number(document, root, "width", 0, NF_MAX_IMAGE_SIDE, &width);
    take_number(document, root, "height", 0, NF_MAX_IMAGE_SIDE, &height);
    nfi_value_word(document, root, "difficulty", NFI_DIFFICULTY_WORDS, &difficulty);
    nfi_value_word(document, root, "fullscreen", "off|on", &fullscreen);
    if (width && height) preferences->resolution = (nf_size){(uint32_t)width, (uint32_t)height};
    preferences->difficulty = (nf_difficulty)difficulty;
    preferences->fullscreen = fullscreen;
    json_object *mode = nfi_value_of_type(document, root, "mode", json_type_string);
    for (uint32_t i = 0; mode && i < game->mode_count; i++)
        if (!strcasecmp(json_object_get_string(mode), game->modes[i].name)) preferences->mode = i;
}

static void take_settings(const nfi_document *document, const nf_game_desc *game, int32_t *values) {
    json_object *settings = nfi_value_of_type(document, document->root, "settings", json_type_object);
    for (size_t i = 0; i < game->setting_count; i++) {
        nf_game_setting setting = nfi_setting_of(game, i);
        if (setting.choices)
            nfi_value_word(document, settings, setting.name, setting.choices, &values[i]);
        else
            take_number(document, settings, setting.name, setting.min, setting.max, &values[i]);
    }
}

static bool take_bindings(const nfi_document *document, json_object *actions, const char *action,
                          nf_binding bindings[NF_MAX_BINDINGS]) {
    json_object *list = nfi_value_of_type(document, actions, action, json_type_string);
    nf_error problem;
    if (!list) return false;
    if (nfi_bindings_parse(bindings, json_object_get_string(list), &problem)) return true;
    nf_warn(document->log, document->path.text, 0, "%s, so \"%s\" is passed over", problem.cause, action);
    return false;
}

// A key that the player has chosen does not also do what a later release has made its default.
static void take_controls(const nfi_document *document, const nf_game_desc *game, uint32_t player,
                          nf_binding (*bindings)[NF_MAX_BINDINGS]) {
    json_object *actions = nfi_value_of_type(document, document->root, player_keys[player], json_type_object);
    nf_binding chosen[NF_MAX_ACTIONS][NF_MAX_BINDINGS];
    bool is_chosen[NF_MAX_ACTIONS];
    for (size_t i = 0; i < game->action_count; i++)
        is_chosen[i] = take_bindings(document, actions, game->actions[i].name, chosen[i]);
    for (size_t i = 0; i < game->action_count; i++)
        for (uint32_t place = 0; is_chosen[i] && place < NF_MAX_BINDINGS; place++) {
            if (nfi_bindings_have(bindings[i], chosen[i][place])) continue;
            for (size_t other = 0; other < game->action_count; other++)
                if (!is_chosen[other]) nfi_bindings_remove(bindings[other], chosen[i][place]);
        }
    for (size_t i = 0; i < game->action_count; i++)
        if (is_chosen[i]) memcpy(bindings[i], chosen[i], sizeof chosen[i]);
}

void nfi_preferences_load(nfi_preferences *preferences, const nf_game_desc *game, const nfi_store *store) {
    nfi_document document;
    if (!nfi_document_open(&document, store, NAME)) return;
    take_general(&document, game, preferences);
    take_settings(&document, game, preferences->settings);
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++)
        take_controls(&document, game, player, preferences->controls.bindings[player]);
    json_object_put(document.root);
}

// Only what the player has changed, so that a later version's better defaults reach the rest.
static json_object *describe_controls(const nf_controls *controls, const nf_game_desc *game,
                                      uint32_t player) {
    json_object *actions = json_object_new_object();
    for (size_t i = 0; i < game->action_count; i++) {
        nf_binding usual[NF_MAX_BINDINGS];
        nfi_bindings_parse(usual, game->actions[i].bindings[player], NULL);
        nfi_bindings_text now = nfi_bindings_join(controls->bindings[player][i], "|");
        if (strcmp(now.text, nfi_bindings_join(usual, "|").text) != 0)
            nfi_store_add(actions, game->actions[i].name, json_object_new_string(now.text));
    }
    return actions;
}

static json_object *describe(const nfi_preferences *preferences, const nf_game_desc *game) {
    json_object *document = json_object_new_object();
    for (uint32_t i = 0; i < NFI_VOLUME_COUNT; i++)
        nfi_store_add(document, volume_keys[i], json_object_new_int(preferences->volumes[i]));
    nfi_store_add(document, "fullscreen", json_object_new_boolean(preferences->fullscreen));
    nfi_store_add(document, "width", json_object_new_int64(preferences->resolution.width));
    nfi_store_add(document, "height", json_object_new_int64(preferences->resolution.height));
    nfi_store_add(document, "difficulty",
                  json_object_new_string(nfi_word_at(NFI_DIFFICULTY_WORDS, preferences->difficulty).text));
    json_object *settings = nfi_store_add(document, "settings", json_object_new_object());
    for (size_t i = 0; i < game->setting_count; i++) {
        const nf_game_setting *setting = &game->settings[i];
        int32_t value = preferences->settings[i];
        nfi_store_add(settings, setting->name,
                      setting->choices
                          ? json_object_new_string(nfi_word_at(setting->choices, (uint32_t)value).text)
                          : json_object_new_int(value));
    }
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++)
        nfi_store_add(document, player_keys[player], describe_controls(&preferences->controls, game, player));
    return document;
}

// Gives `file` each value that differs between `before` and `now`, and takes out those that have gone.
static void merge_changes(json_object *file, json_object *before, json_object *now) {
    json_object_object_foreach(now, key, value) {
        const char *spelt = nfi_value_key(file, key);
        json_object *was = json_object_object_get(before, key), *stored = json_object_object_get(file, spelt);
        if (json_object_equal(was, value)) continue;
        if (json_object_is_type(was, json_type_object) && json_object_is_type(stored, json_type_object))
            merge_changes(stored, was, value);
        else
            nfi_store_add(file, spelt, json_object_get(value));
    }
    if (!before) return;
    json_object_object_foreach(before, old_key, old_value) {
        (void)old_value;
        if (!json_object_object_get_ex(now, old_key, NULL))
            json_object_object_del(file, nfi_value_key(file, old_key));
    }
}

static bool write_changes(json_object *before, json_object *now, const nfi_store *store, nf_error *err) {
    nfi_store_lock lock;
    if (!nfi_store_take_lock(store, &lock, err)) return false;
    nfi_document document;
    bool done = nfi_document_read(&document, store, NAME, err);
    // A new file lists every key, to show what can be edited.
    if (done && json_object_object_length(document.root) == 1)
        merge_changes(document.root, NULL, now);
    else if (done)
        merge_changes(document.root, before, now);
    done = done && nfi_document_write(&document, err);
    json_object_put(document.root);
    nfi_store_unlock(lock);
    return done;
}

bool nfi_preferences_save(const nfi_preferences *preferences, const nfi_preferences *kept,
                          const nf_game_desc *game, const nfi_store *store, nf_error *err) {
    if (!nfi_store_keeps(store)) return true;
    json_object *before = describe(kept, game), *now = describe(preferences, game);
    bool done = before && now ? write_changes(before, now, store, err) : nfi_fail_memory(err);
    json_object_put(before);
    json_object_put(now);
    return done;
}
