# Rules about the source and the build, not about what the code does.
add_test(NAME layers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
add_test(NAME headers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/headers.sh ${CMAKE_C_COMPILER})
set_tests_properties(layers headers PROPERTIES LABELS project WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
