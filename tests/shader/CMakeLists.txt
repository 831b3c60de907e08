add_library(nf_test_shaders STATIC harness.c)
target_link_libraries(nf_test_shaders PUBLIC nf_test_support)

# Khronos's cases are not the project's, so this is run by hand with their folder.
add_executable(shader_khronos khronos.c khronos_cases.c)
target_link_libraries(shader_khronos PRIVATE nf_test_shaders)
