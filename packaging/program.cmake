# The program, and what a desktop and a shell want to know of it.
add_dependencies(installable ninefold)
# A project from `ninefold new` links the shared library.
add_dependencies(ninefold ninefold_shared)

install(TARGETS ninefold)
install(FILES ninefold.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ninefold.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ninefold.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ninefold)

# The man page comes from running the program, which a build for another processor cannot do.
if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT ninefold.1.gz
        COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/man-page.sh $<TARGET_FILE:ninefold> > ninefold.1
        COMMAND gzip -9nf ninefold.1
        DEPENDS ninefold man-page.sh VERBATIM)
    add_custom_target(man_page DEPENDS ninefold.1.gz)
    add_dependencies(installable man_page)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ninefold.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
