import json

import numpy as np
import onnx
import pytest

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.diagnostics.inspection.execution import compiled_groups, fused, placement, profile
from offscribe_recognizer.diagnostics.inspection.graphs import LoadedGraph, check_sizes, make_feeds, read_graph
from offscribe_recognizer.diagnostics.inspection.listing import list_graph
from offscribe_recognizer.diagnostics.inspection.report import GraphReport, Inspection, InspectOptions, inspection_lines
from offscribe_recognizer.diagnostics.inspection.tracing import trace
from tests.cli.command import run

LAYER = """(float[n,2] x) => (float[n,2] y) <float[2,2] w = {1, 2, 3, 4}, float[2] b = {1, 1}> {
    [product] p = MatMul(x, w)
    [bias] q = Add(p, b)
    [turn] y = Softmax<axis = 1>(q)
}"""
# A norm written out in fp16: the square overflows, and the result is finite but wrong.
OVERFLOW = """(float[1,64] x) => (float16[1,64] y) <float big = {800}> {
    [loud] l = Mul(x, big)
    [half] h = Cast<to = 10>(l)
    [square] s = Mul(h, h)
    [mean] m = ReduceMean(s)
    [root] r = Sqrt(m)
    [divide] y = Div(h, r)
}"""
NAN = "(float[4,8] x) => (float[4,8] y) { [fine] t = Tanh(x) [root] r = Sqrt(t) [after] y = Relu(r) }"


def parsed(graph):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17, "own": 1]> test {graph}')


def loaded(graph):
    model = read_graph((parsed(graph) if isinstance(graph, str) else graph).SerializeToString())
    return LoadedGraph("test", model, lambda: make_feeds(model.graph, None, 0))


def lines(graph):
    return list(inspection_lines(Inspection("cpu", [GraphReport(list_graph(loaded(graph)))]), InspectOptions()))


def test_the_listing_is_in_running_order_whatever_the_file_has():
    model = parsed(LAYER)
    model.graph.node.reverse()
    assert lines(model) == [
        "graph test: 3 nodes, 24 bytes of weights",
        "opsets ai.onnx 17, own 1",
        "input x float32[n,2]",
        "node product: MatMul(x float32[n,2], weight w float32[2,2]=[[1.0,2.0],[3.0,4.0]]) -> p float32[n,2]",
        "node bias: Add(p float32[n,2], weight b float32[2]=[1.0,1.0]) -> q float32[n,2]",
        "node turn: Softmax(q float32[n,2]) -> y float32[n,2] axis=1",
        "output y float32[n,2]",
        "total Add 1",
        "total MatMul 1",
        "total Softmax 1",
    ]


def test_an_unknown_dimension_names_where_inference_stopped():
    found = lines("(float[3] x) => (float[3] y) { [pick] i = NonZero(x) [next] j = Neg(i) k = own.Odd(x) y = Abs(x) }")
    assert "node pick: NonZero(x float32[3]) -> i int64[1,?] # unknown: inference stopped here" in found
    assert "node next: Neg(i int64[1,?]) -> j int64[1,?] # unknown: inference stopped at pick" in found
    assert "node Odd:k: own.Odd(x float32[3]) -> k ?[?...] # unknown: inference stopped here" in found


def test_branches_are_listed_and_traced():
    graph = """(float[8] x, bool c) => (float[8] y) { [outer] t = Tanh(x) [choice] y = If(c) <
        then_branch = a () => (float[8] u) { [inner] u = Abs(t) },
        else_branch = b () => (float[8] v) { v = Log(t) }> }"""
    assert "node inner: Abs(t float32[8]) -> u float32[8] (inside choice.then_branch)" in lines(graph)
    assert trace(loaded(graph), None).node == "choice"


def test_merged_nodes_places_and_times():
    layer = loaded(LAYER)
    assert [(g.number, g.nodes, g.into) for g in fused(layer, None)] == [(1, ["product", "bias"], ["Gemm"])]
    assert placement(layer, None).providers["CPUExecutionProvider"][0] == "turn"
    assert {each.operator for each in profile(layer, None)} == {"Gemm", "Softmax"}


