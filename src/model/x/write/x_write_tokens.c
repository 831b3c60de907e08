// The four encodings of a .x file's body.
#include "model/x/write/x_writer.h"

#include "model/x/x_tokens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { DEEPEST_INDENT = 8, HEADER_BYTES = 16, BLOCK_BYTES = 32768, BLOCK_GROWTH = 64 };

static void put_text(nfi_x_tokens *x, const char *text) {
    if (!text[0]) return;
    if (!x->mid_line)
        nfi_output_bytes(&x->out, "        ", x->depth < DEEPEST_INDENT ? x->depth : DEEPEST_INDENT);
    nfi_output_text(&x->out, text);
    x->mid_line = text[strlen(text) - 1] != '\n';
}

static void put_token(nfi_x_tokens *x, uint32_t token) {
    if (x->list_token) nfi_output_patch_u32(&x->out, x->list_count_at, x->list_count);
    x->list_token = 0;
    nfi_output_u16(&x->out, token);
}

static void put_counted(nfi_x_tokens *x, uint32_t token, const char *text, size_t length) {
    put_token(x, token);
    nfi_output_u32(&x->out, (uint32_t)length);
    nfi_output_bytes(&x->out, text, length);
}

// Neighbouring numbers of one kind share a list.
static void join_list(nfi_x_tokens *x, uint32_t token) {
    if (x->list_token != token) {
        put_token(x, token);
        x->list_token = token;
        x->list_count = 0;
        x->list_count_at = x->out.bytes.count;
        nfi_output_u32(&x->out, 0);
    }
    x->list_count++;
}

void nfi_x_open(nfi_x_tokens *x, const char *template_name, const char *name) {
    if (x->binary) {
        put_counted(x, X_TOKEN_NAME, template_name, strlen(template_name));
        if (name[0]) put_counted(x, X_TOKEN_NAME, name, strlen(name));
        put_token(x, X_TOKEN_OPEN);
        return;
    }
    put_text(x, template_name);
    put_text(x, name[0] ? " " : "");
    put_text(x, name);
    put_text(x, " {\n");
    x->depth++;
}

void nfi_x_close(nfi_x_tokens *x) {
    if (x->binary) {
        put_token(x, X_TOKEN_CLOSE);
        return;
    }
    x->depth--;
    put_text(x, "}\n");
}

void nfi_x_put_reference(nfi_x_tokens *x, const char *name) {
    if (x->binary) {
        put_token(x, X_TOKEN_OPEN);
        put_counted(x, X_TOKEN_NAME, name, strlen(name));
        put_token(x, X_TOKEN_CLOSE);
        return;
    }
    put_text(x, "{ ");
    put_text(x, name);
    put_text(x, " }\n");
}

void nfi_x_put_whole(nfi_x_tokens *x, uint32_t value, const char *after) {
    if (x->binary) {
        join_list(x, X_TOKEN_INTEGER_LIST);
        nfi_output_u32(&x->out, value);
        return;
    }
    char digits[sizeof "4294967295"];
    snprintf(digits, sizeof digits, "%u", value);
    put_text(x, digits);
    put_text(x, after);
}

// With a point and no exponent, whatever the locale, and with the digits that give the same float back.
static void put_decimal(nfi_x_tokens *x, float value) {
    char scientific[32], digits[16], text[80], *end = text;
    if (!isfinite(value)) value = 0;
    snprintf(scientific, sizeof scientific, "%.6e", (double)fabsf(value));
    if (strtof(scientific, NULL) != fabsf(value))
        snprintf(scientific, sizeof scientific, "%.8e", (double)fabsf(value));
    long count = 0;
    const char *c = scientific;
    for (; *c != 'e'; c++)
        if (*c >= '0' && *c <= '9') digits[count++] = *c;
    while (count > 1 && digits[count - 1] == '0') count--;
    long point = strtol(c + 1, NULL, 10) + 1; // How many of the digits come before it.
    if (value < 0) *end++ = '-';
    for (long i = point > 0 ? 0 : point - 1; i < count || i <= point; i++) {
        if (i == point) *end++ = '.';
        *end++ = i >= 0 && i < count ? digits[i] : '0';
    }
    *end = '\0';
    put_text(x, text);
}

void nfi_x_put_floats(nfi_x_tokens *x, const float *values, size_t count, const char *between,
                      const char *after) {
    for (size_t i = 0; i < count; i++) {
        if (x->binary) {
            join_list(x, X_TOKEN_FLOAT_LIST);
            nfi_output_float(&x->out, values[i]);
        } else {
            put_decimal(x, values[i]);
            put_text(x, i + 1 < count ? between : after);
        }
    }
}

void nfi_x_put_matrix(nfi_x_tokens *x, nf_mat4 matrix, const char *after) {
    for (size_t row = 0; row < 4; row++) nfi_x_put_floats(x, matrix.m[row], 4, ",", row < 3 ? "," : after);
}

