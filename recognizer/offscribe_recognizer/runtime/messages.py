"""What is reported about devices and their failures."""

from offscribe_recognizer.core.errors import Code


class DeviceCode(Code):
    PROVIDER_MISSING = "{problem}. The device auto works without it."
    NO_SUCH_DEVICE = "This computer has no device {device}: use one that it has ({others})."
    UNUSABLE = "The device {device} cannot be used ({problem}): use the device auto."

    # Why a GPU cannot be used.
    NO_CUDA = "CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu"
    NO_DIRECTML = "DirectML is not installed: it needs Windows and onnxruntime-directml"
    NO_WEBGPU = "WebGPU is not installed: add the package onnxruntime-ep-webgpu"
    NO_ADAPTER_LIST = "Windows cannot list its graphics adapters, {cause}"
    SOFTWARE_ADAPTER = "it is a software adapter, not a GPU"
    NO_DIRECTML_DLL = "DirectML.dll is missing, so reinstall Offscribe"
    WEBGPU_UNLOADABLE = "the WebGPU plug-in does not load, {cause}"

    # What a device or an engine did.
    OUT_OF_MEMORY = "ran out of memory"
    DEVICE_LOST = "was reset"
    CRASHED = "crashed"
    HUNG = "stopped responding"
    REJECTED = "could not run the model"
    NOT_FINITE = "gave invalid numbers"
    WRONG_RESULT = "gave other results than the CPU"
    CANNOT_START = "could not be started"
