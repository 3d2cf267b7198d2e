"""Every route of the real application, with requests that are good but for one thing."""

import json
import re
import traceback
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import httpx2
from starlette.routing import Mount

from hearthkeep.core.household.connections import create_connection
from hearthkeep.surface.tool import Tool
from tests.console import serving, session_for, signed_in
from tests.echo.amazon import Amazon
from tests.family import sqlite_only
from tests.generated.arguments import Arguments
from tests.generated.awkward import TEXTS, sentences, spoilt, spoilt_bytes, spoilt_text
from tests.generated.effort import cases
from tests.letters import eml
from tests.oauth import CALLBACK, VERIFIER, Assistant
from tests.promises.crawling import crawl, kinds_of_form, route_of
from tests.promises.lived_in import lived_in

FORM, JSON, PARTS = "application/x-www-form-urlencoded", "application/json", "multipart/form-data; boundary=b"
TYPES = [FORM, JSON, PARTS, "multipart/form-data", f"{PARTS}; charset=rot13", f"{PARTS}; charset=undefined", "", ";"]
HEADERS = "Authorization Cookie Origin Accept Host Range If-Modified-Since HX-Request MCP-Protocol-Version Mcp-Method"
# What a person would type, by a word in the field's name.
TYPED = {
    "time|opens|closes|_at|^at|from|until|start|end": ["08:30", "2026-03-20", "2026-03-20T08:30"],
    "born|day|date|since|first|last": ["2026-03-20", "2019-04-02"],
    "url|address|redirect|host|server": ["https://a.example/b", "a.example", "a@a.example"],
    "amount|limit|port|pin|minutes|account|number": ["20", "4821", "44102290"],
    "zone": ["Europe/Paris"],
}


class Sender:
    """It sends what it is given as it is, and now and then breaks the request around it."""

    def __init__(self, http, chance, faults):
        self.http, self.chance, self.faults, self.statuses = http, chance, faults, set()

    def send(self, method, path, body=b"", kind=FORM, headers=None, *, broken=None):
        chance, headers = self.chance, {"Content-Type": kind, **(headers or {})}
        match chance.randrange(3) if (chance.random() < 0.15 if broken is None else broken) else None:
            case 0:
                body = chance.choice([spoilt_bytes(body, chance), b"[" * 5000, b'{"a":' * 3000, b"9" * 5000])
            case 1:
                headers["Content-Type"] = chance.choice(TYPES)
            case 2:
                name = chance.choice(HEADERS.split())
                headers[name] = spoilt_text(headers.get(name, "Basic 127.0.0.1:8470"), chance)
        self.faults.trying = method, path, body[:900], headers
        raw = {name: re.sub(rb"[\0\r\n]", b"", _bytes(value)).strip() for name, value in headers.items()}
        try:
            answer = self.http.request(method, path, content=body, headers=raw, follow_redirects=False)
        except Exception:  # noqa: BLE001
            self.faults.note(traceback.format_exc(-6))
            return httpx2.Response(500)
        if answer.status_code >= 500 or b"Traceback" in answer.content:
            self.faults.note(f"{answer.status_code} from {route_of(path)[:40]}")
        self.statuses.add(answer.status_code)
        return answer

    def form(self, path, fields, file=None, **options):
        if file is None and self.chance.random() < 0.8:
            return self.send("POST", path, _encoded(fields).encode(), **options)
        parts = [(f'name="{name}"', _bytes(value)) for name, value in fields.items()]
        parts += [(f'name="file"; filename="{file[0]}"', file[1])] if file else []
        body = b"".join(b"--b\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n" % (_bytes(a), b) for a, b in parts)
        return self.send("POST", path, body + b"--b--\r\n", PARTS, **options)

    def json(self, method, path, value, **options):
        return self.send(method, path, json.dumps(value).encode(), JSON, **options)

    def spoilt(self, fields):
        name = self.chance.choice(list(fields) or ["page"])
        return fields | {name: spoilt_text(fields.get(name, "1"), self.chance)}


