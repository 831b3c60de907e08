add_library(nf_test_support STATIC support/testing.c)
target_include_directories(nf_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(nf_test_support PUBLIC NF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(nf_test_support PUBLIC ninefold_static PkgConfig::CMOCKA)

# Link this too to count the engine's allocations, or to make one fail.
add_library(nf_test_allocator OBJECT support/allocator.c)
target_link_options(nf_test_allocator INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

nf_add_folders(.)
