#include "model/import/import.h"

#include "model/name_table.h"

#include <string.h>

enum { GLB, GLTF, FBX, COLLADA, OBJ, HEAD_BYTES = 2048 };

static const nfi_import_format formats[] = {
    {".glb", "glTF"}, {".gltf", "glTF"}, {".fbx", "FBX"}, {".dae", "Collada"}, {".obj", "OBJ"}};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const nfi_import_format *nfi_import_recognize(const char *path, const uint8_t *data, size_t size) {
    char head[HEAD_BYTES + 1] = "";
    memcpy(head, data, size < HEAD_BYTES ? size : HEAD_BYTES);
    const char *text = head + strspn(head, "\xef\xbb\xbf \t\r\n");
    if (starts_with(head, "glTF")) return &formats[GLB];
    if (starts_with(head, "Kaydara FBX") || starts_with(text, "; FBX")) return &formats[FBX];
    if (text[0] == '<' && strstr(text, "<COLLADA")) return &formats[COLLADA];
    if (text[0] == '{') return &formats[GLTF];
    for (size_t i = 0; path && i < NF_COUNT(formats); i++)
        if (nfi_name_has_ending(path, formats[i].ending)) return &formats[i];
    return starts_with(text, "v ") || strstr(text, "\nv ") ? &formats[OBJ] : NULL;
}
