# It measures other processes as only POSIX systems can.
if(UNIX)
    add_executable(bench_load main.c terrain.c)
    target_link_libraries(bench_load PRIVATE ninefold::ninefold)
    target_compile_definitions(bench_load PRIVATE _DEFAULT_SOURCE NINEFOLD_PROGRAM="$<TARGET_FILE:ninefold>")
    add_dependencies(bench_load ninefold)
    nf_run_for(bench bench_load)
endif()
