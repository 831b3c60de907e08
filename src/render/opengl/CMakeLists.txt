nf_add_part(opengl
    SOURCES gl_context.c gl_draw.c gl_programs.c gl_renderer.c gl_resources.c gl_shaders.c gl_state.c
            gl_stream.c gl_uniforms.c
    LIBRARIES PkgConfig::EPOXY)
