nf_add_part(scene SOURCES grid_text.c gridmap.c octree.c rig.c)
