"""Times as they are written."""


def milliseconds(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def clock_time(seconds: float) -> str:
    """01:02:03"""
    minutes, whole_seconds = divmod(milliseconds(seconds) // 1000, 60)
    return f"{minutes // 60:02d}:{minutes % 60:02d}:{whole_seconds:02d}"


def exact_time(seconds: float, decimal_mark: str = ".") -> str:
    """01:02:03.456"""
    return f"{clock_time(seconds)}{decimal_mark}{milliseconds(seconds) % 1000:03d}"
