nf_add_part(scene
    SOURCES assets.c batch.c cluster.c draw.c file_format.c file_read.c file_values.c file_write.c gather.c
            grid.c grid_chunks.c grid_faces.c grid_text.c grid_map.c lights.c node.c node_info.c occlusion.c
            octree.c outline.c particles.c pattern.c quads.c query.c render_list.c rig.c scene.c shadow.c
            sky.c start.c text_file.c triggers.c
    LIBRARIES PkgConfig::JSON_C)
