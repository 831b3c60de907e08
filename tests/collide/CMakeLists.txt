nf_add_test(sweeps SOURCES test_sweeps.c worlds.c LIBRARIES nf_test_allocator)
nf_add_test(mover SOURCES test_mover.c worlds.c)
nf_add_test(mover_soak SOURCES test_mover_soak.c worlds.c)
nf_add_test(paths SOURCES test_paths.c LIBRARIES nf_test_allocator)

add_test(NAME mover_soak_whole COMMAND test_mover_soak 1000000)
set_tests_properties(mover_soak_whole PROPERTIES LABELS slow TIMEOUT 900)

if(TARGET example_pathfinding)
    add_dependencies(test_paths example_pathfinding) # So that building this folder builds it.
    add_test(NAME example_pathfinding COMMAND example_pathfinding)
    set_tests_properties(example_pathfinding PROPERTIES PASS_REGULAR_EXPRESSION "costs 26.8.*open, 18.8.*after 230 units")
endif()
