# Linux on aarch64, with the libraries that tools/cross/arm-libraries unpacks. Programs run under qemu.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)

get_filename_component(NINEFOLD_CROSS_ROOT ${CMAKE_CURRENT_LIST_DIR}/../build/arm-libraries/root ABSOLUTE)
# A plain Armv8.0 processor, which qemu also runs faster than its default.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu cortex-a72 -L ${NINEFOLD_CROSS_ROOT})
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${NINEFOLD_CROSS_ROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${NINEFOLD_CROSS_ROOT}/usr/lib/aarch64-linux-gnu/pkgconfig)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${NINEFOLD_CROSS_ROOT}/usr/include
                                         ${NINEFOLD_CROSS_ROOT}/usr/include/aarch64-linux-gnu)
# What the libraries themselves load is found when the program runs.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--allow-shlib-undefined)
set(CMAKE_FIND_ROOT_PATH ${NINEFOLD_CROSS_ROOT} /usr/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
