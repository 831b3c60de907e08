nf_add_test(mixer SOURCES test_mixer.c measure.c)
nf_add_test(audio SOURCES test_audio.c measure.c LIBRARIES PkgConfig::SDL2)
