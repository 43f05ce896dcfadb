"""The child's side: open the engine, then do what the parent asks until it goes away."""

import os
import pickle
import threading
import time
import traceback
from concurrent.futures import Future
from functools import partial
from typing import BinaryIO, NoReturn

from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.engine.child.lifeline import die_with_parent
from offscribe_recognizer.engine.child.messages import (
    GREETING,
    Alive,
    Broken,
    Done,
    Opener,
    Ready,
    Reply,
    Submit,
    Withdraw,
)
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.runtime.failures import Fault, classify, message_of
from offscribe_recognizer.runtime.heartbeat import Heartbeat
from offscribe_recognizer.transcript.parts import WindowResult

_BEAT_SECONDS = 0.5


def serve() -> NoReturn:
    try:
        die_with_parent()
        _Server(*_take_pipes()).run()
    finally:
        os._exit(0)  # an orderly exit would wait for a device that may never answer


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep both pipes from the libraries, whose printing would garble them."""
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    replies.write(b"\n" + GREETING)
    return orders, replies


class _Server:
    def __init__(self, orders: BinaryIO, replies: BinaryIO) -> None:
        self._orders = orders
        self._replies = replies
        self._sending = threading.Lock()
        self._pulse = Heartbeat()
        self._futures: dict[int, Future[WindowResult]] = {}

    def run(self) -> None:
        threading.Thread(target=self._beat, daemon=True).start()
        try:
            opener: Opener = pickle.load(self._orders)
            engine = opener(self._send, self._pulse)
            self._send(Ready(engine.device, engine.capacity))
            while True:
                self._obey(engine, pickle.load(self._orders))
        except Exception as error:
            self._report(error)

    def _obey(self, engine: Engine, order: Submit | Withdraw) -> None:
        if isinstance(order, Submit):
            self._futures[order.ticket] = submitted = engine.submit(order.window, order.decoding)
            submitted.add_done_callback(partial(self._finished, order.ticket))
        elif future := self._futures.get(order.ticket):
            future.cancel()

    def _finished(self, ticket: int, future: Future[WindowResult]) -> None:
        del self._futures[ticket]
        if future.cancelled():
            return
        if error := future.exception():
            self._report(error)
        else:
            self._send(Done(ticket, future.result()))

    def _report(self, error: BaseException) -> None:
        if not isinstance(error, OffscribeError | Fault):
            traceback.print_exception(error)
            error = Fault(classify(error), message_of(error) or type(error).__name__)
        self._send(Broken(error))

    def _beat(self) -> None:
        while True:
            if self._pulse.is_beating():
                self._send(Alive(os.getpid()))
            time.sleep(_BEAT_SECONDS)

    def _send(self, reply: Reply) -> None:
        with self._sending:
            try:
                pickle.dump(reply, self._replies)
                self._replies.flush()
            except OSError:
                os._exit(0)  # the parent has gone
