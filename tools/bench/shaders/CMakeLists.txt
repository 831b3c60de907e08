find_package(OpenGL COMPONENTS OpenGL EGL)
if(NOT TARGET OpenGL::EGL OR NOT TARGET OpenGL::OpenGL)
    return()
endif()
# The peer is plain OpenGL code, in which numbers pass freely between C's types and OpenGL's.
add_executable(shade_baseline shade_baseline.c)
target_compile_options(shade_baseline PRIVATE -Wno-conversion)
target_link_libraries(shade_baseline PRIVATE OpenGL::EGL OpenGL::OpenGL)

add_executable(bench_shaders main.c)
target_link_libraries(bench_shaders PRIVATE ninefold::ninefold)

nf_run_for(bench ${CMAKE_CURRENT_SOURCE_DIR}/compare.py $<TARGET_FILE:bench_shaders> $<TARGET_FILE:shade_baseline>)
add_dependencies(bench bench_shaders shade_baseline)
