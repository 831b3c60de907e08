nf_add_part(model_build
    SOURCES builder.c builder_clip.c mesh.c mesh_edit.c mesh_join.c mesh_normals.c shape_grid.c shape_lathe.c
            shape_outline.c wedge_tree.c)
