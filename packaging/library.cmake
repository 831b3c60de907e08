# How other projects find the libraries: ninefold.pc and the CMake package.
include(CMakePackageConfigHelpers)

# The linker's flags for what the static library uses. As modules in Requires.private they would make
# users of the shared library install every dependency's headers too.
get_target_property(dependencies ninefold_static LINK_LIBRARIES)
set(private_flags)
foreach(dependency IN LISTS dependencies)
    if(dependency MATCHES "^PkgConfig::(.+)")
        list(APPEND private_flags ${${CMAKE_MATCH_1}_LDFLAGS})
    elseif(dependency STREQUAL ZLIB::ZLIB)
        list(APPEND private_flags -lz)
    elseif(dependency STREQUAL Threads::Threads)
        list(APPEND private_flags -pthread)
    elseif(dependency STREQUAL Iconv::Iconv AND NOT Iconv_IS_BUILT_IN)
        list(APPEND private_flags -liconv)
    elseif(NOT dependency MATCHES "::|<") # A generator expression here is for Windows.
        list(APPEND private_flags -l${dependency})
    endif()
endforeach()
list(REMOVE_DUPLICATES private_flags)
list(JOIN private_flags " " private_flags_text)

file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" to_prefix ${to_prefix})
configure_file(ninefold.pc.in ninefold.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ninefold.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The build folder is a package too, for those who would rather not install.
set(to_libraries .)
set(assets_script ${PROJECT_SOURCE_DIR}/cmake/assets.cmake)
set(headers ${PROJECT_SOURCE_DIR}/include)
configure_file(ninefold-config.cmake.in ${PROJECT_BINARY_DIR}/ninefold-config.cmake @ONLY)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/ninefold-config-version.cmake
    COMPATIBILITY SameMajorVersion)

set(to_libraries ../..)
set(assets_script [[${CMAKE_CURRENT_LIST_DIR}/assets.cmake]])
set(headers "\${libraries}/${to_include}")
configure_file(ninefold-config.cmake.in ninefold-config.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ninefold-config.cmake ${PROJECT_SOURCE_DIR}/cmake/assets.cmake
              ${PROJECT_BINARY_DIR}/ninefold-config-version.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ninefold)
