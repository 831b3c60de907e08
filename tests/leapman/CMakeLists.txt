if(NOT TARGET leapman OR NOT TARGET ninefold)
    return()
endif()

add_library(leapman_player STATIC player.c)
target_link_libraries(leapman_player PUBLIC leapman nf_test_support)

nf_add_test(leapman_rules SOURCES test_rules.c LIBRARIES leapman_core)
nf_add_test(leapman_descents SOURCES test_descents.c LIBRARIES leapman_core LABELS play)
nf_add_test(leapman_play SOURCES test_play.c LIBRARIES leapman_player)
nf_add_test(leapman_view SOURCES test_view.c LIBRARIES leapman_player nf_test_allocator nf_test_desktop LABELS play)
nf_add_test(leapman_command SOURCES test_command.c LIBRARIES nf_test_desktop)
nf_add_test(leapman_window SOURCES test_window.c LIBRARIES nf_test_desktop LABELS play)

add_test(NAME leapman_descents_long COMMAND test_leapman_descents 1000)
set_tests_properties(leapman_descents_long PROPERTIES LABELS slow TIMEOUT 1800)
