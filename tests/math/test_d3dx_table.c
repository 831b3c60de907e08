// Runs every `ok` row of a recording of D3DX. The table's heading gives each function's columns.
#include "support/testing.h"

#include <ninefold/file.h>
#include <ninefold/geometry.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBERS = 64 };

typedef struct {
    float values[MAX_NUMBERS];
    size_t count;
} numbers;

static void put(numbers *out, const void *floats, size_t size) {
    memcpy(out->values + out->count, floats, size);
    out->count += size / sizeof(float);
}

static bool put_flag(numbers *out, bool flag) {
    out->values[out->count++] = flag;
    return flag;
}

#define PUT(type, ...) put(out, (type[]){__VA_ARGS__}, sizeof(type))

static nf_vec3 vec(const float *in) { return (nf_vec3){in[0], in[1], in[2]}; }
static nf_quat quat(const float *in) { return (nf_quat){in[0], in[1], in[2], in[3]}; }
static nf_plane plane(const float *in) { return (nf_plane){vec(in), in[3]}; }
static nf_ray ray(const float *in) { return (nf_ray){vec(in), vec(in + 3)}; }
static nf_viewport viewport(const float *in) {
    return (nf_viewport){(int32_t)in[0], (int32_t)in[1], (uint32_t)in[2], (uint32_t)in[3], in[4], in[5]};
}
static nf_mat4 mat(const float *in) {
    nf_mat4 m;
    memcpy(&m, in, sizeof m);
    return m;
}
static nf_mat4 world_view_projection(const float *in) {
    return nf_mat4_multiply(nf_mat4_multiply(mat(in + 32), mat(in + 16)), mat(in));
}

static void inverse(const float *in, numbers *out) {
    nf_mat4 m;
    if (!put_flag(out, nf_mat4_inverse(mat(in), &m))) return;
    PUT(float, nf_mat4_determinant(mat(in)));
    PUT(nf_mat4, m);
}

static void decompose(const float *in, numbers *out) {
    nf_vec3 scale, translation;
    nf_quat rotation;
    if (!put_flag(out, nf_mat4_decompose(mat(in), &scale, &rotation, &translation))) return;
    PUT(nf_vec3, scale);
    PUT(nf_quat, rotation);
    PUT(nf_vec3, translation);
}

static void intersect_line(const float *in, numbers *out) {
    nf_vec3 point;
    if (put_flag(out, nf_plane_intersect_line(plane(in), vec(in + 4), vec(in + 7), &point)))
        PUT(nf_vec3, point);
}

static void intersect_triangle(const float *in, numbers *out) {
    nf_vec2 weights;
    float distance;
    if (!put_flag(out,
                  nf_ray_hits_triangle(ray(in + 9), vec(in), vec(in + 3), vec(in + 6), &distance, &weights)))
        return;
    PUT(nf_vec2, weights);
    PUT(float, distance);
}

static void call_matrix_function(const char *name, const float *in, numbers *out) {
    if (!strcmp(name, "LookAtLH")) PUT(nf_mat4, nf_mat4_look_at(vec(in), vec(in + 3), vec(in + 6)));
    if (!strcmp(name, "PerspectiveFovLH")) PUT(nf_mat4, nf_mat4_perspective(in[0], in[1], in[2], in[3]));
    if (!strcmp(name, "OrthoLH")) PUT(nf_mat4, nf_mat4_ortho(in[0], in[1], in[2], in[3]));
    if (!strcmp(name, "OrthoOffCenterLH"))
        PUT(nf_mat4, nf_mat4_ortho_off_center(in[0], in[1], in[2], in[3], in[4], in[5]));
    if (!strcmp(name, "RotationX")) PUT(nf_mat4, nf_mat4_rotation_x(in[0]));
    if (!strcmp(name, "RotationY")) PUT(nf_mat4, nf_mat4_rotation_y(in[0]));
    if (!strcmp(name, "RotationZ")) PUT(nf_mat4, nf_mat4_rotation_z(in[0]));
    if (!strcmp(name, "RotationAxis")) PUT(nf_mat4, nf_mat4_rotation_axis(vec(in), in[3]));
    if (!strcmp(name, "RotationYawPitchRoll"))
        PUT(nf_mat4, nf_mat4_rotation_yaw_pitch_roll(in[0], in[1], in[2]));
    if (!strcmp(name, "RotationQuaternion")) PUT(nf_mat4, nf_mat4_from_quat(quat(in)));
    if (!strcmp(name, "Translation")) PUT(nf_mat4, nf_mat4_translation(vec(in)));
    if (!strcmp(name, "Scaling")) PUT(nf_mat4, nf_mat4_scaling(vec(in)));
    if (!strcmp(name, "Multiply")) PUT(nf_mat4, nf_mat4_multiply(mat(in), mat(in + 16)));
    if (!strcmp(name, "Inverse")) inverse(in, out);
    if (!strcmp(name, "Decompose")) decompose(in, out);
    if (!strcmp(name, "Reflect")) PUT(nf_mat4, nf_mat4_reflect(plane(in)));
    if (!strcmp(name, "Shadow"))
        PUT(nf_mat4, nf_mat4_shadow(((nf_vec4){in[0], in[1], in[2], in[3]}), plane(in + 4)));
}

