// Reads a .x file's objects in one pass, then joins what refers to what.
#include "model/x/read/x_read.h"

#include "core/assert.h"
#include "model/x/read/x_reader.h"

#include <stdlib.h>

static void bind_names(x_reader *reader) {
    const nf_model *model = reader->model;
    nfi_name_table frames = {0};
    for (uint32_t i = 0; i < model->frames.count && !reader->lexer.failed; i++)
        if (model->frames.items[i].name[0])
            nfi_x_check_memory(reader, nfi_name_table_add(&frames, model->frames.items[i].name, i));
    if (!reader->lexer.failed) nfi_x_bind_skins(reader, &frames);
    if (!reader->lexer.failed) nfi_x_bind_clips(reader, &frames);
    if (!reader->lexer.failed) nfi_x_bind_materials(reader);
    nfi_name_table_free(&frames);
}

static bool read_body(x_reader *reader) {
    x_lexer *lexer = &reader->lexer;
    const nf_model *model = reader->model;
    lexer->at = lexer->body.start;
    nfi_x_read_objects(reader);
    if (!lexer->failed) nfi_x_expand_frames(reader);
    if (!lexer->failed) bind_names(reader);
    if (!model->frames.count && !model->meshes.count && !model->clips.count) {
        if (lexer->passed_junk || lexer->unclosed)
            nfi_x_fail(lexer, NF_ERR_FORMAT,
                       "the file is damaged or cut short: no frame, mesh or clip can be read");
        nfi_x_warn(lexer, "the file holds no frame, mesh or clip");
    }
    NFI_ASSERT(lexer->at == lexer->body.end); // Whether it was read or has failed.
    return !lexer->failed;
}

static void free_reader(x_reader *reader) {
    nfi_name_table_free(&reader->frame_names);
    nfi_name_table_free(&reader->mesh_names);
    nfi_name_table_free(&reader->material_names);
    nfi_name_table_free(&reader->loose_texture_names);
    nfi_name_table_free(&reader->loose_track_names);
    free(reader->frames.items);
    free(reader->links.items);
    free(reader->references.items);
    free(reader->meshes.items);
    free(reader->slots.items);
    free(reader->loose_textures.items);
    free(reader->loose_tracks.items);
    nfi_arena_free(&reader->scratch);
    nfi_x_decoder_close(&reader->decoder);
    nf_bytes_free(&reader->lexer.body.unpacked);
}

bool nfi_x_read(nf_model *model, const nf_model_desc *desc, const uint8_t *data, size_t size, nf_error *err) {
    x_reader reader = {
        .lexer = {.err = err, .log = desc->log, .path = desc->path}, .model = model, .desc = desc};
    bool read = nfi_x_open_body(&reader.lexer.body, data, size, desc->codepage, err) &&
                nfi_x_decoder_open(&reader.decoder, reader.lexer.body.codepage, err) && read_body(&reader);
    free_reader(&reader);
    return read;
}
