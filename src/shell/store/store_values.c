// Values of a stored document, as people edit them.
#include "round/rules.h"
#include "shell/store/store.h"

#include <SDL.h>

const char *nfi_value_key(json_object *object, const char *key) {
    if (!json_object_is_type(object, json_type_object) || json_object_object_get_ex(object, key, NULL))
        return key;
    struct json_object_iterator at = json_object_iter_begin(object), end = json_object_iter_end(object);
    for (; !json_object_iter_equal(&at, &end); json_object_iter_next(&at))
        if (SDL_strcasecmp(json_object_iter_peek_name(&at), key) == 0) return json_object_iter_peek_name(&at);
    return key;
}

static json_object *member_of(json_object *object, const char *key) {
    return json_object_object_get(object, nfi_value_key(object, key));
}

static bool pass_over(const nfi_document *document, const char *key, const char *wanted, const char *words) {
    nf_warn(document->log, document->path.text, 0, "\"%s\" should be %s%s, so it is passed over", key, wanted,
            words);
    return false;
}

json_object *nfi_value_of_type(const nfi_document *document, json_object *object, const char *key,
                               json_type type) {
    json_object *member = member_of(object, key);
    if (!member || json_object_is_type(member, type)) return member;
    pass_over(document, key, "of type ", json_type_to_name(type));
    return NULL;
}

// Whatever its type, without the spaces round it.
static nfi_word as_word(json_object *member) {
    const char *text = json_object_get_string(member);
    nfi_word word;
    SDL_utf8strlcpy(word.text, text ? text + strspn(text, " \t") : "", sizeof word.text);
    for (size_t end = strlen(word.text); end && strchr(" \t", word.text[end - 1]);) word.text[--end] = '\0';
    return word;
}

bool nfi_value_number(const nfi_document *document, json_object *object, const char *key, int64_t *value) {
    const double largest = 9e18;
    json_object *member = member_of(object, key);
    if (!member) return false;
    if (json_object_is_type(member, json_type_int)) {
        *value = json_object_get_int64(member);
        return true;
    }
    nfi_word word = as_word(member);
    char *end = word.text;
    double number = SDL_strtod(word.text, &end);
    if (json_object_is_type(member, json_type_double))
        number = json_object_get_double(member);
    else if (end == word.text || end[strspn(end, " %")])
        number = NAN;
    // This stops a NaN, and a share such as 0.4, which may mean 40.
    if (!(number <= 0 || number >= 1)) return pass_over(document, key, "a whole number", "");
    *value = llround(fmax(fmin(number, largest), -largest));
    return true;
}

// Their count if it is none of them.
static uint32_t place_among(const char *words, nfi_word word) {
    uint32_t place = 0;
    while (place < nfi_word_count(words) && SDL_strcasecmp(word.text, nfi_word_at(words, place).text) != 0 &&
           SDL_strcasecmp(word.text, nfi_word_shown(words, place).text) != 0)
        place++;
    return place;
}

bool nfi_value_word(const nfi_document *document, json_object *object, const char *key, const char *words,
                    int32_t *value) {
    static const char switches[] = "off|on|false|true|no|yes|0|1";
    json_object *member = member_of(object, key);
    if (!member) return false;
    bool is_switch = strcmp(words, "off|on") == 0;
    const char *accepted = is_switch ? switches : words;
    uint32_t place = place_among(accepted, as_word(member));
    if (place == nfi_word_count(accepted)) return pass_over(document, key, "one of ", words);
    *value = (int32_t)(is_switch ? place % 2 : place);
    return true;
}
