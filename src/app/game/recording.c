#include "app/game/recording.h"

#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

enum { FORMAT_VERSION = 1, MAGIC_SIZE = 8, HEADER_SIZE = MAGIC_SIZE + 3 * 4 };
enum { DEFLATE_BEST_RATIO = 1032 };

// An input is 24 words. A tick stores a mask of those that changed, 7 bits a byte, and then those.
enum { MASK_WORDS = 3, AMOUNT_WORDS = NF_MAX_ACTIONS / 4, FLOAT_WORDS = 5 + NF_INPUT_VALUES };
enum { FIRST_FLOAT = MASK_WORDS + AMOUNT_WORDS, WORDS = FIRST_FLOAT + FLOAT_WORDS };
enum { MASK_BITS = 7, MORE = 1 << MASK_BITS, MAX_INPUT_BYTES = 4 + 4 * WORDS };
_Static_assert(sizeof(nf_player_input) == WORDS * sizeof(uint32_t),
               "a changed input needs a new format version");

static const struct {
    const char *magic, *noun;
} kinds[] = {{"NFREPLAY", "replay"}, {"NFSAVED\n", "saved game"}};

typedef union {
    nf_player_input input;
    uint32_t words[WORDS];
    float floats[WORDS];
    uint8_t bytes[WORDS][4];
} input_words;

static void put_u32(uint8_t *bytes, uint32_t value) {
    for (uint32_t i = 0; i < 4; i++) bytes[i] = (uint8_t)(value >> 8 * i);
}

static uint32_t get_u32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool is_amounts(uint32_t word) { return word >= MASK_WORDS && word < FIRST_FLOAT; }

static uint8_t *put_input(uint8_t *out, input_words now, input_words before) {
    uint32_t changed = 0;
    for (uint32_t word = 0; word < WORDS; word++)
        changed |= (uint32_t)(now.words[word] != before.words[word]) << word;
    uint32_t rest = changed;
    for (; rest >= MORE; rest >>= MASK_BITS) *out++ = (uint8_t)(rest | MORE);
    *out++ = (uint8_t)rest;
    for (uint32_t word = 0; word < WORDS; word++) {
        if (!(changed >> word & 1)) continue;
        put_u32(out, is_amounts(word) ? get_u32(now.bytes[word]) : now.words[word]);
        out += 4;
    }
    return out;
}

bool nf_recording_add(nf_recording *recording, const nf_player_input *inputs, uint32_t players) {
    if (!NF_ARRAY_RESERVE(&recording->inputs, recording->inputs.count + players * MAX_INPUT_BYTES))
        return false;
    uint8_t *out = recording->inputs.items + recording->inputs.count;
    for (uint32_t player = 0; player < players; player++) {
        out = put_input(out, (input_words){inputs[player]}, (input_words){recording->last[player]});
        recording->last[player] = inputs[player];
    }
    recording->inputs.count = (size_t)(out - recording->inputs.items);
    return true;
}

static bool take_input(nf_recording *recording, nf_player_input *input) {
    const uint8_t *bytes = recording->inputs.items;
    uint32_t changed = 0;
    for (uint32_t shift = 0, byte = MORE; byte & MORE; shift += MASK_BITS) {
        if (recording->played == recording->inputs.count || shift >= WORDS) return false;
        byte = bytes[recording->played++];
        changed |= (byte & (MORE - 1)) << shift;
    }
    input_words now = {*input};
    for (uint32_t word = 0; word < WORDS; word++) {
        if (!(changed >> word & 1)) continue;
        if (recording->inputs.count - recording->played < 4) return false;
        now.words[word] = get_u32(bytes + recording->played);
        if (is_amounts(word)) memcpy(now.bytes[word], bytes + recording->played, 4);
        if (word >= FIRST_FLOAT && !isfinite(now.floats[word])) return false;
        recording->played += 4;
    }
    *input = now.input;
    return true;
}

bool nf_recording_next(nf_recording *recording, nf_player_input *inputs, uint32_t players) {
    for (uint32_t player = 0; player < players; player++) {
        if (!take_input(recording, &recording->last[player])) return false;
        inputs[player] = recording->last[player];
    }
    return true;
}

typedef struct {
    nf_recording *recording;
    char game[64];
    uint32_t game_version;
    uint32_t size; // In a load, of the whole: no part can be longer.
    bool out_of_memory;
} body;

static void pass_block(body *file, nf_archive *archive, uint8_t **bytes, size_t *size) {
    uint32_t count = (uint32_t)*size;
    nf_archive_below(archive, &count, file->size);
    if (nf_archive_loading(archive) && count) {
        *bytes = malloc(count);
        if (!*bytes) count = 0, file->out_of_memory = true;
    }
    *size = count;
    nf_archive_bytes(archive, *bytes, count);
}

static void pass_body(void *data, nf_archive *archive) {
    body *file = data;
    nf_recording *recording = file->recording;
    nf_game_setup *setup = &recording->setup;
    nf_archive_text(archive, file->game, sizeof file->game);
    nf_archive_u32(archive, &file->game_version);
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
}

