"""A time in a recording, as people read it."""


def clock(seconds: float, decimals: int = 0) -> str:
    """1:05, or 1:01:05 from an hour on."""
    scale = 10**decimals
    whole, part = divmod(max(0, round(seconds * scale) if decimals else int(seconds)), scale)
    hours, minutes = whole // 3600, whole // 60 % 60
    text = f"{hours}:{minutes:02}:{whole % 60:02}" if hours else f"{minutes}:{whole % 60:02}"
    return f"{text}.{part:0{decimals}}" if decimals else text
