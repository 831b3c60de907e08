if(WIN32)
    nf_add_part(d3d9 SOURCES d3d9_buffers.c d3d9_card.c d3d9_device.c d3d9_draw.c d3d9_fog.c d3d9_frame.c
                             d3d9_loss.c d3d9_state.c d3d9_targets.c d3d9_textures.c d3d9_vertices.c)
else()
    nf_add_part(d3d9 SOURCES d3d9_absent.c)
endif()
