// Turns a draw into the states of the fixed-function pipeline.
#include "render/d3d9/d3d9_renderer.h"

#define MOST_RANGE 1.8e19f // Direct3D's limit is the square root of the largest float.

static void set(IDirect3DDevice9 *device, D3DRENDERSTATETYPE state, DWORD value) {
    IDirect3DDevice9_SetRenderState(device, state, value);
}

static void set_float(IDirect3DDevice9 *device, D3DRENDERSTATETYPE state, float value) {
    DWORD bits;
    memcpy(&bits, &value, sizeof bits);
    set(device, state, bits);
}

static void set_matrix(IDirect3DDevice9 *device, D3DTRANSFORMSTATETYPE which, nf_mat4 matrix) {
    D3DMATRIX same;
    memcpy(&same, &matrix, sizeof same);
    IDirect3DDevice9_SetTransform(device, which, &same);
}

static D3DCOLOR packed(nf_color color) { return nfi_d3d_color(nf_rgba_from_color(color)); }

static D3DCOLORVALUE unpacked(nf_color color) { return (D3DCOLORVALUE){color.r, color.g, color.b, color.a}; }

// The view transform stays the identity: the lights come in camera space.
void nfi_d3d_set_constant_state(nfi_d3d_renderer *d3d) {
    set(d3d->device, D3DRS_ZENABLE, D3DZB_TRUE);
    set(d3d->device, D3DRS_LASTPIXEL, FALSE);
    set(d3d->device, D3DRS_SEPARATEALPHABLENDENABLE,
        (d3d->card.PrimitiveMiscCaps & D3DPMISCCAPS_SEPARATEALPHABLEND) != 0);
    d3d->view_revision = 0;
}

static D3DLIGHT9 convert_light(const nfi_backend_light *light) {
    static const D3DLIGHTTYPE types[] = {[NF_LIGHT_DIRECTIONAL] = D3DLIGHT_DIRECTIONAL,
                                         [NF_LIGHT_POINT] = D3DLIGHT_POINT,
                                         [NF_LIGHT_SPOT] = D3DLIGHT_SPOT};
    float phi = nf_min(2 * nf_acosf(light->cos_outer), NF_PIF);
    return (D3DLIGHT9){
        .Type = types[light->kind],
        .Diffuse = unpacked(light->diffuse),
        .Specular = unpacked(light->specular),
        .Ambient = unpacked(light->ambient),
        .Position = {light->position.x, light->position.y, light->position.z},
        .Direction = {-light->to_light.x, -light->to_light.y, -light->to_light.z},
        .Range = nf_clamp(light->range, 0, MOST_RANGE),
        .Falloff = light->falloff,
        .Attenuation0 = nf_max(light->attenuation[0], 0),
        .Attenuation1 = nf_max(light->attenuation[1], 0),
        .Attenuation2 = nf_max(light->attenuation[2], 0),
        .Theta = nf_min(2 * nf_acosf(light->cos_inner), phi),
        .Phi = phi,
    };
}

static void set_view(IDirect3DDevice9 *device, const nfi_backend_view *view) {
    nf_region clip = view->clip;
    D3DVIEWPORT9 area = {
        (DWORD)clip.x,           (DWORD)clip.y, clip.width, clip.height, view->viewport.min_depth,
        view->viewport.max_depth};
    IDirect3DDevice9_SetViewport(device, &area);
    set(device, D3DRS_AMBIENT, packed(view->ambient));
    for (DWORD i = 0; i < NF_MAX_LIGHTS; i++) {
        bool on = i < view->light_count;
        D3DLIGHT9 light = on ? convert_light(&view->lights[i]) : (D3DLIGHT9){0};
        IDirect3DDevice9_LightEnable(device, i,
                                     on && SUCCEEDED(IDirect3DDevice9_SetLight(device, i, &light)));
    }
    set(device, D3DRS_RANGEFOGENABLE, view->fog.by_range);
    set_float(device, D3DRS_FOGSTART, view->fog.start);
    set_float(device, D3DRS_FOGEND, view->fog.end);
    set_float(device, D3DRS_FOGDENSITY, view->fog.density);
}

static void set_fog(const nfi_d3d_renderer *d3d, const nfi_backend_draw *draw) {
    static const D3DFOGMODE modes[] = {[NF_FOG_NONE] = D3DFOG_NONE,
                                       [NF_FOG_LINEAR] = D3DFOG_LINEAR,
                                       [NF_FOG_EXP] = D3DFOG_EXP,
                                       [NF_FOG_EXP2] = D3DFOG_EXP2};
    set(d3d->device, D3DRS_FOGENABLE, !draw->material.no_fog);
    if (draw->material.no_fog) return;
    D3DFOGMODE mode = modes[draw->view->fog.kind];
    bool by_pixel = nfi_d3d_fogs_pixels(&d3d->card, draw);
    set(d3d->device, D3DRS_FOGTABLEMODE, by_pixel ? mode : D3DFOG_NONE);
    set(d3d->device, D3DRS_FOGVERTEXMODE, by_pixel ? D3DFOG_NONE : mode);
    set(d3d->device, D3DRS_FOGCOLOR, packed(draw->fog_color));
}

