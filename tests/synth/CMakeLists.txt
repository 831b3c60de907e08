if(TARGET synth)
    nf_add_test(synth SOURCES test_synth.c ../audio/measure.c LIBRARIES synth)
endif()
