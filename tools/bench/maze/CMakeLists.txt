# It reads its peak memory as only POSIX systems can.
if(UNIX)
    add_executable(bench_maze main.c)
    target_link_libraries(bench_maze PRIVATE maze_rules)
    nf_run_for(bench bench_maze)
endif()
