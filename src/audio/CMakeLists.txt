nf_add_part(audio
    SOURCES audio.c mixer.c music.c sound.c
            decode/decoder.c decode/ogg_pages.c decode/resampler.c decode/samples.c decode/stream.c
            decode/wav_header.c
    LIBRARIES PkgConfig::SNDFILE PkgConfig::MPG123 PkgConfig::SDL2_MIXER PkgConfig::SDL2)