// Direct3D's viewport may not pass the target's edge, so it is the clip region and the projection makes up
// the difference. So it does for Direct3D's pixel centres, which lie half a pixel left of and above ours.
static nf_mat4 projection_of(const nfi_backend_draw *draw) {
    nf_viewport viewport = draw->view->viewport;
    nf_region clip = draw->view->clip;
    float across = 2 / (float)clip.width, down = -2 / (float)clip.height;
    float left = (float)(viewport.x - clip.x) - 0.5f, top = (float)(viewport.y - clip.y) - 0.5f;
    nf_mat4 fit = {{{across}, {0, down}, {0, 0, 1}, {left * across - 1, top * down + 1, 0, 1}}};
    if (draw->screen_space) return fit;
    fit.m[0][0] = (float)viewport.width / (float)clip.width;
    fit.m[1][1] = (float)viewport.height / (float)clip.height;
    fit.m[3][0] += fit.m[0][0];
    fit.m[3][1] -= fit.m[1][1];
    return nf_mat4_multiply(draw->view->projection, fit);
}

// Direct3D lights and fogs positions without dividing them by w, which can be done here if it is constant.
static nf_mat4 world_of(const nfi_backend_draw *draw) {
    nf_mat4 world = draw->world_view;
    float w = world.m[3][3];
    if (w == 1 || w <= 0 || world.m[0][3] != 0 || world.m[1][3] != 0 || world.m[2][3] != 0) return world;
    for (size_t row = 0; row < 4; row++)
        for (size_t column = 0; column < 4; column++) world.m[row][column] /= w;
    return world;
}

static DWORD source_of(const nf_material *material, uint32_t part) {
    return material->vertex_color & part ? D3DMCS_COLOR1 : D3DMCS_MATERIAL;
}

static void set_lighting(IDirect3DDevice9 *device, const nf_material *material) {
    bool lit = material->shading != NF_SHADING_UNLIT;
    nf_color specular = material->specular;
    set(device, D3DRS_LIGHTING, lit);
    set(device, D3DRS_NORMALIZENORMALS, !lit || !material->raw_normals);
    set(device, D3DRS_SPECULARENABLE,
        lit && (specular.r != 0 || specular.g != 0 || specular.b != 0 ||
                material->vertex_color & NF_VERTEX_COLOR_SPECULAR));
    if (!lit) {
        set(device, D3DRS_TEXTUREFACTOR, packed(material->diffuse));
        return;
    }
    D3DMATERIAL9 colors = {unpacked(material->diffuse), unpacked(material->ambient), unpacked(specular),
                           unpacked(material->emissive), material->power};
    IDirect3DDevice9_SetMaterial(device, &colors);
    set(device, D3DRS_DIFFUSEMATERIALSOURCE, source_of(material, NF_VERTEX_COLOR_DIFFUSE));
    set(device, D3DRS_AMBIENTMATERIALSOURCE, source_of(material, NF_VERTEX_COLOR_AMBIENT));
    set(device, D3DRS_SPECULARMATERIALSOURCE, source_of(material, NF_VERTEX_COLOR_SPECULAR));
    set(device, D3DRS_EMISSIVEMATERIALSOURCE, source_of(material, NF_VERTEX_COLOR_EMISSIVE));
}

// The texel is the first argument, and the colour so far the second.
typedef struct {
    D3DTEXTUREOP color, alpha;
} operation;

static void set_operation(IDirect3DDevice9 *device, DWORD stage, operation how, DWORD so_far) {
    IDirect3DDevice9_SetTextureStageState(device, stage, D3DTSS_COLOROP, how.color);
    IDirect3DDevice9_SetTextureStageState(device, stage, D3DTSS_ALPHAOP, how.alpha);
    IDirect3DDevice9_SetTextureStageState(device, stage, D3DTSS_COLORARG2, so_far);
    IDirect3DDevice9_SetTextureStageState(device, stage, D3DTSS_ALPHAARG2, so_far);
}

