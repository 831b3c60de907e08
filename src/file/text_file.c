#include "file/text_file.h"

#include "core/bytes.h"
#include "core/error.h"
#include "file/recode.h"

#include <stdlib.h>

enum { UNIT_BYTES = 2, BYTE_ORDER_MARK = 0xFEFF };

bool nfi_text_is_utf16(const uint8_t *data, size_t size) {
    return size >= UNIT_BYTES &&
           (nfi_get_le16(data) == BYTE_ORDER_MARK || nfi_get_be(data, UNIT_BYTES) == BYTE_ORDER_MARK);
}

nf_bytes nfi_text_from_utf16(const uint8_t *data, size_t size, nf_error *err) {
    char *text = malloc(size * NFI_MOST_UTF8_PER_BYTE + 1), *end = text;
    nf_status status = NF_ERR_MEMORY;
    nfi_recoder recoder;
    if (text && nfi_recoder_open(&recoder, NFI_UTF16_CODE_PAGE)) {
        status = nfi_recode(&recoder, data, size, &end);
        nfi_recoder_close(&recoder);
    }
    if (status == NF_OK) {
        *end = '\0';
        return (nf_bytes){.data = (uint8_t *)text, .size = (size_t)(end - text)};
    }
    if (status == NF_ERR_FORMAT)
        nf_fail(err, NF_ERR_FORMAT, "the file starts as UTF-16 text but is not valid as that");
    else
        nfi_fail_memory(err);
    free(text);
    return (nf_bytes){0};
}

nf_bytes nfi_text_file_read(const char *path, nf_error *err) {
    nf_bytes file = nf_file_read(path, err);
    if (!nfi_text_is_utf16(file.data, file.size)) return file;
    nf_bytes text = nfi_text_from_utf16(file.data, file.size, err);
    nf_bytes_free(&file);
    if (!text.data) nf_error_locate(err, path, 0, 0);
    return text;
}
