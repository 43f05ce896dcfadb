"""A hub and a proxy on this computer, which speak real HTTP and can misbehave."""

import hashlib
import json
import select
import socket
import ssl
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import numpy as np
from safetensors.numpy import save

REPOSITORY = "someone/whisper-tuned"


def weights(seed=0, size=1 << 20):
    return save({"model.encoder.conv1.weight": np.random.default_rng(seed).integers(0, 256, size, np.uint8)})


def checkpoint_files(**changes):
    """Files that pass for a checkpoint until someone reads the tensors."""
    return {
        "config.json": json.dumps({"model_type": "whisper"}).encode(),
        "generation_config.json": b'{"alignment_heads": [[0, 0]]}',
        "tokenizer.json": b'{"model": {"vocab": {}}}',
        "model.safetensors": weights(**changes),
    }


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def _commit_of(files):
    return hashlib.sha1(b"".join(files.values())).hexdigest()


@dataclass
class Seen:
    method: str
    path: str
    headers: dict


class Server(ThreadingHTTPServer):
    def __init__(self, handler, certificate=None):
        super().__init__(("127.0.0.1", 0), handler)
        self.seen = []
        self.closing = threading.Event()
        self.url = f"http{'s' if certificate else ''}://127.0.0.1:{self.server_port}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            certificate.configure_cert(context)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request, client_address):
        """Clients are meant to hang up."""

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def note(self):
        self.server.seen.append(Seen(self.command, self.path, dict(self.headers)))

    def begin(self, status, headers, length=0):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": length}.items():
            self.send_header(name, str(value))
        self.end_headers()


class Hub(Server):
    """Serves `files` as any repository."""

    def __init__(self, files=None, certificate=None):
        self.files = files or checkpoint_files()
        self.revisions = None  # if set: the files of each revision but main, and no other exists
        self.answer = None  # (status, headers, body) for every request
        self.storage = None  # another Hub, to which requests for weights are redirected
        self.plain = False  # a web server that knows no commits or digests
        self.ranges = True
        self.break_after = []  # for each coming request for weights: the bytes after which to hang up
        self.stall_after = None  # the bytes after which the weights wait for `go_on`
        self.go_on = threading.Event()
        self.garble = 0  # how many of the coming requests for weights get a wrong byte
        super().__init__(_HubHandler, certificate)

    @property
    def commit(self):
        return _commit_of(self.files)

    def at(self, revision):
        """The files and the commit."""
        if self.revisions is None or revision in ("main", self.commit):
            return self.files, self.commit
        for name, files in self.revisions.items():
            commit = name if len(name) == 40 else _commit_of(files)
            if revision in (name, commit):
                return files, commit
        return {}, None

    def fetched(self, ending=""):
        return [seen for seen in self.seen if seen.method == "GET" and seen.path.endswith(ending)]

    def __exit__(self, *_):
        self.go_on.set()
        super().__exit__()


class _HubHandler(Handler):
    def do_GET(self):
        self.note()
        hub, name = self.server, self.path.rpartition("/")[2]
        files, commit = hub.at(unquote(self.path.split("/")[-2]))
        if hub.answer:
            status, headers, body = hub.answer
            self.begin(status, headers, len(body))
            self.send(body)
        elif name not in files:
            self.begin(404, {"X-Error-Code": "EntryNotFound"})
        else:
            self.serve(hub, commit, files[name], name.endswith(".safetensors"))

    do_HEAD = do_GET

    def serve(self, hub, commit, content, large):
        digest = hashlib.sha256(content) if large else hashlib.sha1(b"blob %d\0%b" % (len(content), content))
        facts = {} if hub.plain else {"X-Repo-Commit": commit, "ETag": f'"{digest.hexdigest()}"'}
        if large and hub.storage:
            linked = {"X-Linked-Etag": facts.pop("ETag"), "X-Linked-Size": len(content)}
            return self.begin(302, {**facts, **linked, "Location": hub.storage.url + self.path})
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.ranges else 0
        if start:
            facts["Content-Range"] = f"bytes {start}-{len(content) - 1}/{len(content)}"
        self.begin(206 if start else 200, facts, len(content) - start)
        if large and self.command == "GET":
            return self.send_weights(hub, content[start:])
        return self.send(content[start:])

    def send_weights(self, hub, body):
        if hub.garble:
            hub.garble -= 1
            body = body[:-1] + bytes([body[-1] ^ 1])
        if hub.break_after:
            body = body[: hub.break_after.pop(0)]
        if stall := hub.stall_after:
            hub.stall_after = None
            self.send(body[:stall])
            hub.go_on.wait(60)
            body = body[stall:]
        self.send(body)

    def send(self, body):
        if self.command == "GET":
            self.wfile.write(body)


class Proxy(Server):
    """Tunnels to one hub only, or answers with `refusal`."""

    def __init__(self, hub, refusal=None):
        self.hub, self.refusal = hub, refusal
        super().__init__(_ProxyHandler)


class _ProxyHandler(Handler):
    def do_CONNECT(self):
        self.note()
        if self.server.refusal:
            self.begin(self.server.refusal, {})
            return
        with socket.create_connection(self.server.hub.server_address) as far:
            self.begin(200, {})
            other = {far: self.connection, self.connection: far}
            while not self.server.closing.is_set():
                for ready in select.select(list(other), [], [], 0.1)[0]:
                    if not (data := ready.recv(1 << 16)):
                        return
                    other[ready].sendall(data)
