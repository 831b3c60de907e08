// The desktop that Wine was started on, and the test's own window there. It has no keyboard and no mouse,
// so a test that needs them is skipped.
#include "support/desktop.h"

#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

int desktop_open(void **fixture) {
    (void)fixture;
    return setenv("NINEFOLD_DATA", scratch_path("data").text, 1);
}

int desktop_close(void **fixture) {
    (void)fixture;
    return 0;
}

bool desktop_title_has(const char *part) {
    char title[1024];
    return GetWindowTextA(GetActiveWindow(), title, sizeof title) && strstr(title, part);
}

process desktop_launch(const char *const *arguments, const char *title_part) {
    (void)arguments, (void)title_part;
    skip();
    return (process){0};
}

void desktop_send(const char *format, ...) {
    int width, height;
    RECT outer;
    if (sscanf(format, "getactivewindow windowsize %d %d", &width, &height) != 2) skip();
    nf_region inner = desktop_window();
    assert_true(GetWindowRect(GetActiveWindow(), &outer));
    SetWindowPos(GetActiveWindow(), NULL, 0, 0, outer.right - outer.left + width - (int)inner.width,
                 outer.bottom - outer.top + height - (int)inner.height, SWP_NOMOVE | SWP_NOZORDER);
}

void desktop_point_at(int32_t x, int32_t y) {
    (void)x, (void)y;
    skip();
}

nf_region desktop_window(void) {
    RECT inner;
    POINT corner = {0, 0};
    if (!GetClientRect(GetActiveWindow(), &inner) || !ClientToScreen(GetActiveWindow(), &corner))
        return (nf_region){0};
    return (nf_region){corner.x, corner.y, (uint32_t)inner.right, (uint32_t)inner.bottom};
}

nf_image desktop_capture(void) {
    nf_region window = desktop_window();
    nf_image picture = nf_image_create(window.width, window.height, NULL);
    if (!picture.pixels) return picture;
    int width = (int)window.width, height = (int)window.height;
    BITMAPINFO from_the_top = {{sizeof(BITMAPINFOHEADER), width, -height, 1, 32}};
    HDC screen = GetDC(NULL), memory = CreateCompatibleDC(screen);
    void *bits;
    HBITMAP bitmap = CreateDIBSection(screen, &from_the_top, DIB_RGB_COLORS, &bits, NULL, 0);
    SelectObject(memory, bitmap);
    assert_true(BitBlt(memory, 0, 0, width, height, screen, window.x, window.y, SRCCOPY));
    const RGBQUAD *seen = bits;
    for (size_t i = 0; i < (size_t)picture.width * picture.height; i++)
        picture.pixels[i] = (nf_rgba){seen[i].rgbRed, seen[i].rgbGreen, seen[i].rgbBlue, 255};
    DeleteDC(memory);
    DeleteObject(bitmap);
    ReleaseDC(NULL, screen);
    return picture;
}
