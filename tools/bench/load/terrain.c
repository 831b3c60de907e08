#include "terrain.h"

#include <ninefold/vector.h>

#include <stdio.h>

typedef enum { POSITIONS, NORMALS, TEXTURE_COORDS } attribute;

static const char *separator(uint32_t index, uint32_t count) { return index + 1 < count ? ",\n" : ";\n"; }

static void write_vertices(FILE *file, uint32_t columns, uint32_t rows, attribute kind) {
    fprintf(file, "  %u;\n", columns * rows);
    for (uint32_t i = 0; i < columns * rows; i++) {
        uint32_t column = i % columns, row = i / columns;
        float x = (float)column * 0.137f - 20, z = (float)row * 0.137f - 20;
        nf_vec3 v = kind == NORMALS ? nf_vec3_normalize((nf_vec3){-nf_cosf(x), 1, nf_sinf(z)})
                                    : (nf_vec3){x, nf_sinf(x) + nf_cosf(z), z};
        if (kind == TEXTURE_COORDS)
            fprintf(file, "  %f;%f;", (double)column / columns, (double)row / rows);
        else
            fprintf(file, "  %f;%f;%f;", v.x, v.y, v.z);
        fputs(separator(i, columns * rows), file);
    }
}

static void write_faces(FILE *file, uint32_t columns, uint32_t count) {
    fprintf(file, "  %u;\n", count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t cell = i / 2, corner = cell + cell / (columns - 1), opposite = corner + columns + 1;
        fprintf(file, "  3;%u,%u,%u;%s", corner, i % 2 ? opposite : corner + columns,
                i % 2 ? corner + 1 : opposite, separator(i, count));
    }
}

static void write_materials(FILE *file, uint32_t faces) {
    enum { MATERIALS = 2, FACES_IN_A_STRIPE = 64 };
    fprintf(file, " MeshMaterialList {\n  %d;\n  %u;\n", MATERIALS, faces);
    for (uint32_t i = 0; i < faces; i++)
        fprintf(file, "  %u%s", i / FACES_IN_A_STRIPE % MATERIALS, separator(i, faces));
    for (int i = 0; i < MATERIALS; i++)
        fprintf(file, "  Material m%d { 0.3;0.6;%d.0;1.0;; 8.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;; }\n", i, i);
    fputs(" }\n", file);
}

static bool finish(FILE *file) {
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

bool terrain_write(const char *path, uint32_t columns, uint32_t rows) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    uint32_t faces = 2 * (columns - 1) * (rows - 1);
    fputs("xof 0303txt 0032\nFrame hills {\nMesh ground {\n", file);
    write_vertices(file, columns, rows, POSITIONS);
    write_faces(file, columns, faces);
    fputs(" MeshNormals {\n", file);
    write_vertices(file, columns, rows, NORMALS);
    write_faces(file, columns, faces);
    fputs(" }\n MeshTextureCoords {\n", file);
    write_vertices(file, columns, rows, TEXTURE_COORDS);
    fputs(" }\n", file);
    write_materials(file, faces);
    fputs("}\n}\n", file);
    return finish(file);
}

bool triangle_write(const char *path) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fputs("xof 0303txt 0032\nMesh {\n3; 0.0;0.0;0.0;, 0.0;1.0;0.0;, 1.0;0.0;0.0;;\n1; 3;0,1,2;;\n}\n", file);
    return finish(file);
}
