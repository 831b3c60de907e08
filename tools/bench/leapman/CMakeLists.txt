add_executable(bench_leapman main.c)
target_link_libraries(bench_leapman PRIVATE leapman_core)
nf_run_for(bench bench_leapman)
