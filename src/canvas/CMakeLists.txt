nf_add_part(canvas
    SOURCES canvas.c fonts.c glyphs.c installed_fonts_${NINEFOLD_SYSTEM}.c palette.c shapes.c sprite.c text.c
    LIBRARIES PkgConfig::SDL2 PkgConfig::SDL2_TTF $<IF:$<BOOL:${WIN32}>,dwrite,PkgConfig::FONTCONFIG>)
