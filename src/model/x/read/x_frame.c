// Frames, and the tree that their references expand to.
#include "core/assert.h"
#include "model/x/read/x_reader.h"

static bool add_frame(x_reader *reader, const char *name) {
    x_frame frame = {
        .name = name, .local = nf_mat4_identity(), .first_link = NF_MODEL_NONE, .placed = NF_MODEL_NONE};
    return nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&reader->frames, frame));
}

void nfi_x_link(x_reader *reader, uint32_t frame, x_link link) {
    NFI_ASSERT(frame < reader->frames.count);
    uint32_t index = (uint32_t)reader->links.count;
    link.next = NF_MODEL_NONE;
    if (!nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&reader->links, link))) return;
    x_frame *holder = &reader->frames.items[frame];
    if (holder->first_link == NF_MODEL_NONE)
        holder->first_link = index;
    else
        reader->links.items[holder->last_link].next = index;
    holder->last_link = index;
}

bool nfi_x_begin_file(x_reader *reader) { return add_frame(reader, ""); }

uint32_t nfi_x_begin_frame(x_reader *reader, x_item object, uint32_t parent) {
    x_lexer *lexer = &reader->lexer;
    uint32_t frame = (uint32_t)reader->frames.count;
    if (!lexer->failed && !nfi_model_check_size(frame, 0, lexer->err)) nfi_x_fail_here(lexer);
    x_label label = nfi_x_keep_label(reader, object);
    if (!add_frame(reader, label.keys[X_KEY_NAME])) return NF_MODEL_NONE;
    nfi_x_register(reader, &reader->frame_names, label, frame, X_FIRST_WINS);
    nfi_x_link(reader, parent, (x_link){.kind = X_FRAME, .target = frame});
    return frame;
}

// A frame and its mesh often share a name, so a mesh comes first.
static void resolve(x_reader *reader, x_link *link) {
    NFI_ASSERT(link->kind == X_REFERENCE && link->target < reader->references.count);
    x_label label = reader->references.items[link->target];
    uint32_t mesh = NF_MODEL_NONE, frame = NF_MODEL_NONE;
    for (x_key key = 0; key < X_KEY_COUNT && mesh == NF_MODEL_NONE && frame == NF_MODEL_NONE; key++) {
        mesh = nfi_name_table_find(&reader->mesh_names, label.keys[key]);
        frame = nfi_name_table_find(&reader->frame_names, label.keys[key]);
    }
    if (mesh != NF_MODEL_NONE) {
        link->kind = X_MESH;
        link->target = mesh;
        reader->meshes.items[mesh].referred_to = true;
    } else if (frame != NF_MODEL_NONE) {
        link->kind = X_FRAME;
        link->target = frame;
        reader->frames.items[frame].referred_to = true;
    } else {
        nfi_x_warn(&reader->lexer, "a frame refers to \"%s\", which is no mesh or frame in the file",
                   nfi_x_label_text(label));
    }
}

// What stands at the top of the file only to be referred to is not drawn by itself.
static bool is_drawn(const x_reader *reader, uint32_t frame, const x_link *link) {
    if (link->kind == X_REFERENCE) return false;
    if (frame != X_THE_FILE) return true;
    return !(link->kind == X_MESH ? reader->meshes.items[link->target].referred_to
                                  : reader->frames.items[link->target].referred_to);
}

// Counts what a frame expands to, visiting each frame once however often it is used.
static bool measure(x_reader *reader, uint32_t index, uint32_t depth, nf_error *err) {
    x_frame *frame = &reader->frames.items[index];
    if (frame->measuring) return nf_fail(err, NF_ERR_FORMAT, "frame \"%s\" refers to itself", frame->name);
    if (depth + frame->height > NF_MAX_MODEL_DEPTH + (frame->height > 0)) return nfi_fail_too_deep(err);
    if (frame->height) return true;
    frame->measuring = true;
    frame->nodes = index != X_THE_FILE;
    uint32_t height = 1;
    for (uint32_t i = frame->first_link; i != NF_MODEL_NONE; i = reader->links.items[i].next) {
        const x_link *link = &reader->links.items[i];
        if (link->kind == X_FRAME && !measure(reader, link->target, depth + 1, err)) return false;
        if (!is_drawn(reader, index, link)) continue;
        if (link->kind == X_MESH) {
            const nf_model_mesh *mesh = &reader->model->meshes.items[link->target];
            frame->nodes +=
                (mesh->subset_count ? mesh->subset_count : 1) + reader->meshes.items[link->target].bone_count;
            frame->vertices += mesh->vertex_count;
        } else {
            const x_frame *child = &reader->frames.items[link->target];
            frame->nodes += child->nodes;
            frame->vertices += child->vertices;
            if (child->height >= height) height = child->height + 1;
        }
        if (!nfi_model_check_size(frame->nodes, frame->vertices, err)) return false;
    }
    frame->height = height;
    frame->measuring = false;
    return true;
}

// `placed` is the model's frame that stands for `frame` this time.
static bool expand(x_reader *reader, uint32_t frame, uint32_t placed) {
    nf_model *model = reader->model;
    for (uint32_t i = reader->frames.items[frame].first_link; i != NF_MODEL_NONE;
         i = reader->links.items[i].next) {
        const x_link *link = &reader->links.items[i];
        if (!is_drawn(reader, frame, link)) continue;
        if (link->kind == X_MESH) {
            if (!NFI_ARRAY_PUSH(&model->instances, (nf_model_instance){link->target, placed})) return false;
            continue;
        }
        x_frame *child = &reader->frames.items[link->target];
        if (child->placed == NF_MODEL_NONE) child->placed = (uint32_t)model->frames.count;
        if (!NFI_ARRAY_PUSH(&model->frames, (nf_model_frame){child->name, placed, child->local}) ||
            !expand(reader, link->target, (uint32_t)model->frames.count - 1))
            return false;
    }
    return true;
}

void nfi_x_expand_frames(x_reader *reader) {
    NFI_ASSERT(reader->meshes.count == reader->model->meshes.count);
    for (size_t i = 0; i < reader->links.count; i++)
        if (reader->links.items[i].kind == X_REFERENCE) resolve(reader, &reader->links.items[i]);
    if (measure(reader, X_THE_FILE, 0, reader->lexer.err))
        nfi_x_check_memory(reader, expand(reader, X_THE_FILE, NF_MODEL_NONE));
    else
        nfi_x_fail_here(&reader->lexer);
}
