// The pictures that stand alone, and what all pictures share.
#ifndef OUTPOST_SHEETS_H
#define OUTPOST_SHEETS_H

#include <paint.h>

// Bilinear, with 0 and 1 at the centres of the outer pixels.
nf_color sheet_sample(const paint_sheet *sheet, nf_vec2 uv);
// Rounds the colours to fewer levels, which about halves a PNG file.
void sheet_posterize(paint_sheet *sheet);
// Writes FOLDER/NAME.png, and frees the sheet.
bool sheet_finish(paint_sheet sheet, const char *folder, const char *name, nf_error *err);

bool tiles_save(const char *folder, nf_error *err);
bool sprites_save(const char *folder, nf_error *err);

#endif
