nf_add_part(input
    SOURCES binding.c controls.c input.c
    LIBRARIES PkgConfig::SDL2)
