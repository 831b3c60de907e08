# Rules about the source and the build, not about what the code does.
if(CMAKE_CROSSCOMPILING)
    return()
endif()
add_test(NAME layers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
add_test(NAME headers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/headers.sh ${CMAKE_C_COMPILER})
add_test(NAME exports
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh ${CMAKE_NM} $<TARGET_FILE:ninefold_shared>)
set_tests_properties(layers headers exports PROPERTIES LABELS project WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

find_program(MUSL_GCC musl-gcc)
if(MUSL_GCC AND NINEFOLD_ASSIMP)
    add_test(NAME musl COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/musl.sh ${MUSL_GCC})
    set_tests_properties(musl PROPERTIES LABELS project WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
