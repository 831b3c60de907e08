# What has been released stays: the API in released.txt, and the files in samples/.
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME released_api COMMAND python3 ${PROJECT_SOURCE_DIR}/tools/api/run check)
    add_test(NAME api_tool COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_promise.py)
    add_test(NAME optional_fields
        COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_optional_fields.py ${CMAKE_C_COMPILER})
    set_tests_properties(released_api api_tool optional_fields PROPERTIES LABELS project)
endif()

if(NOT NINEFOLD_PROGRAMS)
    return()
endif()

add_library(sample_games STATIC samples.c)
target_link_libraries(sample_games PUBLIC nf_test_support maze leapman pool outpost PkgConfig::JSON_C)
add_executable(make_samples make_samples.c)
target_link_libraries(make_samples PRIVATE sample_games)
add_executable(test_samples test_samples.c)
target_link_libraries(test_samples PRIVATE sample_games nf_test_desktop)
nf_add_test(release_1 SOURCES test_release_1.c LIBRARIES sample_games nf_test_desktop)

file(GLOB releases CONFIGURE_DEPENDS samples/*)
foreach(release IN LISTS releases)
    get_filename_component(version ${release} NAME)
    add_test(NAME samples_${version} COMMAND test_samples ${release})
endforeach()
