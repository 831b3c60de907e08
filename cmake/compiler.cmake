# The language level, warnings and floating-point rules of everything in the project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
# For a project that fetches this one and names no build type: the renderer is of no use unoptimised.
add_compile_options($<$<CONFIG:>:-O2>)

# Files of one system's own end in _posix.c or _windows.c.
if(WIN32)
    set(NINEFOLD_SYSTEM windows)
    # Windows keeps the stack aligned to 16 bytes only, and GCC spills wider vectors to it.
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wa,-muse-unaligned-vector-move>)
else()
    set(NINEFOLD_SYSTEM posix)
endif()

add_compile_definitions(_XOPEN_SOURCE=700)
# A fused multiply-add rounds once, not twice, so pictures and replays would differ between processors.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Descriptors are meant to be filled in part, hence no warning about missing fields.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wundef -Wvla -Wno-missing-field-initializers)
if(MINGW)
    # Its isnan and isfinite name the float form beside the double one, so that each use would warn.
    add_compile_options(-Wno-float-conversion)
endif()
if(NINEFOLD_WERROR)
    add_compile_options(-Werror)
endif()
if(NINEFOLD_SANITIZE)
    add_compile_options(-fsanitize=${NINEFOLD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1)
    add_link_options(-fsanitize=${NINEFOLD_SANITIZE})
endif()
