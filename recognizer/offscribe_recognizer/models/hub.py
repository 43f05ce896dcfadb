"""Talking to the Hugging Face hub: the only code in Offscribe that touches the network."""

import os
import re
import ssl
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse, InvalidURL
from urllib.error import URLError
from urllib.parse import quote, urljoin, urlsplit

import truststore

from offscribe_recognizer.core.errors import DownloadError
from offscribe_recognizer.models.hub_cache import is_set, saved_token
from offscribe_recognizer.models.messages import HubCode

TIMEOUT_SECONDS = 30.0
_MAX_REDIRECTS = 8
_REDIRECTS = (301, 302, 303, 307, 308)


class HubUnreachable(DownloadError):
    """Something between here and the hub is in the way, so the files might be fetched by hand."""


class HubInterrupted(HubUnreachable):
    """A failure that may be temporary, so it is worth another try."""


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int | None
    digest: str | None  # the SHA-256 of a large file, the Git blob SHA-1 of a small one
    commit: str | None


def endpoint() -> str:
    return (os.environ.get("HF_ENDPOINT", "").strip() or "https://huggingface.co").rstrip("/")


class Hub:
    """One repository. The first answer pins the commit, so that all files belong together."""

    def __init__(self, repository: str, revision: str = "", *, is_public: bool = False) -> None:
        """For a repository that is known to be public, the saved token stays at home, as it would name the user."""
        self.repository, self._revision = repository, revision or "main"
        self.commit: str | None = None
        self._endpoint = endpoint()
        self._given_token = os.environ.get("HF_TOKEN", "").strip()
        self._token = self._given_token or ("" if is_public else saved_token())
        if is_set("HF_HUB_OFFLINE"):
            raise HubUnreachable(HubCode.OFFLINE())
        if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[!-~]*)?", self._endpoint, re.ASCII):
            raise DownloadError(HubCode.BAD_ENDPOINT())
        self._host = urlsplit(self._endpoint).netloc  # of the latest request: a firewall may block only the storage
        if not re.fullmatch(r"[!-~]*", self._token):
            raise DownloadError(HubCode.BAD_TOKEN()) if self._given_token else self._refused_token()
        # No redirect or error handlers: `_open` decides who sees the token.
        self._opener = urllib.request.OpenerDirector()
        self._opener.add_handler(urllib.request.ProxyHandler(_proxies()))
        self._opener.add_handler(urllib.request.UnknownHandler())
        self._opener.add_handler(urllib.request.HTTPHandler())
        self._opener.add_handler(urllib.request.HTTPSHandler(context=_tls_context()))

    def describe(self, file: str) -> RemoteFile | None:
        """What the hub says of a file, or None if there is no such file."""
        facts: dict[str, str] = {}
        with self._explaining(), self._open("HEAD", file, {}, facts) as response:
            if response.status == 404:
                return None
            if response.status not in _REDIRECTS:
                self._check(response)
            size = facts.get("x-linked-size") or response.headers.get("Content-Length", "")
            tag = (facts.get("x-linked-etag") or response.headers.get("ETag", "")).removeprefix("W/").strip('"')
        commit = facts.get("x-repo-commit", "")
        if self.commit is None and re.fullmatch(r"[0-9a-f]{40}", commit):
            self.commit = commit
        # Only the hub's own tags are known to be digests; a plain web server's may be anything.
        is_digest = commit and re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", tag)
        return RemoteFile(file, int(size) if size.isdecimal() else None, tag if is_digest else None, self.commit)

    def stream(self, file: str, start: int = 0) -> Iterator[tuple[int, bytes]]:
        """(position, bytes) pieces of a file from `start`, or from 0 if the server cannot resume."""
        headers = {"Range": f"bytes={start}-"} if start else {}
        with self._explaining(), self._open("GET", file, headers, {}) as response:
            self._check(response)
            resumed = re.match(r"bytes (\d+)-", response.headers.get("Content-Range", ""))
            position = int(resumed[1]) if response.status == 206 and resumed else 0
            if position > start:
                raise HubUnreachable(HubCode.WRONG_RANGE(host=self._host, file=file))
            while piece := response.read1(1 << 20):
                yield position, piece
                position += len(piece)
            if response.length:
                raise ConnectionResetError

    def _open(self, method: str, file: str, headers: dict[str, str], facts: dict[str, str]) -> HTTPResponse:
        """Follow redirects, noting in `facts` what the hub says on the way."""
        revision = self.commit or quote(self._revision, safe="")
        url = f"{self._endpoint}/{self.repository}/resolve/{revision}/{quote(file)}"
        for _ in range(_MAX_REDIRECTS):
            self._host = urlsplit(url).netloc
            request = urllib.request.Request(url, headers={"User-Agent": "offscribe", **headers}, method=method)
            if self._token and urlsplit(url)[:2] == urlsplit(self._endpoint)[:2]:
                request.add_header("Authorization", f"Bearer {self._token}")
            response: HTTPResponse = self._opener.open(request, timeout=TIMEOUT_SECONDS)
            for fact in ("x-repo-commit", "x-linked-etag", "x-linked-size"):
                if fact in response.headers:
                    facts.setdefault(fact, response.headers[fact])
            if response.status not in _REDIRECTS or (method == "HEAD" and "x-linked-size" in facts):
                return response
            response.close()
            url = urljoin(url, response.headers.get("Location", ""))
            if urlsplit(url).scheme not in ("https", urlsplit(self._endpoint).scheme):
                break
        raise self.intercepted()

    def _check(self, response: HTTPResponse) -> None:
        status, code = response.status, response.headers.get("X-Error-Code")
        if status in (200, 206) and response.headers.get_content_type() != "text/html":
            return
        if status in (200, 206, 511):
            raise self.intercepted()
        if code == "GatedRepo":
            raise DownloadError(HubCode.GATED(page=f"{self._endpoint}/{self.repository}"))
        if status == 401 and self._token:
            raise self._refused_token()
        if status == 401 or code == "RepoNotFound":
            raise self.not_found()
        if status == 407:
            raise HubUnreachable(HubCode.PROXY_PASSWORD())
        if status in (403, 451):
            raise HubUnreachable(HubCode.BLOCKED(host=self._host, status=status))
        kind = HubInterrupted if status in (408, 429) or status >= 500 else HubUnreachable
        raise kind(HubCode.NOT_SERVING(host=self._host, status=status))

    def _refused_token(self) -> DownloadError:
        code = HubCode.TOKEN_REFUSED if self._given_token else HubCode.SAVED_TOKEN_REFUSED
        return DownloadError(code(host=self._host))

    def not_found(self) -> DownloadError:
        if self._revision != "main":
            return DownloadError(HubCode.NO_SUCH_REVISION(host=self._host, revision=self._revision))
        return DownloadError(HubCode.NO_SUCH_MODEL(host=self._host))

    def intercepted(self) -> HubUnreachable:
        return HubUnreachable(HubCode.INTERCEPTED(host=urlsplit(self._endpoint).netloc))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, HTTPException, ValueError) as error:
            raise self._explain(error.reason if isinstance(error, URLError) else error) from error

    def _explain(self, cause: object) -> HubUnreachable:
        detail = " ".join(str(getattr(cause, "strerror", None) or cause).split())
        if isinstance(cause, ssl.SSLCertVerificationError):
            detail = (getattr(cause, "verify_message", None) or detail).strip().rstrip(".")
            return HubUnreachable(HubCode.UNTRUSTED(host=self._host, reason=detail))
        if tunnel := re.search(r"Tunnel connection failed: (\d+)", detail):
            if tunnel[1] == "407":
                return HubUnreachable(HubCode.PROXY_PASSWORD())
            return HubUnreachable(HubCode.PROXY_BLOCKS(host=self._host, status=int(tunnel[1])))
        if isinstance(cause, str | InvalidURL | ValueError):  # its text may hold the proxy's password
            return HubUnreachable(HubCode.BAD_ADDRESS())
        if isinstance(cause, TimeoutError):
            return HubInterrupted(HubCode.TIMEOUT(host=self._host))
        if isinstance(cause, ConnectionResetError | ConnectionAbortedError | HTTPException | ssl.SSLEOFError):
            return HubInterrupted(HubCode.CONNECTION_BREAKS(host=self._host))
        proxied = urlsplit(self._endpoint).scheme in _proxies() and not urllib.request.proxy_bypass(self._host)
        code = HubCode.UNREACHABLE_BY_PROXY if proxied else HubCode.UNREACHABLE
        return HubUnreachable(code(host=self._host, reason=detail))


def _proxies() -> dict[str, str]:
    """From the environment, else from the settings of Windows or macOS."""
    proxies = urllib.request.getproxies()
    if proxies.get("all", "").startswith("http"):
        return {"http": proxies["all"], "https": proxies["all"], **proxies}
    return proxies


def _tls_context() -> ssl.SSLContext:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for variable in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"):
        if bundle := os.environ.get(variable):
            with suppress(OSError):  # a stale setting must not stop a download that the system would trust
                context.load_verify_locations(bundle)
    return context
