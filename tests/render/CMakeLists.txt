add_library(nf_test_backends STATIC backends.c)
target_link_libraries(nf_test_backends PUBLIC nf_test_support)

# Builds test_NAME.c, and runs it as NAME_BACKEND for each back end of backends.h. Libraries may follow.
function(nf_add_backend_test name)
    add_executable(test_${name} test_${name}.c)
    target_link_libraries(test_${name} PRIVATE ${ARGN} nf_test_backends)
    foreach(backend software opengl)
        add_test(NAME ${name}_${backend} COMMAND test_${name} ${backend})
        set_tests_properties(${name}_${backend} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

nf_add_backend_test(d3d9_lighting)
nf_add_backend_test(device nf_test_allocator Threads::Threads)
nf_add_backend_test(device_window nf_test_desktop)
nf_add_backend_test(raster)
nf_add_test(features
    SOURCES feature_parts.c feature_scenes.c feature_table.c test_features.c
    LIBRARIES nf_test_backends)
if(TARGET ninefold)
    nf_add_test(bench SOURCES test_bench.c LIBRARIES nf_test_desktop)
endif()
