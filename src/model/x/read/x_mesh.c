// Meshes: their positions and faces, and the vertices and subsets that those become.
#include "core/assert.h"
#include "model/x/read/x_reader.h"

#include <stdlib.h>

static void read_positions(x_reader *reader, x_mesh *mesh) {
    x_lexer *lexer = &reader->lexer;
    uint32_t count = nfi_x_count(lexer, 3, "vertices");
    if (!nfi_x_check_memory(reader, NFI_ARRAY_RESERVE(&mesh->vertices, count))) return;
    for (uint32_t i = 0; i < count && !lexer->failed; i++)
        mesh->vertices.items[i] = (nf_vertex){.position = nfi_x_vec3(lexer), .color = {255, 255, 255, 255}};
    mesh->vertices.count = mesh->position_count = count;
}

// A polygon becomes a fan round its first corner.
static void read_face(x_reader *reader, x_mesh *mesh, uint32_t face) {
    x_lexer *lexer = &reader->lexer;
    uint32_t corners = nfi_x_integer(lexer), first = 0, previous = 0;
    for (uint32_t i = 0; i < corners && !lexer->failed; i++) {
        uint32_t index = nfi_x_integer(lexer);
        if (index >= mesh->position_count)
            nfi_x_fail(lexer, NF_ERR_FORMAT, "face %u uses vertex %u of %u", face, index,
                       mesh->position_count);
        if (i == 0) first = index;
        if (i >= 2) {
            if (!NFI_ARRAY_RESERVE(&mesh->indices, mesh->indices.count + 3)) {
                nfi_x_fail_memory(lexer);
                return;
            }
            uint32_t *triangle = &mesh->indices.items[mesh->indices.count];
            triangle[0] = first;
            triangle[1] = previous;
            triangle[2] = index;
            mesh->indices.count += 3;
        }
        previous = index;
    }
    mesh->face_ends.items[mesh->face_ends.count++] = (uint32_t)mesh->indices.count;
}

static void read_faces(x_reader *reader, x_mesh *mesh) {
    x_lexer *lexer = &reader->lexer;
    if (!mesh->position_count && !nfi_x_has_number(lexer)) return;
    uint32_t count = nfi_x_count(lexer, 1, "faces");
    if (!nfi_x_check_memory(reader, NFI_ARRAY_RESERVE(&mesh->face_ends, count) &&
                                        NFI_ARRAY_RESERVE(&mesh->indices, (size_t)count * 3)))
        return;
    for (uint32_t i = 0; i < count && !lexer->failed; i++) read_face(reader, mesh, i);
    if (!nfi_x_has_number(lexer)) return;
    if (mesh->position_count && !mesh->indices.count)
        nfi_x_fail(lexer, NF_ERR_FORMAT,
                   "a mesh has more numbers than its counts say: a count is wrong, or decimal commas cannot "
                   "be told from those that separate");
    nfi_x_warn(lexer, "a mesh has more numbers than its counts say: they are left out");
}

void nfi_x_begin_mesh(x_reader *reader, x_item object, x_mesh *mesh) {
    x_lexer *lexer = &reader->lexer;
    *mesh = (x_mesh){.label = nfi_x_keep_label(reader, object)};
    if (!nfi_x_has_number(lexer) && lexer->at != lexer->body.end) return;
    read_positions(reader, mesh);
    read_faces(reader, mesh);
}

// Colours that are all white or all black are an exporter's filler, which would hide the materials' own.
static void settle_colors(x_mesh *mesh) {
    uint8_t all = UINT8_MAX, any = 0, any_alpha = 0, all_alpha = UINT8_MAX;
    for (uint32_t i = 0; i < mesh->position_count; i++) {
        nf_rgba color = mesh->vertices.items[i].color;
        all &= color.r & color.g & color.b;
        any |= color.r | color.g | color.b;
        all_alpha &= color.a;
        any_alpha |= color.a;
    }
    bool alpha_varies = any_alpha && all_alpha != UINT8_MAX;
    mesh->has_colors = alpha_varies || (any && all != UINT8_MAX);
    for (uint32_t i = 0; !any_alpha && i < mesh->position_count; i++)
        mesh->vertices.items[i].color.a = UINT8_MAX;
}

static void fill_split_vertices(x_mesh *mesh) {
    NFI_ASSERT(mesh->vertices.count == mesh->position_count + mesh->origins.count);
    for (size_t i = 0; i < mesh->origins.count; i++) {
        nf_vertex *split = &mesh->vertices.items[mesh->position_count + i];
        nf_vec3 normal = split->normal;
        *split = mesh->vertices.items[mesh->origins.items[i]];
        split->normal = normal;
    }
}

static uint32_t face_material(const x_mesh *mesh, size_t face) {
    size_t listed = mesh->face_materials.count;
    uint32_t material = listed ? mesh->face_materials.items[face < listed ? face : listed - 1] : 0;
    return material < mesh->slot_count ? material : mesh->slot_count - 1;
}

