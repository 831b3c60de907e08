nf_add_part(app SOURCES flag_values.c flags.c options.c options_help.c)

nf_add_folders(.)
