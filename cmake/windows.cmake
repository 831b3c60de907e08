# What only Windows needs of the libraries and of the programs that link them.
set_target_properties(ninefold_shared PROPERTIES PREFIX "" RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# One object for each program: the manifest, which makes its arguments, paths and environment UTF-8, and the
# exports that ask for a laptop's faster GPU.
set(NINEFOLD_MANIFEST ${PROJECT_BINARY_DIR}/ninefold-manifest.o)
set(folder ${PROJECT_SOURCE_DIR}/src/platform)
set(resources ${PROJECT_BINARY_DIR}/ninefold-resources.o)
set(exports ${CMAKE_CURRENT_LIST_DIR}/fast_gpu_windows.c)
execute_process(COMMAND ${CMAKE_RC_COMPILER} -I ${folder} ${folder}/manifest.rc ${resources}
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_C_COMPILER} -r -nostdlib ${exports} ${resources} -o ${NINEFOLD_MANIFEST}
    COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/manifest.xml ${exports})
foreach(library ninefold_static ninefold_shared)
    target_link_options(${library} INTERFACE $<BUILD_INTERFACE:${NINEFOLD_MANIFEST}>)
endforeach()

# Windows looks for a program's DLLs beside it.
file(GLOB libraries ${NINEFOLD_CROSS_ROOT}/bin/*.dll)
file(COPY ${libraries} DESTINATION ${PROJECT_BINARY_DIR})
