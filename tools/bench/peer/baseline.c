// The five benchmark scenes, drawn with OpenGL 3.3 as a careful programmer would draw them.
// On a machine without a GPU this measures Mesa's llvmpipe. It is also the scenes' definition:
// coordinates here are right-handed, so negate z (and reverse the winding) for Ninefold.
//
//   baseline fill|blend|city|dense|sprites FRAMES [last-frame.ppm]
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Every scene: 1280x720, cleared to (0.5, 0.6, 0.7), vertical field of view 60 degrees, depth 1 to 1000.
enum { WIDTH = 1280, HEIGHT = 720 };
#define PI 3.14159265f
#define TAN_HALF_FOV 0.57735027f

typedef struct {
    float position[3], normal[3], uv[2];
} Vertex;
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
} Mesh;

static GLint uniform_mvp, uniform_model_view;
static int index_count;

static uint32_t hash(uint32_t x) {
    x ^= x >> 16;
    x *= 0x7feb352dU;
    x ^= x >> 15;
    x *= 0x846ca68bU;
    return x ^ x >> 16;
}

// ---- Meshes, textures and shaders ----

static Mesh mesh_new(int vertices, int indices) {
    return (Mesh){malloc(vertices * sizeof(Vertex)), malloc(indices * sizeof(uint32_t)), 0, 0};
}

static void mesh_add(Mesh *mesh, Vertex vertex) { mesh->vertices[mesh->vertex_count++] = vertex; }

static void mesh_close_quad(Mesh *mesh) {
    static const int corners[6] = {0, 1, 2, 0, 2, 3};
    for (int k = 0; k < 6; k++) mesh->indices[mesh->index_count++] = mesh->vertex_count - 4 + corners[k];
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in a buffer as a pointer.
static const void *buffer_offset(size_t bytes) { return (const void *)bytes; }

static void mesh_upload(Mesh mesh) {
    GLuint array, buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, mesh.vertex_count * sizeof(Vertex), mesh.vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.index_count * sizeof(uint32_t), mesh.indices, GL_STATIC_DRAW);
    for (int k = 0; k < 3; k++) {
        glEnableVertexAttribArray(k);
        glVertexAttribPointer(k, k < 2 ? 3 : 2, GL_FLOAT, false, sizeof(Vertex),
                              buffer_offset(k * 3 * sizeof(float)));
    }
    index_count = mesh.index_count;
    free(mesh.vertices);
    free(mesh.indices);
}

static void draw(int first, int count) {
    if (count) glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, buffer_offset(first * sizeof(uint32_t)));
}

static GLuint texture_new(GLenum min_filter, GLenum mag_filter, GLenum wrap) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, min_filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, mag_filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

