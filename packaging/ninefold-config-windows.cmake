# find_package(ninefold), from the Windows zip, gives ninefold::ninefold (the DLL) and nf_add_assets.
include("${CMAKE_CURRENT_LIST_DIR}/assets.cmake")

function(nf_import_libraries)
    get_filename_component(home "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(ninefold::ninefold SHARED IMPORTED)
    # The manifest makes a program's arguments, paths and environment UTF-8.
    set_target_properties(ninefold::ninefold PROPERTIES
        IMPORTED_LOCATION "${home}/ninefold.dll" IMPORTED_IMPLIB "${home}/lib/libninefold.dll.a"
        INTERFACE_INCLUDE_DIRECTORIES "${home}/include" INTERFACE_COMPILE_OPTIONS -ffp-contract=off
        INTERFACE_LINK_OPTIONS "${home}/lib/ninefold-manifest.o")
    # Windows looks for a program's DLLs beside it.
    file(GLOB libraries "${home}/*.dll")
    file(COPY ${libraries} DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

if(NOT TARGET ninefold::ninefold)
    nf_import_libraries()
endif()
