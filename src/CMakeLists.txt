add_library(ninefold_static STATIC)
add_library(ninefold_shared SHARED)
add_library(ninefold::ninefold ALIAS ninefold_static)
add_library(ninefold::static ALIAS ninefold_static)
foreach(library ninefold_static ninefold_shared)
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${library} PUBLIC m)
    # The headers' inline math is compiled into the user's code.
    target_compile_options(${library} INTERFACE -ffp-contract=off)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME ninefold
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(ninefold_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT NINEFOLD_INSTALL)
    set_target_properties(ninefold_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(WIN32)
    include(${PROJECT_SOURCE_DIR}/cmake/windows.cmake)
else()
    # Hidden visibility alone still lets the linker's own symbols out, such as _end.
    target_link_options(ninefold_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

nf_add_folders(.)
