// The walk through objects that hold objects. The lexer limits its depth.
#include "model/x/read/x_reader.h"

#include <stdlib.h>

static void read_object(x_reader *reader, x_item item, uint32_t frame);

static void read_frame(x_reader *reader, x_item object, uint32_t parent) {
    x_lexer *lexer = &reader->lexer;
    uint32_t frame = nfi_x_begin_frame(reader, object, parent);
    if (frame == NF_MODEL_NONE) return;
    for (x_item item; nfi_x_next_child(lexer, &item);) {
        if (item.kind == X_FRAME_MATRIX) {
            reader->frames.items[frame].local = nfi_x_matrix(lexer);
            nfi_x_close_lexer(lexer);
        } else if (item.kind == X_REFERENCE) {
            uint32_t reference = nfi_x_defer(reader, nfi_x_keep_label(reader, item));
            nfi_x_link(reader, frame, (x_link){.kind = X_REFERENCE, .target = reference});
        } else {
            read_object(reader, item, frame);
        }
    }
}

static void read_mesh(x_reader *reader, x_item object, uint32_t frame) {
    x_lexer *lexer = &reader->lexer;
    x_mesh mesh;
    nfi_x_begin_mesh(reader, object, &mesh);
    for (x_item item; nfi_x_next_child(lexer, &item);) {
        switch (item.kind) {
        case X_NORMALS: nfi_x_read_normals(reader, &mesh); break;
        case X_TEXTURE_COORDS: nfi_x_read_texture_coords(lexer, &mesh); break;
        case X_VERTEX_COLORS: nfi_x_read_vertex_colors(lexer, &mesh); break;
        case X_DECL_DATA: nfi_x_read_decl_data(lexer, &mesh); break;
        case X_FVF_DATA: nfi_x_read_fvf_data(lexer, &mesh); break;
        case X_MATERIAL_LIST: nfi_x_read_material_list(reader, &mesh); break;
        case X_SKIN_WEIGHTS: nfi_x_read_skin_weights(reader, &mesh); break;
        case X_REFERENCE:
            nfi_x_warn(lexer, "a mesh's parts must stand within it: its reference to \"%s\" is left out",
                       nfi_x_label_text(nfi_x_keep_label(reader, item)));
            break;
        default: read_object(reader, item, frame); // As when the mesh has lost its closing brace.
        }
    }
    nfi_x_end_mesh(reader, &mesh, frame);
}

static nf_model_track read_animation(x_reader *reader) {
    nf_model_track track = {.frame_name = "", .frame = NF_MODEL_NONE};
    for (x_item item; nfi_x_next_child(&reader->lexer, &item);) {
        // The frame may stand here itself, in place of a reference.
        if (item.kind == X_REFERENCE || item.kind == X_FRAME) {
            x_label label = nfi_x_keep_label(reader, item);
            track.frame_name = label.keys[X_KEY_NAME];
            track.frame = label.keys[X_KEY_GUID][0] ? nfi_x_defer(reader, label) : NF_MODEL_NONE;
        }
        if (item.kind == X_ANIMATION_KEY)
            nfi_x_read_keys(reader, &track);
        else if (item.kind == X_FRAME)
            read_frame(reader, item, X_THE_FILE);
        else
            nfi_x_skip(&reader->lexer, item);
    }
    return track;
}

static void read_loose_animation(x_reader *reader, x_item object) {
    nfi_x_register(reader, &reader->loose_track_names, nfi_x_keep_label(reader, object),
                   (uint32_t)reader->loose_tracks.count, X_LATEST_WINS);
    nf_model_track track = read_animation(reader);
    nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&reader->loose_tracks, track));
}

static void read_animation_set(x_reader *reader, x_span name) {
    nf_model_clip clip = {.name = nfi_x_keep_name(reader, name)};
    NFI_ARRAY(nf_model_track) tracks = {0};
    for (x_item item; nfi_x_next_child(&reader->lexer, &item);) {
        if (item.kind == X_ANIMATION) {
            nf_model_track track = read_animation(reader);
            nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&tracks, track));
        } else if (item.kind == X_REFERENCE) {
            x_label label = nfi_x_keep_label(reader, item);
            uint32_t loose = nfi_x_find(&reader->loose_track_names, label);
            if (loose < reader->loose_tracks.count)
                nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&tracks, reader->loose_tracks.items[loose]));
            else
                nfi_x_warn(&reader->lexer, "a set refers to \"%s\", which is no animation before it",
                           nfi_x_label_text(label));
        } else {
            read_object(reader, item, X_THE_FILE);
        }
    }
    clip.ticks_per_second = reader->ticks_per_second;
    clip.tracks = nfi_arena_copy(&reader->model->arena, tracks.items, tracks.count, sizeof *tracks.items);
    clip.track_count = (uint32_t)tracks.count;
    nfi_x_check_memory(reader, clip.tracks && NFI_ARRAY_PUSH(&reader->model->clips, clip));
    free(tracks.items);
}

// Any object that can stand in a frame or in the file.
static void read_object(x_reader *reader, x_item item, uint32_t frame) {
    x_lexer *lexer = &reader->lexer;
    switch (item.kind) {
    case X_FRAME: read_frame(reader, item, frame); break;
    case X_MESH: read_mesh(reader, item, frame); break;
    case X_MATERIAL: nfi_x_read_material(reader, item); break;
    case X_TEXTURE_FILENAME: nfi_x_read_loose_texture(reader, item); break;
    case X_ANIMATION_SET: read_animation_set(reader, item.name); break;
    case X_ANIMATION: read_loose_animation(reader, item); break;
    case X_TICKS_PER_SECOND: nfi_x_read_tick_rate(reader); break;
    case X_NOT_DRAWN:
        nfi_x_warn(lexer, "patch meshes and compressed animation sets are not read: one is left out");
        nfi_x_close_lexer(lexer);
        break;
    default: nfi_x_skip(lexer, item);
    }
}

void nfi_x_read_objects(x_reader *reader) {
    if (!nfi_x_begin_file(reader)) return;
    for (x_item item; nfi_x_next_child(&reader->lexer, &item);) read_object(reader, item, X_THE_FILE);
}
