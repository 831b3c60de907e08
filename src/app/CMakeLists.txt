nf_add_part(app
    SOURCES flag_values.c flags.c live_shaders.c loop.c options.c options_help.c ticks_text.c timings.c)
