// In place of the Direct3D 9 back end, on any other system than Windows.
#include "render/backend.h"

nfi_renderer *nfi_d3d9_open(const nf_device_desc *desc, bool need_hardware, nf_error *err) {
    (void)desc, (void)need_hardware;
    nf_fail(err, NF_ERR_UNSUPPORTED,
            "the Direct3D 9 back end needs Windows; here, choose opengl or software");
    return NULL;
}
