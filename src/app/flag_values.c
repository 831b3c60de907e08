// Reads the value of one flag.
#include "app/flags.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *skip_spaces(const char *text) { return text + strspn(text, " "); }

// Each take_ function moves *text past what it read and any spaces after it.
static bool take_mark(const char **text, const char *mark) {
    if (strncasecmp(*text, mark, strlen(mark)) != 0) return false;
    *text = skip_spaces(*text + strlen(mark));
    return true;
}

static bool in_range(const nf_flag *flag, double value) {
    return value >= flag->min && (flag->max == 0 || value <= flag->max);
}

static bool take_whole(const char **text, const nf_flag *flag, uint64_t most, uint64_t *value) {
    if (!isdigit((unsigned char)**text)) return false; // strtoull would take a minus sign.
    char *end;
    errno = 0;
    *value = strtoull(*text, &end, 10);
    *text = skip_spaces(end);
    return errno == 0 && *value <= most && in_range(flag, (double)*value);
}

static bool take_number(const char **text, double *value) {
    char *end;
    *value = strtod(*text, &end);
    bool found = end != *text;
    *text = skip_spaces(end);
    return found && fabs(*value) <= FLT_MAX;
}

static bool store_choice(const nf_flag *flag, const char *text) {
    const char *word = nfi_flag_value_name(flag);
    for (uint32_t place = 0;; place++) {
        size_t length = strcspn(word, "|");
        if (strlen(text) == length && strncasecmp(text, word, length) == 0) {
            *flag->choice = place;
            return true;
        }
        if (!word[length]) return false;
        word += length + 1;
    }
}

static bool store_whole(const nf_flag *flag, const char *text) {
    uint64_t value;
    if (!take_whole(&text, flag, flag->whole ? UINT32_MAX : UINT64_MAX, &value) || *text) return false;
    if (flag->whole) *flag->whole = (uint32_t)value;
    if (flag->whole64) *flag->whole64 = value;
    return true;
}

static bool store_number(const nf_flag *flag, const char *text) {
    double value;
    if (!take_number(&text, &value) || *text || !in_range(flag, value)) return false;
    *flag->number = value;
    return true;
}

static bool store_size(const nf_flag *flag, const char *text) {
    uint64_t width, height;
    if (!take_whole(&text, flag, UINT32_MAX, &width) || !(take_mark(&text, "x") || take_mark(&text, "×")) ||
        !take_whole(&text, flag, UINT32_MAX, &height) || *text)
        return false;
    *flag->size = (nf_size){(uint32_t)width, (uint32_t)height};
    return true;
}

static bool store_vector(const nf_flag *flag, const char *text) {
    double x, y, z;
    if (!take_number(&text, &x) || !take_mark(&text, ",") || !take_number(&text, &y) ||
        !take_mark(&text, ",") || !take_number(&text, &z) || *text)
        return false;
    *flag->vector = (nf_vec3){(float)x, (float)y, (float)z};
    return true;
}

static bool refuse(const nf_flag *flag, const char *wanted, const char *text, nf_error *err) {
    return nf_fail(err, NF_ERR_ARGUMENT, "--%s takes %s, not '%s'", flag->name, wanted, text);
}

static bool refuse_with_range(const nf_flag *flag, const char *kind, const char *text, nf_error *err) {
    char wanted[128];
    if (flag->max == 0)
        snprintf(wanted, sizeof wanted, "%s from %.15g up", kind, flag->min);
    else
        snprintf(wanted, sizeof wanted, "%s from %.15g to %.15g", kind, flag->min, flag->max);
    return refuse(flag, wanted, text, err);
}

bool nfi_flag_store(const nf_flag *flag, const char *text, nf_error *err) {
    if (flag->seen) *flag->seen = true;
    if (!text) return true;
    if (flag->text) {
        *flag->text = text;
        return text[0] || refuse(flag, nfi_flag_value_name(flag), text, err);
    }
    text = skip_spaces(text);
    if (flag->choice) return store_choice(flag, text) || refuse(flag, nfi_flag_value_name(flag), text, err);
    if (flag->vector) return store_vector(flag, text) || refuse(flag, "three numbers as X,Y,Z", text, err);
    if (flag->size) return store_size(flag, text) || refuse_with_range(flag, "WxH, each", text, err);
    if (flag->number) return store_number(flag, text) || refuse_with_range(flag, "a number", text, err);
    return store_whole(flag, text) || refuse_with_range(flag, "a whole number", text, err);
}
