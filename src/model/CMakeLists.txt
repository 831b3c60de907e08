nf_add_part(model
    SOURCES model.c model_finish.c model_load.c model_load_all.c model_texture.c name_table.c named_files.c
            playback.c pose.c pose_geometry.c texture_search.c track.c vertex_steps.c
            x/x_animation.c x/x_attributes.c x/x_body.c x/x_decimal_commas.c x/x_frame.c x/x_label.c x/x_lexer.c x/x_lexer_binary.c
            x/x_lexer_text.c x/x_material.c x/x_mesh.c x/x_names.c x/x_normals.c x/x_read.c x/x_skin.c
            x/x_recode_${NINEFOLD_SYSTEM}.c
    LIBRARIES ZLIB::ZLIB $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
nf_vectorize(model_texture.c)

nf_add_folders(.)