def test_nodes_that_are_only_dropped_are_no_group():
    graph = "(float[4] x) => (float[4] y) { a = Sin(x) b = Sin(x) i = Identity(a) c = Cos(b) y = Sub(i, c) }"
    assert fused(loaded(graph), None) == []


def test_what_directml_compiled_is_what_never_ran_by_name():
    groups = compiled_groups(loaded(OVERFLOW).model.graph, {"DmlFusedNode_0", "mean", "DmlFusedNode_1", "divide"}, 1)
    assert [group.nodes for group in groups] == [["loud", "half", "square"], ["root"]]


def test_a_planted_overflow_is_found_though_the_output_is_finite():
    anomaly = trace(loaded(OVERFLOW), None)
    assert (anomaly.kind, anomaly.node, anomaly.inputs[0].name) == ("inf", "square", "h")
    assert anomaly.inputs[0].highest > 256 and anomaly.output.infinities and anomaly.on_cpu.highest > 65504


def test_a_finite_result_that_is_far_off_is_found():
    graph = """(float[64] x) => (float16[64] y) <float big = {30000}> {
        h = Cast<to = 10>(x) b = Cast<to = 10>(big) [swamp] s = Add(h, b) [cancel] y = Sub(s, b) }"""
    anomaly = trace(loaded(graph), None)
    assert (anomaly.kind, anomaly.node) == ("far", "cancel")


def test_a_mask_of_minus_infinity_is_no_anomaly():
    graph = "(float[1,2] x) => (float[1,2] y) <float[2] mask = {0, -inf}> { s = Add(x, mask) y = Softmax(s) }"
    assert trace(loaded(graph), None) is None


def test_the_command_finds_a_planted_nan_on_random_inputs_but_not_on_given_ones(tmp_path):
    onnx.save(parsed(NAN), tmp_path / "planted ä.onnx")
    np.savez(tmp_path / "positive.npz", x=np.ones((4, 8)))
    found = run("inspect", tmp_path / "planted ä.onnx", "--trace", "--device", "cpu")
    assert found.returncode == 1
    assert "NaN first appears at node root (Sqrt)\n  input  t float32[4,8]: -0.9" in found.stdout.replace("\r", "")
    words = "--trace", "--json", "--device", "cpu", "--inputs", tmp_path / "positive.npz"
    (graph,) = json.loads(run("inspect", tmp_path / "planted ä.onnx", *words).stdout)["graphs"]
    assert graph["trace"] is None and [node["name"] for node in graph["nodes"]] == ["fine", "root", "after"]


def test_wrong_inputs_are_named(tmp_path):
    graph = parsed(NAN).graph
    for arrays, message in (({"z": np.ones(1)}, "the inputs are x"), ({"x": np.ones(3)}, r"shape \[4, 8\], not \[3\]")):
        np.savez(tmp_path / "given.npz", **arrays)
        with pytest.raises(UsageError, match=message):
            make_feeds(graph, tmp_path / "given.npz", 0)


def test_a_dimension_that_no_input_has_is_named():
    for names, listed in (([], "none"), (["n", "frames", "n"], "n, frames")):
        with pytest.raises(UsageError, match=f"dimension 'time': the named ones are {listed}.$"):
            check_sizes({"time": 1}, names)


def test_a_file_that_is_no_model_gets_one_line(tmp_path):
    (tmp_path / "notes.onnx").write_text("hello")
    result = run("inspect", tmp_path / "notes.onnx")
    assert result.returncode == 1 and result.stderr.count("\n") == 1 and "not an ONNX model" in result.stderr


def test_a_prepared_model_runs_on_the_sample():
    graphs = json.loads(run("inspect", "tiny", "--device", "cpu", "--profile", "--json").stdout)["graphs"]
    assert {"encoder", "decoder"} <= {graph["name"] for graph in graphs}
    assert all(graph["profile"] and graph["weight_bytes"] > 10**6 for graph in graphs)
    assert all(value["type"] for graph in graphs for node in graph["nodes"] for value in node["outputs"])
