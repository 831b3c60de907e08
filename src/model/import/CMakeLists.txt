if(NINEFOLD_ASSIMP)
    nf_add_part(model_import
        SOURCES recognize.c import_clip.c import_files.c import_gltf.c import_material.c import_mesh.c
                import_scene.c
        LIBRARIES PkgConfig::ASSIMP PkgConfig::JSON_C)
else()
    nf_add_part(model_import SOURCES recognize.c import_absent.c)
endif()
