#include "model/x/x_names.h"

#include "core/error.h"

#include <stdlib.h>
#include <string.h>

bool nfi_x_decoder_open(x_decoder *decoder, uint32_t codepage, nf_error *err) {
    decoder->open = nfi_x_recoder_open(&decoder->recoder, codepage ? codepage : X_UTF8_CODE_PAGE);
    return decoder->open || nf_fail(err, NF_ERR_UNSUPPORTED, "this system has no code page %u", codepage);
}

void nfi_x_decoder_close(x_decoder *decoder) {
    if (decoder->open) nfi_x_recoder_close(&decoder->recoder);
    decoder->open = false;
}

static char *convert_latin1(x_span text, char *out) {
    for (size_t i = 0; i < text.length; i++) {
        uint8_t byte = text.bytes[i];
        if (byte >= 0x80) *out++ = (char)(0xc0 | byte >> 6);
        *out++ = (char)(byte >= 0x80 ? byte & 0xbf : byte);
    }
    return out;
}

const char *nfi_x_decode(x_decoder *decoder, x_span name, nfi_arena *arena, bool *invalid) {
    uint8_t bits = 0;
    for (size_t i = 0; i < name.length; i++) bits |= name.bytes[i];
    if (bits < 0x80) return name.length ? nfi_arena_string(arena, (const char *)name.bytes, name.length) : "";
    char *text = nfi_arena_take(arena, name.length + 1, X_MOST_UTF8_PER_BYTE);
    if (!text) return NULL;
    char *end = text;
    nf_status status = nfi_x_recode(&decoder->recoder, name.bytes, name.length, &end);
    if (status == NF_ERR_MEMORY) return NULL;
    *invalid = status != NF_OK;
    *(*invalid ? convert_latin1(name, text) : end) = '\0';
    return text;
}

nf_bytes nfi_x_utf16_to_utf8(const uint8_t *data, size_t size, nf_error *err) {
    x_decoder decoder = {0};
    char *text = malloc(size * X_MOST_UTF8_PER_BYTE + 1), *end = text;
    nf_status status = text && nfi_x_decoder_open(&decoder, X_UTF16_CODE_PAGE, NULL)
                           ? nfi_x_recode(&decoder.recoder, data, size, &end)
                           : NF_ERR_MEMORY;
    nfi_x_decoder_close(&decoder);
    if (status == NF_OK) return (nf_bytes){(uint8_t *)text, (size_t)(end - text)};
    if (status == NF_ERR_FORMAT)
        nf_fail(err, NF_ERR_FORMAT, "the file starts as UTF-16 text but is not valid as that");
    else
        nfi_fail_memory(err);
    free(text);
    return (nf_bytes){0};
}
