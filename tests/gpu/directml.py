"""The operators that the GPU's graphs may use: an excerpt of the kernel table of onnxruntime-directml 1.24.4.

A kernel serves only the operator version that it was registered for. Add a row only after finding it in that table
(docs/OperatorKernels.md of ONNX Runtime), then run packaging/wine/check-directml.
"""

from typing import NamedTuple

import onnx

FLOATS = frozenset({"float", "float16"})


class Kernel(NamedTuple):
    version: int
    types: frozenset = FLOATS  # of all inputs and outputs, but for the constants
    constants: tuple = ()  # inputs that DirectML reads on the CPU; unless they are constant, the graph is not fused


KERNELS = {
    "ai.onnx::Add": Kernel(14),
    "ai.onnx::ArgMax": Kernel(13, FLOATS | {"int64"}),
    "ai.onnx::Cast": Kernel(13),
    "ai.onnx::Concat": Kernel(13),
    "ai.onnx::Conv": Kernel(11),
    "ai.onnx::Exp": Kernel(13),
    "ai.onnx::Expand": Kernel(13, FLOATS | {"int32"}, constants=(1,)),
    "ai.onnx::Gather": Kernel(13, FLOATS | {"int32"}),
    "ai.onnx::Gemm": Kernel(13),
    "ai.onnx::LayerNormalization": Kernel(17),
    "ai.onnx::Log": Kernel(13),
    "ai.onnx::MatMul": Kernel(13),
    "ai.onnx::Mul": Kernel(14),
    "ai.onnx::ReduceMax": Kernel(13),
    "ai.onnx::ReduceSum": Kernel(13, constants=(1,)),
    "ai.onnx::Relu": Kernel(14),
    "ai.onnx::Reshape": Kernel(14, FLOATS | {"int32"}, constants=(1,)),
    "ai.onnx::ScatterElements": Kernel(16, FLOATS | {"int32"}),
    "ai.onnx::Sigmoid": Kernel(13),
    "ai.onnx::Slice": Kernel(13, constants=(1, 2, 3, 4)),
    "ai.onnx::Softmax": Kernel(13),
    "ai.onnx::Split": Kernel(13, constants=(1,)),
    "ai.onnx::Sub": Kernel(14),
    "ai.onnx::TopK": Kernel(11, FLOATS | {"int64"}, constants=(1,)),
    "ai.onnx::Transpose": Kernel(13),
    "com.microsoft::Gelu": Kernel(1),
    "com.microsoft::MultiHeadAttention": Kernel(1),
    "com.microsoft::QuickGelu": Kernel(1),
}


def objections(serialised):
    model = onnx.load_from_string(serialised)
    opsets = {opset.domain: opset.version for opset in model.opset_import}
    constants, tensors = {each.name for each in model.graph.initializer}, inferred_tensors(model)
    if model.ir_version > 13:
        yield "the runtime cannot load it"
    for node in model.graph.node:
        name = f"{node.domain or 'ai.onnx'}::{node.op_type}"
        version = opsets[node.domain] if node.domain else onnx.defs.get_schema(node.op_type, opsets[""]).since_version
        kernel = KERNELS.get(name)
        if not kernel or kernel.version != version:
            yield f"{name} {version} has no kernel"
            continue
        read_on_cpu = {value for at, value in enumerate(node.input) if at in kernel.constants}
        if not read_on_cpu <= constants:
            yield f"{name} needs a constant"
        for value in {*node.input, *node.output} - read_on_cpu:
            element, shape = tensors.get(value, (0, [0]))
            if onnx.TensorProto.DataType.Name(element).lower() not in kernel.types:
                yield f"{name} has the wrong type"
            if not all(shape):
                yield f"{name} has a free shape"
        if node.op_type == "MultiHeadAttention" and (len(node.input), len(node.attribute)) != (3, 1):
            yield f"{name} has a form that DirectML misreads"


def inferred_tensors(model):
    plain = onnx.load_from_string(model.SerializeToString())
    for node in plain.graph.node:
        if node.domain:  # onnx does not know these, whose result is shaped like their first input
            node.CopyFrom(onnx.helper.make_node("Identity", node.input[:1], node.output))
    graph = onnx.shape_inference.infer_shapes(plain, check_type=True, strict_mode=True).graph
    tensors = {each.name: (each.data_type, each.dims) for each in graph.initializer}
    for value in (*graph.input, *graph.value_info, *graph.output):
        tensor = value.type.tensor_type
        shape = [axis.dim_value for axis in tensor.shape.dim] if tensor.HasField("shape") else [0]
        tensors[value.name] = tensor.elem_type, shape
    return tensors
