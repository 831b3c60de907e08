if(NOT TARGET maze OR NOT TARGET ninefold)
    return()
endif()

nf_add_test(maze_grid SOURCES test_grid.c LIBRARIES maze_rules nf_test_allocator)
nf_add_test(maze_rules SOURCES test_rules.c LIBRARIES maze_rules)
nf_add_test(maze_command SOURCES test_command.c LIBRARIES maze)
nf_add_test(maze_play SOURCES test_play.c LIBRARIES maze)
nf_add_test(maze_view SOURCES test_view.c LIBRARIES maze nf_test_allocator)
nf_add_test(maze_soak SOURCES test_soak.c LIBRARIES maze)
nf_add_test(maze_window SOURCES test_window.c LIBRARIES nf_test_desktop)

add_test(NAME maze_soak_30_minutes COMMAND test_maze_soak 1800)
set_tests_properties(maze_soak_30_minutes PROPERTIES LABELS slow TIMEOUT 1800)
