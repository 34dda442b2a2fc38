// A conversion's buffer, with what it allocates, is at most twice the matrix. Single precision makes that least.
#include "conversions.hpp"

namespace {

constexpr size_t fixed_bytes = 32 << 10;

using ConversionMemory = Library;

TEST_F(ConversionMemory, BuffersAreAtMostTwiceTheMatrix) {
    const auto a = untouchable;
    const MatDescr descr = mat_descr();
    const MatInfo info = mat_info();
    const float threshold = 0;
    const rocsparse_int sides[] = {1, 200, 70000, 1 << 24, 1 << 30};
    for (const rocsparse_int m : sides)
        for (const rocsparse_int n : sides)
            for (const int64_t wanted : {1000, 1000000, 1000000000}) {
                const auto nnz = rocsparse_int(std::min(wanted, int64_t(m) * n));
                const size_t index = sizeof(rocsparse_int), entries = size_t(nnz) * (4 + index);
                const size_t csr = entries + size_t(m) * index, coo = entries + size_t(nnz) * index;
                size_t bytes = 0;
                const auto expect_within = [&](const char *name, size_t matrix, rocsparse_status status) {
                    EXPECT_OK(status);
                    EXPECT_LE(bytes, 2 * matrix + fixed_bytes) << name << ' ' << m << ' ' << n << ' ' << nnz;
                };
                // A GPU's transpose also has the counts of its radix sort there.
                const size_t counts = std::min<size_t>(size_t(nnz) * 2 / 3, 1400 << 10);
                expect_within("csr2csc", csr + counts / 2,
                              rocsparse_csr2csc_buffer_size(handle, m, n, nnz, a, a, rocsparse_action_numeric, &bytes));
                expect_within("gebsr2gebsc", csr + size_t(nnz) * 4,
                              rocsparse_sgebsr2gebsc_buffer_size(handle, m, n, nnz, a, a, a, 1, 2, &bytes));
                expect_within("csrsort", csr, rocsparse_csrsort_buffer_size(handle, m, n, nnz, a, a, &bytes));
                expect_within("cscsort", csr, rocsparse_cscsort_buffer_size(handle, n, m, nnz, a, a, &bytes));
                expect_within("coosort", coo, rocsparse_coosort_buffer_size(handle, m, n, nnz, a, a, &bytes));
                expect_within("prune", csr,
                              rocsparse_sprune_csr2csr_buffer_size(handle, m, n, nnz, descr, a, a, a, &threshold, descr,
                                                                   a, a, a, &bytes));
                expect_within("percentage", csr,
                              rocsparse_sprune_csr2csr_by_percentage_buffer_size(handle, m, n, nnz, descr, a, a, a, 50,
                                                                                 descr, a, a, a, info, &bytes));
            }
}

TEST_F(ConversionMemory, CallsThatAllocateTakeAtMostTwiceTheMatrix) {
    Random random(1);
    Indices lengths(300, 30);
    lengths[7] = 9000;
    const Matrix a = with_row_lengths(random, f32, lengths, 10000), b = to_blocks(a, {2, 2, by_row});
    const DeviceCsr in(a, f32, base0), blocks = DeviceCsr::room_for(b, f32, base0),
                                       out = DeviceCsr::room_for(a, f32, base0);
    const DeviceCsr shuffled(with_shuffled_rows(random, a), f32, base0);
    const Ints per_row = Ints::poisoned(a.rows);
    const Buffer buffer(fixed_bytes);
    const size_t matrix = a.nnz() * (4 + sizeof(rocsparse_int));
    const auto expect_within = [&](const char *name, rocsparse_status status) {
        EXPECT_OK(status);
        EXPECT_LE(lacuna_device_bytes_peak(1) - lacuna_device_bytes_held(), 2 * matrix + fixed_bytes) << name;
    };
    rocsparse_int count = 0;
    rocsparse_data_status status{};
    lacuna_device_bytes_peak(1);
    expect_within("csr2bsr_nnz", rocsparse_csr2bsr_nnz(handle, by_row, a.rows, a.cols, in.descr, in.ptr, in.col, 2,
                                                       in.descr, blocks.ptr, &count));
    expect_within("csr2bsr", rocsparse_scsr2bsr(handle, by_row, a.rows, a.cols, in.descr, in.val, in.ptr, in.col, 2,
                                                in.descr, blocks.val, blocks.ptr, blocks.col));
    expect_within("nnz_compress",
                  rocsparse_snnz_compress(handle, a.rows, in.descr, in.val, in.ptr, per_row, &count, 0));
    expect_within("compress", rocsparse_scsr2csr_compress(handle, a.rows, a.cols, in.descr, in.val, in.ptr, in.col,
                                                          a.nnz(), per_row, out.val, out.ptr, out.col, 0));
    expect_within("check",
                  rocsparse_scheck_matrix_csr(handle, a.rows, a.cols, a.nnz(), shuffled.val, shuffled.ptr, shuffled.col,
                                              base0, rocsparse_matrix_type_general, rocsparse_fill_mode_lower,
                                              rocsparse_storage_mode_unsorted, &status, buffer));
}

} // namespace
