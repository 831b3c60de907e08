// Normals, which have indices of their own: a position becomes one vertex for each normal that it has.
#include "core/assert.h"
#include "model/x/read/x_reader.h"

#include <stdlib.h>

// A position's older vertices are not compared again, so the tip of a fine cone takes no more than its share.
enum { MOST_COMPARED = 16 };

#define NO_NORMAL_YET (NF_MODEL_NONE - 1)

typedef struct {
    x_reader *reader;
    x_mesh *mesh;
    NFI_ARRAY(nf_vec3) normals;
    NFI_ARRAY(uint32_t) next; // For each vertex, another of the same position.
    bool mismatched;
} splitter;

// The vertex of this position and normal.
static uint32_t vertex_for(splitter *s, uint32_t position, uint32_t normal_index) {
    x_mesh *mesh = s->mesh;
    bool listed = normal_index < s->normals.count;
    nf_vec3 normal = listed ? s->normals.items[normal_index] : (nf_vec3){0};
    s->mismatched = s->mismatched || !listed;
    if (s->next.items[position] == NO_NORMAL_YET) {
        s->next.items[position] = NF_MODEL_NONE;
        mesh->vertices.items[position].normal = normal;
        return position;
    }
    for (uint32_t i = 0, vertex = position; i < MOST_COMPARED && vertex != NF_MODEL_NONE; i++) {
        if (nfi_same_vector(mesh->vertices.items[vertex].normal, normal)) return vertex;
        vertex = s->next.items[vertex];
    }
    uint32_t split = (uint32_t)mesh->vertices.count, older = s->next.items[position];
    bool added = NFI_ARRAY_PUSH(&mesh->vertices, (nf_vertex){.normal = normal}) &&
                 NFI_ARRAY_PUSH(&mesh->origins, position) && NFI_ARRAY_PUSH(&s->next, older);
    if (!nfi_x_check_memory(s->reader, added)) return position;
    return s->next.items[position] = split;
}

// Follows the fan that the face became.
static void read_face(splitter *s, uint32_t face) {
    x_lexer *lexer = &s->reader->lexer;
    uint32_t *indices = s->mesh->indices.items, start = x_face_start(s->mesh, face);
    uint32_t triangles = (s->mesh->face_ends.items[face] - start) / 3, corners = nfi_x_integer(lexer);
    bool matches = triangles && corners == triangles + 2;
    s->mismatched = s->mismatched || (triangles && !matches);
    for (uint32_t i = 0; i < corners && !lexer->failed; i++) {
        uint32_t normal = nfi_x_integer(lexer), at = start + (i < 3 ? i : 3 * i - 4);
        if (!matches) continue;
        indices[at] = vertex_for(s, indices[at], normal);
        if (i < 3) continue;
        indices[at - 2] = indices[start];
        indices[at - 1] = indices[at - 3];
    }
}

static void read_faces(splitter *s) {
    x_lexer *lexer = &s->reader->lexer;
    x_mesh *mesh = s->mesh;
    uint32_t count = nfi_x_has_number(lexer) ? nfi_x_count(lexer, 1, "faces of normals") : 0;
    if (!count && s->normals.count == mesh->position_count) {
        for (uint32_t i = 0; i < mesh->position_count; i++)
            mesh->vertices.items[i].normal = s->normals.items[i];
        return;
    }
    if (!nfi_x_check_memory(s->reader, NFI_ARRAY_RESERVE(&s->next, mesh->position_count))) return;
    while (s->next.count < mesh->position_count) s->next.items[s->next.count++] = NO_NORMAL_YET;
    for (uint32_t i = 0; i < mesh->face_ends.count && nfi_x_has_item(lexer, i, count, "faces of normals");
         i++)
        read_face(s, i);
    NFI_ASSERT(lexer->failed || s->next.count == mesh->vertices.count);
    if (s->normals.count && (s->mismatched || count < mesh->face_ends.count))
        nfi_x_warn(lexer, "a mesh's normals do not match its faces: those that are missing are computed");
}

void nfi_x_read_normals(x_reader *reader, x_mesh *mesh) {
    x_lexer *lexer = &reader->lexer;
    splitter s = {.reader = reader, .mesh = mesh};
    uint32_t count = !mesh->has_normals && nfi_x_has_number(lexer) ? nfi_x_count(lexer, 3, "normals") : 0;
    if (count && nfi_x_check_memory(reader, NFI_ARRAY_RESERVE(&s.normals, count))) {
        for (uint32_t i = 0; nfi_x_has_item(lexer, i, count, "normals"); i++)
            s.normals.items[s.normals.count++] = nfi_x_vec3(lexer);
        read_faces(&s);
        mesh->has_normals = true;
    }
    free(s.normals.items);
    free(s.next.items);
    nfi_x_close_lexer(lexer);
}
