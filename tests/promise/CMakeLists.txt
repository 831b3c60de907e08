# What has been released stays: the API in released.txt, and the files in samples/.
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME released_api COMMAND python3 ${PROJECT_SOURCE_DIR}/tools/api/run check)
    add_test(NAME api_tool COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_promise.py)
    set_tests_properties(released_api api_tool PROPERTIES LABELS project)
endif()
