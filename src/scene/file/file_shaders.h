// Reads a shader that a scene file names, with its values and textures.
#ifndef NFI_SCENE_FILE_FILE_SHADERS_H
#define NFI_SCENE_FILE_FILE_SHADERS_H

#include "scene/file/file_format.h"

// `place` is the record's. *shader stays as it is if the record is not there.
bool nfi_json_load_shader(nfi_json_file *file, nf_scene *scene, const nfi_json_place *place,
                          const nfi_shader_record *record, bool may_be_broken, nf_shader *shader);

#endif