// 256x256, repeating; bilinear without mipmaps, or trilinear. Row 0 is v = 0.
static GLuint bricks(int material, uint8_t alpha, bool trilinear) {
    static const int colours[4][3] = {{200, 110, 80}, {170, 170, 190}, {110, 160, 90}, {190, 170, 120}};
    static uint8_t pixels[256][256][4];
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 256; x++) {
            bool mortar = y % 32 < 3 || (x + (y / 32 & 1) * 32) % 64 < 3;
            int grain = hash(material << 16 | y << 8 | x) & 31;
            for (int k = 0; k < 3; k++) pixels[y][x][k] = (mortar ? 60 : colours[material][k]) + grain;
            pixels[y][x][3] = alpha;
        }
    GLuint texture = texture_new(trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR, GL_LINEAR, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 256, 256, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (trilinear) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

static void use_shaders(const char *vertex, const char *fragment) {
    const char *sources[2][2] = {
        {"#version 330 core\n"
         "layout(location = 0) in vec3 P; layout(location = 1) in vec3 N; layout(location = 2) in vec2 U;"
         "uniform mat4 MVP, MV; out vec2 uv;",
         vertex},
        {"#version 330 core\nuniform sampler2D T; in vec2 uv; out vec4 colour;", fragment},
    };
    GLuint program = glCreateProgram();
    for (int k = 0; k < 2; k++) {
        GLuint shader = glCreateShader(k ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 2, sources[k], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program); // a shader that failed raises the GL error that main reports
    uniform_mvp = glGetUniformLocation(program, "MVP");
    uniform_model_view = glGetUniformLocation(program, "MV");
}

static const char UNLIT[] = "void main() { colour = texture(T, uv); }";

// Turns about y, then moves. The eye is at the origin and looks down -z.
static void place(float yaw, float x, float y, float z) {
    float c = cosf(yaw), s = sinf(yaw), mvp[16];
    float view[16] = {c, 0, -s, 0, 0, 1, 0, 0, s, 0, c, 0, x, y, z, 1};
    for (int k = 0; k < 16; k += 4) {
        mvp[k] = view[k] * HEIGHT / (TAN_HALF_FOV * WIDTH);
        mvp[k + 1] = view[k + 1] / TAN_HALF_FOV;
        mvp[k + 2] = -1001.f / 999 * view[k + 2] - 2000.f / 999 * view[k + 3];
        mvp[k + 3] = -view[k + 2];
    }
    glUniformMatrix4fv(uniform_mvp, 1, false, mvp);
    glUniformMatrix4fv(uniform_model_view, 1, false, view);
}

// ---- fill and blend: eight tilted screen-filling layers, far to near; opaque, or at alpha 128 ----

static void layers_setup(uint8_t alpha) {
    Mesh mesh = mesh_new(32, 48);
    for (int layer = 0; layer < 8; layer++) {
        for (int k = 0; k < 4; k++) {
            float s = k == 1 || k == 2, t = k > 1, depth = (17 - layer) * (1 + t),
                  half = depth * TAN_HALF_FOV;
            mesh_add(&mesh, (Vertex){{(2 * s - 1) * half * WIDTH / HEIGHT, (2 * t - 1) * half, -depth},
                                     {0, 0, 1},
                                     {(2 * s - 1) * (1 + t) * 1.5f + layer * .13f, t * 3 + layer * .29f}});
        }
        mesh_close_quad(&mesh);
    }
    mesh_upload(mesh);
    bricks(0, alpha, false);
    use_shaders("void main() { gl_Position = MVP * vec4(P, 1); uv = U; }", UNLIT);
}

static void fill_setup(void) { layers_setup(255); }

static void blend_setup(void) {
    layers_setup(128);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

static void layers_frame(int frame) {
    (void)frame;
    place(0, 0, 0, 0);
    draw(0, index_count);
}

// ---- city: 128x128 cells of 20 units, 35% walls; frustum-culled 8x8 chunks, near to far ----

enum { GRID = 128, CHUNKS = 256, MATERIALS = 4 };
static GLuint city_textures[MATERIALS];
static struct { int first, count; } batches[CHUNKS][MATERIALS];

// Materials 0 and 1 are walls, 2 and 3 floors. The 5x5 cells around the eye are floor.
static int cell_material(int i, int j) {
    uint32_t h = hash(j * GRID + i + 1);
    bool wall = h % 100 < 35 && (abs(i - 64) > 2 || abs(j - 64) > 2);
    return (wall ? 0 : 2) + (h >> 16 & 1);
}

static float cell_centre(int i) { return (i - 64) * 20.f; }
static float chunk_x(int chunk) { return cell_centre(chunk % 16 * 8) + 70; }
static float chunk_z(int chunk) { return cell_centre(chunk / 16 * 8) + 70; }

static void add_face(Mesh *mesh, float x, float y, float z, const float u[3], const float v[3]) {
    for (int k = 0; k < 4; k++) {
        float s = k == 1 || k == 2, t = k > 1;
        mesh_add(mesh,
                 (Vertex){{x + 20 * (s * u[0] + t * v[0]), y + 20 * (s * u[1] + t * v[1]),
                           z + 20 * (s * u[2] + t * v[2])},
                          {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]},
                          {s, t}});
    }
    mesh_close_quad(mesh);
}

static void add_cell(Mesh *mesh, bool wall, float x, float z) {
    static const float east[3] = {1, 0, 0}, west[3] = {-1, 0, 0}, up[3] = {0, 1, 0};
    static const float north[3] = {0, 0, -1}, south[3] = {0, 0, 1};
    add_face(mesh, x - 10, wall ? 20 : 0, z + 10, east, north);
    if (!wall) return;
    add_face(mesh, x - 10, 0, z + 10, east, up);
    add_face(mesh, x + 10, 0, z + 10, north, up);
    add_face(mesh, x + 10, 0, z - 10, west, up);
    add_face(mesh, x - 10, 0, z - 10, south, up);
}

static void city_setup(void) {
    Mesh mesh = mesh_new(GRID * GRID * 20, GRID * GRID * 30);
    for (int material = 0; material < MATERIALS; material++) {
        city_textures[material] = bricks(material, 255, true);
        for (int chunk = 0; chunk < CHUNKS; chunk++) {
            batches[chunk][material].first = mesh.index_count;
            for (int k = 0; k < 64; k++) {
                int i = chunk % 16 * 8 + k % 8, j = chunk / 16 * 8 + k / 8;
                if (cell_material(i, j) == material)
                    add_cell(&mesh, material < 2, cell_centre(i), cell_centre(j));
            }
            batches[chunk][material].count = mesh.index_count - batches[chunk][material].first;
        }
    }
    mesh_upload(mesh);
    // Ambient 0.35, one directional light of 0.65, linear fog from 50 to 1000.
    use_shaders(
        "out vec4 lit; void main() { gl_Position = MVP * vec4(P, 1); uv = U;"
        "  lit = vec4(vec3(.35 + .65 * max(dot(N, vec3(.48, .8, .36)), 0.)), (1000. - gl_Position.w) / "
        "950.); }",
        "in vec4 lit; void main() {"
        "  colour = vec4(mix(vec3(.5, .6, .7), texture(T, uv).rgb * lit.rgb, clamp(lit.a, 0., 1.)), 1); }");
}

static int nearer_chunk(const void *a, const void *b) {
    int i = *(const int *)a, j = *(const int *)b;
    float gap = hypotf(chunk_x(i), chunk_z(i)) - hypotf(chunk_x(j), chunk_z(j));
    return gap != 0 ? (gap > 0) - (gap < 0) : i - j;
}

// The eye stands 10 above the origin and looks along (sin yaw, 0, -cos yaw).
static void city_frame(int frame) {
    float yaw = (frame % 36 * 10 + 3) * PI / 180, s = sinf(yaw), c = cosf(yaw),
          t = TAN_HALF_FOV * WIDTH / HEIGHT;
    float planes[3][3] = {{t * s + c, s - t * c, 0}, {t * s - c, -t * c - s, 0}, {-s, c, 1000}};
    int visible[CHUNKS], count = 0;
    for (int chunk = 0; chunk < CHUNKS; chunk++) {
        bool inside = true;
        for (int k = 0; k < 3; k++) {
            const float *p = planes[k];
            inside &=
                p[0] * chunk_x(chunk) + p[1] * chunk_z(chunk) + p[2] + 80 * (fabsf(p[0]) + fabsf(p[1])) >= 0;
        }
        if (inside) visible[count++] = chunk;
    }
    qsort(visible, count, sizeof *visible, nearer_chunk);
    place(yaw, 0, -10, 0);
    for (int k = 0; k < count; k++)
        for (int material = 0; material < MATERIALS; material++) {
            glBindTexture(GL_TEXTURE_2D, city_textures[material]);
            draw(batches[visible[k]][material].first, batches[visible[k]][material].count);
        }
}

// ---- dense: 100 turning spheres of 5,000 triangles; three directional lights, specular power 32 ----

static void dense_setup(void) {
    enum { SEGMENTS = 50, ROW = SEGMENTS + 1 };
    Mesh mesh = mesh_new(ROW * ROW, SEGMENTS * SEGMENTS * 6);
    for (int j = 0; j < ROW; j++)
        for (int i = 0; i < ROW; i++) {
            float u = (float)i / SEGMENTS, v = (float)j / SEGMENTS;
            float x = sinf(PI * v) * sinf(2 * PI * u), y = -cosf(PI * v), z = sinf(PI * v) * cosf(2 * PI * u);
            mesh_add(&mesh, (Vertex){{x, y, z}, {x, y, z}, {u, v}});
            if (i == SEGMENTS || j == SEGMENTS) continue;
            static const int corners[6] = {0, 1, ROW + 1, 0, ROW + 1, ROW};
            for (int k = 0; k < 6; k++) mesh.indices[mesh.index_count++] = j * ROW + i + corners[k];
        }
    mesh_upload(mesh);
    bricks(1, 255, true);
    use_shaders("out vec3 diffuse, specular;"
                "void light(vec3 n, vec3 to_eye, vec3 to_light, vec3 tint) {"
                "  float facing = dot(n, to_light); diffuse += tint * max(facing, 0.);"
                "  specular += facing > 0. ? tint * pow(max(dot(n, normalize(to_light + to_eye)), 0.), 32.) "
                ": vec3(0); }"
                "void main() { gl_Position = MVP * vec4(P, 1); uv = U;"
                "  vec3 n = mat3(MV) * N, to_eye = -normalize((MV * vec4(P, 1)).xyz);"
                "  diffuse = vec3(.1); specular = vec3(0);"
                "  light(n, to_eye, vec3(.48, .8, .36), vec3(.8, .7, .6));"
                "  light(n, to_eye, vec3(-.8, 0, .6), vec3(.2, .3, .7));"
                "  light(n, to_eye, vec3(0, -.6, .8), vec3(.5, .2, .2));"
                "  diffuse = min(diffuse, 1.); specular = min(specular, 1.); }",
                "in vec3 diffuse, specular; void main() { colour = vec4(texture(T, uv).rgb * diffuse + "
                "specular, 1); }");
}

static void dense_frame(int frame) {
    for (int i = 0; i < 100; i++) {
        int row = i / 10;
        place(frame * .1f + i, (i % 10 - 4.5f) * 3.6f, (row - 4.5f) * 2.05f, -18.5f);
        draw(0, index_count);
    }
}

// ---- sprites: 20,000 soft 32x32 discs at whole-pixel positions, counted from the top left ----
// Premultiplied BGRA, no depth buffer and 100 quads a draw select llvmpipe's fast 2D path.

static void sprites_setup(void) {
    enum { SPRITES = 20000 };
    Mesh mesh = mesh_new(SPRITES * 4, SPRITES * 6);
    for (int i = 0; i < SPRITES; i++) {
        int x = hash(2 * i + 1) % (WIDTH - 31), y = hash(2 * i + 2) % (HEIGHT - 31);
        for (int k = 0; k < 4; k++) {
            float s = k == 1 || k == 2, t = k < 2;
            mesh_add(&mesh, (Vertex){{(x + 32 * s) * 2 / WIDTH - 1, 1 - (y + 32 * t) * 2 / HEIGHT, 0},
                                     {0, 0, 1},
                                     {s, t}});
        }
        mesh_close_quad(&mesh);
    }
    mesh_upload(mesh);
    uint8_t pixels[32][32][4];
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 32; x++) {
            float cover = 1 - ((x - 15.5f) * (x - 15.5f) + (y - 15.5f) * (y - 15.5f)) / 256;
            int alpha = cover > 0 ? (int)(cover * 224) : 0, red = x * 8, green = y * 8, blue = 255 - x * 4;
            int bgr[3] = {blue, green, red};
            for (int k = 0; k < 3; k++) pixels[y][x][k] = (bgr[k] * alpha + 127) / 255;
            pixels[y][x][3] = alpha;
        }
    texture_new(GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 32, 32, 0, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
    use_shaders("void main() { gl_Position = vec4(P.xy, 0, 1); uv = U; }", UNLIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void sprites_frame(int frame) {
    (void)frame;
    for (int first = 0; first < index_count; first += 600) draw(first, 600);
}

// ---- Running a scene ----

static const struct {
    const char *name;
    void (*setup)(void), (*frame)(int);
    bool has_depth;
} SCENES[] = {
    {"fill", fill_setup, layers_frame, true},         {"blend", blend_setup, layers_frame, true},
    {"city", city_setup, city_frame, true},           {"dense", dense_setup, dense_frame, true},
    {"sprites", sprites_setup, sprites_frame, false},
};

static bool open_context(void) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                             3,
                             EGL_CONTEXT_MINOR_VERSION,
                             3,
                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                             EGL_NONE};
    return eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API) &&
           eglMakeCurrent(display, NULL, NULL, eglCreateContext(display, NULL, NULL, wanted)) &&
           glGetString(GL_VERSION);
}

static void attach_buffer(GLenum attachment, GLenum format) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, WIDTH, HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void open_target(bool has_depth) {
    GLuint target;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    if (has_depth) {
        attach_buffer(GL_COLOR_ATTACHMENT0, GL_RGBA8);
        attach_buffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
        glEnable(GL_DEPTH_TEST);
    } else {
        GLuint texture = texture_new(GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, WIDTH, HEIGHT, 0, GL_BGRA, GL_UNSIGNED_BYTE, NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    }
    glViewport(0, 0, WIDTH, HEIGHT);
    glClearColor(.5f, .6f, .7f, 1);
    glEnable(GL_CULL_FACE);
    glDisable(GL_DITHER);
}

static bool save_ppm(const char *path) {
    static uint8_t pixels[HEIGHT][WIDTH][3];
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    fprintf(file, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--) fwrite(pixels[y], 3, WIDTH, file);
    return fclose(file) == 0;
}

static int fail(const char *message) {
    fprintf(stderr, "baseline: %s\n", message);
    return 1;
}

int main(int argc, char **argv) {
    size_t count = sizeof SCENES / sizeof *SCENES, scene = 0;
    while (argc > 2 && scene < count && strcmp(argv[1], SCENES[scene].name) != 0) scene++;
    if (argc < 3 || scene == count)
        return fail("usage: baseline fill|blend|city|dense|sprites FRAMES [OUT.ppm]");
    if (!open_context()) return fail("no OpenGL 3.3 context through EGL");
    open_target(SCENES[scene].has_depth);
    SCENES[scene].setup();
    for (int frame = 0; frame < strtol(argv[2], NULL, 10); frame++) {
        glClear(GL_COLOR_BUFFER_BIT | (SCENES[scene].has_depth ? GL_DEPTH_BUFFER_BIT : 0));
        SCENES[scene].frame(frame);
        glFinish();
    }
    if (argc > 3 && !save_ppm(argv[3])) return fail("cannot write the picture");
    return glGetError() ? fail("OpenGL reported an error") : 0;
}
