add_library(nf_test_shaders STATIC harness.c)
target_link_libraries(nf_test_shaders PUBLIC nf_test_support)

# Khronos's cases are not the project's, so this is run by hand with their folder.
add_executable(shader_khronos khronos.c khronos_cases.c khronos_driver.c)
target_link_libraries(shader_khronos PRIVATE nf_test_shaders)

nf_add_test(shader_front_end SOURCES test_front_end.c LIBRARIES nf_test_shaders nf_test_allocator)
nf_add_test(shader_precision SOURCES test_precision.c LIBRARIES nf_test_shaders)
nf_add_test(shader_random SOURCES test_random.c LIBRARIES nf_test_shaders)
nf_add_test(shader_running SOURCES test_running.c LIBRARIES nf_test_shaders)
nf_add_test(shader_jit SOURCES test_jit.c LIBRARIES nf_test_shaders)
if(NOT WIN32)
    target_link_options(test_shader_jit PRIVATE LINKER:--wrap=mmap,--wrap=mprotect,--wrap=munmap)
endif()
