"""Loopback servers that behave as Google Translate, LibreTranslate and Tatoeba document."""

import bz2
import html
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "stand-in-secret"


def translated(text, target):
    return f"[{target}] {text}"


class StandIn:
    """Use as a context manager. Set `failure` to (status, body), or `delay` to seconds."""

    def __init__(self):
        self.requests = []  # (path, body)
        self.failure = None
        self.delay = 0
        self.cut_short = False
        self._closing = threading.Event()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def respond(self, path, headers, body):
        self.requests.append((path, body))
        self._closing.wait(self.delay)
        return self.failure or self.answer(path, headers, body)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("content-length", 0)))
        stand_in = self.server.stand_in
        status, body = stand_in.respond(self.path, self.headers, json.loads(sent or "null"))
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        try:
            self.send_response(status)
            self.send_header("content-length", str(len(data)))
            self.end_headers()
            self.wfile.write(data[: len(data) // 2] if stand_in.cut_short else data)
        except ConnectionError:
            pass  # the client gave up waiting

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


def google_error(status, message):
    return status, {"error": {"code": status, "message": message, "errors": [{"message": message}]}}


class Google(StandIn):
    codes = ("ar", "de", "en", "es", "fr", "iw", "ja", "no", "pl", "zh-TW", "zh-CN")

    def answer(self, path, headers, body):
        if "x-goog-api-key" not in headers or not headers["x-goog-api-key"]:
            return google_error(403, "Method doesn't allow unregistered callers.")
        if headers["x-goog-api-key"] != KEY:
            return google_error(400, "API key not valid. Please pass a valid API key.")
        if path == "/language/translate/v2/languages":
            return 200, {"data": {"languages": [{"language": code} for code in self.codes]}}
        if path != "/language/translate/v2":
            return 404, b"Not Found"
        if len(body["q"]) > 128 or len(json.dumps(body)) > 100_000:
            return google_error(400, "Too many text segments")
        if not {body["source"], body["target"]} <= set(self.codes):
            return google_error(400, "Bad language pair")
        texts = [translated(text, body["target"]) for text in body["q"]]
        if body.get("format") != "text":
            texts = [html.escape(text) for text in texts]
        return 200, {"data": {"translations": [{"translatedText": text} for text in texts]}}


class Libre(StandIn):
    codes = ("ar", "de", "en", "es", "fr", "he", "pl", "pt-BR", "pt", "zh-Hant", "zh-Hans")

    def answer(self, path, headers, body):
        if path == "/languages":
            return 200, [{"code": code, "name": code, "targets": self.codes} for code in self.codes]
        if path != "/translate":
            return 404, b"Not Found"
        if "api_key" not in body:
            return 400, {"error": "Please contact the server operator to get an API key"}
        if body["api_key"] != KEY:
            return 403, {"error": "Invalid API key"}
        if not {body["source"], body["target"]} <= set(self.codes):
            return 400, {"error": f"{body['target']} is not supported"}
        if isinstance(body["q"], str):
            return 200, {"translatedText": translated(body["q"], body["target"])}
        return 200, {"translatedText": [translated(text, body["target"]) for text in body["q"]]}


class TatoebaMirror(StandIn):
    """`sentences` is {"eng": [(id, text, author), ...]}; `links` is pairs of ids."""

    def __init__(self, sentences, links):
        super().__init__()
        self.files = {}
        ids = {code: {row[0] for row in rows} for code, rows in sentences.items()}
        both_ways = sorted([*links, *((b, a) for a, b in links)])
        for code, rows in sentences.items():
            self.put(
                f"{code}/{code}_sentences_detailed",
                [(number, code, text, author, r"\N", r"\N") for number, text, author in rows],
            )
            for other in sentences.keys() - {code}:
                between = [(a, b) for a, b in both_ways if a in ids[code] and b in ids[other]]
                self.put(f"{code}/{code}-{other}_links", between)

    def put(self, name, rows):
        text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
        self.files[f"/per_language/{name}.tsv.bz2"] = bz2.compress(text.encode())

    def answer(self, path, headers, body):
        return (200, self.files[path]) if path in self.files else (404, b"Not Found")