// Puts nothing if the function is unknown.
static void call(const char *name, const float *in, numbers *out) {
    if (!strncmp(name, "Matrix", strlen("Matrix"))) call_matrix_function(name + strlen("Matrix"), in, out);
    if (!strcmp(name, "QuaternionMultiply")) PUT(nf_quat, nf_quat_multiply(quat(in), quat(in + 4)));
    if (!strcmp(name, "QuaternionSlerp")) PUT(nf_quat, nf_quat_slerp(quat(in), quat(in + 4), in[8]));
    if (!strcmp(name, "QuaternionRotationMatrix")) PUT(nf_quat, nf_quat_from_matrix(mat(in)));
    if (!strcmp(name, "QuaternionRotationAxis")) PUT(nf_quat, nf_quat_rotation_axis(vec(in), in[3]));
    if (!strcmp(name, "QuaternionRotationYawPitchRoll"))
        PUT(nf_quat, nf_quat_rotation_yaw_pitch_roll(in[0], in[1], in[2]));
    if (!strcmp(name, "Vec3TransformCoord")) PUT(nf_vec3, nf_vec3_transform_point(vec(in), mat(in + 3)));
    if (!strcmp(name, "Vec3TransformNormal")) PUT(nf_vec3, nf_vec3_transform_direction(vec(in), mat(in + 3)));
    if (!strcmp(name, "Vec3Project"))
        PUT(nf_vec3, nf_vec3_project(vec(in), viewport(in + 3), world_view_projection(in + 9)));
    if (!strcmp(name, "Vec3Unproject"))
        PUT(nf_vec3, nf_vec3_unproject(vec(in), viewport(in + 3), world_view_projection(in + 9)));
    if (!strcmp(name, "Vec3Normalize")) PUT(nf_vec3, nf_vec3_normalize(vec(in)));
    if (!strcmp(name, "Vec3CatmullRom"))
        PUT(nf_vec3, nf_vec3_catmull_rom(vec(in), vec(in + 3), vec(in + 6), vec(in + 9), in[12]));
    if (!strcmp(name, "PlaneFromPoints"))
        PUT(nf_plane, nf_plane_from_points(vec(in), vec(in + 3), vec(in + 6)));
    if (!strcmp(name, "PlaneNormalize")) PUT(nf_plane, nf_plane_normalize(plane(in)));
    if (!strcmp(name, "PlaneIntersectLine")) intersect_line(in, out);
    if (!strcmp(name, "IntersectTri")) intersect_triangle(in, out);
    if (!strcmp(name, "BoxBoundProbe"))
        put_flag(out, nf_ray_hits_box(ray(in + 6), (nf_box){vec(in), vec(in + 3)}, NULL));
    if (!strcmp(name, "SphereBoundProbe"))
        put_flag(out, nf_ray_hits_sphere(ray(in + 4), vec(in), in[3], NULL));
}

static numbers parse_numbers(const char *text) {
    numbers list = {0};
    for (char *end; list.count < MAX_NUMBERS; text = end, list.count++) {
        list.values[list.count] = strtof(text, &end);
        if (end == text) break;
    }
    return list;
}

// Where the table allows Q or -Q, which are one rotation, takes the sign that was recorded.
static void match_quaternion_sign(const char *name, numbers *got, const numbers *want) {
    size_t first = strcmp(name, "MatrixDecompose") ? 0 : 4;
    if (first == 0 && strcmp(name, "QuaternionRotationMatrix") != 0 && strcmp(name, "QuaternionSlerp") != 0)
        return;
    float dot = 0;
    for (size_t i = first; i < first + 4; i++) dot += got->values[i] * want->values[i];
    for (size_t i = first; dot < 0 && i < first + 4; i++) got->values[i] = -got->values[i];
}

static bool row_passes(size_t line, const char *name, const char *inputs, const char *outputs) {
    numbers in = parse_numbers(inputs), want = parse_numbers(outputs), got = {0};
    call(name, in.values, &got);
    if (got.count == 0) fail_msg("line %zu: unknown function %s", line, name);
    if (got.count != want.count)
        fail_msg("line %zu: %s gives %zu numbers, not %zu", line, name, got.count, want.count);
    match_quaternion_sign(name, &got, &want);
    for (size_t i = 0; i < want.count; i++) {
        if (fabsf(got.values[i] - want.values[i]) <= 1e-4f * nf_max(1, fabsf(want.values[i]))) continue;
        print_error("line %zu: %s[%zu] is %.9g, not %.9g\n", line, name, i, got.values[i], want.values[i]);
        return false;
    }
    return true;
}

TEST(every_ok_row_matches) {
    const char *folder = getenv("NF_D3D_TABLES");
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/d3dx-math.tsv",
             folder && *folder ? folder : NF_SOURCE_DIR "/tests/data/d3d9");
    nf_error err;
    nf_bytes table = nf_file_read(path.text, &err);
    assert_ok(table.data, &err);
    size_t line = 1, rows = 0, passed = 0;
    for (char *text = (char *)table.data, *next; text && *text; text = next, line++) {
        next = strchr(text, '\n');
        if (next) *next++ = '\0';
        char *columns[5];
        for (size_t i = 0; i < NF_COUNT(columns); i++) columns[i] = strtok(i == 0 ? text : NULL, "\t\r");
        if (!columns[0] || columns[0][0] == '#') continue;
        if (!columns[4])
            fail_msg("line %zu has fewer than five columns", line);
        else if (strcmp(columns[2], "ok") == 0) {
            rows++;
            passed += row_passes(line, columns[0], columns[3], columns[4]);
        }
    }
    nf_bytes_free(&table);
    print_message("%zu of %zu rows pass\n", passed, rows);
    assert_true(rows > 0);
    assert_int_equal(passed, rows);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_ok_row_matches)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
