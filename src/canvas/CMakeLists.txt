nf_add_part(canvas
    SOURCES canvas.c fonts.c glyphs.c palette.c shapes.c sprite.c text.c
    LIBRARIES PkgConfig::SDL2 PkgConfig::SDL2_TTF PkgConfig::FONTCONFIG)
