nf_add_part(scene
    SOURCES scene.c
            batch/batch.c batch/pattern.c
            draw/clusters.c draw/draw.c draw/gather.c draw/grid_chunks.c draw/outline.c draw/shadow.c
            effects/decals.c effects/particles.c effects/quads.c effects/sky.c
            file/file_format.c file/file_read.c file/file_shaders.c file/file_values.c file/file_write.c
            graph/assets.c graph/cluster.c graph/emitter.c graph/lights.c
            graph/node.c graph/node_info.c graph/octree.c graph/shaders.c
            grid/grid.c grid/grid_faces.c grid/grid_map.c grid/grid_text.c
            list/occlusion.c list/render_list.c list/sort.c
            query/query.c query/rig.c query/start.c query/triggers.c
    LIBRARIES PkgConfig::JSON_C)