// Orders the triangles by material, and otherwise as the file has them. `starts` is spent.
static bool sort_triangles(x_mesh *mesh, uint32_t *starts) {
    NFI_ARRAY(uint32_t) sorted = {0};
    if (!NFI_ARRAY_RESERVE(&sorted, mesh->indices.count)) return false;
    for (size_t face = 0; face < mesh->face_ends.count; face++) {
        uint32_t *place = &starts[face_material(mesh, face)];
        for (uint32_t i = x_face_start(mesh, face); i < mesh->face_ends.items[face]; i++)
            sorted.items[(*place)++] = mesh->indices.items[i];
    }
    free(mesh->indices.items);
    mesh->indices.items = sorted.items;
    mesh->indices.capacity = sorted.capacity;
    return true;
}

static bool make_subsets(x_reader *reader, x_mesh *mesh, nf_model_mesh *made) {
    if (!mesh->slot_count) {
        mesh->first_slot = (uint32_t)reader->slots.count;
        mesh->slot_count = 1;
        if (!NFI_ARRAY_PUSH(&reader->slots, (x_material_slot){NF_MODEL_NONE, NF_MODEL_NONE})) return false;
    }
    uint32_t *sizes = NFI_ARENA_NEW(&reader->scratch, uint32_t, mesh->slot_count);
    nf_model_subset *subsets = NFI_ARENA_NEW(&reader->model->arena, nf_model_subset, mesh->slot_count);
    if (!sizes || !subsets) return false;
    for (size_t face = 0; face < mesh->face_ends.count; face++)
        sizes[face_material(mesh, face)] += mesh->face_ends.items[face] - x_face_start(mesh, face);
    for (uint32_t i = 0, first = 0; i < mesh->slot_count; i++) {
        uint32_t size = sizes[i];
        if (size) subsets[made->subset_count++] = (nf_model_subset){first, size, mesh->first_slot + i};
        sizes[i] = first;
        first += size;
    }
    NFI_ASSERT(x_face_start(mesh, mesh->face_ends.count) ==
               mesh->indices.count); // The faces hold every index.
    made->subsets = subsets;
    return made->subset_count < 2 || sort_triangles(mesh, sizes);
}

// The model takes over the vertices and the indices, since a copy would double the memory of a load.
static bool add_mesh(x_reader *reader, x_mesh *mesh, x_mesh_notes notes) {
    nf_model *model = reader->model;
    if (mesh->has_colors) settle_colors(mesh);
    fill_split_vertices(mesh);
    nf_model_mesh made = {
        .name = mesh->label.keys[X_KEY_NAME],
        .vertex_count = (uint32_t)mesh->vertices.count,
        .index_count = (uint32_t)mesh->indices.count,
        .has_uv = mesh->has_uv,
        .has_uv2 = mesh->has_uv2,
        .has_colors = mesh->has_colors,
    };
    notes.position_count = mesh->position_count;
    notes.origins =
        nfi_arena_copy(&reader->scratch, mesh->origins.items, mesh->origins.count, sizeof(uint32_t));
    if (!notes.origins || !make_subsets(reader, mesh, &made) ||
        !nfi_complete_normals(mesh->vertices.items, made.vertex_count, mesh->indices.items, made.index_count,
                              NULL) ||
        !NFI_ARRAY_RESERVE(&model->blocks, model->blocks.count + 2))
        return false;
    made.vertices = model->blocks.items[model->blocks.count++] = mesh->vertices.items;
    made.indices = model->blocks.items[model->blocks.count++] = mesh->indices.items;
    mesh->vertices.items = NULL;
    mesh->indices.items = NULL;
    nfi_x_register(reader, &reader->mesh_names, mesh->label, (uint32_t)model->meshes.count, X_FIRST_WINS);
    return NFI_ARRAY_PUSH(&model->meshes, made) && NFI_ARRAY_PUSH(&reader->meshes, notes);
}

void nfi_x_end_mesh(x_reader *reader, x_mesh *mesh, uint32_t frame) {
    x_mesh_notes notes = {.bone_count = (uint32_t)mesh->bones.count};
    notes.bones = nfi_arena_copy(&reader->scratch, mesh->bones.items, mesh->bones.count, sizeof(x_bone));
    if (!reader->lexer.failed && nfi_x_check_memory(reader, notes.bones && add_mesh(reader, mesh, notes)))
        nfi_x_link(reader, frame, (x_link){.kind = X_MESH, .target = (uint32_t)reader->meshes.count - 1});
    free(mesh->vertices.items);
    free(mesh->indices.items);
    free(mesh->face_ends.items);
    free(mesh->face_materials.items);
    free(mesh->origins.items);
    free(mesh->bones.items);
}
