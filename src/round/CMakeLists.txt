nf_add_part(round
    SOURCES archive.c recording.c recording_inputs.c round.c round_inputs.c round.c
    LIBRARIES ZLIB::ZLIB)
