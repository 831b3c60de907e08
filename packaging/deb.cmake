# `make package`: one .deb, with the program, the libraries and their headers.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ninefold developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PACKAGE_DESCRIPTION
"Ninefold opens, animates and converts .x models, and draws through OpenGL
or a software renderer. This package has the games, the viewer, and the
library and headers for making games of your own.")

# dpkg-shlibdeps finds what is linked. These are opened while the program runs, so it cannot.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, timgm6mb-soundfont | sf3-soundfont-gm")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, build-essential, cmake, pkg-config")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
