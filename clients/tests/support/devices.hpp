// A second device, for as long as a test needs one.
#pragma once

#include "fixture.hpp"

#include <cstdlib>

// The CPU simulates it. A test skips itself if a GPU has none beside it.
class SecondDevice {
  public:
    SecondDevice() { setenv("LACUNA_HOST_DEVICES", "2", 1); }
    ~SecondDevice() { unsetenv("LACUNA_HOST_DEVICES"); }
    explicit operator bool() const {
        int count = 0;
        return hipGetDeviceCount(&count) == hipSuccess && count >= 2;
    }
};

inline int current_device() {
    int device = -1;
    EXPECT_EQ(hipGetDevice(&device), hipSuccess);
    return device;
}

// Makes a device current until the scope ends.
class OnDevice {
  public:
    explicit OnDevice(int device) { EXPECT_EQ(hipSetDevice(device), hipSuccess); }
    ~OnDevice() { EXPECT_EQ(hipSetDevice(previous), hipSuccess); }

  private:
    int previous = current_device();
};
