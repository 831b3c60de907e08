# cmake -DFOLDER=... -DFACES=a,b -DOUTPUT=file.c -P embed-fonts.cmake: writes the table of canvas/shipped_fonts.h.
string(REPLACE "," ";" faces "${FACES}")
set(partial "${OUTPUT}.part")
file(WRITE "${partial}" "// Written by cmake/embed-fonts.cmake.\n#include \"canvas/shipped_fonts.h\"\n\n"
    "const nfi_shipped_font nfi_shipped_fonts[] = {\n")
foreach(face IN LISTS faces)
    # A string compiles many times as fast as a list of numbers.
    file(READ "${FOLDER}/${face}.ttf" bytes HEX)
    file(SIZE "${FOLDER}/${face}.ttf" size)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
    file(APPEND "${partial}" "    {.name = \"${face}\", .size = ${size}, .bytes = \"${bytes}\"},\n")
endforeach()
file(APPEND "${partial}" "    {0}};\n")
file(RENAME "${partial}" "${OUTPUT}")
