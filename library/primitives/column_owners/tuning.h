#pragma once

enum {
    LC_STRETCHES = 1024,
    LC_MOST_OWNERS = 64,
    LC_OWNER_ENTRIES = 32768, // The fewest that earn a thread.
    LC_FEWEST_OWNERS = 3,     // Two do not repay the survey.
    LC_NARROW_STRETCH = 2,    // One that spans fewer times an owner's range is taken to be part of a band.
    LC_PICKED_AT_ONCE = 512,  // Entries that an owner looks through before it visits its own.
};
