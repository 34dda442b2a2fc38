"""The dense references are NumPy's."""

import pytest

np = pytest.importorskip("numpy")
cupy = pytest.importorskip("cupy")
cusolver = pytest.importorskip("cupyx.cusolver")
cusparse = pytest.importorskip("cupyx.cusparse")
sparse = pytest.importorskip("cupyx.scipy.sparse")
linalg = pytest.importorskip("cupyx.scipy.sparse.linalg")
pytestmark = pytest.mark.skipif(not cupy.is_available(), reason="CuPy has no GPU")

served = pytest.mark.served
each_type = pytest.mark.parametrize("dtype", ["float32", "float64", "complex64", "complex128"])
each_format = pytest.mark.parametrize("form", ["csr", "csc", "coo"])


def random(*shape, dtype="float64"):
    real, imag = np.random.default_rng(shape).normal(size=(2, *shape))
    return (real + 1j * imag if "complex" in dtype else real).astype(dtype)


def with_zeros(rows, cols, dtype="float64"):
    """Mostly zeros, with one full row and one empty one."""
    keep = np.random.default_rng(rows).random((rows, cols)) < 0.1
    keep[1], keep[2] = True, False
    return random(rows, cols, dtype=dtype) * keep


def positive_definite(size, dtype="float64"):
    a = with_zeros(size, size, dtype)
    a = a + a.conj().T
    return a + np.diag(np.abs(a).sum(1) + 1)


def on_device(dense, form="csr"):
    return cusparse.denseToSparse(cupy.asarray(dense), format=form)


def assert_near(got, wanted, tolerance=None):
    got = (got.toarray() if sparse.issparse(got) else got).get()
    assert got.shape == wanted.shape
    assert np.abs(got - wanted).max() <= (tolerance or 100 * np.finfo(got.dtype).eps) * np.abs(wanted).max()


@served("dense_to_sparse", "sparse_to_dense")
@each_type
@each_format
def test_conversions(dtype, form):
    dense = with_zeros(90, 70, dtype)
    a = on_device(dense, form)
    assert a.nnz == np.count_nonzero(dense)
    for converted in (a.tocsr(), a.tocsc(), a.tocoo()):
        assert np.array_equal(cusparse.sparseToDense(converted).get(), dense)


@served("coosort_by_row")
@each_type
def test_assembly_from_triplets_in_any_order(dtype):
    rows, cols = np.random.default_rng(1).integers(40, size=(2, 3000), dtype=np.int32)
    values, dense = random(3000, dtype=dtype), np.zeros((40, 40), dtype)
    np.add.at(dense, (rows, cols), values)
    a = sparse.coo_matrix((cupy.asarray(values), (cupy.asarray(rows), cupy.asarray(cols))), shape=dense.shape)
    cusparse.coosort(a)
    assert np.all(np.diff(a.row.get()) >= 0)
    assert_near(a.tocsr(), dense)


@served("csrsort", ".csr2csr_compress")
def test_sorting_rows_and_dropping_small_entries():
    values, columns, offsets = cupy.array([3.0, 1, 0.1, 4]), cupy.array([2, 0, 1, 0], "i"), cupy.array([0, 2, 4], "i")
    a = sparse.csr_matrix((values, columns, offsets), shape=(2, 3))
    cusparse.csrsort(a)
    a = cusparse.csr2csr_compress(a, 0.5)
    assert (a.data.tolist(), a.indices.tolist(), a.indptr.tolist()) == ([1, 3, 4], [0, 2, 0], [0, 2, 3])


@served("spmv", "spmm")
@each_type
@each_format
def test_products_with_dense_operands(dtype, form):
    dense, b, left = with_zeros(200, 120, dtype), random(120, 9, dtype=dtype), random(200, dtype=dtype)
    a = on_device(dense, form)
    assert_near(cusparse.spmv(a, cupy.asarray(b[:, 0])), dense @ b[:, 0])
    assert_near(cusparse.spmv(a, cupy.asarray(left), transa=True), dense.T @ left)
    assert_near(cusparse.spmm(a, cupy.asarray(b, order="F")), dense @ b)
    assert_near(a @ cupy.asarray(b), dense @ b)


@served("spgemm", ".csrgeam")
@each_type
def test_sparse_products_and_sums(dtype):
    a, b = with_zeros(90, 70, dtype), with_zeros(70, 90, dtype)
    assert_near(on_device(a) @ on_device(b), a @ b)
    assert_near(on_device(a) - on_device(b.T), a - b.T)


@served("spsm")
@each_type
@each_format
def test_triangular_solve(dtype, form):
    whole = positive_definite(80, dtype)
    for lower, a in ((True, np.tril(whole)), (False, np.triu(whole))):
        for b in (random(80, dtype=dtype), random(80, 5, dtype=dtype)):
            x = linalg.spsolve_triangular(on_device(a, form), cupy.asarray(b), lower)
            assert_near(x.astype(dtype), np.linalg.solve(a, b))  # CuPy widens the result of single precision.


@served(".csrilu0")
@each_type
def test_ilu0_equals_the_matrix_at_its_entries(dtype):
    dense = positive_definite(80, dtype)
    a = on_device(dense)
    cusparse.csrilu02(a)
    factors = a.toarray().get()
    product = (np.tril(factors, -1) + np.eye(80, dtype=dtype)) @ np.triu(factors)
    assert_near(cupy.asarray(product * (dense != 0)), dense)


@served("spmv")
@pytest.mark.parametrize("method", ["cg", "cgs", "gmres"])
def test_krylov_solvers(method):
    a, b = positive_definite(150), random(150)
    x, failure = getattr(linalg, method)(on_device(a), cupy.asarray(b), rtol=1e-12)
    assert failure == 0
    assert_near(x, np.linalg.solve(a, b), 1e-9)


@served("spmv")
def test_eigenvalues():
    a = positive_definite(150)
    assert_near(cupy.sort(linalg.eigsh(on_device(a), k=3, return_eigenvectors=False)), np.linalg.eigvalsh(a)[-3:], 1e-9)


@pytest.mark.parametrize("base", [0, 1])
def test_cusolver_reads_the_matrix_descriptor(base):
    dense, b = positive_definite(60), random(60)
    a = on_device(dense)
    assert a.has_canonical_format
    a.indptr += base
    a.indices += base
    a._descr.set_mat_index_base(base)
    assert_near(cusolver.csrlsvqr(a, cupy.asarray(b)), np.linalg.solve(dense, b))


def test_a_refusal_has_the_name_of_its_status():
    with pytest.raises(RuntimeError, match="CUSPARSE_STATUS_INVALID_VALUE"):
        cusparse.MatDescriptor.create().set_mat_index_base(7)
