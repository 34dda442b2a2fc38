import pytest

torch = pytest.importorskip("torch")
geometric = pytest.importorskip("torch_geometric")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="PyTorch has no GPU")


@pytest.mark.served("spmm")
@pytest.mark.parametrize("layout", [torch.sparse_csr, torch.sparse_coo], ids=str)
def test_a_graph_convolution_and_its_gradients(layout):
    torch.manual_seed(1)
    edges = (torch.rand(300, 300, device="cuda") < 0.03).fill_diagonal_(False)
    adjacency = (edges | edges.T).double()
    x = torch.randn(300, 24, dtype=torch.float64, device="cuda", requires_grad=True)
    layer = geometric.nn.GCNConv(24, 16).to(x)

    with_loops = adjacency + torch.eye(300, device="cuda")
    scale = with_loops.sum(1).rsqrt()
    wanted = (scale[:, None] * with_loops * scale) @ x @ layer.lin.weight.T + layer.bias
    got = layer(x, adjacency.to_sparse(layout=layout))
    torch.testing.assert_close(got, wanted)

    inputs = (x, layer.lin.weight)
    torch.testing.assert_close(
        torch.autograd.grad(got.square().sum(), inputs), torch.autograd.grad(wanted.square().sum(), inputs)
    )
