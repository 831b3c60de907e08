# What only Windows needs of the libraries and of the programs that link them.
set_target_properties(ninefold_shared PROPERTIES PREFIX "" RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The manifest makes a program's arguments, paths and environment UTF-8.
set(NINEFOLD_MANIFEST ${PROJECT_BINARY_DIR}/ninefold-manifest.o)
set(folder ${PROJECT_SOURCE_DIR}/src/platform)
execute_process(COMMAND ${CMAKE_RC_COMPILER} -I ${folder} ${folder}/manifest.rc ${NINEFOLD_MANIFEST}
    COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/manifest.xml)
foreach(library ninefold_static ninefold_shared)
    target_link_options(${library} INTERFACE $<BUILD_INTERFACE:${NINEFOLD_MANIFEST}>)
endforeach()

# Windows looks for a program's DLLs beside it.
file(GLOB libraries ${NINEFOLD_CROSS_ROOT}/bin/*.dll)
file(COPY ${libraries} DESTINATION ${PROJECT_BINARY_DIR})
