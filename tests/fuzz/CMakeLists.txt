# Every build compiles the fuzzers, so that they cannot rot; only tools/fuzz.sh's build links them.
add_library(nf_fuzz_sources OBJECT fuzz_compose.c fuzz_dds.c fuzz_glsl.c fuzz_image.c fuzz_map.c fuzz_wav.c fuzz_x.c)
target_link_libraries(nf_fuzz_sources PRIVATE nf_test_support)

if(NINEFOLD_SANITIZE MATCHES "fuzzer-no-link")
    foreach(reader compose dds glsl image map wav x)
        add_executable(fuzz_${reader} fuzz_${reader}.c)
        target_link_libraries(fuzz_${reader} PRIVATE nf_test_models)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    endforeach()
    target_link_libraries(fuzz_glsl PRIVATE nf_test_shaders)
endif()

if(NINEFOLD_PROGRAMS)
    add_library(nf_fuzz_save OBJECT fuzz_save.c)
    target_link_libraries(nf_fuzz_save PUBLIC nf_test_support maze_rules outpost_rules ZLIB::ZLIB)
    if(NINEFOLD_SANITIZE MATCHES "fuzzer-no-link")
        add_executable(fuzz_save)
        target_link_libraries(fuzz_save PRIVATE nf_fuzz_save)
        target_link_options(fuzz_save PRIVATE -fsanitize=fuzzer)
    endif()
endif()

nf_run_for(fuzz ${PROJECT_SOURCE_DIR}/tools/fuzz.sh)
