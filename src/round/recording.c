#include "round/recording.h"

#include "core/assert.h"
#include "core/bytes.h"
#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

enum { FORMAT_VERSION = 2, MAGIC_SIZE = 8 };
enum { FORMAT_AT = MAGIC_SIZE, PACKED_SIZE_AT = 12, PLAIN_SIZE_AT = 16, HEADER_SIZE = 20 };
enum { DEFLATE_BEST_RATIO = 1032 };

static const struct {
    const char *magic, *noun;
} kinds[] = {{"NFREPLAY", "replay"}, {"NFSAVED\n", "saved game"}};

typedef struct {
    nfi_recording *recording;
    char game[64];
    uint32_t format;
    uint32_t size; // In a load, of the whole: no part can be longer.
    bool out_of_memory;
} body;

static void pass_block(body *file, nf_archive *archive, uint8_t **bytes, size_t *size) {
    NFI_ASSERT(*size <= NF_MAX_FILE_BYTES && (!nf_archive_loading(archive) || !*bytes));
    uint32_t count = (uint32_t)*size;
    nf_archive_below(archive, &count, file->size);
    if (nf_archive_loading(archive) && count) {
        *bytes = calloc((size_t)count + 1, 1); // A zero follows all nf_bytes.
        if (!*bytes) {
            count = 0;
            file->out_of_memory = true;
        }
    }
    *size = count;
    nf_archive_bytes(archive, *bytes, count);
}

static void pass_body(void *data, nf_archive *archive) {
    body *file = data;
    nfi_recording *recording = file->recording;
    nf_game_setup *setup = &recording->setup;
    nf_archive_text(archive, file->game, sizeof file->game);
    nf_archive_u32(archive, &recording->version);
    nf_archive_u64(archive, &setup->seed);
    nf_archive_u32(archive, &setup->mode);
    NF_ARCHIVE_ENUM(archive, setup->difficulty, NF_HARD + 1);
    for (uint32_t i = 0; i < NF_MAX_SETTINGS; i++) nf_archive_i32(archive, &setup->settings[i]);
    for (uint32_t i = 0; i < NF_SETUP_VALUES; i++) nf_archive_i64(archive, &setup->values[i]);
    nf_archive_text(archive, setup->text, sizeof setup->text);
    nf_archive_u64(archive, &recording->first_tick);
    nf_archive_u64(archive, &recording->final_hash);
    pass_block(file, archive, &recording->state.data, &recording->state.size);
    pass_block(file, archive, &recording->inputs.items, &recording->inputs.count);
    if (file->format < 2) return;
    nf_archive_u32(archive, &recording->seats);
    pass_block(file, archive, &recording->level.data, &recording->level.size);
    nf_archive_u64(archive, &recording->mark.origin);
    nf_archive_u64(archive, &recording->mark.serial);
    nf_archive_bool(archive, &recording->mark.is_quick);
}

static bool write_packed(nf_bytes plain, nfi_recording_kind kind, const char *path, nf_error *err) {
    uLongf packed_size = compressBound((uLong)plain.size);
    uint8_t *bytes = malloc(HEADER_SIZE + (size_t)packed_size);
    bool done = (bytes && compress(bytes + HEADER_SIZE, &packed_size, plain.data, (uLong)plain.size) == Z_OK);
    if (done) {
        memcpy(bytes, kinds[kind].magic, MAGIC_SIZE);
        nfi_put_le32(bytes + FORMAT_AT, FORMAT_VERSION);
        nfi_put_le32(bytes + PACKED_SIZE_AT, (uint32_t)packed_size);
        nfi_put_le32(bytes + PLAIN_SIZE_AT, (uint32_t)plain.size);
    }
    done = done ? nf_file_write(path, bytes, HEADER_SIZE + (size_t)packed_size, err) : nfi_fail_memory(err);
    free(bytes);
    return done;
}

bool nfi_recording_write(nfi_recording *recording, nfi_recording_kind kind, const nf_game_desc *game,
                         const char *path, nf_error *err) {
    if ((uint64_t)recording->level.size + recording->state.size + recording->inputs.count >
        NF_MAX_FILE_BYTES - sizeof *recording) {
        nf_fail(err, NF_ERR_LIMIT, "the %s is past the limit of 1 GiB", kinds[kind].noun);
        return nf_error_locate(err, path, 0, 0);
    }
    body file = {.recording = recording, .format = FORMAT_VERSION};
    snprintf(file.game, sizeof file.game, "%s", game->name);
    nf_bytes plain = nf_archive_save(pass_body, &file, err);
    bool done = plain.data && write_packed(plain, kind, path, err);
    nf_bytes_free(&plain);
    return done;
}

static bool fail_damaged(nfi_recording_kind kind, nf_error *err) {
    return nf_fail(err, NF_ERR_FORMAT, "the %s is damaged", kinds[kind].noun);
}

