// Packs the inputs of a replay, and unpacks them.
#include "round/recording.h"

#include "core/assert.h"
#include "core/bytes.h"

// An input is 24 words. A tick stores a mask of those that changed, 7 bits a byte, and then those.
enum { MASK_WORDS = 3, AMOUNT_WORDS = NF_MAX_ACTIONS / 4, FLOAT_WORDS = 5 + NF_INPUT_VALUES };
enum { FIRST_FLOAT = MASK_WORDS + AMOUNT_WORDS, WORDS = FIRST_FLOAT + FLOAT_WORDS };
enum { MASK_BITS = 7, MORE = 1 << MASK_BITS, MAX_INPUT_BYTES = 4 + 4 * WORDS };
_Static_assert(sizeof(nf_player_input) == WORDS * sizeof(uint32_t),
               "a changed input needs a new format version");

typedef union {
    nf_player_input input;
    uint32_t words[WORDS];
    float floats[WORDS];
    uint8_t bytes[WORDS][4];
} input_words;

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
        nfi_put_le32(out, is_amounts(word) ? nfi_get_le32(now.bytes[word]) : now.words[word]);
        out += 4;
    }
    return out;
}

bool nfi_recording_add(nfi_recording *recording, const nf_player_input *inputs) {
    NFI_ASSERT(recording->seats >= 1 && recording->seats <= NF_MAX_PLAYERS);
    if (!NFI_ARRAY_RESERVE(&recording->inputs, recording->inputs.count + recording->seats * MAX_INPUT_BYTES))
        return false;
    uint8_t *out = recording->inputs.items + recording->inputs.count;
    for (uint32_t player = 0; player < recording->seats; player++) {
        out = put_input(out, (input_words){inputs[player]}, (input_words){recording->last[player]});
        recording->last[player] = inputs[player];
    }
    recording->inputs.count = (size_t)(out - recording->inputs.items);
    NFI_ASSERT(recording->inputs.count <= recording->inputs.capacity);
    return true;
}

static bool take_input(nfi_recording *recording, nf_player_input *input) {
    NFI_ASSERT(recording->played <= recording->inputs.count);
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
        now.words[word] = nfi_get_le32(bytes + recording->played);
        if (is_amounts(word)) memcpy(now.bytes[word], bytes + recording->played, 4);
        if (word >= FIRST_FLOAT && !isfinite(now.floats[word])) return false;
        recording->played += 4;
    }
    *input = now.input;
    return true;
}

bool nfi_recording_next(nfi_recording *recording, nf_player_input *inputs) {
    NFI_ASSERT(recording->seats <= NF_MAX_PLAYERS);
    for (uint32_t player = 0; player < recording->seats; player++) {
        if (!take_input(recording, &recording->last[player])) return false;
        inputs[player] = recording->last[player];
    }
    return true;
}
