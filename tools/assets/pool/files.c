// The files of the room's folder.
#include "workshop.h"

#include <stdio.h>

nf_path path_in(const char *folder, const char *name) {
    nf_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

bool save_sheet(paint_sheet sheet, const char *folder, const char *name, nf_error *err) {
    bool saved = paint_save(&sheet, path_in(folder, name).text, err);
    paint_free(&sheet);
    return saved;
}
