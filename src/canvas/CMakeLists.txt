list(TRANSFORM NINEFOLD_FONT_FACES REPLACE ".+" "${NINEFOLD_FONT_FOLDER}/\\0.ttf" OUTPUT_VARIABLE font_files)
list(JOIN NINEFOLD_FONT_FACES , faces)
set(embed_fonts ${PROJECT_SOURCE_DIR}/cmake/embed-fonts.cmake)
add_custom_command(OUTPUT shipped_fonts.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${NINEFOLD_FONT_FOLDER} -DFACES=${faces} -DOUTPUT=shipped_fonts.c -P ${embed_fonts}
    DEPENDS ${embed_fonts} ${font_files} VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/shipped_fonts.c PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

# No generator expression, which ninefold.pc could not follow.
if(WIN32)
    set(font_lister dwrite)
else()
    set(font_lister PkgConfig::FONTCONFIG)
endif()
nf_add_part(canvas
    SOURCES canvas.c fonts.c glyphs.c installed_fonts_${NINEFOLD_SYSTEM}.c palette.c particles.c polygon.c
        shapes.c sprite.c sprite_draw.c text.c
        ${CMAKE_CURRENT_BINARY_DIR}/shipped_fonts.c
    LIBRARIES PkgConfig::SDL2 PkgConfig::SDL2_TTF ${font_lister})
