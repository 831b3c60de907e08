#include "file/text_file.h"

#include "model/x/x_names.h"

#include <string.h>

nf_bytes nfi_text_file_read(const char *path, nf_error *err) {
    nf_bytes file = nf_file_read(path, err);
    if (file.size < 2 || (memcmp(file.data, "\xFF\xFE", 2) != 0 && memcmp(file.data, "\xFE\xFF", 2) != 0))
        return file;
    nf_bytes text = nfi_x_utf16_to_utf8(file.data, file.size, err);
    nf_bytes_free(&file);
    if (text.data)
        text.data[text.size] = '\0';
    else
        nf_error_locate(err, path, 0, 0);
    return text;
}
