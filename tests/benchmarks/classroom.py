"""A class on one Jupyter server: python -m tests.benchmarks.classroom

Each student is a websocket, as a browser is. All run the solved lesson 03 at once, and then send
100 clicks to a board without waiting for an answer.
"""

import asyncio
import json
import tempfile
import time
import uuid
from pathlib import Path

import nbformat
import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from tests.browser.lab import Server
from tests.lessons import shipped, with_solutions

STUDENTS, MOVES = 30, 100
LESSON = nbformat.reads(with_solutions(shipped()[3].read_bytes()).decode(), 4)
BOARD = "msw.play(msw.Field([[0] * 20, [1] * 20] * 6), flood_fill=flood_fill)"


class Student:
    def __init__(self):
        self.board, self.guess, self.errors, self.passed = None, 1, 0, 0

    async def send(self, kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        await self.socket.write_message(json.dumps(message | {"channel": "shell"}))
        return header["msg_id"]

    async def until_done(self, sent):
        while True:
            frame = await asyncio.wait_for(self.socket.read_message(), 600)
            if isinstance(frame, bytes):  # a stepper's film
                continue
            message = json.loads(frame)
            data = message["content"].get("data", {})
            if "guess" in (view := data.get("state", {}).get("data", {})):
                self.board, self.guess = message["content"]["comm_id"], view["guess"]
            self.errors += message["msg_type"] == "error"
            self.passed += "passed every check." in data.get("text/plain", "")
            idle = message["content"].get("execution_state") == "idle"
            if idle and message["parent_header"].get("msg_id") == sent:
                return

    async def attend(self, url):
        self.socket = await websocket_connect(HTTPRequest(url, request_timeout=600))
        for code in [*(cell.source for cell in LESSON.cells if cell.cell_type == "code"), BOARD]:
            await self.until_done(
                await self.send("execute_request", {"code": code, "silent": False})
            )
        for move in range(MOVES):
            click = {"do": "open", "row": move // 20 * 2, "col": move % 20}
            data = {"method": "custom", "content": click}
            sent = await self.send("comm_msg", {"comm_id": self.board, "data": data})
        await self.until_done(sent)
        self.socket.close()


async def lesson(server):
    students, urls = [Student() for _ in range(STUDENTS)], []
    for _ in students:
        kernel = json.loads(server.api("kernels", "POST", b"{}"))["id"]
        urls.append(f"ws{server.url[4:]}api/kernels/{kernel}/channels?token={server.token}")
    await asyncio.gather(*map(Student.attend, students, urls))
    return students


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server:
        began = time.monotonic()
        students = asyncio.run(lesson(server))
        memory = [
            kernel.memory_info().rss for kernel in psutil.Process(server.process.pid).children()
        ]
        print(f"{len(memory)} kernels, {time.monotonic() - began:.0f} s")
        print(f"checks passed: {sum(s.passed for s in students)}")
        print(f"errors: {sum(s.errors for s in students)}")
        print(f"moves shown: {sum(s.guess - 1 for s in students)} of {STUDENTS * MOVES}")
        print(f"the largest kernel: {max(memory) / 1e6:.0f} MB")