static void set_sampler(IDirect3DDevice9 *device, DWORD index, const nf_stage *stage,
                        const nfi_backend_texture *texture) {
    static const D3DTEXTUREADDRESS wraps[] = {[NF_WRAP_REPEAT] = D3DTADDRESS_WRAP,
                                              [NF_WRAP_MIRROR] = D3DTADDRESS_MIRROR,
                                              [NF_WRAP_CLAMP] = D3DTADDRESS_CLAMP};
    D3DTEXTUREFILTERTYPE filter = stage->filter == NF_FILTER_POINT ? D3DTEXF_POINT : D3DTEXF_LINEAR;
    D3DTEXTUREFILTERTYPE between_levels = texture->nearest_level ? D3DTEXF_POINT : D3DTEXF_LINEAR;
    IDirect3DDevice9_SetSamplerState(device, index, D3DSAMP_MINFILTER, filter);
    IDirect3DDevice9_SetSamplerState(device, index, D3DSAMP_MAGFILTER, filter);
    IDirect3DDevice9_SetSamplerState(device, index, D3DSAMP_MIPFILTER,
                                     stage->filter == NF_FILTER_TRILINEAR ? between_levels : D3DTEXF_NONE);
    IDirect3DDevice9_SetSamplerState(device, index, D3DSAMP_ADDRESSU, wraps[stage->wrap_u]);
    IDirect3DDevice9_SetSamplerState(device, index, D3DSAMP_ADDRESSV, wraps[stage->wrap_v]);
}

// Direct3D pads two coordinates with a 1, and three too, so the offset's row depends on their number.
static void set_coordinates(IDirect3DDevice9 *device, DWORD index, const nf_stage *stage, bool placed) {
    nf_vec2 scale = stage->uv_scale, offset = stage->uv_offset;
    bool sphere = stage->uv_source == NF_UV_SPHERE;
    bool moved = !placed && (sphere || scale.x != 1 || scale.y != 1 || offset.x != 0 || offset.y != 0);
    DWORD source = sphere ? D3DTSS_TCI_CAMERASPACENORMAL | index : stage->uv_source == NF_UV_SECOND;
    if (placed) source = index;
    IDirect3DDevice9_SetTextureStageState(device, index, D3DTSS_TEXCOORDINDEX, source);
    IDirect3DDevice9_SetTextureStageState(device, index, D3DTSS_TEXTURETRANSFORMFLAGS,
                                          moved ? D3DTTFF_COUNT2 : D3DTTFF_DISABLE);
    if (!moved) return;
    nf_mat4 flat = {{{scale.x}, {0, scale.y}, {offset.x, offset.y, 1}, {0, 0, 0, 1}}};
    nf_mat4 round = {{{scale.x / 2},
                      {0, -scale.y / 2},
                      {0, 0, 1},
                      {offset.x + scale.x / 2, offset.y + scale.y / 2, 0, 1}}};
    set_matrix(device, (D3DTRANSFORMSTATETYPE)(D3DTS_TEXTURE0 + index), sphere ? round : flat);
}

static void set_stages(IDirect3DDevice9 *device, const nfi_backend_draw *draw, bool placed) {
    static const operation operations[] = {
        [NF_COMBINE_MODULATE] = {D3DTOP_MODULATE, D3DTOP_MODULATE},
        [NF_COMBINE_MODULATE_2X] = {D3DTOP_MODULATE2X, D3DTOP_MODULATE},
        [NF_COMBINE_MODULATE_4X] = {D3DTOP_MODULATE4X, D3DTOP_MODULATE},
        [NF_COMBINE_ADD] = {D3DTOP_ADD, D3DTOP_SELECTARG2},
        [NF_COMBINE_ADD_SIGNED] = {D3DTOP_ADDSIGNED, D3DTOP_SELECTARG2},
        [NF_COMBINE_REPLACE] = {D3DTOP_SELECTARG1, D3DTOP_SELECTARG1},
        [NF_COMBINE_BLEND_TEXTURE_ALPHA] = {D3DTOP_BLENDTEXTUREALPHA, D3DTOP_SELECTARG2},
        [NF_COMBINE_BLEND_DIFFUSE_ALPHA] = {D3DTOP_BLENDDIFFUSEALPHA, D3DTOP_SELECTARG2},
    };
    const nf_material *material = &draw->material;
    // With no lighting, only the texture factor can carry the material's colour.
    bool by_factor =
        material->shading == NF_SHADING_UNLIT && !(material->vertex_color & NF_VERTEX_COLOR_DIFFUSE);
    DWORD diffuse = by_factor ? D3DTA_TFACTOR : D3DTA_DIFFUSE;
    for (DWORD i = 0; i < NF_MAX_STAGES; i++) {
        bool used = i < draw->stage_count;
        D3DTEXTUREOP idle = i ? D3DTOP_DISABLE : D3DTOP_SELECTARG2;
        operation how = used ? operations[material->stages[i].combine] : (operation){idle, idle};
        if (by_factor && how.color == D3DTOP_BLENDDIFFUSEALPHA) how.color = D3DTOP_BLENDFACTORALPHA;
        set_operation(device, i, how, i ? D3DTA_CURRENT : diffuse);
        IDirect3DTexture9 *texture = used ? ((const nfi_d3d_texture *)draw->textures[i])->texture : NULL;
        IDirect3DDevice9_SetTexture(device, i, (IDirect3DBaseTexture9 *)texture);
        if (!used) continue;
        set_sampler(device, i, &material->stages[i], draw->textures[i]);
        set_coordinates(device, i, &material->stages[i], placed);
    }
}

