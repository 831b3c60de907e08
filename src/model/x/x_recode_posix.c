#include "model/x/x_recode.h"

#include <iconv.h>
#include <stdio.h>

bool nfi_x_recoder_open(x_recoder *recoder, uint32_t codepage) {
    char numbered[16];
    snprintf(numbered, sizeof numbered, "CP%u", codepage);
    recoder->converter = iconv_open("UTF-8", codepage == X_UTF8_CODE_PAGE    ? "UTF-8"
                                             : codepage == X_UTF16_CODE_PAGE ? "UTF-16"
                                                                             : numbered);
    return (intptr_t)recoder->converter != -1;
}

void nfi_x_recoder_close(x_recoder *recoder) { iconv_close(recoder->converter); }

nf_status nfi_x_recode(x_recoder *recoder, const uint8_t *text, size_t length, char **out) {
    char *in = (char *)text;
    size_t room = length * X_MOST_UTF8_PER_BYTE;
    bool valid = iconv(recoder->converter, &in, &length, out, &room) != (size_t)-1;
    iconv(recoder->converter, NULL, NULL, out, &room); // Some code pages hold a letter back for an accent.
    return valid ? NF_OK : NF_ERR_FORMAT;
}
