// What the parts of the .x reader share. Each nfi_x_read_ function starts after its object's opening brace
// and ends after its closing one; a failure stays in the lexer.
#ifndef NFI_MODEL_X_READ_X_READER_H
#define NFI_MODEL_X_READ_X_READER_H

#include "model/model_data.h"
#include "model/x/lexer/x_lexer.h"

// In the order in which a reference tries them. The name comes before the GUID alone, because some exporters
// give every object the same one.
typedef enum { X_KEY_BOTH, X_KEY_NAME, X_KEY_GUID, X_KEY_COUNT } x_key;

// What an object is known by. A key that it lacks is "". The name outlasts the load.
typedef struct {
    const char *keys[X_KEY_COUNT];
} x_label;

typedef enum { X_FIRST_WINS, X_LATEST_WINS } x_namesake_rule;

// The frame that stands for the file itself.
enum { X_THE_FILE = 0 };

// A frame as the file has it, before references to it are expanded.
typedef struct {
    const char *name;
    nf_mat4 local;
    uint32_t first_link, last_link;
    uint32_t placed; // The first of the model's frames that stands for it.
    bool referred_to;
    // Of the expansion. A height of zero is not measured yet.
    bool measuring;
    uint32_t height;
    uint64_t nodes, vertices;
} x_frame;

// Something that a frame holds.
typedef struct {
    x_kind kind;           // X_FRAME, X_MESH, or X_REFERENCE while it is not resolved.
    uint32_t target, next; // A reference's target is its place in `references`.
} x_link;

typedef struct {
    uint32_t position;
    float weight;
} x_weight;

typedef struct {
    const char *frame_name;
    nf_mat4 offset;
    const x_weight *weights;
    uint32_t weight_count;
} x_bone;

// What is kept of a mesh until every frame and material is known.
typedef struct {
    uint32_t position_count;
    const uint32_t *origins; // For each vertex past the positions, the position that it was split from.
    const x_bone *bones;
    uint32_t bone_count;
    bool referred_to;
} x_mesh_notes;

// A place in a mesh's list of materials. Until the end of the file, subsets hold the number of one.
typedef struct {
    uint32_t material;  // NF_MODEL_NONE while it is only a reference, or nothing.
    uint32_t reference; // Its place in `references`, or NF_MODEL_NONE.
} x_material_slot;

typedef struct {
    x_lexer lexer;
    nf_model *model;
    const nf_model_desc *desc;
    nfi_arena scratch;
    x_decoder decoder;
    bool warned_of_names;

    NFI_ARRAY(x_frame) frames;
    NFI_ARRAY(x_link) links;
    // Those that wait for the end of the file. A track's `frame` is one till then.
    NFI_ARRAY(x_label) references;
    NFI_ARRAY(x_mesh_notes) meshes; // One for each of the model's.
    NFI_ARRAY(x_material_slot) slots;
    NFI_ARRAY(const char *) loose_textures; // TextureFilename objects outside any material.
    NFI_ARRAY(nf_model_track) loose_tracks; // Animation objects outside any set.
    nfi_name_table frame_names, mesh_names, material_names, loose_texture_names, loose_track_names;
    float ticks_per_second; // The latest that the file gave, or zero.
} x_reader;

// A mesh while it is read.
typedef struct {
    x_label label;
    NFI_ARRAY(nf_vertex) vertices; // One for each position, then those split off for their normals.
    NFI_ARRAY(uint32_t) indices;
    NFI_ARRAY(uint32_t) face_ends;      // Where each face's indices end.
    NFI_ARRAY(uint32_t) face_materials; // The last stands for all the faces after it.
    NFI_ARRAY(uint32_t) origins;
    NFI_ARRAY(x_bone) bones;
    uint32_t position_count, first_slot, slot_count;
    bool has_normals, has_uv, has_uv2, has_colors;
} x_mesh;

static inline uint32_t x_face_start(const x_mesh *mesh, size_t face) {
    return face ? mesh->face_ends.items[face - 1] : 0;
}

// The files follow from the bottom up: each calls only those before it.

// x_reader.c
// Fails for want of memory unless `succeeded`, and returns that.
bool nfi_x_check_memory(x_reader *reader, bool succeeded);
// Room in the scratch arena, or NULL with a failure.
void *nfi_x_take_scratch(x_reader *reader, size_t count, size_t item_size);
// In UTF-8, in the model's arena. Never NULL.
const char *nfi_x_keep_name(x_reader *reader, x_span name);

// x_label.c
x_label nfi_x_keep_label(x_reader *reader, x_item item);
void nfi_x_register(x_reader *reader, nfi_name_table *table, x_label label, uint32_t value,
                    x_namesake_rule rule);
// NF_MODEL_NONE if nothing is known by it.
uint32_t nfi_x_find(const nfi_name_table *table, x_label label);
// For a message.
const char *nfi_x_label_text(x_label label);
// Returns its place in `references`, or NF_MODEL_NONE with a failure.
uint32_t nfi_x_defer(x_reader *reader, x_label reference);

// x_frame.c
bool nfi_x_begin_file(x_reader *reader);
// Returns its place in `frames`, or NF_MODEL_NONE with a failure.
uint32_t nfi_x_begin_frame(x_reader *reader, x_item object, uint32_t parent);
void nfi_x_link(x_reader *reader, uint32_t frame, x_link link);
// Gives the model its frames and instances.
void nfi_x_expand_frames(x_reader *reader);

// x_mesh.c
// Reads the positions and the faces.
void nfi_x_begin_mesh(x_reader *reader, x_item object, x_mesh *mesh);
// Gives it to the model, unless the lexer has failed, and frees the rest.
void nfi_x_end_mesh(x_reader *reader, x_mesh *mesh, uint32_t frame);

// x_normals.c and x_attributes.c
void nfi_x_read_normals(x_reader *reader, x_mesh *mesh);
void nfi_x_read_texture_coords(x_lexer *lexer, x_mesh *mesh);
void nfi_x_read_vertex_colors(x_lexer *lexer, x_mesh *mesh);
void nfi_x_read_decl_data(x_lexer *lexer, x_mesh *mesh);
void nfi_x_read_fvf_data(x_lexer *lexer, x_mesh *mesh);

// x_skin.c
void nfi_x_read_skin_weights(x_reader *reader, x_mesh *mesh);
// `frames` finds the model's frames by name.
void nfi_x_bind_skins(x_reader *reader, const nfi_name_table *frames);

// x_material.c
void nfi_x_read_material_list(x_reader *reader, x_mesh *mesh);
// Returns its index in the model.
uint32_t nfi_x_read_material(x_reader *reader, x_item object);
void nfi_x_read_loose_texture(x_reader *reader, x_item object);
// Gives subsets their materials, and makes those fit to draw with.
void nfi_x_bind_materials(x_reader *reader);

// x_animation.c
void nfi_x_read_keys(x_reader *reader, nf_model_track *track);
void nfi_x_read_tick_rate(x_reader *reader);
void nfi_x_bind_clips(x_reader *reader, const nfi_name_table *frames);

// x_objects.c
void nfi_x_read_objects(x_reader *reader);

#endif