def test_no_request_to_a_page_or_any_other_route_gives_an_error(open_home, clock, chance, share, faults):
    family, ines = lived_in(open_home())
    pages, arguments = list(crawl(ines, each_route=min(cases(1), 4))), Arguments(family, chance)
    sender, form_token = Sender(ines.http, chance, faults), ines.get("/recover").field("form_token")
    asked = sorted({name for page in pages for name in re.findall(r'(?:[?;]|name=")(\w+)[="]', page.html)})
    real = {route_of(page.path): page.path for page in pages}

    for route in share(ines.http.app.routes):
        for _ in range(cases(1)):
            pattern = route.path + "/{file}" * isinstance(route, Mount)
            path = re.sub(r"\{.*?\}", lambda _: _quoted(chance.choice([arguments.id_of(""), *TEXTS[:3]])), pattern)
            odd = re.sub(r"\{.*?\}", lambda _: _quoted(chance.choice(TEXTS)), pattern)
            path = chance.choice([path, odd, *[real.get(route_of(route.path), path)] * 2])
            query = _encoded({name: chance.choice(TEXTS)[:300] for name in chance.sample(asked, len(asked) // 3)})
            sender.send(chance.choice(["GET"] * 6 + ["POST", "HEAD", "OPTIONS", "PUT"]), f"{path}?{query}")

    forms = share(kinds_of_form(pages, ""))
    for path, fields in sorted(forms, key=lambda form: bool(re.search("remove|forget|leave|undo|sign-out", str(form)))):
        dates = re.findall(r'type="date"[^>]* name="(\w+)"', "".join(page.html for page in pages if page.path == path))
        for _ in range(cases(1) if len(fields) > 1 else 1):
            typed = {name: fields.get(name) or _typed(name, chance) for name in [*fields, *dates]}
            file = chance.choice(_FILES) if path in ("/import", "/inbox") else None
            sender.form(path, {**sender.spoilt(typed), "form_token": form_token}, file)
            # The limits on tries would otherwise answer for the page.
            clock.advance(minutes=1)
        if ines.http.get("/sim/phone", follow_redirects=False).status_code != 200:
            ines.http.cookies.clear()
            ines.http.cookies.set("hearthkeep", session_for(family, "Ines"), domain="127.0.0.1")
            form_token = ines.get("/recover").field("form_token")

    faults.trying = "the jobs, afterwards"
    family.home.run_due_jobs()
    faults.check()
    assert sender.statuses >= {200, 303, 404, 422}


def test_no_request_by_a_program_an_oauth_client_or_alexa_gives_an_error(family, clock, chance, faults):
    family.ines.share("My sister Lou keeps 2 bees")
    amazon, arguments = Amazon(family).link(), Arguments(family, chance)
    with family.home.database.write(family.household.id) as tx:
        _, token = create_connection(family.household, "Program", family.household.member("Ines"), tx, toolsets=["all"])
    bearer = {"Authorization": f"Bearer {token}", "Accept": JSON}
    with amazon.server as http:
        sender = Sender(http, chance, faults)
        for endpoint in (each for feature in family.home.features for each in feature.api):
            for _ in range(cases(3)):
                _call_the_api(sender, endpoint, arguments, bearer)
        for _ in range(cases(15)):
            _call_mcp(sender, bearer)
        for _ in range(cases(5)):
            _speak_to_alexa(amazon, chance, faults)
        for _ in range(cases(1)):
            _link(sender, signed_in(family, "Ines"))
            clock.advance(hours=1)

    faults.check()
    assert sender.statuses >= {200, 201, 400, 422}


@sqlite_only
def test_no_turn_in_the_simulator_gives_an_error(family, nothing_goes_out, chance, faults):
    with serving(family.home) as address, httpx2.Client(base_url=address, trust_env=False) as http:
        nothing_goes_out.add(("127.0.0.1", urlsplit(address).port))
        http.cookies.set("hearthkeep", session_for(family, "Ines"))
        sender, form_token = Sender(http, chance, faults), http.get("/sim/phone").json()["form_token"]

        def say(words, **more):
            usual = {"form_token": form_token, "room": "Kitchen", "speaker": "Ines"}
            return sender.form("/sim/turn", {"words": words, **usual, **more})

        for _ in range(cases(4)):
            first = say(chance.choice(["set a timer for 5 minutes", "let's do my journal", "no TV after 8"]))
            carried = {name: first.json().get(name) for name in ("thread", "timers") if first.status_code == 200}
            carried = {name: json.dumps(chance.choice([each, spoilt(each, chance)])) for name, each in carried.items()}
            say(chance.choice(["yes", "cancel the timer", spoilt_text(chance.choice(sentences()), chance)]), **carried)

    faults.check()
    assert 200 in sender.statuses


def _call_the_api(sender, endpoint, arguments, headers):
    chance, path = sender.chance, endpoint.path.replace(":path", "")
    if isinstance(endpoint.run, Tool) or endpoint.method == "GET":
        given = arguments.spoilt(endpoint.takes.flat_schema())
    else:
        given = spoilt(_BODIES[endpoint.path] | {"key": f"{chance.random():.20f}"}, chance)
    if isinstance(given, dict):
        given = dict(given)
        path = re.sub(r"\{(\w+)\}", lambda part: _quoted(str(given.pop(part[1], "a"))), path)
        if endpoint.method in ("GET", "DELETE"):
            return sender.send(endpoint.method, f"{path}?{_encoded(given)}", headers=headers)
    return sender.json(endpoint.method, path, given, headers=headers)


def _call_mcp(sender, headers):
    message = sender.chance.choice(_MESSAGES)
    if sender.chance.random() < 0.5:
        params = message["params"] | {"_meta": _MODERN}
        named = {"Mcp-Method": message["method"], "Mcp-Name": params.get("name") or params.get("uri", "")}
        message, headers = message | {"params": params}, headers | named | {"MCP-Protocol-Version": "2026-07-28"}
    sender.json("POST", "/mcp", spoilt(message, sender.chance), headers=headers)


def _speak_to_alexa(amazon, chance, faults):
    """Whatever is sent is signed, so that it gets past the door."""
    echo = amazon.echo().voice("Ines")
    echo.tell(chance.choice(["who is speaking", "forget everything", "let's do my journal", "I'm Ines"]))
    words = spoilt_text(chance.choice(sentences()), chance)
    intent = {"name": "TalkIntent", "slots": {"words": {"value": words}}}
    envelope = echo.envelope({"type": "IntentRequest", "intent": intent})
    part = chance.choice(["session", "session", "context", "request", "version", "version"])
    faults.trying = envelope = envelope | {part: spoilt(envelope[part], chance)}
    assert amazon.post(envelope).status_code in (200, 400)


def _link(sender, member):
    chance, about = sender.chance, {"client_name": "App", "redirect_uris": [CALLBACK], "client_uri": CALLBACK}
    sender.json("POST", "/register", spoilt(about | {"grant_types": ["authorization_code"], "scope": "a"}, chance))
    sender.json("POST", "/register", about | {"redirect_uris": [spoilt_text(CALLBACK, chance)]})
    client = Assistant.registered(sender.http)
    asked = dict(parse_qsl(urlsplit(client.request(resource="https://a.example/mcp", scope="a")).query))
    asked = {name: value for name, value in asked.items() if name != "resource" or chance.random() < 0.3}
    for _ in range(3):
        Sender(member.http, chance, sender.faults).send("GET", f"/authorize?{_encoded(sender.spoilt(asked))}")
    known = {"client_id": client.id, "client_secret": client.secret}
    code = {"code": client.code_from(member), "code_verifier": VERIFIER, "redirect_uri": CALLBACK}
    sender.form("/token", sender.spoilt(known | code | {"grant_type": "authorization_code"}))
    token = client.link(member).refresh_token
    sender.form("/token", sender.spoilt(known | {"grant_type": "refresh_token", "refresh_token": token}))
    sender.form("/token", known | {"grant_type": "client_credentials", "resource": chance.choice(TEXTS)})
    sender.form("/revoke", sender.spoilt(known | {"token": token}))


def _typed(name, chance):
    return chance.choice(next((values for word, values in TYPED.items() if re.search(word, name)), sentences()))


def _bytes(text):
    return str(text).encode(errors="surrogatepass")


def _quoted(text):
    return quote(_bytes(text), safe="").replace(".", "%2E") or "a"


def _encoded(fields):
    return urlencode({_bytes(name): _bytes(value) for name, value in fields.items()})


_FILES = [("a.csv", b"speaker,text\nInes,Hello\n"), ("a.eml", eml("Pay $5")), ("\0\ud800.md", b"- A note"), ("a", b"")]
_MODERN = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
_MESSAGES = [
    {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    for method, params in {
        "initialize": {
            "protocolVersion": "2025-03-26",
            "capabilities": {},
            "clientInfo": {"name": "a", "version": "1"},
        },
        "server/discover": {"_meta": _MODERN},
        "tools/list": {"cursor": "1"},
        "tools/call": {"name": "recall", "arguments": {"query": "Who is Lou?"}, "_meta": {"progressToken": 1}},
        "resources/read": {"uri": "skill://hearthkeep/SKILL.md"},
        "prompts/get": {"name": "a"},
        "skills/get": {"uri": "skill://hearthkeep/SKILL.md"},
        "notifications/cancelled": {"requestId": 1},
    }.items()
]
# For the endpoints that no tool's schema describes.
_BODIES = {
    "/api/events": {"events": [{"name": "kettle", "state": "on", "at": "2026-03-09T07:10", "place": "kitchen"}] * 2},
    "/api/device/told": {
        "arguments": {"text": "The key is under the mat", "tags": ["home"]},
        "speaker": "Ines",
        "device": "hall",
        "heard": "the key is under the mat",
        "said_at": "2026-03-09T07:10:00Z",
        "expires_at": "2026-04-09T07:10:00Z",
    },
}
