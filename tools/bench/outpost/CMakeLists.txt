# It reads its peak memory as only POSIX systems can.
if(UNIX AND TARGET outpost)
    add_executable(bench_outpost main.c)
    target_link_libraries(bench_outpost PRIVATE outpost)
    nf_run_for(bench bench_outpost)
endif()
