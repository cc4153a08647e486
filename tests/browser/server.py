"""A web server on this machine alone."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


@contextmanager
def serve(answer):
    """Gives the server's address. `answer(path)` returns (headers, body), or None for a 404."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            found = answer(urlsplit(self.path).path)
            headers, body = found or ({}, b"")
            self.send_response(200 if found else 404)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
