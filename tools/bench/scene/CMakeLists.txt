# It reads its peak memory as only POSIX systems can.
if(UNIX)
    add_executable(bench_scene main.c)
    target_link_libraries(bench_scene PRIVATE ninefold::ninefold)
    nf_run_for(bench bench_scene)
endif()
