nf_add_part(render
    SOURCES device.c device_buffers.c device_draw.c device_sprites.c device_textures.c device_view.c
            index_ranges.c)
if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/software/CMakeLists.txt)
    target_compile_definitions(nf_render PRIVATE NF_NO_SOFTWARE)
endif()

nf_add_folders(.)
