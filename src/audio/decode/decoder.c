#include "audio/decode/decoder.h"

#include "audio/decode/ogg_pages.h"
#include "audio/decode/wav_header.h"
#include "core/assert.h"
#include "core/error.h"

#include <SDL.h>
#include <mpg123.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_CHANNELS = 8,
    MP3_FEED_BYTES = 4096,
    ID3_HEADER = 10,
    LONGEST_COMMENTS = 1 << 20,
    LONGEST_ADPCM_BLOCK = 4096
};

struct nfi_decoder {
    nf_bytes whole, file; // The second is the part being read: Ogg files may be joined end to end.
    sf_count_t offset;
    uint64_t frame, last_frame; // The next to read, and where to stop.
    // One of the two. libsndfile would end an MP3 file at a length that it only guesses, and let mpg123
    // print.
    SNDFILE *sound;
    mpg123_handle *mp3;
    int channels, rate;
    SDL_AudioCVT to_stereo;
    float block[2 * MAX_CHANNELS * NFI_DECODER_BLOCK]; // Twice the size, for SDL to convert in.
};

static sf_count_t file_length(void *user) { return (sf_count_t)((nfi_decoder *)user)->file.size; }

static sf_count_t file_tell(void *user) { return ((nfi_decoder *)user)->offset; }

static sf_count_t file_seek(sf_count_t offset, int from, void *user) {
    nfi_decoder *decoder = user;
    sf_count_t base = 0, length = file_length(user);
    if (from == SEEK_CUR) base = decoder->offset;
    if (from == SEEK_END) base = length;
    if (offset < -base) return -1;
    decoder->offset = base + SDL_min(offset, length - base);
    return decoder->offset;
}

static sf_count_t file_read(void *to, sf_count_t count, void *user) {
    nfi_decoder *decoder = user;
    NFI_ASSERT(decoder->offset >= 0 && decoder->offset <= file_length(user));
    count = SDL_clamp(count, 0, file_length(user) - decoder->offset);
    memcpy(to, decoder->file.data + decoder->offset, (size_t)count);
    decoder->offset += count;
    return count;
}

// The number after `name` in a Vorbis comment, or zero. libsndfile passes on only the comments that it knows.
static uint64_t find_comment(nf_bytes file, const char *name) {
    const char *text = (const char *)file.data;
    size_t name_length = strlen(name), end = SDL_min(file.size, LONGEST_COMMENTS);
    for (size_t at = 4; at + name_length < end; at++) {
        if (text[at - 1] || SDL_strncasecmp(text + at, name, name_length) != 0) continue;
        char value[24]; // A comment's length stands before it, and nothing marks its end.
        size_t length = file.data[at - 4] - name_length;
        if (length >= sizeof value || length > end - at - name_length) return 0;
        memcpy(value, text + at + name_length, length);
        value[length] = '\0';
        return strspn(value, "0123456789") == length ? strtoull(value, NULL, 10) : 0;
    }
    return 0;
}

static void find_loop(nfi_decoder *decoder, int format, nfi_sound_facts *facts) {
    SF_INSTRUMENT instrument = {0};
    if (format == SF_FORMAT_OGG || format == SF_FORMAT_FLAC) {
        uint64_t length = find_comment(decoder->file, "LOOPLENGTH=");
        facts->loop_start = find_comment(decoder->file, "LOOPSTART=");
        facts->loop_end = length ? facts->loop_start + length : find_comment(decoder->file, "LOOPEND=");
    } else if (sf_command(decoder->sound, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) &&
               instrument.loop_count > 0) {
        facts->loop_start = instrument.loops[0].start;
        facts->loop_end = instrument.loops[0].end;
    }
    uint64_t end = facts->loop_end ? facts->loop_end : facts->frame_count;
    // Each time round costs a seek, so a loop must have some length.
    if (facts->loop_start >= end || end - facts->loop_start < NFI_DECODER_BLOCK || end > facts->frame_count)
        facts->loop_start = facts->loop_end = 0;
}

