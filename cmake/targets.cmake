# Adds each folder under `parent` that has a CMakeLists.txt.
function(nf_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# nf_add_part(name SOURCES ... [LIBRARIES ...]): compiled once, for both the static and the shared library.
function(nf_add_part name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_library(nf_${name} OBJECT ${arg_SOURCES})
    target_include_directories(nf_${name} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(nf_${name} PRIVATE ${arg_LIBRARIES})
    target_compile_definitions(nf_${name} PRIVATE $<$<BOOL:${WIN32}>:NF_BUILDING_DLL>)
    if(NINEFOLD_ASSERTIONS OR NINEFOLD_SANITIZE)
        target_compile_definitions(nf_${name} PRIVATE NFI_ASSERTIONS)
    endif()
    foreach(library ninefold_static ninefold_shared)
        target_sources(${library} PRIVATE $<TARGET_OBJECTS:nf_${name}>)
        target_link_libraries(${library} PRIVATE ${arg_LIBRARIES})
    endforeach()
endfunction()

# For files that loop over whole pictures: at -O2 GCC vectorises only loops of a known length.
function(nf_vectorize)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
endfunction()

# nf_add_test(name SOURCES ... [LIBRARIES ...] [LABELS ...]): a cmocka program that may see src/.
function(nf_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} nf_test_support)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 300)
endfunction()

# nf_run_for(assets|bench|fuzz program [arguments...]): `make assets`, `make bench` or `make fuzz` builds
# the program and runs it in the project's root. Such programs run one at a time.
function(nf_run_for goal program)
    string(SHA1 id "${goal};${program};${ARGN}")
    add_custom_target(run_${id} COMMAND ${program} ${ARGN} COMMENT "${program} ${ARGN}"
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
    if(NOT TARGET ${goal})
        add_custom_target(${goal})
    endif()
    add_dependencies(${goal} run_${id})
endfunction()