void nfi_x_put_string(nfi_x_tokens *x, const char *text) {
    if (x->binary) {
        put_counted(x, X_TOKEN_STRING, text, strlen(text));
        put_token(x, X_TOKEN_SEMICOLON);
        return;
    }
    put_text(x, "\"");
    put_text(x, text);
    put_text(x, "\";\n");
}

static uint32_t hexadecimal(const char *digits, int count) {
    char field[sizeof "ffffffff"];
    snprintf(field, sizeof field, "%.*s", count, digits);
    return (uint32_t)strtoul(field, NULL, 16);
}

static void put_binary_guid(nfi_x_tokens *x, const char *guid) {
    static const size_t bytes_at[] = {19, 21, 24, 26, 28, 30, 32, 34};
    put_token(x, X_TOKEN_GUID);
    nfi_output_u32(&x->out, hexadecimal(guid, 8));
    nfi_output_u16(&x->out, hexadecimal(guid + 9, 4));
    nfi_output_u16(&x->out, hexadecimal(guid + 14, 4));
    for (size_t i = 0; i < NF_COUNT(bytes_at); i++)
        nfi_output_bytes(&x->out, &(uint8_t){(uint8_t)hexadecimal(guid + bytes_at[i], 2)}, 1);
}

static void put_member_word(nfi_x_tokens *x, const char *word, size_t length) {
    static const struct {
        const char *word;
        uint32_t token;
    } keywords[] = {{"[", 14},     {"]", 15},     {";", X_TOKEN_SEMICOLON}, {"WORD", 40},
                    {"DWORD", 41}, {"FLOAT", 42}, {"STRING", 49},           {"array", 52}};
    uint32_t token = X_TOKEN_NAME;
    for (size_t i = 0; i < NF_COUNT(keywords); i++)
        if (strlen(keywords[i].word) == length && memcmp(keywords[i].word, word, length) == 0)
            token = keywords[i].token;
    if (x->binary && token == X_TOKEN_NAME) {
        put_counted(x, X_TOKEN_NAME, word, length);
    } else if (x->binary) {
        put_token(x, token);
    } else {
        char text[64];
        bool spaced = x->mid_line && !strchr("[];", word[0]) && word[-2] != '[';
        snprintf(text, sizeof text, "%s%.*s%s", spaced ? " " : "", (int)length, word,
                 token == X_TOKEN_SEMICOLON ? "\n" : "");
        put_text(x, text);
    }
}

void nfi_x_declare(nfi_x_tokens *x, const char *name, const char *guid, const char *members) {
    if (x->binary) {
        put_token(x, X_TOKEN_TEMPLATE);
        nfi_x_open(x, name, "");
        put_binary_guid(x, guid);
    } else {
        nfi_x_open(x, "template", name);
        put_text(x, "<");
        put_text(x, guid);
        put_text(x, ">\n");
    }
    while (*members) {
        size_t length = strcspn(members, " ");
        put_member_word(x, members, length);
        members += length + (members[length] == ' ');
    }
    nfi_x_close(x);
}

// Each block is a whole stream that may copy from the block before it.
static bool compress_block(z_stream *stream, uint8_t *block, uInt size, bool first, nfi_output *file) {
    uint8_t packed[BLOCK_BYTES + BLOCK_GROWTH];
    if (deflateReset(stream) != Z_OK ||
        (!first && deflateSetDictionary(stream, block - BLOCK_BYTES, BLOCK_BYTES) != Z_OK))
        return false;
    stream->next_in = block;
    stream->avail_in = size;
    stream->next_out = packed;
    stream->avail_out = sizeof packed;
    if (deflate(stream, Z_FINISH) != Z_STREAM_END) return false;
    uint32_t packed_size = (uint32_t)sizeof packed - stream->avail_out;
    nfi_output_u16(file, size);
    nfi_output_u16(file, packed_size + 2);
    nfi_output_text(file, "CK");
    nfi_output_bytes(file, packed, packed_size);
    return true;
}

void nfi_x_compress(const nfi_x_tokens *x, nfi_output *file) {
    enum { MEMORY_LEVEL = 8 }; // zlib's default.
    size_t size = x->out.bytes.count;
    z_stream stream = {0};
    bool fine = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL,
                             Z_DEFAULT_STRATEGY) == Z_OK;
    nfi_output_u32(file, (uint32_t)size + HEADER_BYTES);
    for (size_t at = 0; fine && at < size; at += BLOCK_BYTES)
        fine = compress_block(&stream, x->out.bytes.items + at,
                              size - at < BLOCK_BYTES ? (uInt)(size - at) : BLOCK_BYTES, at == 0, file);
    deflateEnd(&stream);
    if (!fine) file->status = NF_ERR_MEMORY;
}
