// Device memory that notices misuse. An array starts one element past an aligned address, lies between guard bytes
// that are checked when it goes, and is null when empty. It converts to a pointer of any type.
#pragma once

#include "numbers.hpp"

class Buffer {
  public:
    // Filled with 0xFF, which is NaN or -1.
    explicit Buffer(size_t bytes = 0, size_t misalignment = 0);
    Buffer(Buffer &&other) noexcept { *this = std::move(other); }
    Buffer &operator=(Buffer &&other) noexcept;
    ~Buffer();

    void *data() const { return start; }
    template <class T> operator T *() const { return static_cast<T *>(data()); }
    size_t bytes() const { return length; }

    // These wait for the whole device.
    void poison() const;
    std::string raw() const;
    void set_raw(const std::string &bytes) const;

  private:
    char *allocation = nullptr, *start = nullptr;
    size_t length = 0;
};

class Values : public Buffer {
  public:
    Values() = default;
    Values(rocsparse_datatype value_type, const Numbers &numbers);
    static Values poisoned(rocsparse_datatype type, int64_t count);

    int64_t size() const { return int64_t(bytes() / size_of(type)); }
    Numbers get() const;
    void set(const Numbers &numbers) const;

    rocsparse_datatype type = f64;
};

class Ints : public Buffer {
  public:
    Ints() = default;
    explicit Ints(const Indices &indices, rocsparse_indextype index_type = native_index);
    static Ints poisoned(int64_t count, rocsparse_indextype type = native_index);

    int64_t size() const { return int64_t(bytes() / (type == index64 ? 8 : 4)); }
    Indices get() const;
    void set(const Indices &indices) const;

    rocsparse_indextype type = native_index;
};

// An input or a result, on the host or the device as the handle's pointer mode says.
class Scalar {
  public:
    Scalar(rocsparse_handle handle, rocsparse_datatype value_type, Number number);

    void *data() const { return device.data() ? device.data() : host; }
    template <class T> operator T *() const { return static_cast<T *>(data()); }
    // Waits for the device.
    Number get() const;

  private:
    rocsparse_datatype type;
    Values device;
    alignas(16) mutable char host[sizeof(Number)] = {};
};

// A count or a position that a call gives, on the host or the device as the handle's pointer mode says.
class Count {
  public:
    explicit Count(rocsparse_handle handle);
    operator rocsparse_int *() const { return device.data() ? static_cast<rocsparse_int *>(device) : &host; }
    // Waits for the device.
    int64_t get() const { return device.data() ? device.get()[0] : host; }

  private:
    static constexpr rocsparse_int unwritten = -7;
    Ints device;
    mutable rocsparse_int host = unwritten;
};

// Stands for a good array in a call that must fail before it touches any.
struct Untouchable {
    template <class T> operator T *() const { return reinterpret_cast<T *>(4); }
};
constexpr Untouchable untouchable;