static void set_blend(IDirect3DDevice9 *device, const nf_material *material) {
    static const D3DRENDERSTATETYPE states[] = {D3DRS_SRCBLEND, D3DRS_DESTBLEND, D3DRS_SRCBLENDALPHA,
                                                D3DRS_DESTBLENDALPHA};
    static const D3DBLEND factors[][NF_COUNT(states)] = {
        [NF_BLEND_NONE] = {D3DBLEND_ONE, D3DBLEND_ZERO, D3DBLEND_ONE, D3DBLEND_ZERO},
        [NF_BLEND_ALPHA] = {D3DBLEND_SRCALPHA, D3DBLEND_INVSRCALPHA, D3DBLEND_ONE, D3DBLEND_INVSRCALPHA},
        [NF_BLEND_PREMULTIPLIED] = {D3DBLEND_ONE, D3DBLEND_INVSRCALPHA, D3DBLEND_ONE, D3DBLEND_INVSRCALPHA},
        [NF_BLEND_ADD] = {D3DBLEND_SRCALPHA, D3DBLEND_ONE, D3DBLEND_ZERO, D3DBLEND_ONE},
        [NF_BLEND_MULTIPLY] = {D3DBLEND_DESTCOLOR, D3DBLEND_ZERO, D3DBLEND_ZERO, D3DBLEND_ONE},
    };
    set(device, D3DRS_ALPHABLENDENABLE, material->blend != NF_BLEND_NONE);
    for (size_t i = 0; i < NF_COUNT(states); i++) set(device, states[i], factors[material->blend][i]);
    set(device, D3DRS_ALPHATESTENABLE, material->alpha_cutoff > 0);
    set(device, D3DRS_ALPHAFUNC, material->alpha_cutoff > 1 ? D3DCMP_NEVER : D3DCMP_GREATEREQUAL);
    set(device, D3DRS_ALPHAREF, (DWORD)ceilf(nf_clamp(material->alpha_cutoff, 0, 1) * UINT8_MAX));
}

static void set_raster(IDirect3DDevice9 *device, const nf_material *material) {
    static const D3DCMPFUNC tests[] = {
        [NF_DEPTH_LESS_EQUAL] = D3DCMP_LESSEQUAL, [NF_DEPTH_LESS] = D3DCMP_LESS,
        [NF_DEPTH_EQUAL] = D3DCMP_EQUAL,          [NF_DEPTH_NOT_EQUAL] = D3DCMP_NOTEQUAL,
        [NF_DEPTH_GREATER] = D3DCMP_GREATER,      [NF_DEPTH_GREATER_EQUAL] = D3DCMP_GREATEREQUAL,
        [NF_DEPTH_ALWAYS] = D3DCMP_ALWAYS,        [NF_DEPTH_NEVER] = D3DCMP_NEVER,
    };
    static const D3DCULL culls[] = {
        [NF_CULL_BACK] = D3DCULL_CCW, [NF_CULL_FRONT] = D3DCULL_CW, [NF_CULL_NONE] = D3DCULL_NONE};
    set(device, D3DRS_ZFUNC, tests[material->depth_test]);
    set(device, D3DRS_ZWRITEENABLE, !material->no_depth_write);
    set_float(device, D3DRS_DEPTHBIAS, material->depth_bias);
    set_float(device, D3DRS_SLOPESCALEDEPTHBIAS, material->slope_bias);
    set(device, D3DRS_CULLMODE, culls[material->cull]);
    set(device, D3DRS_FILLMODE, material->wireframe ? D3DFILL_WIREFRAME : D3DFILL_SOLID);
}

void nfi_d3d_set_state(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw, bool placed) {
    IDirect3DDevice9 *device = d3d->device;
    if (d3d->view_revision != draw->view->revision) set_view(device, draw->view);
    d3d->view_revision = draw->view->revision;
    IDirect3DDevice9_SetFVF(device, placed ? NFI_D3D_PLACED_FORMAT : NFI_D3D_FORMAT);
    set_matrix(device, D3DTS_WORLD, world_of(draw));
    set_matrix(device, D3DTS_PROJECTION, projection_of(draw));
    set_fog(d3d, draw);
    set_lighting(device, &draw->material);
    set_stages(device, draw, placed);
    set_blend(device, &draw->material);
    set_raster(device, &draw->material);
}
