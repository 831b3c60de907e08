// What the linker's files share.
#ifndef NFI_SHADER_LINK_LINKER_H
#define NFI_SHADER_LINK_LINKER_H

#include "shader/link/program.h"
#include "shader/tree.h"

void nfi_link_ports(nfi_task *task, nfi_program *program);
void nfi_link_uniforms(nfi_task *task, nfi_program *program);

#endif