// libsndfile reads only the first link of a chain, so it gets them one by one.
static bool start_sndfile(nfi_decoder *decoder, size_t from, SF_INFO *info) {
    if (decoder->sound) sf_close(decoder->sound);
    decoder->sound = NULL;
    decoder->file = (nf_bytes){.data = decoder->whole.data + from, .size = decoder->whole.size - from};
    decoder->file.size = nfi_ogg_link_length(decoder->file);
    if (nfi_ogg_ends_in_headers(decoder->file))
        return false; // libsndfile would leak what it had read of them.
    SF_VIRTUAL_IO memory = {
        .get_filelen = file_length, .seek = file_seek, .read = file_read, .tell = file_tell};
    decoder->offset = 0;
    decoder->sound = sf_open_virtual(&memory, SFM_READ, info, decoder);
    return decoder->sound != NULL;
}

static bool open_sndfile(nfi_decoder *decoder, nfi_sound_facts *facts, nf_error *err) {
    SF_INFO info = {0};
    nfi_wav_mend_sizes(decoder->file);
    if (!start_sndfile(decoder, 0, &info)) {
        if (nfi_ogg_ends_in_headers(decoder->file))
            return nf_fail(err, NF_ERR_TRUNCATED, "the file ends before its first page of sound");
        return nf_fail(err, NF_ERR_FORMAT, "%s", sf_strerror(NULL));
    }
    decoder->channels = info.channels;
    decoder->rate = info.samplerate;
    facts->rate = (uint32_t)info.samplerate;
    facts->frame_count = info.frames == SF_COUNT_MAX ? 0 : (uint64_t)info.frames;
    int codec = info.format & SF_FORMAT_SUBMASK;
    uint64_t stated = nfi_wav_stated_frames(decoder->file);
    if ((codec == SF_FORMAT_IMA_ADPCM || codec == SF_FORMAT_MS_ADPCM) && stated &&
        facts->frame_count - stated < LONGEST_ADPCM_BLOCK)
        decoder->last_frame = facts->frame_count = stated;
    find_loop(decoder, info.format & SF_FORMAT_TYPEMASK, facts);
    return true;
}

static sf_count_t read_sndfile(nfi_decoder *decoder, size_t count) {
    while (decoder->sound) {
        sf_count_t got = sf_readf_float(decoder->sound, decoder->block, (sf_count_t)count);
        size_t next = (size_t)(decoder->file.data - decoder->whole.data) + decoder->file.size;
        if (got > 0 || next == decoder->whole.size) return got;
        SF_INFO info = {0};
        if (start_sndfile(decoder, next, &info) &&
            (info.channels != decoder->channels || info.samplerate != decoder->rate)) {
            sf_close(decoder->sound);
            decoder->sound = NULL;
        }
    }
    return 0;
}

static bool is_mp3(nf_bytes file) {
    const uint8_t *bytes = file.data;
    if (file.size < ID3_HEADER) return false;
    if (memcmp(bytes, "ID3", 3) != 0) return bytes[0] == 0xff && bytes[1] >= 0xe0;
    // Taggers put ID3 before FLAC too. Its size has seven bits to a byte.
    size_t after = ID3_HEADER + (size_t)(bytes[6] << 21 | bytes[7] << 14 | bytes[8] << 7 | bytes[9]);
    return after + 4 > file.size || memcmp(bytes + after, "fLaC", 4) != 0;
}

static bool feed_mp3(nfi_decoder *decoder) {
    unsigned char bytes[MP3_FEED_BYTES];
    size_t count = (size_t)file_read(bytes, sizeof bytes, decoder);
    return count && mpg123_feed(decoder->mp3, bytes, count) == MPG123_OK;
}

static bool start_mp3(nfi_decoder *decoder) {
    decoder->offset = 0;
    return mpg123_open_feed(decoder->mp3) == MPG123_OK;
}

static bool open_mp3(nfi_decoder *decoder, nfi_sound_facts *facts, nf_error *err) {
    decoder->mp3 = mpg123_new(NULL, NULL);
    if (!decoder->mp3) return nfi_fail_memory(err);
    mpg123_param(decoder->mp3, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_FORCE_STEREO, 0);
    long rate = 0;
    int status = start_mp3(decoder) ? MPG123_NEED_MORE : MPG123_ERR;
    while (status == MPG123_NEED_MORE && feed_mp3(decoder))
        status = mpg123_getformat(decoder->mp3, &rate, &decoder->channels, NULL);
    facts->rate = (uint32_t)rate;
    return status == MPG123_OK ||
           nf_fail(err, NF_ERR_TRUNCATED, "it starts as MP3, but holds no whole frame");
}

