if(NOT NINEFOLD_PROGRAMS)
    return()
endif()

add_executable(test_example test_example.c)
target_link_libraries(test_example PRIVATE nf_test_desktop)

get_property(examples GLOBAL PROPERTY NINEFOLD_EXAMPLES)
foreach(example IN LISTS examples)
    get_target_property(kind ${example} NINEFOLD_KIND)
    add_test(NAME ${example} COMMAND test_example $<TARGET_FILE:${example}> ${kind})
endforeach()
