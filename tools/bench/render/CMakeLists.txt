add_executable(bench_render figure.c main.c stage.c)
target_link_libraries(bench_render PRIVATE ninefold::ninefold)
nf_run_for(bench bench_render)
