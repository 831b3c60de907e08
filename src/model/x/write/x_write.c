// A .x file's header and frames.
#include "model/x/write/x_write.h"

#include "core/error.h"
#include "model/x/write/x_writer.h"

#include <stdlib.h>

// Readers know the classic templates, but not these later ones.
static void declare_templates(nfi_x_writer *w) {
    const nf_model_contents *contents = w->save->contents;
    bool skinned = false;
    for (uint32_t i = 0; i < contents->mesh_count; i++) skinned = skinned || contents->meshes[i].skin;
    if (skinned) {
        nfi_x_declare(&w->tokens, "XSkinMeshHeader", "3cf169ce-ff7c-44ab-93c0-f78f62d172e2",
                      "WORD nMaxSkinWeightsPerVertex ; WORD nMaxSkinWeightsPerFace ; WORD nBones ;");
        nfi_x_declare(&w->tokens, "SkinWeights", "6f0d123b-bad2-4167-a0d0-80224f25fabb",
                      "STRING transformNodeName ; DWORD nWeights ; array DWORD vertexIndices [ nWeights ] ; "
                      "array FLOAT weights [ nWeights ] ; Matrix4x4 matrixOffset ;");
    }
    if (contents->clip_count)
        nfi_x_declare(&w->tokens, "AnimTicksPerSecond", "9e415a43-7ba6-4a73-8743-b73d47e88476",
                      "DWORD AnimTicksPerSecond ;");
}

// Chains of what each frame holds. The entry after the frames' is the top level's.
typedef struct {
    uint32_t *first_child, *next_child, *first_instance, *next_instance;
} tree;

static void link_first(uint32_t *first, uint32_t *next, uint32_t item) {
    next[item] = *first;
    *first = item;
}

static tree make_tree(nfi_save *save) {
    const nf_model_contents *c = save->contents;
    uint32_t top = c->frame_count;
    tree t = {nfi_save_new_indices(save, top + 1), nfi_save_new_indices(save, top),
              nfi_save_new_indices(save, top + 1), nfi_save_new_indices(save, c->instance_count)};
    if (save->out_of_memory) return t;
    for (uint32_t i = top; i--;)
        link_first(&t.first_child[c->frames[i].parent < top ? c->frames[i].parent : top], t.next_child, i);
    for (uint32_t i = c->instance_count; i--;)
        link_first(&t.first_instance[c->instances[i].frame < top ? c->instances[i].frame : top],
                   t.next_instance, i);
    return t;
}

static void open_frame(nfi_x_writer *w, const char *name, nf_mat4 local) {
    nfi_x_open(&w->tokens, "Frame", name);
    nfi_x_open(&w->tokens, "FrameTransformMatrix", "");
    nfi_x_put_matrix(&w->tokens, local, ";;\n");
    nfi_x_close(&w->tokens);
}

// Readers disagree on references to meshes, so each instance gets a copy.
static void write_held(nfi_x_writer *w, const tree *t, uint32_t frame) {
    const nf_model_contents *c = w->save->contents;
    for (uint32_t i = t->first_instance[frame]; i != NF_MODEL_NONE && w->tokens.out.status == NF_OK;
         i = t->next_instance[i]) {
        const nf_model_mesh *mesh = &c->meshes[c->instances[i].mesh];
        if (!mesh->index_count) continue;
        // Beside other frames, some readers would move a loose mesh into the first of them.
        bool wrapped = frame == c->frame_count && (c->frame_count || mesh->skin);
        const char *name = wrapped ? nfi_x_name(w, &w->names, "", "Frame") : w->frame_names[frame];
        if (wrapped) open_frame(w, name, nf_mat4_identity());
        nfi_x_write_mesh(w, mesh, name);
        if (wrapped) nfi_x_close(&w->tokens);
    }
    for (uint32_t i = t->first_child[frame]; i != NF_MODEL_NONE; i = t->next_child[i]) {
        open_frame(w, w->frame_names[i], c->frames[i].local);
        write_held(w, t, i);
        nfi_x_close(&w->tokens);
    }
}

static void write_body(nfi_x_writer *w) {
    nfi_save *save = w->save;
    const nf_model_contents *c = save->contents;
    w->frame_names = NFI_SAVE_NEW(save, const char *, c->frame_count + 1);
    w->material_names = NFI_SAVE_NEW(save, const char *, c->material_count);
    w->material_used = NFI_SAVE_NEW(save, bool, c->material_count);
    w->texture_names = nfi_save_place_textures(save);
    tree t = make_tree(save);
    if (save->out_of_memory) return;
    for (uint32_t i = 0; i < c->frame_count; i++)
        w->frame_names[i] = nfi_x_name(w, &w->names, c->frames[i].name, "Frame");
    if (!w->tokens.binary) nfi_output_text(&w->tokens.out, "\n");
    declare_templates(w);
    nfi_x_write_materials(w);
    write_held(w, &t, c->frame_count);
    nfi_x_write_clips(w);
    if (!c->frame_count && !c->triangle_count &&
        !c->clip_count) { // Readers refuse a file with nothing in it.
        open_frame(w, "Frame", nf_mat4_identity());
        nfi_x_close(&w->tokens);
    }
}

bool nfi_x_write(nfi_save *save, nf_error *err) {
    static const char *const headers[2][2] = {{"xof 0303txt 0032", "xof 0303tzip0032"},
                                              {"xof 0303bin 0032", "xof 0303bzip0032"}};
    const char *header = headers[save->desc->binary][save->desc->compressed];
    nfi_x_writer w = {save, {.binary = save->desc->binary}};
    nfi_output_text(save->desc->compressed ? &save->file : &w.tokens.out, header);
    write_body(&w);
    nfi_name_table_free(&w.names);
    if (!save->desc->compressed) {
        save->file = w.tokens.out;
        return true;
    }
    bool whole = nfi_output_check(&w.tokens.out, err);
    if (whole) nfi_x_compress(&w.tokens, &save->file);
    free(w.tokens.out.bytes.items);
    return whole;
}
