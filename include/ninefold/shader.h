// Shaders: one GLSL ES 3.00 source for every back end that has them. docs/shaders.md teaches them.
// Put one on a material, a model's draw or a batch of sprites, or draw a whole picture with it.
#ifndef NINEFOLD_SHADER_H
#define NINEFOLD_SHADER_H

#include <ninefold/material.h>
#include <ninefold/matrix.h>

typedef struct {
    const char *path;   // The file. With `source`: its name in errors, and where its includes lie.
    const char *source; // Instead of a file.
    bool no_reload;     // Zero: in a window, the shader follows its files when they are saved.
    bool may_be_broken; // For editors: a mistake in the source gives a magenta shader, as if a reload failed.
} nf_shader_desc;

// A texture, and how a shader reads it.
typedef struct {
    nf_texture texture; // Zero: white, or black for a Shadertoy channel.
    nf_filter filter;
    nf_wrap wrap_u, wrap_v;
} nf_sampler;

typedef struct {
    nf_shader shader;
    nf_texture source; // What a filter reads: iChannel0, or a surface's texture. It is clamped at its edges.
    nf_filter filter;  // Of `source`.
    nf_blend blend;
} nf_picture_desc;

// What shaders know of the world outside. The app loop gives it at each frame.
typedef struct {
    double seconds;      // nf_time and iTime.
    float delta_seconds; // iTimeDelta, and from it iFrameRate.
    uint32_t frame;      // iFrame.
    nf_vec2 mouse;       // In pixels from the picture's top left.
    bool mouse_down;     // From these two comes iMouse.
    nf_vec4 date;        // iDate: the year, the month from 0, the day from 1, and the seconds since midnight.
} nf_shader_inputs;

typedef struct {
    const char *path;       // As it was given, or "". It lasts as long as the shader.
    uint32_t uniform_count; // The shader's own, and the Shadertoy channels that it names.
    uint32_t revision;      // Rises with each reload that succeeds.
    bool is_picture;        // mainImage makes its pixels.
    bool moves_vertices;    // It has `vertex` or `mainVertex`.
    bool discards;          // It may discard a pixel or set its depth.
} nf_shader_info;

typedef enum {
    NF_UNIFORM_FLOAT,
    NF_UNIFORM_INT,
    NF_UNIFORM_UINT,
    NF_UNIFORM_BOOL,
    NF_UNIFORM_SAMPLER,
} nf_uniform_kind;

// A scalar, a vector, a matrix, an array of one of those, or a sampler. Structs, blocks and arrays of
// samplers are taken apart: "lamps[2].color", "Sky.tint", "maps[1]".
typedef struct {
    const char *name; // NULL: there is no such uniform. It lasts until the shader is reloaded or destroyed.
    nf_uniform_kind kind;
    uint32_t rows, columns; // A vec3 has 3 and 1.
    uint32_t length;        // Zero: not an array.
    uint32_t number_count;  // In all. Zero for a sampler.
    bool is_set;
    nf_sampler sampler; // A sampler's value.
} nf_uniform;

// On failure the zero handle, and an error that reads "water.glsl:14: cause".
NF_API nf_shader nf_shader_create(nf_device *device, const nf_shader_desc *desc, nf_error *err);
NF_API nf_shader nf_shader_load(nf_device *device, const char *path, nf_error *err);
// The same code, with values of its own that start as the original's. It compiles nothing.
NF_API nf_shader nf_shader_copy(nf_device *device, nf_shader shader, nf_error *err);
// Ignores a zero or stale handle.
NF_API void nf_shader_destroy(nf_device *device, nf_shader shader);

// A value holds for the draws that follow; until it is set it is zero. "weights[2]" names an array from that
// element on. A wrong name or type gives false and an error that lists the right ones, which
// nf_device_present reports as it does a wrong draw.
NF_API bool nf_shader_set_float(nf_device *device, nf_shader shader, const char *name, float value);
// For an int, a uint or a bool.
NF_API bool nf_shader_set_int(nf_device *device, nf_shader shader, const char *name, int32_t value);
NF_API bool nf_shader_set_vec2(nf_device *device, nf_shader shader, const char *name, nf_vec2 value);
NF_API bool nf_shader_set_vec3(nf_device *device, nf_shader shader, const char *name, nf_vec3 value);
NF_API bool nf_shader_set_vec4(nf_device *device, nf_shader shader, const char *name, nf_vec4 value);
// For a vec4 or a vec3.
NF_API bool nf_shader_set_color(nf_device *device, nf_shader shader, const char *name, nf_color value);
// What is `v * m` in C is `m * v` in the shader.
NF_API bool nf_shader_set_mat4(nf_device *device, nf_shader shader, const char *name, nf_mat4 value);
// For any type of floats, and arrays: `count` numbers that make whole elements, matrices column by column.
NF_API bool nf_shader_set_floats(nf_device *device, nf_shader shader, const char *name, const float *values,
                                 uint32_t count);
// The same for any type of ints, uints or bools.
NF_API bool nf_shader_set_ints(nf_device *device, nf_shader shader, const char *name, const int32_t *values,
                               uint32_t count);
// Trilinear and repeating. The texture is borrowed: a draw after it is destroyed is an error.
NF_API bool nf_shader_set_texture(nf_device *device, nf_shader shader, const char *name, nf_texture texture);
NF_API bool nf_shader_set_sampler(nf_device *device, nf_shader shader, const char *name, nf_sampler sampler);

// Zero for a zero or stale handle.
NF_API nf_shader_info nf_shader_get_info(const nf_device *device, nf_shader shader);
// By its place, below `uniform_count`.
NF_API nf_uniform nf_shader_get_uniform(const nf_device *device, nf_shader shader, uint32_t index);
// If there is none of that name, the error lists those that there are.
NF_API nf_uniform nf_shader_find_uniform(const nf_device *device, nf_shader shader, const char *name,
                                         nf_error *err);
// For values from files: sets any uniform but a sampler. A number that its type cannot hold is an error.
NF_API bool nf_shader_set_numbers(nf_device *device, nf_shader shader, const char *name,
                                  const double *numbers, uint32_t count, nf_error *err);
// Copies out the first `count` numbers, which make whole elements. A bool is 0 or 1.
NF_API bool nf_shader_get_numbers(const nf_device *device, nf_shader shader, const char *name,
                                  double *numbers, uint32_t count, nf_error *err);

// Fills the viewport with a shader's picture, whatever the depth, which it leaves as it is.
NF_API void nf_device_draw_picture(nf_device *device, const nf_picture_desc *desc);
// They hold until they are set again, and start as zero. Of a frame's clicks, only the last setting's counts.
NF_API void nf_device_set_shader_inputs(nf_device *device, const nf_shader_inputs *inputs);
NF_API nf_shader_inputs nf_device_get_shader_inputs(const nf_device *device);

// Reloads each shader whose files have changed, and returns how many did so without a mistake. A device with
// a window does this by itself, four times a second. Values carry over.
NF_API uint32_t nf_device_reload_shaders(nf_device *device);
// Why a shader still runs its last good source, or why a value no longer fits one that was reloaded. NULL if
// all is well. It lasts until the next call on the device.
NF_API const nf_error *nf_device_shader_mistake(const nf_device *device);

#endif
