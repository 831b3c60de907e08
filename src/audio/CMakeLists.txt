nf_add_part(audio
    SOURCES audio.c mixer.c music.c sound.c
    LIBRARIES PkgConfig::SDL2_MIXER PkgConfig::SDL2)
