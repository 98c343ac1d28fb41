"""An agent with its own loop, in Python's standard library.

    python3 examples/http_agent.py 8000
    rehearsal run --agent-url http://127.0.0.1:8000
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote
from urllib.request import Request, urlopen

BASE_URL = os.environ.get("OPENAI_BASE_URL", "https://api.openai.com/v1").rstrip("/")
KEY = {"Authorization": "Bearer " + os.environ.get("OPENAI_API_KEY", "")}
MODEL = os.environ.get("MODEL", "gpt-4o-mini")

histories = {}


def post(url, body, headers={}):
    request = Request(url, body.encode(), {"Content-Type": "application/json", **headers})
    with urlopen(request) as response:
        return response.read().decode()


def answer(turn):
    messages = histories.setdefault(turn["runId"], [{"role": "system", "content": turn["prompt"]}])
    messages.append({"role": "user", "content": turn["message"]})
    tools = [{"type": "function", "function": tool} for tool in turn["tools"]]
    for _ in range(15):
        body = json.dumps({"model": MODEL, "messages": messages, "tools": tools})
        reply = json.loads(post(BASE_URL + "/chat/completions", body, KEY))["choices"][0]["message"]
        messages.append(reply)
        if not reply.get("tool_calls"):
            break
        for call in reply["tool_calls"]:
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            result = post(turn["toolsUrl"] + "/" + quote(name), arguments)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return reply.get("content") or ""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            status, body = 200, {"text": answer(turn)}
        except Exception as error:
            status, body = 500, {"error": str(error)}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


class Server(ThreadingHTTPServer):
    request_queue_size = 64


if __name__ == "__main__":
    server = Server(("127.0.0.1", int(sys.argv[1]) if len(sys.argv) > 1 else 8000), Handler)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
