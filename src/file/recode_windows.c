#include "file/recode.h"

#include "core/bytes.h"

#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

bool nfi_recoder_open(nfi_recoder *recoder, uint32_t codepage) {
    recoder->codepage = codepage;
    return codepage == NFI_UTF16_CODE_PAGE || IsValidCodePage(codepage);
}

void nfi_recoder_close(nfi_recoder *recoder) { (void)recoder; }

// Both return the number of units, or zero if the text is not valid.
static int read_utf16(const uint8_t *text, int length, wchar_t *wide) {
    bool big_endian = text[0] == 0xFE;
    int count = 0;
    for (int i = 2; i + 1 < length; i += 2)
        wide[count++] = (wchar_t)(big_endian ? nfi_get_be(text + i, 2) : nfi_get_le16(text + i));
    return length % 2 ? 0 : count;
}

static int widen(UINT codepage, const uint8_t *text, int length, wchar_t *wide) {
    return codepage == NFI_UTF16_CODE_PAGE ? read_utf16(text, length, wide)
                                           : MultiByteToWideChar(codepage, MB_ERR_INVALID_CHARS,
                                                                 (const char *)text, length, wide, length);
}

nf_status nfi_recode(nfi_recoder *recoder, const uint8_t *text, size_t length, char **out) {
    if (!length || length > INT32_MAX) return NF_ERR_FORMAT;
    wchar_t *wide = calloc(length, sizeof *wide);
    if (!wide) return NF_ERR_MEMORY;
    int units = widen(recoder->codepage, text, (int)length, wide);
    int room = (int)min(length * NFI_MOST_UTF8_PER_BYTE, INT32_MAX);
    int written =
        units ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units, *out, room, NULL, NULL) : 0;
    free(wide);
    *out += written;
    return written ? NF_OK : NF_ERR_FORMAT;
}
