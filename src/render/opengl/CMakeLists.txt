nf_add_part(opengl
    SOURCES gl_buffers.c gl_calls.c gl_context.c gl_draw.c gl_filters.c gl_host.c gl_passes.c gl_programs.c
            gl_renderer.c gl_shaders.c gl_state.c gl_stream.c gl_textures.c gl_uniforms.c gl_user_programs.c
            gl_offscreen_${NINEFOLD_SYSTEM}.c
    LIBRARIES PkgConfig::EPOXY $<$<BOOL:${WIN32}>:opengl32>)
