if(NOT NINEFOLD_PROGRAMS)
    return()
endif()

add_executable(test_example test_example.c)
target_link_libraries(test_example PRIVATE nf_test_desktop)

get_property(examples GLOBAL PROPERTY NINEFOLD_EXAMPLES)
foreach(example IN LISTS examples)
    get_target_property(kind ${example} NINEFOLD_KIND)
    if(example STREQUAL example_game)
        set(kind --seed=1)
    endif()
    add_test(NAME ${example} COMMAND test_example $<TARGET_FILE:${example}> ${kind})
endforeach()

add_executable(test_shader_examples test_shader_examples.c)
target_link_libraries(test_shader_examples PRIVATE nf_test_desktop ZLIB::ZLIB)
target_compile_definitions(test_shader_examples PRIVATE
    NF_EXAMPLES="$<TARGET_FILE_DIR:example_toon>" NF_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
add_test(NAME shader_examples_software COMMAND test_shader_examples software)
# Under qemu there is no OpenGL driver.
if(WIN32 OR NOT CMAKE_CROSSCOMPILING)
    add_test(NAME shader_examples_opengl COMMAND test_shader_examples opengl)
endif()

# So that this folder can be built alone, as it is for Arm.
add_dependencies(test_example ${examples})
