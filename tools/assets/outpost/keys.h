// The colours that keys share with their doors.
#ifndef OUTPOST_KEYS_H
#define OUTPOST_KEYS_H

enum { KEY_RED = 0xff3b30, KEY_BLUE = 0x2f86ff, KEY_GOLD = 0xffc21e };

#endif
