nf_add_part(audio
    SOURCES audio.c decoder.c mixer.c music.c ogg_pages.c resampler.c samples.c sound.c stream.c wav_header.c
    LIBRARIES PkgConfig::SNDFILE PkgConfig::MPG123 PkgConfig::SDL2_MIXER PkgConfig::SDL2)
