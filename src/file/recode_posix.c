#include "file/recode.h"

#include <iconv.h>
#include <stdio.h>

bool nfi_recoder_open(nfi_recoder *recoder, uint32_t codepage) {
    char numbered[16];
    snprintf(numbered, sizeof numbered, "CP%u", codepage);
    const char *name = numbered;
    if (codepage == NFI_UTF8_CODE_PAGE) name = "UTF-8";
    if (codepage == NFI_UTF16_CODE_PAGE) name = "UTF-16";
    recoder->converter = iconv_open("UTF-8", name);
    return (intptr_t)recoder->converter != -1;
}

void nfi_recoder_close(nfi_recoder *recoder) { iconv_close(recoder->converter); }

nf_status nfi_recode(nfi_recoder *recoder, const uint8_t *text, size_t length, char **out) {
    char *in = (char *)text;
    size_t room = length * NFI_MOST_UTF8_PER_BYTE;
    bool valid = iconv(recoder->converter, &in, &length, out, &room) != (size_t)-1;
    iconv(recoder->converter, NULL, NULL, out, &room); // Some code pages hold a letter back for an accent.
    return valid ? NF_OK : NF_ERR_FORMAT;
}
