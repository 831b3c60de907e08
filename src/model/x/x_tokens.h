// The tokens of the binary form.
#ifndef NFI_MODEL_X_X_TOKENS_H
#define NFI_MODEL_X_X_TOKENS_H

typedef enum {
    X_TOKEN_PADDING = 0,
    X_TOKEN_NAME = 1,
    X_TOKEN_STRING = 2,
    X_TOKEN_INTEGER = 3,
    X_TOKEN_GUID = 5,
    X_TOKEN_INTEGER_LIST = 6,
    X_TOKEN_FLOAT_LIST = 7,
    X_TOKEN_OPEN = 10,
    X_TOKEN_CLOSE = 11,
    X_TOKEN_COMMA = 19,
    X_TOKEN_SEMICOLON = 20,
    X_TOKEN_TEMPLATE = 31,
    X_TOKEN_WORD = 40,
    X_TOKEN_ARRAY = 52,
    X_TOKEN_END = 0x10000, // Of the file: no token has this number.
} x_token;

#endif
