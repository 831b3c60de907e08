// Names that no version of GLSL reserves.
#ifndef NFI_SHADER_SAFE_NAMES_H
#define NFI_SHADER_SAFE_NAMES_H

typedef struct {
    char text[80];
} nfi_safe_name;

// What a name that OpenGL can see is called in the written GLSL. It is the same in every shader.
nfi_safe_name nfi_glsl_name(const char *name);

#endif
