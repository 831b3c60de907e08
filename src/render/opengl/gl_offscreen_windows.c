// `display` is the device context of a hidden window.
#include "render/opengl/gl_offscreen.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Of WGL_ARB_create_context.
enum { MAJOR_VERSION = 0x2091, MINOR_VERSION = 0x2092, PROFILE_MASK = 0x9126, CORE_PROFILE = 1 };
typedef HGLRC WINAPI context_creator(HDC display, HGLRC shared, const int *attributes);

bool nfi_gl_may_have_card(void) { return true; }

bool nfi_gl_offscreen_is_current(const nfi_gl_offscreen *context) {
    return wglGetCurrentContext() == context->context;
}

bool nfi_gl_offscreen_take(nfi_gl_offscreen *context, nf_error *err) {
    return wglMakeCurrent(context->display, context->context) ||
           nf_fail(err, NF_ERR_DEVICE, "WGL cannot make the context current (error %lu)", GetLastError());
}

void nfi_gl_offscreen_release(void) {
    if (wglGetCurrentContext()) wglMakeCurrent(NULL, NULL);
}

void nfi_gl_offscreen_close(nfi_gl_offscreen *context) {
    if (context->context) wglDeleteContext(context->context);
    if (context->display) {
        HWND window = WindowFromDC(context->display);
        ReleaseDC(window, context->display);
        DestroyWindow(window);
    }
    *context = (nfi_gl_offscreen){0};
}

// Only a context of the old kind can say how to make one of the new.
static HGLRC create_core_context(HDC display) {
    static const int version[] = {MAJOR_VERSION, 3, MINOR_VERSION, 3, PROFILE_MASK, CORE_PROFILE, 0};
    const PIXELFORMATDESCRIPTOR format = {sizeof format, 1, PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                          PFD_TYPE_RGBA, 32};
    if (!SetPixelFormat(display, ChoosePixelFormat(display, &format), &format)) return NULL;
    HGLRC old = wglCreateContext(display);
    if (!old) return NULL;
    PROC create = wglMakeCurrent(display, old) ? wglGetProcAddress("wglCreateContextAttribsARB") : NULL;
    HGLRC core = create ? ((context_creator *)(void (*)(void))create)(display, NULL, version) : NULL;
    wglDeleteContext(old);
    return core;
}

bool nfi_gl_offscreen_open(nfi_gl_offscreen *context, nf_error *err) {
    HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    context->display = window ? GetDC(window) : NULL;
    context->context = context->display ? create_core_context(context->display) : NULL;
    if (context->context && nfi_gl_offscreen_take(context, NULL)) return true;
    nfi_gl_offscreen_close(context);
    return nf_fail(err, NF_ERR_DEVICE, "cannot start OpenGL 3.3: the display driver does not offer it");
}
