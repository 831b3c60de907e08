# What `cmake --install` writes, and the .deb. No installed file names the prefix, so the tree can be moved.
include(GNUInstallDirs)

# The target `installable` builds all that is installed, and no more.
add_custom_target(installable ALL)
add_dependencies(installable ninefold_static ninefold_shared)

install(TARGETS ninefold_static ninefold_shared)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ninefold TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY licences TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples TYPE DOC FILES_MATCHING PATTERN *.c)
include(library.cmake)

if(TARGET ninefold)
    include(program.cmake)
    include(deb.cmake)
endif()
