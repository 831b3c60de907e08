find_package(OpenGL COMPONENTS OpenGL EGL)
if(NOT TARGET OpenGL::EGL OR NOT TARGET OpenGL::OpenGL)
    return()
endif()
# The peer is plain OpenGL code, in which numbers pass freely between C's types and OpenGL's.
add_executable(baseline baseline.c)
target_compile_options(baseline PRIVATE -Wno-conversion)
target_link_libraries(baseline PRIVATE OpenGL::EGL OpenGL::OpenGL m)

nf_run_for(bench ${CMAKE_CURRENT_SOURCE_DIR}/compare.py $<TARGET_FILE:ninefold> $<TARGET_FILE:baseline>)
add_dependencies(bench baseline ninefold)
