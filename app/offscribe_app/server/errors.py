"""Every failure as an HTTP status and a body in OpenAI's shape."""

from collections.abc import Mapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response

from offscribe_app.logs import report_fault
from offscribe_app.server.config import ServerCode
from offscribe_app.services.one_off import ModelMissing, TooLong
from offscribe_recognizer.core.errors import AudioError, Cancelled, DownloadError, Message, OffscribeError, UsageError

_RETRY_SECONDS = 5

# The first that fits. Any other error of ours is a 500.
_STATUSES: tuple[tuple[type[OffscribeError], int, str, str | None], ...] = (
    (TooLong, 413, "audio_too_long", "file"),
    (AudioError, 400, "invalid_audio", "file"),
    (ModelMissing, 404, "model_not_found", "model"),
    (DownloadError, 404, "model_not_found", "model"),  # which is never tried
    (UsageError, 400, "invalid_value", None),
)


class ApiError(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        message: Message | str,
        param: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.message, self.param = status, code, message, param
        self.headers = dict(headers or {})
        if status in (429, 503):
            self.headers["Retry-After"] = str(_RETRY_SECONDS)
        elif status >= 500:  # the openai package would send the recording twice more, to the same end
            self.headers["X-Should-Retry"] = "false"

    @property
    def body(self) -> dict[str, Any]:
        kind = "server_error" if self.status >= 500 else "invalid_request_error"
        kind = "rate_limit_error" if self.status == 429 else kind
        return {"error": {"message": str(self), "type": kind, "param": self.param, "code": self.code}}

    @property
    def notice(self) -> Message:
        """For whoever runs the server, where the client would not show it. A fault's text may quote speech."""
        if self.code == "internal_error":
            return ServerCode.REQUEST_FAULT()
        return self.message if isinstance(self.message, Message) else ServerCode.REQUEST_FAILED(cause=self.message)

    def response(self) -> Response:
        return JSONResponse(self.body, self.status, self.headers)


def api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case HTTPException():
            return ApiError(error.status_code, "invalid_request", error.detail, headers=error.headers)
        case Cancelled() | ClientDisconnect():  # a client that has gone never sees it
            return ApiError(503, "stopped", "The work was stopped before it was done: try again.")
        case OffscribeError():
            for kind, status, code, param in _STATUSES:
                if isinstance(error, kind):
                    return ApiError(status, code, str(error), param)
            return ApiError(500, "transcription_failed", str(error))
    return ApiError(500, "internal_error", str(report_fault(error)))
