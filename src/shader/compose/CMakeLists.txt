set(folder ${PROJECT_SOURCE_DIR}/include/ninefold/glsl)
set(embed_glsl ${PROJECT_SOURCE_DIR}/cmake/embed-glsl.cmake)
file(GLOB glsl_files CONFIGURE_DEPENDS ${folder}/*.glsl)
add_custom_command(OUTPUT engine_files.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUTPUT=engine_files.c -P ${embed_glsl}
    DEPENDS ${embed_glsl} ${glsl_files} VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/engine_files.c PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

nf_add_part(compose SOURCES compose.c hooks.c outline.c sources.c stage.c ${CMAKE_CURRENT_BINARY_DIR}/engine_files.c)