static bool write_packed(nf_bytes plain, nf_recording_kind kind, const char *path, nf_error *err) {
    uLongf packed_size = compressBound((uLong)plain.size);
    uint8_t *bytes = malloc(HEADER_SIZE + (size_t)packed_size);
    bool done = (bytes && compress(bytes + HEADER_SIZE, &packed_size, plain.data, (uLong)plain.size) == Z_OK);
    if (done) {
        memcpy(bytes, kinds[kind].magic, MAGIC_SIZE);
        put_u32(bytes + MAGIC_SIZE, FORMAT_VERSION);
        put_u32(bytes + MAGIC_SIZE + 4, (uint32_t)packed_size);
        put_u32(bytes + MAGIC_SIZE + 8, (uint32_t)plain.size);
    }
    done = done ? nf_file_write(path, bytes, HEADER_SIZE + (size_t)packed_size, err) : nf_fail_memory(err);
    free(bytes);
    return done;
}

bool nf_recording_write(nf_recording *recording, nf_recording_kind kind, const nf_game_desc *game,
                        const char *path, nf_error *err) {
    if (recording->state.size + recording->inputs.count > NF_MAX_FILE_BYTES - sizeof *recording) {
        nf_fail(err, NF_ERR_LIMIT, "the %s is past the limit of 1 GiB", kinds[kind].noun);
        return nf_error_locate(err, path, 0, 0);
    }
    body file = {recording, .game_version = game->version};
    snprintf(file.game, sizeof file.game, "%s", game->name);
    nf_bytes plain = nf_archive_save(pass_body, &file, err);
    bool done = plain.data && write_packed(plain, kind, path, err);
    nf_bytes_free(&plain);
    return done;
}

static bool fail_damaged(nf_recording_kind kind, nf_error *err) {
    return nf_fail(err, NF_ERR_FORMAT, "the %s is damaged", kinds[kind].noun);
}

static bool check_header(nf_bytes bytes, nf_recording_kind kind, nf_error *err) {
    const char *noun = kinds[kind].noun;
    if (memcmp(bytes.data, kinds[kind].magic, bytes.size < MAGIC_SIZE ? bytes.size : MAGIC_SIZE) != 0)
        return nf_fail(err, NF_ERR_FORMAT, "this is not a %s", noun);
    if (bytes.size < HEADER_SIZE) return nf_fail(err, NF_ERR_TRUNCATED, "the %s is cut short", noun);
    uint32_t version = get_u32(bytes.data + MAGIC_SIZE), packed = get_u32(bytes.data + MAGIC_SIZE + 4);
    uint32_t plain = get_u32(bytes.data + MAGIC_SIZE + 8);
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

static bool unpack(nf_bytes bytes, nf_recording_kind kind, body *file, nf_error *err) {
    uLongf size = file->size = get_u32(bytes.data + MAGIC_SIZE + 8);
    uint8_t *plain = malloc(size);
    int result =
        plain ? uncompress(plain, &size, bytes.data + HEADER_SIZE, get_u32(bytes.data + MAGIC_SIZE + 4))
              : Z_MEM_ERROR;
    bool done = result == Z_OK && size == file->size && nf_archive_load(pass_body, file, plain, size, NULL);
    free(plain);
    if (result == Z_MEM_ERROR || file->out_of_memory) return nf_fail_memory(err);
    return done || fail_damaged(kind, err);
}

static bool setup_is_possible(const nf_game_setup *setup, const nf_game_desc *game) {
    for (size_t i = 0; i < game->setting_count; i++) {
        nf_game_setting setting = nf_setting_of(game, i);
        if (setting.for_rules && (setup->settings[i] < setting.min || setup->settings[i] > setting.max))
            return false;
    }
    return setup->mode < nf_mode_count(game);
}

static bool inputs_are_whole(nf_recording copy, uint32_t players) {
    nf_player_input inputs[NF_MAX_PLAYERS];
    while (copy.played < copy.inputs.count)
        if (!nf_recording_next(&copy, inputs, players)) return false;
    return true;
}

static bool check_body(const body *file, nf_recording_kind kind, const nf_game_desc *game, nf_error *err) {
    const nf_recording *recording = file->recording;
    if (strncmp(file->game, game->name, sizeof file->game - 1) != 0)
        return nf_fail(err, NF_ERR_FORMAT, "the %s is of another game: %s, not %s", kinds[kind].noun,
                       file->game, game->name);
    if (file->game_version != game->version)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "the %s is of %s version of %s (%u, where this is %u)",
                       kinds[kind].noun, file->game_version > game->version ? "a newer" : "an older",
                       game->name, file->game_version, game->version);
    return (setup_is_possible(&recording->setup, game) &&
            inputs_are_whole(*recording, nf_mode_of(game, recording->setup.mode).players)) ||
           fail_damaged(kind, err);
}

bool nf_recording_read(nf_recording *recording, nf_recording_kind kind, const nf_game_desc *game,
                       const char *path, nf_error *err) {
    *recording = (nf_recording){0};
    body file = {recording};
    nf_bytes bytes = nf_file_read(path, err);
    bool done = bytes.data && check_header(bytes, kind, err) && unpack(bytes, kind, &file, err) &&
                check_body(&file, kind, game, err);
    nf_bytes_free(&bytes);
    recording->inputs.capacity = recording->inputs.count;
    if (!done) nf_recording_free(recording);
    return done || nf_error_locate(err, path, 0, 0);
}

void nf_recording_free(nf_recording *recording) {
    nf_bytes_free(&recording->state);
    free(recording->inputs.items);
    *recording = (nf_recording){0};
}