static sf_count_t read_mp3(nfi_decoder *decoder, size_t count) {
    size_t frame_bytes = (size_t)decoder->channels * sizeof(float), done = 0;
    int status;
    do status = mpg123_read(decoder->mp3, decoder->block, count * frame_bytes, &done);
    while (!done && (status == MPG123_NEW_FORMAT || (status == MPG123_NEED_MORE && feed_mp3(decoder))));
    return (sf_count_t)(done / frame_bytes);
}

static bool prepare_stereo(nfi_decoder *decoder, uint32_t rate, nf_error *err) {
    if (rate < NFI_MIN_FILE_RATE || rate > NFI_MAX_FILE_RATE)
        return nf_fail(err, NF_ERR_LIMIT, "its rate is %u Hz, and must be from %d to %d", rate,
                       NFI_MIN_FILE_RATE, NFI_MAX_FILE_RATE);
    if (decoder->channels > MAX_CHANNELS)
        return nf_fail(err, NF_ERR_LIMIT, "it has %d channels, and may have %d", decoder->channels,
                       MAX_CHANNELS);
    return SDL_BuildAudioCVT(&decoder->to_stereo, AUDIO_F32SYS, (Uint8)decoder->channels, (int)rate,
                             AUDIO_F32SYS, 2, (int)rate) >= 0 ||
           nf_fail(err, NF_ERR_UNSUPPORTED, "cannot mix its channels to stereo: %s", SDL_GetError());
}

nfi_decoder *nfi_decoder_open(nf_bytes file, nfi_sound_facts *facts, nf_error *err) {
    nfi_decoder *decoder = calloc(1, sizeof *decoder);
    if (!decoder) {
        nfi_fail_memory(err);
        return NULL;
    }
    decoder->whole = decoder->file = file;
    decoder->last_frame = UINT64_MAX;
    *facts = (nfi_sound_facts){0};
    bool opened = is_mp3(file) ? open_mp3(decoder, facts, err) : open_sndfile(decoder, facts, err);
    if (opened && prepare_stereo(decoder, facts->rate, err)) return decoder;
    nfi_decoder_close(decoder);
    return NULL;
}

void nfi_decoder_close(nfi_decoder *decoder) {
    if (!decoder) return;
    if (decoder->sound) sf_close(decoder->sound);
    mpg123_delete(decoder->mp3);
    free(decoder);
}

size_t nfi_decoder_read(nfi_decoder *decoder, float *frames, size_t count) {
    count = (size_t)SDL_min(SDL_min(count, NFI_DECODER_BLOCK), decoder->last_frame - decoder->frame);
    sf_count_t got = decoder->mp3 ? read_mp3(decoder, count) : read_sndfile(decoder, count);
    if (got <= 0) return 0;
    NFI_ASSERT((size_t)got <= count && decoder->channels <= MAX_CHANNELS); // They fit in `block`.
    decoder->frame += (uint64_t)got;
    decoder->to_stereo.buf = (Uint8 *)decoder->block;
    decoder->to_stereo.len = (int)got * decoder->channels * (int)sizeof(float);
    if (decoder->to_stereo.needed && SDL_ConvertAudio(&decoder->to_stereo) != 0) return 0;
    memcpy(frames, decoder->block, (size_t)got * 2 * sizeof(float));
    return (size_t)got;
}

bool nfi_decoder_seek(nfi_decoder *decoder, uint64_t frame) {
    decoder->frame = frame;
    if (decoder->mp3) return frame == 0 && start_mp3(decoder);
    if (decoder->file.data != decoder->whole.data) start_sndfile(decoder, 0, &(SF_INFO){0});
    if (decoder->sound && sf_seek(decoder->sound, (sf_count_t)frame, SEEK_SET) == (sf_count_t)frame)
        return true;
    // Some codecs cannot seek, and a file that is cut short may not, but each can start again.
    return start_sndfile(decoder, 0, &(SF_INFO){0}) && frame == 0;
}

nf_bytes nfi_sound_file_read(const char *path, nf_error *err) {
    nf_bytes file = nf_file_read(path, err);
    if (file.data && file.size == 0) {
        nf_fail(err, NF_ERR_TRUNCATED, "the file is empty");
        nf_error_locate(err, path, 0, 0);
        nf_bytes_free(&file);
    }
    return file;
}
