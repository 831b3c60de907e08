# The starter project and the tutorial that grows from it. tools/check-packages builds them as a user would.
if(NOT NINEFOLD_PROGRAMS)
    return()
endif()

nf_add_test(new_command SOURCES test_new_command.c LIBRARIES nf_test_desktop)
nf_add_test(tutorial SOURCES test_tutorial.c)

add_executable(starter ${PROJECT_SOURCE_DIR}/packaging/starter/main.c)
target_link_libraries(starter PRIVATE ninefold::ninefold)
add_test(NAME starter COMMAND test_example $<TARGET_FILE:starter>)

add_test(NAME tutorial_listings COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/listings.sh docs/tutorial.md examples/tutorial.c)
set_tests_properties(tutorial_listings PROPERTIES LABELS project WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
