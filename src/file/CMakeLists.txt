nf_add_part(file
    SOURCES asset.c draft_name.c file.c file_write_${NINEFOLD_SYSTEM}.c read_ledger.c
            recode_${NINEFOLD_SYSTEM}.c system_${NINEFOLD_SYSTEM}.c text_file.c
    LIBRARIES PkgConfig::SDL2 Threads::Threads ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
