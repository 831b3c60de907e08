add_library(nf_test_support STATIC
    support/pictures.c support/seat.c support/system_${NINEFOLD_SYSTEM}.c support/testing.c)
list(TRANSFORM CMAKE_CROSSCOMPILING_EMULATOR REPLACE ".+" "\"\\0\"," OUTPUT_VARIABLE emulator)
list(JOIN emulator "" emulator)
set_source_files_properties(support/system_posix.c PROPERTIES COMPILE_DEFINITIONS NF_EMULATOR=${emulator})
target_include_directories(nf_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(nf_test_support PUBLIC NF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(nf_test_support PUBLIC ninefold_static PkgConfig::CMOCKA)

# Link this too to count the engine's allocations, or to make one fail.
add_library(nf_test_allocator OBJECT support/allocator.c)
target_link_options(nf_test_allocator INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# Link this to run programs, such as NF_PROGRAM, and to drive real windows.
add_library(nf_test_desktop STATIC support/desktop.c support/desktop_${NINEFOLD_SYSTEM}.c support/process.c)
target_link_libraries(nf_test_desktop PUBLIC nf_test_support)
if(NOT WIN32)
    pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
    target_link_libraries(nf_test_desktop PRIVATE PkgConfig::X11)
endif()
if(TARGET ninefold)
    target_compile_definitions(nf_test_desktop INTERFACE NF_PROGRAM="$<TARGET_FILE:ninefold>")
    add_dependencies(nf_test_desktop ninefold)
endif()

nf_add_folders(.)
