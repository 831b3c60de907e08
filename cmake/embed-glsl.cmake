# cmake -DFOLDER=... -DOUTPUT=file.c -P embed-glsl.cmake: writes the table of shader/compose/engine_files.h.
set(partial "${OUTPUT}.part")
file(WRITE "${partial}" "// Written by cmake/embed-glsl.cmake.\n#include \"shader/compose/engine_files.h\"\n\n"
    "const nfi_shader_source nfi_engine_files[] = {\n")
file(GLOB names RELATIVE "${FOLDER}" "${FOLDER}/*.glsl")
foreach(name IN LISTS names)
    file(READ "${FOLDER}/${name}" bytes HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
    file(APPEND "${partial}" "    {.name = NFI_ENGINE_FOLDER \"${name}>\", .text = \"${bytes}\"},\n")
endforeach()
file(APPEND "${partial}" "    {0}};\n")
file(RENAME "${partial}" "${OUTPUT}")
