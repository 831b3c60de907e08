nf_add_part(game
    SOURCES archive.c binding.c command_line.c controls.c menu_commands.c menu_draw.c menu_input.c
            menu_layout.c menu_pages.c menu_rows.c preferences.c recording.c recording_inputs.c round.c
            save_list.c saves.c scores.c shell.c soak.c store.c store_${NINEFOLD_SYSTEM}.c store_values.c
    LIBRARIES PkgConfig::SDL2 PkgConfig::JSON_C ZLIB::ZLIB)
