nf_add_part(app
    SOURCES flag_values.c flags.c loop.c options.c options_help.c ticks_text.c timings.c)
