#include "device_arrays.hpp"

#include <hip/hip_runtime_api.h>

// Under AddressSanitizer, reading a guard is caught too.
extern "C" __attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t bytes);
extern "C" __attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t bytes);

namespace {

constexpr size_t guard_bytes = 256;

void copy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    if (bytes == 0) return;
    ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
    ASSERT_EQ(hipMemcpy(to, from, bytes, kind), hipSuccess);
    ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
}

void fill(void *to, size_t bytes) {
    if (bytes == 0) return;
    ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
    ASSERT_EQ(hipMemset(to, 0xFF, bytes), hipSuccess);
    ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
}

void check_guard(const char *guard, const char *side) {
    if (__asan_unpoison_memory_region) __asan_unpoison_memory_region(guard, guard_bytes);
    std::string seen(guard_bytes, 0);
    copy(seen.data(), guard, guard_bytes, hipMemcpyDeviceToHost);
    EXPECT_EQ(seen.find_first_not_of('\xFF'), std::string::npos) << "something wrote " << side << " an array";
}

} // namespace

Buffer::Buffer(size_t bytes, size_t misalignment) : length(bytes) {
    if (bytes == 0) return;
    const size_t total = misalignment + bytes + 2 * guard_bytes;
    if (hipMalloc(reinterpret_cast<void **>(&allocation), total) != hipSuccess) throw std::bad_alloc();
    start = allocation + misalignment + guard_bytes;
    fill(allocation, total);
    if (!__asan_poison_memory_region) return;
    __asan_poison_memory_region(start - guard_bytes, guard_bytes);
    __asan_poison_memory_region(start + bytes, guard_bytes);
}

Buffer &Buffer::operator=(Buffer &&other) noexcept {
    std::swap(allocation, other.allocation);
    std::swap(start, other.start);
    std::swap(length, other.length);
    return *this;
}

Buffer::~Buffer() {
    if (!allocation) return;
    check_guard(start - guard_bytes, "before");
    check_guard(start + length, "after");
    EXPECT_EQ(hipFree(allocation), hipSuccess);
}

void Buffer::poison() const { fill(start, length); }

std::string Buffer::raw() const {
    std::string bytes(length, 0);
    copy(bytes.data(), start, length, hipMemcpyDeviceToHost);
    return bytes;
}

void Buffer::set_raw(const std::string &bytes) const {
    ASSERT_EQ(bytes.size(), length);
    copy(start, bytes.data(), length, hipMemcpyHostToDevice);
}

Values Values::poisoned(rocsparse_datatype type, int64_t count) {
    Values values;
    static_cast<Buffer &>(values) = Buffer(count * size_of(type), size_of(type));
    values.type = type;
    return values;
}

Values::Values(rocsparse_datatype value_type, const Numbers &numbers)
    : Values(poisoned(value_type, int64_t(numbers.size()))) {
    set(numbers);
}

Numbers Values::get() const {
    const std::string bytes = raw();
    Numbers numbers(size());
    for (size_t k = 0; k < numbers.size(); ++k) numbers[k] = decode(type, &bytes[k * size_of(type)]);
    return numbers;
}

void Values::set(const Numbers &numbers) const {
    std::string bytes(numbers.size() * size_of(type), 0);
    for (size_t k = 0; k < numbers.size(); ++k) encode(type, numbers[k], &bytes[k * size_of(type)]);
    set_raw(bytes);
}

Ints Ints::poisoned(int64_t count, rocsparse_indextype type) {
    const size_t width = type == index64 ? 8 : 4;
    Ints ints;
    static_cast<Buffer &>(ints) = Buffer(count * width, width);
    ints.type = type;
    return ints;
}

Ints::Ints(const Indices &indices, rocsparse_indextype index_type)
    : Ints(poisoned(int64_t(indices.size()), index_type)) {
    set(indices);
}

Indices Ints::get() const {
    Indices wide(type == index64 ? size() : 0);
    std::vector<int32_t> narrow(type == index64 ? 0 : size());
    copy(type == index64 ? static_cast<void *>(wide.data()) : narrow.data(), data(), bytes(), hipMemcpyDeviceToHost);
    return type == index64 ? wide : Indices(narrow.begin(), narrow.end());
}

void Ints::set(const Indices &indices) const {
    ASSERT_EQ(int64_t(indices.size()), size());
    const std::vector<int32_t> narrow(indices.begin(), indices.end());
    copy(data(), type == index64 ? static_cast<const void *>(indices.data()) : narrow.data(), bytes(),
         hipMemcpyHostToDevice);
}

Scalar::Scalar(rocsparse_handle handle, rocsparse_datatype value_type, Number number) : type(value_type) {
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    EXPECT_EQ(rocsparse_get_pointer_mode(handle, &mode), rocsparse_status_success);
    if (mode == rocsparse_pointer_mode_device)
        device = Values(type, {number});
    else
        encode(type, number, host);
}

Number Scalar::get() const {
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    return device.data() ? device.get()[0] : decode(type, host);
}

Count::Count(rocsparse_handle handle) {
    rocsparse_pointer_mode mode{};
    EXPECT_EQ(rocsparse_get_pointer_mode(handle, &mode), rocsparse_status_success);
    if (mode == rocsparse_pointer_mode_device) device = Ints({unwritten});
}
