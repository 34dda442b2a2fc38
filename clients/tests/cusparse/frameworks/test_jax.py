"""The dense references are NumPy's."""

import pytest

np = pytest.importorskip("numpy")
jax = pytest.importorskip("jax")
sparse = pytest.importorskip("jax.experimental.sparse")
linalg = pytest.importorskip("jax.experimental.sparse.linalg")
pytestmark = pytest.mark.skipif(jax.default_backend() != "gpu", reason="JAX has no GPU")
jax.config.update("jax_enable_x64", True)
jax.config.update("jax_bcoo_cusparse_lowering", True)

served = pytest.mark.served
each_type = pytest.mark.parametrize("dtype", ["float32", "complex128"])


def random(*shape, dtype="float64"):
    real, imag = np.random.default_rng(shape).normal(size=(2, *shape))
    return (real + 1j * imag if "complex" in dtype else real).astype(dtype)


def with_zeros(rows, cols, dtype="float64"):
    """Mostly zeros, with one full row and one empty one."""
    keep = np.random.default_rng(rows).random((rows, cols)) < 0.1
    keep[1], keep[2] = True, False
    return random(rows, cols, dtype=dtype) * keep


def assert_near(got, wanted):
    assert got.shape == wanted.shape
    assert np.abs(np.asarray(got) - wanted).max() <= 100 * np.finfo(got.dtype).eps * np.abs(wanted).max()


@served("spmv", "spmm")
@each_type
@pytest.mark.parametrize(
    ("form", "padding"),
    # JAX's padded COO makes the device fault, on cuSPARSE too.
    [("CSR", 0), ("CSR", 50), ("COO", 0), ("BCSR", 0), ("BCSR", 50), ("BCOO", 0), ("BCOO", 50)],
)
def test_products(dtype, form, padding):
    dense, b = with_zeros(200, 120, dtype), random(120, 9, dtype=dtype)
    a = getattr(sparse, form).fromdense(dense, nse=np.count_nonzero(dense) + padding)
    with_vector, with_matrix = jax.jit(lambda a, b: (a @ b[:, 0], a @ b))(a, b)
    assert_near(with_vector, dense @ b[:, 0])
    assert_near(with_matrix, dense @ b)


@served("dense_to_sparse", "sparse_to_dense")
@pytest.mark.parametrize("form", ["CSR", "COO"])
def test_conversions(form):
    dense = with_zeros(90, 70)
    assert np.array_equal(getattr(sparse, form).fromdense(dense).todense(), dense)


@served("spmm")
@pytest.mark.parametrize("form", ["BCSR", "BCOO"])
def test_gradient(form):
    dense, b = with_zeros(200, 120), random(120, 9)
    a = getattr(sparse, form).fromdense(dense)
    assert_near(jax.grad(lambda b: ((a @ b) ** 2).sum())(b), 2 * dense.T @ dense @ b)


@served(".gtsv(_no_pivot_strided_batch)?")
@each_type
@pytest.mark.parametrize("batch, columns", [((), 3), ((4,), 1), ((4,), 3)], ids=str)
def test_tridiagonal_solve(dtype, batch, columns):
    below, diagonal, above = random(3, *batch, 100, dtype=dtype)
    diagonal += 8
    below[..., 0] = above[..., -1] = 0
    a = sum(line[..., None] * np.eye(100, k=k) for k, line in ((-1, below), (0, diagonal), (1, above)))
    b = random(*batch, 100, columns, dtype=dtype)
    assert_near(jax.lax.linalg.tridiagonal_solve(below, diagonal, above, b), np.linalg.solve(a, b))


def test_cusolver_reads_the_matrix_descriptor():
    dense, b = with_zeros(60, 60) + 8 * np.eye(60), random(60)
    a = sparse.CSR.fromdense(dense)
    assert_near(linalg.spsolve(a.data, a.indices, a.indptr, b), np.linalg.solve(dense, b))
