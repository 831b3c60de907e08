#include "model/x/x_names.h"

bool nfi_x_decoder_open(x_decoder *decoder, uint32_t codepage, nf_error *err) {
    decoder->open = nfi_recoder_open(&decoder->recoder, codepage ? codepage : NFI_UTF8_CODE_PAGE);
    return decoder->open || nf_fail(err, NF_ERR_UNSUPPORTED, "this system has no code page %u", codepage);
}

void nfi_x_decoder_close(x_decoder *decoder) {
    if (decoder->open) nfi_recoder_close(&decoder->recoder);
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
    char *text = nfi_arena_take(arena, name.length + 1, NFI_MOST_UTF8_PER_BYTE);
    if (!text) return NULL;
    char *end = text;
    nf_status status = nfi_recode(&decoder->recoder, name.bytes, name.length, &end);
    if (status == NF_ERR_MEMORY) return NULL;
    *invalid = status != NF_OK;
    if (*invalid) end = convert_latin1(name, text);
    *end = '\0';
    return text;
}
