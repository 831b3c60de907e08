if(NOT TARGET pool OR NOT TARGET ninefold)
    return()
endif()

add_library(pool_table STATIC table.c)
target_link_libraries(pool_table PUBLIC pool nf_test_support)

nf_add_test(pool_play SOURCES test_play.c LIBRARIES pool_table)
nf_add_test(pool_view SOURCES test_view.c LIBRARIES pool_table nf_test_allocator LABELS play)
nf_add_test(pool_sound SOURCES test_sound.c LIBRARIES pool_table nf_test_desktop)
nf_add_test(pool_command SOURCES test_command.c LIBRARIES nf_test_desktop)
nf_add_test(pool_window SOURCES test_window.c LIBRARIES nf_test_desktop LABELS play)
