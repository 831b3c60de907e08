# Rules about the source and the build, not about what the code does.
if(CMAKE_CROSSCOMPILING)
    return()
endif()
add_test(NAME layers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${PROJECT_BINARY_DIR})
add_test(NAME headers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/headers.sh ${CMAKE_C_COMPILER})
add_test(NAME exports
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh ${CMAKE_NM} $<TARGET_FILE:ninefold_shared>
            $<TARGET_FILE:ninefold_static>)
set_tests_properties(layers headers exports PROPERTIES LABELS project WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

find_program(MUSL_GCC musl-gcc)
find_program(DPKG dpkg)
if(MUSL_GCC AND DPKG AND NINEFOLD_ASSIMP AND WAYLAND_FOUND)
    add_test(NAME musl COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/musl.sh ${MUSL_GCC})
    set_tests_properties(musl PROPERTIES LABELS project WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()

find_program(PYTHON3 python3)
if(PYTHON3)
    file(GLOB public_headers ${PROJECT_SOURCE_DIR}/include/ninefold/*.h)
    add_custom_command(OUTPUT test_null_calls.c
        COMMAND ${PYTHON3} ${CMAKE_CURRENT_SOURCE_DIR}/null_calls.py ${PROJECT_SOURCE_DIR}/include/ninefold
                test_null_calls.c
        DEPENDS null_calls.py ${public_headers})
    nf_add_test(null_calls SOURCES ${CMAKE_CURRENT_BINARY_DIR}/test_null_calls.c)
    set_target_properties(test_null_calls PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # It is not for the linter.
endif()
