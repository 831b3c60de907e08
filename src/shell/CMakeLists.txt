nf_add_part(shell
    SOURCES command_line.c output.c shell.c soak.c
            play/choices.c play/notices.c play/play.c play/ranking.c play/rounds.c play/saves.c
            screens/menu_commands.c screens/menu_draw.c screens/menu_input.c screens/menu_layout.c
            screens/menu_pages.c screens/menu_paint.c screens/menu_rows.c
            store/preferences.c store/save_list.c store/scores.c store/store.c
            store/store_${NINEFOLD_SYSTEM}.c store/store_values.c
    LIBRARIES PkgConfig::SDL2 PkgConfig::JSON_C)
