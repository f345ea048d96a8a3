/* What every coefficient returns, for coded segments and for ratings. */
#ifndef COINCIDE_MODEL_RESULT_H
#define COINCIDE_MODEL_RESULT_H

#include "infer/infer.h"

#include <math.h>

/* Why there is no value, in order of precedence. */
typedef enum {
    STATUS_OK,
    STATUS_NO_OVERLAP,
    STATUS_UNUSED,
    STATUS_UNKNOWN_LENGTH,
    STATUS_NOT_EXCLUSIVE,
    STATUS_NO_SHARED_TEXT,
    STATUS_NO_VARIATION
} Status;

/* A number that does not apply is NaN here, and nil in Lua. */
typedef struct {
    Status status;
    double value;
    double Po, Pe, Do, De;
    double n;
    Interval interval;
} Result;

static inline Result result_without_value(Status status) {
    return (Result){status, NAN, NAN, NAN, NAN, NAN, NAN, {.se = NAN, .low = NAN, .high = NAN}};
}

#endif
