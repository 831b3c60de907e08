if(NINEFOLD_PROGRAMS)
    nf_add_test(render_command SOURCES test_render_command.c LIBRARIES nf_test_desktop PkgConfig::JSON_C)
    nf_add_test(view_command SOURCES test_view_command.c LIBRARIES nf_test_desktop)
endif()
