import pytest

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="PyTorch has no GPU")

FULL = [torch.float32, torch.float64, torch.complex64, torch.complex128]
HALF = [torch.float16, torch.bfloat16]
INDICES = [torch.int32, torch.int64]
CSR, CSC, COO, BSR = torch.sparse_csr, torch.sparse_csc, torch.sparse_coo, torch.sparse_bsr
served = pytest.mark.served


@pytest.fixture(autouse=True)
def seed():
    torch.manual_seed(1)


def random(*shape, dtype=torch.float64):
    return torch.randn(shape, dtype=dtype, device="cuda")


def with_zeros(rows, cols, dtype=torch.float64):
    """Mostly zeros, with one full row and one empty one."""
    keep = torch.rand(rows, cols, device="cuda") < 0.1
    keep[1], keep[2] = True, False
    return random(rows, cols, dtype=dtype) * keep


def sparse(dense, layout, indices=torch.int64):
    a = dense.to_sparse(layout=layout, blocksize=(4, 4) if layout == BSR else None)
    if layout == COO:
        return a
    outer, inner = (a.ccol_indices(), a.row_indices()) if layout == CSC else (a.crow_indices(), a.col_indices())
    return torch.sparse_compressed_tensor(outer.to(indices), inner.to(indices), a.values(), a.shape, layout=layout)


def wide(tensor):
    dense = tensor.detach().to_dense()
    return dense.to(torch.complex128 if dense.is_complex() else torch.float64)


def assert_near(got, wanted):
    assert got.shape == wanted.shape
    epsilon = torch.finfo(got.dtype).eps * (2 if got.dtype in HALF else 100)
    assert (wide(got) - wanted).abs().max() <= epsilon * wanted.abs().max()


@served("spmv")
@pytest.mark.parametrize("dtype", FULL + HALF, ids=str)
@pytest.mark.parametrize("indices", INDICES, ids=str)
def test_csr_times_vector(dtype, indices):
    a, x, y = with_zeros(200, 120, dtype), random(120, dtype=dtype), random(200, dtype=dtype)
    assert_near(torch.addmv(y, sparse(a, CSR, indices), x, beta=2, alpha=3), 2 * wide(y) + 3 * wide(a) @ wide(x))


@served("spmm")
@pytest.mark.parametrize("dtype", FULL + HALF, ids=str)
@pytest.mark.parametrize("layout", [CSR, CSC], ids=str)
@pytest.mark.parametrize("columns", [1, 7, 128])
def test_compressed_times_dense(dtype, layout, columns):
    a = with_zeros(200, 120, dtype)
    for indices in INDICES:
        for b in (random(120, columns, dtype=dtype), random(columns, 120, dtype=dtype).T):
            assert_near(sparse(a, layout, indices) @ b, wide(a) @ wide(b))
    left = random(columns, 200, dtype=dtype)
    assert_near(left @ sparse(a, layout), wide(left) @ wide(a))


@served("spmm")
@pytest.mark.parametrize("dtype", FULL, ids=str)
def test_coo_times_dense(dtype):
    a, b, c = with_zeros(200, 120, dtype), random(120, 33, dtype=dtype), random(200, 33, dtype=dtype)
    assert_near(torch.sparse.addmm(c, sparse(a, COO), b, beta=2, alpha=3), 2 * wide(c) + 3 * wide(a) @ wide(b))


@served("spmm")
def test_batched_products():
    """PyTorch itself refuses a batch of CSR on CUDA."""
    pattern = with_zeros(40, 30) != 0
    a = torch.stack([random(40, 30) * pattern.roll(k, 0) for k in range(3)])
    b = random(3, 30, 9)
    assert_near(torch.bmm(a.to_sparse(layout=COO), b), a @ b)


# In float32 PyTorch multiplies BSR by a matrix without cuSPARSE.
@served(".bsrmm", ".bsrmv")
@pytest.mark.parametrize("dtype", [dtype for dtype in FULL if dtype != torch.float32], ids=str)
def test_bsr_products(dtype):
    a, b = with_zeros(200, 120, dtype), random(120, 33, dtype=dtype)
    blocks = sparse(a, BSR)
    by_columns = torch.sparse_bsr_tensor(
        blocks.crow_indices(), blocks.col_indices(), blocks.values().mT.contiguous().mT, a.shape
    )
    for each in (blocks, by_columns):
        assert_near(each @ b, wide(a) @ wide(b))
        assert_near(each @ b[:, 0], wide(a) @ wide(b[:, 0]))


@served("spmm")
@pytest.mark.parametrize("dtype", [torch.float32, torch.complex128, *HALF], ids=str)
@pytest.mark.parametrize("layout", [CSR, CSC], ids=str)
def test_gradient_of_the_dense_factor(dtype, layout):
    a, b, seen = with_zeros(200, 120, dtype), random(120, 16, dtype=dtype), random(200, 16, dtype=dtype)
    (sparse(a, layout) @ b.requires_grad_()).backward(seen)
    assert_near(b.grad, wide(a).mH @ wide(seen))


