nf_add_part(model_save
    SOURCES model_save.c output.c texture_files.c unique_names.c withhold.c
            ../gltf/gltf_clip.c ../gltf/gltf_document.c ../gltf/gltf_material.c ../gltf/gltf_mesh.c
            ../gltf/gltf_write.c ../x/x_write.c ../x/x_write_clip.c ../x/x_write_mesh.c ../x/x_write_tokens.c
    LIBRARIES PkgConfig::JSON_C ZLIB::ZLIB)
