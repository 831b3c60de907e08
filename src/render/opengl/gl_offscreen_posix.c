#include "render/opengl/gl_offscreen.h"

#include <epoxy/egl.h>
#include <glob.h>
#include <string.h>

enum { MAX_CARDS = 32 };

// Asking the driver instead would load Mesa's rasteriser and LLVM, only to turn them down.
bool nfi_gl_may_have_card(void) {
#ifdef __linux__
    static const char *const nodes[] = {"/dev/dri/renderD*", "/dev/nvidiactl", "/dev/dxg", "/dev/mali*"};
    bool found = false;
    for (size_t i = 0; i < NF_COUNT(nodes) && !found; i++) {
        glob_t matches = {0};
        found = glob(nodes[i], GLOB_NOSORT, NULL, &matches) == 0;
        globfree(&matches);
    }
    return found;
#else
    return true;
#endif
}

bool nfi_gl_offscreen_is_current(const nfi_gl_offscreen *context) {
    return eglGetCurrentContext() == context->context;
}

bool nfi_gl_offscreen_take(nfi_gl_offscreen *context, nf_error *err) {
    return (eglBindAPI(EGL_OPENGL_API) &&
            eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->context)) ||
           nf_fail(err, NF_ERR_DEVICE, "EGL cannot make the context current (error 0x%x)", eglGetError());
}

void nfi_gl_offscreen_release(void) {
    if (epoxy_has_egl() && eglGetCurrentContext() != EGL_NO_CONTEXT)
        eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

// The display is never terminated: EGL hands the same one to every user in the process.
void nfi_gl_offscreen_close(nfi_gl_offscreen *context) {
    if (context->context) {
        if (nfi_gl_offscreen_is_current(context)) nfi_gl_offscreen_release();
        eglDestroyContext(context->display, context->context);
    }
    *context = (nfi_gl_offscreen){0};
}

static bool open_on_display(nfi_gl_offscreen *context, EGLDisplay display) {
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     3,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    if (!display || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) return false;
    context->display = display;
    context->context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (context->context && nfi_gl_offscreen_take(context, NULL)) return true;
    nfi_gl_offscreen_close(context);
    return false;
}

// These are looked up here, because libepoxy aborts the program over a function that it cannot find.
static bool open_on_card(nfi_gl_offscreen *context, PFNEGLGETPLATFORMDISPLAYEXTPROC get_display) {
    PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT cards[MAX_CARDS];
    EGLint count = 0;
    if (!list || !describe || !list(MAX_CARDS, cards, &count)) return false;
    for (EGLint i = 0; i < count; i++) {
        const char *extensions = describe(cards[i], EGL_EXTENSIONS);
        if (extensions && strstr(extensions, "EGL_MESA_device_software")) continue;
        if (open_on_display(context, get_display(EGL_PLATFORM_DEVICE_EXT, cards[i], NULL))) return true;
    }
    return false;
}

bool nfi_gl_offscreen_open(nfi_gl_offscreen *context, nf_error *err) {
    if (!epoxy_has_egl()) return nf_fail(err, NF_ERR_DEVICE, "OpenGL with no window needs libEGL");
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
    return (get_display &&
            (open_on_card(context, get_display) ||
             open_on_display(context, get_display(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)))) ||
           nf_fail(err, NF_ERR_DEVICE, "EGL has no driver that gives OpenGL 3.3 with no window");
}
