#include "support/desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static process server, manager;
static Display *display;

#ifdef __SANITIZE_ADDRESS__
// Keeps Mesa loaded to the end. Unloaded, what its globals hold would look like a leak.
__attribute__((visibility("default"))) int dlclose(void *library) {
    (void)library;
    return 0;
}
#endif

// A window may go away between two questions about it, which is an answer and not a fault.
static int ignore_error(Display *from, XErrorEvent *error) {
    (void)from, (void)error;
    return 0;
}

static Atom atom(const char *name) { return XInternAtom(display, name, False); }

// The caller frees it with XFree. NULL if the window has no such property.
static unsigned char *property(Window window, const char *name) {
    enum { MOST_WORDS = 1024 };
    Atom type;
    int format;
    unsigned long count, left;
    unsigned char *value = NULL;
    XGetWindowProperty(display, window, atom(name), 0, MOST_WORDS, False, AnyPropertyType, &type, &format,
                       &count, &left, &value);
    return value;
}

static Window active_window(void) {
    Window window = None;
    unsigned char *value = property(DefaultRootWindow(display), "_NET_ACTIVE_WINDOW");
    if (value) memcpy(&window, value, sizeof window);
    if (value) XFree(value);
    return window;
}

int desktop_open(void **fixture) {
    (void)fixture;
    char screen[32], name[32];
    snprintf(screen, sizeof screen, "%dx%dx24", DESKTOP_WIDTH, DESKTOP_HEIGHT);
    // The server picks a free display and prints its number once it is ready. Keys repeat only after a
    // minute, since a busy machine can hold up the end of a tap.
    server = process_start(ARGS("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp",
                                "-noreset", "-ardelay", "60000"));
    wait_until(strchr(process_peek(&server).out, '\n') || process_has_ended(&server));
    process_result said = process_peek(&server);
    assert_status(said, 0);
    snprintf(name, sizeof name, ":%ld", strtol(said.out, NULL, 10));
    setenv("DISPLAY", name, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS",
           "disabled:", 1); // This desktop has no bus, and the user's is not its own.
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    display = XOpenDisplay(name);
    assert_non_null(display);
    XSetErrorHandler(ignore_error);
    // The manager runs its start-up command once it is ready for windows.
    manager = process_start(ARGS("openbox", "--sm-disable", "--startup", "echo ready"));
    wait_until(strstr(process_peek(&manager).out, "ready") || process_has_ended(&manager));
    said = process_peek(&manager);
    assert_status(said, 0);
    return 0;
}

int desktop_close(void **fixture) {
    (void)fixture;
    if (display) XCloseDisplay(display);
    display = NULL;
    process_stop(&manager);
    process_stop(&server);
    return 0;
}

bool desktop_title_has(const char *part) {
    Window window = active_window();
    unsigned char *title = window ? property(window, "_NET_WM_NAME") : NULL;
    bool has = title && strstr((const char *)title, part);
    if (title) XFree(title);
    return has;
}

process desktop_launch(const char *const *arguments, const char *title_part) {
    process child = process_start(arguments);
    wait_until(desktop_title_has(title_part) || process_has_ended(&child));
    if (process_has_ended(&child))
        fail_msg("%s ended with no window: %s", arguments[0], process_peek(&child).err);
    return child;
}

void desktop_send(const char *format, ...) {
    char words[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    const char *command[128] = {"xdotool"};
    size_t count = 1;
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        assert_true(count + 1 < NF_COUNT(command));
        command[count++] = word;
    }
    process_result result = process_run(command);
    assert_status(result, 0);
}

nf_region desktop_window(void) {
    Window window = active_window(), child;
    XWindowAttributes about;
    int x, y;
    if (!window || !XGetWindowAttributes(display, window, &about) ||
        !XTranslateCoordinates(display, window, about.root, 0, 0, &x, &y, &child))
        return (nf_region){0};
    return (nf_region){x, y, (uint32_t)about.width, (uint32_t)about.height};
}

void desktop_point_at(int32_t x, int32_t y) {
    nf_region window = desktop_window();
    desktop_send("mousemove %d %d", window.x + x, window.y + y);
}

nf_image desktop_capture(void) {
    XImage *screen = XGetImage(display, DefaultRootWindow(display), 0, 0, DESKTOP_WIDTH, DESKTOP_HEIGHT,
                               AllPlanes, ZPixmap);
    assert_non_null(screen);
    nf_region window = desktop_window();
    nf_image picture = nf_image_create(window.width, window.height, NULL);
    for (size_t i = 0; i < (size_t)picture.width * picture.height; i++) {
        int x = window.x + (int)(i % picture.width), y = window.y + (int)(i / picture.width);
        if (x < 0 || y < 0 || x >= DESKTOP_WIDTH || y >= DESKTOP_HEIGHT) continue;
        unsigned long rgb = XGetPixel(screen, x, y);
        picture.pixels[i] = (nf_rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    }
    XDestroyImage(screen);
    return picture;
}