@served(".bsrmm")
def test_gradient_through_bsr():
    a, b, seen = with_zeros(200, 120), random(120, 16).requires_grad_(), random(200, 16)

    # PyTorch cannot multiply by the transpose of BSR, so a block-sparse layer brings its own backward pass.
    class Layer(torch.autograd.Function):
        @staticmethod
        def forward(ctx, dense):
            return sparse(a, BSR) @ dense

        @staticmethod
        def backward(ctx, gradient):
            return sparse(a.T.contiguous(), BSR) @ gradient

    Layer.apply(b).tanh().backward(seen)
    assert_near(b.grad, torch.autograd.grad((a @ b).tanh(), b, seen)[0])


@served("spmm")
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize("layout", [CSR, COO], ids=str)
def test_gradients_of_both_factors(dtype, layout):
    dense, b, seen = with_zeros(200, 120, dtype), random(120, 16, dtype=dtype), random(200, 16, dtype=dtype)
    a = sparse(dense, layout).requires_grad_()
    torch.sparse.mm(a, b.requires_grad_()).backward(seen)
    assert_near(a.grad, wide(seen) @ wide(b).T * (dense != 0))
    assert_near(b.grad, wide(dense).T @ wide(seen))


@served("sddmm")
@pytest.mark.parametrize("dtype", FULL, ids=str)
@pytest.mark.parametrize("batch", [(), (3,)], ids=str)
def test_sampled_product(dtype, batch):
    c, a, b = with_zeros(60, 50, dtype), random(*batch, 60, 24, dtype=dtype), random(*batch, 24, 50, dtype=dtype)
    got = torch.sparse.sampled_addmm(sparse(c, CSR), a, b, beta=2, alpha=3)
    assert_near(got, (2 * wide(c) + 3 * wide(a) @ wide(b)) * (c != 0))


@served("sddmm", "spmm")
def test_gradients_of_a_sampled_product():
    c, a, b = with_zeros(60, 50), random(60, 24).requires_grad_(), random(24, 50).requires_grad_()
    torch.sparse.sampled_addmm(sparse(c, CSR), a, b).backward(sparse(c, CSR))
    assert_near(a.grad, c @ wide(b).T)
    assert_near(b.grad, wide(a).T @ c)


@served("spgemm")
@pytest.mark.parametrize("dtype", FULL + HALF, ids=str)
@pytest.mark.parametrize("layout", [CSR, COO], ids=str)
def test_sparse_times_sparse(dtype, layout):
    a, b = with_zeros(90, 70, dtype), with_zeros(70, 80, dtype)
    assert_near(sparse(a, layout) @ sparse(b, layout), wide(a) @ wide(b))


@served(".csrgeam")
@pytest.mark.parametrize("dtype", FULL, ids=str)
def test_sparse_plus_sparse(dtype):
    a, b = with_zeros(90, 70, dtype), with_zeros(90, 70, dtype)
    assert_near(torch.add(sparse(a, CSR), sparse(b, CSR), alpha=2), wide(a) + 2 * wide(b))


def test_matrices_without_entries():
    empty, b = sparse(torch.zeros(8, 12, dtype=torch.float64, device="cuda"), CSR), with_zeros(12, 8)
    for product in (empty @ b, empty @ b[:, 0], empty @ sparse(b, CSR), sparse(b, CSR) @ empty, empty + empty):
        assert not product.to_dense().any()


@served("spsv|spsm|.bsrsv_solve|.bsrsm_solve")
@pytest.mark.filterwarnings("ignore:torch.triangular_solve is deprecated")
@pytest.mark.parametrize("dtype", FULL, ids=str)
@pytest.mark.parametrize("layout", [CSR, BSR], ids=str)
@pytest.mark.parametrize("columns", [1, 9])
def test_triangular_solve(dtype, layout, columns):
    whole = with_zeros(64, 64, dtype) / 16 + 2 * torch.eye(64, dtype=dtype, device="cuda")
    b = random(64, columns, dtype=dtype)
    for upper in (False, True):
        a = whole.triu() if upper else whole.tril()
        for transpose in (False, True):
            x = torch.triangular_solve(b, sparse(a, layout), upper=upper, transpose=transpose).solution
            assert_near(x, torch.linalg.solve(wide(a).T if transpose else wide(a), wide(b)))


@served("spmv", "spmm", "sddmm")
def test_a_graph_replays_with_new_inputs():
    dense, x, b, left = with_zeros(3000, 2000), random(2000), random(2000, 32), random(3000, 32)
    a, transposed = sparse(dense, CSR), sparse(dense.T.contiguous(), CSR)  # PyTorch cannot capture a.t() @ left.

    def step():
        return a @ x, a @ b, transposed @ left, torch.sparse.sampled_addmm(a, left, b.T, beta=0)

    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        step()
    with torch.cuda.graph(graph):
        results = step()
    for _ in range(2):
        for operand in (x, b, left):
            operand.normal_()
        graph.replay()
        for got, wanted in zip(results, (dense @ x, dense @ b, dense.T @ left, left @ b.T * (dense != 0)), strict=True):
            assert_near(got, wanted)
