# For Ninefold's own build and for its users': find_package(ninefold) and FetchContent both bring it.

# nf_add_assets(name folder [NO_INSTALL]): nf_asset_path("name/...") finds the folder's files, built or
# installed. The build tree gets a link, so an edited file needs no new build.
function(nf_add_assets name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg NO_INSTALL "" "")
    get_filename_component(folder "${folder}" ABSOLUTE)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "nf_add_assets: there is no folder ${folder}")
    endif()
    # In a build within the source tree, the folder may be the very place of the link.
    set(link "${CMAKE_BINARY_DIR}/assets/${name}")
    if(NOT link STREQUAL folder)
        file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/assets")
        file(CREATE_LINK "${folder}" "${link}" SYMBOLIC RESULT refusal)
        # Windows allows links in its developer mode only.
        if(refusal)
            file(COPY "${folder}/" DESTINATION "${link}")
        endif()
    endif()
    if(NOT arg_NO_INSTALL)
        install(DIRECTORY "${folder}/" DESTINATION "share/ninefold/${name}")
    endif()
endfunction()
