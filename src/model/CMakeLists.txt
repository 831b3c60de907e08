nf_add_part(model
    SOURCES model.c model_texture.c name_table.c named_files.c texture_search.c vertex_steps.c
            build/builder.c build/builder_clip.c build/builder_data.c build/mesh.c build/mesh_add.c
            build/mesh_edit.c build/mesh_join.c build/mesh_normals.c build/shape_grid.c build/shape_lathe.c
            build/shape_outline.c build/wedge_tree.c
            file/model_load.c file/model_load_all.c file/model_save.c
            gltf/gltf_clip.c gltf/gltf_document.c gltf/gltf_material.c gltf/gltf_mesh.c gltf/gltf_write.c
            pose/model_finish.c pose/playback.c pose/pose.c pose/pose_geometry.c pose/track.c
            save/output.c save/save.c save/texture_files.c save/unique_names.c save/withhold.c
            x/x_names.c
            x/lexer/x_body.c x/lexer/x_decimal_commas.c x/lexer/x_item.c x/lexer/x_lexer.c
            x/lexer/x_lexer_binary.c x/lexer/x_lexer_text.c x/lexer/x_state.c
            x/read/x_animation.c x/read/x_attributes.c x/read/x_frame.c x/read/x_label.c x/read/x_material.c
            x/read/x_mesh.c x/read/x_normals.c x/read/x_objects.c x/read/x_read.c x/read/x_reader.c
            x/read/x_skin.c
            x/write/x_write.c x/write/x_write_clip.c x/write/x_write_mesh.c x/write/x_write_name.c
            x/write/x_write_tokens.c
    LIBRARIES PkgConfig::JSON_C ZLIB::ZLIB)
nf_vectorize(model_texture.c)

nf_add_folders(.)
