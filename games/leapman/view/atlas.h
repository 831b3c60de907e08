// Where things are in LeapMan's pictures: shared by the game and by tools/assets/leapman, which paints them.
// Sizes are in texels.
#ifndef LEAPMAN_ATLAS_H
#define LEAPMAN_ATLAS_H

// Heroes, platforms and props have two texels to a pixel of a 1280 by 720 picture.
enum { LEAP_DETAIL = 2 };

// heroes.png: two rows of poses for each hero, who faces right.
enum { LEAP_HERO_WIDTH = 144, LEAP_HERO_HEIGHT = 160, LEAP_HERO_FEET = 150 };
typedef enum { LEAP_MINER, LEAP_FROG, LEAP_ROBOT, LEAP_HERO_COUNT } leap_hero;
typedef enum {
    LEAP_POSE_IDLE,                     // 4 frames.
    LEAP_POSE_RUN = LEAP_POSE_IDLE + 4, // 8.
    LEAP_POSE_FALL = LEAP_POSE_RUN + 8, // 2, as have the next four.
    LEAP_POSE_HURT = LEAP_POSE_FALL + 2,
    LEAP_POSE_CHEER = LEAP_POSE_HURT + 2,
    LEAP_POSE_PUSH = LEAP_POSE_CHEER + 2,
    LEAP_POSE_WORRY = LEAP_POSE_PUSH + 2,
    LEAP_POSE_RISE = LEAP_POSE_WORRY + 2,
    LEAP_POSE_BLINK,
    LEAP_POSE_OUT,
    LEAP_POSE_COUNT = LEAP_POSE_OUT + 2,
} leap_pose;

// zone1.png and so on: three layers side by side, each repeating downwards. Two show the left side only.
typedef enum { LEAP_WELL, LEAP_MINE, LEAP_GROTTO, LEAP_ICE, LEAP_EMBERS, LEAP_ZONE_COUNT } leap_zone;
enum {
    LEAP_ZONE_HEIGHT = 768,
    LEAP_WALL_WIDTH = 408, // Three texels to two pixels.
    LEAP_WALL_EDGE = 384,  // What is beyond overhangs the shaft.
    LEAP_NEAR_WIDTH = 256, // A texel to a pixel.
    LEAP_FAR_WIDTH = 360,  // A texel to two pixels.
};
// The outline of all that is in play, and the dark that walls fade into.
enum { LEAP_INK = 0x1C1230, LEAP_DARK = 0x120C20 };

// platforms.png. A player's feet are LEAP_SLAB_TOP down the frame.
enum { LEAP_SLAB_WIDTH = 336, LEAP_SLAB_HEIGHT = 128, LEAP_SLAB_TOP = 48 };
enum { LEAP_BELT_FRAMES = 8, LEAP_BELT_PERIOD = 40 };
typedef enum {
    LEAP_SLAB_PLAIN,                                    // One for each zone.
    LEAP_SLAB_BELT = LEAP_SLAB_PLAIN + LEAP_ZONE_COUNT, // It runs to the right.
    LEAP_SLAB_SPIKED = LEAP_SLAB_BELT + LEAP_BELT_FRAMES,
    LEAP_SLAB_SPRING_TOP,
    LEAP_SLAB_SPRING_COILS,
    LEAP_SLAB_SPRING_BASE,
    LEAP_SLAB_CEILING, // Its middle LEAP_TILE_WIDTH repeats sideways, as does the next one's.
    LEAP_SLAB_GROUND,
    LEAP_SLAB_HOARD,
    LEAP_SLAB_COUNT,
} leap_slab;
enum { LEAP_TILE_WIDTH = 288 };

// props.png. Those from LEAP_PROP_STAR on are white, to be tinted.
enum { LEAP_PROP_SIZE = 128, LEAP_PROP_COLUMNS = 4, LEAP_BLOCK_COUNT = 4 };
enum { LEAP_SMALL_PROP_SIZE = 84 }; // The middle, which holds a block, gem, heart, chip or arrow.
typedef enum {
    LEAP_PROP_BLOCK, // The pieces of a crumbling platform.
    LEAP_PROP_GEM = LEAP_PROP_BLOCK + LEAP_BLOCK_COUNT,
    LEAP_PROP_HEART,
    LEAP_PROP_BUBBLE,
    LEAP_PROP_CHEST,
    LEAP_PROP_STAR,
    LEAP_PROP_PUFF,
    LEAP_PROP_RING,
    LEAP_PROP_GLOW,
    LEAP_PROP_CHIP,
    LEAP_PROP_PENNANT,
    LEAP_PROP_ARROW, // It points down.
    LEAP_PROP_SPARKLE,
    LEAP_PROP_COUNT,
} leap_prop;

// letters.png: white, with an outline.
#define LEAP_LETTERS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-+!/"
enum { LEAP_LETTER_SIZE = 112, LEAP_LETTER_HEIGHT = 72, LEAP_LETTER_COUNT = sizeof LEAP_LETTERS - 1 };

#endif