static bool check_header(nf_bytes bytes, nfi_recording_kind kind, nf_error *err) {
    const char *noun = kinds[kind].noun;
    if (memcmp(bytes.data, kinds[kind].magic, bytes.size < MAGIC_SIZE ? bytes.size : MAGIC_SIZE) != 0)
        return nf_fail(err, NF_ERR_FORMAT, "this is not a %s", noun);
    if (bytes.size < HEADER_SIZE) return nf_fail(err, NF_ERR_TRUNCATED, "the %s is cut short", noun);
    uint32_t version = nfi_get_le32(bytes.data + FORMAT_AT),
             packed = nfi_get_le32(bytes.data + PACKED_SIZE_AT);
    uint32_t plain = nfi_get_le32(bytes.data + PLAIN_SIZE_AT);
    if (version > FORMAT_VERSION)
        return nf_fail(err, NF_ERR_UNSUPPORTED,
                       "the %s is of a newer version (format %u, where this reads %d)", noun, version,
                       FORMAT_VERSION);
    if (packed > bytes.size - HEADER_SIZE)
        return nf_fail(err, NF_ERR_TRUNCATED, "the %s is cut short: %zu of its %llu bytes are there", noun,
                       bytes.size, (unsigned long long)packed + HEADER_SIZE);
    return (version && plain && plain <= NF_MAX_FILE_BYTES && plain / DEFLATE_BEST_RATIO <= packed) ||
           fail_damaged(kind, err);
}

static bool unpack(nf_bytes bytes, nfi_recording_kind kind, body *file, nf_error *err) {
    NFI_ASSERT(bytes.size >= HEADER_SIZE); // check_header passed it.
    uint32_t packed_size = nfi_get_le32(bytes.data + PACKED_SIZE_AT);
    NFI_ASSERT(packed_size <= bytes.size - HEADER_SIZE);
    uLongf size = file->size = nfi_get_le32(bytes.data + PLAIN_SIZE_AT);
    file->format = nfi_get_le32(bytes.data + FORMAT_AT);
    uint8_t *plain = malloc(size);
    int result = plain ? uncompress(plain, &size, bytes.data + HEADER_SIZE, packed_size) : Z_MEM_ERROR;
    bool done = result == Z_OK && size == file->size && nf_archive_load(pass_body, file, plain, size, NULL);
    free(plain);
    if (result == Z_MEM_ERROR || file->out_of_memory) return nfi_fail_memory(err);
    return done || fail_damaged(kind, err);
}

static bool setup_is_possible(const nf_game_setup *setup, const nf_game_desc *game) {
    for (size_t i = 0; i < game->setting_count; i++) {
        nf_game_setting setting = nfi_setting_of(game, i);
        if (setting.for_rules && (setup->settings[i] < setting.min || setup->settings[i] > setting.max))
            return false;
    }
    return setup->mode < nfi_mode_count(game);
}

static bool inputs_are_whole(nfi_recording copy) {
    NFI_ASSERT(copy.seats); // Or no tick would take a byte.
    nf_player_input inputs[NF_MAX_PLAYERS];
    while (copy.played < copy.inputs.count)
        if (!nfi_recording_next(&copy, inputs)) return false;
    return true;
}

static bool check_game(const body *file, const char *noun, const nf_game_desc *game, nf_error *err) {
    uint32_t version = file->recording->version;
    if (strncmp(file->game, game->name, sizeof file->game - 1) != 0)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "the %s is of another game: %s, not %s", noun, file->game,
                       game->name);
    if (version > game->version)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "the %s is of a newer version of %s (%u, where this is %u)",
                       noun, game->name, version, game->version);
    return version >= nfi_oldest_version(game) ||
           nf_fail(err, NF_ERR_UNSUPPORTED,
                   "the %s is of an older version of %s (%u, where the oldest that this reads is %u)", noun,
                   game->name, version, nfi_oldest_version(game));
}

static bool upgrade(nfi_recording *recording, const char *noun, const nf_game_desc *game, nf_error *err) {
    if (recording->version == game->version || !game->upgrade) return true;
    nf_error problem = {.cause = "the game gives no cause"};
    return game->upgrade(recording->version, &recording->setup, &recording->level, &problem) ||
           nf_fail(err, NF_ERR_UNSUPPORTED, "the %s cannot be brought up from version %u: %s", noun,
                   recording->version, nf_error_describe(&problem).text);
}

static bool check_body(const body *file, nfi_recording_kind kind, const nf_game_desc *game, nf_error *err) {
    nfi_recording *recording = file->recording;
    const char *noun = kinds[kind].noun;
    if (!check_game(file, noun, game, err) || !upgrade(recording, noun, game, err)) return false;
    if (!setup_is_possible(&recording->setup, game))
        return nf_fail(err, NF_ERR_UNSUPPORTED, "the %s has a mode or a setting that this %s does not have",
                       noun, game->name);
    uint32_t players = nfi_mode_of(game, recording->setup.mode).players;
    if (file->format == 1) recording->seats = players;
    if (recording->seats > players)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "the %s is for %u players, where its mode has %u", noun,
                       recording->seats, players);
    recording->is_migrated = file->format < FORMAT_VERSION || recording->version < game->version;
    return (recording->seats && inputs_are_whole(*recording)) || fail_damaged(kind, err);
}

bool nfi_recording_read(nfi_recording *recording, nfi_recording_kind kind, const nf_game_desc *game,
                        const char *path, nf_error *err) {
    *recording = (nfi_recording){0};
    body file = {.recording = recording};
    nf_bytes bytes = nf_file_read(path, err);
    bool done = bytes.data && check_header(bytes, kind, err) && unpack(bytes, kind, &file, err) &&
                check_body(&file, kind, game, err);
    nf_bytes_free(&bytes);
    recording->inputs.capacity = recording->inputs.count;
    if (!done) nfi_recording_free(recording);
    return done || nf_error_locate(err, path, 0, 0);
}

void nfi_recording_free(nfi_recording *recording) {
    nf_bytes_free(&recording->level);
    nf_bytes_free(&recording->state);
    free(recording->inputs.items);
    *recording = (nfi_recording){0};
}
