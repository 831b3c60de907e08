if(NINEFOLD_PROGRAMS)
    set(app ${PROJECT_SOURCE_DIR}/apps/ninefold)
    nf_add_test(launcher_input SOURCES test_launcher_input.c ${app}/launcher/launcher_menu.c
                                       ${app}/viewer/view_pad.c)
    target_include_directories(test_launcher_input PRIVATE ${app})
    nf_add_test(launcher_sheet SOURCES test_launcher_sheet.c LIBRARIES nf_test_desktop LABELS play)
    nf_add_test(launcher_window SOURCES test_launcher_window.c LIBRARIES nf_test_desktop LABELS play)
endif()
